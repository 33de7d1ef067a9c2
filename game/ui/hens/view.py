"""Fox and Hens, as shared scenes see it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.hens import from_text, start
from game.hens.board import HENHOUSE, Rules, circles_in
from game.hens.match import HensMatch
from game.ui.hens.board import HensBoard
from game.ui.hens.set_up import HensSetUp
from game.ui.hens.study.replay import HensReplay
from game.ui.hens.thumbnail import draw_position
from game.ui.hens.words import house_rules_in_force
from game.ui.kit.paint.canvas import Canvas
from game.ui.scenes.game_view import GameView

# For each page of the rules, the position in its picture and the moves that arrows show.
_PAGES = {
    "aim": (str(start()), ""),
    "steps": (".../.../.F....F/.H.H.HH/HHH.HHH/HHH/HHH h -", "d4-d5 d4-c4 d4-e4 b5-c6 b5-a4 b5-c5 b5-a5"),
    "steals": (".../.../FH....F/H..H.HH/HHHH.HH/HHH/HHH f -", "a5xc5xe3"),
    "kidnap": (".../.../FH...F./H.HHHHH/HHHHHHH/HHH/HHH h a5", "^a5"),
    "return": (".../.../.H.F.../H.HH.HH/HHHHHHH/HHH/HHH r -", "@d7"),
}


def _rule_pages(match: HensMatch) -> dict[str, Callable[[Canvas, FRect], None]]:
    """The pictures have as many windows and crates as the game at hand."""
    first = start(Rules().with_goals(match.rules.goals))
    home = list(circles_in(HENHOUSE))[-first.rules.hens_goal :]
    flock = list(circles_in(first.hens))[: -len(home) - 2]
    won = replace(first, hens=sum(1 << circle for circle in home + flock))
    pages = {
        page: (replace(from_text(text), rules=first.rules), arrows) for page, (text, arrows) in _PAGES.items()
    }
    return {
        page: partial(draw_position, state=state, arrows=arrows)
        for page, (state, arrows) in (pages | {"end": (won, "")}).items()
    }


HENS_VIEW = GameView(
    board=HensBoard,
    set_up=HensSetUp,
    replay=HensReplay,
    draw_position=draw_position,
    rule_pages=_rule_pages,
    rules_in_force=lambda match: house_rules_in_force(match.rules),
    mascots=("hen-cheer-0", "fox-cheer"),
)
