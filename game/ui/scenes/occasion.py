"""What a mode adds to an ordinary game: the cup, or a stage of the journey."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.refereeing.events import Listener
from game.ui.dialogs.game_menu import MenuItem
from game.ui.kit.paint.canvas import Canvas
from game.ui.scenes.board_view import BoardView
from game.ui.shell.scene import Scene


@dataclass(frozen=True)
class Occasion:
    title: Callable[[], str] = str  # A few words before the status, in the language of the moment.
    theme: str | None = None  # In place of the one that the player chose.
    listeners: Sequence[Listener] = ()  # They hear `Ended` only when it happens, not for a game that is over.
    # In place of the result. It is handed the `PlayScene`, and told whether the game has only just ended.
    result: Callable[[Any, bool], Scene] | None = None
    menu: Callable[[Sequence[MenuItem]], Scene] | None = None  # In place of the menu with those items.
    # Is handed a hint or an undo to give, and may ask first.
    offer_help: Callable[[Callable[[], object]], object] = lambda give: give()
    leave: Callable[[], object] | None = None  # The way back from the game, if not to the menu.
    draw: Callable[[Canvas, BoardView], object] = lambda *_: None  # Something of its own beside the board.
    dress: Callable[[Any], object] = lambda _: None  # Is handed the `PlayScene` before its first frame.
    result_is_final: bool = False  # No move can be taken back once the game is over.
