"""Puts a frame on the screen: landscape, the scene under an overlay, the top scene, and the cross-fade."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pygame import BLEND_RGB_MULT, Surface

from game.ui.kit.controls.kinds import Button
from game.ui.kit.controls.skins import draw_control
from game.ui.kit.display import Display
from game.ui.kit.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.frame import OPAQUE, Blit, Frame, paint, repaint
from game.ui.kit.paint.palette import NIGHT
from game.ui.kit.scenery.backdrops import Backdrops
from game.ui.kit.scenery.themes import landscapes
from game.ui.shell.scene import Scene, lowest_in_sight

_FADE_SECONDS = 0.18
_DIMMED = (84, 92, 96)
_PAINTING_SECONDS = 0.006  # What each of a new scene's first frames may spend on new pictures.
_MOST_TRIES = 60


class _Spare:
    """A surface of the window's size that is used again and again, as fresh memory is slow to touch."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._surface = Surface((0, 0))

    @property
    def fits(self) -> bool:
        return self._surface.size == self._display.size

    def allocate(self) -> None:
        self._surface = Surface(self._display.size, 0, self._display.window.get_surface())

    def holding(self, picture: Surface) -> Surface:
        """A copy of the picture. It is a new object each time, since frames compare pictures by identity."""
        if self._surface.size != picture.size:
            self._surface = Surface(picture.size, 0, picture)
        self._surface.blit(picture)
        return self._surface.subsurface(self._surface.get_rect())


