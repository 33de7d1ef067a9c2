"""Paints all of the farmyard that never moves: lawn, henhouse, paths and circles."""

import random
from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.hens.board import HENHOUSE, board_for
from game.ui.hens.yard.geometry import Geometry
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, OUTLINE
from game.ui.kit.scenery.themes import Turf

_UNIT = 100  # The markup's length of a cell; the rasteriser is coarse with tiny numbers.
# The line that the lawn's edge follows, in cells from d4: one quarter of it, which is turned four times.
_EDGES = {33: ((1, -3), (1, -1.45), (1.45, -1), (3, -1)), 37: ((1, -3), (3, -1))}
_BEHIND = {33: 1, 37: 2}  # How far it reaches to each side in the henhouse's middle row.
_GABLE, _CART, _STUMP = 4.1, 2.1, 1.8  # Their widths in cells.
_BERRY = "#e8604a"


def prepare_board(canvas: Canvas, geometry: Geometry, turf: Turf) -> None:
    canvas.prepare_board(*_recipe(geometry, turf))
    canvas.prepare_sprite("farm-gable", _GABLE * geometry.cell)
    canvas.prepare_sprite("farm-cart", _CART * geometry.cell)


def draw_board(canvas: Canvas, geometry: Geometry, turf: Turf) -> None:
    canvas.board(*_recipe(geometry, turf))
    canvas.sprite("farm-gable", geometry.point(geometry.sill - (0, 0.67)), _GABLE * geometry.cell)


def draw_cart(canvas: Canvas, geometry: Geometry) -> None:
    canvas.sprite("farm-cart", geometry.point(geometry.cart + Vector2(0, 0.235)), _CART * geometry.cell)


def draw_stump(canvas: Canvas, geometry: Geometry) -> None:
    canvas.sprite("farm-stump", geometry.point(geometry.stump + Vector2(0, 0.17)), _STUMP * geometry.cell)


def _recipe(geometry: Geometry, turf: Turf) -> tuple[Hashable, FRect, Callable[[], str], list[float]]:
    key = "hens", geometry.rules.board, geometry.rules.paths, geometry.turned, turf
    return key, geometry.rect, partial(_markup, geometry, turf), [length * _UNIT for length in geometry.view]


def _markup(geometry: Geometry, turf: Turf) -> str:
    at = {circle: geometry.offset(circle) * _UNIT for circle in geometry.circles()}
    body = svg.gradient("sand", "#eccb94", "#d9ab6c") + svg.gradient("nest", "#e2452f", "#c22f24")
    body += _hill(turf) if geometry.turned else ""
    body += _lawn(geometry, turf) + _tufts(at, turf) + _henhouse(geometry) + _paths(geometry, at, turf)
    for circle, centre in at.items():
        inside = HENHOUSE >> circle & 1
        body += svg.circle(centre + Vector2(0, 4), 38, "#2e130c" if inside else turf.edge, fill_opacity=0.6)
        body += svg.circle(centre + Vector2(0, 2), 36.5, "#8d1f18" if inside else "#b98a50")
        rim = "#ffb38a" if inside else "#fbeac6"
        body += svg.circle(
            centre - Vector2(0, 1), 35, "url(#nest)" if inside else "url(#sand)", stroke=rim, stroke_width=2.2
        )
    return body


