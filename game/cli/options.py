"""The command-line flags that the games and the arena share."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence

from game.core.levels import STRENGTHS
from game.core.seats import HUMAN, KINDS, Seat, seat_for
from game.den.deals import LENGTHS
from game.den.rules import PLAYER_COUNTS, VARIANTS
from game.errors import quoted
from game.hens.board import BOARDS, FOXES_GOALS, HENS_GOALS, PATHS, Rules

A_STRENGTH = f"a strength from {STRENGTHS[0]} to {STRENGTHS[-1]}"
PHONE = "phone"
PLAYERS = (*KINDS, PHONE)


def seats_for(players: Sequence[str | int]) -> tuple[list[Seat], tuple[int, ...]]:
    """The seats, and the numbers of those that wait for a phone."""
    seats = [seat_for(index, HUMAN if player == PHONE else player) for index, player in enumerate(players)]
    return seats, tuple(index for index, player in enumerate(players) if player == PHONE)


def add_den_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant", choices=VARIANTS, default="classic", help="the rules to play by (default: %(default)s)"
    )
    foxes = parser.add_mutually_exclusive_group()
    foxes.add_argument(
        "--length",
        choices=LENGTHS,
        help="the printed deal, or the fair one: quick for 2 or 3, party for 4 to 6 (default: classic)",
    )
    foxes.add_argument("--stocks", type=_stocks, metavar="N,N,...", help="each player's foxes, in its place")


def add_house_rules(parser: ArgumentParser) -> None:
    usual = Rules()
    flags = parser.add_argument_group("house rules")
    flags.add_argument(
        "--board",
        choices=[str(circles) for circles in BOARDS],
        default=str(usual.board),
        help="the number of circles (default: %(default)s)",
    )
    flags.add_argument(
        "--paths",
        choices=PATHS,
        default=usual.paths,
        help="every diagonal, those of a traditional board, or none (default: %(default)s)",
    )
    flags.add_argument("--hens-diagonal", action="store_true", help="hens may also step diagonally forwards")
    flags.add_argument("--safe-henhouse", action="store_true", help="a hen in the henhouse cannot be stolen")
    flags.add_argument("--no-kidnap", action="store_true", help="no kidnaps; stealing is compulsory instead")
    for flag, goals, default, what in (
        ("--hens-goal", HENS_GOALS, usual.hens_goal, "hens that must get home"),
        ("--foxes-goal", FOXES_GOALS, usual.foxes_goal, "hens that must be stolen"),
    ):
        about = f"{what}, {goals[0]} to {goals[-1]} (default: %(default)s)"
        flags.add_argument(
            flag, type=whole_number(goals[0], goals[-1]), default=default, metavar="N", help=about
        )


def house_rules(args: Namespace) -> Rules:
    switches = args.hens_diagonal, args.safe_henhouse, not args.no_kidnap
    return Rules(int(args.board), args.paths, *switches, args.hens_goal, args.foxes_goal)


def player(kinds: Sequence[str], *, strengths: bool = False) -> Callable[[str], str | int]:
    """An argparse type for one of `kinds`, or perhaps a strength."""
    choices: dict[str, str | int] = {kind: kind for kind in kinds}
    choices |= {str(strength): strength for strength in STRENGTHS if strengths}
    valid = ", ".join(kinds) + (f", or {A_STRENGTH}" if strengths else "")

    def parse(text: str) -> str | int:
        if (choice := choices.get(text.strip().lower())) is None:
            raise ArgumentTypeError(f"invalid player {quoted(text)} (choose from {valid})")
        return choice

    return parse


def seat_list(
    parse_player: Callable[[str], str | int], counts: Sequence[int] = PLAYER_COUNTS
) -> Callable[[str], list[str | int]]:
    """An argparse type for a list such as `human,hard,easy`, with one of `counts` seats."""

    def parse(text: str) -> list[str | int]:
        seats = list(map(parse_player, text.split(",")))
        if len(seats) not in counts:
            allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
            raise ArgumentTypeError(f"name {allowed} players with commas between them, not {len(seats)}")
        return seats

    return parse


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number within limits."""

    def parse(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"choose a whole number from {least} to {most}, not {quoted(text)}")

    return parse


def _stocks(text: str) -> tuple[int, ...]:
    """The rules check their number and their sizes."""
    try:
        return tuple(map(int, text.split(",")))
    except ValueError:
        raise ArgumentTypeError(
            f"give a whole number for each player, as in 20,30, not {quoted(text)}"
        ) from None


def add_speak(parser: ArgumentParser) -> None:
    # With no default, or a command's own would overrule a flag that stands before the command.
    parser.add_argument(
        "--speak", action="store_true", default=SUPPRESS, help="speak everything, to play by ear"
    )
