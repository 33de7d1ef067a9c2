"""Replays, reviews, lessons and puzzles."""

from game.core.seats import HUMAN
from game.modes.lessons import lessons_of
from game.modes.puzzles import all_puzzles
from game.tools.driver import Driver
from game.tools.shots.base import begin, click, crowd, played_den, played_hens, seats, shot
from game.ui.hens.study.editor import PositionEditor


@shot
def den_moments(driver: Driver) -> None:
    driver.app.go.replay(played_den(seats(HUMAN, "easy"), 999), review=True)


@shot
def den_review(driver: Driver) -> None:
    den_moments(driver)
    click(driver, "whole-game", "slip")


@shot
def hens_moments(driver: Driver) -> None:
    match = played_hens(seats(HUMAN, "easy"), 9, seed=3)
    match.resign(0)
    driver.app.go.replay(match, review=True)


@shot
def hens_review(driver: Driver) -> None:
    hens_moments(driver)
    click(driver, "whole-game", "slip")


@shot
def hens_trying(driver: Driver) -> None:
    driver.app.go.replay(played_hens(seats(HUMAN, "easy"), 30))
    click(driver, "scrubber", "try", "best-0")


@shot
def hens_plan(driver: Driver) -> None:
    begin(driver, played_hens(seats(HUMAN, "easy"), 6, seed=1), "hint")


@shot
def hens_editor(driver: Driver) -> None:
    click(driver, "learn", "position")
    editor = driver.app.scene
    assert isinstance(editor, PositionEditor)
    for circle in editor.geometry.circles()[:4]:
        driver.click(editor.geometry.centre(circle))


@shot
def hens_replay(driver: Driver) -> None:
    driver.app.go.replay(played_hens(crowd(2), 999))
    click(driver, "scrubber")


@shot
def lessons(driver: Driver) -> None:
    driver.app.progress.own.seen.add("lesson.den.placing")
    click(driver, "learn")


@shot
def lesson_den(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("den")[-1])


@shot
def lesson_hens(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("hens")[2])


@shot
def puzzle(driver: Driver) -> None:
    click(driver, "learn", "puzzles", "show")


@shot
def puzzle_study(driver: Driver) -> None:
    puzzle = next(one for one in all_puzzles() if (one.goal, one.moves, one.side) == ("win", 2, "hens"))
    driver.app.go.puzzle(puzzle)
    for move in puzzle.solution[::2]:
        driver.settle()
        driver.drag(driver.circle(move.origin), driver.circle(move.target))
    click(driver, "study")


@shot
def puzzle_themes(driver: Driver) -> None:
    click(driver, "learn", "puzzles", "themes")


@shot
def lesson_draw(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("hens")[-1])
