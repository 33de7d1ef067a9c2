"""The longest frame on a first tour of the scenes, on which none of their pictures has been painted yet."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.core.jobs import JobRunner
from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import HensMatch
from game.tools.benchmark.timing import SIZE, Cost, as_launched, cost_of
from game.tools.driver import Driver, driven
from game.tools.shots.base import crowd, played_den, played_hens, seats
from game.ui.shell.app import FRAMES_A_SECOND
from game.ui.shell.navigator import Navigator

_FRAMES = 2 * FRAMES_A_SECOND


def _tour(go: Navigator) -> dict[str, Callable[[], object]]:
    hens_over = played_hens(seats("human", "easy"), 999)
    return {
        "the menu": tuple,
        **{f"the set-up of {game}": partial(go.set_up, game, "computer") for game in GAMES},
        "Fox Den": partial(go.play, DenMatch(seats("easy", "easy"), seed=1), 1),
        "the settings": go.settings,
        "Fox Den for six": partial(go.play, played_den(crowd(), 40)),
        "the rules": partial(go.rules, "den"),
        "Fox and Hens": partial(go.play, HensMatch(seats("easy", "medium")), 1),
        "a result of Fox Den": partial(go.play, played_den(crowd(), 999)),
        "a result of Fox and Hens": partial(go.play, hens_over),
        "a review": partial(go.replay, hens_over, review=True),
        "the menu again": go.menu,
        "the lessons": go.lessons,
        "a puzzle": go.puzzle,
        "My games": go.my_games,
        "the statistics": go.statistics,
    }


def measure(size: tuple[int, int] = SIZE) -> Iterator[str]:
    with driven(size, make_runner=JobRunner) as driver:
        tour = _tour(driver.app.go)
        as_launched(driver.app)
        visits = {name: _visit(driver, way_there) for name, way_there in tour.items()}
    hardest = max(visits, key=lambda name: visits[name][0].work)
    slowest = max(visits, key=lambda name: visits[name][0].elapsed)
    yield (
        f"The longest frame in {len(tour)} scenes at {size[0]}x{size[1]}:"
        f" {visits[hardest][0].work:.0f} ms of processor time, in {hardest};"
        f" {visits[slowest][0].elapsed:.0f} ms by the clock, in {slowest}"
    )
    name = max(visits, key=lambda name: visits[name][1])
    yield f"The most frames until a scene is painted and fades in: {visits[name][1]}, for {name}"


def _visit(driver: Driver, way_there: Callable[[], object]) -> tuple[Cost, int]:
    """The first frame also builds the scene, as it does after a click."""
    clock, costs, painting = pygame.time.Clock(), [], 1
    for frame in range(_FRAMES):
        clock.tick(FRAMES_A_SECOND)
        costs.append(cost_of(*([] if frame else [way_there]), driver.frames))
        painting += driver.app.compositor.is_painting
    return Cost(*map(max, zip(*costs, strict=True))), painting
