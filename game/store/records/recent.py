"""The short list of unfinished games that lets Continue do without a scan of the records.

Each name stands with its shelf: the game, and for a stage also its id and its person's. So no number of
other games pushes somebody's stage off the list.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from game.core.log import logged
from game.core.match import AnyMatch
from game.core.steps import finished
from game.errors import GameError
from game.store import files, json_text
from game.store.records import index
from game.store.records.record_files import GAMES_FOLDER, records_in

FILE_NAME = "continue.json"
_MOST_ON_A_SHELF = 10
_SMALL_FOLDER = 20


def shelf_of(match: AnyMatch) -> str:
    people = [seat.person for seat in match.seats if seat.is_person]
    return " ".join([match.game, match.stage, *people]) if match.stage else match.game


def names(home: Path, *shelf: str) -> list[str]:
    """The records that are worth a look, the last one played first. `shelf` is how theirs must begin."""
    if (listed := read(home)) is not None:
        return [name for name, its in listed.items() if tuple(its.split()[: len(shelf)]) == shelf]
    # Without the list, a small folder can still be searched in no time.
    if len(list(islice(records_in(home / GAMES_FOLDER), _SMALL_FOLDER + 1))) > _SMALL_FOLDER:
        return []
    return [copies[0].name for copies in reversed(finished(index.games(home)))]


def note(home: Path, name: str, shelf: str | None) -> None:
    """Puts a record first, or with no shelf takes it off the list."""
    before = read(home) or {}
    others = {other: its for other, its in before.items() if other != name}
    after = {name: shelf, **others} if shelf else others
    if list(after.items()) != list(before.items()):
        write(home, after)


def write(home: Path, listed: Mapping[str, str]) -> None:
    kept, counts = {}, Counter[str]()
    for name, shelf in listed.items():
        counts[shelf] += 1
        if counts[shelf] <= _MOST_ON_A_SHELF:
            kept[name] = shelf
    files.write_atomically(home, home / FILE_NAME, json_text.encode(kept))


def read(home: Path) -> dict[str, str] | None:
    with logged(OSError, GameError):
        if isinstance(listed := json_text.parse(files.read_limited(home / FILE_NAME)), dict):
            return {name: shelf for name, shelf in listed.items() if isinstance(shelf, str)}
    return None
