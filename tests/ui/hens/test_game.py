"""Fox and Hens, played through the window."""

import random
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from game.core.jobs import Job
from game.hens.match import HensMatch
from game.tools.driver import driven
from game.tools.shots.base import CHAIN, KIDNAP, RETURN, seats
from game.ui.kit.text import tr
from tests.ui.kit import (
    HANDS,
    behind_more,
    enter,
    keys_on_offer,
    played,
    press_by_keys,
    scene_name,
    screen_text,
    start,
    start_hens,
)

TWO_WAYS = ".../H.H/F....../..H.H../HHHFHHH/HHH/HHH f -"  # From d3 to d7, by b5 or by f5.
FOXES_LOSING = "HHH/HHH/F.HH..F/....H../......./.../... h -"
# For each ending: a position, the move that ends the game, and the seat that wins.
ENDINGS = {
    "henhouse": ("HHH/HHH/F.HH..F/....H../......./.../... h -", "e4-e5", 0),
    "stolen": ("HHH/HHH/......./...H.../...F.../.../HH. f -", "d3xd5", 1),
    "shut-in": (".../.H./....HHF/HH...HH/HHHHHHH/HHH/HHH h -", "d6-d7", 0),
    "hens-stuck": ("HHH/HFH/HHHHHHH/HHHHHHH/......./.../.F. f -", "d1-c1", 1),
}


def status(driver):
    return driver.app.scene.status()


def drag(driver, *circles):
    driver.drag(*map(driver.circle, circles))


def wait_for_result(driver):
    driver.until(lambda: scene_name(driver) == "GameResult")
    driver.settle()


def test_two_clicks_start_a_game_against_easy(driver):
    driver.click("hens-computer")
    driver.click("start")
    match = driver.app.scene.match
    assert [seat.kind for seat in match.seats] == ["human", "easy"]
    drag(driver, "d4", "d5")
    driver.settle()
    assert (played(match)[0], len(match.moves)) == ("d4-d5", 2)


@pytest.mark.parametrize("hand", HANDS)
def test_a_whole_game_between_friends(driver, hand):
    """The moves are random, but a chain, a kidnap and a return are taken when on offer."""
    press_by_keys(driver, "hens-friends")
    press_by_keys(driver, "start")
    match, rng = driver.app.scene.match, random.Random(4)
    driver.app.hidden = True  # Drawing every frame of a long game would only take time.
    while not match.is_over:
        moves = match.state.moves()
        special = [move for move in moves if len(move.path) != 2]
        steals = [move for move in moves if move.stolen and len(match.moves) > 12]
        move, count = rng.choice(special or steals or moves), len(match.moves)
        enter(driver, move, hand)
        assert match.moves[count:] == [move]
    assert {len(move.path) for move in match.moves} >= {1, 2, 3}
    assert {move[0] for move in played(match)} >= {"^", "@"}
    wait_for_result(driver)
    press_by_keys(driver, "rematch")
    assert driver.app.scene.match.seats == match.seats[::-1]


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("position", [CHAIN, KIDNAP, RETURN, TWO_WAYS])
def test_every_legal_move_can_be_entered(driver, position, hand):
    match = start_hens(driver, position)
    driver.app.hidden = True
    for move in match.state.moves():
        enter(driver, move, hand)
        assert match.moves == [move]
        driver.key(pygame.K_z, pygame.KMOD_CTRL)


@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.parametrize("reason", ENDINGS)
def test_each_ending_from_both_seats(driver, proofreader, monkeypatch, reason, person):
    position, move, winner = ENDINGS[reason]
    sounds = []
    monkeypatch.setattr(driver.app.effects.sounds, "play", lambda name, side=0: sounds.append(name))
    match = start_hens(driver, position, ("human", "hard") if person == 0 else ("hard", "human"))
    if person == winner:
        enter(driver, move)
    wait_for_result(driver)
    assert (match.winner, match.outcome.reason) == (winner, reason)
    title, sound = ("You win!", "win") if person == winner else ("Bramble wins!", "lose")
    assert {title, tr(f"ending.{reason}", home=9, stolen=12)} <= screen_text(driver, proofreader)
    assert {"win", "lose"} & set(sounds) == {sound}


def test_a_draw_by_no_progress_is_counted_down_and_explained(driver, proofreader):
    match, shown = start_hens(driver, ".F./.F./......./.HHHHH./.HHHHH./HHH/HHH h -"), []
    for move in ["b4-a4", "d7-e7", "a4-b4", "e7-d7"] * 10:
        shown.append(any("without progress" in line for line in screen_text(driver, proofreader)))
        enter(driver, move, "clicks")
        driver.settle()
        if scene_name(driver) == "Question":  # The third repetition.
            driver.click("answer-0")
    assert shown == [False] * 30 + [True] * 10
    wait_for_result(driver)
    assert match.winner is None
    assert {"A draw", tr("ending.no-progress")} <= screen_text(driver, proofreader)


