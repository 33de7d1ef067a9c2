"""The lessons that a stage needs, which lead to the stage and not on through the whole course."""

from collections.abc import Callable
from functools import partial

from game.core.seats import Seat
from game.modes.journey.stages import Stage
from game.store.progress import Progress
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.text import tr
from game.ui.scenes.board_view import Purpose
from game.ui.scenes.learning.lesson import LessonScene
from game.ui.shell.scene import Context
from game.ui.views import VIEWS


class StageLesson(LessonScene):
    def __init__(
        self,
        context: Context,
        stage: Stage,
        person: Seat,
        progress: Progress,
        play: Callable[[], None],
        index: int = 0,
    ) -> None:
        run = stage.lesson_run(index)
        super().__init__(VIEWS[stage.game].board(context, Purpose.EXERCISE, run.state), run, person, progress)
        self.theme = stage.region.id
        self._all, self._number = stage.lessons, index + 1
        self._lesson = partial(StageLesson, context, stage, person, progress, play)
        self._play_stage = play

    def next_button(self) -> Button:
        label, icon = ("journey.play", "play") if self._is_last else ("lessons.next", "next")
        return Button("next", self.board.slots.button, tr(label), self._next, Style.PRIMARY, icon=icon)

    def tools(self) -> list[Tool]:
        return [
            self.reading_tool(),
            Tool("again", "retry", partial(self._turn_to, self._number - 1)),
            Tool("skip", "last", self._next),
            Tool("close", "back", self.go.back),
        ]

    def _next(self) -> None:
        if self._is_last:
            self._play_stage()
        else:
            self._turn_to(self._number)

    def _turn_to(self, index: int) -> None:
        self.go.back()
        self.go.dialog(self._lesson(index))
