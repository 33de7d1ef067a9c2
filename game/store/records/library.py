"""The player's games on disk: saving, Continue, My games, the trash, import and export."""

from __future__ import annotations

import hashlib
import time
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.errors import GameError
from game.store import files, writer
from game.store.records import recent, record, record_files
from game.store.records.listing import Listing
from game.store.records.record import RecordError
from game.store.writer import LOCK, SaveState, Writer

_SHARING_VIOLATION = 32  # The number of that error on Windows.
MatchT = TypeVar("MatchT", bound=AnyMatch)


class Saving(Enum):
    DONE = "done"
    BUSY = "busy"
    FAILED = "failed"  # Play goes on, and saving is tried again by itself.


class StorageError(GameError):
    """The disk refused to delete, restore or export a record."""


class Library:
    """Every match that it returns is already kept: each change is saved."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._games = home / record_files.GAMES_FOLDER
        self._trash = home / record_files.TRASH_FOLDER
        self._saves: WeakKeyDictionary[AnyMatch, SaveState] = WeakKeyDictionary()
        self._writer = Writer(home)

    def keep(self, match: MatchT) -> MatchT:
        """Saves a new match from its first move on."""
        if match not in self._saves:
            self._attach(match, SaveState())
            self._save(match)
        return match

    def saving(self, match: AnyMatch) -> Saving:
        """Whether the match's last change is on the disk. A disk that hangs counts as failed."""
        save = self._saves.get(match, SaveState())
        if save.failed or (save.snapshot and time.monotonic() - save.waiting_since > writer.PATIENCE_SECONDS):
            return Saving.FAILED
        return Saving.BUSY if save.snapshot else Saving.DONE

    def unsaved(self) -> list[tuple[AnyMatch, GameError | None]]:
        """The games whose saving has failed, each with the limit it has outgrown, or None for the disk."""
        return [
            (match, save.outgrown)
            for match, save in self._saves.items()
            if self.saving(match) is Saving.FAILED
        ]

    def discard(self, match: AnyMatch) -> None:
        """Takes back `keep`, for a game in which nobody has moved."""
        save, match.on_change = self._saves.pop(match), None
        self._writer.drop(save)
        self.flush()
        if save.name:
            with suppress(OSError):
                (self._games / save.name).unlink()

    def name_of(self, match: AnyMatch) -> str | None:
        """The name of its file, if it has one yet. It changes when another window has written there."""
        return self._saves.get(match, SaveState()).name

    def unfinished(self, game: str | None = None) -> AnyMatch | None:
        """The unfinished game that was played last, of one kind or of either."""

        def fits(match: AnyMatch) -> bool:
            return not match.is_over and game in (None, match.game)

        for match in filter(fits, self._writer.unwritten()):
            return match
        for name in recent.names(self.home, game):
            with suppress(RecordError):
                if fits(match := self.open(name)):
                    return match
        return None

    def listing(self, runner: JobRunner) -> Listing:
        """The records as they are now. Ask again after a delete or a restore."""
        return Listing(self.home, runner)

    def open(self, name: str) -> AnyMatch:
        """A game that is open already comes back as the same match. Raises `RecordError`."""
        path = record_files.path_in(self._games, name)
        held = self._held_as(path.name)
        for match, save in held:
            if save.snapshot or save.failed:
                return match
        content = record.read_content(path)
        for match, save in held:
            if save.on_disk == content:
                return match
        match = record.from_bytes(content, path.name)
        self._attach(match, SaveState(path.name, content))
        return match

    def import_file(self, path: Path) -> AnyMatch:
        """Opens a copy of a record from anywhere, the same copy each time. Raises `RecordError`."""
        with suppress(OSError, ValueError):
            if path.suffix.lower() == ".json" and path.parent.samefile(self._games):
                return self.open(path.name)
        content = record.read_content(path)
        match = record.from_bytes(content, path.name)
        with suppress(GameError):
            content = record.to_bytes(match)  # However an editor has saved it.
        name = f"{record_files.IMPORTED}{hashlib.sha256(content).hexdigest()[:16]}.json"
        with suppress(RecordError):
            return self.open(name)
        if match.is_over and (own_name := self._name_holding(content)):  # An export of one's own game.
            return self.open(own_name)
        self._attach(match, SaveState(name))
        self._save(match)
        return match

    def export(self, match: AnyMatch, folder: Path) -> Path:
        """Writes the record into a folder, under a name that is not taken. Raises a `GameError`."""
        content = record.to_bytes(match)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path = record_files.unused_path(folder, f"fox-games-{record_files.dated_stem(match.game)}")
            files.write_new(path, content)
        except OSError as error:
            raise _refused(error) from None
        return path

    def delete(self, name: str) -> str:
        """Moves a record to the trash, and returns the ticket for `restore`. Raises `StorageError`."""
        path = record_files.path_in(self._games, name)
        self.flush()
        ticket = self._move(path, self._trash)
        for _, save in self._held_as(path.name):
            self._writer.drop(save)
            save.failed = False
        return ticket

    def restore(self, ticket: str) -> str:
        """Brings a deleted record back, and returns its name. Raises `StorageError`."""
        return self._move(record_files.path_in(self._trash, ticket), self._games)

    def flush(self) -> bool:
        """Waits for the disk, but not for ever, and says whether everything is saved."""
        return self._writer.flush(writer.PATIENCE_SECONDS)

    def close(self) -> bool:
        saved = self.flush()
        self._writer.stop()
        return saved

    def _attach(self, match: AnyMatch, save: SaveState) -> None:
        self._saves[match] = save
        match.on_change = lambda: self._save(match)

    def _save(self, match: AnyMatch) -> None:
        save = self._saves[match]
        if match.has_begun or save.name or save.snapshot:
            self._writer.submit(save, match)

    def _held_as(self, name: str) -> list[tuple[AnyMatch, SaveState]]:
        return [(match, save) for match, save in self._saves.items() if save.name == name]

    def _name_holding(self, content: bytes) -> str | None:
        self.flush()
        for _, name, size in record_files.stamps(self.home):
            with suppress(RecordError):
                if size == len(content) and record.read_content(self._games / name) == content:
                    return name
        return None

    def _move(self, path: Path, folder: Path) -> str:
        try:
            with files.locked(self.home, LOCK):
                folder.mkdir(exist_ok=True)
                target = record_files.unused_path(folder, path.stem)
                files.move(path, target)
        except OSError as error:
            raise _refused(error) from None
        return target.name


def _refused(error: OSError) -> StorageError:
    if getattr(error, "winerror", None) == _SHARING_VIOLATION:
        return StorageError("file-in-use", "another program has the file open")
    return StorageError("disk-refused", "the disk refused ({reason})", reason=error.strerror or str(error))
