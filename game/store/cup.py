"""The cup as it is stored. It holds who played what and how it ended, and points are derived from that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.core.log import logged
from game.core.record_keys import is_count
from game.core.seats import Seat
from game.core.text.phrases import Phrase
from game.games import GAMES
from game.store import codec, files, json_text
from game.store.records.record_files import unused_path
from game.store.writer import Writer

FORMAT = 2
_FORMAT_WITHOUT_A_FINAL = 1  # Whoever knows only this one would score a final wrongly.
SEAT_COUNTS = (2, 3, 4, 5, 6)
FILE_NAME = "cup.json"


@dataclass(frozen=True)
class Entrant:
    """Its place in `Cup.entrants` is its number, so whoever leaves stays in the list."""

    seat: Seat
    since: int = 0  # The first round that they are due to play, counted from 0.
    welcome: int = 0  # The points with which a late guest starts.
    has_left: bool = False


@dataclass(frozen=True)
class Fixture:
    """One game of the cup. `places` and `deeds` go by seat, and are empty until it is over."""

    round: int
    players: tuple[int, ...]  # The entrant in each seat.
    partner: int | None = None  # The entrant who makes up an odd number, and cannot score.
    id: str = ""  # Of its record. A duel between two computers has none.
    places: tuple[int, ...] = ()
    deeds: tuple[dict[str, int], ...] = ()

    @property
    def scorers(self) -> list[int]:
        return [number for number in self.players if number != self.partner]


@dataclass(frozen=True)
class Cup:
    began: int  # In seconds since 1970. It also seeds the draw.
    rounds: tuple[str, ...]  # The game of each.
    catch_up: bool
    entrants: tuple[Entrant, ...]
    fixtures: tuple[Fixture, ...] = ()
    is_closed: bool = False  # The podium has been seen.
    fair_deal: bool = False  # Fox Den is Quick or Party, and not dealt as printed.
    final: int | None = None  # The round that counts double. A cup that is cut short never reaches it.

    @property
    def key(self) -> str:
        """By which a person's progress knows that it has been credited."""
        return f"cup-{self.began}"

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.has_left]


class CupFile:
    """A damaged file is set aside, and the spare copy takes its place. With no writer it is only read."""

    def __init__(self, home: Path, writer: Writer | None = None) -> None:
        self._path, self._spare, self._writer = home / FILE_NAME, home / files.CACHE / FILE_NAME, writer
        self.cup = _read(self._path)
        self.notice: Phrase | None = None
        self._aside: Path | None = None
        if self.cup is None and self._path.is_file():
            self.cup, self._aside = _read(self._spare), unused_path(home, "cup-damaged")
            self.notice = Phrase("cup.mended" if self.cup else "cup.lost", {"copy": self._aside.name})
            self._save()

    def change(self, changed: Callable[[Cup], Cup]) -> None:
        if self.cup:
            self.write(changed(self.cup))

    def write(self, cup: Cup) -> None:
        if cup != self.cup:
            self.cup = cup
            self._save()

    def content(self) -> bytes | None:
        if not self.cup:
            return None
        return json_text.encode({"format": _format_of(self.cup), **codec.to_json(self.cup)})

    def _save(self) -> None:
        if self._writer:
            self._writer.put(self._path, content := self.content(), self._aside)
            self._writer.put(self._spare, content)


def _format_of(cup: Cup) -> int:
    return _FORMAT_WITHOUT_A_FINAL if cup.final is None else FORMAT


def _read(path: Path) -> Cup | None:
    with logged(OSError, LookupError, TypeError, ValueError):
        data = json_text.parse(files.read_limited(path))
        cup: Cup = codec.from_json(Cup, data)
        return cup if data["format"] in (_FORMAT_WITHOUT_A_FINAL, FORMAT) and _is_sound(cup) else None
    return None


def _is_sound(cup: Cup) -> bool:
    return (
        is_count(cup.began, 10**11)
        and bool(cup.rounds)
        and (cup.final is None or is_count(cup.final))
        and set(cup.rounds) <= GAMES.keys()
        and len(cup.present) in SEAT_COUNTS
        and all(is_count(entrant.since) and is_count(entrant.welcome) for entrant in cup.entrants)
        and all(_fits(fixture, cup) for fixture in cup.fixtures)
    )


def _fits(fixture: Fixture, cup: Cup) -> bool:
    players = fixture.players
    return (
        is_count(fixture.round, len(cup.rounds) - 1)
        and all(is_count(number, len(cup.entrants) - 1) for number in players)
        and len(set(players)) == len(players) in GAMES[cup.rounds[fixture.round]].seat_counts
        and fixture.partner in (None, *players)
        and len(fixture.places) == len(fixture.deeds) in (0, len(players))
        and bool(fixture.id or fixture.places)
        and all(map(is_count, fixture.places))
    )
