"""What records cost: My games over a large folder, saving a move, and loading."""

import random
import statistics
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.core.jobs import JobRunner
from game.core.steps import finished
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.store.folder import Store
from game.store.records import index, record, record_files
from game.tools.benchmark.timing import SIZE, median_milliseconds
from game.tools.driver import Driver, driven
from game.tools.shots.base import seats
from game.ui.shell.app import FRAMES_A_SECOND

RECORDS = 10_000
MOVES = 150
SEATS = seats("human", "human")


def long_hens_game() -> HensMatch:
    rng = random.Random(1)
    while True:
        match = HensMatch(SEATS)
        while not match.is_over:
            if len(match.moves) == MOVES:
                return match
            match.play(rng.choice(match.state.moves()))


def long_den_record(moves: int) -> bytes:
    match = DenMatch(SEATS, "penny-drop", real_dice=True)
    while len(match.moves) < moves:
        match.play("1")  # Every second roll is a pick-up, so nobody gets anywhere.
    return record.to_bytes(match)


def fill(home: Path, count: int) -> None:
    """Each record has its own id, or they would all be copies of one. Their index is in the cache."""
    store, match = Store(home), long_hens_game()
    with closing(store.writer):
        store.library.keep(match)
    for number in range(count - 1):
        match.id = f"{number:016x}"
        (home / record_files.GAMES_FOLDER / f"{number}.json").write_bytes(record.to_bytes(match))
    finished(index.entries(home))


def measure() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        fill(Path(folder), RECORDS)
        with driven(SIZE, Path(folder), JobRunner) as driver:
            driver.app.warm_up()
            tries = [_first_page(driver) for _ in range(9)]
            frames, seconds = (statistics.median(column) for column in zip(*tries, strict=True))
            yield (
                f"My games with {RECORDS:,} records: the first page is whole in frame {frames:.0f}"
                f" after {seconds:.0f} ms (the first time: frame {tries[0][0]})"
            )
            match = driver.app.library.keep(long_hens_game())
            assert match.on_change
            yield f"Saving move {MOVES}: {median_milliseconds(match.on_change):.2f} ms of work in the frame"
    short, long = (
        median_milliseconds(partial(record.from_bytes, long_den_record(moves), "long.json"))
        for moves in (record.MOST_MOVES // 10, record.MOST_MOVES)
    )
    yield f"Loading: {long:.0f} ms for {record.MOST_MOVES:,} moves, {long / short:.1f} times that for a tenth"


def _first_page(driver: Driver) -> tuple[int, int]:
    """The frames and the milliseconds from the click."""
    driver.app.go.menu()
    driver.settle()
    pygame.time.wait(500)  # A player reads the menu.
    clock, frames, waited = pygame.time.Clock(), 0, 0
    driver.app.go.my_games()
    while not frames or driver.app.scene.busy:
        driver.frames()
        frames, waited = frames + 1, waited + clock.tick(FRAMES_A_SECOND)
    return frames, waited
