"""The folder of records: how its files are named, and how they are found."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from game.core.log import logged

GAMES_FOLDER = "games"
TRASH_FOLDER = "trash"
IMPORTED = "imported-"
YEARS = range(1971, 3000)  # Those that every system can reckon with.
_DATED = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)(\d\d)(?:-[a-z]+-(\d{1,3}))?")


def path_in(folder: Path, name: str) -> Path:
    """Whatever the name, this is a record's path right inside the folder."""
    bare = Path(name).name
    return folder / (bare if bare.lower().endswith(".json") else f"{bare}.json")


def is_imported(name: str | None) -> bool:
    return (name or "").startswith(IMPORTED)


def dated_stem(game: str) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{game}"


def time_of(path: Path) -> datetime:
    """For a record that does not tell: the time in its name, and failing that the file's own."""
    if dated := _DATED.search(path.name):
        year, month, day, hour, minute, second, number = (int(part or 0) for part in dated.groups())
        with suppress(ValueError):  # It only looks like a date.
            if year in YEARS:  # The number orders the games of one second.
                return datetime(year, month, day, hour, minute, second) + timedelta(milliseconds=number)
    with logged(OSError, OverflowError, ValueError):
        if (written := datetime.fromtimestamp(path.stat().st_mtime)).year in YEARS:
            return written
    return datetime(YEARS[0], 1, 1)


def unused_path(folder: Path, stem: str, suffix: str = ".json") -> Path:
    """stem.json, or else stem-2.json, and so on."""
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(path for stem in stems if not os.path.lexists(path := folder / (stem + suffix)))


def records_in(folder: Path) -> Iterator[os.DirEntry[str]]:
    """In no order. macOS leaves a shadow file, named "._" and the same name, on some disks."""
    with logged(OSError), os.scandir(folder) as files:
        yield from (file for file in files if file.name.lower().endswith(".json") and file.name[:2] != "._")
