"""The player's games on disk: saving, Continue, My games, the trash, import and export."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from game.core.jobs import JobRunner
from game.core.match import AnyMatch, Match
from game.core.steps import finished
from game.errors import GameError
from game.store import files
from game.store.records import index, recent, record, record_files
from game.store.records.listing import Listing
from game.store.records.record import RecordError
from game.store.records.record_files import GAMES_FOLDER, TRASH_FOLDER, is_imported, path_in, unused_path
from game.store.writer import Saving, Writer

MatchT = TypeVar("MatchT", bound=AnyMatch)


@dataclass
class _File:
    """Where one match is kept."""

    name: str | None = None
    on_disk: bytes | None = None  # What was last read or written there.
    is_over: bool = False


class Library:
    """Every match that it returns is already kept: each change is saved."""

    def __init__(self, home: Path, writer: Writer | None = None) -> None:
        self.home, self._writer = home, writer or Writer(home)
        self._games, self._trash = home / GAMES_FOLDER, home / TRASH_FOLDER
        self._files: WeakKeyDictionary[AnyMatch, _File] = WeakKeyDictionary()

    def keep(self, match: MatchT) -> MatchT:
        """Saves a new match from its first move on."""
        if match not in self._files:
            self._attach(match, _File())
            self._save(match)
        return match

    def saving(self, match: AnyMatch) -> Saving:
        return self._writer.saving(match)

    def discard(self, match: AnyMatch) -> None:
        """Takes back `keep`, for a game in which nobody has moved."""
        file, match.on_change = self._files.pop(match), None
        self._writer.submit(
            match, lambda: (self._games / file.name).unlink(missing_ok=True) if file.name else None
        )

    def name_of(self, match: AnyMatch) -> str | None:
        """The name of its file, if it has one yet. It changes when an editor has written there."""
        return self._files.get(match, _File()).name

    def is_imported(self, match: AnyMatch) -> bool:
        return is_imported(self.name_of(match))

    def unfinished(self, *shelf: str) -> AnyMatch | None:
        """The unfinished game that was played last: of all, of a game, or of a game and a stage."""
        return next(self.all_unfinished(*shelf), None)

    def all_unfinished(self, *shelf: str) -> Iterator[AnyMatch]:
        for match in self._opened(recent.names(self.home, *shelf)):
            if not match.is_over and (match.game, match.stage)[: len(shelf)] == shelf:
                yield match

    def with_id(self, record_id: str) -> list[AnyMatch]:
        """The household's games with that id, the last one played first."""
        games = [copies[0] for copies in reversed(finished(index.games(self.home)))]
        names = [game.name for game in games if game.id == record_id]
        return [
            match for match in self._opened(names) if match.id == record_id and not self.is_imported(match)
        ]

    def listing(self, runner: JobRunner) -> Listing:
        """The records as they are now. Ask again after a delete or a restore."""
        return Listing(self.home, runner)

    def open(self, name: str) -> AnyMatch:
        """A game that is open already comes back as the same match. Raises `RecordError`."""
        path = path_in(self._games, name)
        held = [match for match, file in self._files.items() if file.name == path.name]
        for match in held:
            if self.saving(match) is not Saving.DONE:
                return match
        content = record.read_content(path)
        for match in held:
            if self._files[match].on_disk == content:
                return match
        match = record.completed(record.from_bytes(content, path.name), path)
        self._attach(match, _File(path.name, content, match.is_over))
        return match

    def import_file(self, path: Path) -> AnyMatch:
        """Opens a record from anywhere: our own game, or the same copy each time. Raises `RecordError`."""
        with suppress(OSError, ValueError):
            if path.suffix.lower() == ".json" and path.parent.samefile(self._games):
                return self.open(path.name)
        content = record.read_content(path)
        match = record.from_bytes(content, path.name)
        with suppress(GameError):
            content = record.to_bytes(match)  # However an editor has saved it.
        file = _File(f"{record_files.IMPORTED}{hashlib.sha256(content).hexdigest()[:16]}.json")
        record.completed(match, path)
        self.flush()
        for entry in finished(index.entries(self.home)):
            if entry.id == match.id and not is_imported(entry.name):
                with suppress(RecordError):
                    if entry.folder == GAMES_FOLDER and index.is_behind(path, entry.path(self.home)):
                        return self.open(entry.name)
                    ours = record.load(entry.path(self.home))
                    if [seat.kind for seat in ours.seats] == [seat.kind for seat in match.seats]:
                        match.seats = ours.seats
                    file.name = None  # It was deleted here, or played on elsewhere.
        with suppress(RecordError):
            if file.name:
                return self.open(file.name)
        self._attach(match, file)
        self._save(match)
        return match

    def export(self, match: AnyMatch, folder: Path) -> Path:
        """Writes the record into a folder, under a name that is not taken. Raises a `GameError`."""
        with files.refusal_told():
            folder.mkdir(parents=True, exist_ok=True)
            path = unused_path(folder, f"fox-games-{record_files.dated_stem(match.game)}")
            files.write_new(path, record.to_bytes(match))
        return path

    def delete(self, name: str) -> str:
        """Moves a record and its copies to the trash. Returns the ticket for `restore`, or raises."""
        name = path_in(self._games, name).name
        self.flush()
        games = ([entry.name for entry in copies] for copies in finished(index.games(self.home)))
        for copy in reversed(next((names for names in games if name in names), [name])):
            ticket = _move(self._games / copy, self._trash)
            for match in [match for match, file in self._files.items() if file.name == copy]:
                self._writer.drop(match)
        return ticket

    def restore(self, ticket: str) -> str:
        """Brings a deleted record back, and returns its name. Raises `StorageError`."""
        return _move(path_in(self._trash, ticket), self._games)

    def flush(self) -> bool:
        return self._writer.flush()

    def close(self) -> bool:
        return self._writer.close()

    def _opened(self, names: list[str]) -> Iterator[AnyMatch]:
        """Those that can be read, after the matches that are ahead of the disk."""
        ahead = [key for key in self._writer.waiting() if isinstance(key, Match) and key in self._files]
        yield from reversed(ahead)
        for name in names:
            with suppress(RecordError):  # My games says what is wrong with it.
                yield self.open(name)

    def _attach(self, match: AnyMatch, file: _File) -> None:
        def changed() -> None:
            if not (file.is_over and match.is_over):
                match.played_at = None
            self._save(match)

        self._files[match], match.on_change = file, changed

    def _save(self, match: AnyMatch) -> None:
        file = self._files[match]
        if not match.has_begun and not file.name and self.saving(match) is Saving.DONE:
            return
        match.played_at, file.is_over = match.played_at or datetime.now().astimezone(), match.is_over
        shelf = None if match.is_over else recent.shelf_of(match)
        try:
            self._writer.submit(match, partial(self._write, file, match.game, record.to_bytes(match), shelf))
        except GameError as limit:  # The last record that can be loaded stays.
            self._writer.submit(match, partial(files.fail, limit))

    def _write(self, file: _File, game: str, content: bytes, shelf: str | None) -> None:
        """A file that an editor has changed is kept, and the game goes on in another."""
        if file.name is None or _holds_other(self._games / file.name, file.on_disk, content):
            prefix = record_files.IMPORTED if is_imported(file.name) else ""
            file.name, file.on_disk = (
                unused_path(self._games, prefix + record_files.dated_stem(game)).name,
                None,
            )
        try:
            if shelf:  # In this order, a kill between two writes cannot hide a game from Continue.
                recent.note(self.home, file.name, shelf)
        finally:
            files.write_atomically(self.home, self._games / file.name, content)
            file.on_disk = content
        if not shelf:
            recent.note(self.home, file.name, None)


def _holds_other(path: Path, *ours: bytes | None) -> bool:
    try:
        return files.read_limited(path) not in ours
    except FileNotFoundError:
        return False


def _move(path: Path, folder: Path) -> str:
    with files.refusal_told():
        folder.mkdir(exist_ok=True)
        target = unused_path(folder, path.stem)
        files.move(path, target)
    return target.name
