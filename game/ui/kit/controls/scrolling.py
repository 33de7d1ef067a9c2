"""A list of equal rows that scrolls smoothly. Only the rows in view have controls."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.controls.skins import draw_cut
from game.ui.kit.layout import REST, columns
from game.ui.kit.text import tr

_GAP = 8
_BAR_WIDTH = 14
_GLIDE_SECONDS = 0.05
_PEEK = 0.6  # Of the row beyond the focused one, so that the arrows can reach it.


class ScrollList:
    """pygame-gui's scrolling container needs every row to exist, and knows only whole turns of a wheel."""

    def __init__(self, row_height: float) -> None:
        self.count = 0
        self.offset = self._goal = 0.0
        self.pitch = row_height + _GAP
        self.lay_out(FRect())

    @property
    def busy(self) -> bool:
        return self.offset != self._goal

    @property
    def reach(self) -> float:
        """How far it can scroll."""
        return max(0, self.count * self.pitch - _GAP - self.view.height)

    @property
    def in_view(self) -> range:
        end = math.ceil((self.offset + self.view.height) / self.pitch)
        return range(int(self.offset // self.pitch), min(self.count, end))

    def lay_out(self, rect: FRect) -> None:
        self.view, self._bar = columns(rect, REST, _BAR_WIDTH, gap=_GAP)

    def cell(self, index: int) -> FRect:
        return self.view.move(0, index * self.pitch - self.offset).move_to(height=self.pitch - _GAP)

    def controls(self, of_rows: Iterable[Button]) -> list[Control]:
        """What shows of the rows' controls, and the bar if one is needed."""
        cut = [replace(each, rect=each.rect.clip(self.view), whole=each.rect) for each in of_rows]
        for each in cut:
            if each.decorate and each.whole and each.rect.height < each.whole.height - 0.1:
                each.decorate = partial(draw_cut, each.decorate, each.whole)
        bar = [ScrollBar("scroll", self._bar, self, name=tr("control.scroll-bar"))] if self.reach else []
        return [*(control for control in cut if control.rect.height > 1), *bar]

    def glide(self, distance: float) -> None:
        self._goal = min(self.reach, max(0, self._goal + distance))

    def turn_page(self, pages: int) -> None:
        self.glide(pages * (self.view.height - self.pitch))

    def jump_to(self, offset: float) -> None:
        self.offset = self._goal = min(self.reach, max(0, offset))

    def reveal(self, rect: FRect) -> None:
        row = self.cell(int((rect.centery - self.view.top + self.offset) // self.pitch))
        wanted = row.inflate(0, 2 * _PEEK * self.pitch)
        self.jump_to(self.offset + wanted.top - wanted.clamp(self.view).top)

    def update(self, seconds: float) -> None:
        self.glide(0)  # The list may have become shorter.
        left = (self._goal - min(self.offset, self.reach)) * math.exp(-seconds / _GLIDE_SECONDS)
        self.offset = self._goal - left if abs(left) > 0.5 else self._goal


@dataclass
class ScrollBar(Control):
    rows: ScrollList
