"""A fox: it sits, blinks and wags, and leaps, dives or runs to wherever its home is."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from game.ui.den.pieces.base import Layer, MovingPiece
from game.ui.kit.effects import Effects
from game.ui.kit.motion import ease, hump, wobble
from game.ui.kit.paint.canvas import Canvas

_FEET = 0.4  # How far below the middle of its picture a fox stands.
_CROUCH = 0.14  # The part of a leap that is spent taking off.
_WOBBLE_SECONDS = 0.34
_STRIDES = 18  # Frames of the gallop in a second.
_LEAP_ZOOM = 1.35
GRAND_ZOOM = 3
GRAND_POSES = ("fox-leap", "fox-dive")


class Spot(NamedTuple):
    feet: Vector2
    size: float
    faces_left: bool = False


class FoxPose(Enum):
    CALM = "fox-sit"
    SMUG = "fox-sit-smug"
    STARTLED = "fox-sit-startled"
    WAITING = "fox-wait"
    SAD = "fox-wait-sad"
    SULKY = "fox-sulk"
    CHEERING = "fox-cheer"


class Gait(Enum):
    LEAP = auto()
    DIVE = auto()
    RUN = auto()


_FIDGETS = {
    FoxPose.WAITING: ("fox-wait-blink", "fox-wait-happy"),
    FoxPose.CALM: ("fox-sit-blink", "fox-sit-wag"),
    FoxPose.SMUG: ("fox-sit-smug-wag",),
}
POSES = (
    *(mood.value for mood in FoxPose),
    "fox-leap",
    "fox-dive",
    *(f"fox-run-{frame}" for frame in range(4)),
    *(pose for poses in _FIDGETS.values() for pose in poses),
)


@dataclass
class Trip:
    gait: Gait
    seconds: float
    arrive: Callable[[], object]
    wait: float = 0
    height: float = 0
    via: Vector2 | None = None  # The winning leap hangs over this point, and comes right up to the screen.


class DenFox(MovingPiece):
    def __init__(self, effects: Effects, home: Spot, drawn_size: float, mood: FoxPose) -> None:
        """Every fox is scaled from pictures of `drawn_size`, so that each pose is rasterised only once."""
        super().__init__(home.feet, Layer.STANDING)
        self.home = self.spot = self._start = home
        self.mood = mood
        self.trip: Trip | None = None
        self.height = 0.0  # Above the ground.
        self.held = False
        self._effects, self._drawn_size = effects, drawn_size
        self._elapsed = 0.0
        self._landed = 1.0  # How far the wobble after a landing has got.
        self._hops = 0.0  # Still to make, on the spot.
        self._passing, self._passing_left = "", 0.0  # A pose that it holds for a moment.

    @property
    def moving(self) -> bool:
        return bool(self.trip or self._hops or self._landed < 1 or (self.spot != self.home and not self.held))

    @property
    def is_running(self) -> bool:
        return self.trip is not None and self.trip.gait is Gait.RUN and self._elapsed > 0

    def settle(self) -> None:
        self.spot, self.place = self.home, self.home.feet

    def travel(self, trip: Trip) -> None:
        self.trip, self._start, self._elapsed, self.held = trip, self.spot, -trip.wait, False
        self._hops = self._passing_left = 0

    def carry(self, point: Vector2) -> None:
        """It dangles from the pointer."""
        self.held, self.place = True, point + Vector2(0, self._drawn_size * _FEET)
        self.spot = Spot(self.place, self._drawn_size, self.spot.faces_left)

    def feel(self, mood: FoxPose, seconds: float, hops: float = 0) -> None:
        self._passing, self._passing_left = mood.value, seconds
        self._hops = 0 if self._effects.calm else hops

    def fidget(self, rng: random.Random) -> None:
        if self._passing_left <= 0 and self.mood in _FIDGETS:
            self._passing = rng.choice(_FIDGETS[self.mood])
            self._passing_left = 0.14 if self._passing.endswith("blink") else 0.35

    def update(self, seconds: float) -> None:
        self._passing_left -= seconds
        if not self.moving:
            return
        self._landed = min(1, self._landed + seconds / _WOBBLE_SECONDS)
        self._hops = max(0, self._hops - seconds * 2.8)
        self.height = hump(self._hops % 1) * self.spot.size * 0.2
        if self.trip:
            self._follow(self.trip, seconds)
        elif not self.held:  # Its crowd has closed up, or made room.
            near = self.spot.feet.distance_to(self.home.feet) < 1
            self.spot = self.home if near else _between(self.spot, self.home, min(1, seconds * 12))
        self.place = self.spot.feet

    def draw(self, canvas: Canvas) -> None:
        pose, squash, tilt = self._pose()
        feet, size, faces_left = self.spot
        drawn_size = self._drawn_size
        if size > drawn_size * _LEAP_ZOOM and pose in GRAND_POSES:
            drawn_size *= GRAND_ZOOM
        if self._effects.calm:
            squash = tilt = 0
        if self.trip and self._elapsed > 0:
            canvas.shadow(feet, round(self._drawn_size * 0.6))
        centre = feet - (0, self.height + size * _FEET * (1 - squash))
        turn = -tilt if faces_left else tilt
        canvas.sprite(
            pose, centre, drawn_size, 1, turn, size / drawn_size, faces_left, (1 + squash, 1 - squash)
        )

    def _follow(self, trip: Trip, seconds: float) -> None:
        self._elapsed += seconds
        if self._elapsed >= trip.seconds:
            self.trip, self.spot, self.height, self._landed = None, self.home, 0, 0
            trip.arrive()
        elif self._elapsed > 0:
            flown = self._flown(trip)
            feet, size, _ = _between(self._start, self.home, flown)
            lively = not self._effects.calm
            if trip.gait is not Gait.RUN and lively:  # It grows, so that the eye finds it among the others.
                size += (self._drawn_size * (GRAND_ZOOM if trip.via else _LEAP_ZOOM) - size) * hump(flown)
            if trip.via and lively:
                feet += (trip.via - self._start.feet.lerp(self.home.feet, 0.5)) * hump(flown)
            self.spot = Spot(feet, size, self.home.feet.x < self._start.feet.x)
            self.height = trip.height * 4 * flown * (1 - flown) * lively

    def _flown(self, trip: Trip) -> float:
        progress = self._elapsed / trip.seconds
        if trip.gait is Gait.RUN:
            return (progress + ease(progress)) / 2
        flown = max(0, progress - _CROUCH) / (1 - _CROUCH)
        return flown + math.sin(flown * math.tau) * (0.13 if trip.via else 0)

    def _pose(self) -> tuple[str, float, float]:
        """The picture, how flat it is squashed, and its tilt in degrees."""
        trip = self.trip
        if self.held:
            return FoxPose.CHEERING.value, -0.05, 0
        if trip is None:
            return self._passing if self._passing_left > 0 else self.mood.value, 0.3 * wobble(self._landed), 0
        if self._elapsed <= 0:
            return FoxPose.STARTLED.value, -0.07 + 0.04 * math.sin(self._elapsed * 50), 0
        if trip.gait is Gait.RUN:
            return f"fox-run-{int(self._elapsed * _STRIDES) % 4}", 0, 0
        flown = self._flown(trip)
        if flown == 0:
            return FoxPose.CALM.value, 0.24 * hump(self._elapsed / trip.seconds / _CROUCH * 0.7), 0
        if trip.gait is Gait.DIVE and flown > 0.66:
            return "fox-dive", -0.1, 25 - 150 * (flown - 0.66)
        return "fox-leap", 0.08, 24 - 56 * flown


def _between(start: Spot, end: Spot, part: float) -> Spot:
    return Spot(start.feet.lerp(end.feet, part), start.size + (end.size - start.size) * part, end.faces_left)
