"""The few lines that a region's character says before a duel, and after losing it."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.modes.journey.stages import Region
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import INK, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.players import Player

# A mood for each line, whose text is `talk.REGION.WHEN.NUMBER`.
MOODS = {"before": (Mood.WAVE, Mood.PONDER, Mood.GRIN), "after": (Mood.SHOCKED, Mood.CONGRATULATE, Mood.WAVE)}


class Talk(Scene):
    is_lively = True
    backdrop = "den"

    def __init__(
        self, context: Context, region: Region, when: str, guest: Player, then: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.theme, self._region, self._when, self._guest, self._then = region.id, region, when, guest, then
        self._line = 0

    @property
    def busy(self) -> bool:
        return self._host.busy

    @property
    def default_key(self) -> str:
        return "next"

    def enter(self) -> None:
        self._speak()

    def lay_out(self) -> None:
        stage, self._sign, foot = rows(centred(self.area, 700, 600), REST, 170, 64, gap=Space.LOOSE)
        self._skip, self._next = columns(foot, 220, REST)
        effects, moods = self.context.effects, MOODS[self._when]
        host, guest = (
            FRect(0, 0, size, size).move_to(midbottom=(stage.centerx + x, stage.bottom + 18))
            for size, x in ((340, 130), (240, -180))
        )
        self._host = Actor(f"level-{self._region.host}", host, effects, moods[self._line])
        self._listener = Actor(self._guest.portrait, guest, effects, hat=self._guest.hat)
        canvas = self.context.display.canvas()
        for mood in moods:
            canvas.prepare_sprite(self._host.picture(mood), self._host.size)
        canvas.prepare_sprite(self._listener.picture(Mood.BLINK), self._listener.size)

    def controls(self) -> list[Control]:
        return [
            Button("next", self._next, tr("journey.next"), self._go_on, Style.PRIMARY, icon="next"),
            Button("skip", self._skip, tr("journey.skip"), self._then, icon="last"),
        ]

    def act(self, action: Action) -> None:
        if action in PRESS:
            self._go_on()

    def update(self, seconds: float) -> None:
        self._host.update(seconds)
        self._listener.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._host.draw(canvas)
        self._listener.draw(canvas)
        draw_sign(canvas, self._sign)
        name, words = rows(inset(self._sign, Space.WIDE, Space.LOOSE), 32, REST, gap=0)
        canvas.text(
            tr(f"character.{self._region.host}"), name, TextSize.HEADING, RED, bold=True, align=CENTRE
        )
        line = tr(f"talk.{self._region.id}.{self._when}.{self._line + 1}")
        canvas.text(line, words, TextSize.HEADING, INK, align=CENTRE)
        for dot in range(len(MOODS[self._when])):
            centre = Vector2(self._sign.centerx + 16 * (dot - 1), self._sign.bottom - 13)
            canvas.disc(centre, 4, OUTLINE if dot <= self._line else "none", OUTLINE, 1.2)

    def _go_on(self) -> None:
        if self._line + 1 == len(MOODS[self._when]):
            self._then()
        else:
            self._line += 1
            self._host.feel(MOODS[self._when][self._line])
            self._speak()

    def _speak(self) -> None:
        self.context.effects.sounds.play(f"remark-{self._region.host}")
