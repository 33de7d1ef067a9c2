"""The map's picture: four lands one behind the other, and the path, with props wherever it leaves room."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import FRect, Surface

from game.modes.journey.stages import REGIONS, all_stages, stages_in
from game.ui.journey.summit import markup_of
from game.ui.journey.trail import STAGE_RADIUS, STEPS, SUMMIT, Trail, trail_for
from game.ui.kit.display import Display
from game.ui.kit.layout import STANDING
from game.ui.kit.paint import svg
from game.ui.kit.scenery.layers import Band, Glow, Layer, Prop, Scatter

_NIGHT = "#1c2c5c"
_WATER = (0.572, 0.632)
_TRIES = 7  # For each prop that is wanted.


@dataclass(frozen=True)
class Growth:
    """Props of one kind. `height` is that of each at `scale`, and `count` is for 1000 by 750 units."""

    names: str
    scale: float
    height: float
    count: float
    across: tuple[float, float] = (0, 1)


@dataclass(frozen=True)
class Land:
    top: float
    bottom: float
    path_colours: tuple[str, str]  # Its edge and its middle.
    growths: Sequence[Growth]  # The first get the best places.
    dusk: float = 0


_LANDS = (
    Land(
        0.825,
        1.02,
        ("#b98d4c", "#f6e2a8"),
        (
            Growth("windmill-red", 0.62, 74, 0, (0.3, 0.7)),
            Growth("haystack", 0.42, 30, 2),
            Growth("beehive", 0.45, 26, 1),
            Growth("tree-blossom tree-blossom tree-green", 0.55, 56, 11),
            Growth("sunflower", 0.32, 38, 9),
            Growth("bush-flowering", 0.32, 18, 9),
            Growth("tulips-red tulips-yellow", 0.5, 18, 30),
            Growth("daisy", 0.55, 7, 50),
            Growth("butterfly", 0.5, 12, 5),
        ),
    ),
    Land(
        0.655,
        0.795,
        ("#8a5428", "#f2d196"),
        (
            Growth("tree-autumn tree-crimson tree-golden", 0.56, 56, 52),
            Growth("pumpkin", 0.45, 18, 6),
            Growth("toadstools", 0.42, 18, 8),
            Growth("bush-autumn bracken", 0.3, 18, 14),
            Growth("leaf-red leaf-orange leaf-yellow", 0.45, 7, 40),
        ),
    ),
    Land(
        0.435,
        0.565,
        ("#2c4844", "#cfc39c"),
        (
            Growth("cottage", 0.62, 54, 1, (0.1, 0.62)),
            Growth("lantern", 0.3, 42, 6),
            Growth("tree-green", 0.5, 50, 24),
            Growth("bush-green rocks fern", 0.3, 17, 16),
            Growth("firefly", 0.9, 8, 36),
        ),
        dusk=0.25,
    ),
    Land(
        0.275,
        0.4,
        ("#7f94c8", "#fdfdff"),
        (
            Growth("cabin", 0.6, 52, 0, (0.04, 0.18)),
            Growth("snowman", 0.36, 40, 0, (0.6, 0.8)),
            Growth("fir-snowy", 0.5, 48, 36),
            Growth("rocks-snowy", 0.36, 15, 9),
        ),
    ),
)
_SKY: tuple[Layer, ...] = (
    Band(-0.01, 0.34, ("#101c48", "#2a4486", "#8c8cc4")),
    Scatter(("star", "star", "twinkle"), 0, 0.2, 16, (0.5, 1)),
    Prop("aurora", ((0.25, 0.09, 0.9), (0.78, 0.12, -0.8))),
    Prop("full-moon", ((0.7, 0.085, 0.62),)),
    Scatter(("peak",), 0.27, 0.29, 150, (0.55, 0.85), tint="#3c5498", tinted=0.45),
)
_GROUND: tuple[Layer, ...] = (
    Band(0.275, 0.45, ("#e6eeff", "#c2d0f0", "#93a8dc"), 8, 520),
    Band(0.41, 0.6, ("#5d9088", "#3f7c68", "#2f6458"), 7, 430),
    Band(_WATER[0], 0.66, ("#27485c", "#27485c"), 6, 470),
    Band(_WATER[0] + 0.004, 0.66, ("#3d68b0", "#6fa0dc", "#f0b890"), 6, 470),
    Scatter(("ripple",), 0.592, 0.615, 70, (0.5, 0.8)),
    Scatter(("water-lily",), 0.595, 0.612, 170, (0.5, 0.65)),
    Prop("boat", ((0.56, 0.607, 0.6),)),
    Scatter(("reeds",), 0.578, 0.586, 85, (0.24, 0.32)),
    Band(_WATER[1], 0.84, ("#e2ae54", "#c98a3e", "#a8682f"), 5, 560),
    Band(0.805, 1, ("#cbe67c", "#96ce58", "#62aa46"), 8, 620),
    Glow((0.3, 0.9), (0.5, 0.12), "#fff6b0", 0.35),
)


class LandPicture:
    """Painted in the background, and held on to, so that a game in between does not push it out."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._picture: Surface | None = None

    @property
    def is_ready(self) -> bool:
        return self._picture is not None and self._picture.size == self._size

    @property
    def _page(self) -> FRect:
        return self._display.page(STANDING[1])

    @property
    def _size(self) -> tuple[int, int]:
        return self._display.canvas().pixels(self._page).size

    def find(self, wait: bool = False) -> Surface | None:
        """If it is not there yet for the window's size, it is begun."""
        if not self.is_ready:
            cache, key = self._display.canvas().cache, ("land", self._size)
            paint = partial(_paint, trail_for(self._page.size), self._size)
            cache.begin(key, paint, urgent=True)
            self._picture = cache.get(key, paint) if wait else cache.find(key)
        return self._picture


