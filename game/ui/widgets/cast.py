"""The players' animals round a table, and what one of them is saying."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.modes.remarks import Remark
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.actor import Actor
from game.ui.widgets.bubble import draw_bubble
from game.ui.widgets.players import Player


class Cast:
    def __init__(self, context: Context, has_legs: bool = False) -> None:
        self._context, self._has_legs = context, has_legs
        self.actors: list[Actor] = []
        self.remark: Remark | None = None
        self._players: Sequence[Player] = ()
        self._rooms: Sequence[FRect] = ()
        self._remark_changed = False

    @property
    def busy(self) -> bool:
        return self._remark_changed or any(actor.busy for actor in self.actors)

    @property
    def words(self) -> str:
        """The remark on show, and who makes it."""
        if not self.remark:
            return ""
        return tr("speech.remark", name=self._players[self.remark.seat].short_name, words=tr(self.remark.key))

    def lay_out(self, players: Sequence[Player], squares: Sequence[FRect], rooms: Sequence[FRect]) -> None:
        """`rooms` are for each seat's speech bubble. With no squares, nobody is shown."""
        moods = [actor.mood for actor in self.actors] + [Mood.CALM] * len(players)
        self._players, self._rooms = players, rooms
        self.actors = [
            Actor(player.portrait, square, self._context.effects, mood, player.hat, self._has_legs)
            for player, square, mood in zip(players, squares, moods, strict=False)
        ]

    def prepare(self, moods: Iterable[Mood]) -> None:
        """Starts on their pictures in the background."""
        canvas = self._context.display.canvas()
        for mood in moods:
            for actor in self.actors:
                canvas.prepare_sprite(actor.picture(mood), actor.size)

    def update(self, seconds: float) -> None:
        for actor in self.actors:
            actor.update(seconds)

    def direct(self, mood_of: Callable[[int], Mood], remark: Remark | None) -> None:
        """Tells each seat what to act, and who says what."""
        for seat, actor in enumerate(self.actors):
            actor.feel(mood_of(seat))
        if not (self._context.settings.remarks and self._rooms):
            remark = None
        self._remark_changed, self.remark = remark != self.remark, remark
        if remark and self._remark_changed:
            self._context.effects.sounds.play(f"remark-{remark.level}")

    def draw(self, canvas: Canvas, seats: Iterable[int] | None = None) -> None:
        """Those seats from back to front, or else all."""
        for seat in range(len(self.actors)) if seats is None else seats:
            actor, player = self.actors[seat], self._players[seat]
            actor.draw(canvas)
            if player.paws:
                _draw_paws(canvas, actor, player.paws)

    def draw_remark(self, canvas: Canvas) -> None:
        if self.remark and self._context.settings.remarks:
            seat = self.remark.seat
            draw_bubble(canvas, self._rooms[seat], tr(self.remark.key), self.actors[seat].place)


def _draw_paws(canvas: Canvas, actor: Actor, count: int) -> None:
    """A row of medals along its waist."""
    radius = min(12, max(8, actor.size / 15))
    for index in range(count):
        centre = actor.place + Vector2(
            (index - (count - 1) / 2) * radius * 1.9, actor.size * 0.46 - radius * 0.8
        )
        canvas.disc(centre, radius, BARK, CREAM, 1.5)
        canvas.icon("paw", centre, radius * 1.45, GOLD)
