"""Goals and aims for somebody who cannot read: a picture of what counts, and tokens for how many."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.match import AnyMatch
from game.modes.journey.aims import Aim, AimScore, still_to_do
from game.modes.journey.stages import UNAIDED_STAR, Stage
from game.ui.den.pieces.die_art import FaceStyle, draw_face
from game.ui.journey.parts import describe_prize, draw_star
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, rows
from game.ui.kit.paint.canvas import LEFT, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign

_MOST_TOKENS = 10  # More are shown as a bar.
_FULL = "full"  # In place of a sprite: the face of a full number, as the table shows it.
_HOLLOW = "#e3cfa4"

Picture = Sequence[tuple[str, float, float, float]]  # Sprites, each with its place and size as shares.

_CAGED: Picture = (("fox-caged", 0, 0.12, 0.56), ("cage", 0, -0.02, 0.86))
_RAID: Picture = (("hen-home", 0.16, 0.14, 0.6), ("fox-leap", -0.14, -0.14, 0.7))
_CHOICE: Picture = (("den-roll", -0.2, -0.14, 0.58), ("den-stop", 0.22, -0.12, 0.46))
_GOOD: Picture = (*_CHOICE, ("tick", 0, 0.24, 0.44))
_WRONG: Picture = (*_CHOICE, ("cross", 0, 0.24, 0.44))
PICTURES: dict[str, Picture] = {
    "hens-lost": (("farm-crate-full", 0, 0, 0.76),),
    "moves": (("farm-hen-track", -0.2, 0.1, 0.5), ("den-flag", 0.2, -0.06, 0.66)),
    "chains-suffered": (("farm-crate-full", -0.2, 0, 0.5), ("farm-crate-full", 0.2, 0, 0.5)),
    "kidnaps": _CAGED,
    "lost-at-home": _RAID,
    "chain": (("hen", -0.2, 0.2, 0.44), ("hen", 0.22, 0.2, 0.44), ("fox-leap", 0, -0.18, 0.7)),
    "caged": _CAGED,
    "hens-home": (("hen-home", 0, -0.02, 0.78),),
    "raids": _RAID,
    "good": _GOOD,
    "stops": ((_FULL, -0.22, -0.18, 0.46), ("den-stop", 0.1, 0.1, 0.66)),
    "dares": ((_FULL, -0.22, -0.2, 0.46), ("den-roll", 0.04, 0.1, 0.8)),
    "run": (
        ("fox-run-0", -0.2, -0.18, 0.6),
        ("fox-run-2", 0.2, -0.06, 0.6),
        ("fox-run-1", -0.04, 0.18, 0.66),
    ),
    "fills": ((_FULL, 0.18, -0.14, 0.54), ("fox-sit-smug", -0.14, 0.08, 0.8)),
    "sixes": (("den-burrow", 0, 0.2, 0.9), ("fox-asleep", 0, -0.1, 0.62)),
    "ahead": (("fox-run-1", 0, 0.12, 0.8), ("crown", 0.14, -0.27, 0.4)),
    "traps": (("den-stop", -0.24, -0.16, 0.46), ("fox-sit-startled", 0.12, 0.04, 0.9)),
    "avalanche": (
        ("den-bang", 0, 0, 0.98),
        ("fox-guilty", -0.15, -0.08, 0.46),
        ("fox-caged", 0.14, 0.12, 0.46),
    ),
    "rash": (("den-roll", -0.04, -0.06, 0.76), ("cross", 0.22, 0.24, 0.4)),
    "timid": (("den-stop", -0.04, -0.06, 0.66), ("cross", 0.22, 0.24, 0.4)),
    "mistakes": _WRONG,
    "slips": _WRONG,
}
# What there is to do, by the side that one plays.
GOAL_SPRITES = {"hens": "hen-home", "foxes": "farm-crate-full", "": "fox"}


class StarLine(NamedTuple):
    """One of a stage's stars, with what it takes and how that stands."""

    star: int
    words: str
    picture: Picture
    aim: Aim | None  # The first star has the game's goal instead.
    score: AimScore

    @property
    def description(self) -> str:
        if self.aim and self.aim.limit:
            return f"{self.words} · {self.score.count}/{self.aim.limit}"
        return self.words


def star_lines(stage: Stage, match: AnyMatch) -> list[StarLine]:
    goal = still_to_do(match, stage.seat, match.states[match.inherited_moves])
    picture = (GOAL_SPRITES[stage.side], -0.12, 0.1, 0.66), ("den-flag", 0.28, -0.16, 0.52)
    is_begun = stage.side and goal < match.goals["home" if stage.side == "hens" else "stolen"]
    words = tr(f"aim.win.{stage.side or 'den'}{'.more' if is_begun else ''}", count=goal)
    win = StarLine(0, words, picture, None, AimScore(goal))
    return [win, *aim_lines(stage, [aim.score(match, stage.seat) for aim in stage.aims])]


