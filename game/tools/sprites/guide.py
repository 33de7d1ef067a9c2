"""What shows a player the way without words."""

from game.tools.sprites.svg import CREAM, WHITE, line, marked, oval, patch, placed, shape

_FUR, _PAW = "#b95a1e", "#f79a3e"


def guiding_paw() -> str:
    """A fox's forepaw with one toe stretched out. Its tip is at (32, 12)."""
    arm = "M-15 44L15 44C17 58 18 68 18 78Q0 88 -18 78C-18 68 -17 58 -15 44Z"
    paw = (
        "M-7 8C-7 -3 8 -3 8 8L8 21C12 15 21 18 20 26C27 24 31 31 27 39C24 47 20 51 16 55"
        "L10 51L5 57L-1 52L-7 57L-11 51L-16 54C-22 46 -26 38 -22 32C-19 27 -11 28 -7 33Z"
    )
    toes = line("M8 21V29M20 26Q19 30 18 33M-7 33V37", 2)
    drawing = line(arm + paw, 8, WHITE) + shape(arm, _FUR) + marked(paw, _PAW, toes)
    return placed(drawing + patch(oval(0.5, 8, 6, 7.4), CREAM), 32, 12, 1, -24)


def not_there() -> str:
    return shape(oval(50, 50, 42), "#c2362a", 7, CREAM) + line("M33 33L67 67M67 33L33 67", 13, WHITE)


def sprites() -> dict[str, str]:
    return {"guiding-paw": guiding_paw(), "not-there": not_there()}
