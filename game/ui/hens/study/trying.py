"""Trying moves for both sides, with the best few shown. Nothing here is saved."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from pygame import FRect, Vector2

from game.core.jobs import Job, JobRunner
from game.core.seats import Seat
from game.core.teaching.grades import grade_of
from game.core.text.phrases import percent
from game.hens.moves import Move, parse_move
from game.hens.rules import State
from game.hens.teach.candidates import LONGER, Candidate, best_moves
from game.hens.teach.judge import HENS_LIMITS
from game.ui.hens.board import HensBoard
from game.ui.hens.move_list import written
from game.ui.hens.signs import badge_places
from game.ui.hens.words import instruction, spoken
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, columns, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, LIME
from game.ui.kit.text import tr
from game.ui.scenes.table import TableScene
from game.ui.widgets.cards import Status
from game.ui.widgets.graph import draw_number

_COLOURS = (LIME, GOLD, CREAM)  # From the best move down.
_PANEL = 330  # The most that the moves and their button take.
_REPLIES_WRITTEN = 3


class TryingScene(TableScene[HensBoard]):
    def __init__(
        self, board: HensBoard, seats: Sequence[Seat], start: State, runner: JobRunner, way_back: str
    ) -> None:
        """The board shows `start` already. `way_back` is the key of that button's text."""
        super().__init__(board)
        self._seats, self._runner, self._way_back = seats, runner, way_back
        self.states: list[State] = [start]
        self.moves: list[Move] = []
        self._acted: tuple[list[Move], str] | None = None  # The moves up to a line's end, and its text's key.
        self._pondered: set[State] = set()  # Where a longer thought has been asked for.
        self._found: dict[State, list[Candidate]] = {}
        self._search: tuple[State, Job] | None = None
        board.send, board.may_move = self._moved_by_hand, lambda: True
        board.table.beckons = True

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._unsearched or self._search)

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

    def play_line(self, line: Sequence[Move], key: str = "trying.line") -> None:
        self.board.show(self.states, self.moves)  # Lets go of a chosen piece.
        for move in line:
            self.note(move)
        self._acted = (list(self.moves), key) if line else None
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
        if self._acted and self.moves == self._acted[0]:
            return Status(tr(f"{self._acted[1]}.title"), tr(self._acted[1]))
        is_special = state == table.state and (table.entry.kidnaps or table.entry.returns)
        return Status(title, instruction(state, table.entry) if is_special else self._verdict())

    def controls(self) -> list[Control]:
        slots = self.board.slots
        assert slots.panel
        panel = slots.panel.move_to(height=min(slots.panel.height, _PANEL))
        *cells, foot = rows(panel, *[REST] * len(_COLOURS), 48, gap=Space.SNUG)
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
            *chain(*map(self._candidate_buttons, range(len(cells)), self.candidates, cells)),
            *([self._longer_button(foot)] if self.candidates else []),
            *toolbar(upper, tools),
            Button("to-game", lower, tr(self._way_back), self.go.back, Style.PRIMARY, icon="back"),
        ]

    def leave(self) -> None:
        if self._search:
            self._search[1].cancel()
        self._search = None

    def update(self, seconds: float) -> None:
        self._look_for_moves()
        super().update(seconds)
        arrows = [(one.move, colour) for one, colour in zip(self.candidates, _COLOURS, strict=False)]
        self.board.table.arrows = arrows[::-1]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = badge_places(self.board.table.geometry, (one.move for one in self.candidates))
        for index, place in enumerate(places):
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
        """A short search is left to finish, since cancelling it costs more than it saves."""
        if self._search and self._search[0] in self._pondered and self._search[0] != self.states[-1]:
            self._pondered.remove(self._search[0])
            self.leave()
        if not self._search and (states := self._unsearched):
            self._search = states[-1], self._runner.submit(best_moves, states[-1], len(_COLOURS))
        if self._search and self._search[1].done:
            self._found[self._search[0]] = self._search[1].result
            self._search = None

    def _think_longer(self) -> None:
        self.leave()
        state = self.states[-1]
        self._pondered.add(state)
        self._search = state, self._runner.submit(best_moves, state, len(_COLOURS), LONGER)

    def _longer_button(self, cell: FRect) -> Button:
        state = self.states[-1]
        is_asked, is_thinking = state in self._pondered, bool(self._search and self._search[0] == state)
        label = tr("trying.thinking" if is_thinking else "trying.thought" if is_asked else "trying.longer")
        return Button("longer", cell, label, self._think_longer, icon="hint", enabled=not is_asked)

    def _candidate_buttons(self, index: int, candidate: Candidate, cell: FRect) -> list[Button]:
        def decorate(canvas: Canvas, rect: FRect) -> None:
            draw_number(canvas, index + 1, rect.topleft + Vector2(10, 10), 12, _COLOURS[index])

        move, *replies = candidate.line
        detail = self._worth_of(candidate)
        if replies:
            detail += "\n" + tr("trying.then", line=" ".join(map(written, replies[:_REPLIES_WRITTEN])))
        left, right = columns(cell, REST, 48, gap=Space.TIGHT)
        play, act_out = partial(self._play, move), partial(self.play_line, candidate.line)
        tip = tr("trying.act-out", number=index + 1)
        return [
            Button(f"best-{index}", left, spoken(move), play, detail=detail, once=True, decorate=decorate),
            Button(f"line-{index}", right, "", act_out, icon="play", tip=tip, once=True),
        ]

    def _worth_of(self, candidate: Candidate) -> str:
        if candidate.wins_in:
            return tr("trying.wins-in", count=candidate.wins_in)
        if candidate.loses_in:
            return tr("trying.loses-in", count=candidate.loses_in)
        return tr(f"trying.chances.{self.states[-1].side}", percent=percent(candidate.chances))

    def _play(self, move: Move) -> None:
        self.board.show(self.states, self.moves)  # Lets go of a chosen piece.
        self.board.table.play(move)
        self.note(move)

    def _moved_by_hand(self, notation: str) -> None:
        self.note(parse_move(notation))

    def _go_back_to(self, played: int) -> None:
        del self.states[played + 1 :], self.moves[played:]
        self.board.show(self.states, self.moves)
