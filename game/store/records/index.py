"""What the records tell without being replayed: when, whose, and which are copies of one game."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from game.core.log import logged
from game.core.steps import Steps
from game.store.cache import cached
from game.store.records import record
from game.store.records.record import RecordError
from game.store.records.record_files import GAMES_FOLDER, TRASH_FOLDER, is_imported, records_in, time_of


class Entry(NamedTuple):
    folder: str
    name: str
    played_at: str  # As the clock showed it there and then.
    is_dated: bool = False  # Whether the record itself says so.
    id: str = ""  # Empty for a file that cannot be read, as are the fields that follow.
    key: str = ""  # Of its fingerprint.
    digest: str = ""  # Of its bytes.
    people: Sequence[str] = ()

    def path(self, home: Path) -> Path:
        return home / self.folder / self.name

    @property
    def age(self) -> tuple[float, str, str]:
        """Sorts the oldest first."""
        return datetime.fromisoformat(self.played_at).timestamp(), self.key, self.name


def entries(home: Path, folders: tuple[str, ...] = (GAMES_FOLDER, TRASH_FOLDER)) -> Steps[list[Entry]]:
    """One for each file, the oldest first."""
    found = []
    for folder in folders:
        place, names = home / folder, {}
        for file in records_in(place):
            with logged(OSError):  # A file's time only tells here whether it has to be read again.
                status = file.stat(follow_symlinks=False)
                names[f"{file.name} {status.st_mtime_ns} {status.st_size}"] = file.name
        rows = yield from cached(home, f"index-{folder}", names, partial(_row_of, place))
        for stamp, name in names.items():
            found.append(Entry(folder, name, *(rows.get(stamp) or [time_of(place / name).isoformat()])))
    return sorted(found, key=lambda entry: entry.age)


def games(home: Path) -> Steps[list[list[Entry]]]:
    """The copies of each game in games/, with the one that counts first. The oldest game comes first."""
    found = yield from entries(home, (GAMES_FOLDER,))
    by_id: defaultdict[str, dict[str, list[Entry]]] = defaultdict(dict)
    for entry in sorted(found, key=lambda entry: (is_imported(entry.name), not entry.is_dated)):
        by_id[entry.id or entry.name].setdefault(entry.key, []).append(entry)
    for by_key in by_id.values():
        for early, late in permutations(by_key.values(), 2):
            if early and late and is_behind(early[0].path(home), late[0].path(home)):
                late += early
                early.clear()
    counting = {copies[0].name: copies for by_key in by_id.values() for copies in by_key.values() if copies}
    return [counting[entry.name] for entry in found if entry.name in counting]


def is_behind(early: Path, late: Path) -> bool:
    """Of two records with one id: whether the first is the second as it stood, now or some moves ago."""
    if is_imported(late.name) and not is_imported(early.name):
        return False
    with suppress(RecordError):
        match, first = record.outline(record.read_content(early), early.name)
        other, second = record.outline(record.read_content(late), late.name)
        time, other_time = match.played_at or time_of(early), other.played_at or time_of(late)
        is_taken_back = match.used_undo and time.timestamp() > other_time.timestamp()
        return first == second or (second.line.startswith(first.line) and not is_taken_back)
    return False


def _row_of(folder: Path, name: str) -> list[object] | None:
    path = folder / name
    with suppress(RecordError):  # My games says what is wrong with it.
        content = record.read_content(path)
        match, fingerprint = record.outline(content, path.name)
        time, digest = match.played_at or time_of(path), hashlib.sha256(content).hexdigest()[:16]
        people = [seat.person if seat.is_person else "" for seat in match.seats]
        return [time.isoformat(), bool(match.played_at), fingerprint.id, fingerprint.key, digest, people]
    return None
