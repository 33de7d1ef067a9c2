"""Pieces of screen that both games share: a player's badge, the wooden sign, and the status on it."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint.canvas import LEFT, TOP, Canvas
from game.ui.kit.paint.fonts import LINE_HEIGHT
from game.ui.kit.paint.palette import CREAM, INK, NIGHT, OUTLINE, RED, TIMBER
from game.ui.widgets.hats import draw_hat_on_portrait
from game.ui.widgets.players import Player

_SPEAKER = 36
_PALE_WOOD = ("#fff6e0", "#f8e4ba")


@dataclass(frozen=True)
class Status:
    title: str
    text: str = ""
    warning: bool = False
    is_routine: bool = False  # The player knows its text well, and is not told it unasked.
    heading: str = ""  # Stands before the title if there is room, since whose turn it is matters more.


def draw_badge(canvas: Canvas, player: Player, rect: FRect) -> None:
    radius = min(rect.size) / 2
    canvas.disc(rect.center, radius - 1, player.colour, CREAM, max(1.5, radius / 14))
    canvas.sprite(player.portrait, rect.center, radius * 1.8)
    draw_hat_on_portrait(canvas, player.hat, player.portrait, Vector2(rect.center), radius * 1.8)


def draw_sign(canvas: Canvas, rect: FRect, rim: str = TIMBER) -> None:
    """A board of pale wood. `INK`, `OUTLINE`, `BARK` and `RED` can all be read on it."""
    radius = min(16, rect.height / 2.6)
    canvas.plate(rect.move(0, 3), NIGHT, radius, opacity=0.3)
    canvas.plate(rect, _PALE_WOOD, radius, rim, 2.5)


def speaker_room(status: FRect) -> FRect:
    """On the corner of the sign, where it takes little from the title."""
    return FRect(0, 0, _SPEAKER, _SPEAKER - 2).move_to(topright=status.topright).move(Space.SNUG, -Space.SNUG)


def draw_status(canvas: Canvas, rect: FRect, status: Status, align: float = LEFT) -> None:
    """The sign hangs from the top of its room, and is no taller than its words need."""
    text = rows(inset(rect, Space.MARGIN, Space.TIGHT), 28, REST, gap=0)[1]
    setting = canvas.fit_text(
        status.text, text, TextSize.LARGE if align or rect.height > 130 else TextSize.BODY, bold=False
    )
    needed = len(setting.lines) * setting.size * LINE_HEIGHT / canvas.scale if status.text else 0
    sign = rect.move_to(height=min(rect.height, 48 + needed))
    draw_sign(canvas, sign, RED if status.warning else TIMBER)
    title, text = rows(inset(sign, Space.MARGIN, (sign.height - 28 - needed) / 2), 28, REST, gap=0)
    if status.warning:
        title = columns(title, 22, REST, gap=Space.CLOSE)[1]
    title.width = speaker_room(rect).left - title.left

    def fits(words: str) -> bool:
        return not canvas.fit_text(words, title, TextSize.HEADING, bold=True).cut

    headed = f"{status.heading} · {status.title}"
    words = headed if status.heading and fits(headed) else status.title
    size = TextSize.HEADING if fits(words) else TextSize.BODY
    taken = canvas.text(words, title, size, RED if status.warning else OUTLINE, bold=True, align=align)
    if status.warning:
        canvas.icon("warning", (taken.left - 19, title.centery), 22, RED)
    canvas.place_text(setting, text, INK, align, TOP)
    canvas.describe(sign, lambda: [status.heading, status.title, status.text], first=True)
