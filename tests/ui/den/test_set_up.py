from dataclasses import replace
from random import Random

import pygame
import pytest

from game import den
from game.core.seats import plain_seat
from game.modes.den_puzzles import all_den_puzzles
from game.tools.shots.base import click
from game.ui.den.set_up import DenSetUp
from tests.ui.kit import keys_on_offer, scene_name, screen_text

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")


def set_up(driver, *kinds, head_start=0):
    seats = [replace(plain_seat(n, kind, NAMES[n]), person="guest") for n, kind in enumerate(kinds)]
    driver.app.settings.seats["den", "friends"] = [replace(seats[0], head_start=head_start), *seats[1:]]
    click(driver, "den-friends")


def test_party_takes_the_place_of_quick_from_four_on_and_says_why(driver):
    set_up(driver, *["human"] * 4)
    assert {"party", "quick", "shuffle"} & keys_on_offer(driver) == {"party"}
    assert "favours those who start" in driver.control("classic-length").detail
    click(driver, "remove-3")
    assert {"party", "quick"} & keys_on_offer(driver) == {"quick"}
    assert "favours those who start" not in driver.control("classic-length").detail


@pytest.mark.parametrize(("seed", "calm"), [(1, False), (5, False), (7, True)])
def test_whoever_the_lot_names_starts_and_the_deal_follows_the_seats(
    driver, proofreader, monkeypatch, seed, calm
):
    monkeypatch.setattr(DenSetUp, "rng", Random(seed))
    driver.app.change_setting("reduced_motion", calm)
    set_up(driver, *["human"] * 6, head_start=3)
    click(driver, "party")
    driver.click("start")
    driver.until(lambda: driver.app.scene.is_drawn)
    first = Random(seed).choice(range(6))
    assert f"{NAMES[first]} starts!" in screen_text(driver, proofreader)
    driver.until(lambda: scene_name(driver) == "PlayScene")
    match = driver.app.scene.match
    assert tuple(seat.name for seat in match.seats) == NAMES[first:] + NAMES[:first]
    smaller = [
        seat.name
        for seat, own, dealt in zip(match.seats, match.stocks, den.deal(6, "party"), strict=True)
        if own != dealt
    ]
    assert smaller == ["Ada"]


def test_a_lone_person_needs_no_lot_and_escape_calls_one_off(driver):
    set_up(driver, "human", "easy", "hard")
    driver.click("start")
    assert scene_name(driver) == "PlayScene" and driver.app.scene.match.seats[0].is_person
    driver.app.go.menu()
    set_up(driver, "human", "human")
    driver.click("start")
    assert scene_name(driver) == "Lot"
    driver.key(pygame.K_ESCAPE)
    assert scene_name(driver) == "DenSetUp"


def test_a_puzzle_is_answered_with_the_buttons_and_counted_under_learn(driver, proofreader):
    first, second = all_den_puzzles()[:2]
    driver.app.go.lessons()
    click(driver, "den-puzzles", first.answer, "next", "roll" if second.answer == "stop" else "stop")
    assert "next" not in keys_on_offer(driver)
    click(driver, second.answer, "close")
    assert driver.control("den-puzzles").detail == f"1 of {len(all_den_puzzles())} solved"
