"""A puzzle of Fox and Hens."""

from datetime import date
from random import Random

from game.core.jobs import JobRunner
from game.core.seats import Seat
from game.hens.match import SIDES
from game.hens.moves import Move
from game.modes import puzzle_choice
from game.modes.puzzles import Puzzle, PuzzleRun, all_puzzles
from game.store.progress import Progress
from game.ui.hens.board import HensBoard
from game.ui.hens.puzzle_themes import PuzzleThemes
from game.ui.hens.study.trying import TryingScene
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.layout import REST, Space, TextSize, grid, inset, rows
from game.ui.kit.motion import Beat
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, OUTLINE
from game.ui.kit.text import tr
from game.ui.scenes.board_view import Purpose
from game.ui.scenes.learning.exercise import ExerciseScene
from game.ui.widgets.cards import Status, draw_sign

_LOOK_AT_THE_ANSWER = 0.7


class PuzzleScene(ExerciseScene[HensBoard]):
    def __init__(
        self, board: HensBoard, puzzle: Puzzle, person: Seat, progress: Progress, runner: JobRunner
    ) -> None:
        self._runner = runner
        self.puzzle, self.run, self._progress = puzzle, PuzzleRun(puzzle), progress
        super().__init__(board, self.run, person, SIDES.index(puzzle.side), ["expert"])
        self._daily = puzzle_choice.puzzle_of_the_day(date.today())
        self._series = puzzle_choice.PuzzleSeries(progress, Random(), [puzzle])
        self._rating_change = 0
        self._is_repeat = puzzle.id in progress.failed
        self._refuting = False

    @property
    def title(self) -> str:
        """The theme would give the answer away, so it is told only afterwards."""
        if self.done:
            return tr.phrase(self.puzzle.title)
        return tr("puzzles.daily" if self.puzzle == self._daily else "puzzles.title")

    def status(self) -> Status:
        return Status(self.title, tr("puzzles.watch"), warning=True) if self._refuting else super().status()

    def next_button(self) -> Button:
        return Button(
            "next", self.board.slots.button, tr("puzzles.next"), self._next, Style.PRIMARY, icon="next"
        )

    def tools(self) -> list[Tool]:
        show = Tool("show", "hint", self._reveal, self.board.may_move(), Action.HINT)
        return [
            Tool("study", "review", self._study) if self.done else show,
            Tool("skip", "last", self._next),
            Tool("themes", "puzzle", self._offer_themes),
            Tool("close", "back", self.go.back),
        ]

    def attempted(self) -> None:
        self._rating_change += puzzle_choice.record(self._progress, self.run)
        self._progress.save()

    def refute(self, choice: Move) -> None:
        if answer := self.run.refutation(choice):
            self._refuting = True
            self.board.play_line(answer)
            self.board.timeline.add(Beat(_LOOK_AT_THE_ANSWER, end=self._end_refutation))

    def answered(self) -> None:
        if not self.done:
            self.context.effects.sounds.play("hint")

    def draw(self, canvas: Canvas) -> None:
        self.board.mention(self.status().text)
        super().draw(canvas)
        rect, progress = self.free_panel(), self._progress
        if rect is None:  # In large print the figures give way.
            return
        rect = rect.move_to(height=min(rect.height, 230))
        draw_sign(canvas, rect)
        figures, goal = rows(inset(rect, Space.MARGIN, Space.LOOSE), 74, REST)
        solved = sum(puzzle.id in progress.solved for puzzle in all_puzzles())
        change = f" ({self._rating_change:+})".replace("-", "−") if self._rating_change else ""
        rating = f"{progress.rating}{change}"
        cells = grid(figures, 2)
        for cell, name, figure in zip(
            cells, ("rating", "solved"), (rating, f"{solved} / {len(all_puzzles())}"), strict=True
        ):
            upper, lower = rows(cell, 42, 24, gap=0)
            canvas.text(figure, upper, TextSize.HEADING, OUTLINE, bold=True, align=CENTRE)
            canvas.text(tr(f"puzzles.{name}"), lower, TextSize.BODY, BARK, align=CENTRE)
        started = self.status().text != tr.phrase(self.puzzle.goal_phrase)
        lines = [
            tr.phrase(phrase)
            for phrase in (started and self.puzzle.goal_phrase, self.puzzle.footnote)
            if phrase
        ]
        note = tr("puzzles.again") if self._is_repeat else tr("puzzles.level", rating=self.puzzle.rating)
        canvas.text("\n".join(lines) or note, goal, TextSize.BODY, BARK, align=CENTRE)

    def _end_refutation(self) -> None:
        self._refuting = False

    def _reveal(self) -> None:
        self.board.table.arrows = [(self.run.reveal(), GOLD)]
        self.context.effects.sounds.play("hint")
        self.attempted()

    def _study(self) -> None:
        board = HensBoard(self.context, Purpose.REPLAY, self.puzzle.start)
        self.go.dialog(TryingScene(board, self.seats, self.puzzle.start, self._runner, "trying.to-puzzle"))

    def _next(self) -> None:
        self._open(self._series.advance())

    def _offer_themes(self) -> None:
        def choose(theme: str | None) -> None:
            self._series.theme = theme
            self._next()

        def daily() -> None:
            self._series.shown.append(self._daily)
            self._open(self._daily)

        self.go.dialog(PuzzleThemes(self.context, self._progress, self._series.theme, choose, daily))

    def _open(self, puzzle: Puzzle) -> None:
        self.puzzle, self.run = puzzle, PuzzleRun(puzzle)
        self._rating_change, self._refuting = 0, False
        self._is_repeat = puzzle.id in self._progress.failed
        self.begin(self.run, SIDES.index(puzzle.side), ["expert"])
        self.board.show([puzzle.start], [])
        self.context.focus.key = None
        self.lay_out()