def _paint(trail: Trail, size: tuple[int, int]) -> Surface:
    units = (trail.size.x, trail.size.y)

    markup = partial(markup_of, size=units)
    props = markup([prop for _, prop in sorted(_props(trail), key=lambda placed: placed[0])])
    body = markup(_SKY) + _mountain(*units) + markup(_GROUND) + _path(trail) + _bridge(trail) + props
    return svg.load(body, size, (0, 0, *units)).convert()


def _mountain(width: float, height: float) -> str:
    def facet(fill: str, *corners: tuple[float, float]) -> str:
        points = [((SUMMIT[0] + x) * width, y * height) for x, y in corners]
        return svg.path(svg.through(points, closed=True), fill)

    top, shoulder = (0.025, 0.035), (-0.13, 0.125)
    left = ((-0.42, 0.32), (-0.27, 0.2), (-0.22, 0.185), shoulder, (-0.085, 0.135), (-0.02, 0.06), top)
    right = ((0.075, 0.1), (0.11, 0.115), (0.17, 0.19), (0.21, 0.18), (0.4, 0.32))
    ridge = ((0.14, 0.32), (0.09, 0.25), (0.11, 0.21), (0.05, 0.15), (0.055, 0.11))
    return (
        svg.gradient("lit", "#ffffff", "#dbe5fb", "#a9bbe6")
        + svg.gradient("shaded", "#bccbf0", "#7488c4")
        + facet("url(#lit)", *left, *right)
        + facet("url(#shaded)", top, *right, *ridge)
        + facet("#b4c4ec", shoulder, (-0.085, 0.135), (-0.07, 0.19), (-0.115, 0.165))
    )


def _path(trail: Trail) -> str:
    edges = middles = ""
    for region, land in zip(REGIONS, _LANDS, strict=True):
        first, *_, last = (stage.number for stage in stages_in(region))
        # The colours change half way from one region to the next.
        part = trail.points[0 if first == 1 else first * STEPS - STEPS // 2 : last * STEPS + STEPS // 2 + 1]
        edges += svg.path(svg.through(part), stroke=land.path_colours[0], stroke_width=23)
        middles += svg.path(svg.through(part), stroke=land.path_colours[1], stroke_width=17)
    pebbles = (svg.circle(point, 1.9, "#74492a", fill_opacity=0.35) for point in trail.points[::2])
    return edges + middles + "".join(pebbles)


def _bridge(trail: Trail) -> str:
    top, bottom = (edge * trail.size.y for edge in _WATER)
    fine = (trail.along(step / 100) for step in range(100 * len(all_stages())))
    deck = [point for point in fine if top - 12 < point.y < bottom + 12]
    outline = svg.through(deck)
    return "".join(
        svg.tag("path", d=outline, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)
        for colour, width, dashes in (
            ("#4a2413", 38, None),
            ("#9a6434", 34, None),
            ("#4a2413", 27, None),
            ("#dcab68", 25, "7 1.5"),
        )
    )


def _props(trail: Trail) -> Iterator[tuple[float, Prop]]:
    """Each with the height of its foot, by which it stands behind or before the others."""
    width, height = trail.size
    kept_clear = [FRect(point.x - 10, point.y - 8, 20, 20) for point in trail.points]
    kept_clear += [trail.sign_of(region) for region in REGIONS]
    kept_clear.append(FRect(0.3 * width, 0.59 * height, 0.42 * width, 0.035 * height))  # A view of the boat.
    for stage in all_stages():
        box = FRect(0, 0, 2 * STAGE_RADIUS, 2 * STAGE_RADIUS + 10).move_to(
            center=tuple(trail.place_of(stage))
        )
        kept_clear.append(box.inflate(20, 50).move(0, -22) if stage.is_duel else box.move(0, 7))
    roominess, chance = width * height / 750_000, Random(4)
    for land in _LANDS:
        for growth in land.growths:
            wanted = max(1, math.ceil(growth.count * roominess))
            for _ in range(150 + _TRIES * wanted):
                x, y, size = (
                    chance.uniform(*growth.across),
                    chance.uniform(land.top, land.bottom),
                    chance.uniform(0.85, 1.2),
                )
                tall = growth.height * size
                box = FRect(0, 0, max(14, tall * 0.62), tall).move_to(midbottom=(x * width, y * height))
                if wanted and box.collidelist(kept_clear) < 0:
                    wanted -= 1
                    # Trees may overlap each other, but nothing hides a landmark.
                    kept_clear.append(box.scale_by(0.3, 0.5) if growth.count > 2 else box.inflate(16, 0))
                    place = (x, y, growth.scale * size * chance.choice((-1, 1)))
                    name = chance.choice(growth.names.split())
                    yield y, Prop(name, [place], _NIGHT, land.dusk if growth.count > 6 else 0)
