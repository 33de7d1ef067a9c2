"""Replays, reviews, lessons and puzzles."""

from game.core.seats import HUMAN
from game.modes.lessons import lessons_of
from game.tools.driver import Driver
from game.tools.stages.base import click, crowd, played_den, played_hens, seats, stage
from game.ui.hens.study.editor import PositionEditor


@stage
def den_moments(driver: Driver) -> None:
    driver.app.go.replay(played_den(seats(HUMAN, "easy"), 999), review=True)


@stage
def den_review(driver: Driver) -> None:
    den_moments(driver)
    click(driver, "whole-game", "slip")


@stage
def hens_moments(driver: Driver) -> None:
    match = played_hens(seats(HUMAN, "easy"), 9, seed=3)
    match.resign(0)
    driver.app.go.replay(match, review=True)


@stage
def hens_review(driver: Driver) -> None:
    hens_moments(driver)
    click(driver, "whole-game", "slip")


@stage
def hens_trying(driver: Driver) -> None:
    driver.app.go.replay(played_hens(seats(HUMAN, "easy"), 30))
    click(driver, "scrubber", "try", "best-0")


@stage
def hens_editor(driver: Driver) -> None:
    click(driver, "learn", "position")
    editor = driver.app.scene
    assert isinstance(editor, PositionEditor)
    for circle in editor.geometry.circles()[:4]:
        driver.click(editor.geometry.centre(circle))


@stage
def hens_replay(driver: Driver) -> None:
    driver.app.go.replay(played_hens(crowd(2), 999))
    click(driver, "scrubber")


@stage
def lessons(driver: Driver) -> None:
    driver.app.progress.seen.add("lesson.den.placing")
    click(driver, "learn")


@stage
def lesson_den(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("den")[-1])


@stage
def lesson_hens(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("hens")[2])


@stage
def puzzle(driver: Driver) -> None:
    click(driver, "learn", "puzzles", "show")


@stage
def puzzle_themes(driver: Driver) -> None:
    click(driver, "learn", "puzzles", "themes")


@stage
def lesson_draw(driver: Driver) -> None:
    driver.app.go.lesson(lessons_of("hens")[-1])
