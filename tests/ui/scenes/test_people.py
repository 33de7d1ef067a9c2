"""People, set-up and changing seats, through the window."""

import shutil
from pathlib import Path

import pygame

from game.core.seats import HUMAN, plain_seat
from game.hens.match import HensMatch
from game.store.records import record
from game.store.records.listing import Listing
from game.tools.driver import driven
from game.tools.shots.base import click
from game.ui.kit.actions import Device
from game.ui.widgets.players import players_of
from tests.ui.kit import behind_more, enter, keys_on_offer, played, scene_name, screen_text, start, start_hens


def add_person(driver, name):
    driver.click("new")
    driver.type(name)
    driver.key(pygame.K_RETURN)
    click(driver, "done")


def test_a_first_roll_takes_three_clicks_and_no_typing(driver):
    click(driver, "den-computer", "start", "roll")
    assert len(driver.app.scene.match.moves) >= 1


def test_a_newcomer_meets_strength_1_until_they_choose(driver):
    click(driver, "hens-computer", "start")
    assert driver.app.scene.match.seats[1].strength == 1
    click(driver, "more", "menu", "hens-computer", "hard", "quick")
    click(driver, *behind_more("paws-1-2", "head-start-0"), "start")
    match = driver.app.scene.match
    assert (match.seats[1].kind, match.seats[1].strength, match.rules.goals) == ("hard", 8, (5, 9))


def test_two_at_fox_den_see_the_exact_chances_of_a_head_start(driver, proofreader):
    click(driver, "den-computer", *behind_more("head-start-0"))
    assert "25 foxes 58% to win, with best play" in screen_text(driver, proofreader)


def test_a_person_sits_down_with_one_tap_and_has_their_own_progress(home):
    with driven((800, 600), home) as driver:
        click(driver, "den-friends")
        add_person(driver, "Mia")
        click(driver, "portrait-0", "coach", "portrait-6", "done")
    with driven((800, 600), home) as driver:
        click(driver, "hens-friends", "person-1", "start")
        seat = driver.app.scene.match.seats[0]
        assert (seat.name, seat.portrait, seat.coach) == ("Mia", 6, True)
        driver.app.go.menu()
        driver.app.go.choose_person()
        click(driver, "person-1")
        driver.app.go.puzzle()
        assert [(seat.name, seat.portrait) for seat in driver.app.scene.seats if seat.is_person] == [
            ("Mia", 6)
        ]
        click(driver, "show")
        assert (
            driver.app.progress.rating
            < 1000
            == driver.app.go.people.progress_of(driver.app.go.people.first).rating
        )


def test_the_household_of_release_1_is_ranked_and_a_removal_has_a_way_back(home):
    shutil.copytree(Path(__file__).parents[2] / "store" / "release1", home)
    with driven((800, 600), home) as driver:
        driver.app.go.statistics()
        click(driver, "ever")
        page = driver.app.scene
        assert [person.name for person, _ in page.ranking()] == ["Ada", "Jörg", "", "さくら"]
        click(driver, "person-0", "remove")
        assert [person.name for person, _ in page.ranking()] == ["Jörg", "", "さくら"]
        click(driver, "bring-back", "person-0")
        assert (page.ranking()[0][0].name, len(list(home.glob("games/*")))) == ("Ada", 9)


def test_the_computer_takes_a_seat_over_and_gives_it_back(driver):
    match = start_hens(driver)
    enter(driver, "d4-d5")
    click(driver, "more", "players", "hand-over-1", "back")
    assert len(match.moves) == 2
    click(driver, "more", "players", "take-over-1", "person-0", "back")
    driver.app.library.flush()
    stored = record.load(next((driver.app.home / "games").iterdir()))
    assert ([seat.kind for seat in stored.seats], stored.changed_hands) == (["human", "human"], True)


def test_the_third_repetition_brings_the_offer_of_a_draw(driver):
    match = start_hens(driver, ".F./.F./......./.HHHHH./.HHHHH./HHH/HHH h -")
    for move in ["b4-a4", "d7-e7", "a4-b4", "e7-d7"] * 2:
        assert scene_name(driver) == "PlayScene"
        enter(driver, move, "clicks")
        driver.settle()
    assert keys_on_offer(driver) >= {"answer-0", "answer-1"}
    click(driver, "answer-1")  # Once, for both.
    assert (match.ended, len(played(match))) == ("draw-agreed", 8)


def test_a_seat_that_is_handed_over_still_says_whose_it_is(driver):
    match = HensMatch([plain_seat(0, HUMAN, "Tom"), plain_seat(1, HUMAN, "Magdalena")])
    start(driver, match)
    click(driver, "more", "players", "hand-over-0", "hand-over-1")
    tom, magdalena = players_of(match.seats)
    assert (tom.says("games.won"), magdalena.says("games.won")) == ("Tom (Hazel) won", "Magdalena won")
    assert magdalena.name == "Magdalena (Hazel)"


def test_a_missing_name_can_be_typed_at_once(driver):
    click(driver, "cup", "portrait-0")
    driver.type("Mama")
    click(driver, "done", "portrait-0")
    assert (driver.app.go.person.name, driver.app.context.focus.key) == ("Mama", None)


def test_a_pad_is_not_put_into_the_empty_name(driver):
    click(driver, "cup")
    driver.app.context.focus.device = next(device for device in Device if device.is_pad)
    driver.control("portrait-0").action()
    assert (scene_name(driver), driver.app.context.focus.key) == ("SeatDialog", None)


def test_among_others_and_in_sentences_the_first_person_is_their_animal(driver, proofreader):
    def names():
        return screen_text(driver, proofreader) & {"You", "Rabbit"}

    click(driver, "cup")
    assert names() == {"You"}
    add_person(driver, "Papa")
    assert names() == {"Rabbit"}
    driver.app.go.statistics()
    driver.settle()
    assert names() == {"Rabbit"}
    click(driver, "person-0", "merge")
    assert driver.app.scene.title == "Who is Rabbit really?"
    click(driver, "person-0")
    assert driver.app.notice.text.startswith("The games and stars of Rabbit now count for Papa.")


def test_my_games_is_not_blank_while_it_is_empty_or_slow(driver, proofreader, monkeypatch):
    click(driver, "my-games")
    assert "No games yet. Every game that you play is kept here." in screen_text(driver, proofreader)
    monkeypatch.setattr(Listing, "count", None)
    driver.app.scene.update(1)
    assert "Looking for your games…" in screen_text(driver, proofreader)
