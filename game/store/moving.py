"""Moving house: the household goes into a zip, and one that comes out of a zip joins it."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.core.steps import Steps
from game.errors import GameError
from game.paths import has_spare_saves, spare_folder
from game.store import backup, cup, files, migrate
from game.store.folder import Contents, Store
from game.store.json_file import JsonFile
from game.store.people import LOOKS, Person, is_first
from game.store.progress import OwnProgress
from game.store.records import index, recent, record
from game.store.records.index import Entry
from game.store.records.record import RecordError
from game.store.records.record_files import GAMES_FOLDER, is_imported, unused_path
from game.store.settings import Settings

_OF_THIS_SCREEN = ("window_size", "window_position", "maximised", "full_screen")  # Settings that stay behind.


class Added(NamedTuple):
    people: int
    games: int


class _NewRecord(NamedTuple):
    entry: Entry
    content: bytes
    shelf: str | None  # For Continue.


def prepare(home: Path) -> Steps[None]:
    """Upgrades the data folder, and adds what was saved in the spare one."""
    yield from migrate.upgrade(home)
    if not has_spare_saves(home):
        return
    store, spare = Store(home), spare_folder()
    with closing(store.writer), files.refusal_told():
        yield from migrate.upgrade(spare)
        yield from _join(store, spare, is_strict=False)
        if store.writer.flush():  # Otherwise the next launch tries again.
            spare.rename(unused_path(spare.parent, f"{spare.name}-moved", ""))


def is_household(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def save_household(store: Store, folder: Path) -> Steps[Path]:
    """Returns the zip's path. Raises a `GameError`."""
    store.writer.flush()
    entries = yield from index.entries(store.home)
    with files.refusal_told():
        target = unused_path(folder, f"fox-games-household-{time.strftime('%Y-%m-%d')}", ".zip")
        yield from backup.pack(target, _members(store, entries), len(entries))
    return target


def add_household(store: Store, source: Path) -> Steps[Added]:
    """Adds what is missing. Raises a `GameError`, before any change unless the disk is at fault."""
    try:
        with files.refusal_told(), TemporaryDirectory(prefix="fox-games-") as scratch:
            other = Path(scratch)
            yield from backup.unpack(source, other)
            is_strict = (other / migrate.MARK).exists()  # Then we wrote it, and a bad file means damage.
            if is_strict:
                migrate.require_known_format(other)
            yield from migrate.upgrade(other, backs_up=False)
            return (yield from _join(store, other, is_strict))
    except GameError as cause:
        raise record.refusal(source.name, cause) from None


def _members(store: Store, entries: Sequence[Entry]) -> Iterator[tuple[str, Path | bytes]]:
    """The small files come from memory, so that a full disk does not keep the latest of them back."""
    yield migrate.MARK, migrate.MARK_CONTENT
    people = store.people
    small: list[JsonFile] = [store.settings, *people.everybody]
    for file in [*small, *(people.progress_of(person).own for person in people.everybody)]:
        yield file.path.relative_to(store.home).as_posix(), file.content()
    if content := store.cup_file.content():
        yield cup.FILE_NAME, content
    for entry in entries:
        with suppress(GameError):  # A bad file stays behind.
            yield f"{entry.folder}/{entry.name}", _read(entry, store.home).content


def _read(entry: Entry, home: Path) -> _NewRecord:
    match = record.completed(record.load(entry.path(home)), entry.path(home))
    is_open = entry.folder == GAMES_FOLDER and not match.is_over
    return _NewRecord(entry, record.to_bytes(match), recent.shelf_of(match) if is_open else None)


def _join(store: Store, other: Path, is_strict: bool) -> Steps[Added]:
    """Everything is read before anything is written."""
    store.writer.flush()
    theirs = Contents(other)
    if is_strict and theirs.notices:
        raise GameError("household-damaged", "a file of its people, settings or cup is damaged")
    our_entries, their_entries = (yield from index.entries(store.home)), (yield from index.entries(other))
    ours = defaultdict(list)
    for entry in our_entries:
        ours[entry.id].append(entry)
    new: dict[tuple[str, bool], _NewRecord] = {}  # One of all copies, and rather not the one in their trash.
    for done, entry in enumerate(sorted(their_entries, key=lambda entry: entry.folder != GAMES_FOLDER)):
        try:
            if not any(_covers(store.home, own, other, entry) for own in ours[entry.id]):
                new.setdefault((entry.key, is_imported(entry.name)), _read(entry, other))
        except RecordError:
            if is_strict:
                raise
        yield done, len(their_entries)
    people = _add_people(store, theirs, our_entries, their_entries)
    yield from _add_records(store.home, list(new.values()), ours)
    return Added(people, sum(each.entry.folder == GAMES_FOLDER for each in new.values()))


