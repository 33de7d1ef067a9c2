"""Marks on the board. Each differs from the others in shape, and not only in colour."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect, Vector2

from game.hens.board import FILES, file_of, name_of, rank_of
from game.hens.moves import Kind, Move
from game.ui.hens.yard.geometry import Geometry
from game.ui.kit.layout import TextSize
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, INK, NIGHT, OUTLINE, PANEL


def last_move(canvas: Canvas, geometry: Geometry, move: Move) -> None:
    cell = geometry.cell
    canvas.ring(geometry.centre(move.target), cell * 0.43, CREAM, cell * 0.035)
    for hen in move.stolen:
        canvas.sprite("feather", geometry.centre(hen), cell * 0.42, angle=-25)
    for index, circle in enumerate(move.path[:-1]):
        here = geometry.centre(circle)
        along = (geometry.centre(move.path[index + 1]) - here).normalize() * cell
        canvas.arrow((here - along * 0.17, here + along * 0.19), CREAM, cell * 0.07, 0.85)


def targets(
    canvas: Canvas, geometry: Geometry, circles: Iterable[int], hovered: int | None, by_hens: bool
) -> None:
    """A footprint on each circle that the chosen piece can go to."""
    for circle in circles:
        centre = geometry.centre(circle)
        canvas.disc(centre, geometry.cell * 0.22, GOLD, OUTLINE, geometry.cell * 0.03)
        canvas.sprite("farm-hen-track" if by_hens else "farm-fox-track", centre, geometry.cell * 0.31)
        if circle == hovered:
            chosen(canvas, geometry, circle)


def chosen(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    canvas.ring(geometry.centre(circle), geometry.cell * 0.44, GOLD, geometry.cell * 0.065)


def pointed_at(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    canvas.ring(geometry.centre(circle), geometry.cell * 0.47, GOLD, geometry.cell * 0.065, dashed=True)


def at_fault(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    corner = _corner(geometry, circle)
    canvas.disc(corner, geometry.cell * 0.19, GOLD, OUTLINE)
    canvas.sprite("cage", corner, geometry.cell * 0.28)


def in_danger(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    corner = _corner(geometry, circle)
    canvas.disc(corner, geometry.cell * 0.16, GOLD, OUTLINE)
    canvas.icon("warning", corner - (0, 1), geometry.cell * 0.22, INK)


def arrow(canvas: Canvas, geometry: Geometry, move: Move, colour: str) -> None:
    """A kidnap points into the cage, and a return out of it."""
    points = [geometry.centre(circle) for circle in move.path]
    if len(points) == 1:
        points.insert(int(move.kind is Kind.KIDNAP), geometry.cage)
    points[0] = points[0].move_towards(points[1], geometry.cell * 0.22)
    canvas.arrow(points, colour, geometry.cell * 0.13)


def cursor(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    box = FRect(0, 0, geometry.cell, geometry.cell).move_to(center=geometry.centre(circle))
    canvas.plate(box.inflate(4, 4), "none", 18, NIGHT, 8)
    canvas.plate(box, "none", 16, CREAM, 4)


def coordinates(canvas: Canvas, geometry: Geometry) -> None:
    for text, offset in _coordinates(geometry):
        canvas.disc(geometry.point(offset), 9.5, PANEL)
        canvas.label(text, geometry.point(offset), TextSize.SMALL)


def name_tag(canvas: Canvas, geometry: Geometry, circle: int) -> None:
    """For a circle that a text speaks of."""
    centre = geometry.centre(circle) + Vector2(0.3, 0.34) * geometry.cell
    canvas.plate(FRect(0, 0, 32, 23).move_to(center=centre), PANEL, 9, CREAM)
    canvas.label(name_of(circle), centre, TextSize.SMALL)


@lru_cache(maxsize=4)
def _coordinates(geometry: Geometry) -> list[tuple[str, Vector2]]:
    """Each letter stands at the hens' end of its file, and each number to the left of its rank."""
    circles, labels = geometry.circles(), []
    for index, letter in enumerate(FILES):
        first = min(circle for circle in circles if file_of(circle) == index)
        rank = (geometry.offset(circle) for circle in circles if rank_of(circle) == index)
        labels.append((letter, geometry.offset(first) + Vector2(0, -0.7 if geometry.turned else 0.54)))
        labels.append((str(index + 1), min(rank, key=lambda offset: offset.x) - (0.6, 0)))
    return labels


def _corner(geometry: Geometry, circle: int) -> Vector2:
    return geometry.centre(circle) + Vector2(-0.32, -0.32) * geometry.cell
