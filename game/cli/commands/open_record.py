"""The `open` command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.window import in_window
from game.store.moving import is_household
from game.store.records import record

ABOUT = "open a record, to go on with or to replay, or add a household from its zip"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: Namespace) -> int:
    if not is_household(args.file):
        record.load(args.file)  # A bad record is refused before any window opens.
    elif not args.file.is_file():
        record.read_content(args.file)  # It names the fault.
    return in_window(file=args.file)
