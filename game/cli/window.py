"""The way from a command to the window. Only now is pygame imported."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.cli import libraries
from game.cli.process import complain, ends_at_ctrl_c

if TYPE_CHECKING:
    from game.ui.shell.app import App


def open_menu() -> int:
    return in_window(lambda app: app.go.menu())


def in_window(first_scene: Callable[[App], object]) -> int:
    with ends_at_ctrl_c(), _garbage_left_alone():
        if problem := libraries.problem():
            return complain(problem)
        from game.ui.launch import CannotRun, launch

    try:
        return launch(first_scene)
    except CannotRun as error:
        return complain(error)


@contextmanager
def _garbage_left_alone() -> Iterator[None]:
    """Imports leave none that is worth the search."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
