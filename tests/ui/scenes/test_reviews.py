"""The review of both games, and trying moves in it."""

import re
from dataclasses import replace

import pygame
import pytest

from game.core.teaching.review import MomentKind
from game.games import GAMES
from game.hens.match import HensMatch
from game.hens.teach.candidates import best_moves
from game.tools.shots.base import CHAIN, KIDNAP, click, played_den, played_hens, seats
from game.ui.kit.text import tr
from tests.samples import LAST_HEN_HOME, WINNING_STEP
from tests.ui.kit import HANDS, enter, keys_on_offer, press_by_keys, scene_name, screen_text


def resigned(start, *moves):
    match = HensMatch(seats("human", "human"), start=start)
    for move in moves:
        match.play(move)
    match.resign(0)
    return match


def test_a_review_finds_the_slip_and_lets_the_player_try_again(driver):
    driver.app.go.play(resigned(LAST_HEN_HOME, "e4-f4"))
    click(driver, "review", "moment-0")
    assert tr("coach.missed-win") in driver.app.scene.status().text
    assert [str(move) for move, _ in driver.board.table.arrows] == ["e4-f4", WINNING_STEP]
    click(driver, "better")
    assert driver.board.table.picture.state.hens_home == 9
    click(driver, "to-game", "try-again")
    assert (str(driver.app.scene.match.state), "hint" in keys_on_offer(driver)) == (LAST_HEN_HOME, True)


def test_a_slip_shows_the_steal_that_it_allows_and_then_the_better_way(driver):
    driver.app.go.replay(resigned(None, "b4-b5"), review=True)
    click(driver, "moment-0")
    slip = driver.app.scene.slip
    assert [str(move) for move, _ in driver.board.table.arrows] == ["b4-b5", "a5xc5", slip.better]
    assert driver.board.table.picture.state == driver.app.scene.match.states[0]  # Before the slip.
    click(driver, "better")
    assert (driver.app.scene.moves, driver.app.scene.status().text) == (
        [*slip.better_line],
        tr("trying.better"),
    )


def test_a_review_of_fox_den_opens_on_three_moments_and_shows_each(driver, proofreader):
    match = played_den(seats("human", "easy"), 999)
    driver.app.go.replay(match, review=True)
    driver.settle()
    scene = driver.app.scene
    assert len(scene.moments) == 3
    for number, moment in enumerate(scene.moments):
        assert tr.phrase(moment.phrase) in {
            text.replace("\n", " ") for text in screen_text(driver, proofreader)
        }
        press_by_keys(driver, f"moment-{number}")
        driver.settle()
        is_luck = moment.kind in (MomentKind.GOOD_LUCK, MomentKind.BAD_LUCK)
        assert driver.board.table.shown == match.states[moment.index + is_luck]
        assert scene.status().text == tr.phrase(moment.phrase)
        driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    assert scene_name(driver) == "Menu"


def test_no_page_of_a_review_shows_the_signs_of_the_notation(driver, proofreader):
    driver.app.change_setting("details", True)
    match = resigned(KIDNAP, "^a5", "b5-c5")
    driver.app.go.replay(match, review=True)
    driver.settle()
    shown = screen_text(driver, proofreader)
    click(driver, "whole-game", "try")
    shown |= screen_text(driver, proofreader)
    click(driver, "to-game")
    for _ in match.moves:
        click(driver, "step-3")
        shown |= screen_text(driver, proofreader)
    assert "b5-c5" in shown and not re.search(r"[\^@]|\?[?!]", " ".join(shown))


@pytest.mark.parametrize("hand", HANDS)
def test_both_sides_can_be_moved_in_a_replay_and_nothing_is_saved(driver, home, hand):
    match = played_hens(seats("human", "easy"), 6)
    moves, tried = list(match.moves), match.states[0].play("b4-b5").play("a5xc5")
    driver.app.go.replay(match)
    driver.settle()
    if hand == "keys":
        press_by_keys(driver, "try")
    for move in ("b4-b5", "a5xc5"):
        enter(driver, move, hand)
        driver.settle()
    assert (scene_name(driver), driver.board.table.picture.state) == ("TryingScene", tried)
    assert driver.app.scene.candidates == best_moves(tried)
    click(driver, "best-1")
    assert driver.board.table.state == tried.play(best_moves(tried)[1].move)
    driver.key(pygame.K_u)
    assert driver.board.table.state == tried
    click(driver, "to-game")
    assert (scene_name(driver), driver.board.table.picture.state) == ("HensReplay", match.states[0])
    driver.app.library.flush()
    assert (match.moves, list(home.glob("games/*"))) == (moves, [])


def test_a_chain_that_is_tried_in_a_replay_can_end_early(driver):
    driver.app.go.replay(resigned(CHAIN))
    driver.settle()
    enter(driver, "a5xc5")
    assert [str(move) for move in driver.app.scene.moves] == ["a5xc5"]


def test_a_review_is_kept_for_the_next_time(driver, monkeypatch):
    match = resigned(LAST_HEN_HOME, "e4-f4")
    driver.app.go.replay(match, review=True)
    first = driver.app.scene.judgements
    monkeypatch.setitem(GAMES, "hens", replace(GAMES["hens"], review=lambda state, moves: iter(())))
    driver.app.go.replay(match, review=True)
    assert (driver.app.scene.judgements, len(first)) == (first, 1)


def test_a_review_numbers_and_grades_a_move_on_its_card_as_on_the_board(driver, proofreader):
    driver.app.go.replay(resigned(LAST_HEN_HOME, "e4-f4", "a5-a4", "f4-g4"), review=True)
    driver.settle()
    scene = driver.app.scene
    assert [scene.when(moment) for moment in scene.moments if moment.index != 1] == ["Move 1", "Move 2"]
    assert "A big slip" in screen_text(driver, proofreader)
    click(driver, "moment-0")
    assert scene.status().title == "A big slip: Rabbit"


@pytest.mark.parametrize(
    ("move", "verdict"), [(None, "That was a good"), ("b4-b5", "That move left the hens")]
)
def test_a_move_that_is_tried_gets_a_verdict(driver, move, verdict):
    match = resigned(None)
    driver.app.go.replay(match)
    driver.settle()
    enter(driver, move or best_moves(match.state)[0].move)
    driver.settle()
    assert driver.app.scene.status().text.startswith(verdict)
