"""In large print: the bar at the window's edge that scrolls a page."""

from pygame import FRect, Vector2

from game.ui.kit.display import RAIL, Display
from game.ui.kit.layout import REST, Space, inset, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, EDGE, GOLD, INK, NIGHT, WELL
from game.ui.kit.pointer import Touch

_ARROW = 96
_TURN = 0.7  # Of the window, so that the last lines stay in sight.


class Rail:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._is_held = False

    def turn_page(self, pages: float) -> bool:
        """Returns whether there was more to show."""
        view = self._display.view
        return self._display.scroll_to(view.top + pages * _TURN * view.height)

    def touch(self, touch: Touch, point: Vector2) -> bool:
        """Returns whether the rail took it."""
        if not self._display.scrolls:
            return False
        up, track, down = self._parts()
        if touch is Touch.PRESS and (up.collidepoint(point) or down.collidepoint(point)):
            self.turn_page(-1 if up.collidepoint(point) else 1)
            return True
        is_held = self._is_held or (touch is Touch.PRESS and track.collidepoint(point))
        self._is_held = is_held and touch in (Touch.PRESS, Touch.MOVE)
        if self._is_held:
            share = (point.y - track.top) / track.height
            self._display.scroll_to(share * self._display.area.height - self._display.view.height / 2)
        return is_held

    def draw(self, canvas: Canvas) -> None:
        if not self._display.scrolls:
            return
        page, view = self._display.area, self._display.view
        up, track, down = self._parts()
        for icon, cell, has_more in (("up", up, view.top > 1), ("down", down, view.bottom < page.bottom - 1)):
            canvas.plate(cell, GOLD if has_more else WELL, 10)
            canvas.icon(icon, cell.center, 30, INK if has_more else EDGE)
        canvas.plate(track, NIGHT, 10, EDGE)
        zoom = track.height / page.height
        thumb = FRect(track.left, track.top + view.top * zoom, track.width, view.height * zoom)
        canvas.plate(inset(thumb, Space.SNUG), CREAM, 8)

    def _parts(self) -> list[FRect]:
        view = self._display.view
        bar = FRect(self._display.area.right, view.top, RAIL, view.height)
        return rows(inset(bar, Space.HAIR, Space.TIGHT), _ARROW, REST, _ARROW, gap=Space.TIGHT)
