"""What a page of chairs keeps behind More: each seat's head start, and the options of its game."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import FRect

from game.modes.seating import Seating
from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import MIST, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_SEAT, _OPTION = 76, 88  # The height of a line of each, with its gap.
_MOST_SEATS_IN_A_COLUMN = 3

Option = Callable[[FRect], Button]  # Makes its button for the place that it gets.


class Chairs(Protocol):
    """The page in front."""

    context: Context
    seating: Seating
    seat_options_width: int

    def players(self) -> list[Player]: ...
    def chair_notes(self) -> Sequence[str]: ...
    def seat_options(self, index: int, band: FRect) -> list[Control]: ...
    def more_options(self) -> list[Option]: ...
    def follow_settings(self) -> None: ...


class MoreOptions(Sheet):
    is_overlay = True

    def __init__(self, page: Chairs) -> None:
        super().__init__(page.context)
        self._page = page

    @property
    def title(self) -> str:
        return tr("set-up.more")

    @property
    def size(self) -> tuple[float, float]:
        height = _SEAT * self._seat_lines + _OPTION * self._option_lines + Space.WIDE
        return 900, FRAME_HEIGHT + height

    @property
    def _seats_across(self) -> int:
        return 2 if len(self._page.seating.seats) > _MOST_SEATS_IN_A_COLUMN and not is_tall(self.area) else 1

    @property
    def _seat_lines(self) -> int:
        return max(1, math.ceil(len(self._page.seating.seats) / self._seats_across))

    @property
    def _option_lines(self) -> int:
        return math.ceil(len(self._page.more_options()) / 2)

    def update(self, seconds: float) -> None:
        self._page.follow_settings()

    def body_controls(self) -> list[Control]:
        self.lay_out()  # Somebody may have sat down with a phone.
        controls: list[Control] = []
        for index, line in enumerate(self._seat_cells()):
            controls += self._page.seat_options(index, self._parts(line)[-1])
        options = self._page.more_options()
        cells = grid(self._bands()[1], 2, self._option_lines)
        if len(options) % 2:  # The last has its line to itself.
            cells[-2].union_ip(cells[-1])
        return [*controls, *(place(cell) for place, cell in zip(options, cells, strict=False))]

    def draw_body(self, canvas: Canvas) -> None:
        page = self._page
        for line, player, note in zip(self._seat_cells(), page.players(), page.chair_notes(), strict=False):
            canvas.plate(line, WELL, 16, player.colour, 2)
            face, words, _ = self._parts(line)
            name, below = rows(words, REST, REST, gap=0) if note else (words, words)
            draw_badge(canvas, player, face)
            canvas.name(player.name, name, TextSize.LARGE)
            canvas.text(note.replace("\n", " · "), below, TextSize.SMALL, MIST)

    def _bands(self) -> list[FRect]:
        return rows(self.body, _SEAT * self._seat_lines, REST, gap=Space.WIDE)

    def _seat_cells(self) -> list[FRect]:
        return grid(self._bands()[0], self._seats_across, self._seat_lines)[: len(self._page.seating.seats)]

    def _parts(self, line: FRect) -> list[FRect]:
        inner = inset(line, Space.CLOSE)
        return columns(inner, inner.height, REST, self._page.seat_options_width)
