"""The mouse, in layout units, a run of clicks, and the record of a drag."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2

DOUBLE_CLICK_SECONDS = 0.35  # Longer than the gap within one.
RUN_SECONDS = 1.3  # Longer than the gaps of someone who clicks on steadily without looking.
_RUN_REACH = 12  # How far the mouse may wander in a run.
_LONGEST_STRAYING = 6  # Seconds. Whoever clicks on after that has seen the new scene, and means it.
_SLACK = 4  # A click that slips by less than this is still a click.


class Touch(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    CANCEL = auto()  # The right button, or the window lost the mouse.


class ClickRun:
    """Clicks that keep coming at one spot are meant for the scene in which they began."""

    def __init__(self) -> None:
        self._scene: object = None
        self._point = Vector2()
        self._clicks = 0
        self._quiet = RUN_SECONDS
        self._since_own_click = 0.0

    def update(self, seconds: float) -> None:
        self._quiet += seconds
        self._since_own_click += seconds

    def is_stray(self, point: Vector2, scene: object) -> bool:
        """Notes a click. A pause or a move of the mouse ends the run."""
        goes_on = self._quiet < RUN_SECONDS and point.distance_to(self._point) < _RUN_REACH
        self._point, self._quiet = point, 0
        if goes_on and scene is self._scene:
            self._clicks += 1
        elif goes_on and self._clicks > 1 and self._since_own_click < _LONGEST_STRAYING:
            return True
        else:
            self._scene, self._clicks = scene, 1
        self._since_own_click = 0
        return False


@dataclass
class Drag:
    start: Vector2
    point: Vector2
    moved: bool = False

    def follow(self, point: Vector2) -> None:
        self.point = point
        self.moved = self.moved or point.distance_to(self.start) >= _SLACK
