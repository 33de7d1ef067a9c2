"""Reading and writing in the data folder so that a crash does no harm."""

import errno
import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.log import logged
from game.errors import GameError

MOST_BYTES = 1024 * 1024
CACHE = "cache"  # Holds nothing that cannot be made again.
_PATIENCE_SECONDS = 1.0
_PAUSE_SECONDS = 0.005
_STALE_SECONDS = 60
_SHARING_VIOLATION = 32  # The number of that error on Windows.


class StorageError(GameError):
    """The disk refused something that the player asked for."""


@contextmanager
def refusal_told() -> Iterator[None]:
    """Turns what the disk raises into an error for the player."""
    try:
        yield
    except OSError as error:
        if getattr(error, "winerror", None) == _SHARING_VIOLATION:
            raise StorageError("file-in-use", "another program has the file open") from None
        reason = error.strerror or str(error)
        raise StorageError("disk-refused", "the disk refused ({reason})", reason=reason) from None


def fail(error: Exception) -> None:
    """For the writer, in place of a write that is known to be impossible."""
    raise error.with_traceback(None)


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    """At most one byte more than the limit, by which the caller can tell that the file is too large."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
        raise OSError(errno.EINVAL, "not a file")
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_atomically(home: Path, path: Path, content: bytes) -> None:
    """Whenever the power fails, `path` holds either all of the old content or all of the new."""
    try:
        _write_by_way_of(home / CACHE, path, content)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        _write_by_way_of(path.parent, path, content)  # The folder is a link to another disk.


def write_new(path: Path, content: bytes) -> None:
    """Never writes over a file, and leaves no half of one behind on a full disk."""
    file = path.open("xb")
    with _removed_on_failure(path), file:
        file.write(content)
        file.flush()
        _sync(file.fileno())


def move(source: Path, target: Path) -> None:
    """To a name that is free. If it fails, the file is where it was and nowhere else."""
    try:
        _replace(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        with _removed_on_failure(target):
            shutil.move(source, target)  # The folder is a link to another disk.


def sweep(home: Path) -> None:
    """Removes the temporary files of processes that were killed."""
    with logged(OSError):
        for path in (home / CACHE).glob("*.tmp"):
            if time.time() - path.stat().st_mtime > _STALE_SECONDS:
                _remove(path)


def _write_by_way_of(folder: Path, path: Path, content: bytes) -> None:
    """A new folder arrives together with its file, because an empty one would stand for a lost person."""
    folder.mkdir(parents=True, exist_ok=True)
    temporary = folder / f"{secrets.token_hex(8)}.tmp"
    with _removed_on_failure(temporary):
        if path.parent.is_dir():
            write_new(temporary, content)
            target = path
        else:
            temporary.mkdir()
            write_new(temporary / path.name, content)
            target = path.parent
            target.parent.mkdir(parents=True, exist_ok=True)
        _replace(temporary, target)
    _sync_folder(target.parent)


def _remove(path: Path) -> None:
    with logged(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError:
        _remove(path)
        raise


def _replace(source: Path, target: Path) -> None:
    # Windows refuses for as long as anyone has the target open: a virus scanner, or our own listing.
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while sys.platform == "win32" and time.monotonic() < deadline:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(_PAUSE_SECONDS)
    source.replace(target)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network disks do not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself last. Windows cannot open a folder, and needs no such step."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
