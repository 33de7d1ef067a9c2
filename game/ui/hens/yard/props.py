"""What keeps the score in the yard: the henhouse's windows, the crates on the foxes' cart, and the cage."""

import math

from pygame import Vector2

from game.ui.hens.yard.pulse import Pulse
from game.ui.kit.motion import hump
from game.ui.kit.paint.canvas import Canvas

WINDOWS = ("farm-window", "farm-window-lit"), 1.0
CRATES = ("farm-crate", "farm-crate-full"), 0.59
CAGE_WIDTH = 1.56  # In cells, like the widths above.


class GoalRow:
    """A row of points, one for each hen of a goal. `count` of them are filled."""

    def __init__(self, look: tuple[tuple[str, str], float], goal: int) -> None:
        self.sprites, self.width = look
        self.count, self.goal = 0, goal
        self._pops = [Pulse(0.32) for _ in range(goal)]

    @property
    def busy(self) -> bool:
        return any(pop.running for pop in self._pops)

    def pop(self, index: int) -> None:
        self._pops[index].start()

    def ripple(self) -> None:
        for index, pop in enumerate(self._pops):
            pop.start(0.06 * index)

    def update(self, seconds: float) -> None:
        for pop in self._pops:
            pop.update(seconds)

    def draw(self, canvas: Canvas, points: list[Vector2], cell: float) -> None:
        for index, pop in sorted(enumerate(self._pops), key=lambda slot: (slot[1].progress > 0, -slot[0])):
            swell = 1 + 0.5 * hump(pop.progress)
            name = self.sprites[index < self.count]
            canvas.sprite(name, points[index], self.width * cell, zoom=swell)


def draw_cage(canvas: Canvas, centre: Vector2, cell: float, rattle: float = 0, is_open: bool = False) -> None:
    """`rattle` runs from 0 to 1 while it shakes. An open cage is tipped up over its fox."""
    angle = 24 if is_open else 9 * math.sin(rattle * 3 * math.tau) * (1 - rattle)
    canvas.sprite("cage", centre + Vector2(-0.3, -0.4) * cell * is_open, CAGE_WIDTH * cell, angle=angle)
