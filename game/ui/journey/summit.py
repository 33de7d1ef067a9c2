"""The finale's scenery: the night above the clouds, the snow on top, and a fox made of stars."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scenery.layers import Band, Glow, Layer, Prop, Scatter

_SKY: tuple[Layer, ...] = (
    Band(-0.01, 0.62, ("#0c1640", "#22397c", "#6f74b8", "#f0b4a0")),
    Scatter(("star", "star", "twinkle"), 0, 0.42, 9, (0.5, 1.1)),
    Prop("aurora", ((0.2, 0.2, 1.3), (0.82, 0.25, -1.2))),
    Prop("full-moon", ((0.88, 0.11, 0.8),)),
    Glow((0.5, 0.6), (0.6, 0.2), "#ffe6b0", 0.6),
    Scatter(("peak",), 0.6, 0.63, 170, (0.6, 1), tint="#4a5ca0", tinted=0.5),
    Band(0.6, 1, ("#f4d8e0", "#b4b4e4", "#7c88cc"), 9, 210),
    Band(0.66, 1, ("#fff0f0", "#b8bce8"), 11, 260),
)
_RISE = 60  # How much higher the snow lies in the middle than at the sides.
# Round the head from the tip of an ear, and then the eyes. A unit is half its width.
_FOX = (
    (-0.8, -0.95), (-0.28, -0.5), (0.28, -0.5), (0.8, -0.95), (0.8, -0.2), (1, 0.25),
    (0.35, 0.55), (0, 0.9), (-0.35, 0.55), (-1, 0.25), (-0.8, -0.2),
)  # fmt: skip
_EYES = ((-0.36, 0.05), (0.36, 0.05))


def markup_of(layers: Sequence[Layer], size: tuple[float, float]) -> str:
    return "".join(layer.markup(size, Random(str(layer))) for layer in layers)


def draw_sky(canvas: Canvas, area: FRect) -> None:
    canvas.board("summit-sky", area, partial(markup_of, _SKY, area.size), tuple(area))


def snow_line(snow: FRect, x: float) -> float:
    """The height of its edge."""
    return snow.top + _RISE * ((x - snow.centerx) / (snow.width / 2)) ** 2


def draw_snow(canvas: Canvas, snow: FRect) -> None:
    """It stands in front of the animals, whose pictures end at the waist."""
    canvas.board("summit-snow", snow, partial(_snow, snow), tuple(snow))


def draw_constellation(canvas: Canvas, rect: FRect, share: float = 1) -> None:
    """Its stars light up one by one, and then the lines between them."""
    centre, reach = Vector2(rect.center), round(min(rect.size) / 2)
    points = [Vector2(point) * reach for point in (*_FOX, *_EYES)]
    outline = svg.path(
        svg.through(points[: len(_FOX)], closed=True), stroke="#ffe98c", stroke_width=reach / 50
    )
    canvas.stamp(canvas.drawing(outline, reach + 4), centre, min(0.8, 5 * share - 4))
    for point in points[: int(len(points) * share / 0.8)]:
        canvas.sprite("star", centre + point, reach * 0.24)


def _snow(snow: FRect) -> str:
    edge = [(x, snow_line(snow, x) + 2) for x in range(-8, int(snow.width) + 16, 8)]
    outline = svg.through([*edge, (snow.right + 16, snow.bottom + 4), (-8, snow.bottom + 4)], closed=True)
    foot = (snow.bottom - 10) / snow.bottom
    props = (
        Prop("fir-snowy", ((0.03, foot - 0.1, 1.1), (0.97, foot - 0.08, -1.2))),
        Prop("rocks-snowy", ((0.07, foot, 0.8), (0.94, foot, -0.7))),
    )
    return (
        svg.gradient("snow", "#ffffff", "#dbe5fb", "#a9bbe6")
        + svg.path(outline, "url(#snow)", stroke="#8fa3d8", stroke_width=3)
        + markup_of(props, (snow.width, snow.bottom))
    )
