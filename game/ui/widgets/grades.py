"""The three grades of a slip, each with its own shape and colour, and a player's accuracy."""

from pygame import FRect, Vector2

from game.core.teaching.grades import Grade
from game.core.teaching.review import Accuracy
from game.core.text.phrases import percent
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.players import Player

SLIPS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_ORANGE = "#ee8432"
_CORNERS = {
    Grade.MISTAKE: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    Grade.BLUNDER: ((0, -1.15), (1.15, 0.9), (-1.15, 0.9)),
}


def grade_words(grade: Grade) -> str:
    return tr(f"replay.grade.{grade.name.lower()}")


def grade_shape(grade: Grade, centre: Vector2, radius: float) -> str:
    """A dot, a diamond or a triangle, as SVG."""
    rim = {"stroke": OUTLINE, "stroke_width": radius / 6}
    if grade is Grade.INACCURACY:
        return svg.circle(centre, 0.65 * radius, GOLD, **rim)
    outline = svg.through([centre + radius * Vector2(corner) for corner in _CORNERS[grade]], closed=True)
    return svg.path(outline, _ORANGE if grade is Grade.MISTAKE else RED, **rim)


def draw_grade(canvas: Canvas, grade: Grade, centre: Vector2 | tuple[float, float], radius: float) -> None:
    canvas.stamp(canvas.drawing(grade_shape(grade, Vector2(), radius), 1.4 * radius), centre)


def draw_accuracy(canvas: Canvas, rect: FRect, player: Player, accuracy: Accuracy) -> None:
    draw_sign(canvas, rect)
    inner = inset(rect, Space.GAP, Space.SNUG)
    face, words, slips = columns(inner, inner.height, REST, 0.58 * inner.width, gap=Space.CLOSE)
    name, figure = rows(words, REST, REST, gap=0)
    share = tr("replay.accuracy", percent=percent(accuracy.share))
    draw_badge(canvas, player, face)
    canvas.name(player.short_name, name, TextSize.BODY, BARK)
    canvas.text(share, figure, TextSize.BODY, INK, bold=True)
    for grade, cell in zip(SLIPS, grid(slips, len(SLIPS), gap=Space.TIGHT), strict=True):
        upper, lower = rows(cell, REST, REST, gap=0)
        shape, count = columns(centred(upper, 52, upper.height), 22, REST, gap=Space.TIGHT)
        draw_grade(canvas, grade, shape.center, 9)
        canvas.text(str(accuracy.slips[grade]), count, TextSize.BODY, INK, bold=True)
        canvas.text(_name_of_all(grade), lower, TextSize.SMALL, BARK, align=CENTRE)
    counts = [f"{_name_of_all(grade)}: {accuracy.slips[grade]}" for grade in SLIPS]
    canvas.describe(rect, lambda: [player.short_name, share, *counts])


def _name_of_all(grade: Grade) -> str:
    return tr(f"replay.slips.{grade.name.lower()}")
