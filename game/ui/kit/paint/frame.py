"""Redraws only what changed.

Scenes draw everything in every frame, but that only makes a list of blits. Comparing it with the last
frame's list gives the dirty rectangles, and only those are painted.
"""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from pygame import Rect, Surface

T = TypeVar("T")
OPAQUE = 255
_MOST_DIRTY = 0.6  # Beyond this share of the window, one pass over all of it is quicker.


class Blit(NamedTuple):
    """Pictures are compared by identity, so none may be changed once it has been shown."""

    picture: Surface
    place: tuple[int, int]
    alpha: int = OPAQUE
    flags: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(self.place, self.picture.size)


@dataclass
class Frame:
    blits: list[Blit] = field(default_factory=list, init=False)
    seconds_left: float = math.inf  # For making new pictures. Once they are spent, such are left out.
    is_whole: bool = True

    @property
    def is_hurried(self) -> bool:
        return self.seconds_left < math.inf

    def shift(self, first: int, by: tuple[int, int]) -> None:
        """Moves the blits from that one on up and to the left."""
        if by != (0, 0):
            self.blits[first:] = (
                blit._replace(place=(blit.place[0] - by[0], blit.place[1] - by[1]))
                for blit in self.blits[first:]
            )

    def is_late(self) -> bool:
        """If so, the caller leaves its picture out, and the frame is not whole."""
        late = self.seconds_left <= 0
        self.is_whole &= not late
        return late

    def spend_on(self, work: Callable[[], T]) -> T:
        begun, left = time.perf_counter(), self.seconds_left
        result = work()
        self.seconds_left = left - (time.perf_counter() - begun)  # Work within this work counts only once.
        return result


def paint(surface: Surface, blits: Iterable[Blit]) -> None:
    for picture, place, alpha, flags in blits:
        if alpha == OPAQUE:
            surface.blit(picture, place, None, flags)
        else:
            usual = picture.get_alpha()
            picture.set_alpha(alpha)
            surface.blit(picture, place, None, flags)
            picture.set_alpha(usual)


def repaint(surface: Surface, old: Sequence[Blit], new: Sequence[Blit]) -> list[Rect]:
    """Turns a surface that shows `old` into one that shows `new`, and returns the parts that it painted."""
    dirty = _merged((blit.rect for blit in _changes(old, new)), surface.get_rect())
    covered = [Rect(place, picture.size) for picture, place, _, _ in new] if dirty else []
    for rect in dirty:
        surface.set_clip(rect)
        paint(surface, (new[index] for index in rect.collidelistall(covered)))
    surface.set_clip(None)
    return dirty


def _changes(old: Sequence[Blit], new: Sequence[Blit]) -> set[Blit]:
    """What came, went, or changed its turn in the order."""
    changed = set(old) ^ set(new)
    before, after = ([blit for blit in blits if blit not in changed] for blits in (old, new))
    if before != after:
        changed.update(
            blit for pair in zip_longest(before, after) if pair[0] != pair[1] for blit in pair if blit
        )
    return changed


def _merged(rects: Iterable[Rect], window: Rect) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        rect = rect.clip(window)
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        if rect:
            merged.append(rect)
    return [window] if sum(rect.w * rect.h for rect in merged) > _MOST_DIRTY * window.w * window.h else merged
