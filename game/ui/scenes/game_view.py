"""All that shared scenes need to show a game. `game/ui/views.py` has one for each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.ui.kit.paint.canvas import Canvas
from game.ui.scenes.board_view import BoardView, Purpose
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.set_up import SetUp
from game.ui.shell.scene import Context


@dataclass(frozen=True)
class GameView:
    board: Callable[[Context, Purpose, Any], BoardView]
    set_up: type[SetUp]
    replay: Callable[[Any, AnyMatch, JobRunner, Path], ReplayScene[Any]]  # From what `board` has made.
    draw_position: Callable[[Canvas, FRect, Any], None]  # A small still picture.
    rule_pages: Callable[[Any], Mapping[str, Callable[[Canvas, FRect], None]]]  # A match's, with pictures.
    rules_in_force: Callable[[Any], str]  # Names what a match changes in the printed rules.
    mascots: tuple[str, ...]  # The sprite that cheers for each seat, the last for all further ones.
