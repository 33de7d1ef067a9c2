"""A puzzle of Fox Den."""

from game.core.seats import Seat
from game.modes.den_puzzles import DenPuzzle, DenPuzzleRun, all_den_puzzles, next_den_puzzle
from game.store.progress import Progress
from game.ui.den.board import DenBoard
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.text import tr
from game.ui.scenes.board_view import Purpose
from game.ui.scenes.learning.exercise import ExerciseScene
from game.ui.shell.scene import Context


class DenPuzzleScene(ExerciseScene[DenBoard]):
    def __init__(self, context: Context, puzzle: DenPuzzle, person: Seat, progress: Progress) -> None:
        self.run, self._progress = DenPuzzleRun(puzzle), progress
        board = DenBoard(context, Purpose.EXERCISE, puzzle.start)
        super().__init__(board, self.run, person, 0, ["expert"])

    @property
    def title(self) -> str:
        if self.done:
            return tr(f"den-puzzle.answer.{self.run.puzzle.answer}")
        puzzles = all_den_puzzles()
        return tr("den-puzzle.title", number=puzzles.index(self.run.puzzle) + 1, puzzles=len(puzzles))

    def next_button(self) -> Button:
        place = self.board.slots.button
        return Button("next", place, tr("puzzles.next"), self._next, Style.PRIMARY, icon="next")

    def tools(self) -> list[Tool]:
        return [Tool("skip", "last", self._next), Tool("close", "back", self.go.back)]

    def attempted(self) -> None:
        self.run.record_in(self._progress)
        self._progress.save()

    def _next(self) -> None:
        self.go.den_puzzle(next_den_puzzle(self._progress, self.run.puzzle))
