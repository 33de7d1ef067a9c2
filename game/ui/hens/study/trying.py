"""Trying moves for both sides, with the best few shown. Nothing here is saved."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.jobs import Job, JobRunner
from game.core.seats import Seat
from game.core.teaching.grades import grade_of
from game.core.text.phrases import percent
from game.hens.moves import Kind, Move, parse_move
from game.hens.rules import State
from game.hens.teach.judge import HENS_LIMITS, Candidate, best_moves
from game.ui.hens.board import HensBoard
from game.ui.hens.words import instruction, spoken
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, LIME
from game.ui.kit.text import tr
from game.ui.scenes.table import TableScene
from game.ui.widgets.cards import Status
from game.ui.widgets.graph import draw_number

_COLOURS = (LIME, GOLD, CREAM)  # From the best move down.
_ROW = 66


class TryingScene(TableScene[HensBoard]):
    def __init__(
        self, board: HensBoard, seats: Sequence[Seat], start: State, runner: JobRunner, way_back: str
    ) -> None:
        """The board shows `start` already. `way_back` is the key of that button's text."""
        super().__init__(board)
        self._seats, self._runner, self._way_back = seats, runner, way_back
        self.states: list[State] = [start]
        self.moves: list[Move] = []
        self._line: list[Move] = []  # The better way, if that is what was asked for.
        self._found: dict[State, list[Candidate]] = {}
        self._search: tuple[State, Job] | None = None
        board.send, board.may_move = self._moved_by_hand, lambda: True
        board.table.beckons = True

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._unsearched)

    @property
    def default_key(self) -> str:
        return "to-game" if self.states[-1].outcome else self.board.default_key

    @property
    def candidates(self) -> list[Candidate]:
        """None are shown while a move is under way."""
        is_still = not self.board.timeline.busy and not self.board.is_entering
        return self._found.get(self.states[-1], []) if is_still else []

    def note(self, move: Move) -> None:
        """For a move that the board has made already."""
        self.states.append(self.states[-1].after(move))
        self.moves.append(move)

    def play_line(self, line: Sequence[Move]) -> None:
        self._line = list(line)
        for move in line:
            self.note(move)
        self.board.play_line(line)

    def status(self) -> Status:
        table = self.board.table
        state = table.picture.state
        if outcome := state.outcome:
            home, stolen = state.rules.goals
            title = tr(f"trying.won.{outcome.winner}" if outcome.winner else "result.draw")
            return Status(title, tr(f"ending.{outcome.reason}", home=home, stolen=stolen))
        title = tr(f"trying.turn.{state.side}")
        if urgent := self.board.interjection():
            return Status(title, urgent.text, urgent.warning)
        if self._line and self.moves == self._line:
            return Status(tr("replay.show-better"), tr("trying.better"))
        is_special = state == table.state and (table.entry.kidnaps or table.entry.returns)
        return Status(title, instruction(state, table.entry) if is_special else self._verdict())

    def controls(self) -> list[Control]:
        slots = self.board.slots
        assert slots.panel
        cells = rows(slots.panel, *[_ROW] * len(_COLOURS), gap=Space.CLOSE)
        upper, lower = rows(slots.tools, 56, REST, gap=Space.SNUG)
        tools = [
            Tool(
                "take-back",
                "undo",
                partial(self._go_back_to, len(self.moves) - 1),
                bool(self.moves),
                Action.UNDO,
            ),
            Tool("again", "retry", partial(self._go_back_to, 0), bool(self.moves)),
        ]
        return [
            *self.board.controls(),
            *map(self._candidate_button, range(len(cells)), self.candidates, cells),
            *toolbar(upper, tools),
            Button("to-game", lower, tr(self._way_back), self.go.back, Style.PRIMARY, icon="back"),
        ]

    def leave(self) -> None:
        if self._search:
            self._search[1].cancel()

    def update(self, seconds: float) -> None:
        self._look_for_moves()
        super().update(seconds)
        arrows = [(one.move, colour) for one, colour in zip(self.candidates, _COLOURS, strict=False)]
        self.board.table.arrows = arrows[::-1]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        geometry, taken = self.board.table.geometry, list[Vector2]()
        for index, (move, _) in enumerate(self.candidates):
            tail = geometry.cage if move.kind is Kind.RETURN else geometry.centre(move.path[-2:][0])
            head = geometry.cage if move.kind is Kind.KIDNAP else geometry.centre(move.target)
            place = head.move_towards(tail, geometry.cell * 0.55)
            while any(place.distance_to(other) < 20 for other in taken):  # Where two arrows cross.
                place += (head - tail).normalize() * 12
            taken.append(place)
            draw_number(canvas, index + 1, place, 12, _COLOURS[index])

    @property
    def _unsearched(self) -> list[State]:
        """The position before the last move is needed to judge that move."""
        return [state for state in self.states[-2:] if state not in self._found]

    def _verdict(self) -> str:
        """What the last move was worth to the side that made it."""
        if not self.moves or self._unsearched or not self.candidates:
            return tr("trying.advice")
        before, after = self.states[-2:]
        best, reply = self._found[before][0], self._found[after][0]
        left = reply.chances if after.side == before.side else 1 - reply.chances
        left = next((one.chances for one in self._found[before] if one.move == self.moves[-1]), left)
        if not grade_of(max(0.0, best.chances - left), HENS_LIMITS):
            return tr("trying.good")
        return tr(f"trying.worse.{before.side}", left=percent(left), best=percent(best.chances))

    def _look_for_moves(self) -> None:
        """A search is left to finish, since cancelling it costs more than it saves."""
        if not self._search and (states := self._unsearched):
            self._search = states[-1], self._runner.submit(best_moves, states[-1], len(_COLOURS))
        if self._search and self._search[1].done:
            self._found[self._search[0]] = self._search[1].result
            self._search = None

    def _candidate_button(self, index: int, candidate: Candidate, cell: FRect) -> Button:
        def decorate(canvas: Canvas, rect: FRect) -> None:
            draw_number(canvas, index + 1, rect.midleft + Vector2(24, -2), 14, _COLOURS[index])

        chances = tr(f"trying.chances.{self.states[-1].side}", percent=percent(candidate.chances))
        play = partial(self._play, candidate.move)
        return Button(
            f"best-{index}", cell, spoken(candidate.move), play, detail=chances, once=True, decorate=decorate
        )

    def _play(self, move: Move) -> None:
        self.board.show(self.states, self.moves)  # Lets go of a chosen piece.
        self.board.table.play(move)
        self.note(move)

    def _moved_by_hand(self, notation: str) -> None:
        self.note(parse_move(notation))

    def _go_back_to(self, played: int) -> None:
        del self.states[played + 1 :], self.moves[played:]
        self.board.show(self.states, self.moves)
