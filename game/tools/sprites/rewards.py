"""What the journey unlocks: hats, each drawn round the middle of its brim, and four more animals."""

from game.tools.sprites.actors import Body, figure
from game.tools.sprites.animals.faces import blush, eyes, nose, smile
from game.tools.sprites.expressions import Face, calm
from game.tools.sprites.svg import (
    CREAM,
    DARK,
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

_GOLD = "#f7c650"
_RED = "#d6493a"
_SOOT = "#3d3a46"
_HEAD = symmetric("M0 -28C20 -28 32 -17 35 0C42 26 22 38 0 38")


def _flower(x: float, y: float, colour: str) -> str:
    petals = "".join(placed(shape(oval(0, -5, 3.8), colour, 1.5), turn=turn) for turn in range(0, 360, 72))
    return placed(petals + shape(oval(0, 0, 3), _GOLD, 1.3), x, y)


def _hats() -> list[str]:
    straw = fade("#fbe7a0", "#e6bd5c")
    sun_hat = shape(oval(0, 1, 42, 9), straw) + marked(
        "M-21 0C-22 -30 22 -30 21 0Q0 7 -21 0Z", straw, patch("M-20.5 -8Q0 -2 20.5 -8L21 0Q0 7 -21 0Z", _RED)
    )
    garland = cord("M-31 6Q0 -10 31 6", 4, "#5da43e") + "".join(
        _flower(x, x * x / 130 - 3, colour)
        for x, colour in ((-28, "#ffb3cf"), (28, "#ffb3cf"), (-14, WHITE), (14, WHITE), (0, "#ff8f7a"))
    )
    acorn = cord("M0 -22Q0 -30 6 -33", 3.5, "#7a4c2a") + marked(
        "M-31 4C-32 -32 32 -32 31 4Q0 10 -31 4Z",
        fade("#c08a4e", "#8a5a30"),
        line(
            "M-24 -3Q-18 3 -12 -3Q-6 4 0 -3Q6 4 12 -3Q18 3 24 -3"
            "M-18 -13Q-12 -7 -6 -13Q0 -7 6 -13Q12 -7 18 -13",
            1.6,
            "#5f3a1c",
        ),
    )
    pirate = (
        shape(symmetric("M0 -30C16 -30 20 -14 30 -13Q38 -13 42 -17Q40 9 0 5"), _SOOT)
        + line("M-36 -8Q-28 3 0 0Q28 3 36 -8", 2, _GOLD)
        + patch(oval(0, -11, 5, 4) + oval(0, -20, 2.2), CREAM)
        + paired(patch(oval(5.5, -17.5, 2.2), CREAM))
    )
    bobble = (
        marked(
            "M-27 0C-28 -35 28 -35 27 0Z",
            fade("#f0604c", "#c0392b"),
            line("M-22 -11L-15 -16L-8 -11L0 -16L8 -11L15 -16L22 -11", 2.6, CREAM),
        )
        + shape(box(-31, -5, 62, 12, 6), CREAM)
        + shape(spiked([9, 7] * 8, 0, -31), CREAM, 2)
    )
    top_hat = shape(oval(0, 2, 33, 7), _SOOT) + marked(
        "M-18 1L-21 -35Q0 -42 21 -35L18 1Q0 6 -18 1Z",
        fade("#5a5668", _SOOT),
        patch("M-19 -9Q0 -4 19 -9L18 1Q0 6 -18 1Z", _RED),
    )
    velvet = fade("#8d66d9", "#4d3590")
    wizard = (
        shape(oval(0, 2, 38, 8), velvet)
        + shape("M-22 1Q-14 -24 -2 -38Q12 -45 25 -31Q14 -34 12 -28Q15 -12 22 1Q0 7 -22 1Z", velvet)
        + patch(
            spiked([7, 3] * 5, -3, -11) + spiked([4, 1.8] * 5, 3, -27) + spiked([3.5, 1.5] * 5, 11, -5), _GOLD
        )
    )
    tips = ((-29, -17, 7), (29, -17, 7), (-16, -25, 7.5), (16, -25, 7.5), (0, -31, 10.5))
    diadem = shape(
        symmetric("M0 -27L8 -10L16 -23L19 -7L29 -15L26 4Q13 7 0 7"), fade("#5a6ee0", "#2c3487")
    ) + cord("M-26 3Q0 9 26 3", 4, _GOLD)
    stars = "".join(
        shape(spiked([size, size / 2] * 5, x, y), fade("#fff3b0", _GOLD), 1.6) for x, y, size in tips
    )
    return [sun_hat, garland, acorn, pirate, bobble, top_hat, wizard, diadem + stars]


def _panda() -> Face:
    patches = paired(placed(patch(oval(0, 0, 10.5, 13), _SOOT), 15.5, 1, 1, -22))
    head = paired(shape(oval(26, -22, 12), _SOOT)) + shape(_HEAD, fade(WHITE, "#e4e0dc")) + patches
    return _masked(head + paired(blush(26, 19)))


def _raccoon() -> Face:
    fur = fade("#b4b0b4", "#8a8690")
    ear = shape("M10 -24Q18 -38 31 -36Q37 -24 32 -9Z", fur) + patch(
        "M18 -24Q22 -31 28 -30Q30 -24 29 -17Z", _SOOT
    )
    mask = "M0 -3C10 -16 28 -14 35 6C28 18 10 14 0 6"
    markings = placed(patch(symmetric(mask), WHITE), 0, -4.5) + patch(symmetric(mask), _SOOT)
    return _masked(paired(ear) + marked(_HEAD, fur, markings + patch(oval(0, 23, 15, 13), WHITE)))


def _masked(head: str) -> Face:
    """An animal whose eyes lie in dark fur."""
    whites = paired(patch(oval(15, 0, 6.2, 7.2), WHITE))
    return Face(
        lambda _: head,
        whites + eyes(14.6, 0, 0.88),
        smile(22),
        nose(16),
        (15, 0, 0.9),
        (22, 0.95),
        lashes="#e6e3ea",
    )


def _pig() -> Face:
    skin = fade("#ffcfc8", "#f4a3a0")
    head = shape(_HEAD, skin) + paired(
        shape("M13 -25Q26 -38 39 -29Q40 -17 33 -8Q28 -22 13 -25Z", "#f08f8e") + blush(26, 14)
    )
    snout = shape(oval(0, 12, 12, 8.5), "#f58f92", 2.2) + paired(patch(oval(4.4, 12, 2, 3.2), "#8a3a3c"))
    return Face(
        lambda _: head, eyes(16, -3, 0.9), line("M-8 26Q0 32 8 26", 2), snout, (16, -3, 0.9), (23, 0.9)
    )


def _penguin() -> Face:
    bib = patch(symmetric("M0 -3C6 -24 30 -18 30 8C32 28 16 36 0 36"), WHITE)
    head = marked(_HEAD, fade("#4d5c80", "#2c3652"), bib) + paired(blush(21, 17))
    beak = shape(symmetric("M0 9Q7 9 9 13Q5 20 0 21"), fade("#ffc04a", "#e8821c"), 2)
    return Face(lambda _: head, eyes(14, 2, 0.95, DARK), "", beak, (14, 2, 0.92), (19, 0.85))


def sprites() -> dict[str, str]:
    ringed = cord("M30 70Q54 70 52 42", 12, "#a5a1a8", 2.4) + line("M43 62L50 69M47 52L57 54", 4.5, _SOOT)
    animals = {
        "person-8": (_panda(), Body(_SOOT, "#55525f")),
        "person-9": (_raccoon(), Body("#96929c", "#55525f", tail=ringed)),
        "person-10": (
            _pig(),
            Body(
                "#f7b0aa", "#e88a8a", tail=cord("M32 68C52 72 54 52 44 56C38 62 52 66 56 56", 2.6, "#f4a3a0")
            ),
        ),
        "person-11": (_penguin(), Body("#39456a", "#4d5c80")),
    }
    pictures = {f"hat-{number}": placed(hat, 50, 50, 1.12) for number, hat in enumerate(_hats(), start=1)}
    for name, (face, body) in animals.items():
        pictures[name] = placed(calm(face), 50, 50, 0.96)
        pictures |= figure(name, face, body)
    return pictures | {"star-empty": shape(spiked([44, 23] * 5, 50, 53), "#8d8574", 6)}
