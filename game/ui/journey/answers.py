"""Answers a person's choice in Fox Den at once, before the die has a say."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.core.refereeing.events import Event, Moved
from game.den.rules import ROLL, STOP
from game.modes.journey.choices import Answer, answer_to
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.motion import Beat, arc, hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import BARK, INK, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.scenes.play import PlayScene
from game.ui.widgets.cards import draw_sign

_STAMP, _MARK = 76, 28  # The size of a mark on its button, and on the sign.
_STAMP_SECONDS, _FLIGHT_SECONDS = 0.55, 0.3
# What Roll and Stop each get. A wrong choice also shows the right one.
_MARKS = {
    Answer.SAFE: {ROLL: "tick"},
    Answer.BRAVE: {ROLL: "tick"},
    Answer.WISE: {STOP: "tick"},
    Answer.CLOSE: {ROLL: "tick", STOP: "tick"},
    Answer.RASH: {ROLL: "cross", STOP: "tick"},
    Answer.TIMID: {ROLL: "tick", STOP: "cross"},
}


class Answers:
    """A mark lands on the button that was pressed, and flies to a sign that keeps it until the next."""

    def __init__(self, table: PlayScene, seat: int, room: Callable[[], FRect]) -> None:
        self._table, self._seat, self._room = table, seat, room
        self.latest: Answer | None = None

    def hear(self, event: Event) -> None:
        if not isinstance(event, Moved) or event.seat != self._seat:
            return
        before = self._table.spec.state_from_data(event.before)
        if not before.can_stop:
            return
        self.latest = answer = answer_to(before, event.move)
        effects, flourishes = self._table.context.effects, self._table.flourishes
        flourishes.clear()
        if answer is not Answer.SAFE:  # A fanfare for each of those would never end.
            choice = STOP if event.move == STOP else ROLL
            effects.speech.announce([tr(f"answer.{answer.value}")])
            effects.sounds.play("refuse" if answer.is_wrong else "correct")
            flourishes.add(Beat(_STAMP_SECONDS, partial(self._draw_stamp, _MARKS[answer][choice], choice)))
            if not effects.calm:
                flourishes.add(
                    Beat(_FLIGHT_SECONDS, partial(self._draw_flight, _MARKS[answer][choice], choice))
                )

    def draw(self, canvas: Canvas) -> None:
        room, answer = self._room(), self.latest
        is_wrong = answer is not None and answer.is_wrong
        draw_sign(canvas, room, RED if is_wrong else TIMBER)
        for choice in (ROLL, STOP):
            canvas.sprite(f"den-{choice}", self._place_of(choice), 54 if choice == ROLL else 42)
            if answer and (mark := _MARKS[answer].get(choice)):
                canvas.sprite(mark, self._place_of(choice) + Vector2(12, 15), _MARK)
        words = self._cells()[-1]
        if answer:
            caption, words = rows(words, 19, REST, gap=0)
            canvas.text(tr("answer.latest"), caption, TextSize.SMALL, BARK)
        text = tr(f"answer.{answer.value}") if answer else tr("answer.to-come")
        canvas.text(text, words, TextSize.BODY, RED if is_wrong else INK, bold=True)

    def _cells(self) -> list[FRect]:
        return columns(inset(self._room(), Space.CLOSE, Space.SNUG), 50, 54, REST, gap=Space.TIGHT)

    def _place_of(self, choice: str) -> Vector2:
        return self._cells()[choice == STOP].center + Vector2(0, -3)

    def _button_of(self, choice: str) -> Vector2:
        buttons = self._table.board.slots.button
        return Vector2(
            buttons.left + buttons.width * (0.78 if choice == STOP else 0.26), buttons.centery - 10
        )

    def _draw_stamp(self, mark: str, choice: str, canvas: Canvas, progress: float) -> None:
        swell = 0 if self._table.context.effects.calm else 0.3 * hump(min(1, 3 * progress))
        canvas.sprite(mark, self._button_of(choice), _STAMP, zoom=1 + swell)

    def _draw_flight(self, mark: str, choice: str, canvas: Canvas, progress: float) -> None:
        place = arc(self._button_of(choice), self._place_of(choice) + Vector2(12, 15), progress, 20)
        canvas.sprite(mark, place, _STAMP, zoom=1 - progress * (1 - _MARK / _STAMP))
