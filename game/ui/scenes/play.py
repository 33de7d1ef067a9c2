"""A running game of either kind. The referee runs it, and the board shows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Vector2

from game.core import events
from game.core.intents import Intent, Request
from game.core.referee import Referee
from game.core.seats import Seat
from game.core.teaching.story import Mood
from game.modes.explanations import explain
from game.modes.remarks import Remarks
from game.store.progress import Progress
from game.ui.dialogs.early_end import EarlyEnd
from game.ui.dialogs.game_menu import GameMenu, MenuItem
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView
from game.ui.scenes.occasion import Occasion
from game.ui.scenes.table import TableScene
from game.ui.widgets.cards import Status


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
        self.referee, self.match = referee, referee.match
        self._progress, self._show_result = progress, show_result
        self._result_shown = False
        self.occasion = Occasion()
        self.remarks = Remarks(referee.spec, self.match, Random(seed))
        board.referee, board.send = referee, self._submit
        board.may_move = lambda: referee.person_acts
        self._early_end = EarlyEnd(board.context, referee, board.timeline.then)
        referee.listeners += [self._hear, self._early_end.hear]
        self.lay_out()
        self._hear(events.Reset())
        if not self.match.moves and not self.match.is_over:
            self.remarks.greet()
        self.cast.direct(self.remarks.mood_of, None)

    @property
    def seats(self) -> Sequence[Seat]:
        return self.match.seats

    @property
    def busy(self) -> bool:
        return super().busy or (self.referee.busy and not self._waits_for_a_hand)

    @property
    def default_key(self) -> str:
        return "result" if self.match.is_over else self.board.default_key

    def lay_out(self) -> None:
        super().lay_out()
        self.cast.prepare(Mood)

    def leave(self) -> None:
        self.referee.start_afresh()

    def status(self) -> Status:
        part = self.match.part
        heading = tr("match.part", part=part) if part else self.occasion.title()
        return replace(self.board.status(), heading=heading)

    def controls(self) -> list[Control]:
        slots, match = self.board.slots, self.match
        may_hint = self.referee.may_hint and self.referee.held_back is None
        tools = [
            Tool("undo", "undo", self._undo, match.can_undo or self.board.is_entering, Action.UNDO),
            Tool("hint", "hint", self._hint, may_hint, Action.HINT),
            Tool("more", "menu", self._open_menu, shortcut=Action.MENU),
        ]
        shown = tools if match.allows_undo else tools[1:]
        if self.referee.has_settled and not self.board.busy:
            again = partial(self._show_result, False)
            result = Button("result", slots.button, tr("result.show"), again, Style.PRIMARY)
            return [result, *toolbar(slots.tools, shown)]
        return [*self.board.controls(), *toolbar(slots.tools, shown)]

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS:
            self.referee.hurry()
        super().touch(touch, point)

    def act(self, action: Action) -> None:
        if action in PRESS:
            self.referee.hurry()
        if action is Action.UNDO:
            self._undo()
        elif action is Action.REDO and self.match.can_redo:
            self._submit(Request.REDO)
        elif action is Action.RULES:
            self.go.rules(self.match.game, self.match)
        else:
            super().act(action)

    def back(self) -> None:
        if self.referee.held_back is not None:
            self._submit(Request.THINK_AGAIN)
        elif not self.board.take_back():
            (self.occasion.leave or self.go.back)()

    def update(self, seconds: float) -> None:
        self.referee.update(seconds * self.context.effects.pace, self.board.timeline.busy)
        self.remarks.update(seconds)
        super().update(seconds)
        self.cast.direct(self.remarks.mood_of, self.remarks.remark)
        if self.referee.has_settled and not self._result_shown:
            self._result_shown = True
            self._show_result(True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.occasion.draw(canvas, self.board)

    @property
    def _waits_for_a_hand(self) -> bool:
        return self.board.timeline.busy and not self.board.busy

    @property
    def _person(self) -> int:
        """The seat of the person to act, or else of the first one."""
        people = (index for index, seat in enumerate(self.seats) if seat.is_human)
        acting = self.match.seat_to_act
        return acting if self.referee.person_acts else next(people, acting)

    def _submit(self, intent: Intent) -> None:
        self.referee.submit(self._person, intent)

    def _hint(self) -> None:
        self.occasion.offer_help(partial(self._submit, Request.HINT))

    def _undo(self) -> None:
        if self.board.is_entering:
            self.board.take_back()
        elif self.referee.held_back is not None:
            self._go_back(Request.THINK_AGAIN)
        elif self.match.can_undo:
            self.occasion.offer_help(partial(self._go_back, Request.UNDO))

    def _go_back(self, request: Request) -> None:
        self._submit(request)
        self.context.effects.sounds.play("undo")

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.Reset):
            self._result_shown = False
            self.board.show(self.match.states, self.match.moves)
            self.remarks.hear(event)
        self.board.hear(event)
        if isinstance(event, events.Moved | events.Ended):
            self.board.timeline.then(partial(self.remarks.hear, event))
        match event:
            case events.Moved():
                self.board.timeline.then(partial(self._explain, event))
            case events.Hinted() | events.Cautioned():
                self.context.effects.sounds.play("hint")
            case events.Refused(reason=reason):
                self.context.notice.show(tr.error(reason), "warning")

    def _explain(self, moved: events.Moved) -> None:
        if phrase := explain(self._progress, self.referee.spec, moved.before, moved.move):
            self.context.notice.show(tr.phrase(phrase), "learn")
            self._progress.save()

    def _open_menu(self) -> None:
        match, referee = self.match, self.referee
        items: list[MenuItem] = [("rules", "rules", partial(self.go.rules, match.game, match))]
        items.append(("players", "friends", self.go.edit_seats))
        if match.can_redo:
            items.append(("redo", "redo", partial(self._submit, Request.REDO)))
        if referee.spec.accepts_draw and not match.is_over and self.seats[self._person].is_human:
            items.append(("resign", "flag", partial(self._early_end.ask_to_resign, self._person)))
            if referee.person_acts and referee.held_back is None:
                items.append(("draw", "draw", partial(self._early_end.offer_draw, self._person)))
        menu = self.occasion.menu or partial(GameMenu, self.context, match)
        self.go.dialog(menu([*items, *self.board.menu_items()]))
