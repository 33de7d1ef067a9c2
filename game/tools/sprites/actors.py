"""Every player from the waist up in each mood, and their legs. The origin is the centre of the head."""

from collections.abc import Callable
from typing import NamedTuple

from game.tools.sprites import expressions
from game.tools.sprites.animals.foxes import BIB
from game.tools.sprites.expressions import Face
from game.tools.sprites.portraits import faces
from game.tools.sprites.svg import (
    CREAM,
    WHITE,
    cord,
    fade,
    flipped,
    line,
    marked,
    oval,
    paired,
    patch,
    placed,
    rimmed,
    shape,
    spiked,
    symmetric,
)

_GOLD = "#f7c650"
_TRUNK = symmetric("M0 22L17 22C27 34 33 52 33 68Q33 77 22 77L0 77")
_TUMMY = patch(symmetric("M0 34C12 34 20 56 19 76L0 76"), BIB)
_THUMBS_UP = "M-4 -6H1Q-1.5 -14 3 -14Q6 -14 6 -8Q9 -4 9 1Q9 8 2 8H-3Q-8 8 -8 1Q-8 -6 -4 -6Z"


class Body(NamedTuple):
    fur: str
    paws: str
    clothes: str = _TUMMY
    tail: str = ""


class Arm(NamedTuple):
    """The arm on the right of the picture, by its elbow and its paw."""

    elbow: tuple[float, float]
    paw: tuple[float, float]
    turn: float = 0  # Of the toes, clockwise from straight up.
    shows_pads: bool = False
    thumb_up: bool = False


class Pose(NamedTuple):
    expression: Callable[[Face], str]
    left: Arm
    right: Arm
    tilt: float = 0
    nod: float = 0
    extras: str = ""


def _brush(fur: str, tip: str) -> str:
    """A fox's tail."""
    outline = "M26 75C52 80 64 58 60 40Q58 27 49 19Q49 31 42 38C34 46 28 52 26 75Z"
    return marked(outline, fur, patch("M60.8 46Q59 28 49 19Q49 31 41 39L47 39L48 45L54 41Z", tip))


def _pip() -> Body:
    scarf = fade("#7cc35a", "#3f8f45")
    dots = "".join(patch(oval(x, y, 1.5), CREAM) for x, y in ((-9, 43), (0, 50), (8, 43), (0, 42)))
    clothes = _TUMMY + shape("M-23 30H23L24 36Q13 51 0 58Q-13 51 -24 36Z", scarf, 2.2) + dots
    return Body("#f79a3e", "#8a4526", clothes, _brush(fade("#ffbb5c", "#f28530"), CREAM))


def _hazel() -> Body:
    plume = "M24 75C50 78 60 56 53 34C51 24 56 19 61 17C66 2 60 -18 45 -18C26 -18 22 4 28 24Z"
    tail = marked(
        plume, fade("#e98a4c", "#a8401c"), line("M40 64C50 48 38 26 42 8Q45 -5 54 -2", 4.5, "#f6b883")
    )
    wool = fade("#5fd0c4", "#2a958f")
    end = marked("M5 40H17L20 62H8Z", wool, line("M7 52H18M8 57H19", 1.8, CREAM), 2.2)
    return Body("#c4582a", "#f3cfa6", _TUMMY + end + shape("M-23 30H23L25 39Q0 54 -25 39Z", wool, 2.2), tail)


def _bramble() -> Body:
    tweed = fade("#86a04c", "#54702f")
    waistcoat = paired(shape("M0 60L13 30L22 30C29 42 33 56 33 68Q33 77 22 77H0Z", tweed, 2.2))
    buttons = shape(oval(0, 63, 2.1) + oval(0, 71, 2.1), _GOLD, 1.2)
    bow = paired(shape("M0 47L11 42Q13 47 11 53Z", "#d6493a", 1.8)) + shape(oval(0, 47, 3), "#b3372a", 1.8)
    return Body("#6d6a78", "#45424e", patch("M-15 30H15L0 62Z", WHITE) + waistcoat + buttons + bow)


def _vesper() -> Body:
    velvet = fade("#8d66d9", "#4d3590")
    cape = paired(
        shape("M0 46L8 30H22C29 39 33 50 34 59Q14 64 0 46Z", velvet, 2.2)
        + line("M5 48Q16 59 30 56", 1.4, _GOLD)
    )
    brooch = shape(oval(0, 47, 4.6), _GOLD, 1.6) + patch(oval(0, 47, 2.2), "#bfe6ff")
    return Body("#97a0bd", "#45455e", _TUMMY + cape + brooch, _brush(fade("#c6cde0", "#7f88a8"), WHITE))


