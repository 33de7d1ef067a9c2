"""Draws in layout units onto a surface of any size. Each picture is made once for its size in pixels."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.kit.layout import TextSize
from game.ui.kit.paint import fonts, shapes, svg
from game.ui.kit.paint.cache import PictureCache
from game.ui.kit.paint.frame import OPAQUE, Blit, Frame, paint
from game.ui.kit.paint.palette import CREAM, EDGE, PANEL, stronger
from game.ui.kit.paint.pictures import load_file, posed, render_board
from game.ui.kit.paint.svg import Point

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP, MIDDLE = 0.0, 0.5
SMALLEST_TEXT = 13
_ANGLE_STEP = 3
_ZOOM_STEPS = 50
_LARGE_SPRITE = 200  # In pixels. It takes some milliseconds to paint.
_NOTHING = Surface((1, 1), pygame.SRCALPHA)  # Stands in for a drawing in a frame that is never shown.


class _OutOfTime(Exception):
    """Gives up a picture that is composed of others. Those that are made by then stay in the cache."""


class Canvas:
    def __init__(
        self,
        surface: Surface,
        scale: float,
        cache: PictureCache,
        frame: Frame | None = None,
        is_strong: bool = False,
    ) -> None:
        """`is_strong` gives text more contrast, and makes what it stands on solid."""
        self.surface, self.is_strong = surface, is_strong
        self.scale = scale
        self.cache = cache
        self.frame = frame
        self._is_composing = False  # Whether `picture` is having one made.
        self._waiting_frame: Frame | None = None  # The frame for which this canvas composes a picture.

    def onto(self, surface: Surface) -> Canvas:
        canvas = Canvas(surface, self.scale, self.cache, is_strong=self.is_strong)
        canvas._waiting_frame = self.frame if self._is_composing else None
        return canvas

    def recording(self, frame: Frame) -> Canvas:
        """A canvas that lists its blits in the frame, and leaves its surface alone."""
        return Canvas(self.surface, self.scale, self.cache, frame, self.is_strong)

    def blit(self, picture: Surface, place: tuple[int, int], flags: int = 0, alpha: int = OPAQUE) -> None:
        """`place` is in pixels."""
        if self.frame:
            self.frame.blits.append(Blit(picture, place, alpha, flags))
        else:
            paint(self.surface, [Blit(picture, place, alpha, flags)])

    def pixels(self, rect: FRect) -> pygame.Rect:
        scale = self.scale
        return pygame.Rect(
            round(rect.x * scale), round(rect.y * scale), round(rect.w * scale), round(rect.h * scale)
        )

    def picture(
        self,
        key: Hashable,
        rect: FRect,
        make: Callable[[tuple[int, int]], Surface],
        shown: FRect | None = None,
    ) -> None:
        """Shows what `make` draws for the rectangle's size in pixels; `key` names what that is.

        `shown` is what the upper and the lower edge of a list leave of the rectangle.
        """
        place = self.pixels(rect)
        key = (key, place.size)
        picture = self.cache.find(key) or self._compose(key, partial(make, place.size))
        if picture is None:
            return
        if shown is None or shown.height > rect.height - 0.1:
            self.blit(picture, place.topleft)
        elif part := self.pixels(shown).clip(place):
            self.blit(picture.subsurface(part.move(-place.x, -place.y)), part.topleft)

    def board(self, key: Hashable, rect: FRect, markup: Callable[[], str], view: Sequence[float]) -> None:
        """A large, solid drawing. `markup` may run on another thread."""
        place = self.pixels(rect)
        key, make = (key, place.size), partial(render_board, markup, view, place.size)
        if picture := self.cache.find(key) or self._if_time_allows(key, make, is_large=True):
            self.blit(picture, place.topleft)

    def prepare_board(
        self, key: Hashable, rect: FRect, markup: Callable[[], str], view: Sequence[float]
    ) -> None:
        """Starts on what `board` will show, in the background."""
        size = self.pixels(rect).size
        self.cache.begin((key, size), partial(render_board, markup, view, size), urgent=True)

    def stamp(
        self,
        picture: Surface,
        centre: Point,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
        flip: bool = False,
        stretch: tuple[float, float] = (1, 1),
    ) -> None:
        """Mirrors, stretches and then turns. Poses come in steps, so that each is made only once."""
        if alpha <= 0 or zoom <= 0.02:
            return
        if angle or flip or zoom != 1 or stretch != (1, 1):
            across, down = round(stretch[0] * zoom * _ZOOM_STEPS), round(stretch[1] * zoom * _ZOOM_STEPS)
            turn = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
            pose, poses = (picture, flip, across / _ZOOM_STEPS, down / _ZOOM_STEPS, turn), self.cache.poses
            picture = poses.find(pose) or poses.keep(pose, posed(*pose))
        place = (
            round(centre[0] * self.scale - picture.width / 2),
            round(centre[1] * self.scale - picture.height / 2),
        )
        self.blit(picture, place, 0, OPAQUE if alpha >= 1 else round(OPAQUE * alpha))

    def sprite(
        self,
        name: str,
        centre: Point,
        size: float,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
        flip: bool = False,
        stretch: tuple[float, float] = (1, 1),
    ) -> None:
        """`zoom` and `stretch` are for passing moments of an animation: they scale, where `size` redraws."""
        key = self._file("sprites", name, size)
        if picture := self.cache.find(key) or self._if_time_allows(
            key, partial(load_file, *key), key[2] > _LARGE_SPRITE
        ):
            self.stamp(picture, centre, alpha, angle, zoom, flip, stretch)

    def prepare_sprite(self, name: str, size: float) -> None:
        """Starts on a sprite in the background, so that it is there when it is first shown."""
        key = self._file("sprites", name, size)
        self.cache.begin(key, partial(load_file, *key))

    def icon(self, name: str, centre: Point, size: float, colour: str = CREAM) -> None:
        def tinted() -> Surface:
            picture = load_file(*self._file("icons", name, size))
            picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return picture

        key = "tinted", name, size, colour
        if picture := self.cache.find(key) or self._if_time_allows(key, tinted):
            self.stamp(picture, centre)

    def drawing(self, body: str, reach: float) -> Surface:
        """Markup that lies within `reach` units of the origin, as a picture to stamp."""
        side = 2 * round(reach * self.scale) + 2
        if picture := self.cache.find((body, side)):
            return picture
        half = side / 2 / self.scale
        make = partial(svg.render, body, (side, side), (-half, -half, 2 * half, 2 * half))
        return self._if_time_allows((body, side), make, side > _LARGE_SPRITE) or _NOTHING

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str,
        rim: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        self.stamp(self.drawing(shapes.disc(radius, fill, rim, width), radius + width), centre, alpha)

    def ring(self, centre: Point, radius: float, colour: str, width: float = 3, dashed: bool = False) -> None:
        self.stamp(self.drawing(shapes.ring(radius, colour, width, dashed), radius + width + 2), centre)

    def shadow(self, centre: Point, width: float, alpha: float = 1) -> None:
        self.stamp(self.drawing(shapes.shadow(width), width / 2), centre, alpha)

    def plate(
        self,
        rect: FRect,
        fill: str | tuple[str, str],
        radius: float = 14,
        rim: str | None = None,
        width: float = 1.5,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle. Two colours fill it with a gradient."""

        def make(size: tuple[int, int]) -> Surface:
            line = max(1, round(width * self.scale)) if rim else 0
            return shapes.plate(size, fill, radius * self.scale, rim, line, opacity)

        self.picture(("plate", fill, radius, rim, width, opacity), rect, make)

    def panel(self, rect: FRect, rim: str = EDGE, width: float = 1.5) -> None:
        self.plate(rect, PANEL, 18, rim, width, opacity=1 if self.is_strong else 0.94)

    def arrow(self, points: Sequence[Point], colour: str, width: float, opacity: float = 0.95) -> None:
        corners = [Vector2(*point) for point in points]
        box = FRect(corners[0], (0, 0)).unionall([FRect(corner, (0, 0)) for corner in corners])
        box.inflate_ip(width * 5, width * 5)

        make = partial(shapes.arrow, corners, box, colour, width, opacity)
        self.picture(("arrow", tuple(map(tuple, corners)), colour, width, opacity), box, make)

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = TextSize.BODY,
        colour: str = CREAM,
        *,
        bold: bool = False,
        align: float = LEFT,
        rise: float = MIDDLE,
    ) -> FRect:
        """Sets text into a box and returns the part that it covers. Text that does not fit is a fault."""
        if self.frame and self.frame.is_late():
            return rect.copy()
        return self.place_text(self.fit_text(text, rect, size, bold), rect, colour, align, rise)

    def name(self, text: str, rect: FRect, size: float, colour: str = CREAM, align: float = LEFT) -> FRect:
        """One line of a player's own text, which may be cut short."""
        line = FRect(rect.x, rect.centery - size * 0.625, rect.width, size * 1.25)
        if self.frame and self.frame.is_late():
            return line
        return self.place_text(self.fit_text(text, line, size, True), line, colour, align, MIDDLE)

    def label(self, text: str, centre: Point, size: float, colour: str = CREAM) -> None:
        """A few bold characters round a point."""
        box = FRect(0, 0, size * (len(text) + 1), size * 1.3).move_to(center=tuple(centre))
        self.text(text, box, size, colour, bold=True, align=CENTRE)

    def describe(self, rect: FRect, lines: Callable[[], Iterable[str]], first: bool = False) -> None:
        """Words for what has been drawn there, in place of any text on it. Only a `Transcript` asks for them.

        With `first` they open the scene's description.
        """

    def fit_text(self, text: str, rect: FRect, size: float, bold: bool) -> fonts.Setting:
        smallest = min(size, max(SMALLEST_TEXT, size * 0.7))
        sizes = (max(1, round(smallest * self.scale)), max(1, round(size * self.scale)))
        fit = partial(fonts.fit, text, self.pixels(rect).size, sizes, bold)
        return self.frame.spend_on(fit) if self.frame and self.frame.is_hurried else fit()

    def place_text(
        self, setting: fonts.Setting, rect: FRect, colour: str, align: float, rise: float
    ) -> FRect:
        colour = stronger(colour) if self.is_strong else colour
        key = setting, colour, align
        picture = self.cache.find(key) or self._make(key, partial(fonts.render, setting, colour, align))
        box = self.pixels(rect)
        left = box.x + round((box.width - picture.width) * align)
        top = box.y + round((box.height - picture.height) * rise)
        self.blit(picture, (left, top))
        return FRect([value / self.scale for value in (left, top, *picture.size)])

    def _file(self, folder: str, name: str, width: float) -> tuple[str, str, int]:
        return folder, name, max(1, round(width * self.scale))

    def _compose(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        self._is_composing = True
        try:
            return self._if_time_allows(key, make)
        except _OutOfTime:
            if self.frame is None:
                raise
            return None
        finally:
            self._is_composing = False

    def _if_time_allows(
        self, key: Hashable, make: Callable[[], Surface], is_large: bool = False
    ) -> Surface | None:
        """A hurried frame leaves large pictures to a painter and, once it is late, the rest to the next."""
        if self._waiting_frame and self._waiting_frame.is_late():
            raise _OutOfTime
        frame = self.frame
        if frame and frame.is_hurried and (is_large or self.cache.is_being_painted(key) or frame.is_late()):
            if is_large:
                self.cache.begin(key, make, urgent=True)
            frame.is_whole = False
            return None
        return self._make(key, make)

    def _make(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        get = partial(self.cache.get, key, make)
        frame = self.frame or self._waiting_frame
        return frame.spend_on(get) if frame else get()
