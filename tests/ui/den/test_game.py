"""Fox Den, played through the window."""

import json
import threading
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from game.den.match import DenMatch, fair_die
from game.store import files
from game.tools.driver import FRAME
from game.tools.shots.base import den_at_risk, played_den, seats
from game.ui.kit.text import tr
from tests.ui.kit import behind_more, keys_on_offer, press_by_keys, scene_name, screen_text, start, start_den

NOWHERE = (500, 400)


def come_to_rest(driver):
    driver.until(lambda: not driver.app.is_moving)


def roll(driver):
    driver.click("roll")
    come_to_rest(driver)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_whole_game_against_the_computer(driver, proofreader, by_keys):
    for key in ("den-computer", "start"):
        press_by_keys(driver, key) if by_keys else driver.click(key)
    scene = driver.app.scene
    match, driver.app.hidden = scene.match, True
    match.die = fair_die(3)
    assert [seat.kind for seat in match.seats] == ["human", "easy"]
    while scene_name(driver) != "GameResult":
        if "stop" in keys_on_offer(driver) and match.state.full_numbers:
            driver.key(pygame.K_s) if by_keys else driver.click("stop")
        elif "roll" in keys_on_offer(driver):
            driver.key(pygame.K_SPACE) if by_keys else driver.click("roll")
        else:
            driver.frames() if by_keys else driver.click(NOWHERE)
        driver.app.library.flush()
    assert (match.state.stocks[match.winner], scene.board.table.shown) == (0, match.state)
    assert ("You win!", "Pip wins!")[match.winner] in screen_text(driver, proofreader)
    driver.settle()
    driver.key(pygame.K_RETURN) if by_keys else driver.click("rematch")
    assert [seat.kind for seat in driver.app.scene.match.seats] == ["easy", "human"]


@pytest.mark.parametrize("variant", ["classic", "penny-drop", "super-six", "last-fox-home"])
def test_six_computers_play_to_a_ranked_result(driver, proofreader, variant):
    driver.step, driver.app.hidden = 2, True
    match = start_den(
        driver, fair_die(1), ("easy", "medium", "hard", "expert", "easy", "hard"), variant=variant
    )
    assert scene_name(driver) == "GameResult"
    figures = {tr("result.foxes-left", count=stock) for stock in match.state.stocks}
    assert {"1.", "2.", "0 foxes left", *figures} <= screen_text(driver, proofreader)


def test_stop_is_live_only_when_the_rules_allow_it(driver):
    match, live = start_den(driver, [6] * 9), []
    for _ in range(8):
        live.append("stop" in keys_on_offer(driver))
        roll(driver)
    assert live == [False] * 7 + [True]
    driver.click("stop")
    assert match.moves == [*"66666666", "stop"]


def test_the_die_rolls_by_click_flick_and_space_and_a_fox_goes_by_drag_click_and_itself(driver):
    driver.app.change_setting("quick_placing_offered", True)
    driver.app.change_setting("place_by_hand", True)
    match = start_den(driver, [5, 4, 3])
    table = driver.board.table
    driver.click(table.clearing.die.place)
    come_to_rest(driver)
    assert (table.placing, table.shown.stocks) == (5, (30, 30))
    driver.drag(table.layout.camps[0].blanket.center, table.clearing.wheel.spot(5).feet)
    come_to_rest(driver)
    assert table.shown.stocks == (29, 30)
    driver.drag(table.clearing.die.place, table.clearing.die.place - (90, 0))
    come_to_rest(driver)
    driver.click(NOWHERE)
    come_to_rest(driver)
    driver.app.change_setting("place_by_hand", False)
    driver.key(pygame.K_SPACE)
    come_to_rest(driver)
    assert (match.moves, table.shown.board) == (["5", "4", "3"], (0, 0, 1, 1, 1))


