"""Edits a name. pygame-gui's entry has one font and no shaping, so most of the world's names break in it."""

import pygame
from pygame import FRect, Vector2

from game.core.text.names import NAME_LENGTH, is_attached, name_so_far
from game.ui.kit import clipboard
from game.ui.kit.actions import Action, holds_command, holds_shift
from game.ui.kit.controls.kinds import NameField
from game.ui.kit.controls.skins import ENTRY_MARGIN, ENTRY_TEXT_SIZE, draw_placeholder
from game.ui.kit.layout import inset
from game.ui.kit.paint import fonts
from game.ui.kit.paint.canvas import LEFT, MIDDLE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, GREEN, NIGHT


class NameEditor:
    def __init__(self, field: NameField) -> None:
        self.field, self.text = field, field.text
        self.anchor, self.caret = 0, len(self.text)  # What lies between the two is selected.
        self.composing = ""  # What an input method has not yet settled on.
        self._in_shortcut = False  # On Linux, Ctrl with a Russian or Greek letter also types it.
        self._first = 0  # The first character in view.
        self._edges = [field.rect.left]  # Where the caret can stand, from `_first` on.

    def handle(self, event: pygame.Event, action: Action | None) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = name_so_far(event.text)
        elif event.type != pygame.TEXTINPUT:
            self._in_shortcut = event.type == pygame.KEYDOWN and holds_command(event)
            if not self.composing:  # Meanwhile the keys are the input method's.
                self.act(action, holds_shift(event))
        elif not self._in_shortcut:
            self.type(event.text)

    def type(self, typed: str) -> None:
        """Replaces the selection. It is cleaned with what stands before it, which an accent belongs to."""
        start, end = sorted((self.anchor, self.caret))
        tail = self.text[end:]
        head = name_so_far(self.text[:start] + typed)[: NAME_LENGTH - len(tail)]
        self.text, self.composing = head + tail, ""
        self.anchor = self.caret = len(head)
        self.field.change(self.text)

    def act(self, action: Action | None, selecting: bool = False) -> None:
        start, end = sorted((self.anchor, self.caret))
        stops = [at for at, each in enumerate(self.text + " ") if not (at and is_attached(each))]
        before = max((stop for stop in stops if stop < self.caret), default=0)
        after = min((stop for stop in stops if stop > self.caret), default=self.caret)
        collapses = start != end and not selecting
        moves = {
            Action.LEFT: start if collapses else before,
            Action.RIGHT: end if collapses else after,
            Action.FIRST: 0,
            Action.LAST: len(self.text),
        }
        if action in moves:
            self._move_to(moves[action], selecting)
        elif action is Action.SELECT_ALL:
            self.anchor, self.caret = 0, len(self.text)
        elif action is Action.PASTE:
            self.type(clipboard.paste().strip())
        elif action in (Action.COPY, Action.CUT) and start != end:
            clipboard.copy(self.text[start:end])
            if action is Action.CUT:
                self.type("")
        elif action in (Action.TAKE_BACK, Action.DELETE):
            if start == end:
                self.anchor = max(0, start - 1) if action is Action.TAKE_BACK else after
            self.type("")

    def point_at(self, x: float, selecting: bool) -> None:
        nearest = min(self._edges, key=lambda edge: abs(edge - x))
        self._move_to(min(len(self.text), self._first + self._edges.index(nearest)), selecting)

    def draw(self, canvas: Canvas) -> None:
        rect = self.field.rect  # On whole pixels, as the field's own picture is.
        rect = rect.move_to(topleft=Vector2(canvas.pixels(rect).topleft) / canvas.scale)
        box, size = inset(rect, ENTRY_MARGIN, 0), round(ENTRY_TEXT_SIZE * canvas.scale)
        start, end = sorted((self.anchor, self.caret))
        text, caret = self.text, self.caret
        if self.composing:
            text, caret = text[:start] + self.composing + text[end:], start + len(self.composing)
            end = caret
        shown = self._in_view(text, caret, box.width * canvas.scale, size)
        spans = [[box.left + x / canvas.scale for x in span] for span in fonts.spans_of(shown, size, True)]
        self._edges = [spans[0][0] if spans else box.left, *(span[1] for span in spans)]
        line = inset(box, 0, box.height / 2 - ENTRY_TEXT_SIZE * 0.625)
        canvas.plate(rect, NIGHT, 10, GOLD, 2)
        for left, right in map(sorted, spans[max(0, start - self._first) : max(0, end - self._first)]):
            mark = FRect(left, line.top, right - left + 1, line.height)
            underline = mark.move_to(top=line.bottom, height=2)
            canvas.plate(underline if self.composing else mark, GOLD if self.composing else GREEN, 0)
        if not text:
            draw_placeholder(canvas, self.field, rect.move(4, 0))
        canvas.place_text(fonts.Setting((shown,), size, True, cut=False), line, CREAM, LEFT, MIDDLE)
        canvas.plate(FRect(self._edges[caret - self._first] - 1, line.top, 2, line.height), GOLD, 1)

    def _in_view(self, text: str, caret: int, width: float, size: int) -> str:
        def fits(part: str) -> bool:
            return fonts.width_of(part, size, True) <= width

        self._first = 0 if fits(text) else min(self._first, caret)
        while not fits(text[self._first : caret]):
            self._first += 1
        shown = text[self._first :]
        while not fits(shown):
            shown = shown[:-1]
        return shown.ljust(caret - self._first)

    def _move_to(self, place: int, selecting: bool) -> None:
        self.anchor, self.caret = self.anchor if selecting else place, place
