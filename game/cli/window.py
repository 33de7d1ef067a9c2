"""The way from a command to the window. Only now is pygame imported."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import libraries
from game.cli.process import complain, ends_at_ctrl_c

if TYPE_CHECKING:
    from game.cli.one_window import Letterbox, Opening
    from game.core.match import AnyMatch
    from game.ui.shell.app import App


def open_menu() -> int:
    return in_window()


def in_window(
    match: AnyMatch | None = None,
    seed: int | None = None,
    file: Path | None = None,
    phone_seats: tuple[int, ...] = (),
    speaks: bool = False,
) -> int:
    """Shows a new game, a file or else the menu: in the data folder's window, if one is open."""
    with ends_at_ctrl_c(), _garbage_left_alone():
        if problem := libraries.problem():
            return complain(problem)
        from game.cli.one_window import Letterbox, NoAnswer, Opening, claimed
        from game.core.log import LOG
        from game.paths import data_folder
        from game.store.crash_log import LogFile
        from game.store.records import record
        from game.ui.launch import CannotRun, launch

    home = data_folder()
    opening = Opening(
        str(file.absolute()) if file else "",
        record.to_bytes(match).decode() if match else "",
        seed,
        phone_seats,
        speaks,
    )

    def first_scene(app: App) -> None:
        app.watchers.append(partial(_look_into, Letterbox(home), app))
        _show(app, opening)

    LOG.addHandler(log := LogFile(home))
    try:
        with claimed(home, opening) as is_ours:
            return launch(home, first_scene) if is_ours else 0
    except (CannotRun, NoAnswer) as error:
        return complain(error)
    finally:
        LOG.removeHandler(log)


def _look_into(letterbox: Letterbox, app: App) -> None:
    if opening := letterbox.take():
        app.come_to_front()
        _show(app, opening)


def _show(app: App, opening: Opening) -> None:
    from game.store.records import record

    app.narrator.is_asked_for |= opening.speaks
    if opening.file:
        app.go.open_file(Path(opening.file))
    elif opening.record:
        match = record.from_bytes(opening.record.encode(), "")
        match.seed_dice(opening.seed)
        if not opening.phone_seats:
            app.go.play(match, opening.seed)
        elif link := app.go.play_with_phones(match, opening.phone_seats, opening.seed):
            print(link, flush=True)


@contextmanager
def _garbage_left_alone() -> Iterator[None]:
    """Imports leave none that is worth the search."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