def test_a_fox_that_is_let_go_or_lost_in_a_resize_returns_to_its_blanket(driver):
    driver.app.change_setting("quick_placing_offered", True)
    driver.app.change_setting("place_by_hand", True)
    start_den(driver, [5])
    roll(driver)
    table = driver.board.table
    fox, blanket = table.clearing.stocks[0][-1], table.layout.camps[0].blanket
    driver.press(blanket.center)
    driver.move_to(NOWHERE)
    assert abs(fox.place.x - NOWHERE[0]) < 2
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    driver.settle()
    assert (table.placing, blanket.collidepoint(fox.place)) == (5, True)
    driver.press(blanket.center)
    driver.resize((1000, 600))
    driver.move_to(NOWHERE)
    assert list(table.clearing.flying) == [table.clearing.die]


@pytest.mark.parametrize(("answer", "by_hand"), [("answer-0", True), ("answer-1", False)])
def test_whoever_drags_is_offered_the_quicker_way_once(driver, answer, by_hand):
    driver.app.change_setting("place_by_hand", True)
    start_den(driver, [])
    driver.click(answer)
    start_den(driver, [])
    assert (scene_name(driver), driver.app.settings.place_by_hand) == ("PlayScene", by_hand)


@pytest.mark.parametrize("speed", ["slow", "fast"])
@pytest.mark.parametrize("target", ["roll", "die", "space"])
@pytest.mark.parametrize("gap", [1, 6, 15])
def test_a_double_click_rolls_once(driver, speed, target, gap):
    driver.app.change_setting("speed", speed)
    match = start_den(driver, [5] * 9)
    for _ in range(2):  # In round 2 the same player rolls again.
        roll(driver)
    driver.step, driver.app.hidden = FRAME, True
    for _ in range(2):
        die = Vector2(driver.board.table.clearing.die.place)
        driver.key(pygame.K_SPACE) if target == "space" else driver.click(die if target == "die" else target)
        driver.app.library.flush()
        driver.frames(gap)
    come_to_rest(driver)
    assert len(match.moves) == 3


@pytest.mark.parametrize("kinds", [("human", "human"), ("human", "easy", "human")])
@pytest.mark.parametrize("target", ["roll", "die", "space"])
@pytest.mark.parametrize("gap", [0.1, 0.45, 0.7])
def test_a_child_who_hammers_never_rolls_for_the_next_person(driver, proofreader, kinds, target, gap):
    def press():
        die = Vector2(driver.board.table.clearing.die.place)
        driver.key(pygame.K_SPACE) if target == "space" else driver.click(die if target == "die" else target)
        driver.app.library.flush()

    match = start_den(driver, [5] * 9, kinds)
    driver.step, driver.app.hidden = 0.05, True
    for _ in range(round(3 / gap)):
        press()
        driver.wait(gap)
    assert (len(match.moves), driver.app.scene.status().text) == (len(kinds) - 1, tr("den.let-go"))
    hand_over = {driver.board.players[-1].says("turn"), "Hands off!"}
    assert hand_over <= screen_text(driver, proofreader)
    driver.wait(0.7)
    assert not hand_over & screen_text(driver, proofreader)
    press()
    assert len(match.moves) == len(kinds)


@pytest.mark.parametrize("gap", [0.1, 0.45])
def test_against_computers_steady_clicks_simply_wait_for_the_next_turn(driver, gap):
    match = start_den(driver, [6] * 20, ("human", "easy"))
    driver.step, driver.app.hidden = 0.05, True
    for _ in range(round(4 / gap)):
        driver.click("roll")
        driver.app.library.flush()
        driver.wait(gap)
        assert driver.app.scene.status().text != tr("den.let-go")
    assert [state.player for state in match.states[:4]] == [0, 1, 0, 0]


def test_the_next_roll_can_start_while_the_fox_still_flies(driver):
    match = start_den(driver, [5, 4, 3, 2])
    roll(driver)
    roll(driver)
    driver.step, driver.app.hidden = FRAME, True
    driver.click("roll")
    driver.until(lambda: "roll" in keys_on_offer(driver))
    driver.click("roll")
    assert (len(match.moves), driver.board.table.clearing.has_travellers) == (4, True)


def test_the_figures_show_only_with_the_details(driver, proofreader):
    start_den(driver, [])
    plain = screen_text(driver, proofreader)
    driver.app.change_setting("details", True)
    assert {"Recent turns", "0×", "In the den: 0"} <= screen_text(driver, proofreader) - plain


