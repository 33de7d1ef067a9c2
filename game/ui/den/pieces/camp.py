"""A seat in the clearing: the player's name sign, and the picnic blanket on which their foxes wait."""

import math
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.ui.den.pieces.base import Layer
from game.ui.den.pieces.fox import Spot
from game.ui.kit.layout import REST, Space, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, OUTLINE
from game.ui.kit.pieces import Piece
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.players import Player

# In sizes of a fox's picture: the steps between foxes, and the room that one needs beyond them.
_ACROSS, _DOWN = 0.54, 0.5
_SPARE_WIDTH, _SPARE_HEIGHT = 0.3, 0.3
_LARGEST_FOX = 84


@dataclass(frozen=True)
class Camp:
    portrait: FRect
    sign: FRect
    blanket: FRect
    remark: FRect
    hand: Vector2  # Where the die waits.
    faces_left: bool

    @property
    def rect(self) -> FRect:
        return self.blanket.unionall([self.portrait, self.sign])

    def limelight(self, largest: float) -> Spot:
        """The last fox has the blanket to itself."""
        size = min(largest, self.blanket.height * 1.1)
        return Spot(self.blanket.center + Vector2(0, size * 0.3), size, self.faces_left)

    def crowd(self, capacity: int, dealt: int) -> list[Spot]:
        """Rows from the back to the front, as large as they fit."""
        room = inset(self.blanket, Space.SNUG, Space.TIGHT).move(0, 2)

        def size_with(across: int, foxes: int = capacity) -> float:
            width = _ACROSS * across + _SPARE_WIDTH
            height = _DOWN * math.ceil(foxes / across) + _SPARE_HEIGHT
            return min(_LARGEST_FOX, room.width / width, room.height / height)

        def best_across(foxes: int) -> int:
            return max(range(3, 21), key=lambda count: (size_with(count, foxes), -abs(count - 5)))

        usual, best = best_across(dealt), best_across(capacity)
        across = usual if size_with(usual) > 0.8 * size_with(best) else best  # New rows make everyone move.
        size, spots = size_with(across), []
        top = room.centery - size * (_DOWN * math.ceil(capacity / across) + _SPARE_HEIGHT) / 2
        for index in range(capacity):
            row, column = divmod(index, across)
            x = (column - (across - 1) / 2 + (0.12 if row % 2 else -0.12)) * _ACROSS * size
            feet = Vector2(room.centerx + (-x if self.faces_left else x), top + size * (0.7 + _DOWN * row))
            spots.append(Spot(feet, size, self.faces_left))
        return spots


class Blanket(Piece):
    def __init__(self, camp: Camp, colour: str) -> None:
        super().__init__(Vector2(camp.blanket.center), Layer.GROUND)
        self._rect, self._colour = camp.blanket.inflate(12, 12), colour

    def prepare(self, canvas: Canvas) -> None:
        canvas.prepare_board(("blanket", self._colour), self._rect, self._markup, (0, 0, *self._rect.size))

    def draw(self, canvas: Canvas) -> None:
        canvas.board(("blanket", self._colour), self._rect, self._markup, (0, 0, *self._rect.size))

    def _markup(self) -> str:
        """Gingham, rumpled by the grass, and a little narrower at the back."""
        width, height = self._rect.size
        top, taper = 6 + min(18, height * 0.12), min(14, height * 0.08)

        def point(across: float, down: float) -> Vector2:
            margin = 7 + taper * (1 - down)
            ripple = (
                Vector2(math.sin(down * height / 27 + across), math.sin(across * width / 23 + down * 3)) * 1.8
            )
            return Vector2(margin + across * (width - 2 * margin), top + down * (height - top - 12)) + ripple

        def part(left: float, upper: float, right: float, lower: float, drop: float = 0) -> str:
            corners = [
                Vector2(left, upper),
                Vector2(right, upper),
                Vector2(right, lower),
                Vector2(left, lower),
            ]
            edge = (
                start.lerp(end, step / steps)
                for start, end in pairwise([*corners, corners[0]])
                for steps in [math.ceil(start.distance_to(end) * 24)]
                for step in range(steps)
            )
            return svg.through((point(*place) + Vector2(0, drop) for place in edge), closed=True)

        pale = pygame.Color(self._colour).lerp("#ffffff", 0.62).hex[:7]
        body = svg.path(part(0, 0, 1, 1, 4), "#2c4a1c", fill_opacity=0.3) + svg.path(part(0, 0, 1, 1), pale)
        columns, lines = (
            2 * max(2, round(length / step)) + 1 for length, step in ((width, 48), (height, 42))
        )
        stripes = [part(index / columns, 0, (index + 1) / columns, 1) for index in range(0, columns, 2)]
        stripes += [part(0, index / lines, 1, (index + 1) / lines) for index in range(0, lines, 2)]
        body += "".join(svg.path(stripe, self._colour, fill_opacity=0.36) for stripe in stripes)
        return body + svg.path(part(0, 0, 1, 1), stroke=OUTLINE, stroke_width=2.4)


class NameSign(Piece):
    """Says "21 to go", since a bare number would be taken for a score."""

    def __init__(self, camp: Camp, player: Player) -> None:
        super().__init__(Vector2(camp.sign.center), Layer.SIGNS)
        self.foxes = 0
        self.active = False
        self._rect, self._player = camp.sign, player

    def draw(self, canvas: Canvas) -> None:
        rect = self._rect
        draw_sign(canvas, rect)
        if self.active:
            canvas.plate(rect, ("#ffe492", GOLD), 16, OUTLINE, 4)
        name, count = rows(inset(rect, Space.CLOSE, Space.TIGHT), REST, REST, gap=0)
        canvas.name(self._player.name, name, min(21, name.height * 0.8), INK, CENTRE)
        words = tr("den.to-go", count=self.foxes) if self.foxes else tr("den.winner")
        taken = canvas.text(
            words,
            count.move_to(x=count.x + 24, w=count.w - 24),
            min(19, count.height * 0.78),
            BARK,
            bold=True,
            align=CENTRE,
        )
        canvas.sprite("fox", (taken.left - 16, count.centery), 23)
