"""The people of the household. Each has a folder in people/, with their profile and their progress."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from game.core.log import logged
from game.core.seats import ALL_PORTRAITS, COLOURS, HATS, HEAD_STARTS, HUMAN, PORTRAITS, Seat
from game.core.text.names import clean_name
from game.games import GAMES
from game.store.codec import whole_number
from game.store.json_file import JsonFile
from game.store.progress import OwnProgress, Progress
from game.store.writer import Writer

FIRST_PREFIX = "first-"  # Of the id of the person with whom a data folder began.
GUEST = "guest"  # In a seat, for somebody with no profile.
PEOPLE_FOLDER = "people"
LOOKS = (
    "name",
    "portrait",
    "hat",
    "colour",
    "hints",
    "overlay",
    "coach",
    "read_aloud",
)  # A seat has them too.


def is_first(person_id: str) -> bool:
    return person_id.startswith(FIRST_PREFIX)


def _name(value: Any) -> str:
    return clean_name(str.strip(value))


def _head_starts(value: Any) -> dict[str, int]:
    return {game: whole_number(0, max(HEAD_STARTS))(dict.get(value, game, 0)) for game in GAMES}


@dataclass
class Person(JsonFile):
    stem = "person"

    id: str = ""  # The name of their folder. No other household has it.
    name: Annotated[str, _name] = ""
    portrait: Annotated[int, whole_number(0, max(ALL_PORTRAITS))] = 0
    colour: Annotated[int, whole_number(0, max(COLOURS))] = 0
    hints: bool = True
    overlay: bool = False
    coach: bool = False
    read_aloud: bool = False
    head_starts: Annotated[dict[str, int], _head_starts] = field(default_factory=lambda: _head_starts({}))
    hat: Annotated[int, whole_number(0, max(HATS))] = 0
    removed: bool = False
    merged_into: Annotated[str, str.strip] = ""
    rating_lead: int | None = None  # While merged: how far their puzzle rating lifts or lowers the heir's.
    joined: Annotated[int, whole_number(0, 10**14)] = 0  # In milliseconds since 1970. It orders the faces.

    def seat(self, game: str | None = None) -> Seat:
        looks = {key: getattr(self, key) for key in LOOKS}
        return Seat(kind=HUMAN, head_start=self.head_starts.get(game or "", 0), person=self.id, **looks)

    def _to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super()._to_json().items() if key != "id"}


class People:
    """With no writer they are only read."""

    def __init__(self, home: Path, writer: Writer | None = None) -> None:
        self._folder, self._writer = home / PEOPLE_FOLDER, writer
        self._all: dict[str, Person] = {}
        self._progress: dict[str, Progress] = {}
        with logged(OSError), os.scandir(self._folder) as folders:
            for folder in folders:
                if folder.is_dir() and not folder.name.startswith("."):
                    self.load(folder.name)
        self.link()

    @property
    def everybody(self) -> list[Person]:
        return sorted(self._all.values(), key=lambda person: (person.joined, person.id))

    @property
    def present(self) -> list[Person]:
        return [person for person in self.everybody if not person.removed and not person.merged_into]

    @property
    def gone(self) -> list[Person]:
        """Those who were removed or merged, and can be brought back."""
        return [person for person in self.everybody if person.removed or person.merged_into]

    @property
    def first(self) -> Person:
        return min(self.everybody, key=lambda person: not is_first(person.id))

    def get(self, person_id: str) -> Person | None:
        """The very person, whether they are present or not. None for a guest or a stranger."""
        return self._all.get(person_id)

    def heir_of(self, person_id: str) -> Person | None:
        """For whom their games count: the end of their merges, even if that person is removed."""
        line = list(self._merges_from(person_id))
        return line[-1] if line else None

    def find(self, person_id: str) -> Person | None:
        """The heir, if they are present."""
        heir = self.heir_of(person_id)
        return heir if heir and not heir.removed and not heir.merged_into else None

    def find_or_first(self, person_id: str) -> Person:
        return self.find(person_id) or next(iter(self.present), self.first)

    def owners(self) -> dict[str, str]:
        """For whom each id's games count."""
        return {person_id: heir.id for person_id in self._all if (heir := self.heir_of(person_id))}

    def progress_of(self, person: Person) -> Progress:
        return self._progress[person.id]

    def with_lone_player(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Somebody who is alone at a new table, with no name and no id, is the first person."""
        is_alone = [(seat.name, seat.person) for seat in seats if seat.is_person] == [("", "")]
        return tuple(
            replace(seat, person=self.first.id) if is_alone and seat.is_person else seat for seat in seats
        )

    def add(self) -> Person:
        """Somebody new, with a face and a colour that as few others as possible have."""
        others, latest = self.present, max((person.joined for person in self._all.values()), default=None)
        person = self.load((FIRST_PREFIX if latest is None else "") + secrets.token_hex(6))
        person.joined = max((latest or 0) + 1, round(time.time() * 1000))
        person.portrait = min(PORTRAITS, key=[other.portrait for other in others].count)
        person.colour = min(COLOURS, key=[other.colour for other in others].count)
        person.save()
        return person

    def remember(self, seat: Seat, game: str | None = None) -> None:
        """Keeps what was changed in a seat for its person. A head start is for one game."""
        person = self.find(seat.person)
        if person and person.id == seat.person:  # A merged person's old seat must not rename their heir.
            for key in LOOKS:
                setattr(person, key, getattr(seat, key))
            if game in person.head_starts:
                person.head_starts[game] = seat.head_start
            person.save()

    def remove(self, person: Person) -> None:
        """It only hides them. Their games count as before, and still earn what they earn."""
        person.removed = True
        person.save()

    def merge(self, person: Person, heir: Person) -> None:
        """A link, and no copy. The puzzle rating goes on from that of whoever has tried more puzzles."""
        lead = self.progress_of(person).rating - self.progress_of(heir).own.rating
        person.merged_into = heir.id
        person.rating_lead = lead if self._puzzles_of(person) > self._puzzles_of(heir) else None
        person.save()
        self.link()

    def bring_back(self, person: Person) -> None:
        person.removed, person.merged_into, person.rating_lead = False, "", None
        person.save()
        self.link()

    def load(self, person_id: str) -> Person:
        """From their folder. Whoever has none yet gets it with their first save."""
        person = self._all[person_id] = Person.load(self._folder / person_id, self._writer)
        person.id = person_id
        self._progress[person_id] = Progress(OwnProgress.load(self._folder / person_id, self._writer))
        return person

    def forget(self, person: Person) -> None:
        del self._all[person.id]

    def link(self) -> None:
        """Shows everybody the progress of those who are merged into them."""
        for progress in self._progress.values():
            progress.merged, progress.rating_lead = [], 0
        for person in self._all.values():
            for heir in list(self._merges_from(person.id))[1:]:
                self.progress_of(heir).merged.append(self.progress_of(person).own)
        for person in sorted(self._all.values(), key=self._puzzles_of):
            if person.rating_lead is not None and person.merged_into in self._all:
                self._progress[person.merged_into].rating_lead = person.rating_lead

    def _puzzles_of(self, person: Person) -> int:
        return len(self.progress_of(person).solved | self.progress_of(person).failed)

    def _merges_from(self, person_id: str) -> Iterator[Person]:
        """The person, and then each heir. Edited files could merge two people into each other."""
        passed = set()
        while (person := self._all.get(person_id)) and person_id not in passed:
            yield person
            passed.add(person_id)
            person_id = person.merged_into
