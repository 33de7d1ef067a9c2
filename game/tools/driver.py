"""Operates the game as a player would, by posted events, for screenshots, benchmarks and tests."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from pygame import Vector2

from game.core.jobs import InlineRunner, JobRunner
from game.hens.board import circle_named
from game.ui.hens.board import HensBoard
from game.ui.kit.controls.kinds import Control
from game.ui.kit.paint.svg import Point
from game.ui.launch import open_display
from game.ui.routes import Routes
from game.ui.scenes.play import PlayScene
from game.ui.scenes.table import TableScene
from game.ui.shell.app import App

FRAME = 1 / 60


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self.spoken: list[str] = []  # In place of the voice of whoever runs the script.
        app.effects.speech.hand_over = lambda text, interrupt: self.spoken.append(text)
        self.step = FRAME  # The game time that passes in a frame.
        self.waits_for_the_disk = True
        self.after_frame: Callable[[], object] = lambda: None

    def frames(self, count: int = 1) -> None:
        for _ in range(count):
            self.app.frame(self.step)
            self.after_frame()

    def wait(self, seconds: float) -> None:
        self.frames(max(1, round(seconds / self.step)))

    def until(self, reached: Callable[[], object], limit: int = 20_000) -> None:
        for _ in range(limit):
            if reached():
                return
            self.app.library.flush()
            if self.app.compositor.is_painting or self.app.display.canvas().cache.is_awaited:
                time.sleep(FRAME)  # The painters need real time.
            self.frames()
        raise TimeoutError(f"still waiting after {limit} frames in {type(self.app.scene).__name__}")

    def settle(self) -> None:
        self.frames()
        self.until(lambda: not self.app.is_moving)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.size = size
        self.until(lambda: self.app.display.size == size)

    def control(self, key: str) -> Control:
        return {control.key: control for control in self.app.scene.all_controls()}[key]

    def move_to(self, point: Point) -> None:
        self._post(pygame.MOUSEMOTION, point, rel=(0, 0), buttons=(0, 0, 0))

    def press(self, point: Point, clicks: int = 1) -> None:
        self._post(pygame.MOUSEBUTTONDOWN, point, button=pygame.BUTTON_LEFT, clicks=clicks)

    def release(self, point: Point) -> None:
        self._post(pygame.MOUSEBUTTONUP, point, button=pygame.BUTTON_LEFT)

    def click(self, target: str | Point) -> None:
        """On a control, by its key, or on a point."""
        if isinstance(target, str):
            self.app.display.reveal(self.control(target).rect)
            target = self.control(target).rect.center
        self.press(target)
        self.release(target)

    def drag(self, start: Point, end: Point, steps: int = 2) -> None:
        self.press(start)
        for step in range(1, steps + 1):
            self.move_to(Vector2(*start).lerp(Vector2(*end), step / steps))
        self.release(end)

    def key(self, key: int, modifiers: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=modifiers, unicode=""))
        self.frames()
        self._let_the_disk_keep_up()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.frames()

    @property
    def board(self) -> Any:
        scene = self.app.scene
        assert isinstance(scene, TableScene)
        return scene.board

    def circle(self, name: str | int) -> Vector2:
        assert isinstance(self.board, HensBoard)
        return self.board.table.geometry.centre(circle_named(name) if isinstance(name, str) else name)

    def picture(self) -> pygame.Surface:
        self.app.draw()
        return self.app.display.canvas().surface.copy()

    def _post(self, kind: int, point: Point, **details: object) -> None:
        display = self.app.display
        shown = Vector2(point[0], point[1]) - display.view.topleft
        position = tuple(round(value * display.scale / display.density) for value in shown)
        pygame.event.post(pygame.Event(kind, {"pos": position, **details}))
        self.frames()
        self._let_the_disk_keep_up()

    def _let_the_disk_keep_up(self) -> None:
        """It is quicker than any hand, but not quicker than a script."""
        scene = self.app.scene
        if isinstance(scene, PlayScene) and scene.awaits_disk and self.waits_for_the_disk:
            self.app.store.writer.flush()
            self.app.frame(0)


@contextmanager
def driven(
    size: tuple[int, int], home: Path | None = None, make_runner: Callable[[], JobRunner] = InlineRunner
) -> Iterator[Driver]:
    """The game at its menu, in English. It shows no window unless SDL_VIDEODRIVER asks for one."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["FOX_GAMES_ADDRESS"] = "127.0.0.1"  # No script opens a table to the network.
    if not open_display():
        raise SystemExit("no display was found")
    with TemporaryDirectory() as scratch:
        app = App(home or Path(scratch), Routes, make_runner)
        app.compositor.waits_for_pictures = True
        try:
            app.change_setting("language", app.settings.language or "en")
            app.display.window.size = size
            app.display.adopt_size()  # At once, so that no frame is painted at another size first.
            app.display.remember_in(app.settings)
            app.go.menu()
            driver = Driver(app)
            driver.frames()
            yield driver
        finally:
            app.close()
            pygame.event.clear()
