"""The die: a cube that bounces across the table and comes to rest with one face up."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from game.ui.den.pieces.base import Layer, MovingPiece
from game.ui.den.pieces.die_art import DIE_SIZE, USUAL_FINISH, WHOLE_TUMBLE, draw_cube
from game.ui.kit.effects import Effects
from game.ui.kit.motion import ease, hump, wobble
from game.ui.kit.paint import shapes
from game.ui.kit.paint.canvas import Canvas

_IN_HAND = 0.56  # Its size while it waits beside a player.
_PASS_SECONDS = 0.28
# Each hop of a throw: when it ends, as a part of the throw, and its height.
_HOPS = ((0.46, 92), (0.78, 44), (1.0, 15))


@dataclass
class _Flight:
    touches: tuple[Vector2, ...]  # Where it starts, and where each hop ends.
    zoom: float
    seconds: float
    face: Callable[[], int | None]
    progress: float = 0
    hop: int = 0


class Die(MovingPiece):
    def __init__(self, effects: Effects, tray: Vector2, face: int) -> None:
        super().__init__(tray, Layer.DIE)
        self.finish = USUAL_FINISH
        self.face: int | None = face  # A blank face gives no roll away.
        self.pull = Vector2()  # By a player who holds it.
        self.zoom = 1.0
        self._effects, self._tray = effects, tray
        self._turn = self._height = 0.0
        self._throw: _Flight | None = None
        self._pass = self.place, self.place, 1.0
        self._passed = self._landed = self._wiggled = 1.0

    @property
    def moving(self) -> bool:
        return self._throw is not None or self._passed < 1 or self._landed < 1

    @property
    def in_flight(self) -> bool:
        return self._throw is not None and self._throw.progress < 1

    @property
    def is_in_hand(self) -> bool:
        return self.zoom < 1 and not self.moving

    def is_at(self, point: Vector2) -> bool:
        return point.distance_to(self.place) < DIE_SIZE * self.zoom * 0.8

    def pass_to(self, hand: Vector2, at_once: bool = False) -> None:
        """Whoever has the die is next, which a child sees without reading."""
        self._pass, self._passed = (self.place, hand, self.zoom), 0
        if at_once or self._effects.calm:
            self.update(_PASS_SECONDS)

    def throw(self, over: Vector2, seconds: float, face: Callable[[], int | None]) -> None:
        """It first comes down at `over`, on the board, and bounces on from there to its tray."""
        touches = self.place + self.pull, over, over.lerp(self._tray, 0.7), self._tray
        self._throw, self.pull = _Flight(touches, self.zoom, seconds, face), Vector2()
        self._passed = self._landed = self._wiggled = 1

    def _tumble(self, throw: _Flight, seconds: float) -> None:
        progress = throw.progress = min(1, throw.progress + seconds / throw.seconds)
        if self._effects.calm:
            self.place, self.zoom, self.face = self._tray, 1, None
            return
        self.face = throw.face()
        hop = next(index for index, (end, _) in enumerate(_HOPS) if progress <= end)
        if hop > throw.hop:
            throw.hop = hop
            self._effects.sounds.play("bounce")
        begin, (end, height) = _HOPS[hop - 1][0] if hop else 0, _HOPS[hop]
        part = (progress - begin) / (end - begin)
        self.place = throw.touches[hop].lerp(throw.touches[hop + 1], part)
        self._height = height * 4 * part * (1 - part)
        # It is smaller while it is far away.
        self.zoom = throw.zoom + (0.74 - throw.zoom) * part if hop == 0 else 1 - 0.48 * (1 - progress)
        self._turn = WHOLE_TUMBLE * (1 - progress) ** 1.4

    def land(self, face: int) -> None:
        self.face, self.place, self.zoom, self._throw = face, self._tray, 1, None
        self._turn = self._height = 0
        self._passed = 1
        self._landed = 1 if self._effects.calm else 0

    def wiggle(self) -> None:
        """Asks to be thrown."""
        self._wiggled = 0

    def update(self, seconds: float) -> None:
        self._landed = min(1, self._landed + seconds / 0.3)
        self._wiggled = min(1, self._wiggled + seconds / 0.7)
        if self._throw:
            self._tumble(self._throw, seconds)
        if self._passed < 1:
            self._passed = min(1, self._passed + seconds / _PASS_SECONDS)
            (start, hand, zoom), part = self._pass, ease(self._passed)
            self.place, self.zoom = start.lerp(hand, part), zoom + (_IN_HAND - zoom) * part
            self._height = 60 * hump(self._passed)

    def draw(self, canvas: Canvas) -> None:
        squash, ground = round(0.2 * wobble(self._landed), 2), self.place + self.pull
        canvas.stamp(
            canvas.drawing(shapes.shadow(DIE_SIZE * 1.3), DIE_SIZE * 0.65),
            ground + Vector2(0, DIE_SIZE * self.zoom / 2),
            zoom=round(self.zoom, 1),
        )
        centre = ground - (0, self._height - squash * DIE_SIZE * self.zoom / 2)
        draw_cube(
            canvas, centre, self.finish, self.face, self._turn, self.zoom, squash, 18 * wobble(self._wiggled)
        )
