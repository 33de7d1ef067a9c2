"""A player's animal, acting a mood: from the waist up, or whole where it has ground to stand on."""

from random import Random

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.ui.kit.effects import Effects
from game.ui.kit.motion import hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import Piece
from game.ui.widgets.hats import draw_hat_on_actor

_BASE = 0.96  # How far down its square the drawing ends.
LEGS = 0.17  # How much taller than its square they make it.
_START_SECONDS = 0.32
_BLINK_SECONDS = 0.16
_HOP_SECONDS = 0.5
_HOPS = 3
# How high each mood jumps as it starts, as a share of the animal's size.
_JUMPS = {Mood.SHOCKED: 0.08, Mood.GRIN: 0.03, Mood.WAVE: 0.04, Mood.CONGRATULATE: 0.03}


class Actor(Piece):
    """It stands on the bottom edge of its square. With legs, its head rises above the square."""

    def __init__(
        self,
        portrait: str,
        square: FRect,
        effects: Effects,
        mood: Mood = Mood.CALM,
        hat: int = 0,
        has_legs: bool = False,
    ) -> None:
        self.size = min(square.size)
        waist = square.bottom - (self.size * LEGS if has_legs else 0)
        super().__init__(Vector2(square.centerx, waist - self.size * (_BASE - 0.5)))
        self.has_legs = has_legs
        self.portrait, self.mood, self.hat = portrait, mood, hat
        self._effects = effects
        self._age = _START_SECONDS  # Of the mood.
        self._rng = Random(f"{portrait} {square.x:.0f} {square.y:.0f}")
        self._until_blink = self._rng.uniform(1, 4)

    @property
    def busy(self) -> bool:
        return self._age < _START_SECONDS

    @property
    def lift(self) -> float:
        """How far it is off the ground."""
        if self._effects.calm:
            return 0
        if self.mood is Mood.CHEER:
            hops, part = divmod(self._age / _HOP_SECONDS, 1)
            return self.size * 0.07 * hump(part) if hops % (2 * _HOPS) < _HOPS else 0
        return self.size * _JUMPS.get(self.mood, 0) * hump(min(1, self._age / _START_SECONDS))

    @property
    def legs(self) -> str:
        return f"actors/{self.portrait}-legs"

    def picture(self, mood: Mood) -> str:
        return f"actors/{self.portrait}-{mood.value}"

    def feel(self, mood: Mood) -> None:
        if mood is not self.mood:
            self.mood, self._age = mood, 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._until_blink -= seconds
        if self._until_blink < -_BLINK_SECONDS:
            self._until_blink = self._rng.uniform(2, 5.5)

    def draw(self, canvas: Canvas) -> None:
        moves = not self._effects.calm
        blinks = moves and self.mood is Mood.CALM and self._until_blink < 0
        # One squashed frame is enough to sell a change of pose, and it keeps the pictures few.
        squash = 0.06 if moves and self._age < _START_SECONDS / 4 else 0
        shiver = 0.0
        if moves and self.mood is Mood.FRET and self._age < 2 * _START_SECONDS:
            shiver = self.size * 0.012 * (-1) ** int(self._age * 15)
        centre = self.place + Vector2(shiver, self.size * (_BASE - 0.5) * squash - self.lift)
        picture = self.picture(Mood.BLINK if blinks else self.mood)
        canvas.sprite(picture, centre, self.size, stretch=(1 + squash, 1 - squash))
        if self.has_legs:
            canvas.sprite(self.legs, self.place + Vector2(shiver, self.size / 2 - self.lift), self.size)
        draw_hat_on_actor(canvas, self.hat, self.portrait, self.mood, centre, self.size, squash)
