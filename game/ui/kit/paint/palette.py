"""The game's colours. A test checks the contrast of every text against what lies behind it."""

from functools import cache

from pygame import Color

CREAM = "#fff4de"
MIST = "#b9d3c2"
GOLD = "#f7c650"
ROSE = "#ffab98"
LIME = "#b5e08a"
INK = "#2b1a12"
NIGHT = "#0b1819"
PANEL = "#0e201e"
WELL = "#1a352f"
EDGE = "#3a5f50"
GREEN = "#35664f"
RED = "#b3372a"
BARK = "#5b3820"
TIMBER = "#74492a"
OUTLINE = "#4a2413"

SEAT_COLOURS = ("#4fa3e0", "#ef7fa8", "#7cc35a", "#f3c13f", "#a98be8", "#45cdbd")


@cache
def stronger(colour: str) -> str:
    """A light ink more than halfway to white, and a dark one to black."""
    ink = Color(colour)
    return ink.lerp("white" if ink.grayscale().r > 128 else "black", 0.6).hex
