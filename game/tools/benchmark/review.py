"""How the time of a review in the window grows with the length of the game."""

import time
from collections.abc import Iterator

import pygame

from game.core.jobs import JobRunner
from game.den.match import DenMatch
from game.tools.benchmark.timing import SIZE, as_launched
from game.tools.driver import Driver, driven
from game.tools.shots.base import seats
from game.ui.scenes.replay import ReplayScene
from game.ui.shell.app import FRAMES_A_SECOND

SHORT, LONG = 2000, 20_000


def measure() -> Iterator[str]:
    with driven(SIZE, make_runner=JobRunner) as driver:
        as_launched(driver.app)
        _review(driver, 100)  # The thinking process reads its tables.
        (short, short_work), (long, long_work) = _review(driver, SHORT), _review(driver, LONG)
    yield (
        f"Reviewing {LONG:,} moves of Fox Den: {long:.1f} s, {long / short:.1f} times as long as {SHORT:,}"
        f" (the window's processor time: {long_work:.1f} s, {long_work / short_work:.1f} times)"
    )


def _endless_game(moves: int) -> DenMatch:
    """With only fives, no fox ever reaches the den."""
    match = DenMatch(seats("human", "human"))
    for _ in range(moves):
        match.replay("5")
    return match


def _review(driver: Driver, moves: int) -> tuple[float, float]:
    """Returns the seconds until the moments are known, by the clock and in the window's processor time."""
    match, clock = _endless_game(moves), pygame.time.Clock()
    driver.app.go.menu()
    begun, used = time.perf_counter(), time.process_time()
    driver.app.go.replay(match, review=True)
    scene = driver.app.scene
    assert isinstance(scene, ReplayScene)
    while scene.moments is None:
        clock.tick(FRAMES_A_SECOND)
        driver.frames()
    return time.perf_counter() - begun, time.process_time() - used
