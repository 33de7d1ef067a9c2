"""What a scene wants a hand to do, so that the paw can act it out."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ui.kit.controls.kinds import Control


class Gesture(NamedTuple):
    points: tuple[tuple[float, float], ...]  # A drag leads through them. Otherwise a tap on any will do.
    is_drag: bool = False
    carried: str = ""  # The sprite that the drag takes along.
    carried_size: float = 0
    is_urgent: bool = False  # The player has just missed.


def tap_on(controls: Iterable[Control], *keys: str | None) -> Gesture | None:
    """To the right, so that the paw leaves the control's picture in sight."""
    rects = [control.rect for control in controls if control.key in keys]
    points = tuple((rect.centerx + rect.width * 0.32, rect.centery - rect.height / 8) for rect in rects)
    return Gesture(points) if points else None
