"""A household's files in a zip, and out of it again."""

import os
import re
import secrets
import struct
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.steps import Steps
from game.errors import GameError
from game.store import files

MOST_FILES = 100_000
MOST_MEGABYTES = 300  # Of the zip, and of all that is read from it.
_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_PART = r'[^/\\:*?"<>|\x00-\x1f]'
# A folder that was zipped by hand lies inside a folder or two.
_OUR_FILE = re.compile(
    rf"(?P<outer>(?:[^/]+/)*?)(?P<inner>(?:household|settings|progress|cup)\.json"
    rf"|(?:games|trash)/(?!\._){_PART}{{1,200}}\.(?i:json)"
    rf"|people/[\w-]{{1,64}}/(?:person|progress)\.json)"
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError, ValueError)


def pack(target: Path, members: Iterable[tuple[str, Path | bytes]], count: int) -> Steps[None]:
    """The zip appears under its name only once it is whole. `count` is about how many members there are."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for left in target.parent.glob(".fox-games-*.part"):  # By a kill.
        left.unlink()
    temporary = target.with_name(f".fox-games-{secrets.token_hex(4)}.part")
    try:
        with temporary.open("xb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                for done, (name, content) in enumerate(members):
                    storable = name.encode(errors="replace").decode().replace("?", "_")
                    if isinstance(content, Path):
                        archive.write(content, storable)
                    else:
                        archive.writestr(storable, content)
                    yield done, count
            file.flush()
            os.fsync(file.fileno())
        files.move(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)


def unpack(source: Path, folder: Path) -> Steps[None]:
    """Only the files that the game writes, whatever else the zip holds. Raises a `GameError`."""
    with _damage_told():
        if not source.is_file():
            raise GameError("file-missing", "there is no such file")
        _require_size(1, source.stat().st_size)
        archive = zipfile.ZipFile(source)
    with archive:
        members = _our_files(archive)
        for done, (name, member) in enumerate(members.items()):
            with _damage_told(), archive.open(member) as packed:
                content = packed.read(files.MOST_BYTES + 1)
            path = folder / name
            with files.refusal_told():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            with suppress(
                OSError, OverflowError, ValueError
            ):  # A record that was typed may have no other time.
                os.utime(path, (time.mktime((*member.date_time, 0, 0, -1)),) * 2)
            yield done, len(members)


def _our_files(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their paths in the data folder."""
    _require_size(len(archive.infolist()), 0)
    short = (member for member in archive.infolist() if len(member.filename) < 500)
    found = [(named, member) for member in short if (named := _OUR_FILE.fullmatch(member.filename))]
    if not found:
        raise GameError("no-household", "it holds no household of Fox Games")
    outer = min((named["outer"] for named, _ in found), key=len)
    members = {named["inner"]: member for named, member in found if named["outer"] == outer}
    _require_size(len(members), sum(member.file_size for member in members.values()))
    for name, member in members.items():
        if member.file_size > files.MOST_BYTES:
            raise GameError("zip-file-too-large", "{file} in it is larger than 1 MB", file=name)
        if member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):  # Others unpack with no limit.
            raise _damaged()
    return members


def _require_size(count: int, size: int) -> None:
    if count > MOST_FILES or size > _MOST_BYTES:
        template = "it holds more than {files} files or {megabytes} MB"
        raise GameError("zip-too-large", template, files=MOST_FILES, megabytes=MOST_MEGABYTES)


@contextmanager
def _damage_told() -> Iterator[None]:
    try:
        yield
    except GameError:
        raise
    except _DAMAGE:
        raise _damaged() from None


def _damaged() -> GameError:
    return GameError("zip-damaged", "it is damaged, locked with a password, or no ordinary zip")
