"""The list behind My games, newest first. A job scans the folder and reads only the rows on show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from game.core.jobs import Job, JobRunner
from game.core.seats import Seat
from game.core.steps import finished
from game.store.records import index, record
from game.store.records.record import RecordError
from game.store.records.record_files import GAMES_FOLDER

ROWS_AHEAD = 8
_MOST_ROWS_KEPT = 500


@dataclass(frozen=True)
class GameRow:
    name: str  # For `Library.open`.
    date: datetime  # When it was last played.
    game: str
    seats: tuple[Seat, ...]
    is_over: bool
    winner: int | None
    state: Any


@dataclass(frozen=True)
class BadFile:
    name: str
    error: RecordError


Row = GameRow | BadFile


class Listing:
    """Ask for `count` and `rows` in every frame; neither waits."""

    def __init__(self, home: Path, runner: JobRunner) -> None:
        self._home = home
        self._runner = runner
        self._scan = runner.submit(scan, home)
        self._reading: Job | None = self._scan
        self._rows: dict[str, Row] = {}

    @property
    def count(self) -> int | None:
        """None while the folder is being scanned."""
        return len(self._scan.items[0]) if self._scan.items else None

    def rows(self, first: int, count: int) -> list[Row | None]:
        """Up to `count` rows, with None for each that is still being read."""
        page = self._scan.items[0][first : first + count] if self._scan.items else []
        self._collect()
        missing = [(name, time) for name, time in page if name not in self._rows]
        if missing and not self._reading:
            if len(self._rows) > _MOST_ROWS_KEPT:
                self._rows = {name: self._rows[name] for name, _ in page if name in self._rows}
            self._reading = self._runner.submit(read_rows, self._home, missing)
            self._collect()
        return [self._rows.get(name) for name, _ in page]

    def _collect(self) -> None:
        if job := self._reading:
            is_done = job.done
            self._rows.update((row.name, row) for row in job.items[:] if isinstance(row, Row))
            if is_done:
                job.raise_if_failed()
                self._reading = None


def scan(home: Path) -> Iterator[list[tuple[str, str]] | Row]:
    """Each game's name and time, and then the first rows, without waiting for a frame to ask for them."""
    games = [(copies[0].name, copies[0].played_at) for copies in reversed(finished(index.games(home)))]
    yield games
    yield from read_rows(home, games[:ROWS_AHEAD])


def read_rows(home: Path, games: list[tuple[str, str]]) -> Iterator[Row]:
    for name, time in games:
        try:
            match = record.load(home / GAMES_FOLDER / name)
        except RecordError as error:
            yield BadFile(name, error)
        else:
            date = datetime.fromisoformat(time)
            yield GameRow(name, date, match.game, match.seats, match.is_over, match.winner, match.state)
