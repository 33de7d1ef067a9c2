"""A recorded game of Fox and Hens, to step through, to review, and to play on from."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.core.teaching.review import Judgement, KeyMoment, MomentKind
from game.core.text.phrases import Phrase
from game.hens.moves import Kind, Move, parse_move
from game.ui.dialogs.game_menu import GameMenu
from game.ui.hens.board import HensBoard
from game.ui.hens.move_list import move_numbers
from game.ui.hens.signs import badge_places
from game.ui.hens.study.trying import TryingScene
from game.ui.hens.thumbnail import draw_position
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, grid, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GOLD, INK, LIME, OUTLINE, ROSE
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.replay import ReplayScene
from game.ui.widgets.cards import Status
from game.ui.widgets.grades import draw_grade, grade_words
from game.ui.widgets.players import ending_of

_GRAPH, _SMALL_GRAPH, _SCRUBBER = 200, 110, 32


class HensReplay(ReplayScene[HensBoard]):
    lag = 1
    shows_accuracy = True

    def __init__(self, board: HensBoard, match: AnyMatch, runner: JobRunner, home: Path) -> None:
        super().__init__(board, match, runner, home)
        self.table = board.table
        self._numbers = move_numbers(match.states[0], match.moves)
        self._is_trying = False
        self._on_board = 0  # The number of moves that the board shows.

    def enter(self) -> None:
        self.board.send, self.board.may_move = self._moved_by_hand, lambda: not self.running
        self.table.beckons = False
        if self._is_trying:
            self._is_trying = False
            self.bring_board_up(one_on=False)
            if self.review and self.review.cancelled:
                self.submit_review()

    def bring_board_up(self, one_on: bool) -> None:
        """At a slip it stays before the move, where both that and the better one can be drawn."""
        wanted = self.played - bool(self.slip)
        first = min(self._on_board, wanted) if one_on else wanted
        self._on_board = wanted
        self.board.show(self.match.states, self.match.moves[:first])
        if first < wanted:
            self.board.act_out(self.match.moves[first:wanted])

    def status(self) -> Status:
        match = self.match
        if urgent := self.board.interjection():
            return Status(tr("trying.title"), urgent.text, urgent.warning)
        if (slip := self.slip) and slip.reason:
            text = tr("replay.better", harm=tr.phrase(slip.reason))
            return Status(self.signed(grade_words(slip.grade), slip.seat), text, warning=True)
        if good_word := self.good_word():
            return good_word
        if self.played == self.length and match.is_over:
            return Status(*ending_of(match, self.board.players))
        title = (
            tr("replay.position", played=self._numbers[self.played - 1], moves=self._numbers[-1])
            if self.played
            else tr("replay.start")
        )
        return Status(title, tr("replay.advice"))

    def when(self, moment: KeyMoment) -> str:
        return tr("replay.move", move=self._numbers[moment.index])

    def table_controls(self) -> list[Control]:
        transport, foot = rows(self.board.slots.tools, REST, 56, gap=Space.SNUG)
        extras = self.board.menu_items()
        tools = [
            *self.review_tools(self.people),
            Tool("more", "menu", lambda: self.go.dialog(GameMenu(self.context, self.match, extras))),
            Tool("close", "back", self.go.back),
        ]
        return [*self._choices(), *self.transport(self._parts()[1], transport), *toolbar(foot, tools)]

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS and self._lists_moves and (played := self.board.move_list.moves_up_to(point)):
            self.go_to(played)
        super().touch(touch, point)

    def update(self, seconds: float) -> None:
        if self.slip and self._on_board == self.played and not self.board.is_entering:
            self.bring_board_up(one_on=False)  # The review has only now come this far.
        slip = self._slip_on_board
        self.table.arrows = _arrows_for(slip) if slip else []
        super().update(seconds)

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        if slip := self._slip_on_board:
            played, better = badge_places(self.table.geometry, (slip.punishment[0], slip.better_line[0]))
            draw_grade(canvas, slip.grade, played, 13)
            canvas.disc(better, 12, LIME, OUTLINE, 1.5)
            canvas.icon("check", better, 16, INK)
        listed, graph = self._parts()
        if self._lists_moves:
            slips = self.so_far.curve(0, range(len(self.seats)), lag=0).slips
            self.board.move_list.draw(
                canvas, listed, self.match.states[0], self.match.moves, self.played, slips
            )
        if self.review:
            self.draw_chances(canvas, graph)

    def draw_chances(self, canvas: Canvas, rect: FRect) -> None:
        self.draw_graph_of(canvas, rect, tr("replay.graph.hens"), 0, self.people)

    def draw_moment(self, canvas: Canvas, rect: FRect, moment: KeyMoment) -> None:
        state, move = self.match.states[moment.index], self.match.moves[moment.index]
        colour = ROSE if moment.kind is MomentKind.SLIP else GOLD
        draw_position(canvas, rect, state, str(move), colour, turned=self.context.settings.foxes_at_bottom)

    @property
    def _slip_on_board(self) -> Judgement | None:
        return None if self.board.timeline.busy or self._on_board == self.played else self.slip

    @property
    def _lists_moves(self) -> bool:
        return not self.shows_moments and (not self.review or self.context.settings.details)

    def _parts(self) -> list[FRect]:
        """The rooms of the move list and of the scrubber, which in a review is the graph."""
        middle = self.board.slots.panel
        assert middle
        height = _SCRUBBER if not self.review else _SMALL_GRAPH if self._lists_moves else _GRAPH
        return rows(middle, self.board.slots.button.height, REST, height, gap=Space.CLOSE)[1:]

    def _choices(self) -> list[Button]:
        if self.board.is_entering:
            return self.board.choices()
        left, right = grid(self.board.slots.button, 2, gap=Space.SNUG)
        if slip := self.slip:
            better = partial(self._try, self.played - 1, slip.better_line)
            again = partial(self.go.play_from, self.match, self.played - 1)
            return [
                Button("better", left, tr("replay.show-better"), better, shortcut=Action.BETTER_MOVE),
                Button("try-again", right, tr("replay.play-on"), again, Style.PRIMARY),
            ]
        is_open = not self.match.states[self.played].outcome
        play_on = partial(self.go.play_from, self.match, self.played)
        return [
            Button("try", left, tr("replay.try"), partial(self._try, self.played), enabled=is_open),
            Button("from-here", right, tr("replay.play-on"), play_on, enabled=is_open),
        ]

    def _moved_by_hand(self, notation: str) -> None:
        self._begin_trying(self._on_board).note(parse_move(notation))

    def _try(self, played: int, line: Sequence[Move] = ()) -> None:
        self._begin_trying(played).play_line(line, "trying.better")

    def _begin_trying(self, played: int) -> TryingScene:
        """It takes over this board as it is, and the runner, for which an unfinished review makes way."""
        self.leave()
        self.running, self._is_trying = False, True
        scene = TryingScene(self.board, self.seats, self.match.states[played], self._runner, "trying.to-game")
        self.go.dialog(scene)
        return scene


def _arrows_for(slip: Judgement) -> list[tuple[Move, str]]:
    """The move, the reply if that is the harm itself, and the better move."""
    move, *replies = slip.punishment
    is_fork = slip.reason == Phrase("coach.fork")
    harm = [(reply, ROSE) for reply in replies[:1] if reply.kind is not Kind.STEP or is_fork]
    return [(move, ROSE), *harm, (slip.better_line[0], LIME)]
