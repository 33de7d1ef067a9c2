"""What a frame costs, and how evenly frames come."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import pairwise

import pygame
from pygame import Vector2

from game.core.jobs import JobRunner
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.tools.benchmark.timing import SIZE, Cost, as_launched, cost_of, percentile_99
from game.tools.driver import FRAME, Driver, driven
from game.tools.shots.base import crowd, played_den, played_hens, seats
from game.ui.shell.app import FRAMES_A_SECOND

FRAMES = 1200


def _six_at_the_den(driver: Driver) -> None:
    driver.app.go.play(DenMatch(seats(*["easy"] * 6), seed=1), seed=1)


def _hunt(driver: Driver) -> None:
    driver.app.go.play(HensMatch(seats("easy", "medium")), seed=1)


def _celebration(driver: Driver) -> None:
    driver.app.go.play(played_den(crowd(), 999))
    driver.until(lambda: driver.app.effects.particles.busy)


def _review(driver: Driver) -> None:
    driver.app.go.replay(played_hens(seats("human", "easy"), 150), review=True)
    driver.click("whole-game")
    driver.click("step-2")


# Each is set up again whenever it comes to rest. Its first frame follows a click, and counts too.
SCENES: dict[str, Callable[[Driver], None]] = {
    "Fox Den for six": _six_at_the_den,
    "Fox and Hens": _hunt,
    "a win's celebration": _celebration,
    "a running review": _review,
}


def measure(size: tuple[int, int] = SIZE) -> Iterator[str]:
    with driven(size, make_runner=JobRunner) as driver:
        as_launched(driver.app)
        driver.app.change_setting("speed", "fast")
        driver.settle()
        bare, bare_work = map(percentile_99, zip(*_bare_frames(driver), strict=True))
        yield (
            f"A bare frame at {size[0]}x{size[1]}, 99th percentile:"
            f" {bare_work:.1f} ms of processor time, {bare:.1f} ms by the clock"
        )
        for name, set_up in SCENES.items():
            costs, work = zip(*_frame_costs(driver, set_up), strict=True)
            yield (
                f"More for {name}: {percentile_99(work) - bare_work:.1f} ms of processor time,"
                f" {percentile_99(costs) - bare:.1f} ms by the clock"
                f" (a median whole frame: {statistics.median(work):.1f}, {statistics.median(costs):.1f} ms)"
            )
        if size != SIZE:
            return
        calm, thinking = (_frame_gaps(driver, kind) for kind in ("human", "expert"))
        yield f"Frame to frame as Expert thinks: {thinking:.1f} ms, {thinking / calm:.2f} times {calm:.1f} ms"
        yield f"From a pointer move to the dragged hen: {_drag_delay(driver)} frame"


def _bare_frames(driver: Driver) -> list[Cost]:
    window, picture = driver.app.display.window, driver.picture()

    def frame() -> None:
        window.get_surface().blit(picture)
        window.flip()

    return _paced(frame, FRAMES // 2)


def _paced(frame: Callable[[], object], count: int, between: Callable[[], object] = tuple) -> list[Cost]:
    clock, costs = pygame.time.Clock(), []
    for _ in range(count):
        between()
        clock.tick(FRAMES_A_SECOND)
        costs.append(cost_of(frame))
    return costs


def _frame_costs(driver: Driver, set_up: Callable[[Driver], None]) -> list[Cost]:
    def keep_busy() -> None:
        if not driver.app.is_moving:
            set_up(driver)

    set_up(driver)
    return _paced(driver.frames, FRAMES, keep_busy)


def _frame_gaps(driver: Driver, kind: str) -> float:
    """The pointer keeps moving, so that every frame is drawn whoever is to move."""
    driver.app.go.play(HensMatch(seats(kind, kind)), seed=1)
    driver.wait(1)
    clock, times = pygame.time.Clock(), []
    for frame in range(FRAMES):
        clock.tick(FRAMES_A_SECOND)
        driver.move_to(driver.circle("d4") + Vector2(200 * math.sin(frame * FRAME), 0))
        times.append(1000 * time.perf_counter())
    return percentile_99([later - earlier for earlier, later in pairwise(times)])


def _drag_delay(driver: Driver) -> int:
    driver.app.go.play(HensMatch(seats("human", "human")))
    driver.settle()
    display, goal = driver.app.display, driver.circle("d7")
    driver.press(driver.circle("d4"))
    before, frames = display.canvas().surface.get_at(goal * display.scale), 1
    driver.move_to(goal)
    while display.canvas().surface.get_at(goal * display.scale) == before:
        driver.frames()
        frames += 1
    driver.release(driver.circle("d4"))
    driver.settle()
    return frames
