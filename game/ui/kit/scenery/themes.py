"""Reads the themes. Each is a file in assets/themes that holds a landscape for every table."""

import json
import random
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.kit.layout import scale_for
from game.ui.kit.paint import svg
from game.ui.kit.scenery.drift import Drift
from game.ui.kit.scenery.layers import LAYERS, Band, Layer

DEFAULT_THEME = "classic"
_SKETCH_ROWS = 200


@dataclass(frozen=True)
class Turf:
    """The colours of what a board lies in. The defaults are those of grass."""

    ground: str = "#78a94e"
    edge: str = "#39632f"
    blades: str = "#97c366"
    path: str = "#b4b56a"
    bush: str = "#55853f"


GRASS = Turf()


@dataclass(frozen=True, eq=False)
class Landscape:
    layers: tuple[Layer, ...]  # From back to front.
    drift: Drift
    turf: Turf = GRASS

    def paint(self, size: tuple[int, int]) -> Surface:
        """Slow, but nearly all of it is the rasteriser's time, in which other threads can run."""
        return self.render(size).convert()

    def render(self, size: tuple[int, int]) -> Surface:
        units = (size[0] / scale_for(size), size[1] / scale_for(size))
        body = "".join(layer.markup(units, random.Random(seed)) for seed, layer in enumerate(self.layers))
        return svg.load(body, size, (0, 0, *units))

    def sketch(self, size: tuple[int, int]) -> Surface:
        """Only the colours of sky and ground, which is quick enough for any frame."""
        bands = (Band(band.top, band.bottom, band.colours) for band in self.layers if isinstance(band, Band))
        small, chance = (1, _SKETCH_ROWS), random.Random(0)
        column = svg.render("".join(band.markup(small, chance) for band in bands), small, (0, 0, *small))
        return pygame.transform.scale(pygame.transform.smoothscale(column, (1, size[1])).convert(), size)


@cache
def landscapes(theme: str) -> dict[str, Landscape]:
    """By "menu" and the games' names. What a theme leaves out comes from the default theme."""
    backdrops = json.loads((ASSETS / "themes" / f"{theme}.json").read_text(encoding="utf-8"))
    own = {
        place: Landscape(
            tuple(LAYERS[fields.pop("kind")](**fields) for fields in found["layers"]),
            Drift(**found["drift"]),
            Turf(**found.get("turf", {})),
        )
        for place, found in backdrops.items()
    }
    return own if theme == DEFAULT_THEME else landscapes(DEFAULT_THEME) | own
