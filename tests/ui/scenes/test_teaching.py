"""Lessons and puzzles, played through the window."""

import pygame
import pytest

from game.modes.lessons import Course, lessons_of
from game.modes.puzzles import all_puzzles
from game.ui.kit.text import tr
from tests.ui.kit import enter, keys_on_offer, press_by_keys, scene_name


def take_step(driver, step, hand):
    run = driver.app.scene.run
    if run.lesson.game == "hens":
        enter(
            driver,
            next(move for move in run.state.moves() if str(move) in step.right or not step.right),
            hand,
        )
    else:
        driver.key(pygame.K_s if step.right == ["stop"] else pygame.K_SPACE)
        driver.settle()
        while driver.board.table.placing:
            driver.key(pygame.K_SPACE)
            driver.settle()
    driver.settle()


@pytest.mark.parametrize("game", ["den", "hens"])
def test_the_offer_leads_through_the_rules_and_back_to_the_set_up(driver, game, sampled_language):
    driver.app.change_setting("language", sampled_language)
    driver.step = 1
    press_by_keys(driver, f"{game}-computer")
    press_by_keys(driver, "offer")
    for lesson in lessons_of(game, Course.RULES):
        for step in lesson.steps:
            take_step(driver, step, "keys" if sampled_language == "en" else "drag")
        assert driver.app.scene.status().text == tr.phrase(lesson.closing)
        driver.key(pygame.K_RETURN)
    assert "start" in keys_on_offer(driver)
    assert {
        f"lesson.{game}.{lesson.id}" for lesson in lessons_of(game, Course.RULES)
    } <= driver.app.progress.seen


def test_the_lessons_on_winning_lead_from_the_learn_page_to_a_game(driver):
    driver.step = 1
    driver.click("learn")
    driver.click("lesson.hens.wall")
    for lesson in lessons_of("hens", Course.WINNING):
        for step in lesson.steps:
            take_step(driver, step, "drag")
        assert driver.app.scene.status().text == tr.phrase(lesson.closing)
        driver.key(pygame.K_RETURN)
    assert "start" in keys_on_offer(driver)


def test_a_wrong_move_in_a_puzzle_is_refuted_on_the_board_and_taken_back(driver):
    puzzle = next(puzzle for puzzle in all_puzzles() if (puzzle.side, puzzle.moves) == ("hens", 2))
    driver.app.go.puzzle(puzzle)
    scene, seen = driver.app.scene, []
    wrong = next(
        move for move in puzzle.start.moves() if any(one.stolen for one in scene.run.refutation(move))
    )
    driver.after_frame = lambda: seen.append(scene.board.table.picture.state)
    enter(driver, wrong)
    driver.settle()
    assert puzzle.start.play(wrong).play(scene.run.refutation(wrong)[0]) in seen
    assert (seen[-1], scene.status().warning, scene.board.may_move()) == (puzzle.start, True, True)
    for _ in range(3):
        driver.click("skip")
    assert (scene.puzzle, scene.status().warning) == (puzzle, False)


def test_a_theme_and_the_puzzle_of_the_day_can_be_chosen(driver):
    for key in ("learn", "puzzles", "themes", "theme-shut-in", "skip"):
        press_by_keys(driver, key)
    scene = driver.app.scene
    assert (scene.puzzle.theme, scene.board.table.state) == ("shut-in", scene.puzzle.start)
    for key in ("themes", "daily"):
        press_by_keys(driver, key)
    assert scene.title == tr("puzzles.daily")


def test_lessons_are_offered_once_for_each_game(driver):
    offers = []
    for key in ("den-computer", "den-friends", "hens-friends"):
        driver.click(key)
        offers.append("offer" in keys_on_offer(driver))
        driver.click("back")
    assert offers == [True, False, True]


def test_a_wrong_move_gets_a_reason_and_another_try(driver):
    driver.app.go.lesson(lessons_of("hens")[0])
    scene = driver.app.scene
    before = scene.board.table.state
    enter(driver, "c4-c5")
    driver.settle()
    assert (scene.status().warning, scene.board.table.picture.state) == (True, before)
    enter(driver, "d4-d5")
    assert scene.run.steps_done == 1


def test_the_longest_puzzle_of_each_theme_is_solved_and_kept(driver, sampled_language):
    driver.app.change_setting("language", sampled_language)
    driver.step = 1
    longest = {puzzle.theme: puzzle for puzzle in sorted(all_puzzles(), key=lambda puzzle: puzzle.moves)}
    for puzzle in longest.values():
        driver.app.go.puzzle(puzzle)
        state = puzzle.start
        for move in puzzle.solution:
            if state.side == puzzle.side:
                enter(driver, move)
                driver.settle()
            state = state.play(move)
        assert puzzle.id in driver.app.progress.solved
        driver.key(pygame.K_RETURN)
        assert (scene_name(driver), driver.app.scene.puzzle != puzzle) == ("PuzzleScene", True)
        driver.key(pygame.K_ESCAPE)