class Compositor:
    """A new scene's pictures are painted over several frames. It fades in once all of them are there."""

    def __init__(self, display: Display, effects: Effects) -> None:
        self.waits_for_pictures = False  # For screenshots and tests, which want every frame whole.
        self._display, self._effects = display, effects
        self._backdrops = Backdrops()
        self._awaited: Future[Surface] | None = None  # The landscape, while a sketch stands in for it.
        self._ground: Surface | None = None
        self.shown: list[Blit] = []
        self._shown_size: tuple[int, int] | None = None
        self._tries: int | None = None  # The frames that a new scene has not been ready for.
        # During a fade, frames are painted here, and each is blended a step further into the screen.
        self._fading_in: Surface | None = None
        self._for_fades, self._for_dimming = _Spare(display), _Spare(display)
        self._skips_a_frame = False
        self._fade_left = self._fade_step = self._drift_seconds = 0.0

    @property
    def busy(self) -> bool:
        return self.is_painting or self._fading_in is not None

    @property
    def is_painting(self) -> bool:
        return bool(self._tries or self._awaited)

    @property
    def may_hurry(self) -> bool:
        """The first frame of all is whole, since there is nothing to show meanwhile."""
        return bool(self.shown) and not self.waits_for_pictures

    def start_afresh(self) -> None:
        """The scenes, their layout or the window's size have changed."""
        self._ground, self._tries = None, 0

    def hide(self) -> None:
        """Nothing is drawn while the window is minimised, so nothing may wait for that."""
        self._fading_in = self._shown_size = self._awaited = self._tries = self._ground = None

    def expect_new_pictures(self) -> None:
        self._tries = self._tries or 0

    def forget_screen(self) -> None:
        """The system may have spoilt what the window shows."""
        self._shown_size = None

    def fade(self) -> None:
        """Another scene has come to the top. To build it was work enough for this frame."""
        self._begin_fade()
        self._skips_a_frame = self.may_hurry and self._fading_in is not None

    def _begin_fade(self) -> None:
        if self.shown and not self._effects.calm:
            if self._fading_in is None:
                self._fading_in = self._for_fades.holding(self._display.window.get_surface())
            self._fade_left, self._fade_step = _FADE_SECONDS, 0

    def update(self, seconds: float, stirring: bool) -> None:
        self._drift_seconds += seconds if stirring else 0
        step = min(seconds, 1 / 30)  # A slow frame must not eat the fade.
        self._fade_step = step / self._fade_left if self._fade_left > step else 1
        self._fade_left -= step
        if self._awaited and self._awaited.done():
            self._awaited = None
            self.start_afresh()
            self._begin_fade()

    def draw(self, stack: Sequence[Scene], draw_top: Callable[[Canvas], None]) -> None:
        if self._skips_a_frame:
            self._skips_a_frame = False
            return
        frame = Frame(self._painting_seconds())
        canvas = self._display.canvas().recording(frame)
        canvas.cache.collect()
        ground = self._draw_ground(canvas, frame, stack)
        first = len(frame.blits)
        draw_top(canvas)
        frame.shift(first, self._display.offset)
        if frame.is_whole:
            if self._tries:
                self._begin_fade()
            self._tries = None
            self._show(frame.blits)
        else:
            self._tries = (self._tries or 0) + 1
            self._show([ground] if self._fading_in else self.shown)

    def make_room(self) -> None:
        """For a frame in which nothing moves. It readies one spare surface, if one is missing."""
        for spare in (self._for_fades, self._for_dimming):
            if not spare.fits:
                spare.allocate()
                return

    def close(self) -> None:
        self._backdrops.close()

    def _painting_seconds(self) -> float:
        """After many tries a frame takes as long as it needs, so that a slow machine arrives too."""
        if self._tries is None or self._tries >= _MOST_TRIES or not self.may_hurry:
            return math.inf
        return _PAINTING_SECONDS

    def _show(self, blits: list[Blit]) -> None:
        window = self._display.window
        screen = window.get_surface()
        # While the window is being resized, the ground does not cover it.
        if screen.size != self._shown_size or screen.size != blits[0].picture.size:
            self._fading_in = None
            screen.fill(NIGHT)
            paint(screen, blits)
            window.flip()
        elif self._fading_in:
            repaint(self._fading_in, self.shown, blits)
            if self._fade_step:
                paint(screen, [Blit(self._fading_in, (0, 0), round(OPAQUE * self._fade_step))])
                window.flip()
            if self._fade_step == 1:
                self._fading_in = None
        elif repaint(screen, self.shown, blits):
            window.flip()
        self.shown, self._shown_size = blits, screen.size

    def _draw_ground(self, canvas: Canvas, frame: Frame, stack: Sequence[Scene]) -> Blit:
        if self._display.large_print:  # Neither scenery nor a covered scene distracts.
            canvas.blit(self._backdrops.plain(self._display.size), (0, 0))
            return frame.blits[0]
        below = lowest_in_sight(stack)
        ground = self._ground or self._landscape_of(below)
        if self._ground is None and below is not stack[-1]:
            _draw_covered(canvas, below)
            if frame.is_whole:
                # A slider in the settings dims afresh at every step, and those frames must all be shown.
                dim = partial(self._dimmed, ground, frame.blits)
                ground = frame.spend_on(dim) if self._fading_in else dim()
            frame.blits.clear()
        self._ground = ground if frame.is_whole else None
        canvas.blit(ground, (0, 0))
        if below is stack[-1] and below.stirs:
            landscapes(below.theme)[below.backdrop].drift.draw(canvas, below.area, self._drift_seconds)
        return frame.blits[0]

    def _dimmed(self, ground: Surface, blits: Sequence[Blit]) -> Surface:
        picture = self._for_dimming.holding(ground)
        paint(picture, blits)
        picture.fill(_DIMMED, special_flags=BLEND_RGB_MULT)
        return picture

    def _landscape_of(self, scene: Scene) -> Surface:
        theme, size = landscapes(scene.theme), self._display.size
        picture = self._backdrops.picture(theme[scene.backdrop], size)
        self._awaited = None if picture.done() or self.waits_for_pictures else picture
        if self._awaited:
            return self._backdrops.sketch(theme[scene.backdrop], size)
        if scene.backdrop == Scene.backdrop and not self.waits_for_pictures:  # A table may come next.
            self._backdrops.paint_ahead(landscapes(scene.context.settings.theme).values(), size)
        return picture.result()


def _draw_covered(canvas: Canvas, scene: Scene) -> None:
    """Its controls have no elements while another scene is on top."""
    scene.draw(canvas)
    for control in scene.controls():
        draw_control(canvas, control)
        if isinstance(control, Button) and control.decorate:
            control.decorate(canvas, control.rect)
    scene.draw_above(canvas)
