"""Where the path and its stages lie on the map. It winds up from the lower left corner to the summit."""

import math
from functools import lru_cache
from itertools import pairwise, product

from pygame import FRect, Vector2

from game.modes.journey.stages import REGIONS, Region, Stage, all_stages, stages_in

STEPS = 12  # Points of the path from one stage to the next.
STAGE_RADIUS = 24
WALKER_SHORT = 0.42  # Of the way between two stages. The walker stops beside a stage, so as not to hide it.
SUMMIT = (0.52, 0.165)
# Places are fractions of the window. Each region but the last has one row of stages, at this height.
_ROWS = (0.88, 0.715, 0.5)
_CLIMB = (
    (0.85, 0.335),
    (0.73, 0.35),
    (0.61, 0.335),
    (0.49, 0.355),
    (0.37, 0.345),
    (0.255, 0.32),
    (0.315, 0.24),
    (0.42, 0.225),
    SUMMIT,
)
_SIGNS = ((0.15, 0.803), (0.78, 0.625), (0.23, 0.604), (0.84, 0.235))
_SIGN_SIZE = (216, 30)
_MARGIN = 0.095
_SWING = 0.021
_NAME_HEIGHT = 32
_NAME_WAYS = sorted(  # From a stage to its name, the best first.
    product(range(-160, 161, 20), range(-84, 85, 2)), key=lambda way: abs(way[0]) / 2 + abs(way[1] - 4)
)
_BAR = 74  # The height of the map's buttons, with their margin.
_TROPHY = 76


class Trail:
    def __init__(self, size: tuple[float, float]) -> None:
        self.size = Vector2(size)
        self._stops = [self._scaled(place) for region in REGIONS for place in _stops_in(region)]
        self.points = self._smoothed()
        self.constellation = FRect(0.04 * self.size.x, _BAR + 12, 92, 92)
        self._name_rooms: dict[tuple[int, float], FRect] = {}

    def place_of(self, stage: Stage) -> Vector2:
        return self._stops[stage.number - 1]

    def along(self, number: float) -> Vector2:
        """Whole numbers are the stages, and 0 is where the path comes in."""
        index, part = divmod(number * STEPS, 1)
        return self.points[int(index)].lerp(self.points[min(int(index) + 1, len(self.points) - 1)], part)

    def sign_of(self, region: Region) -> FRect:
        return FRect((0, 0), _SIGN_SIZE).move_to(center=tuple(self._scaled(_SIGNS[REGIONS.index(region)])))

    def room_of(self, stage: Stage) -> FRect:
        """With its stars, and with the host who stands behind a duel."""
        room = FRect(0, 0, 2 * STAGE_RADIUS + 8, 2 * STAGE_RADIUS + 16)
        room.midtop = tuple(self.place_of(stage) - Vector2(0, STAGE_RADIUS))
        return room.inflate(8, 60).move(0, -30) if stage.is_duel else room

    def trophy_rooms(self) -> list[FRect]:
        """On the slope beside the summit."""
        first = FRect(0, 0, _TROPHY, _TROPHY).move_to(center=tuple(self._stops[-1] + Vector2(82, 14)))
        return [first, first.move(_TROPHY, 26)]

    def name_room(self, stage: Stage, width: float) -> FRect:
        """Near the stage if it covers nothing there that matters, and else at the foot of the map."""
        if (stage.number, width) not in self._name_rooms:
            walker = FRect(0, 0, 50, 62).move_to(midbottom=tuple(self.along(stage.number - WALKER_SHORT)))
            taken = [*map(self.room_of, all_stages()), *map(self.sign_of, REGIONS), *self.trophy_rooms()]
            taken += [walker, self.constellation]
            window = FRect(8, _BAR, self.size.x - 16, self.size.y - _BAR - 4)
            on_stage = FRect(0, 0, width, _NAME_HEIGHT).move_to(center=tuple(self.place_of(stage)))
            rooms = (on_stage.move(way).clamp(window) for way in _NAME_WAYS)
            free = (room for room in rooms if room.collidelist(taken) < 0)
            self._name_rooms[stage.number, width] = next(free, on_stage.move_to(midbottom=window.midbottom))
        return self._name_rooms[stage.number, width]

    def _scaled(self, place: tuple[float, float]) -> Vector2:
        return Vector2(place[0] * self.size.x, place[1] * self.size.y)

    def _smoothed(self) -> list[Vector2]:
        """Hermite curves through the stages. Between two regions the path swings wide."""
        stops = [Vector2(-30, self._stops[0].y + 24), *self._stops]
        around = [stops[0], *stops, stops[-1]]
        slopes = [(after - before) / 2 for before, after in zip(around, around[2:], strict=False)]
        turns = {stages_in(region)[-1].number: (-1) ** row for row, region in enumerate(REGIONS[:-1])}
        for number, side in turns.items():
            slopes[number], slopes[number + 1] = Vector2(side * 100, 0), Vector2(-side * 100, 0)
        points = []
        for index in range(len(stops) - 1):
            reach = min(3.2, self.size.x / 400) if index in turns else 1
            start, end = stops[index : index + 2]
            handles = start + slopes[index] * reach / 3, end - slopes[index + 1] * reach / 3
            points += [_bezier([start, *handles, end], step / STEPS) for step in range(STEPS)]
        return [*points, stops[-1]]


@lru_cache(maxsize=2)
def trail_for(size: tuple[float, float]) -> Trail:
    return Trail(size)


def _stops_in(region: Region) -> tuple[tuple[float, float], ...]:
    row, count = REGIONS.index(region), len(stages_in(region))
    if row == len(_ROWS):
        return _CLIMB
    across = [_MARGIN + (1 - 2 * _MARGIN) * index / (count - 1) for index in range(count)]
    return tuple(
        (1 - x if row % 2 else x, _ROWS[row] + _SWING * math.sin(index * 1.5 + (1.2, 0.3, 2)[row]))
        for index, x in enumerate(across)
    )


def _bezier(points: list[Vector2], part: float) -> Vector2:
    while len(points) > 1:
        points = [one.lerp(other, part) for one, other in pairwise(points)]
    return points[0]
