"""What every scene with a board shares."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from game.core.seats import Seat
from game.core.teaching.story import Mood
from game.ui.kit.actions import Action
from game.ui.kit.layout import LARGE_PRINT, REST, rows
from game.ui.kit.motion import Timeline
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView
from game.ui.shell.scene import Scene
from game.ui.widgets.cards import Status, draw_status, speaker_room
from game.ui.widgets.cast import Cast
from game.ui.widgets.players import players_of

BoardT = TypeVar("BoardT", bound=BoardView)


class TableScene(Scene, Generic[BoardT]):
    is_lively = True
    shows_paws = False
    column: FRect | None = None  # Its part of the window, while other tables stand beside it.

    def __init__(self, board: BoardT) -> None:
        super().__init__(board.context)
        self.board, self.backdrop = board, board.backdrop
        self.theme = board.context.settings.theme
        self.cast = Cast(board.context)
        self.foot: Callable[[], float] = lambda: 0  # The height of a band below the board, for an occasion.
        self.flourishes = Timeline()  # They fly over the table, and hold no move up.

    @property
    def seats(self) -> Sequence[Seat]:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self.board.busy or self.cast.busy or self.flourishes.busy

    @property
    def is_tense(self) -> bool:
        return self.board.is_tense

    @property
    def notice_room(self) -> FRect:
        return self.board.slots.notices

    @property
    def is_in_motion(self) -> bool:
        return self.board.timeline.busy and self.board.busy

    @property
    def speaker_room(self) -> FRect | None:
        return None if self.column else speaker_room(self.board.slots.status)

    def instruction(self) -> list[str]:
        status = self.status()
        marks = self.board.describe_marks() if self.context.effects.speech.by_ear else []
        return [status.title, status.text, self.cast.words, *tr.phrases(marks)]

    def introduction(self) -> list[str]:
        return [*self.instruction(), *tr.phrases(self.board.describe_position())]

    @property
    def routine(self) -> str:
        return status.text if (status := self.status()).is_routine else ""

    def answer(self, question: Action) -> list[str]:
        return tr.phrases(self.board.answer(question))

    def free_panel(self) -> FRect | None:
        """What the buttons leave of the board's panel."""
        panel, button = self.board.slots.panel, self.board.slots.button
        in_use = any(control.rect.colliderect(button) for control in self.controls())
        return (
            rows(panel, button.height, REST)[1] if panel and in_use and panel.colliderect(button) else panel
        )

    def lay_out(self) -> None:
        self.page_height, self.board.theme = self.board.page_height, self.theme
        if self.foot():  # In large print it lies below the window's edge, so that the board keeps its size.
            self.page_height = max(self.page_height, LARGE_PRINT[1]) + self.foot()
        self.board.is_in_a_column = self.column is not None
        room = self.column or self.area.move_to(height=self.area.height - self.foot())
        self.board.lay_out(room, players_of(self.seats, self.shows_paws))
        self.cast.lay_out(self.board.players, self.board.slots.portraits, self.board.slots.remarks)
        self.cast.prepare((Mood.CALM, Mood.BLINK))

    def touch(self, touch: Touch, point: Vector2) -> None:
        self.board.touch(touch, point)

    def act(self, action: Action) -> None:
        self.board.act(action)

    def scroll(self, lines: int) -> None:
        self.board.scroll(lines)

    def back(self) -> None:
        if not self.board.take_back():
            super().back()

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.cast.update(seconds)
        self.flourishes.update(seconds, self.context.effects.pace)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        self.cast.draw(canvas)
        draw_status(canvas, self.board.slots.status, self.status(), self.board.status_align)
        self.cast.draw_remark(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        self.board.draw_above(canvas)
        self.flourishes.draw(canvas)
