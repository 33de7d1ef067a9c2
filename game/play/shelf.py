"""The folder of records: how its files are named, and how they are found."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

GAMES_FOLDER = "games"
TRASH_FOLDER = "trash"
IMPORTED = "imported-"


class Stamp(NamedTuple):
    """Enough to tell whether a file has changed. Stamps sort by age."""

    modified_ns: int
    name: str
    size: int


def path_in(folder: Path, name: str) -> Path:
    """Whatever the name, this is a record's path right inside the folder."""
    bare = Path(name).name
    return folder / (bare if bare.lower().endswith(".json") else f"{bare}.json")


def dated_stem(game: str) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{game}"


def unused_path(folder: Path, stem: str) -> Path:
    """stem.json, or else stem-2.json, and so on."""
    paths = (folder / (f"{stem}-{number}.json" if number > 1 else f"{stem}.json") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def stamps(home: Path) -> Iterator[Stamp]:
    """Every record, in no order."""
    with suppress(OSError), os.scandir(home / GAMES_FOLDER) as entries:
        for entry in entries:
            # macOS leaves a shadow file, named "._" and the same name, on some disks.
            if entry.name.lower().endswith(".json") and not entry.name.startswith("._"):
                with suppress(OSError):  # Another window may just have deleted it.
                    status = entry.stat(follow_symlinks=False)
                    yield Stamp(status.st_mtime_ns, entry.name, status.st_size)
