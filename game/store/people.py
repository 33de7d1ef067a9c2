"""The people of the household. Each has a folder in people/, with their profile and their progress."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.core.seats import ALL_PORTRAITS, COLOURS, HATS, HEAD_STARTS, HUMAN, PORTRAITS, Seat
from game.core.text.names import clean_name
from game.games import GAMES
from game.store.json_file import JsonFile, Reader, switch, whole_number
from game.store.progress import Progress

FIRST = "first"  # Always there. Release 1's progress, and the games of a lone unnamed player, are theirs.
GUEST = "guest"  # In a seat, for somebody with no profile.
_FOLDER = "people"
_LOOKS = ("name", "portrait", "hat", "colour", "hints", "overlay", "coach")  # Fields that a seat has too.


def is_first(person_id: str) -> bool:
    return person_id == FIRST


def owner_of(seat: Seat, seats: Iterable[Seat]) -> str | None:
    """The id of the person in a seat. Release 1 stored none, so there the name tells, or being alone."""
    if not seat.is_human or seat.person == GUEST:
        return None
    if seat.person:
        return seat.person
    if seat.name:
        return hashlib.sha256(seat.name.casefold().encode()).hexdigest()[:12]
    return FIRST if sum(other.is_human for other in seats) == 1 else None


def _head_starts(value: Any) -> dict[str, int]:
    return {game: whole_number(0, max(HEAD_STARTS))(dict(value).get(game, 0)) for game in GAMES}


_READERS: dict[str, Reader] = {
    "name": lambda value: clean_name(str.strip(value)),
    "portrait": whole_number(0, max(ALL_PORTRAITS)),
    "hat": whole_number(0, max(HATS)),
    "colour": whole_number(0, max(COLOURS)),
    **dict.fromkeys(("hints", "overlay", "coach", "removed"), switch),
    "merged_into": str.strip,
    "joined": whole_number(0, 10**14),
}


@dataclass
class Person(JsonFile):
    stem = "person"

    id: str = FIRST
    name: str = ""
    portrait: int = 0
    colour: int = 0
    hints: bool = True
    overlay: bool = False
    coach: bool = False
    head_starts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GAMES, 0))  # By game.
    hat: int = 0
    removed: bool = False
    merged_into: str = ""
    joined: int = 0  # In milliseconds since 1970. It orders the faces.

    def seat(self, game: str | None = None) -> Seat:
        looks = {key: getattr(self, key) for key in _LOOKS}
        return Seat(kind=HUMAN, head_start=self.head_starts.get(game or "", 0), person=self.id, **looks)

    def _as_json(self) -> dict[str, Any]:
        return {**{key: getattr(self, key) for key in _READERS}, "head_starts": dict(self.head_starts)}

    def _set_fields(self, data: Mapping[str, Any]) -> list[str]:
        return self._set_each(data, {**_READERS, "head_starts": _head_starts})


class People:
    def __init__(self, home: Path, first_progress: Progress) -> None:
        self._folder = home / _FOLDER
        self._progress = {FIRST: first_progress}
        ids = {FIRST, *(path.parent.name for path in self._folder.glob(f"*/{Person.stem}.json"))}
        self._all = {name: self._load(name) for name in ids}

    @property
    def present(self) -> list[Person]:
        return [person for person in self._in_order() if not person.removed and not person.merged_into]

    @property
    def gone(self) -> list[Person]:
        """Those who were removed or merged, and can be brought back."""
        return [person for person in self._in_order() if person.removed or person.merged_into]

    def find(self, person_id: str | None) -> Person | None:
        """Follows merges. None for a guest, a stranger, or somebody who was removed."""
        person = self._all.get(person_id or "")
        for _ in self._all:  # Two windows could merge two people into each other.
            if person and person.merged_into:
                person = self._all.get(person.merged_into)
        return person if person and not person.removed and not person.merged_into else None

    def find_or_first(self, person_id: str) -> Person:
        return self.find(person_id) or next(iter(self.present), self._all[FIRST])

    def merges(self) -> dict[str, str]:
        """For whom each merged person's games count."""
        return {gone.id: heir.id for gone in self.gone if (heir := self.find(gone.id))}

    def progress_of(self, person: Person) -> Progress:
        if person.id not in self._progress:
            self._progress[person.id] = Progress.load(self._folder / person.id)
        return self._progress[person.id]

    def add(self) -> Person:
        """Somebody new, with a face and a colour that as few others as possible have."""
        person = self._join(secrets.token_hex(6))
        others = [other for other in self.present if other is not person]
        person.portrait = min(PORTRAITS, key=[other.portrait for other in others].count)
        person.colour = min(COLOURS, key=[other.colour for other in others].count)
        person.save()
        return person

    def adopt(self, seats: Iterable[Seat]) -> None:
        """Makes people of the names that release 1 stored.

        A name gives the id, and each person is one atomic write, so this can be killed and run again.
        """
        for seat in seats:
            if seat.name and not seat.person and (owner := owner_of(seat, ())) and owner not in self._all:
                taken = [other.portrait for other in self.present]
                self._join(owner)
                # Release 1 dealt faces by seat, so many shared one.
                portrait = min((seat.portrait, *PORTRAITS), key=taken.count)
                self.remember(replace(seat, person=owner, portrait=portrait))

    def with_faces(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Release 1 dealt faces by seat. Each name gets its person's face, and counts for them as before."""
        owners = (self.find(owner_of(seat, seats)) for seat in seats)
        return tuple(
            replace(seat, portrait=owner.portrait, hat=owner.hat) if owner and not seat.person else seat
            for seat, owner in zip(seats, owners, strict=True)
        )

    def remember(self, seat: Seat, game: str | None = None) -> None:
        """Keeps what was changed in a seat for its person. A head start is for one game."""
        person = self.find(seat.person)
        if person and person.id == seat.person:  # A merged person's old seat must not rename their heir.
            for key in _LOOKS:
                setattr(person, key, getattr(seat, key))
            if game in person.head_starts:
                person.head_starts[game] = seat.head_start
            person.save()

    def remove(self, person: Person) -> None:
        """Their games and their progress stay, for the way back."""
        person.removed = True
        person.save()

    def merge(self, person: Person, heir: Person) -> None:
        """The heir gets the games, and a copy of the progress."""
        self.progress_of(heir).take_over(self.progress_of(person))
        self.progress_of(heir).save()
        person.merged_into = heir.id
        person.save()

    def bring_back(self, person: Person) -> None:
        person.removed, person.merged_into = False, ""
        person.save()

    def _load(self, person_id: str) -> Person:
        person = Person.load(self._folder / person_id)
        person.id = person_id
        return person

    def _join(self, person_id: str) -> Person:
        latest = max(person.joined for person in self._all.values())
        person = self._all[person_id] = self._load(person_id)
        person.joined = max(latest + 1, round(time.time() * 1000))
        return person

    def _in_order(self) -> list[Person]:
        return sorted(self._all.values(), key=lambda person: (person.joined, person.id))
