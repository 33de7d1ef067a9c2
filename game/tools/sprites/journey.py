"""The journey's two trophies, and the signs with which it shows an aim without words."""

from game.tools.sprites.svg import (
    CREAM,
    INK,
    WHITE,
    box,
    cord,
    fade,
    line,
    marked,
    oval,
    paired,
    patch,
    placed,
    shape,
    spiked,
    symmetric,
)

_GOLD = fade("#ffe98c", "#f0b02c")
_RED = "#d6493a"
_HEART = symmetric("M0 -20C10 -44 44 -38 42 -8C40 14 16 28 0 40")


def _plinth(colour: str) -> str:
    paw = patch(oval(0, 88.5, 3, 2.2) + oval(-4, 85.5, 1.2) + oval(0, 84.3, 1.2) + oval(4, 85.5, 1.2), INK)
    return shape(box(-29, 76, 58, 21, 5), colour) + shape(box(-15, 81, 30, 11.5, 3), _GOLD, 1.6) + paw


def _summit_trophy() -> str:
    """The mountain in gold, with snow on its peak and a flag on top."""
    flag = cord("M0 28V6", 1.6, CREAM) + shape("M1 5Q10 2 14 7Q19 9 24 8Q19 17 12 16Q7 14 1 17Z", _RED, 2)
    shade = patch("M0 24L41 77H10L15 63L5 52Z", "#c9821a", 0.6)
    snow = shape("M0 24L15.5 44L8 42L4 50L-3 42L-10 47L-12.5 41Z", fade(WHITE, "#d5e2fb"), 1.8)
    path = line("M-22 73Q6 70 -8 63Q-14 58 -1 55", 2.2, CREAM)
    peak = marked("M0 24L41 77H-41L-25 51L-20 53Z", _GOLD, shade + path + snow)
    return placed(flag + peak + _plinth(fade("#a06a3a", "#6a4022")), 50)


def _star_trophy() -> str:
    """A great star between two branches of laurel."""
    leaves = "".join(
        placed(shape(oval(0, 0, 3.8, 7.5), fade("#9ed46a", "#4f9a3c"), 1.6), x, y, turn=turn)
        for x, y, turn in ((42, 34, -12), (43, 46, 8), (39, 57, 30), (31, 66, 52), (20, 72, 72))
    )
    stem = shape("M-5 52H5L11 77H-11Z", _GOLD)
    facets = patch(spiked([22, 11] * 5, 0, 38), "#fff8cc", 0.8)
    star = marked(spiked([35, 18] * 5, 0, 38), _GOLD, facets)
    return placed(paired(leaves) + stem + star + _plinth(fade("#5a6ee0", "#2c3487")), 50)


def _padlock() -> str:
    shackle = cord("M33 48V32A17 17 0 0 1 67 32V48", 8, "#d5dae2", 3)
    keyhole = patch(oval(50, 63, 7) + box(46.5, 64, 7, 15, 3), INK)
    return shackle + shape(box(20, 44, 60, 46, 10), _GOLD, 5) + keyhole


def _token(colours: tuple[str, str], outline: str, mark: str) -> str:
    return shape(oval(50, 50, 44), fade(*colours), 6, outline) + line(mark, 12, WHITE)


def sprites() -> dict[str, str]:
    shine = line("M-29 -14Q-28 -25 -18 -26", 5, "#ffc4bc")
    slash = "M20 20L80 80"
    return {
        "trophy-summit": _summit_trophy(),
        "trophy-stars": _star_trophy(),
        "padlock": _padlock(),
        "heart": placed(shape(_HEART, fade("#ff7a6a", "#d0342c"), 6) + shine, 50, 50),
        "heart-lost": placed(shape(_HEART, "#8d8574", 6) + line("M0 -18L-8 -2L7 8L-2 24", 5), 50, 50),
        "never": line(oval(50, 50, 43) + slash, 11, CREAM) + line(oval(50, 50, 43) + slash, 7, _RED),
        "tick": _token(("#6cb84a", "#3f8a30"), "#24501c", "M29 52L44 67L72 35"),
        "cross": _token(("#e8604c", "#b3372a"), INK, "M34 34L66 66M66 34L34 66"),
    }
