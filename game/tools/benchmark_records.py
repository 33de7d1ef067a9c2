"""Measures what records cost: Continue and My games over a large folder, loading, and saving a move."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from game.play import record, shelf
from game.play.den_match import DenMatch
from game.play.hens_match import HensMatch
from game.play.library import Library
from game.play.seats import HUMAN, plain_seat
from game.play.thinker import Thinker

FRAME_SECONDS = 1 / 60
PAGE = 8
MOVES = 150
SEATS = (plain_seat(0, HUMAN), plain_seat(1, HUMAN))


def milliseconds(action: Callable[[], object], repeats: int = 9) -> float:
    """The median time of an action."""
    times = []
    for _ in range(repeats):
        begun = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - begun))
    return statistics.median(times)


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
    with closing(Library(home)) as library:
        content = record.to_bytes(library.keep(long_hens_game()))
    for number in range(count - 1):
        (home / shelf.GAMES_FOLDER / f"{number}.json").write_bytes(content)


def find_continue(home: Path) -> None:
    with closing(Library(home)) as library:
        library.unfinished()


def first_page(library: Library, thinker: Thinker) -> tuple[int, float]:
    """The frames until a page is whole, and the milliseconds that the dearest of them spent on it."""
    listing, costs = library.listing(thinker), []
    while True:
        begun = time.perf_counter()
        rows = listing.rows(0, PAGE)
        costs.append(1000 * (time.perf_counter() - begun))
        if rows and all(rows):
            return len(costs), max(costs)
        time.sleep(FRAME_SECONDS)


def measure(count: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, closing(Thinker()) as thinker:
        small, large = Path(folder, "small"), Path(folder, "large")
        fill(small, 1)
        fill(large, count)
        few, many = (milliseconds(partial(find_continue, home)) for home in (small, large))
        yield f"Continue: {many:.1f} ms with {count:,} records, {many / few:.2f} times as long as with one"
        with closing(Library(large)) as library:
            frames, cost = sorted(first_page(library, thinker) for _ in range(5))[2]
            yield f"My games: {PAGE} rows in frame {frames}, at most {cost:.2f} ms of work in a frame"
            match = library.keep(long_hens_game())
            assert match.on_change
            yield f"Saving move {MOVES}: {milliseconds(match.on_change):.2f} ms of work in the frame"
    short, long = (
        milliseconds(partial(record.from_bytes, long_den_record(moves), "long.json"), repeats=5)
        for moves in (record.MOST_MOVES // 10, record.MOST_MOVES)
    )
    yield f"Loading: {long:.0f} ms for {record.MOST_MOVES:,} moves, {long / short:.1f} times that for a tenth"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=10_000, help="how many records the large folder holds")
    for line in measure(parser.parse_args().records):
        print(line)


if __name__ == "__main__":
    main()
