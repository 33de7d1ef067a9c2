"""What the statistics need of each game. A cache spares replaying the records again."""

from __future__ import annotations

from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from game.core.levels import strength_of
from game.core.match import AnyMatch, FirstEnding
from game.core.steps import Steps
from game.store.cache import cached
from game.store.records import index, record
from game.store.records.record import RecordError
from game.store.records.record_files import is_imported

_CACHE_NAME = "summaries-3"  # Count it up whenever a record would get another summary.


class Fairness(IntEnum):
    FAIR = 0
    HELPED = 1  # Undo, hints, the coach or danger signs.
    OTHER_RULES = 2  # House rules, other goals or stocks, or a head start.
    ELSEWHERE = 3  # From another household, begun from a stage's position, or with a seat that changed hands.
    OWN_START = 4  # Begun from a position of one's own choice, which may be one move from a win.


class SeatSummary(NamedTuple):
    person: str
    kind: str
    strength: int  # 0 for a person.
    place: int  # The lower is the better, and in a draw all have the same.
    longest_run: int


class Summary(NamedTuple):
    id: str
    game: str
    fairness: int
    is_over: bool
    winner: int | None
    is_quick: bool
    first_ending: FirstEnding | None
    seats: tuple[SeatSummary, ...]

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats]

    def from_elsewhere(self) -> Summary:
        """It counts apart, and for nobody."""
        seats = tuple(seat._replace(person="") for seat in self.seats)
        return self._replace(fairness=max(self.fairness, Fairness.ELSEWHERE), seats=seats)


def summary_of(match: AnyMatch) -> Summary:
    if match.has_own_start and not match.stage:
        fairness = Fairness.OWN_START
    elif match.has_own_start or match.changed_hands:
        fairness = Fairness.ELSEWHERE
    else:
        fairness = Fairness.OTHER_RULES if match.has_own_rules else Fairness(match.assisted)
    seats = tuple(
        SeatSummary(
            seat.person if seat.is_person else "",
            seat.kind,
            0 if seat.is_person else strength_of(seat.level),
            match.place_of(place),
            match.longest_run(place),
        )
        for place, seat in enumerate(match.seats)
    )
    game = record.fingerprint(match).id, match.game, fairness
    return Summary(*game, match.is_over, match.winner, match.is_quick, match.first_ending, seats)


def summarise(home: Path) -> Steps[list[tuple[str, Summary]]]:
    """Each game once, with its time, the oldest first."""

    def row_of(entry: index.Entry) -> Summary | None:
        with suppress(RecordError):  # My games says what is wrong with it.
            return summary_of(record.load(entry.path(home)))
        return None

    entries = [copies[0] for copies in (yield from index.games(home))]
    rows = yield from cached(
        home, _CACHE_NAME, {entry.digest: entry for entry in entries if entry.id}, row_of
    )
    games = []
    for entry in entries:
        if row := rows.get(entry.digest):
            *plain, ending, seats = row
            game = Summary._make(
                (*plain, ending and FirstEnding(*ending), tuple(map(SeatSummary._make, seats)))
            )
            games.append((entry.played_at, game.from_elsewhere() if is_imported(entry.name) else game))
    return games
