"""The page on which a review opens: a card for each of the moments that decided the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.teaching.review import KeyMoment, MomentKind
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, TOP, Canvas
from game.ui.kit.paint.palette import BARK, INK, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.grades import draw_grade
from game.ui.widgets.graph import draw_number
from game.ui.widgets.players import Player

_GOOD = (MomentKind.WELL_PLAYED, MomentKind.GOOD_LUCK)
_SUMMARY = 62
_GREEN_INK = "#2f5f26"


class Card(NamedTuple):
    whole: FRect
    picture: FRect
    title: FRect
    words: FRect
    button: FRect


@dataclass(frozen=True)
class MomentsPage:
    area: FRect
    summaries: int = 0  # How many players' accuracy it shows.

    @property
    def summary_rooms(self) -> list[FRect]:
        across = 1 if is_tall(self.area) else self.summaries
        return grid(self._above_and_middle[0], across, self.summaries // across, gap=Space.CLOSE)

    @property
    def middle(self) -> FRect:
        return self._above_and_middle[1] if self.summaries else self._bands[1]

    @property
    def buttons(self) -> list[FRect]:
        return columns(centred(self._bands[2], 600, 60), 200, REST)

    def cards(self, count: int) -> list[Card]:
        """Fewer than three keep their size, and stand in the middle."""
        middle, share = self.middle, count / 3
        if is_tall(self.area):
            cells = grid(centred(middle, middle.width, middle.height * share), 1, count, gap=Space.LOOSE)
        else:
            cells = grid(centred(middle, middle.width * share, middle.height), count, gap=Space.LOOSE)
        return [self._card(cell) for cell in cells]

    def draw_heading(self, canvas: Canvas, title: str, text: str) -> None:
        sign = centred(self._bands[0], 760, 84)
        draw_sign(canvas, sign)
        upper, lower = rows(inset(sign, Space.MARGIN, Space.CLOSE), 40, REST, gap=0)
        canvas.text(title, upper, TextSize.TITLE, OUTLINE, bold=True, align=CENTRE)
        canvas.text(text, lower, TextSize.BODY, INK, align=CENTRE)

    @property
    def _above_and_middle(self) -> list[FRect]:
        return rows(self._bands[1], _SUMMARY * (self.summaries if is_tall(self.area) else 1), REST)

    @property
    def _bands(self) -> list[FRect]:
        room = centred(inset(self.area, Space.MARGIN), *((860, 1200) if is_tall(self.area) else (1180, 760)))
        return rows(room, 84, REST, 60, gap=Space.MARGIN)

    def _card(self, cell: FRect) -> Card:
        inner = inset(cell, Space.MARGIN, Space.LOOSE)
        if is_tall(self.area):
            picture, beside = columns(inner, inner.height * 0.95, REST, gap=Space.MARGIN)
            return Card(cell, picture, *rows(beside, 56, REST, 52, gap=Space.CLOSE))
        return Card(cell, *rows(inner, REST, 56, 110, 52, gap=Space.CLOSE))


def draw_card(
    canvas: Canvas,
    card: Card,
    number: int,
    moment: KeyMoment,
    player: Player,
    words: tuple[str, str],
    draw_picture: Callable[[Canvas, FRect, KeyMoment], None],
) -> None:
    """`words` say what it was, and when."""
    what, when = words
    draw_sign(canvas, card.whole)
    draw_picture(canvas, card.picture, moment)
    draw_number(canvas, number, card.whole.topleft + Vector2(32, 32), 19)
    face, beside = columns(card.title, card.title.height, REST)
    title, name = rows(beside, 32, REST, gap=0)
    draw_badge(canvas, player, face)
    if moment.grade:
        shape, title = columns(title, 26, REST, gap=Space.SNUG)
        draw_grade(canvas, moment.grade, shape.center, 11)
    canvas.text(what, title, TextSize.HEADING, _GREEN_INK if moment.kind in _GOOD else RED, bold=True)
    canvas.name(f"{player.short_name} · {when}", name, TextSize.BODY, BARK)
    canvas.text(tr.phrase(moment.phrase), card.words, TextSize.LARGE, INK, rise=TOP)