def aim_lines(stage: Stage, scores: Sequence[AimScore]) -> list[StarLine]:
    return [
        StarLine(star, tr.phrase(aim.phrase), PICTURES[aim.name], aim, score)
        for star, (aim, score) in enumerate(zip(stage.aims, scores, strict=True), start=1)
    ]


def draw_picture(canvas: Canvas, rect: FRect, line: StarLine) -> None:
    """Struck through if it must never happen."""
    centre, size = Vector2(rect.center), round(min(rect.size))
    canvas.disc(centre, size / 2 - 1, "#ffffff", TIMBER, 1.5)
    for sprite, across, down, share in line.picture:
        place = centre + Vector2(across, down) * size
        if sprite == _FULL:
            draw_face(canvas, place, round(size * share), 1, FaceStyle.FULL)
        else:
            canvas.sprite(sprite, place, size * share)
    if line.aim and not line.aim.limit:
        canvas.sprite("never", centre, size * 1.06)


def draw_tokens(canvas: Canvas, rect: FRect, line: StarLine, align: float = LEFT) -> None:
    """Hollows to fill for what is to be collected, and hearts to lose for what may happen only so often."""
    aim, count = line.aim, line.score.count
    if aim is None:
        for cell in _cells(rect, count, align):
            canvas.sprite(line.picture[0][0], cell.center, rect.height)
    elif aim.limit > _MOST_TOKENS:
        _draw_bar(canvas, rect, aim, line.score)
    else:
        for index, cell in enumerate(_cells(rect, aim.limit, align)):
            size = round(min(cell.size)) - 1
            if not aim.measure.at_least:
                canvas.sprite("heart" if index < aim.limit - count else "heart-lost", cell.center, size)
            elif index < count:
                canvas.sprite("tick", cell.center, size)
            else:
                canvas.disc(cell.center, size / 2 - 2, _HOLLOW, TIMBER, 1.5)


def draw_line(canvas: Canvas, rect: FRect, line: StarLine, is_lit: bool, is_missed: bool = False) -> None:
    """On a sign: the star, its picture, and its words above its tokens."""
    mark, picture, beside = columns(rect, rect.height * 0.55, rect.height, REST, gap=Space.SNUG)
    if is_missed and not is_lit:
        canvas.sprite("cross", mark.center, mark.width * 0.85)
    else:
        draw_star(canvas, Vector2(mark.center), mark.width, is_lit)
    draw_picture(canvas, picture, line)
    words, tokens = rows(beside, REST, 0 if line.aim and not line.aim.limit else 24, gap=0)
    canvas.text(line.words, words, TextSize.LARGE if rect.width > 400 else TextSize.BODY, INK, bold=True)
    if tokens.height:
        draw_tokens(canvas, tokens, line)
    describe_prize(canvas, rect, line.description, is_lit)


def draw_aims(
    canvas: Canvas, rect: FRect, lines: Sequence[StarLine], earned: set[int], missed: set[int]
) -> None:
    """A sign with all three stars. A bulb that is struck through marks the one that allows no help."""
    draw_sign(canvas, rect)
    for line, cell in zip(
        lines, grid(inset(rect, Space.LOOSE, Space.GAP), 1, len(lines), Space.SNUG), strict=True
    ):
        if line.star == UNAIDED_STAR:
            cell, bulb = columns(cell, REST, 38, gap=Space.TIGHT)
            canvas.disc(bulb.center, 16, GOLD)
            canvas.icon("hint", bulb.center, 24, INK)
            canvas.sprite("never", bulb.center, 38)
        draw_line(canvas, cell, line, line.star in earned, line.star in missed)


def _cells(rect: FRect, count: int, align: float) -> list[FRect]:
    width = min(rect.width, count * (rect.height + 1))
    row = rect.move_to(x=rect.x + (rect.width - width) * align, width=width)
    return grid(row, count, gap=0) if count > 0 else []


def _draw_bar(canvas: Canvas, rect: FRect, aim: Aim, score: AimScore) -> None:
    """It fills up towards a number to reach, and drains towards one to stay within."""
    track, figure = columns(rect, REST, 54, gap=Space.TIGHT)
    track, share = inset(track, 0, (rect.height - 14) / 2), min(1, score.count / aim.limit)
    canvas.plate(track, _HOLLOW, 7, TIMBER)
    if filled := track.width * (share if aim.measure.at_least else 1 - share):
        canvas.plate(track.move_to(width=max(14, filled)), "#5aa53e", 7, TIMBER)
    colour = RED if score.is_missed else BARK
    canvas.text(f"{score.count}/{aim.limit}", figure, TextSize.BODY, colour, bold=True, align=RIGHT)
