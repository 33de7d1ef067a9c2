"""What several screens of the journey show: stars, a stage's name and emblem, and a reward's picture."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from game.core.seats import Seat
from game.modes.journey.rewards import Reward, RewardKind
from game.modes.journey.stages import Stage
from game.ui.den.pieces.die_art import draw_sample
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.layout import REST, TextSize, columns, grid
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, ROSE
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import player_of

Offer = tuple[str, str, Callable[[], object]]  # A button's key, icon and action.

_EMBLEMS = {"hens": "hen-happy", "foxes": "fox-happy", "": "den-roll"}  # By the person's side.
# A prop and the colour of the sky, for each theme.
_THEME_PROPS = {
    "classic": ("tree-green", "#5c9a58"),
    "meadow": ("tree-blossom", "#84c4f0"),
    "woods": ("tree-autumn", "#f7c890"),
    "river": ("cottage", "#5470ac"),
    "mountain": ("fir-snowy", "#24407c"),
}


def title_of(stage: Stage) -> str:
    return tr("journey.stage", number=stage.number, name=tr(f"stage.{stage.id}"))


def emblem_of(stage: Stage) -> str:
    return _EMBLEMS[stage.side]


def star_texts(stage: Stage) -> list[str]:
    return [tr("aim.win"), *(tr.phrase(aim.phrase) for aim in stage.aims)]


def draw_star(canvas: Canvas, centre: Vector2, size: float, earned: bool, zoom: float = 1) -> None:
    canvas.sprite("star" if earned else "star-empty", centre, size, zoom=zoom)


def draw_aims(
    canvas: Canvas, rect: FRect, stage: Stage, earned: set[int], missed: Collection[int] = ()
) -> None:
    for star, (text, line) in enumerate(zip(star_texts(stage), grid(rect, 1, 3, 0), strict=True)):
        mark, words = columns(line, 38, REST)
        if star in missed and star not in earned:
            canvas.icon("close", mark.center, 26, ROSE)
        else:
            draw_star(canvas, Vector2(mark.center), 36, star in earned)
        canvas.text(text, words, TextSize.LARGE, GOLD if star in earned else CREAM, bold=True)
        describe_prize(canvas, line, text, star in earned)


def describe_prize(canvas: Canvas, rect: FRect, words: str, is_earned: bool) -> None:
    """For a star or a badge, of which only the picture shows whether it is earned."""
    canvas.describe(
        rect, lambda: [f"{words} · {tr('describe.earned' if is_earned else 'describe.not-earned')}"]
    )


def offer_buttons(rect: FRect, offers: Sequence[Offer], usual: str) -> list[Button]:
    """The ways on from a card or a result, side by side."""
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
        for (key, icon, action), cell in zip(offers, grid(rect, len(offers)), strict=True)
    ]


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
            prop, sky = _THEME_PROPS[str(reward.value)]
            canvas.disc(rect.center, size / 2 - 1, sky, "#fff4de")
            canvas.sprite(f"prop-{prop}", (rect.centerx, rect.centery + size * 0.38), size * 1.6)
