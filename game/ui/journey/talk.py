"""What a region's character says round a duel. Before each game they make an entrance."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.modes.journey.journey import Journey
from game.modes.journey.stages import Stage
from game.ui.journey.duel_games import draw_duel_games
from game.ui.journey.parts import draw_speech, name_of, talk_buttons
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.audio.music import Tune
from game.ui.kit.controls.kinds import Control
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.motion import ease, hump, wobble
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, NIGHT, RED
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.cards import speaker_room
from game.ui.widgets.players import Player

# A mood for each line, whose text is `talk.REGION.WHEN.NUMBER`.
MOODS = {
    "first": (Mood.WAVE, Mood.PONDER, Mood.GRIN),
    "second": (Mood.GRIN,),
    "after": (Mood.SHOCKED, Mood.CONGRATULATE, Mood.WAVE),
}
_CURTAIN = 0.35  # Seconds in which the scene fades in, before anybody comes.
_GONG = 0.75  # Seconds into the sound of the entrance, for which the two come in.
_FIRST_WORD = 1.5
_HOPS = 3


class Talk(Scene):
    is_lively = is_personal = True
    page_height = 0
    backdrop = "den"

    def __init__(
        self,
        context: Context,
        game: Stage,
        journey: Journey,
        when: str,
        guest: Player,
        then: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._game, self._journey, self._when, self._guest, self._then = game, journey, when, guest, then
        self.theme, self._is_entrance = game.region.id, when != "after"
        self.tune = Tune.DUEL.value if self._is_entrance else None
        self._line = 0
        self._age = -_CURTAIN if self._is_entrance else _FIRST_WORD

    @property
    def busy(self) -> bool:
        return self._age <= _FIRST_WORD or self._host.busy

    @property
    def default_key(self) -> str:
        return "next"

    @property
    def speaker_room(self) -> FRect | None:
        return speaker_room(self._sign) if self._age >= _FIRST_WORD else None

    def lay_out(self) -> None:
        page = centred(inset(self.area, Space.MARGIN), 940, 720)
        title, ground, sign, foot = rows(page, 68, REST, 124, 64, gap=Space.LOOSE)
        self._title, self._sign, self._foot = centred(title, 520, 68), sign, centred(foot, 700, 64)
        left, games, right = columns(ground, REST, ground.width * 0.25, REST, gap=0)
        self._games = centred(games, games.width, games.width * 1.2)
        effects, moods = self.context.effects, MOODS[self._when]
        tallest = min(right.width * 1.06, ground.height + 34)
        guest, host = (
            FRect(0, 0, size, size).move_to(midbottom=(room.centerx, ground.bottom + 34))
            for room, size in ((left, tallest * 0.85), (right, tallest))
        )
        self._host = Actor(f"level-{self._game.region.host}", host, effects, moods[self._line])
        mood = Mood.CALM if self._is_entrance else Mood.CHEER
        self._listener = Actor(self._guest.portrait, guest, effects, mood, self._guest.hat)
        self._places = [(actor, actor.place.copy()) for actor in (self._listener, self._host)]
        self._walk_in()
        canvas = self.context.display.canvas()
        for mood in moods:
            canvas.prepare_sprite(self._host.picture(mood), self._host.size)
        canvas.prepare_sprite(self._listener.picture(Mood.BLINK), self._listener.size)
        canvas.prepare_sprite("glory", self._host.size * 1.6)

    def controls(self) -> list[Control]:
        is_last = self._line + 1 == len(MOODS[self._when])
        if self._age < _FIRST_WORD:
            return []
        return talk_buttons(
            self._foot, self._go_on, None if is_last else self._then, is_last and self._is_entrance
        )

    def act(self, action: Action) -> None:
        if action in PRESS and self._age >= _FIRST_WORD:
            self._go_on()

    def update(self, seconds: float) -> None:
        before, effects = self._age, self.context.effects
        self._age += seconds
        if before <= 0 < self._age:
            effects.sounds.play("duel")
        if before < _GONG <= self._age:
            effects.particles.burst("spark", Vector2(self._games.center), 24, speed=1000, size=34)
        if before <= _FIRST_WORD < self._age:
            self._speak()
        self._walk_in()
        self._host.update(seconds)
        self._listener.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._is_entrance:
            canvas.plate(self.area, NIGHT, 0, opacity=0.5)
        if self._age >= _GONG:
            if self._is_entrance:
                canvas.sprite("glory", self._host.place, self._host.size * 1.6)
            jolt = (
                0 if self.context.effects.calm else 26 * wobble((self._age - _GONG) / (_FIRST_WORD - _GONG))
            )
            title = self._title.move(0, jolt)
            canvas.plate(title, RED, 34, CREAM, 3)
            canvas.text(
                name_of(self._game), inset(title, Space.WIDE, 0), TextSize.HERO, bold=True, align=CENTRE
            )
            draw_duel_games(canvas, self._games.move(0, -jolt), self._journey, self._game)
        self._host.draw(canvas)
        self._listener.draw(canvas)
        region = self._game.region
        line = tr(f"talk.{region.id}.{self._when}.{self._line + 1}") if self._age >= _FIRST_WORD else ""
        draw_speech(canvas, self._sign, region.host, line)

    def _walk_in(self) -> None:
        """Each from their own side, in hops."""
        way = 1 if self.context.effects.calm else min(1, max(0, self._age / _GONG))
        for side, (actor, place) in zip((-1, 1), self._places, strict=True):
            far = self.area.width / 2 - abs(place.x - self.area.centerx) + actor.size / 2
            actor.place = place + Vector2(side * far * (1 - ease(way)), -30 * hump(way * _HOPS % 1))

    def _go_on(self) -> None:
        if self._line + 1 == len(MOODS[self._when]):
            self._then()
        else:
            self._line += 1
            self._host.feel(MOODS[self._when][self._line])
            self._speak()

    def _speak(self) -> None:
        self.context.effects.sounds.play(f"remark-{self._game.region.host}")
