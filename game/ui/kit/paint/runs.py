"""Splits a line into runs of one font and one direction. The font library shapes each run."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype
import pygame_gui

from game.core.text.names import JOINERS, is_attached
from game.paths import ASSETS

_OURS = ASSETS / "fonts"
_GUI = Path(pygame_gui.__file__).parent / "data"
_CHINESE = _GUI / "NotoSansSC-Bold.otf"  # It takes a hundred times as long to open as the others.
# Names can be in any alphabet. Each font is opened only when needed, and shaped by its script's rules.
_SCRIPTS = {
    _OURS / "fallback.ttf": "Grek",
    _OURS / "NotoSansDevanagari-Bold.ttf": "Deva",
    _GUI / "NotoSans-Bold.ttf": "Latn",  # It has Devanagari too, so it comes after that.
    _GUI / "NotoSansHebrew-Bold.ttf": "Hebr",
    _GUI / "NotoSansArabic-Bold.ttf": "Arab",
    _GUI / "NotoSansGeorgian-Bold.ttf": "Geor",
    _OURS / "NotoSansArmenian-Bold.ttf": "Armn",
    _OURS / "NotoSansBengali-Bold.ttf": "Beng",
    _OURS / "NotoSansGurmukhi-Bold.ttf": "Guru",
    _OURS / "NotoSansGujarati-Bold.ttf": "Gujr",
    _OURS / "NotoSansTamil-Bold.ttf": "Taml",
    _OURS / "NotoSansTelugu-Bold.ttf": "Telu",
    _OURS / "NotoSansKannada-Bold.ttf": "Knda",
    _OURS / "NotoSansMalayalam-Bold.ttf": "Mlym",
    _OURS / "NotoSansThai-Bold.ttf": "Thai",
    _GUI / "NotoSansJP-Bold.otf": "Hani",
    _CHINESE: "Hani",
    _GUI / "NotoSansKR-Bold.ttf": "Hang",
}
_STAND_IN = "•"
# The embedding levels of Unicode's bidirectional algorithm, as far as plain names need them.
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _NUMBER = range(3)


@dataclass(frozen=True)
class Run:
    text: str
    start: int  # Where it begins in its line.
    path: Path
    right_to_left: bool = False

    def font(self, size: int) -> pygame.Font:
        """It is good only until the next call."""
        if self.path not in _SCRIPTS:
            return _own_font(self.path, size, self.right_to_left)
        font = _fallback_font(self.path, self.right_to_left)
        if font.point_size != size:
            font.point_size = size
        return font


@lru_cache(maxsize=1024)
def runs_of(line: str, own: Path) -> tuple[Run, ...]:
    """From left to right. `own` is the font for all that it has."""
    if line.isascii() and line.isprintable():
        return (Run(line, 0, own),)
    shown, paths = zip(*_with_fonts(line, own), strict=True)
    levels = _levels(line)
    runs: list[Run] = []
    for is_reversed, stretch in groupby(range(len(line)), lambda at: levels[at] != _LEFT_TO_RIGHT):
        parts = []
        for (path, level), indices in groupby(stretch, lambda at: (paths[at], levels[at])):
            start, *rest = indices
            parts.append(Run("".join(shown[start:][: 1 + len(rest)]), start, path, level == _RIGHT_TO_LEFT))
        runs += reversed(parts) if is_reversed else parts
    return tuple(runs)


def _levels(line: str) -> list[int]:
    kinds = [unicodedata.bidirectional(character).replace("AL", "R") for character in line]
    base = last_letter = _RIGHT_TO_LEFT if "R" in kinds and "L" not in kinds else _LEFT_TO_RIGHT
    known: list[int | None] = []
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            last_letter = _RIGHT_TO_LEFT if kind == "R" else _LEFT_TO_RIGHT
            known.append(last_letter)
        elif kind in ("EN", "AN") or (kind == "CS" and kinds[at - 1 : at + 2] == ["EN", "CS", "EN"]):
            known.append(_NUMBER if last_letter == _RIGHT_TO_LEFT else _LEFT_TO_RIGHT)
        else:
            known.append(known[-1] if known and is_attached(line[at]) else None)

    def between_neighbours(at: int) -> int:
        sides = (reversed(known[:at]), known[at:])
        nearest = (next((level for level in side if level is not None), base) for side in sides)
        return base if _LEFT_TO_RIGHT in nearest else _RIGHT_TO_LEFT

    return [between_neighbours(at) if level is None else level for at, level in enumerate(known)]


def _with_fonts(line: str, own: Path) -> Iterator[tuple[str, Path]]:
    """A word keeps to one font if one has all of it, and a letter always shares the font of its accents."""
    for _, characters in groupby(line, lambda character: character.isalpha() or is_attached(character)):
        word = "".join(characters)
        is_whole = is_attached(word[0]) or (word[0].isalpha() and _font_with(word, own))
        starts = [0] if is_whole else [at for at, each in enumerate(word) if not is_attached(each)]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            path = _font_with(word[start:end], own)
            yield from ((each, path) if path else (_STAND_IN, own) for each in word[start:end])


@lru_cache(maxsize=4096)
def _font_with(text: str, own: Path) -> Path | None:
    drawn = JOINERS.sub("", text)
    if not drawn.replace("\xa0", " ").isprintable():
        return None
    may_be_chinese = any(unicodedata.name(each, "").startswith(("CJK", "BOPOMOFO")) for each in drawn)
    candidates = (path for path in (own, *_SCRIPTS) if path.exists() and (may_be_chinese or path != _CHINESE))
    return next((path for path in candidates if all(_glyphs(path).get_metrics(drawn))), None)


@cache
def _glyphs(path: Path) -> pygame.freetype.Font:
    # Only this module of pygame tells whether a font has a character.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


@lru_cache(maxsize=48)
def _own_font(path: Path, size: int, right_to_left: bool) -> pygame.Font:
    """One for each size, since a font forgets its rendered letters when its size changes."""
    return _open(path, size, right_to_left)


@cache
def _fallback_font(path: Path, right_to_left: bool) -> pygame.Font:
    """One for all sizes, since it sets only a name or two, and may take a whole frame to open."""
    font = _open(path, 12, right_to_left)
    font.set_script(_SCRIPTS[path])
    return font


def _open(path: Path, size: int, right_to_left: bool) -> pygame.Font:
    font = pygame.Font(path, size)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
