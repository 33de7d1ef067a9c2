"""Shows long work on the data folder while it is done, a little in each frame."""

import time
from collections.abc import Callable
from typing import Generic

from pygame import FRect

from game.core.steps import Result, Steps
from game.errors import GameError
from game.ui.kit.layout import REST, TextSize, centred, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import EDGE, LIME, MIST, NIGHT
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet

_SECONDS_A_FRAME = 0.05


class Working(Sheet, Generic[Result]):
    """Closing it stops the work, which must be of a kind that can be started again."""

    is_overlay = True

    def __init__(
        self, context: Context, title: str, steps: Steps[Result], done: Callable[[Result], object]
    ) -> None:
        super().__init__(context)
        self._title, self._steps, self._done = title, steps, done
        self._count = (0, 0)

    @property
    def title(self) -> str:
        return self._title

    @property
    def size(self) -> tuple[float, float]:
        return 620, 200

    @property
    def busy(self) -> bool:
        return True

    def leave(self) -> None:
        self._steps.close()

    def update(self, seconds: float) -> None:
        deadline = time.monotonic() + _SECONDS_A_FRAME
        try:
            while time.monotonic() < deadline:
                self._count = next(self._steps)
        except StopIteration as end:
            self.go.back()
            self._done(end.value)
        except GameError as error:
            self.go.back()
            self.context.notice.show(tr.error(error), "warning")

    def draw_body(self, canvas: Canvas) -> None:
        draw_progress(canvas, self.body, *self._count)


def draw_progress(canvas: Canvas, rect: FRect, done: int, count: int) -> None:
    percent = min(100, 100 * done // max(1, count))
    bar, words = rows(centred(rect, rect.width, 64), 22, REST)
    canvas.plate(bar, NIGHT, 11, EDGE)
    canvas.plate(bar.move_to(width=max(22, bar.width * percent / 100)), LIME, 11)
    canvas.text(tr("working.percent", percent=percent), words, TextSize.LARGE, MIST, align=CENTRE)
