"""The first seat is drawn by lot: a fox hops round the players, ever more slowly, and stays with one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.seats import Seat
from game.core.teaching.story import Mood
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.layout import TextSize, centred, is_low, is_tall
from game.ui.kit.motion import Beat, Timeline, arc
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import GOLD, INK, OUTLINE
from game.ui.kit.pointer import DOUBLE_CLICK_SECONDS, Touch
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.players import players_of

_FEWEST_HOPS = 8
_FIRST_HOP_SECONDS, _LAST_HOP_SECONDS = 0.14, 0.6
_CHEER_SECONDS = 1.5
_HOP_HEIGHT = 60
_ACTOR, _FOX = 150, 96
_GOOD_SPORTS = (Mood.CONGRATULATE, Mood.WAVE, Mood.GRIN)
_NAME_SIGN = (190, 42)


class Lot(Scene):
    """It only shows the draw: `first` is settled before it opens. A press hurries it."""

    backdrop = "den"
    page_height = 0

    def __init__(
        self, context: Context, seats: Sequence[Seat], first: int, start: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.theme = context.settings.theme
        self.first, self.is_drawn = first, False
        self._players = players_of(seats)
        self._fox_is_with = 0
        self._age = 0.0
        self._timeline = Timeline()
        if not context.effects.calm:
            self._timeline.add(*self._hops())
        self._timeline.add(Beat(_CHEER_SECONDS, begin=self._announce, end=start))

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    def lay_out(self) -> None:
        middle = Vector2(self.area.center)
        reach = Vector2(255, 330) if is_tall(self.area) else Vector2(350, 225)
        if is_low(self.area):
            reach, middle = Vector2(295, 168), middle - (0, 24)
        turns = [360 * seat / len(self._players) for seat in range(len(self._players))]
        # Clockwise, as the seats are at the table.
        centres = [middle + Vector2(-1, 0).rotate(turn).elementwise() * reach for turn in turns]
        self._squares = [FRect(0, 0, _ACTOR, _ACTOR).move_to(center=centre) for centre in centres]
        self._actors = [
            Actor(player.portrait, square, self.context.effects, hat=player.hat)
            for player, square in zip(self._players, self._squares, strict=True)
        ]
        for actor in self._actors:
            for mood in (*_GOOD_SPORTS, Mood.CHEER, Mood.BLINK):
                self.context.display.canvas().prepare_sprite(actor.picture(mood), actor.size)

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS:
            self._hurry()

    def act(self, action: Action) -> None:
        if action in PRESS:
            self._hurry()

    def update(self, seconds: float) -> None:
        self._age += seconds
        for seat, actor in enumerate(self._actors):
            actor.feel(self._mood_of(seat))
            actor.update(seconds)
        self._timeline.update(seconds, self.context.effects.pace)

    def draw(self, canvas: Canvas) -> None:
        for seat, (player, actor) in enumerate(zip(self._players, self._actors, strict=True)):
            if self.is_drawn and seat == self.first:
                canvas.sprite("glory", self._squares[seat].center, 2 * _ACTOR)
            actor.draw(canvas)
            sign = self._sign_of(seat)
            draw_sign(canvas, sign, player.colour)
            if seat == self._fox_is_with:
                canvas.plate(sign, ("#ffe492", GOLD), 16, OUTLINE, 4)
            canvas.name(player.name, sign.inflate(-20, 0), TextSize.LARGE, INK, CENTRE)
        question = centred(self.area, 300, 70 if is_low(self.area) else 84)
        draw_sign(canvas, question)
        words = self._players[self.first].says("lot.starts") if self.is_drawn else tr("lot.title")
        canvas.text(words, question.inflate(-24, -10), TextSize.TITLE, OUTLINE, bold=True, align=CENTRE)
        self._timeline.draw(canvas)
        if self.is_drawn:
            canvas.sprite("fox-cheer", self._perch_of(self.first), _FOX)

    def _hops(self) -> list[Beat]:
        count = _FEWEST_HOPS + (self.first - _FEWEST_HOPS) % len(self._players)
        slowing = [(hop / (count - 1)) ** 2 for hop in range(count)]
        return [
            Beat(
                _FIRST_HOP_SECONDS + share * (_LAST_HOP_SECONDS - _FIRST_HOP_SECONDS),
                self._draw_hopping_fox,
                end=partial(self._land, (hop + 1) % len(self._players)),
            )
            for hop, share in enumerate(slowing)
        ]

    def _hurry(self) -> None:
        if self._age > DOUBLE_CLICK_SECONDS:  # Or a double click on Start would.
            self._timeline.hurry()

    def _land(self, seat: int) -> None:
        self._fox_is_with = seat
        self.context.effects.sounds.play("place")

    def _announce(self) -> None:
        self._fox_is_with, self.is_drawn = self.first, True
        self.context.effects.sounds.play("yip")
        self.context.effects.particles.burst("star", Vector2(self._squares[self.first].center), 14, 620, 34)

    def _mood_of(self, seat: int) -> Mood:
        if self.is_drawn:
            return Mood.CHEER if seat == self.first else _GOOD_SPORTS[seat % len(_GOOD_SPORTS)]
        return Mood.GRIN if seat == self._fox_is_with else Mood.CALM

    def _sign_of(self, seat: int) -> FRect:
        return FRect((0, 0), _NAME_SIGN).move_to(midtop=self._squares[seat].midbottom).move(0, -6)

    def _perch_of(self, seat: int) -> Vector2:
        """On the corner of the name sign."""
        return self._sign_of(seat).topright + Vector2(-12, -_FOX * 0.36)

    def _draw_hopping_fox(self, canvas: Canvas, progress: float) -> None:
        start = self._perch_of(self._fox_is_with)
        end = self._perch_of((self._fox_is_with + 1) % len(self._players))
        canvas.sprite("fox-leap", arc(start, end, progress, _HOP_HEIGHT), _FOX, flip=end.x < start.x)
