"""The window, and the scale between its pixels and layout units."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect, Vector2
from pygame.math import clamp

from game.paths import ASSETS
from game.store.settings import Settings
from game.ui.kit.layout import Space, large_scale_for, scale_for
from game.ui.kit.paint.cache import PictureCache
from game.ui.kit.paint.canvas import Canvas

TITLE = "Fox Games"
SMALLEST = (800, 600)
_USUAL = (1280, 800)
_USUAL_SHARE = 0.7  # Of a large monitor's height.
_ROOM = (0.98, 0.86)  # Of a monitor. The rest is for the frame, the title bar and a task bar.
_SETTLING_SECONDS = 0.12  # Linux reports every pixel of a resize, and a rebuild for each would stutter.
_CACHED_SCREENS = 4
_TITLE_BAR = 24  # The least height of one.
RAIL = 46  # The width of the bar that scrolls a page.
_WIDEST_PAGE = 940
_GRIP = 100  # So much of the title bar must be on a monitor for the player to get hold of it.


class Display:
    def __init__(self, settings: Settings) -> None:
        place = opening_place(settings.window_position, settings.window_size, monitors())
        maximised = settings.maximised
        self.window = pygame.Window(
            TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True, maximized=maximised
        )
        if not maximised:
            # On X11 a new window's place is that of its frame. Without this it would creep down each time.
            self.window.position = place.topleft
        pygame.key.stop_text_input()  # An input method would swallow shortcuts. A name field starts it.
        self.window.minimum_size = SMALLEST
        self.window.set_icon(pygame.image.load_sized_svg(ASSETS / "sprites" / "icon.svg", (128, 128)))
        self.full_screen, self.maximised = False, maximised
        self._maximised_size: tuple[int, int] | None = None
        self._settling = 0.0
        self._since_move: float | None = None  # None once the place has been told.
        self.large_print = settings.large_print
        self.adopt_size()

    def adopt_size(self) -> None:
        self.size = self._seen_size = self.window.get_surface().size
        self.scale = large_scale_for(self.size) if self.large_print else scale_for(self.size)
        self.view = FRect(
            0, 0, self.size[0] / self.scale, self.size[1] / self.scale
        )  # What the window shows.
        self.show_page(0)
        self._cache = PictureCache(_CACHED_SCREENS * self.size[0] * self.size[1])

    def page(self, height: float) -> FRect:
        """A scene's room. It is the window, except in large print."""
        width, shown = self.view.size
        if not self.large_print or self.scale == scale_for(self.size):
            return FRect(0, 0, width, shown)
        if height > shown + 1:
            return FRect(0, 0, min(width - RAIL, _WIDEST_PAGE), height)
        return FRect(0, 0, min(width, _WIDEST_PAGE), shown)

    def show_page(self, height: float) -> None:
        self.area = self.page(height)
        beside = RAIL if self.scrolls else 0
        self.view.left = (self.area.width + beside - self.view.width) / 2
        self.scroll_to(self.view.top)

    @property
    def scrolls(self) -> bool:
        return self.area.height > self.view.height

    def scroll_to(self, top: float) -> bool:
        """Returns whether the page has moved."""
        before, self.view.top = self.view.top, clamp(top, 0, self.area.height - self.view.height)
        return abs(self.view.top - before) > 0.5

    def reveal(self, rect: FRect) -> None:
        lowest, highest = rect.bottom + Space.MARGIN - self.view.height, rect.top - Space.MARGIN
        self.scroll_to(min(highest, max(lowest, self.view.top)))

    @property
    def offset(self) -> tuple[int, int]:
        """Of the window on the page, in pixels."""
        return round(self.view.left * self.scale), round(self.view.top * self.scale)

    @property
    def density(self) -> float:
        """Pixels to one of the window's own units, in which the mouse reports; 2 on many laptops."""
        return self.window.get_surface().width / self.window.size[0]

    def canvas(self) -> Canvas:
        return Canvas(self.window.get_surface(), self.scale, self._cache, is_strong=self.large_print)

    def to_units(self, position: tuple[float, float]) -> Vector2:
        return Vector2(position) * self.density / self.scale + self.view.topleft

    def settled_on_new_size(self, seconds: float) -> bool:
        size = self.window.get_surface().size
        self._settling = self._settling + seconds if size == self._seen_size else 0
        self._seen_size = size
        return size != self.size and self._settling >= _SETTLING_SECONDS

    def settled_on_new_place(self, seconds: float) -> bool:
        if self._since_move is None:
            return False
        self._since_move += seconds
        if self._since_move < _SETTLING_SECONDS:
            return False
        self._since_move = None
        return True

    def follow(self, event: pygame.Event) -> None:
        """On Linux a minimised window comes back as "restored", even if it is still maximised."""
        if self.full_screen:
            return
        if event.type == pygame.WINDOWMOVED:
            self._since_move = 0
        elif event.type == pygame.WINDOWMINIMIZED and self.maximised:
            self._maximised_size = self.window.size
        elif event.type == pygame.WINDOWSIZECHANGED and self._maximised_size not in (None, self.window.size):
            self.maximised, self._maximised_size = False, None
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.maximised = event.type == pygame.WINDOWMAXIMIZED or bool(self._maximised_size)

    def remember_in(self, settings: Settings) -> None:
        """Only a size and a place that the player dragged count. The Mac's green button gives neither."""
        if self.full_screen:
            return
        width, height = self.window.size
        sizes = pygame.display.get_desktop_sizes()
        fills_monitor = any(width == across and height > down * _ROOM[1] for across, down in sizes)
        settings.maximised = self.maximised
        if not (self.maximised or fills_monitor):
            settings.window_size, settings.window_position = (width, height), self.window.position
        settings.save()

    def close(self) -> None:
        self._cache.finish()
        self.window.destroy()

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen == self.full_screen:
            return
        self.full_screen, self._maximised_size = full_screen, None
        if full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self.maximised:  # On Linux, SDL forgets it.
                self.window.maximize()


