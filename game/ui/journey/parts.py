"""What several screens of the journey show: stars, names, buttons, a speech, and the things to be won."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.core.seats import Seat
from game.modes.journey.badges import Badge
from game.modes.journey.rewards import Reward, RewardKind
from game.modes.journey.stages import REGIONS, Stage, duel_of
from game.ui.den.pieces.die_art import draw_sample
from game.ui.journey.summit import markup_of
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, EDGE, GOLD, INK, NIGHT, OUTLINE, RED
from game.ui.kit.scenery.themes import landscapes
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.faces import player_of

Offer = tuple[str, str, Callable[[], object]]  # A button's key, icon and action.

_EMBLEMS = {"hens": "hen-happy", "foxes": "fox-happy", "": "den-roll"}  # By the person's side.
_LANDSCAPE_HEIGHT = 600  # In the units of its props, which a small picture thus shows a little larger.


def name_of(stage: Stage) -> str:
    return tr(f"stage.{(duel_of(stage.region) if stage.is_opener else stage).id}")


def title_of(stage: Stage) -> str:
    return tr("journey.stage", number=stage.number, name=name_of(stage))


def emblem_of(stage: Stage) -> str:
    return _EMBLEMS[stage.side]


def draw_star(canvas: Canvas, centre: Vector2, size: float, earned: bool) -> None:
    canvas.sprite("star" if earned else "star-empty", centre, size)


def describe_prize(canvas: Canvas, rect: FRect, words: str, is_earned: bool) -> None:
    """For a star or a badge, of which only the picture shows whether it is earned."""
    canvas.describe(
        rect, lambda: [f"{words} · {tr('describe.earned' if is_earned else 'describe.not-earned')}"]
    )


def offer_buttons(cells: Sequence[FRect], offers: Sequence[Offer], usual: str) -> list[Button]:
    """The ways on from a card or a result."""
    return [
        Button(
            key,
            cell,
            tr(f"journey.{key}"),
            action,
            Style.PRIMARY if key == usual else Style.PLAIN,
            icon=icon,
            detail=tr("journey.head-start.why") if key == "head-start" else "",
            once=True,
        )
        for (key, icon, action), cell in zip(offers, cells, strict=True)
    ]


def talk_buttons(
    rect: FRect, go_on: Callable[[], object], skip: Callable[[], object] | None, to_play: bool = False
) -> list[Control]:
    """The way on keeps its place when there is nothing left to skip."""
    left, middle, _ = columns(rect, REST, 340, REST, gap=Space.MARGIN)
    label, icon = (tr("journey.play"), "play") if to_play else (tr("journey.next"), "next")
    onward = Button("next", middle, label, go_on, Style.PRIMARY, icon=icon)
    return (
        [onward, Button("skip", left, tr("journey.skip"), skip, Style.TOOL, icon="last")]
        if skip
        else [onward]
    )


def draw_speech(canvas: Canvas, sign: FRect, level: str, line: str) -> None:
    draw_sign(canvas, sign)
    face, beside = columns(inset(sign, Space.MARGIN, Space.CLOSE), 76, REST, gap=Space.MARGIN)
    name, words = rows(beside, 30, REST, gap=0)
    if line:
        canvas.sprite(f"level-{level}", face.center, face.width)
        canvas.text(tr(f"character.{level}"), name, TextSize.HEADING, RED, bold=True)
        canvas.text(line, words, TextSize.HEADING, INK)


def draw_landscape(canvas: Canvas, rect: FRect, theme: str, backdrop: str = "den") -> None:
    """A theme in a frame, with nobody in it."""
    picture = inset(rect, max(2, rect.height / 50))
    size = _LANDSCAPE_HEIGHT * picture.width / picture.height, _LANDSCAPE_HEIGHT
    canvas.plate(rect, CREAM, 5, OUTLINE)
    markup = partial(markup_of, landscapes(theme)[backdrop].layers, size)
    canvas.board(("landscape", theme, backdrop), picture, markup, (0, 0, *size))


def draw_home(canvas: Canvas, square: FRect, theme: str) -> None:
    """A theme with whoever lives there. It is half as wide again as the square."""
    draw_landscape(canvas, square.inflate(square.width / 2, 0), theme)
    for host in (region.host for region in REGIONS if region.id == theme):
        size = square.height * 0.8
        canvas.sprite(f"actors/level-{host}-wave", (square.centerx, square.bottom - size * 0.48), size)


def draw_medal(canvas: Canvas, rect: FRect, badge: Badge, is_earned: bool = True) -> None:
    radius = min(rect.size) / 2 - 2
    rim = max(2, radius / 24)
    canvas.disc(rect.center, radius, GOLD if is_earned else NIGHT, OUTLINE if is_earned else EDGE, rim)
    if is_earned:
        canvas.disc(rect.center, radius * 0.86, "#ffe9a0", "#d09420", rim * 0.7)
    canvas.sprite(badge.picture, rect.center, radius * 1.4, 1 if is_earned else 0.3)


def draw_reward(canvas: Canvas, rect: FRect, reward: Reward, wearer: Seat) -> None:
    size = min(rect.size)
    match reward.look:
        case RewardKind.FACE:
            draw_badge(canvas, player_of(replace(wearer, portrait=int(reward.value), hat=0)), rect)
        case RewardKind.HAT:
            head = rect.scale_by(0.86).move(0, size * 0.08)
            draw_badge(canvas, player_of(replace(wearer, hat=int(reward.value))), head)
        case RewardKind.DIE:
            draw_sample(canvas, rect.center, size, str(reward.value))
        case RewardKind.THEME:
            draw_home(canvas, centred(rect, size, size), str(reward.value))