def test_counters_and_words_wait_for_the_die(driver, proofreader):
    driver.app.change_setting("details", True)
    match = start_den(driver, [1, 1])
    roll(driver)
    before = screen_text(driver, proofreader)
    assert {"Risk: 1 in 6", "Roll a 1, and you pick up one fox.", "29 to go", "30 to go"} <= before
    driver.step = FRAME
    driver.click("roll")
    driver.wait(0.35)
    assert (match.state.stocks, screen_text(driver, proofreader) - before) == ((29, 31), set())
    driver.step = 0.25
    come_to_rest(driver)
    assert {"31 to go", "2×", "No risk"} <= screen_text(driver, proofreader)
    assert driver.app.scene.status().text == tr("lesson.first.pick-up")


def test_a_roll_is_stored_before_it_is_shown_and_is_final(driver, monkeypatch):
    match, disk_answers, write = start_den(driver, [4, 2]), threading.Event(), files.write_atomically
    monkeypatch.setattr("game.store.writer.PATIENCE_SECONDS", 60)
    driver.waits_for_the_disk = False
    monkeypatch.setattr(files, "write_atomically", lambda *what: disk_answers.wait() and write(*what))
    driver.click("roll")
    driver.wait(5)
    shown_early = driver.board.table.rolled or driver.board.table.clearing.die.face
    disk_answers.set()
    assert shown_early is None
    driver.until(lambda: driver.board.table.clearing.die.face == 4)
    assert json.loads(next((driver.app.home / "games").iterdir()).read_bytes())["moves"] == ["4"]
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.app.go.menu()
    driver.click("den-continue")
    assert driver.app.scene.match.moves == match.moves == ["4"]


def test_speed_and_a_click_shorten_the_computers_turn(driver):
    def frames_for_a_turn(speed, clicking=False):
        driver.app.change_setting("speed", speed)
        match = DenMatch(seats("easy", "human"))
        match.die = iter([5])
        driver.app.go.play(match)
        frames = 0
        while not driver.board.at_rest:
            driver.click(NOWHERE) if clicking else driver.frames(2)
            driver.app.library.flush()
            frames += 2
        return frames

    driver.step, driver.app.hidden = FRAME, True
    slow, normal, fast = map(frames_for_a_turn, ("slow", "normal", "fast"))
    assert slow > normal > fast > frames_for_a_turn("normal", clicking=True)


def test_real_dice_are_entered_for_everybody_and_a_slip_is_undone(driver):
    for key in ("den-computer", *behind_more("real_dice"), "start"):
        driver.click(key)
    match = driver.app.scene.match
    for press in (pygame.K_3, pygame.K_KP5, pygame.K_u, pygame.K_6):
        come_to_rest(driver)
        driver.key(press)
    come_to_rest(driver)
    driver.click("face-2")
    assert match.moves == ["3", "6", "2"]


def test_a_real_roll_typed_in_haste_is_taken_or_refused_aloud(driver):
    match = start_den(driver, [], ("human", "human", "easy"), real_dice=True)
    driver.step = FRAME
    for key in (pygame.K_3, pygame.K_4, pygame.K_5):
        driver.key(key)
    assert (match.moves, driver.app.notice.text) == (["3", "4"], tr("den.real.wait"))


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_tapping_space_does_not_skip_the_result(driver, by_keyboard):
    driver.app.controls.focus.by_keyboard = by_keyboard
    driver.app.go.play(played_den(seats("human", "easy"), 999))
    for _ in range(20):
        driver.key(pygame.K_SPACE)
    assert scene_name(driver) == "GameResult"


def test_a_hint_gives_both_chances_and_the_coach_can_be_overruled(driver):
    driver.app.change_setting("details", True)
    child, parent = seats("human", "human")
    match = start(driver, den_at_risk([child, parent]))
    driver.click("hint")
    assert driver.app.scene.status().text.count("%") in (1, 2)
    match = DenMatch([replace(child, coach=True), parent])
    for move in "6666666":
        match.replay(move)
    start(driver, match)
    for moves in (7, 8):
        driver.click("stop")
        come_to_rest(driver)
        assert (len(match.moves), driver.control("stop").label) == (
            moves,
            "Stop anyway" if moves == 7 else "Stop",
        )
