"""A stage's aims at the table, each with how it stands, and in Fox Den the answer to each choice."""

from functools import partial

from pygame import FRect, Vector2

from game.core.refereeing.events import Cautioned, Event, Hinted, Moved, Reset
from game.modes.journey.aims import AimScore
from game.modes.journey.journey import StageRun
from game.ui.journey.aim_pictures import aim_lines, draw_line
from game.ui.journey.answers import Answers
from game.ui.journey.duel_games import draw_duel_games
from game.ui.kit.controls.kinds import Button
from game.ui.kit.layout import REST, Space, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.scenes.board_view import BoardView
from game.ui.scenes.play import PlayScene
from game.ui.widgets.cards import draw_sign

_LINE = 72  # The height of one aim's sign.
_WIDEST = 1100
_TALLEST_NOTICE = 112


class AimsSign:
    """Beside the board where that leaves room, and else in a band below it."""

    _table: PlayScene

    def __init__(self, run: StageRun) -> None:
        self._run = run
        self._scores, self._missed = run.scores(), run.missed_stars()  # As far as the table has shown them.
        self.answers: Answers | None = None

    def join(self, table: PlayScene) -> None:
        self._table, table.foot = table, self._band_height
        table.referee.listeners.append(self._hear)
        if not self._run.stage.side:
            self.answers = Answers(table, self._run.stage.seat, lambda: self._rooms()[-1])
            table.referee.listeners.append(self.answers.hear)

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        run, rooms = self._run, self._rooms()
        if not run.counts or (not self._band_height() and _is_taken(rooms, board)):
            return
        if run.stage.is_opener:
            draw_duel_games(canvas, centred(rooms[0], 280, _LINE), run.before, run.stage)
        for line, room in zip(aim_lines(run.stage, self._scores), rooms, strict=False):
            is_missed = line.star in self._missed
            is_lit = line.score.is_reached and not (is_missed or run.stage.side)
            draw_sign(canvas, room)
            cell = inset(room, Space.CLOSE, Space.SNUG)
            draw_line(canvas, cell, line, is_lit or line.star in run.before.stars_of(run.stage), is_missed)
        if self.answers:
            self.answers.draw(canvas)

    def _band_height(self) -> float:
        table, has_answers = self._table, not self._run.stage.side
        if is_tall(table.area):
            return (_LINE + Space.CLOSE) * (2 if has_answers and self._scores else 1)
        return _LINE + Space.CLOSE if has_answers or table.context.settings.details else 0

    def _rooms(self) -> list[FRect]:
        """For each aim or else for the duel, and last for the answers."""
        table, signs = self._table, max(1, len(self._scores))
        if not (height := self._band_height()):
            spare = table.board.slots.spare or FRect()
            return rows(spare, *[_LINE] * signs, gap=Space.CLOSE)
        band = rows(inset(table.area, Space.LOOSE, 0), REST, height - Space.CLOSE, Space.GAP, gap=0)[1]
        band = centred(band, _WIDEST, height)
        if not self.answers:
            return grid(band, signs, gap=Space.CLOSE)
        if band.height > _LINE + 1:
            answer, aims = grid(band, 1, 2, gap=Space.CLOSE)
            return [*grid(aims, signs, gap=Space.CLOSE), centred(answer, 420, _LINE)]
        return columns(
            centred(band, band.width if signs > 1 else 640, _LINE), *[REST] * signs, 310, gap=Space.CLOSE
        )

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Moved | Reset | Hinted | Cautioned):
            return
        run, later = self._run, self._table.board.timeline.then
        for index, (aim, score) in enumerate(zip(run.stage.aims, run.scores(), strict=True)):
            if aim.measure.by_choice:
                self._show(index, score)
            else:  # Or else a token would give a move away before it is seen.
                later(partial(self._show, index, score))
        later(partial(setattr, self, "_missed", run.missed_stars()))

    def _show(self, index: int, score: AimScore) -> None:
        before, self._scores[index] = self._scores[index], score
        if self._run.stage.aims[index].measure.at_least and score.count > before.count:
            effects, room = self._table.context.effects, self._rooms()[index]
            effects.speech.announce([aim_lines(self._run.stage, self._scores)[index].description])
            if score.is_reached:
                effects.sounds.play("prize")
                effects.particles.burst("star", room.midleft + Vector2(24, 0), 12)
            else:
                effects.particles.burst("spark", Vector2(room.center), 4, speed=150)


def _is_taken(rooms: list[FRect], board: BoardView) -> bool:
    """By the buttons of a chain or of the coach, or by a notice."""
    is_crowded = (
        bool(board.context.notice.text) and rooms[-1].bottom > board.slots.notices.bottom - _TALLEST_NOTICE
    )
    return is_crowded or any(isinstance(control, Button) for control in board.controls())
