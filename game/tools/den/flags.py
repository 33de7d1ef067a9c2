"""The flags that the commands of this package share."""

from argparse import ArgumentParser
from pathlib import Path

from game.cli.options import whole_number
from game.den.ai.tables import FOLDER
from game.den.rules import PLAYER_COUNTS, VARIANTS

LARGER_TABLES = PLAYER_COUNTS[1:]


def parser_for(command: str, description: str | None) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m game.tools.den.{command}", description=description)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=VARIANTS, help="default: all")
    return parser


def add_sampling(parser: ArgumentParser, seed: int, sizes: tuple[int, ...] = LARGER_TABLES) -> None:
    parser.add_argument("--players", nargs="+", type=int, choices=sizes, default=sizes, help="default: all")
    parser.add_argument("--seed", type=whole_number(0, 2**63), default=seed, help="default: %(default)s")


def add_folder(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=FOLDER, help="where to write (default: assets/tables)")
