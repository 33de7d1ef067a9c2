"""The thread that puts records on the disk, so that no frame waits for it."""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass
from pathlib import Path

from game.core.match import AnyMatch
from game.errors import GameError
from game.store import files
from game.store.records import recent, record, record_files

RETRY_SECONDS = 1.0
PATIENCE_SECONDS = 2.0
LOCK = "games"


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A match as it was at one moment."""

    match: AnyMatch
    content: bytes
    is_over: bool


@dataclass(eq=False)
class SaveState:
    """Where one match is kept, and how far its saving has come."""

    name: str | None = None
    on_disk: bytes | None = None  # What this window last read or wrote there.
    snapshot: Snapshot | None = None  # What is still to be written.
    waiting_since: float = 0.0
    failed: bool = False
    outgrown: GameError | None = None  # The limit that keeps it from being saved.


class Writer:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._waiting: list[SaveState] = []
        self._untried: list[SaveState] = []
        self._is_writing = False
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._work, name="record writer", daemon=True).start()

    def submit(self, save: SaveState, match: AnyMatch) -> None:
        """A newer snapshot replaces one that is not yet written."""
        try:
            snapshot, save.outgrown = Snapshot(match, record.to_bytes(match), match.is_over), None
        except GameError as limit:
            snapshot, save.outgrown = None, limit  # The last record that can be loaded stays.
        with self._changed:
            if save.snapshot is None:
                save.waiting_since = time.monotonic()
            self._forget(save)
            save.snapshot = snapshot
            if snapshot:
                self._waiting.append(save)
                self._untried.append(save)
                self._changed.notify_all()
            else:
                save.failed = True

    def unwritten(self) -> list[AnyMatch]:
        """The matches that are ahead of the disk, the last one changed first."""
        with self._changed:
            return [save.snapshot.match for save in reversed(self._waiting) if save.snapshot]

    def flush(self, seconds: float) -> bool:
        """Waits for one more try at every snapshot, and says whether all are written."""
        with self._changed:
            self._untried = list(self._waiting)
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._closed or not (self._untried or self._is_writing), seconds)
            return not self._waiting

    def drop(self, save: SaveState) -> None:
        with self._changed:
            self._forget(save)

    def stop(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _forget(self, save: SaveState) -> None:
        save.snapshot = None
        for saves in (self._waiting, self._untried):
            if save in saves:
                saves.remove(save)

    def _work(self) -> None:
        files.sweep(self._home)
        while task := self._next_task():
            save, snapshot = task
            try:
                self._write(save, snapshot)
                written = True
            except OSError:
                written = False
            with self._changed:
                if save.snapshot:
                    save.failed = not written
                    save.waiting_since = time.monotonic()
                if written and save.snapshot is snapshot:
                    self._forget(save)
                    self._untried = list(self._waiting)  # The disk works, so earlier games need not wait.
                self._is_writing = False
                self._changed.notify_all()

    def _next_task(self) -> tuple[SaveState, Snapshot] | None:
        with self._changed:
            while not self._untried and not self._closed:
                if not self._changed.wait(RETRY_SECONDS if self._waiting else None):
                    self._untried = list(self._waiting)
            if self._closed:
                return None
            save = self._untried.pop(0)
            assert save.snapshot
            self._is_writing = True
            return save, save.snapshot

    def _write(self, save: SaveState, snapshot: Snapshot) -> None:
        folder, game = self._home / record_files.GAMES_FOLDER, snapshot.match.game
        with files.locked(self._home, LOCK):
            if save.name is None or _holds_other_moves(folder / save.name, save.on_disk, snapshot.content):
                prefix = record_files.IMPORTED if record_files.is_imported(save.name) else ""
                save.name = record_files.unused_path(folder, prefix + record_files.dated_stem(game)).name
                save.on_disk = None
            # In this order, a kill between two writes cannot hide an unfinished game from Continue.
            if not snapshot.is_over:
                recent.note(self._home, save.name, game, unfinished=True)
            files.write_atomically(self._home, folder / save.name, snapshot.content)
            save.on_disk = snapshot.content
            if snapshot.is_over:
                recent.note(self._home, save.name, game, unfinished=False)


def _holds_other_moves(path: Path, *ours: bytes | None) -> bool:
    """Whether another window, or an editor, has written to the file since we did."""
    try:
        return files.read_limited(path) not in ours
    except FileNotFoundError:
        return False
