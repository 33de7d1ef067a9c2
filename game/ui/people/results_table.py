"""Wins, draws and losses by game, side and level."""

from functools import partial

from pygame import FRect

from game.core.levels import LEVELS
from game.core.seats import HUMAN, plain_seat
from game.games import GAMES
from game.modes.statistics import Statistics, Tally
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, LIME, MIST, NIGHT, WELL
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import players_of

_COLUMNS = [(game, side) for game, spec in GAMES.items() for side in spec.sides or (None,)]
_OPPONENTS = (*LEVELS, HUMAN)


def games_in(statistics: Statistics, apart: bool) -> int:
    return sum(statistics.tally(game, level, apart=apart).played for game in GAMES for level in _OPPONENTS)


def draw_results(
    canvas: Canvas, rect: FRect, statistics: Statistics, apart: bool, of_everybody: bool
) -> None:
    head, table = rows(rect, 36, REST)
    for cell, (game, side) in zip(_cells(head)[1:], _COLUMNS, strict=True):
        canvas.text(_heading_of(game, side), cell, TextSize.LARGE, GOLD, bold=True, align=CENTRE)
    canvas.describe(head, list)  # Each cell says its own.
    for level, row in zip(_OPPONENTS, grid(table, 1, len(_OPPONENTS), gap=Space.SNUG), strict=True):
        canvas.plate(row, WELL, 13)
        who, *cells = _cells(row)
        portrait, name = columns(who, 48, REST)
        draw_badge(canvas, players_of([plain_seat(_OPPONENTS.index(level), level)])[0], portrait)
        canvas.text(
            tr("statistics.friends" if level == HUMAN else f"level.{level}"), name, TextSize.LARGE, bold=True
        )
        for cell, (game, side) in zip(cells, _COLUMNS, strict=True):
            tally, sides = statistics.tally(game, level, side, apart=apart), GAMES[game].sides
            if of_everybody and level == HUMAN and side in sides[1:]:  # Only the first seat's view is kept.
                tally = Tally(*reversed(statistics.tally(game, level, sides[0], apart=apart)))
            _draw_tally(canvas, cell, tally)
            canvas.describe(cell, partial(_describe_tally, _heading_of(game, side), tally))


def _heading_of(game: str, side: str | None) -> str:
    return tr(f"statistics.as-{side}" if side else f"game.{game}")


def _describe_tally(heading: str, tally: Tally) -> list[str]:
    return [f"{heading}: {tr('people.against', **tally._asdict())}"] if tally.played else []


def _cells(row: FRect) -> list[FRect]:
    return columns(inset(row, Space.LOOSE, 0), 160, REST, REST, REST, gap=Space.LOOSE)


def _draw_tally(canvas: Canvas, cell: FRect, tally: Tally) -> None:
    if not tally.played:
        canvas.label("–", cell.center, TextSize.LARGE, MIST)
        return
    won, bar, rest = rows(centred(cell, cell.width, 62), REST, 8, REST, gap=Space.HAIR)
    canvas.text(
        tr("statistics.won", won=tally.won, games=tally.played),
        won,
        TextSize.BODY,
        CREAM,
        bold=True,
        align=CENTRE,
    )
    canvas.plate(bar, NIGHT, 4)
    if tally.won:
        canvas.plate(bar.move_to(width=max(8, bar.width * tally.won / tally.played)), LIME, 4)
    canvas.text(
        tr("statistics.rest" if tally.drawn else "statistics.lost", drawn=tally.drawn, lost=tally.lost),
        rest,
        TextSize.SMALL,
        MIST,
        align=CENTRE,
    )
