"""What a game needs only now and then, and the way out of it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.match import AnyMatch
from game.ui.dialogs.settings import switch
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, grid, rows
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

MenuItem = tuple[str, str, Callable[[], object]]  # The name of its text `more.NAME`, an icon, an action.

_TOP, _SWITCHES, _LINE, _GAP = 62, 62, 60, 14


class GameMenu(Sheet):
    is_overlay = True

    def __init__(self, context: Context, match: AnyMatch, extras: Sequence[MenuItem] = ()) -> None:
        super().__init__(context)
        self._items: list[MenuItem] = [*extras, ("settings", "settings", context.go.settings)]
        if context.notice.standing:  # A game that is not being saved cannot be exported from My games.
            self._items.append(("export", "export", partial(context.go.export, match)))

    @property
    def title(self) -> str:
        return tr("tool.more")

    @property
    def size(self) -> tuple[float, float]:
        return 720, FRAME_HEIGHT + _LINE * self._lines + _TOP + _SWITCHES + 2 * _GAP

    @property
    def default_key(self) -> str:
        return "resume"

    @property
    def _lines(self) -> int:
        return (len(self._items) + 1) // 2

    def body_controls(self) -> list[Control]:
        entries = [
            (name, tr(f"more.{name}"), icon, partial(self.close_and, action))
            for name, icon, action in self._items
        ]
        top, switches, middle = rows(self.body, _TOP, _SWITCHES, REST, gap=_GAP)
        resume, leave = grid(top, 2, gap=Space.CLOSE)
        cells = grid(middle, 2, self._lines, gap=Space.CLOSE)
        return [
            Button("resume", resume, tr("more.resume"), self.back, Style.PRIMARY, icon="play"),
            Button("menu", leave, tr("more.menu"), self.go.menu, icon="home"),
            *(
                switch(self.context, name, cell, "more")
                for name, cell in zip(("details", "remarks"), grid(switches, 2, gap=Space.CLOSE), strict=True)
            ),
            *(
                Button(key, cell, label, action, icon=icon)
                for cell, (key, label, icon, action) in zip(cells, entries, strict=False)
            ),
        ]
