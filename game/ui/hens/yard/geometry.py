"""Where the circles, the henhouse's windows, the cage and the foxes' cart lie on the screen."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.hens.board import Rules, board_for, circles_in, file_of, rank_of

CAGE = -1  # Stands for a circle wherever a fox can be.

# All that must be seen, by the board and whether it is turned. In cells from d4: left, top, width and height.
# The larger board's corners push the cart out, and the players up.
_VIEWS = {
    (33, False): FRect(-3.8, -5.0, 7.6, 8.66),
    (33, True): FRect(-3.8, -4.1, 7.6, 9.15),
    (37, False): FRect(-4.45, -5.0, 8.9, 8.66),
    (37, True): FRect(-4.45, -4.9, 8.9, 9.95),
}
_WINDOW_PITCH = Vector2(0.54, 0.52)
_CRATE = 0.47
_CRATES_IN_A_ROW = 4


@dataclass(frozen=True)
class Geometry:
    area: tuple[float, ...]
    rules: Rules
    turned: bool  # The henhouse is at the bottom.

    @cached_property
    def view(self) -> FRect:
        return _VIEWS[self.rules.board, self.turned]

    @cached_property
    def cell(self) -> float:
        return min(self.area[2] / self.view.width, self.area[3] / self.view.height)

    @cached_property
    def rect(self) -> FRect:
        return FRect((0, 0), Vector2(self.view.size) * self.cell).move_to(center=FRect(self.area).center)

    @property
    def sill(self) -> Vector2:
        """The middle of the beam under the henhouse's gable, in cells."""
        return Vector2(0, 4.9 if self.turned else -3.53)

    @property
    def cart(self) -> Vector2:
        """The middle of the cart's floor, in cells."""
        across = 3.42 if self.rules.board == 37 else 2.8
        return Vector2(across, 3.5 if self.turned else 3.16)

    @property
    def stump(self) -> Vector2:
        """The middle of the stump that carries the cage, in cells."""
        return Vector2(-self.cart.x, self.cart.y)

    @property
    def cage(self) -> Vector2:
        return self.point(self.stump - (0, 0.62))

    @cached_property
    def windows(self) -> list[Vector2]:
        return [self._window(index) for index in range(self.rules.hens_goal)]

    @cached_property
    def crates(self) -> list[Vector2]:
        return [self._crate(index) for index in range(self.rules.foxes_goal)]

    @cached_property
    def _centres(self) -> dict[int, Vector2]:
        return {CAGE: self.cage} | {circle: self.point(self.offset(circle)) for circle in self.circles()}

    def _window(self, index: int) -> Vector2:
        """There is one for each hen that must come home. They fill from the lower left."""
        goal = self.rules.hens_goal
        lower = goal if goal <= 5 else goal // 2 + 1
        row, column, count = (0, index, lower) if index < lower else (1, index - lower, goal - lower)
        rise = 0.53 if goal <= 5 else 0.33 + row * _WINDOW_PITCH.y
        return self.point(self.sill + Vector2((column - (count - 1) / 2) * _WINDOW_PITCH.x, -rise))

    def _crate(self, index: int) -> Vector2:
        """There is one for each hen that the foxes must steal. They fill from the lower left."""
        row, column = divmod(index, _CRATES_IN_A_ROW)
        count = min(_CRATES_IN_A_ROW, self.rules.foxes_goal - _CRATES_IN_A_ROW * row)
        return self.point(self.cart + Vector2(column - (count - 1) / 2, -0.5 - row * 0.96) * _CRATE)

    def offset(self, circle: int) -> Vector2:
        """A circle's place in cells from d4."""
        offset = Vector2(file_of(circle) - 3, 3 - rank_of(circle))
        return -offset if self.turned else offset

    def point(self, offset: Vector2) -> Vector2:
        return self.rect.topleft + (offset - self.view.topleft) * self.cell

    def centre(self, circle: int) -> Vector2:
        return self._centres[circle].copy()

    def side(self, circle: int) -> float:
        """For its sounds: from -1 on the leftmost file to 1 on the rightmost."""
        return self.offset(circle).x / 3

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
