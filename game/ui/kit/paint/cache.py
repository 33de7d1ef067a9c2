"""Keeps pictures, so that each is made only once, and paints some ahead of need on other threads."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakSet

from pygame import Surface

# Rasterising SVG lets other threads run. What a scene waits for does not queue behind what it may need later.
_PAINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="painter")
_URGENT_PAINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="urgent painter")
_SHARE_OF_POSES = 6


class RecentPictures:
    """Keeps the most recently used pictures, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        self._pictures[key] = picture
        self._room -= picture.width * picture.height
        while self._room < 0 and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._room += oldest.width * oldest.height
        return picture


class PictureCache(RecentPictures):
    def __init__(self, pixels: int) -> None:
        super().__init__(pixels)
        # Turned and stretched pictures are many and cheap, and must not push out the costly ones.
        self.poses = RecentPictures(pixels // _SHARE_OF_POSES)
        self._begun: dict[Hashable, Future[Surface]] = {}
        self._urgent: WeakSet[Future[Surface]] = WeakSet()

    @property
    def is_awaited(self) -> bool:
        """Whether a scene waits for a painter."""
        return not all(begun.done() for begun in self._urgent)

    def begin(self, key: Hashable, make: Callable[[], Surface], urgent: bool = False) -> None:
        if self.find(key) is not None:
            return
        begun = self._begun.get(key)
        if urgent and begun and begun not in self._urgent and begun.cancel():
            del self._begun[key]
        if key not in self._begun:
            self._begun[key] = (_URGENT_PAINTER if urgent else _PAINTER).submit(make)
            if urgent:
                self._urgent.add(self._begun[key])

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (picture := self.find(key)) is not None:
            return picture
        begun = self._begun.pop(key, None)
        # To make it here is quicker than to wait for its turn.
        return self.keep(key, make() if begun is None or begun.cancel() else begun.result())

    def is_being_painted(self, key: Hashable) -> bool:
        return key in self._begun and self._begun[key].running()

    def collect(self) -> None:
        """Keeps what the painters have finished."""
        for key in [key for key, begun in self._begun.items() if begun.done()]:
            self.keep(key, self._begun.pop(key).result())

    def cancel(self) -> None:
        while self._begun:
            self._begun.popitem()[1].cancel()

    def finish(self) -> None:
        """Waits for the painters, whose work must not outlive the window."""
        self.cancel()
        for painter in (_PAINTER, _URGENT_PAINTER):
            painter.submit(lambda: None).result()
