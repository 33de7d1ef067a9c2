"""Ways to live in a data folder with no window, and to read what the household would see."""

import json
import shutil
from argparse import Namespace
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from game.cli.commands import people as people_command
from game.core.steps import finished
from game.hens.match import HensMatch
from game.modes import credit
from game.modes.journey.stages import all_stages
from game.modes.statistics import gather
from game.tools.journey.games import STAR_GAMES

STAGES = all_stages()
WINNING_MOVES = {stage: games[0].split() for stage, games in json.loads(STAR_GAMES.read_bytes()).items()}


def old_folder(release, target):
    """Each was made by playing that release in its window."""
    return Path(shutil.copytree(Path(__file__).parent / "store" / f"release{release}", target))


def named(store, name):
    person = store.people.add()
    store.people.remember(replace(person.seat(), name=name))
    return person


def called(store, name):
    (person,) = (person for person in store.people.everybody if person.name == name)
    return person


def duel(hens, foxes, loser, when=None):
    match = HensMatch([hens, foxes])
    match.resign(loser)
    match.played_at = when
    return match


def stage_game(person, stage=STAGES[0], moves=None):
    """Won with three stars, unless it stops after that many moves."""
    match = stage.match(person.seat())
    for move in WINNING_MOVES[stage.id][:moves]:
        match.replay(move)
    return match


def play(store, *matches):
    """As the window keeps and credits a game."""
    for match in matches:
        store.library.keep(match)
        if match.is_over:
            credit.give(store.people, credit.credits_in(match))
    store.writer.flush()
    return matches[-1]


def catch_up(store):
    credit.catch_up(store, credit.missed(store.home, credit.credited(store.people)))


def counted(store):
    store.writer.flush()
    return finished(gather(store.home, store.people.owners()))


def printed(home):
    """The rows of `fox-games people --json`."""
    with redirect_stdout(StringIO()) as output, patch.dict("os.environ", FOX_GAMES_HOME=str(home)):
        assert people_command.run(Namespace(json=True)) == 0
    return json.loads(output.getvalue())["people"]


def column(home, key):
    return {row["name"]: row[key] for row in printed(home)}


def files_in(home):
    """All but the cache."""
    paths = (
        path for path in home.rglob("*") if path.is_file() and "cache" not in path.relative_to(home).parts
    )
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}
