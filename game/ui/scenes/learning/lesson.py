"""A lesson of either game, played on its real board."""

from functools import partial
from typing import Any

from game.core.seats import Seat
from game.modes.lessons import LessonRun, lessons_of
from game.store.progress import Progress
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.gesture import Gesture
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import BARK, CREAM, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView
from game.ui.scenes.learning.exercise import ExerciseScene
from game.ui.widgets.cards import draw_sign

_LINE = 33
_READING_OFFERED = "reading"


class LessonScene(ExerciseScene[BoardView]):
    def __init__(self, board: BoardView, run: LessonRun, person: Seat, progress: Progress) -> None:
        super().__init__(board, run, person, run.learner, run.lesson.rivals)
        self.run, self._progress = run, progress
        self._all = lessons_of(run.lesson.game, run.lesson.course)
        self._number = self._all.index(run.lesson) + 1
        board.point_at(run.pointed_at)

    @property
    def title(self) -> str:
        name = tr.phrase(self.run.lesson.title)
        if len(self._all) == 1:
            return name
        return tr("lessons.heading", number=self._number, lessons=len(self._all), title=name)

    def next_button(self) -> Button:
        label, icon = (tr("lessons.play"), "play") if self._is_last else (tr("lessons.next"), "next")
        return Button("next", self.board.slots.button, label, self._next, Style.PRIMARY, icon=icon)

    def tools(self) -> list[Tool]:
        again = Tool("again", "retry", partial(self.go.lesson, self.run.lesson))
        return [
            self.reading_tool(),
            again if self.done else Tool("skip", "last", self._next),
            Tool("play", "friends", self._play),
            Tool("close", "back", self.go.back),
        ]

    def reading_tool(self) -> Tool:
        name, icon = ("quiet", "mute") if self.is_read_aloud else ("read", "sound")
        return Tool(name, icon, self._switch_reading)

    def enter(self) -> None:
        """A person's first lesson reads itself aloud, since they may not be able to find the switch."""
        seen = self._progress.seen
        if _READING_OFFERED not in seen and not any(key.startswith("lesson.") for key in seen):
            self._progress.own.seen.add(_READING_OFFERED)
            self._progress.save()
            self._set_reading(True)

    def gesture(self) -> Gesture | None:
        if self.done:
            return super().gesture()
        gesture = self.board.gesture_for(self.run.wanted)
        return gesture and gesture._replace(is_urgent=bool(self._retry) or self.board.has_refused)

    def introduction(self) -> list[str]:
        board = self.board.describe_board() if self._number == 1 else []
        return [*super().introduction(), *tr.phrases(board)]

    def instruction(self) -> list[str]:
        """By ear it also tells what the paw shows."""
        lines = super().instruction()
        if not self.context.effects.speech.by_ear or self.done or self._answering:
            return lines
        if (self._retry or self.board.has_refused) and self.run.wanted:
            lines.append(tr("lessons.try", move=tr.phrase(self.board.describe_choice(self.run.wanted))))
        return lines

    def refute(self, choice: Any) -> None:
        self.board.cross_out(choice)

    def answered(self) -> None:
        self.board.point_at(self.run.pointed_at)
        if self.done:
            self._progress.own.seen.add(self.run.lesson.progress_key)
            self._progress.save()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if len(self._all) == 1 or not (panel := self.free_panel()):
            return
        panel = panel.move_to(height=min(panel.height, 18 + _LINE * len(self._all)))
        draw_sign(canvas, panel)
        for lesson, line in zip(
            self._all, grid(inset(panel, Space.MARGIN, Space.CLOSE), 1, len(self._all), gap=0), strict=True
        ):
            mark, name = columns(line, 22, REST, gap=Space.CLOSE)
            if lesson.progress_key in self._progress.seen:
                canvas.sprite("star", mark.center, 20)
            else:
                canvas.disc(mark.center, 6, CREAM, TIMBER, 1.5)
            current = lesson == self.run.lesson
            canvas.text(tr.phrase(lesson.title), name, TextSize.BODY, RED if current else BARK, bold=current)

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._all)

    def _set_reading(self, on: bool) -> None:
        person = self.context.person()
        person.read_aloud = on
        person.save()

    def _switch_reading(self) -> None:
        self._set_reading(not self.is_read_aloud)
        if self.is_read_aloud:
            self.context.read_aloud(self.instruction())
        else:
            self.context.effects.speech.stop()

    def _next(self) -> None:
        if self._is_last:
            self._play()
        else:
            self.go.lesson(self._all[self._number])

    def _play(self) -> None:
        self.go.set_up_after_lessons(self.run.lesson.game)
