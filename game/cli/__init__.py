"""The command line."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from game.cli import console
from game.cli.process import ends_at_ctrl_c, exit_status_of
from game.cli.window import open_menu


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with ends_at_ctrl_c():
        if getattr(sys, "frozen", False):
            _serve_if_started_as_worker()
        command = _command_for(list(sys.argv[1:] if arguments is None else arguments))
    with console.output_shown():
        return exit_status_of(command)


def _command_for(words: list[str]) -> Callable[[], int]:
    """A double click brings no words, and need not wait for the parser and all its commands."""
    if not words:
        return open_menu
    from game.cli.parser import run

    return partial(run, words)


def _serve_if_started_as_worker() -> None:
    """A stand-alone build has no Python to start for its other processes, so it starts itself."""
    import multiprocessing

    from game.core import worker

    multiprocessing.freeze_support()
    if sys.argv[1:] == [worker.WORKER_FLAG]:
        worker.serve()
