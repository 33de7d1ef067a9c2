"""Sets text into a box: wrapped, shrunk a little if it must be, and in other alphabets too."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.paths import ASSETS
from game.ui.kit.paint.runs import Run, runs_of

TEXT_FONT = ASSETS / "fonts" / "text.ttf"
BOLD_FONT = ASSETS / "fonts" / "bold.ttf"
LINE_HEIGHT = 1.25
_SURE_SHARE = 0.9  # Letters are fitted to whole pixels, so a text does not shrink exactly in proportion.


class Setting(NamedTuple):
    """Lines of text at a size in pixels. `cut` says that some of the text did not fit."""

    lines: tuple[str, ...]
    size: int
    bold: bool
    cut: bool


@lru_cache(maxsize=2048)
def fit(text: str, box: tuple[int, int], sizes: tuple[int, int], bold: bool) -> Setting:
    """Takes the largest of `sizes` (smallest, largest) at which the text fits, else ends it with dots."""
    smallest, largest = sizes
    length = width_of(text.replace("\n", " "), largest, bold)
    size = largest
    while True:
        room = max(1, int(box[1] / (size * LINE_HEIGHT) + 0.15))
        # Measuring at another size is slow, so a size at which the text is plainly too long is passed over.
        may_fit = _SURE_SHARE * length * size / largest <= room * (box[0] + size)
        if may_fit or size <= smallest:
            lines = _wrap(text, box[0], size, bold, room)
            if len(lines) <= room and all(width_of(line, size, bold) <= box[0] for line in lines):
                return Setting(tuple(lines), size, bold, cut=False)
        if size <= smallest:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
            return Setting(
                tuple(_shortened(line, box[0], size, bold) for line in lines), size, bold, cut=True
            )
        size = max(smallest, size - max(1, size // 16))


def render(setting: Setting, colour: str, align: float) -> pygame.Surface:
    """`align` is 0 for left, 0.5 for centred and 1 for right."""
    size, bold = setting.size, setting.bold
    pitch = round(size * LINE_HEIGHT)
    widths = [width_of(line, size, bold) for line in setting.lines]
    # Arabic dots and Indian vowel signs reach past a line of our own font.
    is_ours = all(run.path in (TEXT_FONT, BOLD_FONT) for line in setting.lines for run in _runs(line, bold))
    spare = 0 if is_ours else round(size * 0.3)
    surface = pygame.Surface((max(widths), pitch * len(widths) + 2 * spare), pygame.SRCALPHA)
    for row, line in enumerate(setting.lines):
        left = round((max(widths) - widths[row]) * align)
        baseline = spare + row * pitch + round(size * 0.97)
        for run in _runs(line, bold):
            font = run.font(size)
            if width := font.size(run.text)[0]:  # Rendering a text of no width raises.
                surface.blit(font.render(run.text, True, colour), (left, baseline - font.get_ascent()))
                left += width
    return surface


@lru_cache(maxsize=64)  # A line is measured as it is wrapped, as it is fitted, and as it is rendered.
def width_of(line: str, size: int, bold: bool) -> int:
    return sum(run.font(size).size(run.text)[0] for run in _runs(line, bold))


def spans_of(line: str, size: int, bold: bool) -> list[tuple[int, int]]:
    """Where each character begins and ends, in pixels. From right to left, the end is the smaller."""
    spans, left = [(0, 0)] * len(line), 0
    for run in _runs(line, bold):
        widths = [run.font(size).size(run.text[:count])[0] for count in range(len(run.text) + 1)]
        edges = [left + (widths[-1] - width if run.right_to_left else width) for width in widths]
        spans[run.start : run.start + len(run.text)] = pairwise(edges)
        left += widths[-1]
    return spans


def _wrap(text: str, width: int, size: int, bold: bool, room: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if room == 1 or width_of(paragraph, size, bold) <= width:
            lines.append(paragraph)
            continue
        line, *words = paragraph.split(" ")
        for word in words:
            if width_of(f"{line} {word}", size, bold) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _shortened(line: str, width: int, size: int, bold: bool) -> str:
    if width_of(line, size, bold) <= width:
        return line
    lengths = range(1, min(len(line), 300) + 1)
    kept = bisect_right(lengths, width, key=lambda length: width_of(line[:length] + "…", size, bold))
    return line[:kept].rstrip() + "…"


def _runs(line: str, bold: bool) -> tuple[Run, ...]:
    return runs_of(line, BOLD_FONT if bold else TEXT_FONT)
