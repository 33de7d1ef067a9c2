"""One window for a data folder. A second launch hands over what it was to open, through a file."""

from __future__ import annotations

import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.core.log import logged
from game.errors import GameError
from game.store import codec, files, json_text

PATIENCE_SECONDS = 8.0  # The window may itself be only just opening.
_LOOK_SECONDS = 0.2
_PAUSE_SECONDS = 0.05
_ANY_PROCESS = -1


class NoAnswer(GameError):
    """Another process has the data folder, and takes nothing over."""


@dataclass(frozen=True)
class Opening:
    """What a launch is to show: a file, a new game as its record, or else the menu."""

    file: str = ""
    record: str = ""
    seed: int | None = None
    phone_seats: tuple[int, ...] = ()
    speaks: bool = False


class FolderLock:
    """The system frees the lock of a process that is killed."""

    def __init__(self, home: Path) -> None:
        from filelock import FileLock

        self._path = home / files.CACHE / "window.lock"
        self._lock = FileLock(self._path)

    def take(self) -> bool:
        """False if another process has it."""
        from filelock import Timeout

        with logged(
            OSError, NotImplementedError
        ):  # A disk that is read-only, or has no locks, stops no game.
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
            except Timeout:
                return False
        return True

    def release(self) -> None:
        self._lock.release()


@contextmanager
def claimed(home: Path, opening: Opening) -> Iterator[bool]:
    """True if the folder is ours for the block, and False if its window has taken the opening over."""
    lock = FolderLock(home)
    try:
        yield lock.take() or not _is_taken_over(home, opening, lock)
    finally:
        lock.release()


class Letterbox:
    """The window's side. Taking a request away is the answer to it."""

    def __init__(self, home: Path) -> None:
        self._folder = _requests_in(home)
        self._looked = 0.0

    def take(self) -> Opening | None:
        """It may be asked in every frame."""
        if time.monotonic() - self._looked < _LOOK_SECONDS:
            return None
        self._looked = time.monotonic()
        with logged(OSError, TypeError, ValueError):
            for path in sorted(self._folder.iterdir()):
                content, age = files.read_limited(path), time.time() - path.stat().st_mtime
                path.unlink()
                if age < 2 * PATIENCE_SECONDS:  # Otherwise its launch was killed while it waited.
                    opening: Opening = codec.from_json(Opening, json_text.parse(content))
                    return opening
        return None


def _requests_in(home: Path) -> Path:
    return home / files.CACHE / "requests"


def _is_taken_over(home: Path, opening: Opening, lock: FolderLock) -> bool:
    """False if the window has closed meanwhile, and the lock is ours."""
    if sys.platform == "win32":  # Only the program that was started last may bring a window to the front.
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    path = _requests_in(home) / f"{time.time_ns()}-{secrets.token_hex(4)}.json"
    deadline = time.monotonic() + PATIENCE_SECONDS
    with logged(OSError):
        files.write_atomically(home, path, json_text.encode(codec.to_json(opening)))
        try:
            while time.monotonic() < deadline:
                if not path.exists():
                    return True
                if lock.take():
                    return False
                time.sleep(_PAUSE_SECONDS)
        finally:
            path.unlink(missing_ok=True)
    raise no_answer(home)


def no_answer(home: Path) -> NoAnswer:
    template = "Fox Games is already open with the data in {path}, and that window does not answer"
    return NoAnswer("no-answer", template, path=home)
