"""What flies, pops and fades while a move is acted out. Each piece lives for a moment, and removes itself."""

from collections.abc import Callable

from pygame import Vector2

from game.ui.hens.yard.animals import Hen
from game.ui.kit.motion import arc, ease, ease_out, hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import INK
from game.ui.kit.pieces import Piece

WIDTHS = {
    "spark": 0.6,
    "farm-dust": 0.34,
    "farm-burst": 1.15,
    "farm-alarm": 0.6,
    "farm-rays": 3.4,
}  # In cells.
_HURRIED = 6


class Flourish(Piece):
    seconds = 0.5

    def __init__(self, place: Vector2, cell: float, calm: bool = False) -> None:
        super().__init__(place)
        self.cell, self.calm = cell, calm
        self.progress = 0.0
        self._speed = 1

    @property
    def opacity(self) -> float:
        """Fades in the last quarter."""
        return min(1, 4 * (1 - self.progress))

    @property
    def pop(self) -> float:
        """A zoom that springs up past 1, and settles."""
        early = min(1, self.progress * self.seconds / 0.22)
        return 1 if self.calm else 0.3 + 0.7 * ease_out(early) + 0.25 * hump(early)

    def hurry(self) -> None:
        self._speed = _HURRIED

    def update(self, seconds: float) -> None:
        self.progress = min(1, self.progress + seconds * self._speed / self.seconds)
        if self.progress == 1:
            self.kill()
            self.finish()

    def finish(self) -> None:
        """Its time is up."""

    def _show(self, canvas: Canvas, name: str, centre: Vector2, alpha: float = 1, zoom: float = 1) -> None:
        canvas.sprite(name, centre, self.cell * WIDTHS[name], alpha, zoom=zoom)


class Flight(Flourish):
    """Something on its way to a tally, which counts it when it arrives."""

    def __init__(
        self, place: Vector2, goal: Vector2, cell: float, calm: bool, arrive: Callable[[], None]
    ) -> None:
        super().__init__(place, cell, calm)
        self.goal, self._arrive = goal, arrive

    def finish(self) -> None:
        self._arrive()


class StolenHen(Flight):
    seconds = 0.8

    def draw(self, canvas: Canvas) -> None:
        centre = arc(self.place, self.goal, self.progress, self.cell * (0.3 if self.calm else 1.9))
        beat = 0 if self.calm else int(self.progress * 11) % 2
        size = 1.1 - 0.55 * ease(self.progress)
        flip = self.goal.x < self.place.x
        canvas.sprite(f"hen-flap-{beat}", centre, self.cell * Hen.width, flip=flip, zoom=size)


class Glimmer(Flight):
    """It rises from a hen that has come home, and lights her window."""

    seconds = 0.4

    def draw(self, canvas: Canvas) -> None:
        for lag in () if self.calm else (0.24, 0.16, 0.08, 0):
            centre = arc(self.place, self.goal, max(0, self.progress - lag), self.cell * 0.3)
            self._show(canvas, "spark", centre, 1 - 3 * lag)


class ChainCount(Flourish):
    """The number of hens that a chain has jumped so far. It grows with the chain."""

    seconds = 0.95

    def __init__(self, place: Vector2, cell: float, calm: bool, count: int) -> None:
        super().__init__(place, cell, calm)
        self.count = count
        self.layer = count

    def draw(self, canvas: Canvas) -> None:
        grown = 0.7 + 0.1 * min(self.count, 7)
        size = self.pop * grown * (1 if self.calm else self.opacity)
        centre = self.place - (0, self.cell * (0 if self.calm else 0.25 * ease_out(self.progress)))
        self._show(canvas, "farm-burst", centre, zoom=size)
        if size > 0.8 * grown:
            canvas.label(str(self.count), centre, self.cell * 0.6 * grown, INK)


class Alarm(Flourish):
    seconds = 0.55

    def draw(self, canvas: Canvas) -> None:
        self._show(canvas, "farm-alarm", self.place, self.opacity, zoom=self.pop)


class Puffs(Flourish):
    """Two puffs that roll away from under an animal's feet."""

    seconds = 0.32

    def draw(self, canvas: Canvas) -> None:
        for side in (-1, 1):
            away = Vector2(side * (0.25 + 0.3 * ease_out(self.progress)), 0.28 - 0.1 * self.progress)
            alpha = 0.85 * (1 - self.progress)
            self._show(canvas, "farm-dust", self.place + away * self.cell, alpha)


class Rays(Flourish):
    """They shine on the ground round the move that decides the game."""

    seconds = 1.9

    def draw(self, canvas: Canvas) -> None:
        alpha = min(self.opacity, 6 * self.progress)
        self._show(canvas, "farm-rays", self.place, alpha)
