"""The signs that stand in the yard: each player's plate, the badges on arrows, and the warning of a draw."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.hens.moves import Kind, Move
from game.hens.rules import HENS
from game.ui.hens.yard.geometry import Geometry
from game.ui.hens.yard.props import GoalRow
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.players import Player

_POINTER = svg.path("M-8-13L10 0L-8 13Z", GOLD, stroke=OUTLINE, stroke_width=2.5)
_ROOM_FOR_THE_ANIMAL, _ROOM_FOR_THE_LEVEL = 130, 205


def draw_plate(canvas: Canvas, rect: FRect, side: str, player: Player, tally: GoalRow, active: bool) -> None:
    """Who plays which animals, and how far they are. The one whose turn it is has a halo and a pointer."""
    if active:
        canvas.plate(rect.inflate(12, 12).move(0, 1), GOLD, 21, OUTLINE, 2)
    draw_sign(canvas, rect)
    side_of_animal = 44 if rect.width >= _ROOM_FOR_THE_ANIMAL else 22
    animal, words = columns(inset(rect, Space.CLOSE, Space.TIGHT), side_of_animal, REST, gap=Space.TIGHT)
    name, score = rows(words, REST, REST, gap=0)
    canvas.sprite("hen" if side == HENS else "fox", animal.center, side_of_animal + 1)
    canvas.name(player.name, name, TextSize.LARGE, INK)
    icon, figure = columns(score, 22, REST, gap=Space.TIGHT)
    canvas.sprite(tally.sprites[1], icon.center, 45 * tally.width)
    canvas.text(f"{tally.count} / {tally.goal}", figure, TextSize.BODY, OUTLINE, bold=True)
    if rect.width >= _ROOM_FOR_THE_LEVEL:
        canvas.text(player.level_name, columns(figure, 64, REST, gap=0)[1], TextSize.SMALL, BARK, align=RIGHT)
    if active:
        canvas.stamp(canvas.drawing(_POINTER, 16), (rect.left - 3, rect.centery))
    canvas.describe(
        rect, lambda: [" · ".join(filter(None, (tr(f"side.{side}"), player.name, player.level_name)))]
    )


def badge_places(geometry: Geometry, moves: Iterable[Move]) -> list[Vector2]:
    """One on each move's arrow, also where two arrows cross."""
    places: list[Vector2] = []
    for move in moves:
        tail = geometry.cage if move.kind is Kind.RETURN else geometry.centre(move.path[-2:][0])
        head = geometry.cage if move.kind is Kind.KIDNAP else geometry.centre(move.target)
        place = head.move_towards(tail, geometry.cell * 0.55)
        while any(place.distance_to(other) < 20 for other in places):
            place += (head - tail).normalize() * 12
        places.append(place)
    return places


def draw_countdown(canvas: Canvas, geometry: Geometry, steps_left: int) -> None:
    """It hangs on the henhouse's gable."""
    box = FRect(0, 0, max(250, 3.3 * geometry.cell), 54).move_to(
        center=geometry.point(geometry.sill - Vector2(0, 1))
    )
    draw_sign(canvas, box, RED)
    number, words = columns(inset(box, Space.CLOSE, Space.TIGHT), 44, REST, gap=Space.HAIR)
    canvas.label(str(steps_left), number.center, TextSize.TITLE, RED)
    canvas.text(tr("hens.countdown", count=steps_left), words, TextSize.SMALL, INK, align=CENTRE)
    canvas.describe(box, lambda: [tr("describe.countdown", count=steps_left)])