def _hill(turf: Turf) -> str:
    """A turned board has no house to rise above the horizon, so its far end lies on a bushy hill."""
    rng = random.Random(2)
    crest = [Vector2(x, -374 + 215 * (abs(x) / 342) ** 2.1) for x in range(-342, 343, 18)]
    bushes = [(centre, rng.uniform(22, 34)) for centre in crest]
    body = "".join(svg.circle(centre, radius + 2, turf.edge) for centre, radius in bushes)
    body += svg.path(svg.through([*crest, (250, -60), (-250, -60)], closed=True), turf.edge)
    # Row after row of foliage, from the crest down to the lawn.
    leaves = [
        Vector2(x + rng.uniform(-8, 8), y)
        for y in range(-340, -150, 36)
        for x in range(-330 + y % 72 // 2, 331, 44)
    ]
    inside = [
        (leaf, rng.uniform(24, 30)) for leaf in leaves if leaf.y > -350 + 215 * (abs(leaf.x) / 342) ** 2.1
    ]
    for centre, radius in [*bushes[::2], *inside]:
        body += svg.circle(centre, radius, turf.bush) + svg.circle(
            centre + Vector2(2, 6), radius - 3, turf.edge
        )
        if rng.random() < 0.4:
            body += svg.circle(centre + Vector2(rng.uniform(-12, 12), -4), 3.2, _BERRY)
    return body


def _lawn(geometry: Geometry, turf: Turf) -> str:
    """Mown grass with a scalloped edge, which is a row of discs along the outer circles."""
    corners = [
        Vector2(corner).rotate(turn) * _UNIT
        for turn in (0, 90, 180, 270)
        for corner in _EDGES[geometry.rules.board]
    ]
    if not geometry.turned:  # Behind the henhouse the lawn would rise into the sky.
        corners = [
            Vector2(corner.x * (1 if corner.y > -200 else _BEHIND[geometry.rules.board]), max(corner.y, -200))
            for corner in corners
        ]
    rng = random.Random(1)
    scallops = []
    for start, end in pairwise([*corners, corners[0]]):
        outwards = (end - start).normalize().rotate(-90)
        steps = max(1, round(start.distance_to(end) / 30))
        for step in range(steps + 1):
            scallops.append((start.lerp(end, step / steps) + outwards * 40, rng.uniform(19, 23)))
    for corner in corners:
        scallops += [(corner + Vector2(40, 0).rotate(turn), 20) for turn in (45, 135, 225, 315)]
    body = ""
    for drop, grow, colour in ((2.5, 4.5, turf.edge), (0, 0, turf.ground)):
        body += "".join(
            svg.circle(centre + Vector2(0, drop), radius + grow, colour) for centre, radius in scallops
        )
    return body + svg.path(
        svg.through(corners, closed=True), turf.ground, stroke=turf.ground, stroke_width=90
    )


def _paths(geometry: Geometry, at: dict[int, Vector2], turf: Turf) -> str:
    outdoors = indoors = ""
    for circle, others in board_for(geometry.rules).neighbours.items():
        for other in others:
            if other > circle and HENHOUSE >> circle & HENHOUSE >> other & 1:
                indoors += svg.through((at[circle], at[other]))
            elif other > circle:
                outdoors += svg.through((at[circle], at[other]))
    return svg.path(outdoors, stroke=turf.path, stroke_width=6) + svg.path(
        indoors, stroke="#b8843f", stroke_width=5
    )


def _tufts(at: dict[int, Vector2], turf: Turf) -> str:
    rng = random.Random(3)
    blades = ""
    for centre in at.values():
        x, y = centre + Vector2(46, 0).rotate(rng.choice((22, 68, 112, 158, 202, 338))) + (0, 4)
        blades += f"M{x - 3} {y}l-2-6M{x} {y}v-8M{x + 3} {y}l2-6"
    return svg.path(blades, stroke=turf.blades, stroke_width=1.8)


def _henhouse(geometry: Geometry) -> str:
    """The house stands open like a doll's house, so that its nine circles show."""
    turned = geometry.turned
    top, bottom = (50, 490) if turned else (-353, -50)
    # On the larger board two circles lie close to the walls.
    wall = 10 if geometry.rules.board == 37 else 22
    body = svg.gradient("boards", "#4b2416", "#7a4424") + svg.gradient("wall", "#dc4c36", "#a32c20")
    body += svg.tag(
        "rect",
        x=-150,
        y=top,
        width=300,
        height=bottom - top,
        rx=6,
        fill="url(#boards)",
        stroke=OUTLINE,
        stroke_width=3,
    )
    body += svg.path(
        "".join(f"M{x} {top + 2}V{bottom - 2}" for x in range(-125, 150, 25)),
        stroke="#3d1c10",
        stroke_width=1.4,
        stroke_opacity=0.6,
    )
    for side in (-1, 1):
        # The walls end short of the front row, where paths lead in from the side.
        near, far = (158, 486) if turned else (-353, -158)
        body += svg.tag(
            "rect",
            x=side * (147 + wall / 2) - wall / 2,
            y=near,
            width=wall,
            height=far - near,
            rx=3,
            fill="url(#wall)",
            stroke=OUTLINE,
            stroke_width=3,
        )
        post = f"M{side * 148} {top + 3}V{bottom - 2}"
        body += svg.path(post, stroke=OUTLINE, stroke_width=12) + svg.path(
            post, stroke=CREAM, stroke_width=6.5
        )
    step = f"M-148 {top + 2 if turned else bottom - 2}H148"
    return (
        body
        + svg.path(step, stroke=OUTLINE, stroke_width=12)
        + svg.path(step, stroke="#e3b06a", stroke_width=6.5)
    )
