"""Measures each variant of Fox Den at each size of table, and prints three tables in Markdown.

`deals` is how fair and how long each length is, `estimates` how true the chances are, and `expert` how often
one Expert wins at a table of Hards. Training and the search for deals use seed 0, and this uses others.
"""

from argparse import Namespace
from collections.abc import Iterator, Sequence

import numpy as np

from game.cli.margins import mean_and_margin
from game.cli.options import whole_number
from game.den.deals import CLASSIC, deal, fair_length
from game.den.rules import PLAYER_COUNTS, start
from game.tools.den import flags
from game.tools.den.accuracy import accuracy_at
from game.tools.den.batch import Games, Table
from game.tools.den.fairness import among_experts, among_hards
from game.tools.den.play_outs import play_out, shipped_network

HARD_GAMES = 200_000
Row = Sequence[object]


def scores_against_hard(table: Table, games_a_seat: int, seed: int) -> list[float]:
    """Expert's score in each game, without the luck. Expert takes each seat in turn."""
    experts = np.tile(np.eye(table.players, dtype=bool), (games_a_seat, 1))
    games = Games.of([start(table.players, table.variant)] * len(experts))
    played = play_out(table, shipped_network(table), games, np.random.default_rng(seed), experts)
    return [float(score) for score in played.scores[experts]]


def deal_rows(tables: Sequence[Table], args: Namespace) -> Iterator[Row]:
    """Where a cell has two figures, they are those among Hards and among Experts."""
    yield "Variant", "Length", "Stocks", "Wins of Hards", "Wins of Experts", "Worst seat chooses", "Rolls"
    for table in tables:
        for length in (CLASSIC, fair_length(table.players)):
            stocks = deal(table.players, length, table.variant)
            both = (
                among_hards(table, stocks, HARD_GAMES, args.seed),
                among_experts(table, stocks, args.games, args.seed),
            )
            yield (
                f"`{table.variant}`",
                length.title(),
                ", ".join(map(str, stocks)),
                *(", ".join(f"{100 * share:.0f}" for share in played.wins) for played in both),
                ", ".join(f"{played.choice:.0%}" for played in both),
                ", ".join(f"{played.rolls:.0f}" for played in both),
            )


def estimate_rows(tables: Sequence[Table], args: Namespace) -> Iterator[Row]:
    """In points. An error is that of one seat's chance in one position."""
    yield "Variant", "Players", "Mean error", "Largest", "Luck, mean", "Luck, largest", "Marks confirmed"
    for table in tables:
        if table.players > 2:
            found = accuracy_at(table, args.positions, args.seed)
            figures = found.errors.mean(), found.errors.max(), found.luck.mean(), np.abs(found.luck).max()
            points = (f"{100 * figure:.2f}" for figure in figures)
            yield f"`{table.variant}`", table.players, *points, f"{found.confirmed} of {found.marked}"


def expert_rows(tables: Sequence[Table], args: Namespace) -> Iterator[Row]:
    yield "Variant", "Players", "Expert wins", "One more Hard would"
    for table in tables:
        if table.players > 2:
            scores = scores_against_hard(table, args.games, args.seed)
            # One game from each seat makes a sample, so that the seats' own advantages add no noise.
            share, margin = mean_and_margin(np.reshape(scores, (-1, table.players)).mean(axis=1).tolist())
            yield (
                f"`{table.variant}`",
                table.players,
                f"{share:.2%} +/- {margin:.2%}",
                f"{1 / table.players:.2%}",
            )


PARTS = {"deals": deal_rows, "estimates": estimate_rows, "expert": expert_rows}


def main() -> None:
    parser = flags.parser_for("measure", __doc__)
    flags.add_sampling(parser, seed=1, sizes=PLAYER_COUNTS)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    for flag, default, what in (("--games", 1000, "games of Experts"), ("--positions", 100, "positions")):
        about = f"{what} for each figure (default: %(default)s)"
        parser.add_argument(flag, type=whole_number(2, 10**5), default=default, help=about)
    args = parser.parse_args()
    tables = [Table(variant, players) for variant in args.variants for players in args.players]
    for part in args.only:
        for number, row in enumerate(PARTS[part](tables, args)):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