@pytest.mark.parametrize(("tool", "ending"), [("resign", "hens-resigned"), ("draw", "draw-agreed")])
def test_resigning_and_agreeing_ask_first(driver, tool, ending):
    match = start_hens(driver)
    for answer, ended in (("answer-0", None), ("answer-1", ending)):
        driver.click("more")
        driver.click(tool)
        driver.click(answer)
        assert match.ended == ended
    wait_for_result(driver)


@pytest.mark.parametrize(("position", "ended"), [(FOXES_LOSING, "draw-agreed"), (None, None)])
def test_the_computer_agrees_to_a_draw_only_when_it_is_behind(driver, position, ended):
    match = start_hens(driver, position, ("human", "hard"))
    for key in ("more", "draw", "answer-1"):
        driver.click(key)
    assert (match.ended, "plays on" in driver.app.notice.text) == (ended, not ended)


def test_only_the_jumping_fox_acts_until_its_chain_is_done_or_taken_back(driver):
    match = start_hens(driver, CHAIN)
    drag(driver, "a5", "c5")
    assert "kidnap this fox" in status(driver).text
    for other_move in (("g5", "f5"), ("c5", "d5"), ("a4", "b4")):
        drag(driver, *other_move)
        assert (match.moves, status(driver).warning) == ([], True)
    driver.click("take-back")
    drag(driver, "g5", "f5")
    assert played(match) == ["g5-f5"]


def test_ending_a_chain_early_puts_the_fox_at_fault(driver):
    match = start_hens(driver, CHAIN)
    drag(driver, "a5", "c5")
    driver.click("end-chain")
    driver.click(driver.circle("c5"))
    assert played(match) == ["a5xc5", "^c5"]
    driver.settle()
    assert "kidnap" in driver.app.notice.text.lower()


def test_a_lone_fox_cannot_end_its_chain_early(driver):
    start_hens(driver, CHAIN.replace("....F", "....."))
    drag(driver, "a5", "c5")
    assert {"take-back", "end-chain"} & keys_on_offer(driver) == {"take-back"}


def test_a_far_drop_counts_only_when_one_chain_leads_there(driver):
    match = start_hens(driver, TWO_WAYS)
    drag(driver, "d3", "d7")
    assert (match.moves, status(driver).text) == ([], tr("refusal.several-ways"))
    enter(driver, "d3xf5xd7")
    driver.app.library.flush()
    assert '"d3xf5xd7"' in next((driver.app.home / "games").iterdir()).read_text(encoding="utf-8")
    match = start_hens(driver, CHAIN)
    drag(driver, "a5", "e3")
    assert played(match) == ["a5xc5xe3"]


@pytest.mark.parametrize(
    ("position", "circles", "reason"),
    [
        (None, ("c4", "d5"), "hen-diagonal"),
        (None, ("c4", "c6"), "too-far"),
        (None, ("c3", "c4"), "occupied"),
        (None, ("c3", "c5"), "hen-jump"),
        (None, ("a5", "b5"), "hens-to-move"),
        (KIDNAP, ("b5", "b4"), "hen-backwards"),
        (KIDNAP, ("a5", "d6"), "kidnap-off-board"),
        (CHAIN, ("g5", "e5"), "too-far"),
        (CHAIN.replace("....F", "....."), ("a5", "b4"), "must-steal"),
    ],
)
def test_a_refused_drop_says_why(driver, position, circles, reason):
    match = start_hens(driver, position)
    drag(driver, *circles)
    assert (match.moves, status(driver).text) == ([], tr(f"refusal.{reason}"))


def test_a_release_outside_the_window_drops_nothing(driver):
    match = start_hens(driver)
    driver.drag(driver.circle("d4"), (-500, 9000))
    assert (match.moves, status(driver).text) == ([], tr("refusal.off-board"))


def test_a_slipping_click_is_still_a_click(driver):
    match = start_hens(driver)
    driver.drag(driver.circle("d4"), driver.circle("d4") + Vector2(2, 1))
    driver.click(driver.circle("d5"))
    assert played(match) == ["d4-d5"]


def test_double_clicks_move_a_hen_and_scold_nobody(driver):
    match, driver.step = start_hens(driver), 0.05
    for name in ("d4", "d4", "d5", "d5"):
        driver.click(driver.circle(name))
    assert (played(match), driver.board.table.refusal) == (["d4-d5"], None)


def test_the_dragged_piece_is_at_the_pointer_in_the_next_frame(driver):
    start_hens(driver)
    display, point = driver.app.display, driver.circle("d6")
    breast = point + Vector2(0.27 * driver.board.table.geometry.cell, 0)  # Her wing flaps at the pointer.
    before = display.canvas().surface.get_at(breast * display.scale)
    driver.press(driver.circle("d4"))
    driver.move_to(point)
    assert min(before[:3]) < 80 < 200 < min(display.canvas().surface.get_at(breast * display.scale)[:3])


