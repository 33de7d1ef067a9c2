"""A message that lies over the scene for a while and asks for no answer."""

from pygame import FRect, Vector2

from game.ui.kit.layout import REST, Space, TextSize, columns, inset
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import BARK, CREAM, INK

_WIDEST = 680
_SLIVER = 36


def reading_seconds(text: str) -> float:
    """At a child's pace."""
    return 2.5 + len(text) / 16


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self.standing = ""  # A short warning that stays for as long as its cause.
        self._icon = ""
        self._seconds_left = 0.0
        self._box = FRect()

    def show(self, text: str, icon: str = "check") -> None:
        self.text, self._icon = text, icon
        self._seconds_left = reading_seconds(text)

    def close_at(self, point: Vector2) -> bool:
        """Returns whether a click there has closed it."""
        hit = bool(self.text) and self._box.collidepoint(point)
        if hit:
            self.text = ""
        return hit

    def update(self, seconds: float) -> bool:
        """Returns whether the notice has just gone."""
        self._seconds_left -= seconds
        gone = bool(self.text) and self._seconds_left <= 0
        if gone:
            self.text = ""
        return gone

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Sits at the foot of the room, and spreads out if that is too narrow for the words."""
        text, icon = (self.text, self._icon) if self.text else (self.standing, "warning")
        if not text:
            return
        if canvas.fit_text(
            text, FRect(0, 0, room.width - 68, 130), TextSize.BODY, bold=True
        ).cut:  # A path, say.
            window = FRect((0, 0), Vector2(canvas.surface.get_size()) / canvas.scale)
            room = room.inflate(max(0, _WIDEST - room.width), 0).clamp(inset(window, Space.MARGIN, 0))
        width = min(room.width, _WIDEST, 90 + 9 * len(text))
        lines = len(canvas.fit_text(text, FRect(0, 0, width - 68, 130), TextSize.BODY, bold=True).lines)
        box = self._box = FRect(0, 0, width, 24 + 22 * lines).move_to(midbottom=room.midbottom)
        if self.text and room.width <= _WIDEST and 0 < room.height - box.height < _SLIVER:
            box.update(room)  # It lies on a sign, whose rim would stick out.
        box.top = max(box.top, room.top)
        if not self.text:
            box.left = room.left
        canvas.plate(box, CREAM, 16, BARK, 2)
        sign, words = columns(inset(box, Space.MARGIN, Space.CLOSE), 26, REST, gap=Space.LOOSE)
        canvas.icon(icon, sign.center, 26, BARK)
        canvas.text(text, words, TextSize.BODY, INK, bold=True)
