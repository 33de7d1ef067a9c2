"""A cache with a row for each record, so that only the new ones have to be read."""

import gzip
import json
import time
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.core.log import logged
from game.core.steps import Steps
from game.store import files

WORTH_KEEPING = 20  # Fewer new rows are made again sooner than the cache is written.
_MOST_BYTES = 64 * 1024 * 1024
_REPORT_SECONDS = 0.04
_STORE_SECONDS = 3.0


def cached(
    home: Path, name: str, things: Mapping[str, Any], row_of: Callable[[Any], Any]
) -> Steps[dict[str, Any]]:
    """The row for each key of `things`. One that comes out as None is tried again the next time."""
    path = (
        home / files.CACHE / f"{name}.json.gz"
    )  # The packing has a checksum, so damage cannot pass for a row.
    kept, new = _read(path), 0
    rows = {key: kept[key] for key in things if key in kept}
    reported = stored = time.monotonic()
    for key in things.keys() - rows.keys():
        if row := row_of(things[key]):
            rows[key], new = row, new + 1
        if time.monotonic() - stored > _STORE_SECONDS:  # So that a cancelled scan was not in vain.
            _write(home, path, rows)
            stored = time.monotonic()
        if time.monotonic() - reported > _REPORT_SECONDS:
            yield len(rows), len(things)
            reported = time.monotonic()
    if new >= WORTH_KEEPING:
        _write(home, path, rows)
    return rows


def _read(path: Path) -> dict[str, Any]:
    with logged(OSError, EOFError, ValueError, zlib.error):
        return dict(json.loads(gzip.decompress(files.read_limited(path, _MOST_BYTES))))
    return {}


def _write(home: Path, path: Path, rows: dict[str, Any]) -> None:
    with logged(OSError):
        files.write_atomically(home, path, gzip.compress(json.dumps(rows).encode(), compresslevel=1))
