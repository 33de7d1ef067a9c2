"""What the household keeps, through the window."""

import errno
import json
from dataclasses import replace

import pygame
import pytest

from game.core.jobs import Job
from game.core.seats import seat_for
from game.modes.journey import stages
from game.modes.journey.aims import Aim
from game.store import files
from game.tools.driver import driven
from game.tools.shots.base import click
from game.ui import upgrade
from game.ui.kit.text import tr
from game.ui.launch import open_display
from tests.household import STAGES, WINNING_MOVES, column, duel, named, old_folder, play, printed, stage_game
from tests.samples import LAST_HEN_HOME, WINNING_STEP
from tests.ui.kit import enter, scene_name, start, start_hens


def finish(driver, match):
    """Both sides as in the game that earns three stars, with the last move made in the window."""
    *moves, last = WINNING_MOVES[match.stage][len(match.moves) :]
    for move in moves:
        match.play(move)
    start(driver, match)
    enter(driver, last)
    driver.until(lambda: scene_name(driver) != "PlayScene")
    driver.app.library.flush()


def win_a_stage(driver, ada):
    finish(driver, STAGES[0].match(ada.seat()))
    return lambda: column(driver.app.home, "stars")["Ada"] == 3


def fail_a_puzzle(driver, ada):
    driver.app.go.puzzle()
    click(driver, "show")
    return lambda: json.loads((ada.path.parent / "progress.json").read_bytes())["failed"]


def make_a_person(driver, ada):
    named(driver.app.store, "Ben")
    return lambda: "Ben" in column(driver.app.home, "name")


def begin_a_cup_game(driver, ada):
    click(driver, "cup", "start", "next")
    return lambda: json.loads((driver.app.home / "cup.json").read_bytes())["fixtures"]


@pytest.mark.parametrize("deed", [win_a_stage, fail_a_puzzle, make_a_person, begin_a_cup_game])
def test_every_file_gets_the_warning_the_question_and_the_retry(driver, monkeypatch, deed):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    app = driver.app
    ada = named(app.store, "Ada")
    app.change_setting("person", ada.id)
    app.library.flush()
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", refuse)
        is_saved = deed(driver, ada)
        driver.until(lambda: app.notice.standing == tr("notice.not-saved"))
        app.go.quit()
        driver.settle()
        assert (scene_name(driver), app.running) == ("Question", True)
    driver.until(lambda: app.notice.text == tr("notice.saving-again"))
    assert is_saved()


def test_two_people_each_carry_on_their_stage_however_many_games_came_between(driver):
    store = driver.app.store
    people = named(store, "Ada"), named(store, "Ben")
    left = [play(store, stage_game(people[0], moves=2)).id]
    left.append([play(store, stage_game(people[1], moves=4)).id for _ in range(11)][-1])
    for person, game in zip(people, left, strict=True):
        driver.app.change_setting("person", person.id)
        driver.app.go.journey()
        driver.settle()
        driver.key(pygame.K_RETURN)
        click(driver, "carry-on")
        assert driver.app.scene.match.id == game


def test_a_stored_stage_earns_its_stars_as_it_began_and_for_somebody_who_is_removed(driver, monkeypatch):
    store = driver.app.store
    ada = named(store, "Ada")
    match = play(store, stage_game(ada, moves=2))
    aims = Aim("caged", 0), Aim("chain", 9)
    changed = replace(STAGES[0], side="foxes", strength=5, rules={"hens_goal": 3}, aims=aims)
    monkeypatch.setattr(stages, "all_stages", lambda: (changed, *STAGES[1:]))
    store.people.remove(ada)
    finish(driver, match)
    result = driver.app.stack[-2]  # Its prizes lie on top.
    assert result.stars == {0, 1, 2} and len(store.people.progress_of(ada).stars) == 3


def test_a_position_of_ones_own_earns_no_badge(driver):
    match = start_hens(driver, LAST_HEN_HOME, ("human", "easy"))
    enter(driver, WINNING_STEP)
    assert (match.winner, match.seats[0].person) == (0, driver.app.go.person.id)
    assert driver.app.progress.badges == set()


def test_another_households_stage_gives_no_stars_and_renames_nobody(driver, tmp_path):
    before = printed(driver.app.home)
    driver.app.go.open_file(next(old_folder(2, tmp_path / "theirs").glob("exports/*")))
    click(driver, "more", "players", "help-1")
    driver.click("name")
    driver.type("Intruder")
    driver.key(pygame.K_RETURN)
    match = driver.app.stack[1].match
    while len(match.moves) > 2:  # Back to the moves of the stored win.
        match.undo()
    finish(driver, match)
    assert (match.winner, match.seats[1].name, printed(driver.app.home)) == (1, "Intruder", before)


def test_start_waits_for_the_count_that_picks_the_fair_rival(driver, monkeypatch):
    app, waiting = driver.app, []
    play(app.store, *(duel(app.go.person.seat(), seat_for(1, 9), 1) for _ in range(5)))
    submit = app.record_runner.submit

    def slowly(*request):
        waiting.append(Job(submit(*request).request, lambda job: None))
        return waiting[-1]

    monkeypatch.setattr(app.record_runner, "submit", slowly)
    click(driver, "hens-computer")
    driver.click("start")
    driver.frames(3)
    assert (scene_name(driver), driver.control("start").detail) == ("HensSetUp", "Counting your games… 0%")
    waiting[0].run_here()
    strength = waiting[0].result.of(app.go.person.id).fair_rival("foxes", app.settings.quick)
    driver.frames(3)
    assert app.scene.match.seats[1].strength == strength > 3


def test_damage_is_said_and_missed_stars_arrive(home, launch):
    store = launch()
    play(store, stage_game(ada := named(store, "Ada")))
    (ada.path.parent / "progress.json").write_bytes(b"")
    with driven((800, 600), home) as driver:
        driver.app.go.catch_up()
        driver.frames()
        assert driver.app.notice.text == tr("notice.progress-damaged", name="Ada")
        assert len(driver.app.store.people.progress_of(ada).stars) == 3


def test_one_button_saves_the_household_and_dropping_it_moves_it_in(home, tmp_path):
    with driven((800, 600), old_folder(2, tmp_path / "old")) as driver:
        click(driver, "my-games", "statistics", "save-household")
        (path,) = (tmp_path / "old").glob("exports/*.zip")
        assert path.name in driver.app.notice.text
    with driven((800, 600), home) as driver:
        for words in ("New people: 3. New games: 14.", "here already"):
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
            driver.settle()
            assert words in driver.app.notice.text
        assert {person.name for person, _ in driver.app.scene.ranking()} == {"", "Mia", "Papa"}
        path.write_bytes(b"PK")
        driver.app.go.open_file(path)
        driver.settle()
        assert (scene_name(driver), path.name in driver.app.notice.text) == ("HouseholdPage", True)


def test_a_long_upgrade_shows_its_progress_and_can_be_closed(home, monkeypatch, proofreader):
    for path in sorted(old_folder(1, home).glob("games/*"))[1:]:  # Its language is German.
        path.unlink()
    assert open_display()
    monkeypatch.setattr(upgrade, "_UNSEEN_SECONDS", 0)
    monkeypatch.setattr(upgrade, "_FRAME_SECONDS", 0)
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert not upgrade.upgrade(home)
    assert upgrade.upgrade(home) and (home / "household.json").exists()
    assert {"0 %", "8 %", tr("upgrade.title")} <= proofreader.seen and proofreader.cut == set()
