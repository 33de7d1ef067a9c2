"""The menu, set-up, settings, My games and the faults of the surroundings."""

import errno
import json

import pygame
import pytest

from game.core.jobs import JobRunner
from game.hens.match import HensMatch
from game.store import files
from game.store.crash_log import LOG_NAME
from game.store.records import record
from game.tools.driver import driven
from game.tools.shots.base import CHAIN, played_den, played_hens, seats
from game.ui.kit.text import tr
from game.ui.launch import run_guarded
from tests.samples import record_bytes, wait_for
from tests.ui.kit import (
    behind_more,
    enter,
    played,
    press_by_keys,
    scene_name,
    screen_text,
    start_den,
    start_hens,
)

NAMES = {
    "": "",
    "a&b <i>": "a&b <i>",
    "<img src='x'>": "<img src='x'>",
    "menu.quit": "menu.quit",
    "{name} %{t} %s": "{name} %{t} %s",
    "W" * 500: "W" * 24,
    "🦊 Ada": "🦊 Ada",
    "A\x00d\x1ba\n": "Ada",
    "\u200b\u200d\ufe0f\xad": "",
    "\ud800": "",
    "שלום": "שלום",
}


def click(driver, *keys):
    for key in keys:
        driver.settle()
        driver.click(key)
    driver.settle()


