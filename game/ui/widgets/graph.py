"""The graph of a review: one side's chances over the game, with its slips and its key moments."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface, Vector2

from game.core.teaching.so_far import Curve
from game.core.text.phrases import percent
from game.ui.kit.controls.skins import KNOB
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, OUTLINE
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.grades import grade_shape

_SPILL = 14  # Room for the mark of a slip on the very edge.
_MARK = 11
_UNDER_THE_CURVE, _ABOVE_THE_CURVE, _EVEN = "#c3dc93", "#f3d3a0", "#b8935f"


def draw_graph(
    canvas: Canvas, rect: FRect, title: str, curve: Curve, moments: Sequence[int], current: int | None
) -> None:
    """`moments` and `current` are places on the curve."""
    heading, plot = rows(inset(rect, KNOB, Space.SNUG), 21, REST, 2, gap=Space.TIGHT)[:2]
    draw_sign(canvas, rect)
    if current is not None and current < len(curve.values):
        heading, figure = columns(heading, REST, 48, gap=Space.HAIR)
        chance = tr("percent", percent=percent(curve.values[current]))
        canvas.text(chance, figure, TextSize.BODY, INK, bold=True, align=RIGHT)
    canvas.text(title, heading, TextSize.SMALL, BARK, bold=True)
    canvas.plate(plot, _ABOVE_THE_CURVE, 2)
    canvas.picture(curve, plot.inflate(_SPILL, _SPILL), partial(_paint_curve, curve, plot))
    if current is not None:
        x = plot.left + plot.width * current / max(1, curve.moves)
        canvas.plate(FRect(x - 1.5, plot.top - 2, 3, plot.height + 4), BARK, 1.5)
    taken: list[Vector2] = []
    for number, played in enumerate(moments, 1):
        mark = FRect(0, 0, 2 * _MARK, 2 * _MARK).move_to(center=_point(curve, plot, played))
        centre = Vector2(mark.clamp(plot.inflate(_MARK, 0)).center)
        away = 2 * _MARK if centre.y < plot.centery else -2 * _MARK
        while any(centre.distance_to(other) < 2 * _MARK - 1 for other in taken):  # Moments may be neighbours.
            centre.y += away
        taken.append(centre)
        draw_number(canvas, number, centre, _MARK)
    canvas.describe(plot, lambda: _course_of(curve))


def _course_of(curve: Curve) -> list[str]:
    if not curve.values:
        return []
    first, last = percent(curve.values[0]), percent(curve.values[-1])
    least, most = percent(min(curve.values)), percent(max(curve.values))
    return [tr("describe.graph", first=first, last=last, least=least, most=most)]


def _point(curve: Curve, plot: FRect, played: int) -> Vector2:
    across = played / max(1, curve.moves)
    return Vector2(plot.left + plot.width * across, plot.bottom - plot.height * curve.values[played])


def _paint_curve(curve: Curve, plot: FRect, size: tuple[int, int]) -> Surface:
    body = svg.path(svg.through([plot.midleft, plot.midright]), stroke=_EVEN)
    if curve.values:
        last = len(curve.values) - 1
        line = [_point(curve, plot, played) for played in (*range(0, last, curve.stride), last)]
        under = svg.through([plot.bottomleft, *line, (line[-1].x, plot.bottom)], closed=True)
        body = svg.path(under, _UNDER_THE_CURVE) + body
        body += svg.path(svg.through(line), stroke=OUTLINE, stroke_width=2)
    # Of the slips that share a point, the worst comes last and so is the one that is kept.
    by_grade = sorted(curve.slips, key=curve.slips.__getitem__)
    for played in {played // curve.stride: played for played in by_grade}.values():
        body += grade_shape(curve.slips[played], _point(curve, plot, played), 5)
    return svg.render(body, size, tuple(plot.inflate(_SPILL, _SPILL)))


def draw_number(canvas: Canvas, number: int, centre: Vector2, radius: float, colour: str = GOLD) -> None:
    """Ties a mark in a picture to its place in a list."""
    canvas.disc(centre, radius, colour, OUTLINE, 1.5)
    canvas.label(str(number), centre, round(radius * 1.3), INK)
    canvas.describe(FRect(0, 0, 4 * radius, 2 * radius).move_to(center=centre), list)  # It says nothing.
