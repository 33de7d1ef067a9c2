"""A hen and a fox. Each has a mood, which picks its pictures, and small habits of its own."""

import math
import random
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from pygame import Vector2

from game.ui.hens.yard.pulse import Pulse
from game.ui.kit.motion import hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import Piece

_HABIT_RATE = 8  # Frames a second.
_MOVING_RATE = 14
# In widths of the fox's sprite: where its pupils rest, how far they roam, and how wide their own sprite is.
_EYES, _GLANCE, _PUPILS = Vector2(0.0558, -0.001), 0.02, 0.3


class Activity(Enum):
    CALM = auto()
    WALKING = auto()
    FLYING = auto()  # A hen flaps, and a fox leaps.
    CHEERING = auto()
    STARTLED = auto()
    SHY = auto()
    NESTING = auto()
    DIZZY = auto()
    HUNGRY = auto()
    SMUG = auto()
    GUILTY = auto()
    SHUT_IN = auto()
    CRYING = auto()


class Animation(NamedTuple):
    frames: tuple[str, ...]  # They go round for as long as the mood lasts.
    habits: tuple[tuple[str, ...], ...] = ()  # One of these is played now and then.
    rest: float = 4  # The usual seconds between two habits.


class Animal(Piece):
    """`place` is the middle of the circle that it stands on, or of its shadow."""

    looks: ClassVar[dict[Activity, Animation]]
    width: ClassVar[float]  # Of its sprites, in cells.
    feet: ClassVar[float]  # How far they are below a sprite's middle, in cells.

    def __init__(self, seed: int) -> None:
        super().__init__(Vector2())
        self.cell = 1.0
        self.facing = 1  # To the right, or -1.
        self.height = 0.0  # Above the ground, in cells.
        self.stretch = 1.0  # Above 1 it is tall and thin.
        self.tilt = 0.0  # Degrees by which its nose is raised.
        self.lively = True  # False with less motion.
        self.mood = Activity.CALM
        self._rng = random.Random(seed)
        self._clock = self._rng.random()
        self._habit: tuple[str, ...] = ()
        self._habit_began = self._clock
        self._patience = self._rng.uniform(0.2, 1.7)  # The rests until the next habit.
        self._hop, self._squash = Pulse(0.3), Pulse(0.26)
        self._hop_height = 0.0

    @property
    def busy(self) -> bool:
        return self._hop.running or self._squash.running

    @property
    def frame(self) -> str:
        frames = self.looks[self.mood].frames
        step = int((self._clock - self._habit_began) * _HABIT_RATE)
        if not self.lively:
            return frames[0]
        if step < len(self._habit):
            return self._habit[step]
        return frames[int(self._clock * _MOVING_RATE) % len(frames)]

    def feel(self, mood: Activity) -> None:
        if mood is not self.mood:
            self.mood, self._habit, self._habit_began = mood, (), self._clock

    def face(self, point: Vector2) -> None:
        """A point nearly straight above or below does not turn it."""
        if abs(point.x - self.place.x) > self.cell * 0.3:
            self.facing = 1 if point.x > self.place.x else -1

    def hop(self, height: float, delay: float = 0) -> None:
        if self.lively:
            self._hop_height = height
            self._hop.start(delay)

    def land(self) -> None:
        self.height, self.stretch, self.tilt = 0, 1, 0
        if self.lively:
            self._squash.start()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._hop.update(seconds)
        self._squash.update(seconds)
        look = self.looks[self.mood]
        rested = self._clock - self._habit_began - len(self._habit) / _HABIT_RATE
        if look.habits and rested > look.rest * self._patience:
            self._habit, self._habit_began = self._rng.choice(look.habits), self._clock
            self._patience = self._rng.uniform(0.4, 1.6)

    def draw(self, canvas: Canvas) -> None:
        cell, squash = self.cell, self._squash.progress
        height = self.height + self._hop_height * hump(self._hop.progress)
        wobble = -0.26 * math.sin(squash * math.tau) * (1 - squash) + 0.07 * hump(self._hop.progress)
        tall = self.stretch + wobble if self.lively else 1
        canvas.shadow(self.place + Vector2(0, cell * 0.28), cell * 0.6, 1 if height < 0.3 else 0.6)
        # It stretches from its feet, which stay on the ground.
        centre = self.place + Vector2(0, 0.3 - self.feet * tall - height) * cell
        tilt = self.tilt * self.facing if self.lively else 0
        canvas.sprite(
            self.frame, centre, cell * self.width, angle=tilt, flip=self.facing < 0, stretch=(2 - tall, tall)
        )
        self._draw_eyes(canvas, centre, (2 - tall, tall))

    def _draw_eyes(self, canvas: Canvas, centre: Vector2, stretch: tuple[float, float]) -> None:
        """For an animal whose pupils are not part of its sprite."""


