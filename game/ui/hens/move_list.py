"""The list of moves, for those who ask for details, and for replays."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.core.teaching.grades import Grade
from game.hens.board import name_of
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State
from game.ui.kit.layout import REST, Space, TextSize, columns, inset
from game.ui.kit.paint.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.grades import draw_grade

_LINE = 27


class MoveList:
    """Numbered lines of a hens' turn and a foxes' turn, which follow the current move until scrolled."""

    def __init__(self) -> None:
        self._listed: tuple[State, Sequence[Move]] | None = None
        self._lines: list[tuple[list[int], list[int]]] = []
        self._scrolled = 0
        self._current = 0
        self._cells: list[tuple[FRect, int]] = []

    def scroll(self, lines: int) -> None:
        self._scrolled += lines

    def moves_up_to(self, point: Vector2) -> int | None:
        return next((played for cell, played in self._cells if cell.collidepoint(point)), None)

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        start: State,
        moves: Sequence[Move],
        current: int,
        slips: Mapping[int, Grade] | None = None,
    ) -> None:
        """`current` counts the moves that the board shows, and `slips` has the bad ones' grades."""
        inner = inset(rect, Space.GAP, Space.CLOSE)
        self._cells = []
        draw_sign(canvas, rect)
        if not moves:
            canvas.text(tr("hens.no-moves"), inner, TextSize.BODY, BARK, align=CENTRE)
            return
        if current != self._current:
            self._current, self._scrolled = current, 0
        if self._listed != (start, moves):
            self._listed, self._lines = (start, list(moves)), _lines(start, moves)
        lines = self._lines
        room = max(1, int(inner.height // _LINE))
        line_now = next((row for row, line in enumerate(lines) if current - 1 in line[0] + line[1]), 0)
        wanted = line_now - room // 2
        first = max(0, min(len(lines) - room, max(0, min(len(lines) - room, wanted)) + self._scrolled))
        self._scrolled = first - max(0, min(len(lines) - room, wanted))
        numbers, turns = [], []
        for row, line in enumerate(lines[first : first + room]):
            top = inner.y + row * _LINE + (inner.height - room * _LINE) / 2
            number, *cells = columns(
                FRect(inner.x, top, inner.width, _LINE), 36, inner.width * 0.37, REST, gap=Space.TIGHT
            )
            numbers.append(number)
            turns += [(cell, indices) for cell, indices in zip(cells, line, strict=True) if indices]
        self._cells = [(cell, indices[-1] + 1) for cell, indices in turns]
        for count, number in enumerate(numbers, first + 1):
            canvas.text(f"{count}.", number, TextSize.SMALL, BARK, align=RIGHT)
        for cell, indices in turns:
            if current - 1 in indices:
                canvas.plate(cell, GOLD, 8)
            words = inset(cell, Space.SNUG, 0)
            if slips and (grade := max(slips.get(index, Grade.NONE) for index in indices)):
                shape, words = columns(words, 14, REST, gap=Space.TIGHT)
                draw_grade(canvas, grade, shape.center, 7)
            _draw_turn(canvas, words, [moves[index] for index in indices])


def move_numbers(start: State, moves: Sequence[Move]) -> list[int]:
    """The number that the list gives each move."""
    return [number for number, (hens, foxes) in enumerate(_lines(start, moves), 1) for _ in hens + foxes]


def written(move: Move) -> str:
    """In short, but without the signs that only the notation's readers know."""
    if move.kind is Kind.KIDNAP:
        return tr("hens.kidnap-short", circle=name_of(move.origin))
    return f"+{name_of(move.target)}" if move.kind is Kind.RETURN else str(move)


def _draw_turn(canvas: Canvas, rect: FRect, turn: Sequence[Move]) -> None:
    """A kidnap is a cage, and a return a plus, in place of signs that only the notation's readers know."""
    if turn[0].kind is Kind.KIDNAP:
        cage, rect = columns(rect, 20, REST, gap=Space.TIGHT)
        canvas.sprite("cage", cage.center, 20)
        turn = turn[1:]
    canvas.name(" ".join(map(written, turn)), rect, TextSize.BODY, INK)


def _lines(start: State, moves: Sequence[Move]) -> list[tuple[list[int], list[int]]]:
    """Groups the moves' indices. A kidnap shares a cell with the step after it, a return with its steal."""
    lines: list[tuple[list[int], list[int]]] = [([], [])]
    by_hens = start.side == HENS
    for index, move in enumerate(moves):
        if move.kind is Kind.RETURN:
            lines[-1][1].append(index)
            by_hens = True
            continue
        if by_hens and lines[-1][1]:
            lines.append(([], []))
        lines[-1][0 if by_hens else 1].append(index)
        by_hens = move.kind is Kind.KIDNAP or not by_hens
    return lines
