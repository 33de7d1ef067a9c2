"""The `people` command."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game.cli import one_window
from game.cli.process import complain
from game.core.steps import finished
from game.core.text.texts import text_of
from game.errors import GameError
from game.modes.statistics import Household, gather
from game.paths import data_folder
from game.store import migrate, moving
from game.store.folder import Contents, needs_preparing
from game.store.people import Person

ABOUT = "print the people of the household, with their ratings, wins, stars and badges"
_COLUMNS = ("rating", "games", "wins", "stars", "puzzles", "cups", "badges")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: Namespace) -> int:
    """Beyond an upgrade it changes nothing, and still counts what the window has yet to credit or mend."""
    from game.modes import credit

    try:
        _prepare(home := data_folder())
    except GameError as error:
        return complain(error)
    contents = Contents(home)
    for notice in contents.notices:
        print(f"Note: {text_of(notice.key, notice.values)}", file=sys.stderr)
    credit.catch_up(contents, credit.missed(home, credit.credited(contents.people)))
    household, present = finished(gather(home, contents.people.owners())), contents.people.present
    rows = [_row(person, contents, household) for person in present]
    if args.json:
        print(json.dumps({"people": rows}))
        return 0
    print(*(f"{column.title():>7}" for column in _COLUMNS), " Name")
    for person, row in zip(present, rows, strict=True):
        figures = row | {
            "rating": row["rating"] if row["rating"] is not None else "-",
            "badges": len(row["badges"]),
        }
        name = person.name or text_of(f"portrait.{person.portrait}", {})
        print(*(f"{figures[column]:>7}" for column in _COLUMNS), f" {name}")
    return 0


def _prepare(home: Path) -> None:
    """A window that is open does it itself."""
    if not needs_preparing(home):
        return
    lock, deadline = one_window.FolderLock(home), time.monotonic() + one_window.PATIENCE_SECONDS
    while not lock.take():
        if not migrate.is_due(home):
            return
        if time.monotonic() > deadline:
            raise one_window.no_answer(home)
        time.sleep(0.1)
    try:
        finished(moving.prepare(home))
    finally:
        lock.release()


def _row(person: Person, contents: Contents, household: Household) -> dict[str, Any]:
    from game.modes.journey.badges import BADGES
    from game.modes.journey.journey import Journey
    from game.modes.puzzles import all_puzzles

    own, progress = household.of(person.id), contents.people.progress_of(person)
    ever = own.overall(this_month=False, among_people=False)
    return {
        "name": person.name,
        "rating": round(own.rating) if own.ratings else None,
        "games": ever.played,
        "wins": ever.won,
        "stars": Journey(progress).star_count,
        "puzzles": sum(puzzle.id in progress.solved for puzzle in all_puzzles()),
        "cups": len(progress.cups),
        "badges": [badge.id for badge in BADGES if badge.id in progress.badges],
    }
