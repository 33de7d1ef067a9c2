"""A limit on how often something may happen."""

import time
from collections.abc import Callable


class Throttle:
    """A token bucket: `burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted_at = float(burst), clock()

    @property
    def has_room(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + max(0, now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left >= 1

    def take(self) -> bool:
        """Counts one more, if there is room for it."""
        if has_room := self.has_room:
            self._left -= 1
        return has_room
