"""What a board costs while it waits for a person, with the music playing."""

import time
from collections.abc import Iterator

import pygame

from game.core.jobs import JobRunner
from game.hens.match import HensMatch
from game.tools.benchmark.timing import as_launched
from game.tools.driver import Driver, driven
from game.tools.shots.base import den_at_risk, seats
from game.ui.shell.attention import DOZING_SECONDS

SIZE = (1280, 800)
SECONDS = 10
_SETTLING_SECONDS = 5


def measure() -> Iterator[str]:
    people = seats("human", "human")
    with driven(SIZE, make_runner=JobRunner) as driver:
        as_launched(driver.app)
        for name, match in (("Fox Den", den_at_risk(people)), ("Fox and Hens", HensMatch(people))):
            driver.app.go.play(match)
            driver.board.knows_how = lambda seat, state: True  # A newcomer's board would show the paw.
            pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
            _share_of_a_core(driver, _SETTLING_SECONDS)
            stirring = _share_of_a_core(driver, SECONDS)
            _share_of_a_core(driver, DOZING_SECONDS - SECONDS - _SETTLING_SECONDS + 1)
            dozing = _share_of_a_core(driver, SECONDS)
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            yield (
                f"A waiting board of {name} at {SIZE[0]}x{SIZE[1]}"
                f" {'with' if pygame.mixer.get_init() else 'WITHOUT'} music: {stirring:.1%} of a core"
                f" while it stirs, {dozing:.1%} once it dozes,"
                f" {_share_of_a_core(driver, SECONDS):.1%} when minimised"
            )


def _share_of_a_core(driver: Driver, seconds: int) -> float:
    """Of the real loop, with all the process's threads."""
    driver.app.running = True
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    used, begun = time.process_time(), time.perf_counter()
    driver.app.run()
    return (time.process_time() - used) / (time.perf_counter() - begun)
