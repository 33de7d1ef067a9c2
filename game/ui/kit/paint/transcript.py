"""Turns whatever draws itself into words, in the order in which a reader would take them."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.kit.paint import fonts
from game.ui.kit.paint.canvas import Canvas

_NO_PICTURE = Surface((1, 1))
_SAME_GAP = 1  # Gaps that differ by less than this part the lines of one list.


class Block(NamedTuple):
    """Lines that are read together, and the room that they take."""

    rect: FRect
    lines: Sequence[str]


class Transcript(Canvas):
    """A canvas that paints nothing. It notes the texts, and the plates that hold them together."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.cache)
        self._opening: list[str] = []
        self._blocks: list[Block] = []
        self._plates: list[FRect] = []

    def add(self, rect: FRect, *lines: str) -> None:
        if spoken := [" ".join(part.split()) for line in lines for part in line.split("\n") if part.strip()]:
            self._blocks.append(Block(rect.copy(), spoken))

    def lines(self) -> list[str]:
        blocks = self._blocks
        for plate in sorted(self._plates, key=_area_of):
            inside = [block for block in blocks if _lies_on(block.rect, plate)]
            if inside:
                blocks = [block for block in blocks if block not in inside]
                blocks.append(Block(plate, _in_reading_order(inside)))
        return [*self._opening, *_in_reading_order(blocks)]

    def describe(self, rect: FRect, lines: Callable[[], Iterable[str]], first: bool = False) -> None:
        self._blocks = [block for block in self._blocks if not _lies_on(block.rect, rect)]
        if first:
            self._opening += filter(None, lines())
            self._blocks.append(Block(rect.copy(), []))  # No lane may run through a heading.
        else:
            self.add(rect, *lines())

    def text(self, text: str, rect: FRect, *_: object, **__: object) -> FRect:
        self.add(rect, text)
        return rect.copy()

    def name(self, text: str, rect: FRect, *_: object, **__: object) -> FRect:
        return self.text(text, rect)

    def place_text(self, setting: fonts.Setting, rect: FRect, *_: object, **__: object) -> FRect:
        return self.text(" ".join(setting.lines), rect)

    def plate(self, rect: FRect, *_: object, **__: object) -> None:
        self._plates.append(rect.copy())

    def onto(self, surface: Surface) -> Canvas:
        return self

    def drawing(self, body: str, reach: float) -> Surface:
        return _NO_PICTURE

    def _leave_out(self, *_: object, **__: object) -> None:
        """A picture has no words, unless `describe` gives it some."""

    blit = board = icon = picture = sprite = stamp = _leave_out


def _area_of(rect: FRect) -> float:
    return rect.width * rect.height


def _lies_on(rect: FRect, ground: FRect) -> bool:
    return ground.collidepoint(rect.center) and _area_of(rect) <= _area_of(ground)


def _in_reading_order(blocks: Sequence[Block]) -> list[str]:
    """Cuts the page along its widest empty lanes, and each part again. This is known as the XY-cut."""
    if not blocks:
        return []
    down = _lanes(blocks, lambda rect: (rect.top, rect.bottom))
    across = _lanes(blocks, lambda rect: (rect.left, rect.right))
    widest = max(lane for lane, _ in (*down, *across))
    if widest < -_SAME_GAP:  # They all overlap.
        ordered = sorted(blocks, key=lambda block: (block.rect.top, block.rect.left))
        return [line for block in ordered for line in block.lines]
    is_cut_into_rows = any(lane > widest - _SAME_GAP for lane, _ in down)
    parts: list[list[Block]] = []
    for lane, block in down if is_cut_into_rows else across:
        if not parts or lane > widest - _SAME_GAP:
            parts.append([])
        parts[-1].append(block)
    return [line for part in parts for line in _in_reading_order(part)]


def _lanes(
    blocks: Sequence[Block], span: Callable[[FRect], tuple[float, float]]
) -> list[tuple[float, Block]]:
    """The blocks along one axis, each with the width of the empty lane before it."""
    first, *others = sorted(blocks, key=lambda block: span(block.rect))
    lanes, reached = [(-math.inf, first)], span(first.rect)[1]
    for block in others:
        start, end = span(block.rect)
        lanes.append((start - reached, block))
        reached = max(reached, end)
    return lanes
