"""Paints landscapes for the window's size on another thread, and keeps the latest few."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.ui.kit.scenery.themes import Landscape

_PLAIN = "#17302a"
_KEPT = 3  # The menu's and both tables'.


class Backdrops:
    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(max_workers=1, thread_name_prefix="landscapes")
        self._pictures: dict[tuple[Landscape, tuple[int, int]], Future[Surface]] = {}
        self._sketch: tuple[Landscape, Surface] | None = None
        self._plain = Surface((0, 0))

    def picture(self, landscape: Landscape, size: tuple[int, int]) -> Future[Surface]:
        key = (landscape, size)
        picture = self._pictures.pop(key, None) or self._painter.submit(landscape.paint, size)
        self._pictures[key] = picture
        for old in list(self._pictures):
            if old[1] != size or len(self._pictures) > _KEPT:
                self._pictures.pop(old).cancel()
        if picture.done():
            self._sketch = None
        return picture

    def sketch(self, landscape: Landscape, size: tuple[int, int]) -> Surface:
        """Stands in for a picture that is not done. It is kept until one is."""
        if not (self._sketch and self._sketch[0] is landscape and self._sketch[1].size == size):
            self._sketch = landscape, landscape.sketch(size)
        return self._sketch[1]

    def plain(self, size: tuple[int, int]) -> Surface:
        if self._plain.size != size:
            self._plain = Surface(size).convert()
            self._plain.fill(_PLAIN)
        return self._plain

    def paint_ahead(self, landscapes: Iterable[Landscape], size: tuple[int, int]) -> None:
        for landscape in landscapes:
            self.picture(landscape, size)

    def close(self) -> None:
        self._painter.shutdown(cancel_futures=True)
