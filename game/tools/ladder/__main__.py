"""Plays a tournament of the twelve strengths and the stand-ins, prints its tables, and writes the ratings."""

import json
import shelve
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import MutableMapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from game.cli.options import whole_number
from game.cli.progress_bar import tracked
from game.core.levels import STRENGTHS
from game.hens.ai.ratings import RATINGS_FILE
from game.hens.rules import FOXES, HENS
from game.tools.ladder.report import ratings_table, stand_ins_table, strengths_table
from game.tools.ladder.tournament import GOALS, Results, fit_by_side, fit_ratings, schedule, winner_of


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m game.tools.ladder", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument(
        "--percent", type=whole_number(1, 10_000), default=100, help="of the usual number of games"
    )
    parser.add_argument("--resume", metavar="FILE", help="keeps each result there, and skips those it holds")
    parser.add_argument("--out", type=Path, default=RATINGS_FILE, help="default: the shipped ratings")
    args = parser.parse_args(arguments)

    known: MutableMapping[str, str | None]
    with shelve.open(args.resume) if args.resume else nullcontext({}) as known:
        results = _play(args.percent / 100, args.seed, known)
    ratings = fit_ratings(results)
    by_side = {
        f"{side}, {length}": fit_by_side(results, ratings, side, length)
        for length in GOALS
        for side in (HENS, FOXES)
    }
    shipped = {
        strength: {"overall": ratings[strength]} | {name: fit[strength] for name, fit in by_side.items()}
        for strength in STRENGTHS
    }
    print(strengths_table(results), ratings_table(shipped), stand_ins_table(results, ratings), sep="\n\n")
    args.out.write_text(json.dumps(shipped, indent=2) + "\n", encoding="utf-8")


def _play(scale: float, seed: int, known: MutableMapping[str, str | None]) -> Results:
    results: Results = defaultdict(Counter)
    for pairing, number in tracked(schedule(scale), "games"):
        key = json.dumps([*pairing, number, seed])
        if key not in known:
            known[key] = winner_of(pairing, number, seed)
        results[pairing][known[key]] += 1
    return dict(results)


if __name__ == "__main__":
    main()
