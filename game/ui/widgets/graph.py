"""The graph of a review: one side's chances over the game, with its slips and its key moments."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface, Vector2

from game.core.teaching.grades import Grade
from game.core.text.phrases import percent
from game.ui.kit.controls.skins import KNOB
from game.ui.kit.layout import REST, columns, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, INK, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign

_MOST_POINTS = 400
_MARK = 11
_UNDER_THE_CURVE, _ABOVE_THE_CURVE, _EVEN = "#c3dc93", "#f3d3a0", "#b8935f"


def draw_graph(
    canvas: Canvas,
    rect: FRect,
    title: str,
    values: Sequence[float],
    slips: Mapping[int, Grade],
    moments: Sequence[int],
    moves: int,
    current: int | None,
) -> None:
    """`values[n]` is the chance after n moves, as far as it is known. The marks count moves likewise."""
    heading, plot = rows(inset(rect, KNOB, 7), 21, REST, 2, gap=4)[:2]

    def point(played: int, value: float) -> Vector2:
        return Vector2(plot.left + plot.width * played / max(1, moves), plot.bottom - plot.height * value)

    def curve(size: tuple[int, int]) -> Surface:
        shown = [*range(0, len(values), 1 + len(values) // _MOST_POINTS), len(values) - 1] if values else []
        line = [point(played, values[played]) for played in shown]
        body = svg.path(svg.through([plot.midleft, plot.midright]), stroke=_EVEN)
        if line:
            under = svg.through([plot.bottomleft, *line, (line[-1].x, plot.bottom)], closed=True)
            body = svg.path(under, _UNDER_THE_CURVE) + body
            body += svg.path(svg.through(line), stroke=OUTLINE, stroke_width=2)
        return svg.render(body, size, tuple(plot.inflate(4, 4)))

    draw_sign(canvas, rect)
    if current is not None and current < len(values):
        heading, figure = columns(heading, REST, 48, gap=2)
        canvas.text(tr("percent", percent=percent(values[current])), figure, 16, INK, bold=True, align=RIGHT)
    canvas.text(title, heading, 15, BARK, bold=True)
    canvas.plate(plot, _ABOVE_THE_CURVE, 2)
    canvas.picture(("graph", tuple(values), moves), plot.inflate(4, 4), curve)
    if current is not None:
        canvas.plate(FRect(point(current, 0).x - 1.5, plot.top - 2, 3, plot.height + 4), BARK, 1.5)
    for played, grade in slips.items():
        canvas.disc(point(played, values[played]), 1.6 + 0.9 * grade, RED, CREAM, 1)
    taken: list[Vector2] = []
    for number, played in enumerate(moments, 1):
        mark = FRect(0, 0, 2 * _MARK, 2 * _MARK).move_to(center=point(played, values[played]))
        centre = Vector2(mark.clamp(plot.inflate(_MARK, 0)).center)
        away = 2 * _MARK if centre.y < plot.centery else -2 * _MARK
        while any(centre.distance_to(other) < 2 * _MARK - 1 for other in taken):  # Moments may be neighbours.
            centre.y += away
        taken.append(centre)
        draw_number(canvas, number, centre, _MARK)


def draw_number(canvas: Canvas, number: int, centre: Vector2, radius: float, colour: str = GOLD) -> None:
    """Ties a mark in a picture to its place in a list."""
    canvas.disc(centre, radius, colour, OUTLINE, 1.5)
    canvas.label(str(number), centre, round(radius * 1.3), INK)
