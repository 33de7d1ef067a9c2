"""A hint's plan, the review's summary, and what a club player asks of the study board."""

import pygame

from game import hens
from game.core.seats import seat_for
from game.core.teaching.grades import Grade
from game.core.teaching.review import Judgement, accuracy_of
from game.hens.board import name_of
from game.hens.match import HensMatch
from game.hens.teach.candidates import best_moves
from game.modes.puzzles import all_puzzles
from game.tools.shots import reviews
from game.tools.shots.base import begin, click, seats
from game.ui.hens.study import trying
from game.ui.kit.text import tr
from tests.ui.kit import enter, keys_on_offer, scene_name

LONE_HEN = "HHH/.F./H.....H/H..H..H/......F/.../H.H f -"


def test_a_hint_marks_its_point_and_acts_out_its_line_without_moving(driver):
    match = HensMatch(seats("easy", "human"), start=LONE_HEN)
    begin(driver, match, "hint")
    driver.picture()
    table, hint = driver.board.table, driver.board.pending.hint
    assert tuple(map(name_of, table.pointed_at)) == hint.marks != ()
    seen, table.played = [], lambda before, move: seen.append(str(move))
    click(driver, "plan")
    assert tuple(seen) == hint.line and len(seen) > 2
    assert (table.picture.state, match.moves) == (match.state, [])
    assert [str(move) for move, _ in table.arrows] == [hint.choice]
    enter(driver, hint.choice)
    assert str(match.moves[0]) == hint.choice


def test_no_move_is_taken_while_a_plan_is_acted_out_and_escape_ends_it(driver):
    begin(driver, match := HensMatch(seats("easy", "human"), start=LONE_HEN), "hint")
    (plan,) = driver.board.choices()
    plan.action()
    assert not driver.board.table.is_live() and driver.board.status().text == tr("hens.plan")
    driver.key(pygame.K_ESCAPE)
    assert scene_name(driver) == "PlayScene" and driver.board.table.state == match.state


def test_stepping_on_from_a_slip_plays_it_and_a_move_by_hand_replaces_it(driver):
    match = HensMatch(seats("human", "human"))
    for move in ("b4-b5", "a5xc5"):
        match.play(move)
    match.resign(0)
    driver.app.go.replay(match, review=True)
    click(driver, "whole-game", "slip", "step-3")
    assert driver.board.table.picture.state == match.states[2]
    click(driver, "step-1")
    enter(driver, "d4-d5")
    assert driver.app.scene.states == [hens.start(), hens.start().play("d4-d5")]


def test_accuracy_counts_only_the_seats_own_moves():
    even = (0.5, 0.5)
    turns = (0, Grade.NONE), (1, Grade.BLUNDER), (0, Grade.MISTAKE), (0, Grade.INACCURACY), (0, Grade.NONE)
    review = [Judgement(seat, even, even, even, grade) for seat, grade in turns]
    assert accuracy_of(review, 0) == (0.75, {Grade.MISTAKE: 1, Grade.INACCURACY: 1})
    assert accuracy_of(review, 1).share == 0


def test_a_puzzle_hides_its_theme_until_it_is_solved_and_can_then_be_studied(driver, monkeypatch):
    driver.app.go.puzzle(puzzle := all_puzzles()[0])
    driver.settle()
    assert driver.app.scene.title != tr.phrase(puzzle.title) and "study" not in keys_on_offer(driver)
    reviews.puzzle_study(driver)
    study = driver.app.scene
    start, best = study.states[0], study.candidates[0]
    assert best.wins_in == 2
    monkeypatch.setattr(trying, "LONGER", 50)
    click(driver, "longer")
    assert study.candidates == best_moves(start, nodes=50) and "longer" not in keys_on_offer(driver)
    click(driver, "line-0")
    assert driver.board.table.picture.state.outcome.winner == "hens"
    click(driver, "to-game")
    assert driver.app.scene.title == tr.phrase(driver.app.scene.puzzle.title)


def test_the_editor_takes_house_rules_and_the_larger_board(driver):
    click(driver, "learn", "position", "quick", "house-rules", "board-37", "paths-lined", "back")
    assert driver.app.scene.draft == hens.start(hens.Rules(37, "lined", hens_goal=5, foxes_goal=7))
    assert len(driver.app.scene.geometry.circles()) == 37


def test_the_result_says_when_a_game_has_changed_whom_one_plays_like(driver):
    match = HensMatch([driver.app.go.person.seat(), seat_for(1, 1)])
    match.resign(0)
    begin(driver, match)
    assert (scene_name(driver), driver.app.notice.text) == ("GameResult", "")
    won = HensMatch([match.seats[0], seat_for(1, 6)])
    won.resign(1)
    begin(driver, won)
    assert driver.app.notice.text.startswith("You now play like Pip with")
