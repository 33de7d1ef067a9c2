"""Layout in units that do not depend on the window's size, and helpers to divide rectangles.

A window is at least 1000 by 750 units when it lies, and 750 by 1100 when it stands. In large print it is
about 800 by 500, and scrolls over a standing page, unless the scene has a layout that is so low.
"""

from pygame import FRect

_LYING = (1000, 750)
STANDING = (750, 1100)
LARGE_PRINT = (796, 500)  # A standing page, and the rail that scrolls it.
PANEL_BELOW = 300  # In large print, under a table.
REST = None  # In `rows` and `columns`: an equal share of the room that is left.


class TextSize:
    """The scale of type. A text that would not fit its box is set up to three tenths smaller."""

    SMALL = 15  # Second lines and labels under icons.
    BODY = 17
    LARGE = 20  # Names, and the sentence that matters most.
    HEADING = 24
    TITLE = 32
    HERO = 42  # The one thing to be read from the sofa.


class Space:
    """The scale of gaps and insets."""

    HAIR = 2
    TIGHT = 4
    SNUG = 6
    CLOSE = 8
    GAP = 10  # Between two controls.
    LOOSE = 12
    MARGIN = 16  # Round the window.
    WIDE = 20  # Between groups.


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a unit, by whichever of the two layouts comes out larger."""
    return max(min(size[0] / width, size[1] / height) for width, height in (_LYING, STANDING))


def large_scale_for(size: tuple[int, int]) -> float:
    """Half as large again, as far as the window's width allows."""
    return max(scale_for(size), min(size[0] / LARGE_PRINT[0], size[1] / LARGE_PRINT[1]))


def is_low(area: FRect) -> bool:
    """Only in large print."""
    return is_tall(area) and area.height < STANDING[1] - 1


def is_tall(area: FRect) -> bool:
    return area.width < _LYING[0] - 1


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def centred(area: FRect, width: float, height: float) -> FRect:
    """A box in the middle of the area, and no larger than it."""
    return FRect(0, 0, min(width, area.width), min(height, area.height)).move_to(center=area.center)


def rows(rect: FRect, *heights: float | None, gap: float = Space.GAP) -> list[FRect]:
    return [FRect(rect.x, top, rect.width, size) for top, size in _divide(rect.y, rect.height, heights, gap)]


def columns(rect: FRect, *widths: float | None, gap: float = Space.GAP) -> list[FRect]:
    return [FRect(left, rect.y, size, rect.height) for left, size in _divide(rect.x, rect.width, widths, gap)]


def grid(rect: FRect, across: int, down: int = 1, gap: float = Space.GAP) -> list[FRect]:
    """Equal cells, in reading order."""
    return [
        cell
        for row in rows(rect, *[REST] * down, gap=gap)
        for cell in columns(row, *[REST] * across, gap=gap)
    ]


def _divide(
    start: float, length: float, sizes: tuple[float | None, ...], gap: float
) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    spans = []
    for size in sizes:
        size = spare / sizes.count(REST) if size is None else size
        spans.append((start, size))
        start += size + gap
    return spans
