"""What the menu, a set-up and a game's menu keep in front, and what they keep a step away."""

import pytest

from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import HensMatch
from game.tools.shots.base import click, seats
from game.ui.kit.scenery.themes import GRASS, landscapes
from game.ui.scenes.occasion import Occasion
from tests.ui.kit import FRIENDS, behind_more, enter, keys_on_offer, scene_name, screen_text, start_hens


def on_the_picture(driver, key):
    return driver.control(key).rect.move(0, -250).center


@pytest.mark.parametrize("game", GAMES)
def test_a_games_picture_opens_it(driver, game):
    driver.drag(on_the_picture(driver, f"{game}-computer"), (5, 5))
    assert scene_name(driver) == "Menu"
    driver.click(on_the_picture(driver, f"{game}-computer"))
    assert (driver.app.scene.game, driver.app.scene.mode) == (game, "computer")


def test_the_first_launch_points_to_the_journey_and_a_picture_continues_a_game(driver):
    assert driver.app.scene.default_key == "journey" and driver.control("journey").detail
    match = start_hens(driver)
    enter(driver, match.state.moves()[0])
    driver.app.library.flush()
    click(driver, "more", "menu")
    assert not driver.control("journey").detail
    driver.click(on_the_picture(driver, "hens-continue"))
    assert driver.app.scene.match is match


def test_an_option_shows_in_front_only_while_it_is_not_the_default(driver, proofreader):
    click(driver, "hens-computer")
    assert not {"head-start-0", "paws-1-1", "safe_henhouse", "house-rules"} & keys_on_offer(driver)
    assert driver.control("more-options").detail == ""
    click(driver, *behind_more("safe_henhouse", "head-start-0"))
    assert driver.control("more-options").detail == "Safe henhouse"
    assert "Small head start" in screen_text(driver, proofreader)
    click(driver, *behind_more("two_games", "paws-1-3"))
    assert driver.control("more-options").detail == "Safe henhouse and 2 more changes"


def test_a_fair_rival_is_picked_while_more_is_open(driver):
    click(driver, "hens-computer", "expert", "more-options", "matched_opponent")
    assert driver.app.stack[-2].seating.seats[1].strength == 1


def test_copying_a_position_lies_with_the_details(driver):
    start_hens(driver)
    click(driver, "more")
    assert not {"copy", "details"} & keys_on_offer(driver)
    click(driver, "details-page")
    assert {"copy", "details"} <= keys_on_offer(driver)


def test_whoever_has_moved_twice_is_no_longer_told_how(driver):
    match, told = start_hens(driver), []
    for move in ("d4-d5", "g5-f5", "d5-d6", "f5-g5", "d6-d7"):
        told.append(driver.app.scene.status().text)
        enter(driver, move)
        driver.settle()
    assert len(match.moves) == 5
    assert [text.startswith("Drag a") for text in told] == [True] * 4 + [False]
    assert told[-1] == "Bring 9 hens home to the henhouse!"


def test_a_board_lies_in_the_turf_of_its_scenes_theme(driver):
    snow = {game: landscapes("mountain")[game].turf for game in GAMES}
    driver.app.go.play(HensMatch(seats(*FRIENDS)), occasion=Occasion(theme="mountain"))
    assert driver.board.table.picture.turf == snow["hens"] != GRASS
    driver.app.go.play(DenMatch(seats(*FRIENDS)), occasion=Occasion(theme="mountain"))
    assert driver.board.table.clearing.wheel.turf == snow["den"] != GRASS
