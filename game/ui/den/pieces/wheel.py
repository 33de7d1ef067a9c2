"""The board, a slice of a great tree that lies in the grass: where its spaces are, and how it is painted."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.den.rules import DEN_FACE, NUMBERS
from game.ui.den.pieces.fox import Spot
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import BARK, OUTLINE
from game.ui.kit.scenery.themes import GRASS, Turf

_RADIUS = 300  # In the markup, like all lengths here.
_THICKNESS = 30
_MARGIN = 26  # For the roots and the grass.
_HEADROOM = 22  # For the sign on the far edge.
_FLATTEST, _ROUNDEST = 0.64, 0.86
_SECTOR = 360 / len(NUMBERS)
_SPACE = 30
# For each count of spaces, their distances from the middle and angles from the sector's own middle.
_SEATING = {
    1: ((182, 0),),
    2: ((192, -14), (192, 14)),
    3: ((168, 0), (234, -14), (234, 14)),
    4: ((168, -15), (168, 16), (242, -17), (242, 10)),
    5: ((154, -16), (154, 16), (234, -21), (226, 0), (230, 20)),
}


@dataclass(frozen=True)
class Wheel:
    x: float
    y: float
    zoom: float  # Layout units to one of the markup.
    slant: float  # The board is seen from the side, so its circles are this much lower than wide.
    spaces: tuple[int, ...]
    turf: Turf

    @classmethod
    def within(cls, area: FRect, spaces: tuple[int, ...], turf: Turf = GRASS) -> "Wheel":
        extra = _THICKNESS + _HEADROOM
        zoom = min(area.width / 2 / (_RADIUS + 8), area.height / (2 * _RADIUS * _FLATTEST + extra))
        slant = min(_ROUNDEST, (area.height / zoom - extra) / 2 / _RADIUS)
        return cls(
            area.centerx, area.centery + (_HEADROOM - _THICKNESS) / 2 * zoom, zoom, slant, spaces, turf
        )

    @property
    def centre(self) -> Vector2:
        return Vector2(self.x, self.y)

    @property
    def fox_size(self) -> float:
        return round(98 * self.zoom)

    def point(self, number: int, distance: float, angle: float = 0) -> Vector2:
        return self.centre + self._polar(number, distance, angle) * self.zoom

    def spot(self, face: int, index: int = 0) -> Spot:
        """Where a fox sits. A number fills from the back, so that no fox hides a free space."""
        if face == DEN_FACE:
            return Spot(self.centre + Vector2(0, 14 * self.zoom), self.fox_size)
        points = sorted((self.point(face, *seat) for seat in self._seating(face)), key=lambda place: place.y)
        return Spot(points[index] + (0, 9 * self.zoom), self.fox_size, points[index].x > self.x + 1)

    def sign_place(self, face: int) -> Vector2:
        if face == DEN_FACE:
            return self.centre + Vector2(0, 60 * self.zoom)
        return self.point(face, 294 if face in (2, 5) else 306)

    def prepare(self, canvas: Canvas) -> None:
        canvas.prepare_board(self, self._in_units(self._view), self._wood, tuple(self._view))
        for number in NUMBERS:
            canvas.prepare_board(*self._red_wedge(number))

    def draw_wood(self, canvas: Canvas) -> None:
        canvas.board(self, self._in_units(self._view), self._wood, tuple(self._view))

    def draw_full(self, canvas: Canvas, number: int) -> None:
        canvas.board(*self._red_wedge(number))

    def _red_wedge(self, number: int) -> tuple[Hashable, FRect, Callable[[], str], Sequence[float]]:
        def markup() -> str:
            outline = svg.through(self._wedge(number), closed=True)
            body = svg.path(outline, "#d9402c", fill_opacity=0.74, stroke="#9c2418", stroke_width=4)
            points = (self._polar(number, *seat) for seat in self._seating(number))
            return body + "".join(self._hollow(place, "#ef8068", "#9c2418", "#c23a29") for place in points)

        first, *others = (FRect(point, (0, 0)) for point in self._wedge(number))
        view = first.unionall(others).inflate(8, 8)
        return (self, number), self._in_units(view), markup, tuple(view)

    def _wood(self) -> str:
        body = svg.gradient("wood", "#fbe2b0", "#eabf7e") + self._ellipse(
            (0, _THICKNESS + 8), 318, self.turf.edge, fill_opacity=0.35
        )
        body += self._bark() + self._ellipse((0, 0), 282, "url(#wood)", stroke="#fff0cd", stroke_width=3.5)
        for ring in (112, 131, 153, 171, 196, 214, 238, 256, 269):
            wander = ring % 5 - 2, ring % 3 - 1
            body += self._ellipse(wander, ring, stroke="#c8965a", stroke_opacity=0.35, stroke_width=1.5)
        for number in NUMBERS:
            groove = self._polar(number, 70, _SECTOR / 2), self._polar(number, 283, _SECTOR / 2)
            body += svg.path(
                svg.through(end + Vector2(0, 2.5) for end in groove), stroke="#fff0cd", stroke_width=5
            )
            body += svg.path(svg.through(groove), stroke="#8f5e33", stroke_width=5)
            for seat in self._seating(number):
                body += self._hollow(self._polar(number, *seat), "#fff0cd", "#a3733d", "#c99a5c")
        return body + self._grass()

    @property
    def _view(self) -> FRect:
        across, down = _RADIUS + _MARGIN, _RADIUS * self.slant + 8
        return FRect(-across, -down, 2 * across, 2 * down + _THICKNESS + _MARGIN)

    def _in_units(self, view: FRect) -> FRect:
        return FRect(self.centre + Vector2(view.topleft) * self.zoom, Vector2(view.size) * self.zoom)

    def _seating(self, number: int) -> tuple[tuple[int, int], ...]:
        return _SEATING[self.spaces[number - 1]]

    def _polar(self, number: int, distance: float, angle: float) -> Vector2:
        point = Vector2(0, -distance).rotate((number - 1) * _SECTOR + angle)
        return Vector2(point.x, point.y * self.slant)

    def _wedge(self, number: int) -> list[Vector2]:
        rim = [self._polar(number, 278, angle) for angle in range(-35, 36, 5)]
        return [*rim, self._polar(number, 60, 32), self._polar(number, 60, -32)]

    def _ellipse(self, centre: svg.Point, radius: float, fill: str = "none", **style: object) -> str:
        return svg.tag(
            "ellipse", cx=centre[0], cy=centre[1], rx=radius, ry=radius * self.slant, fill=fill, **style
        )

    def _hollow(self, centre: Vector2, lit: str, wall: str, floor: str) -> str:
        rings = (2.2, 0, lit), (0, 0, wall), (2.6, 3, floor)
        return "".join(
            self._ellipse(centre + Vector2(0, drop), _SPACE - less, colour) for drop, less, colour in rings
        )

    def _edge(self, angle: float) -> Vector2:
        """No tree is quite round."""
        turn = math.radians(angle)
        return self._polar(1, _RADIUS + 2.2 * math.sin(turn * 7) + 1.5 * math.sin(turn * 17 + 1), angle)

    def _bark(self) -> str:
        top = [self._edge(angle) for angle in range(0, 360, 2)]
        side = [top[45], *(point + Vector2(0, _THICKNESS) for point in top[45:136]), top[135]]
        body = svg.path(svg.through(side, closed=True), "#7d4a25", stroke=OUTLINE, stroke_width=3)
        for angle in range(96, 268, 4):
            start = self._edge(angle) + Vector2(0, 4 + angle * 7 % 11)
            furrow = svg.through((start, start + Vector2(angle % 3 - 1, 9 + angle * 3 % 7)))
            body += svg.path(furrow, stroke=BARK if angle % 12 else "#a06a38", stroke_width=2.6)
        return body + svg.path(svg.through(top, closed=True), "#a9713c", stroke=OUTLINE, stroke_width=3)

    def _grass(self) -> str:
        """Tufts in front of the bark, which bed the board in the meadow."""
        tuft = "M-9 0Q-10 -9 -16 -14Q-7 -12 -4 -5Q-4 -16 2 -23Q5 -14 4 -5Q9 -12 16 -14Q10 -7 9 0Z"
        body = ""
        for index, angle in enumerate((97, 108, 113, 129, 160, 165, 196, 201, 232, 238, 251, 263)):
            x, y = self._edge(angle) + Vector2(0, _THICKNESS + 7)
            place = f"translate({x:.1f} {y:.1f}) scale({0.75 + index % 3 * 0.17:.2f})"
            body += svg.path(tuft, self.turf.ground if index % 2 else self.turf.bush, transform=place)
        return body
