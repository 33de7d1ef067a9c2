"""What the benchmarks share."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.ui.shell.app import FRAMES_A_SECOND, App

SIZE = (1920, 1080)
DENSE_SIZE = (3840, 2160)


class Cost(NamedTuple):
    """In milliseconds. A busy machine adds to the first, and hardly to the second."""

    elapsed: float
    work: float  # This thread's processor time.


def cost_of(*actions: Callable[[], object]) -> Cost:
    begun, used = time.perf_counter(), time.thread_time()
    for action in actions:
        action()
    return Cost(1000 * (time.perf_counter() - begun), 1000 * (time.thread_time() - used))


def as_launched(app: App) -> None:
    """With sound and thinking processes, and with pictures painted in the background, as for a player."""
    app.compositor.waits_for_pictures = False
    app.compositor.start_afresh()
    app.warm_up()
    for _ in range(FRAMES_A_SECOND):  # Nobody clicks in the menu's first second.
        time.sleep(1 / FRAMES_A_SECOND)
        app.frame(1 / FRAMES_A_SECOND)


def fits_the_screen(size: tuple[int, int]) -> bool:
    width, height = pygame.display.get_desktop_sizes()[0]
    return pygame.display.get_driver() == "dummy" or (size[0] <= width and size[1] <= height)


def milliseconds(action: Callable[[], object]) -> float:
    return cost_of(action).elapsed


def median_milliseconds(action: Callable[[], object], repeats: int = 9) -> float:
    return statistics.median(milliseconds(action) for _ in range(repeats))


def percentile_99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]
