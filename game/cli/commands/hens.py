"""The `hens` command."""

from argparse import ArgumentParser, Namespace

from game.cli import options
from game.cli.window import in_window
from game.core.seats import KINDS, seat_for
from game.hens.match import HensMatch

ABOUT = "start Fox and Hens at once"


def add_arguments(parser: ArgumentParser) -> None:
    for side, default in (("hens", "human"), ("foxes", "easy")):
        parser.add_argument(
            f"--{side}",
            type=options.player(KINDS, strengths=True),
            default=default,
            metavar="PLAYER",
            help=f"who has the {side}: {', '.join(KINDS)}, or {options.A_STRENGTH} (default: %(default)s)",
        )
    parser.add_argument("--seed", type=int, help="repeats the computer's random choices")
    options.add_house_rules(parser)


def run(args: Namespace) -> int:
    match = HensMatch([seat_for(0, args.hens), seat_for(1, args.foxes)], options.house_rules(args))
    return in_window(match, args.seed)
