"""The `hens` command."""

from argparse import ArgumentParser, Namespace

from game.cli import options
from game.cli.window import in_window
from game.hens.match import HensMatch

ABOUT = "start Fox and Hens at once"


def add_arguments(parser: ArgumentParser) -> None:
    players = ", ".join(options.PLAYERS)
    for side, default in (("hens", "human"), ("foxes", "easy")):
        parser.add_argument(
            f"--{side}",
            type=options.player(options.PLAYERS, strengths=True),
            default=default,
            metavar="PLAYER",
            help=f"who has the {side}: {players}, or {options.A_STRENGTH} (default: %(default)s)",
        )
    parser.add_argument("--seed", type=int, help="repeats the computer's random choices")
    options.add_speak(parser)
    options.add_house_rules(parser)


def run(args: Namespace) -> int:
    seats, phone_seats = options.seats_for([args.hens, args.foxes])
    match = HensMatch(seats, options.house_rules(args))
    return in_window(match, args.seed, phone_seats=phone_seats, speaks=args.speak)
