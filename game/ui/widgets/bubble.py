"""A speech bubble."""

from pygame import FRect, Vector2

from game.ui.kit.layout import TextSize, inset
from game.ui.kit.paint import fonts, svg
from game.ui.kit.paint.canvas import CENTRE, MIDDLE, Canvas
from game.ui.kit.paint.palette import INK, OUTLINE

_PAPER = "#ffffff"
_RIM = 2.5
_RADIUS = 16
_PADDING = (11, 5)
_WIDEST = 300
_TAIL = 13


def _tail(angle: int) -> str:
    """It points right before it is turned. Its root hides the bubble's rim."""
    fill = svg.path(f"M-4 -9L-1 -9L{_TAIL} 0L-1 9L-4 9Z", _PAPER)
    rim = svg.path(f"M-1.2 -9L{_TAIL} 0L-1.2 9", stroke=OUTLINE, stroke_width=_RIM)
    return f'<g transform="rotate({angle})">{fill}{rim}</g>'


def _halved(words: str) -> str:
    spaces = (index for index, character in enumerate(words) if character == " ")
    middle = min(spaces, key=lambda index: abs(2 * index - len(words)))
    return f"{words[:middle]}\n{words[middle + 1 :]}"


def draw_bubble(canvas: Canvas, room: FRect, words: str, mouth: Vector2) -> None:
    """As small as the words allow, and as near to the mouth as the room does. The tail leaves the room."""
    widest = inset(room.move_to(width=min(room.width, _WIDEST)), *_PADDING)
    setting = canvas.fit_text(words, widest, TextSize.LARGE, bold=True)
    if len(setting.lines) == 2:  # A lone word on the second line looks lost.
        even = canvas.fit_text(_halved(words), widest, TextSize.LARGE, bold=True)
        setting = setting if even.cut or even.size < setting.size else even
    width = max(fonts.width_of(line, setting.size, True) for line in setting.lines) / canvas.scale
    height = len(setting.lines) * setting.size * fonts.LINE_HEIGHT / canvas.scale
    size = min(room.width, width + 30), min(room.height, max(52, height + 18))
    bubble = FRect((0, 0), size).move_to(center=tuple(mouth)).clamp(room)
    canvas.plate(bubble, _PAPER, _RADIUS, OUTLINE, _RIM)
    straight = inset(bubble, _RADIUS + 9)
    if bubble.left < mouth.x < bubble.right or not bubble.top - 60 < mouth.y < bubble.bottom + 60:
        x = min(max(mouth.x, straight.left), straight.right)
        root, angle = ((x, bubble.bottom), 90) if mouth.y > bubble.centery else ((x, bubble.top), 270)
    elif mouth.x > bubble.centerx:
        root, angle = bubble.midright, 0
    else:
        root, angle = bubble.midleft, 180
    canvas.stamp(canvas.drawing(_tail(angle), _TAIL + _RIM), root)
    canvas.place_text(setting, bubble, INK, CENTRE, MIDDLE)
