"""Shows the menu before the other scenes are imported, which would add a fifth to the launch."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from threading import Thread
from typing import Any

from game.ui.scenes.menu import Menu
from game.ui.shell.app import App
from game.ui.shell.navigator import Navigator


class LateRoutes:
    """Stands in for `Routes`, and passes every other call on to it."""

    def __init__(self, app: App) -> None:
        self._app = app

    @cached_property
    def routes(self) -> Navigator:
        from game.ui.routes import Routes

        return Routes(self._app)

    def menu(self) -> None:
        self._app.restack([Menu(self._app.context, self._app.store)])

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments, **options: getattr(self.routes, name)(*arguments, **options)


def import_routes(app: App) -> None:
    """In the background, while the player reads the menu. Then the routes catch up with missed games."""

    def when_imported() -> None:
        if not importing.is_alive():
            app.watchers.remove(when_imported)
            app.go.catch_up()

    importing = Thread(target=import_module, args=["game.ui.routes"], name="imports")
    importing.start()
    app.watchers.append(when_imported)
