"""The forest behind every scene, drawn for the window's own shape."""

import math
import random
from enum import Enum

import pygame

from game.ui.paint import svg
from game.ui.paint.palette import CREAM, GOLD

_HEIGHT = 750


class Sky(Enum):
    """The sky's colours from top to horizon, then those of the hills and of three rows of trees."""

    DUSK = (
        ("#16294a", "#33406a", "#7d5a72", "#d98a63", "#f2b56e"),
        ("#5b5573", "#2f5655", "#20443f", "#142f2b"),
    )
    NIGHT = (("#0f2029", "#132b30", "#193a37", "#245042"), ("#1d4239", "#1a3c34", "#15322c", "#102622"))


def paint_forest(sky: Sky, size: tuple[int, int]) -> pygame.Surface:
    colours, (hills, *rows) = sky.value
    width = _HEIGHT * size[0] / size[1]
    rng = random.Random(7)
    body = _stars(rng, width) + _hills(width, hills)
    for depth, colour in enumerate(rows):
        body += _trees(rng, width, 560 + 85 * depth, 120 + 36 * depth, colour)
    picture = _gradient(colours, size)
    picture.blit(svg.render(body + _fireflies(rng, width), size, (0, 0, width, _HEIGHT)))
    return picture


def _gradient(colours: tuple[str, ...], size: tuple[int, int]) -> pygame.Surface:
    """Row by row, which is many times quicker than an SVG gradient of this size."""
    picture = pygame.Surface(size).convert()
    stops = [pygame.Color(colour) for colour in colours]
    for row in range(size[1]):
        index, part = divmod(min(0.9999, row / size[1] / 0.68) * (len(stops) - 1), 1)
        picture.fill(stops[int(index)].lerp(stops[int(index) + 1], part), (0, row, size[0], 1))
    return picture


def _stars(rng: random.Random, width: float) -> str:
    heights = (rng.random() ** 1.5 * 340 for _ in range(int(width / 13)))
    return "".join(
        svg.circle((rng.uniform(0, width), y), rng.uniform(0.5, 1.4), CREAM, fill_opacity=0.75 - y / 520)
        for y in heights
    )


def _hills(width: float, colour: str) -> str:
    ridge = [
        (x, 495 + 26 * math.sin(x / 150) + 12 * math.sin(x / 61 + 2)) for x in range(-10, int(width) + 20, 10)
    ]
    return svg.path(svg.through([*ridge, (width + 10, 600), (-10, 600)], closed=True), colour)


def _trees(rng: random.Random, width: float, ground: float, tallest: float, colour: str) -> str:
    body = svg.tag("rect", x=-5, y=ground - 4, width=width + 10, height=130, fill=colour)
    x = -20.0
    while x < width + 30:
        # Taller towards the edges, so that the forest frames what stands in the middle.
        height = tallest * rng.uniform(0.6, 1) * (0.75 + 2 * (x / width - 0.5) ** 2)
        side = [
            (0.0, 1.0),
            (0.11, 0.72),
            (0.06, 0.73),
            (0.18, 0.44),
            (0.1, 0.46),
            (0.26, 0.13),
            (0.14, 0.15),
            (0.3, 0),
        ]
        outline = [*side, *((-reach, rise) for reach, rise in reversed(side))]
        body += svg.path(
            svg.through((x + reach * height, ground - rise * height) for reach, rise in outline), colour
        )
        x += tallest * rng.uniform(0.2, 0.38)
    return body


def _fireflies(rng: random.Random, width: float) -> str:
    places = [(rng.uniform(0, width), rng.uniform(540, 740)) for _ in range(int(width / 70))]
    return "".join(
        svg.circle(place, radius, GOLD, fill_opacity=glow)
        for place in places
        for radius, glow in ((6, 0.05), (3.2, 0.12), (1.2, 0.7))
    )
