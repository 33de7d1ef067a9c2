"""Learns the practical chances of Fox and Hens, or measures the judge that rests on them."""

import json
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from game.cli.options import whole_number
from game.cli.progress_bar import tracked
from game.hens.ai.evaluation.chances import WEIGHTS_FILE
from game.hens.teach.study import NODES
from game.tools.judge import measures
from game.tools.judge.games import Game, fallible_games
from game.tools.judge.learning import learn

GAMES = {"learn": 1500, "calibration": 1000, "sentences": 150, "wins": 100, "beginners": 10, "experts": 3}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m game.tools.judge", description=__doc__)
    parser.add_argument("task", choices=GAMES)
    parser.add_argument("--games", type=whole_number(1, 10**6), help=f"default: {GAMES}")
    parser.add_argument("--seed", type=whole_number(0, 10**6), default=0, help="of the games to measure on")
    parser.add_argument(
        "--nodes", type=whole_number(1, 10**7), default=NODES, help="for `sentences` (default: as in play)"
    )
    parser.add_argument("--keep", type=Path, help="a file of the games that were played, for later runs")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: in assets/tables")
    args = parser.parse_args(arguments)
    count = args.games or GAMES[args.task]
    with tempfile.TemporaryDirectory() as folder:
        kept = args.keep or Path(folder) / "games.txt"
        first = 0 if args.task == "learn" else GAMES["learn"] + args.seed
        games = tracked(fallible_games(range(first, first + count), kept), "games", count)
        if args.task == "learn":
            args.out.write_text(json.dumps(learn(games), indent=2) + "\n", encoding="utf-8")
        elif args.task == "calibration":
            print(*measures.calibration(games), sep="\n")
        else:
            tally = _measure(args.task, games, range(args.seed, args.seed + count), args.nodes)
            for name, values in sorted(tally.items()):
                print(f"{fmean(values):.3f}  {name} ({sum(values):.0f} of {len(values)})")


def _measure(task: str, unseen: Iterable[Game], seeds: range, nodes: int) -> measures.Tally:
    if task == "beginners":
        return measures.of_beginners(map(measures.beginners_game, tracked(seeds, "games")))
    if task == "experts":
        return measures.of_experts(map(measures.experts_game, tracked(seeds, "games")))
    from game.tools.judge import truth  # Its oracle is compiled, which takes a while.

    return truth.of_sentences(unseen, nodes) if task == "sentences" else truth.of_wins(unseen)


if __name__ == "__main__":
    main()
