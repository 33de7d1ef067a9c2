"""A recorded game of Fox Den, to step through and to split into luck and skill."""

from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.core.teaching.review import KeyMoment, MomentKind
from game.core.teaching.so_far import ReviewSoFar
from game.den.rules import STOP
from game.den.teach.review import Ledger, ledger_of
from game.ui.den import panels, words
from game.ui.den.board import DenBoard
from game.ui.den.pieces.die_art import FaceStyle, draw_face
from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.paint.canvas import RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, INK
from game.ui.kit.text import tr
from game.ui.scenes.replay import ReplayScene
from game.ui.widgets.cards import Status, draw_sign
from game.ui.widgets.grades import grade_words

_FOXES = {
    MomentKind.WELL_PLAYED: "fox-sit-smug",
    MomentKind.SLIP: "fox-sit-startled",
    MomentKind.GOOD_LUCK: "fox-cheer",
    MomentKind.BAD_LUCK: "fox-sulk",
}
_LUCK = (MomentKind.GOOD_LUCK, MomentKind.BAD_LUCK)


def _ledger_of(review: ReviewSoFar, seat: int) -> Ledger:
    return ledger_of(review.judgements, seat)


class DenReplay(ReplayScene[DenBoard]):
    lag = 0

    def __init__(self, board: DenBoard, match: AnyMatch, runner: JobRunner, home: Path) -> None:
        super().__init__(board, match, runner, home)
        self.table = board.table
        self._seat = self.people[0]
        self._ledger_of = lru_cache(maxsize=1)(_ledger_of)

    def status(self) -> Status:
        if self.table.timeline.busy:
            return words.table_status(self.table)
        if (slip := self.slip) and slip.reason:
            grade = grade_words(slip.grade)
            title = self.table.players[slip.seat].says(f"replay.not-{slip.better}", grade=grade)
            return Status(title, tr.phrase(slip.reason), warning=True)
        return self.good_word() or words.table_status(self.table)

    def when(self, moment: KeyMoment) -> str:
        return tr("replay.round", round=self.match.states[moment.index].round)

    def place_of(self, moment: KeyMoment) -> int:
        """A choice is seen best before it is made, and luck once the die has fallen."""
        return moment.index + (moment.kind in _LUCK)

    def table_controls(self) -> list[Control]:
        layout = self.table.layout
        upper, transport = rows(layout.actions, REST, 50, gap=Space.SNUG)
        tools = [
            *self.review_tools([self._seat]),
            Tool("player", "friends", self._next_seat, self.review is not None),
            Tool("close", "back", self.go.back),
        ]
        controls = self.transport(
            self._halves()[1] if self.review else centred(upper, upper.width, 32), transport
        )
        if self.slip:
            again = partial(self.go.play_from, self.match, self.played)
            controls.append(Button("try-again", upper, tr("replay.play-on"), again, icon="retry"))
        return [*controls, *toolbar(layout.tools, tools)]

    def draw_table(self, canvas: Canvas) -> None:
        self.board.shows_details = not self.review
        super().draw_table(canvas)
        ledger, graph = self._halves()
        if self.judgements:
            self._draw_ledger(canvas, ledger)
        if self.review:
            self.draw_chances(canvas, graph)

    def draw_chances(self, canvas: Canvas, rect: FRect) -> None:
        title = self.table.players[self._seat].says("replay.graph.den")
        self.draw_graph_of(canvas, rect, title, self._seat, [self._seat])

    def draw_moment(self, canvas: Canvas, rect: FRect, moment: KeyMoment) -> None:
        """A fox who shows how it felt, beside the face that fell or the button that was pressed."""
        move, size = self.match.moves[moment.index], min(rect.size)
        canvas.sprite(_FOXES[moment.kind], (rect.centerx - size * 0.12, rect.centery), size * 0.8)
        corner = rect.centerx + size * 0.33, rect.centery + size * 0.28
        if moment.kind in _LUCK:
            is_full = int(move) in self.match.states[moment.index].full_numbers
            draw_face(
                canvas, corner, round(size * 0.28), int(move), FaceStyle.FULL if is_full else FaceStyle.SAFE
            )
        else:
            canvas.sprite("den-stop" if move == STOP else "den-roll", corner, size * 0.36)

    def _draw_ledger(self, canvas: Canvas, rect: FRect) -> None:
        ledger = self._ledger_of(self.so_far, self._seat)
        draw_sign(canvas, rect)
        title, *lines = grid(inset(rect, Space.LOOSE, Space.CLOSE), 1, 6, gap=0)
        canvas.text(tr.phrase(ledger.label), title, TextSize.SMALL, BARK, bold=True)
        player = self.table.players[self._seat]
        for line, (name, figure) in zip(lines, ledger.percents.items(), strict=True):
            label, number = columns(line, REST, 56, gap=Space.HAIR)
            is_total, key = name in ("start", "result"), f"review.ledger.{name}"
            shown = f"{figure:+}".replace("-", "−") if figure and not is_total else figure
            canvas.text(
                player.says(key) if name == "own" else tr(key), label, TextSize.SMALL, INK, bold=is_total
            )
            canvas.text(tr("percent", percent=shown), number, TextSize.SMALL, INK, bold=is_total, align=RIGHT)

    def _halves(self) -> list[FRect]:
        details = self.table.layout.details
        assert details
        return panels.halves(details.move_to(height=min(details.height, 420)), 240)

    def _next_seat(self) -> None:
        self._seat = (self._seat + 1) % len(self.seats)
