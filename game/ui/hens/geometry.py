"""Where the circles, the cage and the frame lie on the screen."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.hens.board import Rules, board_for, circles_in, file_of, rank_of

# The painted board, measured in cells from d4: left, top, width and height, with the henhouse at the top.
_VIEW = FRect(-3.9, -4.42, 7.8, 8.4)
_CAGE = Vector2(-3.05, -2.95)


@dataclass(frozen=True)
class Geometry:
    area: tuple[float, ...]
    rules: Rules
    turned: bool  # The foxes' end is at the bottom.

    @cached_property
    def view(self) -> FRect:
        return _VIEW.move(0, 0.44) if self.turned else _VIEW

    @cached_property
    def cell(self) -> float:
        return min(self.area[2] / _VIEW.width, self.area[3] / _VIEW.height)

    @cached_property
    def rect(self) -> FRect:
        return FRect((0, 0), Vector2(_VIEW.size) * self.cell).move_to(center=FRect(self.area).center)

    @property
    def cage(self) -> Vector2:
        return self.point(Vector2(_CAGE.x, -_CAGE.y) if self.turned else _CAGE)

    def offset(self, circle: int) -> Vector2:
        """A circle's place in cells from d4."""
        offset = Vector2(file_of(circle) - 3, 3 - rank_of(circle))
        return -offset if self.turned else offset

    def point(self, offset: Vector2) -> Vector2:
        return self.rect.topleft + (offset - self.view.topleft) * self.cell

    def centre(self, circle: int) -> Vector2:
        return self.point(self.offset(circle))

    def circles(self) -> list[int]:
        return list(circles_in(board_for(self.rules).circles))

    def circle_at(self, point: Vector2) -> int | None:
        nearest = min(self.circles(), key=lambda circle: point.distance_to(self.centre(circle)))
        return nearest if point.distance_to(self.centre(nearest)) < self.cell * 0.68 else None

    def neighbour(self, circle: int, direction: tuple[int, int]) -> int:
        """The next circle in a direction on the screen, sliding round the board's corners."""
        wanted = self.offset(circle) + direction
        ahead = [other for other in self.circles() if (self.offset(other) - wanted).dot(direction) == 0]
        return min(ahead, key=lambda other: wanted.distance_to(self.offset(other)), default=circle)
