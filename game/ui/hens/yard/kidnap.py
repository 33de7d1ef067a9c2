"""A kidnap: the cage swoops over the fox, slams down, rattles, and carries it off."""

from pygame import Vector2

from game.ui.hens.yard import moments
from game.ui.hens.yard.animals import Activity, Fox, Hen
from game.ui.hens.yard.flock import Flock
from game.ui.hens.yard.geometry import CAGE
from game.ui.hens.yard.props import draw_cage
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Beat, arc, ease, hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import PieceGroup

_RAISED, _SWING = 1.2, 1.5  # In cells.


class Kidnap:
    """A fox that was dragged off the board and `dropped` is caught on the cage's own stump."""

    def __init__(
        self, effects: Effects, flock: Flock, air: PieceGroup, circle: int, dropped: Vector2 | None
    ) -> None:
        self._effects, self._flock, self._air = effects, flock, air
        self._circle, self._dropped = circle, dropped

    def beats(self) -> list[Beat]:
        on_the_board = self._dropped is None
        return [
            Beat(0.5 if on_the_board else 0.25, self._swoop, self._startle),
            Beat(0.12, self._fall, end=self._slam),
            Beat(0.4, self._rattle),
            Beat(0.55 if on_the_board else 0, self._carry_off, end=lambda: self._flock.land(CAGE)),
        ]

    @property
    def _cell(self) -> float:
        return self._flock.geometry.cell

    @property
    def _trap(self) -> Vector2:
        """Where the fox sits when the cage comes down."""
        return self._flock.spot(self._circle if self._dropped is None else CAGE)

    @property
    def _fox(self) -> Fox:
        assert isinstance(self._flock.traveller, Fox)
        return self._flock.traveller

    def _startle(self) -> None:
        self._flock.take_off(self._circle, Activity.STARTLED)
        self._effects.sounds.play("kidnap")
        if self._dropped is None:
            beside = self._trap + Vector2(0.5, -0.6) * self._cell
            self._air.add(moments.Alarm(beside, self._cell, self._effects.calm))

    def _slam(self) -> None:
        self._fox.feel(Activity.CRYING)
        self._fox.land()
        self._flock.cheer(Hen, self._trap)
        self._effects.sounds.play("cage")
        self._effects.sounds.play("cluck")
        self._effects.particles.burst("star", self._trap - (0, 0.8 * self._cell), 7, 380, 24)
        if not self._effects.calm:
            self._air.add(moments.Puffs(self._trap, self._cell))

    def _swoop(self, canvas: Canvas, progress: float) -> None:
        cage = arc(self._flock.spot(CAGE), self._trap - (0, _RAISED * self._cell), progress, 0)
        if self._dropped is None:  # It swings wide, so as not to pass through the fox on its way up.
            self._draw(canvas, self._trap, cage + Vector2(_SWING, -0.5) * self._cell * hump(progress))
        else:
            self._draw(
                canvas, self._flock.under_pointer(self._dropped).lerp(self._trap, ease(progress)), cage
            )

    def _fall(self, canvas: Canvas, progress: float) -> None:
        self._draw(canvas, self._trap, self._trap - (0, _RAISED * self._cell * (1 - progress**2)))

    def _rattle(self, canvas: Canvas, progress: float) -> None:
        self._draw(canvas, self._trap, self._trap, 0 if self._effects.calm else progress)

    def _carry_off(self, canvas: Canvas, progress: float) -> None:
        place = arc(self._trap, self._flock.spot(CAGE), progress, 0.7 * self._cell)
        self._draw(canvas, place, place)

    def _draw(self, canvas: Canvas, fox: Vector2, cage: Vector2, rattle: float = 0) -> None:
        """`cage` is the place that a fox inside it would have."""
        self._fox.place = fox
        self._fox.draw(canvas)
        draw_cage(canvas, cage + self._flock.geometry.cage - self._flock.spot(CAGE), self._cell, rattle)
