"""The den: a mound of earth into which foxes dive, and from which they peep."""

import math
import random
from dataclasses import dataclass

from pygame import Vector2

from game.ui.den.pieces.base import Layer, MovingPiece
from game.ui.den.pieces.fox import FoxPose
from game.ui.den.pieces.wheel import Wheel
from game.ui.kit.effects import Effects
from game.ui.kit.motion import approach, ease
from game.ui.kit.paint.canvas import Canvas

# Lengths are those of the burrow's picture, from the middle of its hole.
_WIDTH = 200
_TAIL = 132
_LIP = 31
_HEAD = 56
_DIVE_SECONDS = 0.6
_FACES = {FoxPose.STARTLED: "fox-peep-startled", FoxPose.CHEERING: "fox-peep-happy"}


@dataclass
class _Peeper:
    x: float
    y: float
    appears_with: int  # Foxes in the den.
    rise: float = 0
    ducks: float = 0  # Seconds for which it stays down.
    blinks: float = 0


class Burrow(MovingPiece):
    def __init__(self, effects: Effects, wheel: Wheel, foxes: int) -> None:
        super().__init__(wheel.centre, Layer.STANDING)
        self.foxes = foxes
        self._effects, self._zoom = effects, wheel.zoom * 1.04
        # From back to front. The fuller the den, the more heads look out.
        self._peepers = [
            _Peeper(-20, -25, 14),
            _Peeper(21, -25, 24),
            _Peeper(-37, 1, 3),
            _Peeper(37, 1, 7),
            _Peeper(0, 6, 1),
        ]
        for peeper in self._peepers:
            peeper.rise = self._goal(peeper)
        self._dived, self._from_right = 1.0, False
        self._busy_for = 0.0
        self._mood, self._mood_left = FoxPose.CALM, 0.0

    @property
    def moving(self) -> bool:
        return self._busy_for > 0

    def prepare(self, canvas: Canvas) -> None:
        for name in ("den-burrow", "den-burrow-lip"):
            canvas.prepare_sprite(name, _WIDTH * self._zoom)
        for name in ("fox-peep", "fox-peep-blink", *_FACES.values()):
            canvas.prepare_sprite(name, _HEAD * self._zoom)
        canvas.prepare_sprite("fox-tail", _TAIL * self._zoom)

    def make_way(self) -> None:
        for index, peeper in enumerate(self._peepers):
            peeper.ducks = 0 if self._effects.calm else 0.95 + 0.06 * index

    def swallow(self, from_right: bool) -> None:
        self.foxes += 1
        self._from_right = from_right
        self._busy_for = 0.95  # Until the heads are up again.
        self._dived = 1 if self._effects.calm else 0
        self.feel(FoxPose.CHEERING, 1.6)

    def feel(self, mood: FoxPose, seconds: float) -> None:
        self._mood, self._mood_left = mood, seconds

    def fidget(self, rng: random.Random) -> None:
        peeper = rng.choice(self._peepers)
        if rng.random() < 0.25:
            peeper.ducks = 0.8
        else:
            peeper.blinks = 0.14

    def update(self, seconds: float) -> None:
        self._dived = min(1, self._dived + seconds / _DIVE_SECONDS)
        self._mood_left -= seconds
        self._busy_for -= seconds
        for peeper in self._peepers:
            peeper.ducks, peeper.blinks = peeper.ducks - seconds, peeper.blinks - seconds
            peeper.rise = approach(peeper.rise, self._goal(peeper), 1 if self._effects.calm else seconds * 5)

    def draw(self, canvas: Canvas) -> None:
        hole, zoom = self.place, self._zoom
        canvas.sprite("den-burrow", hole, _WIDTH * zoom)
        for peeper in self._peepers:  # One that ducks shrinks into the dark.
            risen = round(ease(peeper.rise), 1)
            place = Vector2(peeper.x * 0.6, _LIP - 4).lerp((peeper.x, peeper.y), risen)
            canvas.sprite(
                self._face(peeper), hole + place * zoom, _HEAD * zoom, risen * 2, zoom=0.6 + 0.4 * risen
            )
        if self._dived < 1:  # It sticks for a moment, kicking, and then slips in.
            height = round(1 - max(0, self._dived * 3 - 2) ** 2 * 0.8 - 0.15 * min(1, self._dived * 4), 1)
            place = Vector2(10 if self._from_right else -10, _LIP + 18 - _TAIL / 2 * height)
            kick = 10 * math.sin(self._dived * 24)
            canvas.sprite(
                "fox-tail",
                hole + place * zoom,
                _TAIL * zoom,
                angle=kick,
                flip=self._from_right,
                stretch=(1, height),
            )
        canvas.sprite("den-burrow-lip", hole, _WIDTH * zoom)

    def _goal(self, peeper: _Peeper) -> float:
        return float(self.foxes >= peeper.appears_with and peeper.ducks <= 0)

    def _face(self, peeper: _Peeper) -> str:
        return (
            _FACES[self._mood]
            if self._mood_left > 0
            else "fox-peep-blink"
            if peeper.blinks > 0
            else "fox-peep"
        )
