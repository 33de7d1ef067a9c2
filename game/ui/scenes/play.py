"""A running game of either kind. The referee runs it, and the board shows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Vector2

from game.core.refereeing import events
from game.core.refereeing.intents import SCREEN, Intent, Request
from game.core.refereeing.referee import Referee
from game.core.refereeing.snapshots import Snapshot
from game.core.seats import Seat
from game.core.teaching.story import Mood
from game.modes.explanations import explain
from game.modes.remarks import Remarks
from game.store.progress import Progress
from game.ui.dialogs.game_menu import GameMenu, MenuItem
from game.ui.dialogs.table_questions import TableQuestions
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.gesture import Gesture
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView
from game.ui.scenes.occasion import Occasion
from game.ui.scenes.table import TableScene
from game.ui.widgets.cards import Status
from game.ui.widgets.turn_card import TurnCard


class PlayScene(TableScene[BoardView]):
    def __init__(
        self,
        board: BoardView,
        referee: Referee,
        progress: Progress,
        show_result: Callable[[bool], None],
        seed: int | None = None,
    ) -> None:
        """`show_result` is told whether the game has only just ended."""
        super().__init__(board)
        self.referee, self.match, self.spec = referee, referee.match, referee.spec
        self._progress, self._show_result = progress, show_result
        self._result_shown, self._moves_heard = False, len(self.snapshot.moves)
        self.shows_paws = self.spec.has_strengths
        self.occasion = Occasion()
        self.remarks = Remarks(self.spec, self.match, Random(seed))
        board.snapshot, board.send = self.snapshot, self.send
        board.may_move = lambda: self.snapshot.may_move
        self._questions = TableQuestions(board.context, lambda: self.snapshot, self.send, board.timeline.then)
        self.turn_card = TurnCard(board.context.effects, self.snapshot.mover)
        referee.listeners.append(self._hear)
        self.lay_out()
        self._show_snapshot()
        if not self.snapshot.moves and not self.snapshot.result:
            self.remarks.greet()
        self.cast.direct(self.remarks.mood_of, None)

    @property
    def snapshot(self) -> Snapshot:
        return self.referee.snapshot(SCREEN)

    @property
    def seats(self) -> Sequence[Seat]:
        return self.snapshot.seats

    @property
    def awaits_disk(self) -> bool:
        return self.referee.awaits_disk

    def may(self, request: Request) -> bool:
        return self.snapshot.seat_for(request) is not None

    def send(self, action: str) -> None:
        """For a seat that may make this request. A move, or a request that none may make, is the mover's."""
        snapshot = self.snapshot
        seat = snapshot.seat_for(action)
        self.referee.submit(Intent(snapshot.mover if seat is None else seat, snapshot.position, action))
        self.board.snapshot = self.snapshot

    def reseat(self, index: int, seat: Seat) -> None:
        self.referee.reseat(index, seat)

    @property
    def busy(self) -> bool:
        return super().busy or self.turn_card.busy or (self.referee.busy and not self._waits_for_a_hand)

    @property
    def default_key(self) -> str:
        return "result" if self.snapshot.result else self.board.default_key

    def lay_out(self) -> None:
        super().lay_out()
        self.cast.prepare(Mood)
        slots = self.board.slots
        self.turn_card.lay_out(slots.spare or slots.panel or self.area, covers=not slots.spare)

    def leave(self) -> None:
        self.referee.stop()

    def status(self) -> Status:
        part = self.match.part
        heading = tr("match.part", part=part) if part else self.occasion.title()
        return replace(self.board.status(), heading=heading)

    def controls(self) -> list[Control]:
        slots = self.board.slots
        may_undo = self.may(Request.UNDO) or self.may(Request.THINK_AGAIN) or self.board.is_entering
        tools = [
            Tool("undo", "undo", self._undo, may_undo, Action.UNDO),
            Tool("hint", "hint", self._hint, self.may(Request.HINT), Action.HINT),
            Tool("more", "menu", self._open_menu, shortcut=Action.MENU),
        ]
        shown = tools if self.match.allows_undo else tools[1:]
        if self.referee.has_settled and not self.board.busy:
            again = partial(self._show_result, False)
            result = Button("result", slots.button, tr("result.show"), again, Style.PRIMARY)
            return [result, *toolbar(slots.tools, shown)]
        return [*self.board.controls(), *toolbar(slots.tools, shown)]

    def gesture(self) -> Gesture | None:
        board, snapshot = self.board, self.snapshot
        if (
            not snapshot.may_move
            or snapshot.pending.caution
            or board.knows_how(snapshot.mover, self.match.state)
        ):
            return None
        gesture = board.gesture_for(snapshot.pending.hint.choice if snapshot.pending.hint else None)
        return gesture and gesture._replace(is_urgent=board.has_refused)

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS:
            self.referee.hurry()
        super().touch(touch, point)

    def act(self, action: Action) -> None:
        if action in PRESS:
            self.referee.hurry()
        if action is Action.UNDO:
            self._undo()
        elif action is Action.REDO and self.may(Request.REDO):
            self.send(Request.REDO)
        elif action is Action.RULES:
            self.go.rules(self.match.game, self.match)
        else:
            super().act(action)

    def back(self) -> None:
        if self.may(Request.THINK_AGAIN):
            self.send(Request.THINK_AGAIN)
        elif not self.board.take_back():
            (self.occasion.leave or self.go.back)()

    def update(self, seconds: float) -> None:
        self.referee.update(seconds * self.context.effects.pace, self._is_catching_up)
        self.board.snapshot = self.snapshot
        self.remarks.update(seconds)
        super().update(seconds)
        self.cast.direct(self.remarks.mood_of, self.remarks.remark)
        self._update_turn_card(seconds)
        if self.referee.has_settled and not self._result_shown:
            self._result_shown = True
            self._show_result(True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.occasion.draw(canvas, self.board)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if not (self.context.notice.text and self.board.slots.spare):  # They would lie on each other.
            self.turn_card.draw(canvas, self.board.players)

    def _update_turn_card(self, seconds: float) -> None:
        snapshot, board = self.snapshot, self.board
        here = [index for index, seat in enumerate(self.seats) if seat.is_person and snapshot.is_here(index)]
        if board.timeline.busy or board.is_entering or board.pending.held_back or snapshot.result:
            self.turn_card.put_away()
        elif len(here) > 1 and snapshot.mover in here and not self.column:
            self.turn_card.call(snapshot.mover)
        self.turn_card.update(seconds)

    @property
    def is_read_aloud(self) -> bool:
        return any(seat.read_aloud and self.snapshot.is_here(index) for index, seat in enumerate(self.seats))

    def instruction(self) -> list[str]:
        """While others move, their moves are news enough."""
        lines = title, _, remark, *_ = super().instruction()
        return lines if self.snapshot.is_here(self.snapshot.mover) else [title, remark]

    @property
    def _is_catching_up(self) -> bool:
        return self.board.timeline.busy or self.context.effects.speech.holds_the_game

    @property
    def _waits_for_a_hand(self) -> bool:
        return self.board.timeline.busy and not self.board.busy

    def _hint(self) -> None:
        self.occasion.offer_help(partial(self.send, Request.HINT))

    def _undo(self) -> None:
        if self.board.is_entering:
            self.board.take_back()
        elif self.may(Request.THINK_AGAIN):
            self._go_back(Request.THINK_AGAIN)
        elif self.may(Request.UNDO):
            self.occasion.offer_help(partial(self._go_back, Request.UNDO))

    def _go_back(self, request: Request) -> None:
        self.send(request)
        self.context.effects.sounds.play("undo")

    def _show_snapshot(self) -> None:
        snapshot = self.snapshot
        self.board.show(*self.spec.history_of(snapshot.start, snapshot.moves))
        self.board.hear(events.Reset(len(snapshot.moves), snapshot.state))

    def _hear(self, event: events.Event) -> None:
        if not events.is_for(event, SCREEN):
            return
        self.board.snapshot, later = self.snapshot, self.board.timeline.then
        if not isinstance(event, events.Reset):
            self.board.hear(event)
        heard_before, self._moves_heard = self._moves_heard, len(self.snapshot.moves)
        has_jumped = isinstance(event, events.Reset) and self._moves_heard != heard_before
        if has_jumped or isinstance(event, events.Declined):  # The status tells the rest.
            self.context.effects.speech.announce(tr.phrases(self.board.describe_event(event)[:1]))
        match event:
            case events.Reset():
                self._result_shown = False
                self._show_snapshot()
                self.remarks.hear(event)
            case events.Moved():
                later(partial(self.remarks.hear, event))
                later(partial(self._explain, event))
            case events.Ended():
                later(partial(self.remarks.hear, event))
            case events.Reseated():
                self.lay_out()
            case events.Hinted() | events.Cautioned():
                self.context.effects.sounds.play("hint")
            case events.Refused(reason=reason):
                self._show_snapshot()  # A board may have shown the move already.
                self.context.notice.show(tr.phrase(reason), "warning")
        self._questions.hear(event)

    def _explain(self, moved: events.Moved) -> None:
        step = self.spec.step_of(moved.before, moved.move)
        if phrase := explain(self._progress, self.spec, step.before, step.move):
            self.board.show_tip(tr.phrase(phrase))
            self._progress.save()

    def _open_menu(self) -> None:
        match, snapshot = self.match, self.snapshot
        items: list[MenuItem] = [("rules", "rules", partial(self.go.rules, match.game, match))]
        items.append(("players", "friends", partial(self.go.edit_seats, self)))
        items.append(("phones", "phone", self.go.phones))
        if self.may(Request.REDO):
            items.append(("redo", "redo", partial(self.send, Request.REDO)))
        if (seat := snapshot.seat_for(Request.RESIGN)) is not None:
            items.append(("resign", "flag", partial(self._questions.ask_to_resign, seat)))
        if (seat := snapshot.seat_for(Request.OFFER_DRAW)) is not None:
            items.append(("draw", "draw", partial(self._questions.offer_draw, seat)))
        if self.occasion.menu:
            self.go.dialog(self.occasion.menu([*items, *self.board.menu_items()]))
        else:
            self.go.dialog(GameMenu(self.context, match, items, self.board.menu_items()))
