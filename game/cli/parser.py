"""Finds the command that the arguments name, and runs it."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli import console, libraries, options
from game.cli.commands import add_to_menu, arena, check, den, hens, open_record, people, review
from game.cli.process import complain, show_if_unseen
from game.cli.window import in_window

# Each of these files has `ABOUT`, `add_arguments(parser)` and `run(args)`, which returns the exit status.
COMMANDS = {
    "den": den,
    "hens": hens,
    "open": open_record,
    "check": check,
    "review": review,
    "people": people,
    "arena": arena,
    "add-to-menu": add_to_menu,
}
_SLOW_AND_WINDOWLESS = (review.run, people.run, arena.run)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        show_if_unseen(message)
        super().error(message)


def run(words: list[str]) -> int:
    if _is_file(words[0]):  # A record that is dropped on the icon arrives so.
        words = ["open", *words]
    args, unknown = _parser().parse_known_args(words, Namespace(speak=False))
    if unknown:  # Left to itself, argparse would list the commands and not this command's flags.
        args.parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if args.run in _SLOW_AND_WINDOWLESS:  # Their progress must show, and Ctrl-C must reach them.
        console.open_if_missing()
    try:
        status: int = args.run(args)
    except ModuleNotFoundError as error:
        if error.name not in libraries.REQUIRED:
            raise
        return complain(libraries.MISSING)
    return status


def _is_file(word: str) -> bool:
    """Anything else that is no command is more likely a slip, which gets the list of commands."""
    if word in COMMANDS or word.startswith("-"):
        return False
    return "." in word or Path(word).name != word or os.path.lexists(word)


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="fox-games",
        description="Fox Den and Fox and Hens. With no command, opens the menu. A FILE alone is opened.",
    )
    parser.add_argument("--version", action="version", version=f"Fox Games {__version__}")
    options.add_speak(parser)
    parser.set_defaults(parser=parser, run=lambda args: in_window(speaks=args.speak))
    commands = parser.add_subparsers(title="commands")
    for name, command in COMMANDS.items():
        added = commands.add_parser(name, help=command.ABOUT, description=command.ABOUT)
        added.set_defaults(parser=added, run=command.run)
        command.add_arguments(added)
    return parser
