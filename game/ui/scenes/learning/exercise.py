"""What a lesson and a puzzle share: a right move is answered, and a wrong one is taken back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pygame import Vector2

from game.core.seats import HUMAN, Seat, plain_seat
from game.core.text.phrases import Retry
from game.modes.den_puzzles import DenPuzzleRun
from game.modes.lessons import LessonRun
from game.modes.puzzles import PuzzleRun
from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.motion import Beat
from game.ui.kit.text import tr
from game.ui.scenes.table import BoardT, TableScene
from game.ui.widgets.cards import Status

_LOOK_AT_A_WRONG_MOVE = 0.8

Run = LessonRun | PuzzleRun | DenPuzzleRun


class ExerciseScene(TableScene[BoardT]):
    is_personal = True

    def __init__(self, board: BoardT, run: Run, person: Seat, learner: int, rivals: Sequence[str]) -> None:
        super().__init__(board)
        self._person = replace(
            plain_seat(0, HUMAN), name=person.name, portrait=person.portrait, hat=person.hat
        )
        self.begin(run, learner, rivals)
        board.send, board.may_move = self._attempt, lambda: not self._answering and not self.done

    def begin(self, run: Run, learner: int, rivals: Sequence[str]) -> None:
        """`learner` is the person's seat, and `rivals` has the levels in the others."""
        self._run = run
        self._seats = [plain_seat(index, level) for index, level in enumerate(rivals, 1)]
        self._seats.insert(learner, self._person)
        self._retry: Retry | None = None
        self._answering = False
        self.task = run.phrase  # It changes only when the picture has caught up.
        self.done = False

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def title(self) -> str:
        raise NotImplementedError

    def next_button(self) -> Button:
        raise NotImplementedError

    def tools(self) -> list[Tool]:
        raise NotImplementedError

    def attempted(self) -> None:
        """A move was tried, and its answer is about to be shown."""

    def refute(self, choice: Any) -> None:
        """May show what is wrong with a move, before it is taken back."""

    def answered(self) -> None:
        """The answer to a right move has been shown."""

    @property
    def default_key(self) -> str:
        return "next" if self.done else self.board.default_key

    def status(self) -> Status:
        if urgent := self.board.interjection():
            return Status(self.title, urgent.text, urgent.warning)
        return Status(
            self.title, tr.phrase(self._retry.reason if self._retry else self.task), bool(self._retry)
        )

    def controls(self) -> list[Control]:
        own: list[Control] = [self.next_button()] if self.done else self.board.controls()
        return [*own, *toolbar(self.board.slots.tools, self.tools())]

    def gesture(self) -> Gesture | None:
        return tap_on([self.next_button()], "next") if self.done else None

    def _attempt(self, notation: str) -> None:
        choice = self.board.spec.parse_choice(notation)
        answer, self._answering = self._run.attempt(choice), True
        self._retry = answer if isinstance(answer, Retry) else None
        self.attempted()
        if isinstance(answer, Retry):
            self.context.effects.sounds.play("refuse")
            self.refute(choice)
            self.board.timeline.add(Beat(_LOOK_AT_A_WRONG_MOVE, end=self._try_again))
        else:
            self.board.point_at(())
            self.board.act_out(answer)
            self.board.timeline.then(self._go_on)

    def _try_again(self) -> None:
        self._answering = False
        self.context.effects.speech.announce([tr("lessons.taken-back")])
        self.board.show([self._run.state], [])

    def _go_on(self) -> None:
        self.task, self.done, self._answering = self._run.phrase, self._run.solved, False
        self.answered()
        if self.done:
            self.context.effects.sounds.play("correct")
            self.context.effects.particles.burst("star", Vector2(self.area.center), 16, 520, 34)