def monitors() -> list[Rect]:
    """pygame gives their sizes but not their places. SDL tells those by centring an unseen window on each."""
    found = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        centred = pygame.WINDOWPOS_CENTERED + number
        probe = pygame.Window(TITLE, (2, 2), (centred, centred), hidden=True)
        found.append(Rect((0, 0), size).move_to(center=Rect(probe.position, probe.size).center))
        probe.destroy()
    return found


def opening_place(
    position: tuple[int, int] | None, size: tuple[int, int] | None, monitors: Sequence[Rect]
) -> Rect:
    """Where the window was, if its title bar is still on a monitor. Else in the middle of the first."""
    if position and size:
        window = Rect(position, (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])))
        top_edge = window.move_to(height=1)
        monitor = max(monitors, key=lambda monitor: top_edge.clip(monitor).width)
        if top_edge.clip(monitor).width >= _GRIP:
            if window.width > monitor.width or window.height > monitor.height:
                window = Rect(position, _fitting_size(size, monitor)).clamp(monitor)
            window.top = max(window.top, monitor.top + _TITLE_BAR)
            return window
    return Rect((0, 0), _fitting_size(size, monitors[0])).move_to(center=monitors[0].center)


def _fitting_size(remembered: tuple[int, int] | None, monitor: Rect) -> tuple[int, int]:
    """A remembered size may come from a larger monitor."""
    zoom = max(1, monitor.height * _USUAL_SHARE / _USUAL[1])
    width, height = remembered or (_USUAL[0] * zoom, _USUAL[1] * zoom)
    width, height = min(width, monitor.width * _ROOM[0]), min(height, monitor.height * _ROOM[1])
    return max(SMALLEST[0], round(width)), max(SMALLEST[1], round(height))
