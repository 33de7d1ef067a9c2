"""Where several people share the screen: the face of whoever is next, to be read from the sofa."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.effects import Effects
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.motion import ease_out
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.fonts import LINE_HEIGHT
from game.ui.kit.paint.palette import BARK, CREAM, INK, NIGHT
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player

_LARGEST = (560, 180)
_RISE, _RISE_SECONDS = 24, 0.18
_COVERING_SECONDS = 1.8
_NARROW, _LOW = 400, 110
_RIM = 7


class TurnCard:
    """On free ground it stays until that person acts. Where it covers something, it goes by itself."""

    def __init__(self, effects: Effects, seat: int) -> None:
        """`seat` is the one to move as the table opens, which is no change of person."""
        self.is_shown = self._has_just_gone = False
        self._effects, self.seat = effects, seat
        self._age = 0.0
        self._room, self._covers = FRect(), False

    @property
    def busy(self) -> bool:
        return self._has_just_gone or (self.is_shown and self._age < _RISE_SECONDS)

    def lay_out(self, room: FRect, covers: bool) -> None:
        self._room, self._covers = room, covers

    def call(self, seat: int) -> None:
        """Shows the card, unless that seat was the last to be called."""
        if seat != self.seat:
            self.seat, self._age, self.is_shown = seat, 0, True

    def put_away(self) -> None:
        self.is_shown = False

    def update(self, seconds: float) -> None:
        self._age += seconds
        is_due = self._covers and self._age > _COVERING_SECONDS
        self._has_just_gone = self.is_shown and is_due
        if is_due:
            self.put_away()

    def draw(self, canvas: Canvas, players: Sequence[Player]) -> None:
        if not self.is_shown:
            return
        player, card = players[self.seat], centred(self._room, *_LARGEST)
        if not self._effects.calm:
            card.y += _RISE * (1 - ease_out(min(1, self._age / _RISE_SECONDS)))
        canvas.plate(card.move(0, Space.TIGHT), NIGHT, 24, opacity=0.35)
        canvas.plate(card, CREAM, 24, player.colour, _RIM)
        inner = inset(card, Space.MARGIN, _RIM + Space.HAIR)
        if (
            card.width < _NARROW and card.height > _LOW
        ):  # Beside a board, where the sign above it says the rest.
            face, name = rows(inner, REST, TextSize.HERO * LINE_HEIGHT, gap=0)
        else:
            face, words = columns(inner, inner.height, REST)
            words = centred(words, words.width, 96)
            name, below = rows(words, words.height * 0.62, REST, gap=0)
            size = min(TextSize.HEADING, below.height / LINE_HEIGHT)
            canvas.text(tr("turn-card"), below, size, BARK, align=CENTRE)
        draw_badge(canvas, player, face)
        canvas.name(player.short_name, name, min(TextSize.HERO, name.height / LINE_HEIGHT), INK, CENTRE)
