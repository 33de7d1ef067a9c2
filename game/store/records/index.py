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

from game.core.steps import Steps
from game.store.cache import cached
from game.store.crash_log import logged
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
    lines: defaultdict[str, dict[str, list[Entry]]] = defaultdict(dict)  # By id, and then by fingerprint.
    found = yield from entries(home, (GAMES_FOLDER,))
    for entry in sorted(found, key=lambda entry: (is_imported(entry.name), not entry.is_dated)):
        lines[entry.id or entry.name].setdefault(entry.key, []).append(entry)
    for one_id in lines.values():
        for early, late in permutations(one_id.values(), 2):
            if early and late and is_behind(early[0].path(home), late[0].path(home)):
                late += early
                early.clear()
    return sorted((copies for one_id in lines.values() for copies in one_id.values() if copies), key=_age)


def is_behind(early: Path, late: Path) -> bool:
    """Of two records with one id: whether the first is the second as it stood, now or some moves ago."""
    with suppress(RecordError):
        (match, ours), (other, theirs) = (
            record.outline(record.read_content(at), at.name) for at in (early, late)
        )
        times = [(each.played_at or time_of(at)).timestamp() for each, at in ((match, early), (other, late))]
        is_taken_back = match.used_undo and times[0] > times[1] and ours != theirs
        is_own = is_imported(late.name) and not is_imported(early.name)
        return theirs.line.startswith(ours.line) and not is_taken_back and not is_own
    return False


def _age(copies: list[Entry]) -> tuple[float, str, str]:
    return copies[0].age


def _row_of(folder: Path, name: str) -> list[object] | None:
    path = folder / name
    with suppress(RecordError):  # My games says what is wrong with it.
        content = record.read_content(path)
        match, fingerprint = record.outline(content, path.name)
        time, digest = match.played_at or time_of(path), hashlib.sha256(content).hexdigest()[:16]
        people = [seat.person if seat.is_human else "" for seat in match.seats]
        return [time.isoformat(), bool(match.played_at), fingerprint.id, fingerprint.key, digest, people]
    return None