def test_a_resize_in_mid_drag_and_a_turned_board_do_no_harm(driver):
    match = start_hens(driver)
    driver.press(driver.circle("d4"))
    driver.move_to(driver.circle("d6"))
    driver.resize((900, 1400))
    driver.release(driver.circle("d5"))
    driver.key(pygame.K_t)
    assert driver.circle("a5").y > driver.circle("a3").y
    enter(driver, "g5-f5", "keys")
    assert played(match) == ["d4-d5", "g5-f5"]


def test_a_piece_can_be_moved_while_the_last_one_glides_and_the_tally_waits(driver):
    match = start_hens(driver, CHAIN)
    picture, driver.step = driver.board.table.picture, 0.001
    enter(driver, max(match.state.moves(), key=lambda move: len(move.path)), "clicks")
    step = match.state.moves()[-1]
    enter(driver, step)
    assert (match.moves[1], picture.stolen) == (step, 3)
    driver.step = 0.25
    driver.settle()
    assert picture.stolen == 3 + len(match.moves[0].stolen)


def test_undo_cancels_the_thinking_and_goes_back_decision_by_decision(driver, monkeypatch):
    match = start_hens(driver, kinds=("human", "easy"))
    drag(driver, "d4", "d5")
    driver.settle()
    first_turn, thought = played(match), Job(b"", lambda job: None)
    monkeypatch.setattr(driver.app.move_runner, "submit", lambda *arguments: thought)
    drag(driver, "d3", "d4")
    driver.wait(2)
    driver.click("undo")
    assert (played(match), thought.cancelled) == (first_turn, True)
    driver.click("undo")
    driver.wait(2)
    assert match.moves == []
    driver.click("more")
    driver.click("redo")
    assert played(match) == first_turn


def test_undo_works_from_the_result_screen(driver):
    position, move, _ = ENDINGS["henhouse"]
    match = start_hens(driver, position, ("human", "easy"))
    for undo in (lambda: driver.click("take-back"), lambda: driver.key(pygame.K_z, pygame.KMOD_META)):
        enter(driver, move)
        wait_for_result(driver)
        undo()
        driver.wait(2)
        assert (scene_name(driver), match.moves) == ("PlayScene", [])


def test_the_turn_and_the_last_move_are_told_in_words(driver, proofreader):
    driver.app.change_setting("details", True)
    start_hens(driver)
    assert "Rabbit’s turn" in screen_text(driver, proofreader)
    drag(driver, "d4", "d5")
    driver.settle()
    assert {"Hedgehog’s turn", "d4-d5", "1 / 9", "0 / 12", "a", "7"} <= screen_text(driver, proofreader)


def test_a_hint_shows_an_arrow_only_to_a_seat_that_has_hints(driver):
    child, parent = seats("human", "human")
    match = start(driver, HensMatch([child, replace(parent, hints=False)], start=ENDINGS["henhouse"][0]))
    driver.click("hint")
    assert [str(move) for move, _ in driver.board.table.arrows] == ["e4-e5"]
    assert tr("hint.wins.henhouse") in status(driver).text
    assert match.used_hints
    drag(driver, "e4", "f4")
    assert "hint" not in keys_on_offer(driver)


@pytest.mark.parametrize(("answer", "moves"), [("think-again", []), ("anyway", ["b4-b5"])])
def test_the_coach_holds_a_blunder_back(driver, answer, moves):
    child, parent = seats("human", "human")
    match = start(driver, HensMatch([replace(child, coach=True), parent]))
    drag(driver, "b4", "b5")
    driver.settle()
    assert (match.moves, driver.board.table.picture.stolen) == ([], 1)
    driver.click(answer)
    driver.settle()
    assert (played(match), driver.board.table.picture.state) == (moves, match.state)


def test_a_match_swaps_the_sides_and_names_its_winner(driver, proofreader):
    for key in ("hens-friends", *behind_more("two_games"), "start"):
        driver.click(key)
    for last_button in ("Second game", "Rematch"):
        for key in ("more", "resign", "answer-1"):
            driver.click(key)
        wait_for_result(driver)
        text = screen_text(driver, proofreader)
        assert last_button in text
        driver.click("rematch")
    assert {tr("match.drawn"), tr("match.level")} <= text


@pytest.mark.parametrize("way_out", ["menu", "rematch", None])
def test_a_match_survives_half_time(home, way_out):
    with driven((800, 600), home) as driver:
        driver.step = 0.25
        for key in (
            "hens-friends",
            *behind_more("two_games"),
            "start",
            "more",
            "resign",
            "answer-1",
        ):
            driver.click(key)
        wait_for_result(driver)
        if way_out:
            driver.click(way_out)
    with driven((800, 600), home) as driver:
        driver.click("hens-continue")
        assert driver.app.scene.match.first_leg.winner == "foxes"
    assert len(list(home.glob("games/*"))) == 2
