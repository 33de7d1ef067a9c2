"""Turns the travel of a stick or a trigger into presses.

A worn stick does not return to its centre. So a press is a push away from wherever the stick rests,
and it ends as soon as the stick falls back. All figures are shares of the full travel.
"""

import math

_PUSHED = 0.55  # A stick that leans less presses nothing.
_STROKE = 0.22  # How far it must move to press or to let go. A trembling thumb stays below this.
_FIRM = 0.8  # No stick rests this far out, so a thumb is holding it.


class Stick:
    """A trigger is a stick with only one direction."""

    def __init__(self) -> None:
        self.held: str | None = None
        self._leans: dict[str, float] = {}
        self._rest: dict[str, float] = {}  # The least lean in each direction since it was let go.
        self._furthest = 0.0

    @property
    def is_firmly_held(self) -> bool:
        return self.held is not None and math.hypot(*self._leans.values()) >= _FIRM

    def move(self, leans: dict[str, float]) -> str | None:
        """Takes the lean in each direction, from 0 to 1. Returns the direction that this presses, if any."""
        if self.held:
            self._furthest = max(self._furthest, leans[self.held])
            if leans[self.held] <= self._furthest - _STROKE:
                self.let_go()
        self._leans = leans
        if self.held:
            return None
        self._rest = {name: min(lean, self._rest.get(name, 0)) for name, lean in leans.items()}
        direction = max(leans, key=leans.__getitem__)
        if leans[direction] < max(_PUSHED, self._rest[direction] + _STROKE):
            return None
        self.held, self._furthest = direction, leans[direction]
        return direction

    def let_go(self) -> None:
        """Takes the place where the stick is now for its place of rest."""
        self.held, self._rest = None, dict(self._leans)


def leans_of(x: float, y: float) -> dict[str, float]:
    return {"left": max(0, -x), "right": max(0, x), "up": max(0, -y), "down": max(0, y)}