_PECK = ("hen-peck-0", "hen-peck-1", "hen-peck-0", "hen-peck-1", "hen-peck-1", "hen-peck-0")
_SCRATCH = ("hen-walk-1", "hen-stand", "hen-walk-1", "hen-stand", "hen-peck-0", "hen-peck-1", "hen-peck-0")


class Hen(Animal):
    width, feet = 1.2, 0.41
    looks: ClassVar = {
        Activity.CALM: Animation(("hen-stand",), (("hen-blink",), ("hen-blink",), _PECK, _SCRATCH)),
        Activity.WALKING: Animation(("hen-walk-0", "hen-walk-1")),
        Activity.FLYING: Animation(("hen-flap-0", "hen-flap-1")),
        Activity.CHEERING: Animation(("hen-cheer-0",), (("hen-cheer-1", "hen-cheer-0") * 3,), 0.1),
        Activity.STARTLED: Animation(("hen-panic-0",), (("hen-panic-1", "hen-panic-0") * 3,), 0.6),
        Activity.SHY: Animation(("hen-shy",)),
        Activity.NESTING: Animation(("hen-nest-0",), (("hen-nest-1",) * 12,), 6),
        Activity.DIZZY: Animation(("hen-dizzy",)),
    }


def _wagging(name: str) -> tuple[str, ...]:
    return (f"{name}-wag", f"{name}-wag", name, name) * 2


class Fox(Animal):
    width, feet = 1.48, 0.59
    looks: ClassVar = {
        Activity.CALM: Animation(("yard-fox-watch",), (("yard-fox-blink",), _wagging("yard-fox-watch")), 2.2),
        Activity.HUNGRY: Animation(("yard-fox-hungry",), (_wagging("yard-fox-hungry"),), 0.2),
        Activity.SMUG: Animation(("yard-fox-smug",), (_wagging("yard-fox-smug"),), 1),
        Activity.WALKING: Animation(tuple(f"fox-run-{frame}" for frame in range(4))),
        Activity.FLYING: Animation(("fox-leap",)),
        Activity.CHEERING: Animation(("fox-cheer",)),
        Activity.STARTLED: Animation(("fox-sit-startled",)),
        Activity.GUILTY: Animation(("yard-fox-guilty",)),
        Activity.SHUT_IN: Animation(("yard-fox-shut-in",)),
        Activity.CRYING: Animation(("yard-fox-cry",)),
    }

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.gaze = Vector2()  # The way that it looks; no longer than 1.

    def watch(self, point: Vector2) -> None:
        self.face(point)
        way = (point - self.place) / self.cell
        self.gaze = way.normalize() if way.length() > 1 else way

    def _draw_eyes(self, canvas: Canvas, centre: Vector2, stretch: tuple[float, float]) -> None:
        if self.mood in (Activity.CALM, Activity.HUNGRY) and self.frame != "yard-fox-blink":
            width = self.cell * self.width
            eyes = Vector2(_EYES.x * self.facing, _EYES.y) + self.gaze * _GLANCE
            canvas.sprite("yard-fox-pupils", centre + eyes * width, width * _PUPILS, stretch=stretch)


def sprites_of(kind: type[Animal]) -> list[str]:
    """All that it may show, the calm ones first."""
    names = (name for look in kind.looks.values() for run in (look.frames, *look.habits) for name in run)
    return list(dict.fromkeys(names))
