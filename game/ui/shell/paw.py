"""A paw that acts out what is wanted, for whoever hesitates or has just missed."""

from pygame import Vector2

from game.ui.kit.display import Display
from game.ui.kit.gesture import Gesture
from game.ui.kit.motion import ease, hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD

IDLE_SECONDS = 4
_AFTER_A_MISS = 0.5
_ROUNDS = 3  # Then it rests where the gesture begins, so that a board that is left alone can doze.
_APPROACH, _PRESS, _TRAVEL, _LINGER = 0.5, 0.3, 0.8, 0.6  # In seconds. It travels once for each hop.
_SIZE = 110
_TIP_TO_CENTRE = Vector2(20, 42)
_COMES_FROM = Vector2(46, 60)


class Paw:
    def __init__(self, display: Display) -> None:
        self._display = display
        self.calm = False  # Then it holds still.
        self._gesture: Gesture | None = None
        self._seconds = -float(IDLE_SECONDS)  # Below zero it is still waiting.

    @property
    def shown(self) -> Gesture | None:
        return self._gesture if self._seconds >= 0 else None

    def put_away(self) -> None:
        self._seconds = -IDLE_SECONDS

    def update(self, seconds: float, gesture: Gesture | None) -> bool:
        """Returns whether the picture has changed."""
        before = self.shown
        if gesture is None:
            self.put_away()
        elif gesture.is_urgent:
            self._seconds = max(self._seconds, -_AFTER_A_MISS)
        self._gesture = gesture
        was_acting = self._is_acting
        self._seconds += seconds
        return self.shown != before or was_acting

    def draw(self, canvas: Canvas) -> None:
        if not (gesture := self.shown):
            return
        points = [Vector2(point) for point in gesture.points]
        if gesture.is_drag:
            canvas.arrow(points, GOLD, 9, 0.8)
        if not self._is_acting:
            self._draw_paw(canvas, points[0])
        elif gesture.is_drag:
            self._draw_drag(canvas, points, gesture, self._seconds % self._round)
        else:
            tap, seconds = divmod(self._seconds % self._round, self._round / len(points))
            self._draw_tap(canvas, points[int(tap)], seconds)

    @property
    def _round(self) -> float:
        assert self._gesture
        count, tap = len(self._gesture.points), _APPROACH + _PRESS + _LINGER
        return tap + _TRAVEL * (count - 1) if self._gesture.is_drag else tap * count

    @property
    def _is_acting(self) -> bool:
        return self.shown is not None and not self.calm and self._seconds < _ROUNDS * self._round

    def _draw_tap(self, canvas: Canvas, point: Vector2, seconds: float) -> None:
        arrived = ease(min(1, seconds / _APPROACH))
        pressed = min(1, max(0, seconds - _APPROACH) / _PRESS)
        if 0 < pressed < 1:
            canvas.ring(point, 16 + 6 * round(4 * pressed), CREAM, 5)
        self._draw_paw(canvas, point + _COMES_FROM * (1 - arrived), arrived, 1 - 0.14 * hump(pressed))

    def _draw_drag(self, canvas: Canvas, points: list[Vector2], gesture: Gesture, seconds: float) -> None:
        hops = (seconds - _APPROACH - _PRESS) / _TRAVEL
        if hops < 0:
            self._draw_tap(canvas, points[0], seconds)
            return
        hop = min(int(hops), len(points) - 2)
        point = points[hop].lerp(points[hop + 1], ease(min(1, hops - hop)))
        if gesture.carried:
            canvas.sprite(gesture.carried, point, gesture.carried_size, 0.8)
        self._draw_paw(canvas, point, zoom=0.9 if hops < len(points) - 1 else 1)

    def _draw_paw(self, canvas: Canvas, tip: Vector2, alpha: float = 1, zoom: float = 1) -> None:
        assert self._gesture
        is_at_the_edge = self._gesture.points[0][1] > self._display.view.bottom - 0.7 * _SIZE
        turn = 180 if is_at_the_edge and not self._gesture.is_drag else 0  # Then it reaches down from above.
        canvas.sprite("guiding-paw", tip + _TIP_TO_CENTRE.rotate(turn) * zoom, _SIZE, alpha, turn, zoom)
