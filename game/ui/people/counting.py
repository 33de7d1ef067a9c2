"""A page that waits for the statistics."""

from collections.abc import Callable

from game.core.jobs import Job
from game.modes.statistics import Household
from game.store.people import People
from game.ui.kit.layout import TextSize
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet


class CountingPage(Sheet):
    def __init__(self, context: Context, people: People, count_games: Callable[[], Job]) -> None:
        super().__init__(context)
        self.people, self.count_games = people, count_games
        self.household: Household | None = None
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def draw_figures(self, canvas: Canvas, household: Household) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """Somebody may have been merged meanwhile."""
        self.leave()
        self._job = self.count_games()

    def leave(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> None:
        if self._job and self._job.done:
            self.household, self._job = self._job.result, None

    def draw_body(self, canvas: Canvas) -> None:
        if self.household:
            self.draw_figures(canvas, self.household)
            return
        read, records = self._job.items[-1] if self._job and self._job.items else (0, 1)
        canvas.text(
            tr("statistics.counting", percent=100 * read // max(1, records)),
            self.body,
            TextSize.LARGE,
            MIST,
            align=CENTRE,
        )
