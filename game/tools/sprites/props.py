"""Prizes, particles and the other small things, each drawn around its own centre."""

from game.tools.sprites.animals import foxes
from game.tools.sprites.animals.hens import DOWN, GOLD
from game.tools.sprites.svg import (
    CREAM,
    WHITE,
    box,
    cord,
    fade,
    glow,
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

EGGSHELL = symmetric("M0 -42C18 -42 33 -12 33 10C33 30 19 42 0 42")
_WOOD = fade("#b57a42", "#7d4a25")
_DEEP_GOLD = fade("#f3b83a", "#d3861c")


def cage() -> str:
    bars = (
        "M-36 36V-6C-36 -26 -20 -36 0 -36C20 -36 36 -26 36 -6V36M-20 36V-6"
        "C-20 -24 -10 -36 0 -36C10 -36 20 -24 20 -6V36M0 -36V36"
    )
    return (
        cord(oval(0, -42, 4.6), 2, "#f7c650", 1.3)
        + cord(bars + "M-34 -16Q0 -22 34 -16", 2, "#dfe6e8", 1.1)
        + shape("M-9 -33Q0 -43 9 -33Z", GOLD, 2)
        + shape(box(-42, 35, 84, 10, 4), _WOOD, 2.3)
        + line("M-36 38.4H20", 1.4, "#dba66b")
        + cord("M24 33V29C24 23 32 23 32 29V33", 1.6, "#dfe6e8", 1.2)
        + shape(box(20.5, 31, 15, 13, 3), GOLD, 2)
        + line("M28 35.5V39.5", 2.4)
    )


def feather() -> str:
    vane = (
        "M-4 32Q-14 32 -19 24L-13 23Q-22 12 -21 0L-13 6L-20 -9C-16 -30 2 -44 22 -46"
        "C15 -36 19 -24 16 -12L8 -5L15 -3Q14 12 7 20L13 20Q7 31 -4 32Z"
    )
    barbs = line("M-5 16L-12 9M-4 10L5 4M-3 -7L-10 -17M1 -16L10 -21", 1.8, "#e3cba4")
    quill = line("M-4 31Q-8 -6 8 -31", 2.2, "#c39a62") + cord("M-4 31L-2 44", 1.6, CREAM, 1.6)
    return placed(shape(vane, DOWN) + barbs + quill, 0, 0, 1, 25)


def leaf() -> str:
    blade = "M0 33C-32 24 -28 -20 2 -46C26 -20 32 24 0 33Z"
    veins = line("M0 19L-13 7M0 19L13 7M0 3L-11 -9M0 3L11 -9", 2, "#3f7030")
    return placed(shape(blade, fade("#b3d862", "#58973c")) + veins + line("M3 46Q-2 26 1 -26"), 0, 0, 1, 35)


def spark() -> str:
    rays = symmetric("M0 -45C3 -14 14 -3 45 0C14 3 3 14 0 45")
    return glow(0, 0, 40, "#ffd970", 0.7) + patch(rays, "#ffdf7e") + placed(patch(rays, WHITE), scale=0.55)


def star() -> str:
    points = spiked([43, 22] * 5, 0, 4)
    inlay = shape(spiked([27, 13.5] * 5, 0, 4), fade("#fff3bd", "#ffd45c"), 2, "#ffe58f")
    return line(points, 10) + shape(points, fade("#ffd95e", "#eea226"), 4.5, "#f7c043") + inlay


def paw(fill: str, width: float) -> str:
    pad = symmetric("M0 0C10 0 14 9 20 16C30 27 22 39 12 37Q5 35 0 35")
    toe = shape(oval(0, 0, 9.5, 13.5), fill, width)
    return shape(pad, fill, width) + paired(placed(toe, 12.5, -23, 1, 10) + placed(toe, 32, -3, 0.9, 28))


def trophy() -> str:
    cup = symmetric("M0 -37L27 -37C28 -10 20 7 0 9")
    shading = patch("M18 -37H27C28 -10 20 7 0 9C14 1 19 -14 18 -37Z", "#d3861c", 0.5)
    return (
        paired(cord("M25 -29C47 -35 44 -4 18 -3", 4, "#f3b83a", 2.4))
        + shape(symmetric("M0 6L6 6C4 18 7 23 15 27L0 27"), _DEEP_GOLD)
        + marked(cup, GOLD, shading + line("M-20 -29Q-20 -17 -16 -9", 3.2, "#fffbe0"))
        + shape(box(-31, -44, 62, 8, 4), GOLD)
        + placed(paw("#a9621a", 0), 0, -17, 0.28)
        + shape(box(-24, 27, 48, 17, 4), _WOOD)
        + shape(box(-12, 32, 24, 7, 2), GOLD, 1.4)
    )


def crown() -> str:
    points = symmetric("M0 -29Q8 -6 18 -2Q30 -5 39 -18L32 25L0 25")
    return (
        shape(points, GOLD)
        + line("M-31 -4L-28 13", 2.8, "#fffbe0")
        + shape(oval(0, -31, 6.5), GOLD)
        + paired(shape(oval(39, -21, 5.5), GOLD))
        + shape(box(-36, 21, 72, 13, 5), _DEEP_GOLD)
        + shape(symmetric("M0 -4L7 6L0 16"), fade("#ff7a62", "#cc2a20"), 2)
        + "".join(shape(oval(x, 27.5, 2.8), CREAM, 1.3) for x in (-24, -8, 8, 24))
    )


def egg() -> str:
    shading = patch("M31 -4C39 26 20 42 0 42Q-20 42 -29 27C-6 42 30 30 31 -4Z", "#d9b27a", 0.5)
    speckles = "".join(
        patch(oval(*spot), "#cf9f66")
        for spot in ((12, -8, 2), (19, 3, 1.4), (8, 8, 1.6), (-12, 20, 1.5), (14, 19, 2.2))
    )
    return marked(
        EGGSHELL, fade("#fffcf2", "#f3dab0"), shading + speckles + line("M-21 -6Q-18 -22 -9 -30", 4.5, WHITE)
    )


def glory() -> str:
    """The rays behind a winner."""
    ray = patch("M0 0L-4.5 -27L0 -48L4.5 -27Z", "#fff3bd", 0.4)
    rays = "".join(placed(ray, 0, 0, 0.8 if turn % 40 else 1, turn) for turn in range(0, 360, 20))
    return glow(0, 0, 46, "#ffe9a0", 0.95) + rays


def window_icon() -> str:
    tile = shape(box(-47, -47, 94, 94, 21), fade("#3f7f60", "#16352f"), 3, "#f7c650")
    return tile + placed(foxes.alert(), 0, 3, 0.9)


def sprites() -> dict[str, str]:
    drawings = {
        "cage": cage(),
        "feather": feather(),
        "leaf": leaf(),
        "spark": spark(),
        "star": star(),
        "trophy": trophy(),
        "crown": crown(),
        "paw": paw(fade("#fff4de", "#f0cf98"), 2.6),
        "glory": glory(),
        "icon": window_icon(),
    }
    return {name: placed(drawing, 50, 50) for name, drawing in drawings.items()}
