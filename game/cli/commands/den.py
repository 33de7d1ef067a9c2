"""The `den` command."""

from argparse import ArgumentParser, Namespace

from game.cli import options
from game.cli.window import in_window
from game.den.deals import CLASSIC, deal
from game.den.match import DenMatch

ABOUT = "start Fox Den at once"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=options.seat_list(options.player(options.PLAYERS)),
        default="human,easy",
        help=f"2 to 6 of {', '.join(options.PLAYERS)}, with commas between them (default: %(default)s)",
    )
    options.add_den_rules(parser)
    parser.add_argument("--seed", type=int, help="repeats the same dice and the same computer play")
    options.add_speak(parser)


def run(args: Namespace) -> int:
    seats, phone_seats = options.seats_for(args.players)
    stocks = args.stocks or deal(len(seats), args.length or CLASSIC, args.variant)
    return in_window(
        DenMatch(seats, args.variant, stocks=stocks), args.seed, phone_seats=phone_seats, speaks=args.speak
    )