def bodies() -> dict[str, Body]:
    speckles = line("M-10 52Q-7 56 -4 52M4 52Q7 56 10 52M-3 61Q0 65 3 61", 1.7, "#b07f52")
    return {
        "level-easy": _pip(),
        "level-medium": _hazel(),
        "level-hard": _bramble(),
        "level-expert": _vesper(),
        "person-0": Body("#eedfcb", "#fffaf0", tail=shape(oval(36, 66, 9), WHITE)),
        "person-1": Body("#7a5a44", "#f1cfa0", tail=shape(spiked([44, 33] * 14, 0, 34), "#5f4432", 2.2)),
        "person-2": Body("#8f603c", "#b07f52", _TUMMY + speckles),
        "person-3": Body("#975f35", "#b47a48"),
        "person-4": Body("#6fb246", "#a4d65e"),
        "person-5": Body("#848c99", CREAM, tail=cord("M30 70C56 74 42 44 54 38", 7, "#848c99", 2.4)),
        "person-6": Body("#c68848", "#7a4c2a"),
        "person-7": Body("#b5a59f", "#f7c4b8", tail=cord("M30 72C62 76 38 44 56 40", 2.6, "#f4a9a0")),
    }


def _arm(body: Body, arm: Arm) -> str:
    (elbow_x, elbow_y), (x, y) = arm.elbow, arm.paw
    paw = shape(oval(0, 0, 8.2, 8), body.paws, 2.3)
    if arm.thumb_up:
        paw = flipped(shape(_THUMBS_UP, body.paws, 2) + line("M-7 -1.5H-1.5M-7 3H-1.5", 1.4))
    elif arm.shows_pads:
        paw += patch(oval(0, 2.2, 3.4, 2.7) + oval(0, -4, 1.5), "#f2938a")
        paw += paired(patch(oval(4, -2.2, 1.4), "#f2938a"))
    else:
        paw += paired(line("M2.7 -7.3V-3.3", 1.5))
    limb = cord(f"M24 46Q{elbow_x} {elbow_y} {x} {y}", 10.5, body.fur, 2.3)
    return limb + placed(paw, x, y, 1.2 if arm.thumb_up else 1, arm.turn)


def _twinkle(x: float, y: float, size: float) -> str:
    return shape(spiked([size, size * 0.38] * 4, x, y), "#ffdf70", 1.4)


def poses() -> dict[str, Pose]:
    resting = Arm((36, 66), (17, 69), -110)
    on_hip = Arm((50, 56), (30, 66), -120)
    raised = Arm((48, 40), (53, 13), 12, shows_pads=True)
    rubbing = Arm((34, 68), (6.5, 58), -35)
    nibbled = Arm((34, 66), (12, 44), -20)
    on_cheek = Arm((46, 52), (35, 26), -8)
    limp = Arm((29, 58), (25, 69), 190)
    thoughts = "".join(
        shape(oval(*dot), WHITE, 1.6) for dot in ((46, -13, 2.4), (52, -22, 3.4), (56, -35, 5))
    )
    alarm = paired(cord("M46 -14L55 -19M48 -3L58 -3", 2.2, "#ffdf70", 1.3))
    return {
        "calm": Pose(expressions.calm, resting, resting),
        "blink": Pose(expressions.blink, resting, resting),
        "wave": Pose(expressions.wave, raised, resting, 5),
        "ponder": Pose(expressions.ponder, Arm((30, 72), (9, 45), -25), resting, -6, 1, thoughts),
        "grin": Pose(expressions.grin, rubbing, rubbing, 4),
        "fret": Pose(expressions.fret, nibbled, nibbled, -2, 2),
        "shocked": Pose(expressions.shocked, on_cheek, on_cheek, 0, 0, alarm),
        "cheer": Pose(expressions.cheer, raised, raised, -3, 0, _twinkle(-54, -16, 8) + _twinkle(55, -22, 7)),
        "congratulate": Pose(
            expressions.congratulate,
            Arm((44, 62), (49, 41), thumb_up=True),
            on_hip,
            6,
            1,
            _twinkle(-55, 9, 7),
        ),
        "sad": Pose(expressions.sad, limp, limp, -4, 5),
    }


def actor(face: Face, body: Body, pose: Pose) -> str:
    trunk = body.tail + shape(_TRUNK, body.fur) + body.clothes + line("M-22 77H22")
    head = placed(placed(pose.expression(face), 0, -30), 0, 30 + pose.nod, 1, pose.tilt)
    return rimmed(trunk + head + flipped(_arm(body, pose.left)) + _arm(body, pose.right)) + pose.extras


def legs(body: Body) -> str:
    """They lie over an actor, and their square is half a square lower. They begin at the waist's outline."""
    sides = "M5 {0}V93M23 {0}V93"
    foot = shape("M5 91Q14 85 25 89Q33 93 31 99Q30 102 24 102H9Q3 101 5 91Z", body.paws, 2.4)
    toes = line("M19 101V97M25 101V96.5", 1.5)
    rim = line(sides.format(82), 6.2, CREAM) + rimmed(foot)
    leg = rim + patch("M5 77.6H23V94H5Z", body.fur) + line(sides.format(77.6), 2.4) + foot + toes
    return placed(paired(leg), 50, 39 - 50, 0.72)


def figure(name: str, face: Face, body: Body) -> dict[str, str]:
    pictures = {
        f"actors/{name}-{mood}": placed(actor(face, body, pose), 50, 39, 0.72)
        for mood, pose in poses().items()
    }
    return pictures | {f"actors/{name}-legs": legs(body)}


def sprites() -> dict[str, str]:
    pictures: dict[str, str] = {}
    for name, face in faces().items():
        pictures |= figure(name, face, bodies()[name])
    return pictures