def _covers(home: Path, ours: Entry, other: Path, theirs: Entry) -> bool:
    """Whether our record holds all that theirs does. An imported copy does not stand for one of their own."""
    if not ours.id or (is_imported(ours.name) and not is_imported(theirs.name)):
        return False
    return ours.key == theirs.key or index.is_behind(theirs.path(other), ours.path(home))


def _add_records(home: Path, new: Sequence[_NewRecord], ours: dict[str, list[Entry]]) -> Steps[None]:
    """For Continue, their unfinished games come after ours, less those of ours that they have played on."""
    listed = recent.read(home) or {}
    for done, (entry, content, shelf) in enumerate(reversed(new)):
        path = unused_path(home / entry.folder, Path(entry.name).stem)
        if shelf:  # First, so that a kill cannot hide it.
            listed[path.name] = shelf
            recent.write(home, listed)
        files.write_atomically(home, path, content)
        for earlier in ours[entry.id] if entry.folder == GAMES_FOLDER else ():
            if earlier.name in listed and index.is_behind(earlier.path(home), path):
                del listed[earlier.name]
                recent.write(home, listed)
        yield done, len(new)


def _add_people(store: Store, theirs: Contents, our_entries: list[Entry], their_entries: list[Entry]) -> int:
    people, before = store.people, {person.id for person in store.people.present}
    unused = [person for person in _unused(store, our_entries) if not theirs.people.get(person.id)]
    is_new_computer = unused == people.everybody
    left_out = [] if is_new_computer else _unused(theirs, their_entries)
    twins = _twins(store, theirs, our_entries, their_entries)
    for person in theirs.people.everybody:
        if not (ours := people.get(person.id)):
            if person in left_out:
                continue
            ours = people.load(person.id)
            _copy(person, ours, vars(Person()))
            ours.merged_into = twins.get(person.id, person.merged_into)
        elif person.name and not ours.name:
            _copy(person, ours, LOOKS)
        ours.save()
        _add_progress(people.progress_of(ours).own, theirs.people.progress_of(person).own)
    if theirs.cup_file.cup and not store.cup_file.cup:
        store.cup_file.write(theirs.cup_file.cup)
    if is_new_computer:
        _add_settings(store.settings, theirs.settings)
    if len(people.present) > len(unused):
        for person in unused:
            _drop(store, person)
    people.link()
    return len({person.id for person in people.present} - before)


def _unused(contents: Contents, entries: Sequence[Entry]) -> list[Person]:
    """A first person as a data folder begins with one: no name, no game, and nothing learnt."""
    named = {person for entry in entries for person in entry.people}
    named |= {person.merged_into for person in contents.people.everybody}
    named |= {each.seat.person for each in contents.cup_file.cup.entrants} if contents.cup_file.cup else set()
    return [
        person
        for person in contents.people.present
        if is_first(person.id) and not person.name and person.id not in named
        if migrate.is_blank(contents.people.progress_of(person).own)
    ]


def _twins(
    ours: Contents, theirs: Contents, our_entries: list[Entry], their_entries: list[Entry]
) -> dict[str, str]:
    """Two copies of one folder can have given one person two ids. Their seat in a shared game tells."""
    seated = {entry.id: entry.people for entry in our_entries if not is_imported(entry.name)}
    twins = {}
    for entry in their_entries:
        for their_id, our_id in zip(entry.people, seated.get(entry.id, ()), strict=False):
            one, other = theirs.people.get(their_id), ours.people.get(our_id)
            is_alike = one and other and (one.name == other.name or not one.name or not other.name)
            if is_alike and not is_imported(entry.name) and not theirs.people.get(our_id):
                twins[their_id] = our_id
    return twins


def _add_settings(ours: Settings, theirs: Settings) -> None:
    unset = {key for key, usual in vars(Settings()).items() if getattr(ours, key) == usual}
    _copy(theirs, ours, unset.difference(_OF_THIS_SCREEN))
    ours.save()


def _add_progress(ours: OwnProgress, theirs: OwnProgress) -> None:
    if migrate.is_blank(ours):
        ours.losses |= theirs.losses
    if not ours.solved | ours.failed:
        ours.rating = theirs.rating
    ours.failed |= theirs.failed - ours.solved
    for key in ("seen", "solved", "stars", "badges", "cups", "credited"):
        getattr(ours, key).update(getattr(theirs, key))
    ours.save()


def _copy(source: JsonFile, target: JsonFile, keys: Iterable[str]) -> None:
    for key in keys:
        setattr(target, key, getattr(source, key))


def _drop(store: Store, person: Person) -> None:
    """Their folder goes to the cache in one step, so that a kill leaves no half of a person."""
    store.people.forget(person)
    folder = person.path.parent
    for path in (person.path, store.people.progress_of(person).own.path):
        store.writer.drop(path)
    target = unused_path(store.home / files.CACHE, person.id, "")
    store.writer.submit(folder, lambda: folder.exists() and folder.rename(target))
