"""The duels of a round that are played at once, side by side. The big screen plays one of them at most."""

from collections.abc import Callable, Sequence

from pygame import Vector2

from game.core.refereeing.intents import SCREEN
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Control
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, centred, grid, inset, is_low, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.scenes.play import PlayScene
from game.ui.shell.scene import Context, Scene

_LAST_LOOK_SECONDS = 4.0  # At all the results, before the points.
_TOP = 30  # For the tab that says who is in.
_TOOLS = 52


class Duels(Scene):
    is_lively = True
    page_height = 0

    def __init__(self, context: Context, tables: Sequence[PlayScene], finish: Callable[[], None]) -> None:
        super().__init__(context)
        self.tables, self._finish = tables, finish
        self.theme, self.backdrop = tables[0].theme, tables[0].backdrop
        self._seconds_since_the_end = 0.0

    @property
    def busy(self) -> bool:
        return any(table.busy for table in self.tables) or self._all_are_over

    @property
    def is_tense(self) -> bool:
        return any(table.is_tense for table in self.tables)

    @property
    def default_key(self) -> str | None:
        return self._in_hand.default_key if self._in_hand else None

    def lay_out(self) -> None:
        count, area = len(self.tables), rows(inset(self.area, Space.CLOSE), _TOP - 8, REST, gap=0)[1]
        across, down = (2, (count + 1) // 2) if is_tall(self.area) and not is_low(self.area) else (count, 1)
        self._tools = centred(rows(area, REST, _TOOLS)[1], 200, _TOOLS)
        for table, cell in zip(self.tables, grid(area, across, down, gap=Space.LOOSE), strict=False):
            table.column = cell
            table.lay_out()

    def leave(self) -> None:
        for table in self.tables:
            table.leave()

    def controls(self) -> list[Control]:
        if table := self._in_hand:
            return table.controls()
        tools = [Tool("phones", "phone", self.go.phones), Tool("menu", "home", self.go.menu)]
        return [*toolbar(self._tools, tools)]

    @property
    def is_in_motion(self) -> bool:
        return self._in_hand is not None and self._in_hand.is_in_motion

    @property
    def is_read_aloud(self) -> bool:
        return self._in_hand is not None and self._in_hand.is_read_aloud

    def introduction(self) -> list[str]:
        return self._in_hand.introduction() if self._in_hand else self.instruction()

    def instruction(self) -> list[str]:
        return self._in_hand.instruction() if self._in_hand else [each.status().title for each in self.tables]

    def answer(self, question: Action) -> list[str]:
        return self._in_hand.answer(question) if self._in_hand else []

    def touch(self, touch: Touch, point: Vector2) -> None:
        if table := self._in_hand:
            table.touch(touch, point)

    def act(self, action: Action) -> None:
        if table := self._in_hand:
            table.act(action)

    def back(self) -> None:
        if table := self._in_hand:
            table.back()
        else:
            super().back()

    def update(self, seconds: float) -> None:
        for table in self.tables:
            table.update(seconds)
        self._seconds_since_the_end += seconds if self._all_are_over else 0
        if self._seconds_since_the_end >= _LAST_LOOK_SECONDS:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        for table in self.tables:
            table.draw(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        for table in self.tables:
            table.draw_above(canvas)

    @property
    def _all_are_over(self) -> bool:
        return all(table.referee.has_settled for table in self.tables)

    @property
    def _in_hand(self) -> PlayScene | None:
        """The running duel with a seat at the big screen. Of several, one that waits for it."""
        here = [each for each in self.tables if SCREEN in each.snapshot.devices and not each.snapshot.result]
        return max(here, key=lambda table: table.snapshot.may_move, default=None)
