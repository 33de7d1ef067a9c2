"""A stage's two aims beside the board, each with how it stands."""

from pygame import FRect, Vector2

from game.modes.journey.journey import StageRun
from game.ui.journey.parts import draw_star
from game.ui.kit.controls.kinds import Button
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset
from game.ui.kit.paint.canvas import RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, INK, RED
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView
from game.ui.widgets.cards import draw_sign

_HEIGHT = 100
_TALLEST_NOTICE = 112


def _is_taken(room: FRect, board: BoardView) -> bool:
    """By the buttons of a chain or of the coach, or by a notice."""
    is_crowded = bool(board.context.notice.text) and room.height < _HEIGHT + _TALLEST_NOTICE
    return is_crowded or any(isinstance(control, Button) for control in board.controls())


class AimsSign:
    def __init__(self, run: StageRun) -> None:
        self._run = run
        self._take_stock()

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        run, room = self._run, board.slots.spare
        if not room:
            return
        if not board.timeline.busy:  # Or else a figure would give a move away before it is seen.
            self._take_stock()
        if self._is_over or not run.counts or _is_taken(room, board):
            return
        sign, earned = room.move_to(height=min(room.height, _HEIGHT)), run.journey.stars_of(run.stage)
        draw_sign(canvas, sign)
        for star, line in enumerate(
            grid(inset(sign, Space.LOOSE, Space.TIGHT), 1, len(self._counts), gap=Space.HAIR), start=1
        ):
            self._draw_aim(canvas, line, star, star in earned)

    def _take_stock(self) -> None:
        run = self._run
        self._counts = [aim.count(run.match, run.stage.seat) for aim in run.stage.aims]
        self._missed, self._is_over = run.missed_stars(), run.match.is_over

    def _draw_aim(self, canvas: Canvas, line: FRect, star: int, is_earned: bool) -> None:
        aim, count = self._run.stage.aims[star - 1], self._counts[star - 1]
        mark, words, figure = columns(line, 24, REST, 54 if aim.limit else 0, gap=Space.SNUG)
        is_missed = star in self._missed and not is_earned
        if is_missed:
            canvas.icon("close", mark.center, 20, RED)
        else:
            draw_star(canvas, Vector2(mark.center), 24, is_earned)
        canvas.text(tr.phrase(aim.phrase), words, TextSize.BODY, BARK)
        if aim.limit:
            colour = RED if is_missed and count > aim.limit else INK  # Help alone is not the figure's fault.
            canvas.text(f"{count}/{aim.limit}", figure, TextSize.BODY, colour, bold=True, align=RIGHT)
