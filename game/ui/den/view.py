"""Fox Den, as shared scenes see it."""

from functools import partial

from pygame import FRect

from game.den.descriptions import describe_spaces
from game.den.match import DenMatch
from game.den.rules import FACES, NUMBERS, State, midgame
from game.ui.den.board import DenBoard
from game.ui.den.pieces.burrow import Burrow
from game.ui.den.pieces.fox import DenFox, FoxPose
from game.ui.den.pieces.signs import Sign
from game.ui.den.pieces.wheel import Wheel
from game.ui.den.replay import DenReplay
from game.ui.den.set_up import DenSetUp
from game.ui.kit.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import PieceGroup
from game.ui.kit.text import tr
from game.ui.scenes.game_view import GameView

_ROOM_FOR_LABELS = 300
_PAGES = {
    "aim": midgame((24, 25), (0, 1, 1, 2, 3)),
    "roll": midgame((21, 22), (0, 2, 1, 2, 3)),
    "rounds": midgame((18, 17), (1, 2, 2, 1, 4)),
    "variants": midgame((20, 22), (1, 0, 1, 0, 0), "penny-drop"),
}


def draw_position(canvas: Canvas, rect: FRect, state: State) -> None:
    wheel, effects = Wheel.within(rect, state.spaces), Effects()
    wheel.draw_wood(canvas)
    pieces = PieceGroup(Burrow(effects, wheel, state.in_den))
    for number, foxes in zip(NUMBERS, state.board, strict=True):
        full = number in state.full_numbers
        if full:
            wheel.draw_full(canvas, number)
        mood = FoxPose.SMUG if full else FoxPose.CALM
        pieces.add(DenFox(effects, wheel.spot(number, index), wheel.fox_size, mood) for index in range(foxes))
    if min(rect.size) >= _ROOM_FOR_LABELS:
        pieces.add(Sign(wheel, face, face in state.full_numbers) for face in FACES)
    pieces.paint(canvas)
    canvas.describe(rect, lambda: tr.phrases(describe_spaces(state)))


def _rules_in_force(match: DenMatch) -> str:
    return "" if match.variant == "classic" else tr(f"variant.{match.variant}")


DEN_VIEW = GameView(
    board=DenBoard,
    set_up=DenSetUp,
    replay=DenReplay,
    draw_position=draw_position,
    rule_pages=lambda _: {page: partial(draw_position, state=state) for page, state in _PAGES.items()},
    rules_in_force=_rules_in_force,
    mascots=("fox-cheer",),
)
