"""The one thread that puts files on the disk, so that no frame waits for it. What fails is tried again."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

from game.core.log import LOG
from game.store import files

RETRY_SECONDS = 1.0
PATIENCE_SECONDS = 2.0  # A disk that is silent for longer counts as failed.


class Saving(Enum):
    DONE = "done"
    BUSY = "busy"
    FAILED = "failed"  # Play goes on, and saving is tried again by itself.


@dataclass
class _Task:
    write: Callable[[], object]
    is_due: bool = True
    failure: Exception | None = None


class Writer:
    """Tasks run in the order in which they came. Each has a key: its file's path, or its match."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._tasks: dict[Hashable, _Task] = {}
        self._writing_since: float | None = None
        self._is_closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._work, name="writer", daemon=True).start()

    def submit(self, key: Hashable, write: Callable[[], object]) -> None:
        """It takes the place of a task with that key which is not done yet."""
        with self._changed:
            task = self._tasks.setdefault(key, _Task(write))
            task.write, task.is_due = write, True
            self._changed.notify_all()

    def put(self, path: Path, content: bytes | None, aside: Path | None = None) -> None:
        """Writes a file, or with None deletes it. What it holds is first copied to `aside`, once."""
        self.submit(path, partial(self._put, path, content, aside))

    def drop(self, key: Hashable) -> None:
        with self._changed:
            self._tasks.pop(key, None)

    def saving(self, key: Hashable) -> Saving:
        with self._changed:
            if key not in self._tasks:
                return Saving.DONE
            return Saving.FAILED if key in self.unsaved() else Saving.BUSY

    def waiting(self) -> list[Hashable]:
        with self._changed:
            return list(self._tasks)

    def unsaved(self) -> dict[Hashable, Exception | None]:
        """What has failed, and why. A disk that hangs gives no reason."""
        with self._changed:
            since = self._writing_since
            hangs = since is not None and time.monotonic() - since > PATIENCE_SECONDS
            return {key: task.failure for key, task in self._tasks.items() if task.failure or hangs}

    def flush(self) -> bool:
        """Waits for one more try at everything, but not for ever, and says whether all is written."""
        with self._changed:
            self._retry()
            self._changed.wait_for(lambda: not (self._due() or self._writing_since), PATIENCE_SECONDS)
            return not self._tasks

    def close(self) -> bool:
        is_saved = self.flush()
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        return is_saved

    def _put(self, path: Path, content: bytes | None, aside: Path | None) -> None:
        if aside and path.exists() and not aside.exists():
            files.write_atomically(self.home, aside, path.read_bytes())
        if content is None:
            path.unlink(missing_ok=True)
        else:
            files.write_atomically(self.home, path, content)

    def _due(self) -> list[Hashable]:
        return [key for key, task in self._tasks.items() if task.is_due and not self._is_closed]

    def _retry(self) -> None:
        for task in self._tasks.values():
            task.is_due = task.is_due or task.failure is not None
        self._changed.notify_all()

    def _work(self) -> None:
        files.sweep(self.home)
        while True:
            with self._changed:
                while not (due := self._due()):
                    if self._is_closed:
                        return
                    if not self._changed.wait(RETRY_SECONDS if self._tasks else None):
                        self._retry()
                task = self._tasks[due[0]]
                write, task.is_due, self._writing_since = task.write, False, time.monotonic()
            self._attempt(due[0], task, write)

    def _attempt(self, key: Hashable, task: _Task, write: Callable[[], object]) -> None:
        failure = None
        try:
            write()
        except Exception as error:  # Whatever it is, the other files must still be written.
            failure = error
            if not task.failure:
                LOG.warning("Could not save %s:", key, exc_info=True)
        with self._changed:
            task.failure, self._writing_since = failure, None
            if not failure and task.write is write and self._tasks.get(key) is task:
                del self._tasks[key]
                self._retry()  # The disk works, so the others need not wait.
            self._changed.notify_all()
