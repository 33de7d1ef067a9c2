"""What a game has won, each thing at full size. It comes between the result's cheer and its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, is_low, rows
from game.ui.kit.motion import wobble
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, INK, NIGHT, OUTLINE, RED
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.shell.scene import Scene
from game.ui.widgets.cards import draw_sign

_CHEER_SECONDS = (2, 5)  # The least and the most that the result plays before the first prize.
_HURRIED = 5
_ARRIVAL_SECONDS = 0.7  # No press counts until then, as it may have been meant for the page before.
_SHOWN_SECONDS = 6  # A prize that asks nothing goes by itself, since all who play may be on phones.
_GLORY = 1.9  # The size of the rays, to that of the prize.


@dataclass(frozen=True)
class Prize:
    heading: str  # What kind of thing it is.
    name: str
    detail: str
    draw: Callable[[Canvas, FRect], object]
    offer: tuple[str, Callable[[], object]] | None = None  # The label and the action of a way to use it.


class PrizeShow(Scene):
    """It lies on the result, which it first lets play without its buttons."""

    is_lively = True
    page_height = 0

    def __init__(self, result: Scene, prizes: Sequence[Prize]) -> None:
        super().__init__(result.context)
        self.theme, self.backdrop, self.tune = result.theme, result.backdrop, result.tune
        self._result, self._waiting = result, list(prizes)
        self.prize: Prize | None = None
        self._age, self._pace = 0.0, 1

    @property
    def busy(self) -> bool:
        return not (self.prize and self.prize.offer) or self._age < _ARRIVAL_SECONDS

    @property
    def default_key(self) -> str | None:
        return "use" if self.prize and self.prize.offer else "next"

    @property
    def is_read_aloud(self) -> bool:
        return self._result.is_read_aloud

    def gesture(self) -> Gesture | None:
        return tap_on(self.controls(), "use")

    def lay_out(self) -> None:
        page = centred(inset(self.area, Space.MARGIN), 640, 700)
        heading, self._picture, self._sign, self._foot = rows(
            page, 60, REST, 120, 68, gap=Space.CLOSE if is_low(self.area) else Space.WIDE
        )
        self._heading = centred(heading, 460, 60)
        self._size = min(320, self._picture.height)
        self.context.display.canvas().prepare_sprite("glory", self._size * _GLORY)

    def controls(self) -> list[Control]:
        if not self.prize or self._age < _ARRIVAL_SECONDS:
            return []
        if not self.prize.offer:
            rect = centred(self._foot, 380, self._foot.height)
            return [Button("next", rect, tr("journey.next"), self._go_on, Style.PRIMARY, icon="next")]
        later, use = columns(self._foot, 190, REST, gap=Space.MARGIN)
        return [
            Button("use", use, self.prize.offer[0], self._use, Style.PRIMARY, icon="check"),
            Button("next", later, tr("journey.later"), self._go_on, icon="next"),
        ]

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS:
            self._pace = _HURRIED

    def act(self, action: Action) -> None:
        self._pace = _HURRIED

    def back(self) -> None:
        self._go_on()

    def update(self, seconds: float) -> None:
        is_speaking = self.context.effects.speech.is_speaking
        if self.prize:
            self._age += seconds
            if not self.prize.offer and self._age > _SHOWN_SECONDS and not is_speaking:
                self._go_on()
            return
        self._age += seconds * self._pace
        self._result.update(seconds * self._pace)
        least, most = _CHEER_SECONDS
        if self._age > (most if self._result.busy else least) and (self._pace > 1 or not is_speaking):
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        if not (prize := self.prize):
            self._result.draw(canvas)
            return
        canvas.plate(self.area, NIGHT, 0, opacity=0.62)
        canvas.sprite("glory", self._picture.center, self._size * _GLORY)
        bounce = 0 if self.context.effects.calm else -46 * wobble(self._age / _ARRIVAL_SECONDS)
        prize.draw(canvas, centred(self._picture, self._size, self._size).move(0, bounce))
        canvas.plate(self._heading, RED, 30, CREAM, 3)
        canvas.text(
            prize.heading, inset(self._heading, Space.WIDE, 0), TextSize.TITLE, bold=True, align=CENTRE
        )
        draw_sign(canvas, self._sign)
        name, detail = rows(inset(self._sign, Space.WIDE, Space.CLOSE), 54, REST, gap=0)
        canvas.text(prize.name, name, TextSize.HERO, OUTLINE, bold=True, align=CENTRE)
        canvas.text(prize.detail, detail, TextSize.LARGE, INK, align=CENTRE)

    def _use(self) -> None:
        if self.prize and self.prize.offer:
            self.prize.offer[1]()
        self._go_on()

    def _go_on(self) -> None:
        if not self._waiting:
            self.go.back()
            return
        self.prize, self._age = self._waiting.pop(0), 0
        effects = self.context.effects
        effects.particles.clear()
        effects.sounds.play("prize")
        effects.particles.burst("spark", Vector2(self._picture.center), 22, speed=900, size=34)
