"""Whoever only copies the paw gets on, with no word read."""

import pytest

from game.games import GAMES
from game.hens.board import circle_named, name_of
from game.modes.lessons import LessonRun, lessons_of
from game.tools.shots.base import CHAIN, KIDNAP, RETURN
from game.ui.shell.paw import IDLE_SECONDS
from tests.ui.kit import enter, played, start_den, start_hens

LESSONS = [lesson for game in GAMES for lesson in lessons_of(game)]


def copy_the_paw(driver):
    driver.until(lambda: driver.app.paw.shown, limit=200)
    gesture = driver.app.paw.shown
    if gesture.is_drag:
        for start, end in zip(gesture.points, gesture.points[1:], strict=False):
            driver.drag(start, end, steps=1)
    else:
        driver.click(gesture.points[0])
    driver.settle()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_the_paw_leads_through_every_lesson(driver, lesson):
    driver.step = 1
    driver.app.go.lesson(lesson)
    scene = driver.app.scene
    for _ in range(4 * len(lesson.steps)):
        if not scene.done:
            copy_the_paw(driver)
            assert not scene.status().warning
    assert scene.done
    copy_the_paw(driver)
    assert driver.app.scene is not scene


def test_it_comes_after_a_few_idle_seconds_or_at_once_after_a_miss(driver):
    driver.app.go.lesson(lessons_of("hens")[0])
    driver.wait(IDLE_SECONDS - 1)
    assert not driver.app.paw.shown
    enter(driver, "c4-c5")
    driver.settle()
    driver.wait(1)
    assert driver.app.paw.shown.points == (tuple(driver.circle("d4")), tuple(driver.circle("d5")))


def test_it_comes_to_rest_so_that_the_board_can_doze(driver):
    start_hens(driver)
    driver.wait(IDLE_SECONDS + 10)
    assert driver.app.paw.shown
    assert not driver.app.paw.update(1, driver.app.scene.gesture())


@pytest.mark.parametrize(("position", "move"), [(KIDNAP, "^"), (RETURN, "@")])
def test_it_shows_a_first_kidnap_and_a_first_return(driver, position, move):
    match = start_hens(driver, position)
    copy_the_paw(driver)
    assert played(match)[0].startswith(move)


def test_it_stays_away_from_whoever_has_shown_that_they_know(driver):
    start_den(driver, [6] * 9, ("human", "easy"))
    for _ in range(2):
        copy_the_paw(driver)
    start_den(driver, [6] * 9, ("human", "easy"))
    driver.wait(IDLE_SECONDS + 1)
    assert not driver.app.paw.shown
    start_hens(driver, kinds=("human", "easy"))
    driver.wait(IDLE_SECONDS + 1)
    assert driver.app.paw.shown


def test_a_step_that_wants_one_move_marks_both_its_ends():
    checked = 0
    for lesson in lessons_of("hens"):
        run = LessonRun(lesson)
        for step in lesson.steps:
            choice = GAMES["hens"].parse_choice(run.wanted or str(run.state.moves()[0]))
            if len(step.right) == 1:
                checked += 1
                assert {name_of(choice.origin), name_of(choice.target)} <= set(run.pointed_at)
            run.attempt(choice)
    assert checked > 10


def test_a_refusal_is_crossed_out_on_the_board(driver):
    start_hens(driver)
    enter(driver, "c4-c6")
    assert driver.board.table.refused_at == circle_named("c6")


def test_a_first_chain_is_shown_to_a_fox_that_knows_only_how_to_step(driver):
    driver.app.progress.own.seen.add("task.hens.foxes")
    match = start_hens(driver, CHAIN, ("easy", "human"))
    copy_the_paw(driver)
    assert len(match.moves[0].stolen) == 2