def drop(driver, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.settle()


def store(driver, *matches):
    for match in matches:
        driver.app.library.keep(match)
        driver.app.library.flush()


@pytest.mark.parametrize("typed", NAMES, ids=range(len(NAMES)))
def test_any_name_is_plain_text(driver, typed):
    driver.click("hens-friends")
    click(driver, "portrait-0")
    driver.click("name")
    driver.type(typed)
    driver.key(pygame.K_RETURN)
    click(driver, "done", "start", "more", "back", "more", "resign", "answer-1")
    assert (scene_name(driver), driver.app.scene.match.seats[0].name) == ("GameResult", NAMES[typed])
    click(driver, "menu", "my-games")
    assert driver.app.scene.page[0].seats[0].name == NAMES[typed]


def test_a_double_click_does_not_reach_into_the_next_scene(driver):
    driver.click("den-friends")
    start = driver.control("start").rect.center
    for clicks, scene in ((2, "DenSetUp"), (1, "Lot")):
        driver.press(start, clicks)
        driver.release(start)
        assert scene_name(driver) == scene


def test_typing_a_name_sets_off_no_shortcut(driver):
    driver.click("den-friends")
    click(driver, "portrait-1")
    driver.click("name")
    driver.key(pygame.K_m)
    driver.type("m")
    assert (driver.app.stack[-2].seating.seats[1].name, driver.app.settings.muted) == ("m", False)


def test_settings_seats_rules_and_size_are_kept(home):
    with driven((900, 700), home) as driver:
        driver.step = 0.25
        click(driver, "settings", "speed-fast", "reduced_motion", "language-de", "back")
        assert driver.control("quit").tip == "Beenden"
        click(
            driver, "hens-computer", "hard", "swap", *behind_more("house-rules", "board-37", "kidnap", "back")
        )
    assert json.loads((home / "settings.json").read_bytes())["window_size"] == [900, 700]
    with driven((800, 600), home) as driver:
        click(driver, "hens-computer", "start")
        match, settings = driver.app.scene.match, driver.app.settings
        assert (settings.speed, settings.reduced_motion, settings.language) == ("fast", True, "de")
        assert ([seat.kind for seat in match.seats], match.rules.board, match.rules.kidnap) == (
            ["hard", "human"],
            37,
            False,
        )


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_stops_the_particles(driver, calm):
    driver.app.change_setting("reduced_motion", calm)
    start_hens(driver, CHAIN)
    seen = []
    driver.after_frame = lambda: seen.append(driver.app.effects.particles.busy)
    enter(driver, "a5xc5xe3")
    driver.settle()
    assert any(seen) != calm


def test_a_board_that_dozes_draws_nothing(driver, monkeypatch):
    drawn = []
    for begin in (lambda: start_hens(driver), lambda: start_den(driver, [])):
        begin()
        driver.wait(3)  # Past the players' greeting.
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        driver.settle()
        with monkeypatch.context() as patch:
            patch.setattr(driver.app, "draw", lambda: drawn.append(scene_name(driver)))
            driver.wait(3)
            driver.move_to((5, 5))
    assert drawn == ["PlayScene", "PlayScene"]


def test_the_keys_are_listed_and_escape_leads_back_to_the_menu(driver):
    start_hens(driver)
    visited = []
    for key in (pygame.K_r, pygame.K_F1, *[pygame.K_ESCAPE] * 4):
        driver.key(key)
        visited.append(scene_name(driver))
    assert visited == ["Rulebook", "Keys", "Rulebook", "PlayScene", "Menu", "Menu"]


def test_closing_in_mid_chain_asks_nothing_and_continue_leads(home):
    with driven((800, 600), home) as driver:
        start_hens(driver, CHAIN.replace(" f ", " h "))
        enter(driver, "c3-c4")
        driver.drag(driver.circle("a5"), driver.circle("c5"))
        assert driver.board.table.entry.in_chain
        pygame.event.post(pygame.Event(pygame.QUIT))
        driver.app.run()
    with driven((800, 600), home) as driver:
        driver.key(pygame.K_RETURN)
        assert played(driver.app.scene.match) == ["c3-c4"]


def test_my_games_replays_branches_deletes_and_restores(driver):
    old = played_hens(seats("human", "human"), 20)
    store(driver, played_den(seats("human", "easy"), 999), old)
    click(driver, "my-games", "delete-0")
    assert [entry.game for entry in driver.app.scene.page] == ["den"]
    click(driver, "restore", "replay-0", "step-4", "step-1")
    assert driver.board.table.picture.state == old.states[19]
    click(driver, "scrubber", "from-here")
    branch = driver.app.scene.match
    assert (branch.state, len(old.moves)) == (old.states[10], 20)


def test_a_double_click_deletes_one_game_which_can_be_fetched_back_later(driver):
    store(driver, *(played_hens(seats("human", "human"), moves) for moves in (3, 4)))
    click(driver, "my-games")
    point = driver.control("delete-0").rect.center
    for clicks in (1, 2):
        driver.press(point, clicks)
        driver.release(point)
    assert len(driver.app.scene.page) == 1
    click(driver, "back", "my-games", "restore")
    assert len(driver.app.scene.page) == 2


def test_the_focus_comes_back_from_a_dialog(driver):
    driver.click("hens-friends")
    press_by_keys(driver, "more-options")
    press_by_keys(driver, "house-rules")
    driver.key(pygame.K_ESCAPE)
    assert driver.app.controls.focus.is_shown_on("house-rules")


def test_help_chosen_in_a_game_is_kept_for_the_next(driver):
    click(
        driver,
        "hens-computer",
        "start",
        "more",
        "players",
        "help-0",
        "coach",
        "back",
        "back",
        "more",
        "menu",
        "hens-computer",
        "start",
    )
    assert driver.app.scene.match.seats[0].coach


def test_a_notice_goes_with_a_click_on_it_or_with_its_scene(driver):
    driver.key(pygame.K_m)
    driver.click(driver.control("learn").rect.move(20, 0).midleft)  # The notice lies on this end of it.
    assert (scene_name(driver), driver.app.notice.text) == ("Menu", "")
    driver.key(pygame.K_m)
    driver.click("den-friends")
    assert (scene_name(driver), driver.app.notice.text) == ("DenSetUp", "")


def test_an_exported_game_opens_by_dropping_and_is_not_written_to(driver, tmp_path):
    match = start_hens(driver)
    enter(driver, "d4-d5")
    driver.app.library.flush()
    click(driver, "more", "menu", "my-games", "export-0", "back")
    exported = next((driver.app.home / "exports").iterdir())
    content = exported.read_bytes()
    drop(driver, exported)
    enter(driver, "g5-f5")
    driver.app.library.flush()
    assert (driver.app.scene.match, played(match)) == (match, ["d4-d5", "g5-f5"])
    assert exported.read_bytes() == content


@pytest.mark.parametrize(("language", "words"), [("en", "bad.json, move 2"), ("de", "bad.json, Zug 2")])
def test_a_bad_file_gets_one_line_and_the_game_stays(driver, tmp_path, language, words):
    driver.app.change_setting("language", language)
    match = start_hens(driver)
    (tmp_path / "bad.json").write_bytes(record_bytes(moves=["c4-c5", "c5-c6"]))
    drop(driver, tmp_path / "bad.json")
    assert words in driver.app.notice.text
    assert driver.app.scene.match is match


def test_a_full_disk_is_told_and_saving_resumes(driver, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    match = start_den(driver, [5])
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", refuse)
        driver.click("roll")
        driver.until(lambda: driver.board.table.rolled)
        assert driver.app.notice.standing == tr("notice.not-saved")
    driver.until(lambda: driver.app.notice.text == tr("notice.saving-again"))
    assert record.load(next((driver.app.home / "games").iterdir())).moves == match.moves == ["5"]


def test_a_crash_keeps_the_game_and_names_the_log(driver, proofreader, monkeypatch, capsys):
    start_hens(driver)
    enter(driver, "d4-d5")
    monkeypatch.setattr(driver.app.scene, "update", lambda seconds: 1 / 0)
    monkeypatch.setattr(driver.app, "run", driver.settle)
    assert run_guarded(driver.app) == 0
    assert "ZeroDivisionError" in (driver.app.home / LOG_NAME).read_text(encoding="utf-8")
    assert LOG_NAME in capsys.readouterr().err
    assert any(LOG_NAME in line for line in screen_text(driver, proofreader))
    click(driver, "answer-0", "hens-continue")
    assert played(driver.app.scene.match) == ["d4-d5"]


def test_the_game_goes_on_when_the_thinking_process_dies(home):
    with driven((800, 600), home, JobRunner) as driver:
        match = start_hens(driver, kinds=("human", "medium"))
        wait_for(lambda: driver.app.move_runner._process).kill()
        enter(driver, "d4-d5")
        wait_for(lambda: driver.frames() or len(match.moves) == 2)
        assert match.state.side == "hens"


def test_three_wins_suggest_the_rival_that_the_rating_finds_and_mark_this_one(driver):
    for _ in range(3):
        match = HensMatch([driver.app.go.person.seat(), *seats("human", "easy")[1:]])
        match.resign(1)
        store(driver, match)
    driver.app.go.play(match)
    click(driver, "suggestion")
    assert [seat.kind for seat in driver.app.scene.match.seats] == ["human", "hard"]
    click(driver, "more", "menu", "hens-computer")
    assert driver.app.scene.beaten == {"easy"}


def test_three_losses_with_the_hens_suggest_help(driver):
    for _ in range(3):
        match = HensMatch(seats("human", "hard"))
        match.resign(0)
        store(driver, match)
    driver.app.go.play(match)
    click(driver, "suggestion")
    assert driver.app.scene.match.rules.safe_henhouse
