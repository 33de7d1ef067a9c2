"""Opens the window and runs the game in it, and deals with what can go wrong around that."""

import ctypes
import os
import signal
import sys
import textwrap
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from threading import Thread

import pygame

from game.errors import GameError
from game.store.crash_log import log_crash
from game.store.folder import needs_preparing
from game.ui.kit.display import TITLE
from game.ui.kit.stderr import stderr_silenced
from game.ui.scenes.menu import Menu
from game.ui.shell.app import App
from game.ui.shell.navigator import Navigator

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_MOST_CRASHES = 5
_PROGRAM = "fox-games"
_SDL_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Sharp, with monitors and windows both measured in pixels.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # An input method's list of candidates.
    "SDL_APP_NAME": TITLE,
}


class CannotRun(GameError):
    """The window cannot open, or a fault keeps coming back."""


def open_display() -> bool:
    """With no screen SDL quietly picks a driver that shows nothing, which is right only if asked for."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    _introduce_to_task_bar()
    try:
        with stderr_silenced():
            pygame.display.init()
    except pygame.error:
        return False
    pygame.font.init()
    return bool(os.environ.get("SDL_VIDEODRIVER")) or pygame.display.get_driver() not in _UNSEEN_DRIVERS


def _introduce_to_task_bar() -> None:
    """Or it would show the name of the script, and Python's icon."""
    # Importing pygame has set the first of these already.
    os.environ.update(SDL_VIDEO_X11_WMCLASS=_PROGRAM, SDL_VIDEO_WAYLAND_WMCLASS=_PROGRAM)
    # The download is known by its own path, as its pin is. An id of ours would make a second button.
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("FoxGames.FoxGames")


def launch(home: Path, first_scene: Callable[[App], object]) -> int:
    """Returns the exit status. Raises `CannotRun`, or a `GameError` from the first scene."""
    if not open_display():
        raise CannotRun("no-display", "no display was found, and the game needs one for its window")
    try:
        if not _is_prepared(home):
            return 0
        with closing(App(home, _make_routes)) as app:
            # SDL would turn this into a request to quit, and a question must not hold up a shutdown.
            signal.signal(signal.SIGTERM, lambda *_: app.stop())
            app.restack([Menu(app.context, app.store)])
            first_scene(app)
            return run_guarded(app)
    except GameError:
        raise
    except Exception as error:
        raise _cannot_run(error, log_crash(home, error)) from error


def _make_routes(app: App) -> Navigator:
    from game.ui.routes import Routes  # Only now: all the other scenes would add a fifth to the launch.

    return Routes(app)


def _import_routes(app: App) -> None:
    """In the background, while the player reads the menu. Then the routes catch up with missed games."""

    def when_imported() -> None:
        if not importing.is_alive():
            app.watchers.remove(when_imported)
            app.go.catch_up()

    importing = Thread(target=import_module, args=["game.ui.routes"], name="imports")
    importing.start()
    app.watchers.append(when_imported)


def _is_prepared(home: Path) -> bool:
    """False if the player would not wait for an upgrade of the data folder."""
    if not needs_preparing(home):
        return True
    from game.ui.upgrade import upgrade

    try:
        return upgrade(home)
    except GameError as error:
        raise CannotRun(error.code, error.template, **error.details) from None


def run_guarded(app: App) -> int:
    """After an unexpected exception the player is back in the menu, and is told where the log is."""
    log: Path | None = None
    crashes = 0
    while True:
        try:
            if crashes:
                app.go.apology(log)
            app.frame(0)
            app.warm_up()
            _import_routes(app)
            app.run()
            return 0
        except Exception as error:
            app.library.flush()
            log = log_crash(app.home, error)
            crashes += 1
            if crashes == _MOST_CRASHES:
                raise _cannot_run(error, log) from error
            print(f"fox-games: something went wrong ({error!r}); the details are in {log}", file=sys.stderr)


def _cannot_run(error: Exception, log: Path | None) -> CannotRun:
    cause = textwrap.shorten(f"{type(error).__name__}: {error}", 300)
    if log is None:
        return CannotRun("cannot-run-or-log", "the game cannot run ({cause})", cause=cause)
    return CannotRun(
        "cannot-run", "the game cannot run ({cause}); the details are in {path}", cause=cause, path=log
    )
