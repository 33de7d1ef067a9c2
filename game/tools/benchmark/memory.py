"""The memory of the window's process over many games and many resizes."""

import os
import random
import shutil
import subprocess
from collections.abc import Iterator
from itertools import count

from game.cli.progress_bar import tracked
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.tools.benchmark.timing import SIZE, as_launched
from game.tools.driver import Driver, driven
from game.tools.shots.base import seats

COUNT = 200
_STRETCH = 50
_DRAWN_EVERY = 25


def megabytes() -> float:
    """What this process holds in memory now."""
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(kilobytes) * 1024 / 1e6


def measure() -> Iterator[str]:
    if not shutil.which("ps"):
        yield "Memory: not measured, as this system has no ps command"
        return
    with driven(SIZE) as driver:
        as_launched(driver.app)
        driver.step = 1
        for name, action in (("games", _play_a_game), ("resizes", _resize)):
            sizes = []
            for number in tracked(range(COUNT), name):
                action(driver, number)
                sizes.append(megabytes())
            peaks = (max(sizes[first : first + _STRETCH]) for first in range(0, COUNT, _STRETCH))
            yield f"Memory over {COUNT} {name}, the most in each {_STRETCH}: " + ", ".join(
                f"{peak:.0f} MB" for peak in peaks
            )


def _play_a_game(driver: Driver, number: int) -> None:
    """Computers play it to its result. Only some frames are drawn, or this would take an hour."""
    app = driver.app
    if number % 2:
        app.go.play(HensMatch(seats("easy", "easy")), number)
    else:
        app.go.play(DenMatch(seats(*["easy"] * (2 + number % 5)), seed=number), number)
    for frame in count():
        app.hidden = frame % _DRAWN_EVERY > 0 and not app.compositor.is_painting
        app.library.flush()
        driver.frames()
        if not app.is_moving:
            break
    app.hidden = False
    driver.settle()
    driver.frames(2)  # The players look at the result.


def _resize(driver: Driver, number: int) -> None:
    rng = random.Random(number)
    driver.resize((rng.randint(800, SIZE[0]), rng.randint(600, SIZE[1])) if number % 10 else SIZE)
    driver.settle()
