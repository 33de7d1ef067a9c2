"""What marks the numbers on the board: their signs, and the ring round a place."""

from pygame import FRect

from game.den.rules import DEN_FACE
from game.ui.den.pieces.base import Layer, MovingPiece
from game.ui.den.pieces.die_art import FaceStyle, draw_face
from game.ui.den.pieces.wheel import Wheel
from game.ui.kit.layout import TextSize
from game.ui.kit.motion import wobble
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, OUTLINE, RED
from game.ui.kit.pieces import Piece
from game.ui.kit.text import tr

_POP_SECONDS = 0.5
_ARROW = svg.path("M-8-23H8V-1H19L0 23L-19-1H-8Z", GOLD, stroke=OUTLINE, stroke_width=3)


def draw_arrow(canvas: Canvas, tip: svg.Point) -> None:
    canvas.stamp(canvas.drawing(_ARROW, 26), (tip[0], tip[1] - 24))


class Sign(MovingPiece):
    """Shows a number as the die does, so that a child can match the two."""

    def __init__(self, wheel: Wheel, face: int, full: bool = False) -> None:
        super().__init__(wheel.sign_place(face), Layer.SIGNS)
        self.full = full
        self._face, self._side = face, max(26, round(44 * wheel.zoom))
        self._popped = 1.0

    @property
    def moving(self) -> bool:
        return self._popped < 1

    def pop(self) -> None:
        self._popped = 0

    def update(self, seconds: float) -> None:
        self._popped = min(1, self._popped + seconds / _POP_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        style = FaceStyle.FULL if self.full else FaceStyle.DEN if self._face == DEN_FACE else FaceStyle.WOOD
        zoom = round(1 + 0.8 * max(-0.1, wobble(self._popped)), 1)
        draw_face(canvas, self.place, self._side, self._face, style, zoom)
        if self.full:  # Under the far sign the word would hide a fox.
            offset = (self._side / 2 + 34, 0) if self._face == 1 else (0, self._side / 2 + 9)
            tag = FRect(0, 0, 70, 25).move_to(center=self.place + offset)
            canvas.plate(tag, RED, 13, CREAM, 2)
            canvas.text(tr("den.full"), tag.inflate(-12, 0), TextSize.BODY, bold=True, align=CENTRE)


class Target(Piece):
    """A ring and an arrow at the place where a fox is to go."""

    def __init__(self, wheel: Wheel, face: int, index: int) -> None:
        radius = wheel.zoom * (76 if face == DEN_FACE else 36)
        centre = wheel.centre if face == DEN_FACE else wheel.spot(face, index).feet - (0, 8 * wheel.zoom)
        super().__init__(centre, Layer.SIGNS)
        oval = {"rx": radius, "ry": radius * (0.52 if face == DEN_FACE else wheel.slant), "fill": "none"}
        self._reach = radius + 6
        self._markup = svg.tag("ellipse", **oval, stroke=OUTLINE, stroke_width=9) + svg.tag(
            "ellipse", **oval, stroke=GOLD, stroke_width=5.5
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(canvas.drawing(self._markup, self._reach), self.place)
        draw_arrow(canvas, self.place - (0, 4))
