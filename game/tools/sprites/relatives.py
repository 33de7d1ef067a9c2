"""A second Pip at one table is a relative: the same animal in other fur and clothes, with a keepsake."""

import re
from typing import NamedTuple

from game.tools.sprites.actors import bodies, figure
from game.tools.sprites.expressions import calm
from game.tools.sprites.portraits import faces
from game.tools.sprites.svg import CREAM, fade, line, marked, oval, paired, patch, placed, shape

Ramp = tuple[str, str]  # Its darkest colour and its lightest.

_SNOW, _SAND, _COCOA = ("#a79c98", "#ffffff"), ("#b9843f", "#fbe7ae"), ("#43291a", "#b48660")
_SLATE, _RUST, _HONEY = ("#454852", "#c3c7cf"), ("#5e1c12", "#e8704a"), ("#8a5418", "#f2be5c")
_DUSK, _PLUM = ("#27304f", "#7f93c9"), ("#4a2c4a", "#c9a0bf")
_RED, _BLUE, _YELLOW = ("#b3372a", "#f0705c"), ("#2c62b0", "#6db4f0"), ("#d99a1c", "#fbdc6a")
_PINK, _GREEN = ("#c8477e", "#f9a3c6"), ("#2f7d4a", "#7fd08a")
_CLOTHES = (_PINK, _BLUE, _YELLOW, _RED, _GREEN)


class Family(NamedTuple):
    """The character's own colours, each from dark to light, and the fur of its relatives."""

    fur: str
    clothes: str
    furs: tuple[Ramp, ...]


_FAMILIES = {
    "level-easy": Family(
        "8a4526 f28530 f79a3e ffbb5c ffdc9c", "3f8f45 7cc35a", (_SNOW, _COCOA, _SAND, _RUST, _SLATE)
    ),
    "level-medium": Family(
        "8a3418 a8401c b0461f c4582a d9703a e98a4c f6b883",
        "2a958f 5fd0c4",
        (_SLATE, _SAND, _COCOA, _SNOW, _PLUM),
    ),
    "level-hard": Family(
        "302d38 45424e 55525f 6d6a78", "54702f 86a04c", (_COCOA, _HONEY, _DUSK, _PLUM, _RUST)
    ),
    "level-expert": Family(
        "34344a 45455e 7f88a8 97a0bd c6cde0 f0f3fb", "4d3590 8d66d9", (_HONEY, _RUST, _DUSK, _SNOW, _PLUM)
    ),
}


def _keepsakes() -> list[str]:
    """Worn on the head, so that no two differ by colour alone."""
    loops = paired(shape("M0 0L13 -8Q17 0 13 8Z", fade(*reversed(_PINK)), 2))
    bow = loops + shape(oval(0, 0, 4), _PINK[0], 1.8)
    feather = marked("M0 6Q-9 -8 0 -22Q9 -8 0 6Z", fade(*reversed(_BLUE)), line("M0 8V-13", 1.4), 2)
    petals = "".join(placed(shape(oval(0, -7, 4.2, 5), CREAM, 1.6), turn=turn) for turn in range(0, 360, 60))
    flower = petals + shape(oval(0, 0, 4), _YELLOW[1], 1.6)
    dots = "".join(patch(oval(x, y, 1.5), CREAM) for x, y in ((-17, -18), (-6, -21), (6, -21), (17, -18)))
    headband = shape("M-26 -18Q0 -31 26 -18L29 -11Q0 -23 -29 -11Z", fade(*reversed(_RED)), 2) + dots
    leaf = shape("M0 4Q-1 -12 14 -12Q15 2 0 4Z", fade(*reversed(_GREEN)), 1.8)
    return [
        placed(bow, -18, -22, 1, -25),
        placed(feather, 13, -22, 1, 12),
        placed(flower, 21, -20),
        headband,
        placed(paired(leaf), 0, -27),
    ]


def _dye(own: str, ramp: Ramp) -> dict[str, str]:
    """Spreads the colours evenly along the ramp."""
    colours, (dark, light) = own.split(), (bytes.fromhex(end[1:]) for end in ramp)
    dyed = {}
    for step, colour in enumerate(colours):
        share = step / (len(colours) - 1)
        dyed[colour] = bytes(round(a + (b - a) * share) for a, b in zip(dark, light, strict=True)).hex()
    return dyed


def _dyed(drawing: str, dyes: dict[str, str]) -> str:
    return re.sub("|".join(dyes), lambda found: dyes[found[0]], drawing)


def sprites() -> dict[str, str]:
    pictures: dict[str, str] = {}
    for character, family in _FAMILIES.items():
        face, body = faces()[character], bodies()[character]
        for number, (fur, clothes, keepsake) in enumerate(
            zip(family.furs, _CLOTHES, _keepsakes(), strict=True), 1
        ):
            name, own_face = f"{character}-{number}", face._replace(nose=face.nose + keepsake)
            drawings = {name: placed(calm(own_face), 50, 50, 0.96), **figure(name, own_face, body)}
            dyes = _dye(family.fur, fur) | _dye(family.clothes, clothes)
            pictures |= {key: _dyed(drawing, dyes) for key, drawing in drawings.items()}
    return pictures
