"""The change from one person's turn to the next: nobody who hammers on Roll may roll for somebody else."""

from pygame import FRect, Vector2

from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, GREEN, INK, OUTLINE
from game.ui.kit.pointer import DOUBLE_CLICK_SECONDS, RUN_SECONDS
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player

_SHORTEST_PAUSE = 0.6  # Longer than the gaps of a child who hammers.
_PAUSE_IN_GAPS = 1.5  # Whoever presses more slowly must miss a beat.
_BAR_STEPS = 20
# Two open hands, raised. Each finger is a thick line, which is drawn once in the colour of the outline.
_FINGERS = "M-9 4L-12-14M-3 2L-4-20M3 2L4-21M9 4L12-16M9 14L20 3M-6 12L-9 4H9L7 14L0 19Z"
_HAND = svg.path(_FINGERS, OUTLINE, stroke=OUTLINE, stroke_width=10.5) + svg.path(
    _FINGERS, CREAM, stroke=CREAM, stroke_width=6
)
_HANDS_UP = "".join(
    f'<g transform="scale({side * 0.8} 0.8) translate(-27 0) rotate(-10)">{_HAND}</g>' for side in (1, -1)
)


class PressGuard:
    """Keeps a press from counting for a roll that it was not meant for. It runs on real time."""

    def __init__(self) -> None:
        self._since_choice = self._since_press = RUN_SECONDS
        self._pause = _SHORTEST_PAUSE
        self._changes_hands = False

    @property
    def is_open(self) -> bool:
        return not self.just_chose and not self._changes_hands

    @property
    def just_chose(self) -> bool:
        """Whether a press now would be the second of a double click."""
        return self._since_choice < DOUBLE_CLICK_SECONDS

    @property
    def paused_share(self) -> float:
        """How much of the pause that the next person needs has passed, from 0 to 1."""
        return min(1, self._since_press / self._pause)

    def note_choice(self, is_roll: bool) -> None:
        self._since_choice = 0
        self.note_press()
        if not is_roll:  # Whoever has found another button is not hammering.
            self._pause = _SHORTEST_PAUSE

    def note_press(self) -> None:
        gap, self._since_press = self._since_press, 0
        beat = _PAUSE_IN_GAPS * gap if gap < RUN_SECONDS else 0
        self._pause = min(RUN_SECONDS, max(_SHORTEST_PAUSE, beat))

    def note_change_of_hands(self) -> None:
        self._changes_hands = True

    def update(self, seconds: float, turn_is_ready: bool) -> None:
        self._since_choice += seconds
        self._since_press += seconds
        if turn_is_ready and self._since_press >= self._pause:
            self._changes_hands = False


def draw_hand_over(canvas: Canvas, rect: FRect, player: Player, paused_share: float) -> None:
    """Lies on the buttons: the next player's face, raised hands, and a bar that each press empties."""
    canvas.plate(rect, ("#ffe492", GOLD), 14, OUTLINE, 3)
    inner = inset(rect, Space.GAP, Space.CLOSE)
    face, middle, hands = columns(inner, inner.height, REST, 76, gap=Space.SNUG)
    title, advice, bar = rows(middle, REST, 26, 14, gap=Space.HAIR)
    draw_badge(canvas, player, face)
    canvas.name(player.says("turn"), title, TextSize.HEADING, INK, CENTRE)
    canvas.text(tr("den.hands-off"), advice, TextSize.BODY, BARK, bold=True, align=CENTRE)
    canvas.stamp(canvas.drawing(_HANDS_UP, 42), Vector2(hands.center))
    canvas.plate(bar, CREAM, 7, OUTLINE, 2)
    filled = inset(bar, Space.HAIR)
    filled.width *= round(paused_share * _BAR_STEPS) / _BAR_STEPS
    if filled.width >= filled.height:
        canvas.plate(filled, GREEN, 4)
