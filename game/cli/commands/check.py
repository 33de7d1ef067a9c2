"""The `check` command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.core.match import AnyMatch
from game.core.seats import Seat
from game.games import GAMES
from game.store.records import record

ABOUT = "replay a record with no window, and print its players, moves and result"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: Namespace) -> int:
    match = record.load(args.file)
    print(describe(match))
    return 0


def describe(match: AnyMatch) -> str:
    """The game, its players, the number of moves and the result, one to a line."""
    names = [seat.name or f"Player {index + 1}" for index, seat in enumerate(match.seats)]
    players = [f"{name} ({_kind(seat)})" for name, seat in zip(names, match.seats, strict=True)]
    for index, side in enumerate(GAMES[match.game].sides):
        players[index] += f" with the {side}"
    title, how_won = match.in_english()
    return "\n".join(
        (
            f"Game: {title}",
            f"Players: {', '.join(players)}",
            f"Moves: {len(match.moves)}",
            f"Result: {_result(match, names)}{how_won}",
        )
    )


def _kind(seat: Seat) -> str:
    return f"{seat.kind}, strength {seat.strength}" if seat.strength else seat.kind


def _result(match: AnyMatch, names: list[str]) -> str:
    if not match.is_over:
        return f"unfinished, {names[match.seat_to_act]} to play"
    return "draw" if match.winner is None else f"{names[match.winner]} wins"
