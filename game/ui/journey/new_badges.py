"""Credits any game as it ends, and keeps its new badges until the result is shown."""

from functools import partial

from pygame import FRect, Vector2

from game.core.match import AnyMatch
from game.core.refereeing.events import Ended, Event
from game.modes.credit import credits_in, give
from game.modes.journey.badges import Badge
from game.store.people import People
from game.ui.journey.parts import draw_medal
from game.ui.journey.prizes import Prize, PrizeShow
from game.ui.journey.result import StageResult
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player, players_of


class NewBadges:
    def __init__(self, context: Context, people: People, match: AnyMatch) -> None:
        self._context, self._people, self._match = context, people, match
        self._earners: dict[Badge, list[Player]] = {}

    def hear(self, event: Event) -> None:
        if not isinstance(event, Ended):
            return
        seats = self._match.seats
        people = [player for player, seat in zip(players_of(seats), seats, strict=True) if seat.is_person]
        for player, credit in zip(people, credits_in(self._match), strict=True):
            for badge in give(self._people, [credit]):
                self._earners.setdefault(badge, []).append(player)

    def present_with(self, result: Scene) -> None:
        """Together with whatever else a stage has won."""
        prizes = [_prize_of(badge, earners) for badge, earners in self._earners.items()]
        self._earners.clear()
        if isinstance(result, StageResult):
            prizes += result.prizes
        if prizes:
            self._context.go.dialog(PrizeShow(result, prizes))

    def tell_in_passing(self) -> None:
        """While other boards play on."""
        if self._earners:
            names = ", ".join(tr(f"badge.{badge.id}") for badge in self._earners)
            self._context.notice.show(tr("badge.new", count=len(self._earners), names=names), "gift")
            self._earners.clear()


def _prize_of(badge: Badge, earners: list[Player]) -> Prize:
    name, deed = tr(f"badge.{badge.id}"), tr(f"badge.{badge.id}.deed")
    return Prize(tr("prize.badge"), name, deed, partial(_draw, badge, earners))


def _draw(badge: Badge, earners: list[Player], canvas: Canvas, rect: FRect) -> None:
    """Round its rim sit the faces of those who have earned it."""
    draw_medal(canvas, rect, badge)
    for index, player in enumerate(earners):
        centre = rect.center + Vector2(rect.width * 0.53, 0).rotate(40 - 34 * index)
        draw_badge(canvas, player, FRect(0, 0, 92, 92).move_to(center=tuple(centre)))
    canvas.describe(rect, lambda: [", ".join(player.name for player in earners)])
