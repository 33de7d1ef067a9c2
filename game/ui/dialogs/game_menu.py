"""What a game needs only now and then, and the way out of it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.match import AnyMatch
from game.ui.dialogs.settings import switch
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, grid, rows
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

MenuItem = tuple[str, str, Callable[[], object]]  # The name of its text `more.NAME`, an icon, an action.

_LINE = 66  # With its gap.


class _ButtonMenu(Sheet):
    """Two buttons to a line. The first line stands a little apart."""

    is_overlay = True

    def __init__(self, context: Context, items: Sequence[MenuItem]) -> None:
        super().__init__(context)
        self._items = items

    @property
    def size(self) -> tuple[float, float]:
        return 720, FRAME_HEIGHT + _LINE * (1 + math.ceil(len(self._items) / 2)) + Space.GAP

    def first_line(self, left: FRect, right: FRect) -> list[Button]:
        raise NotImplementedError

    def body_controls(self) -> list[Control]:
        first, rest = rows(self.body, _LINE, REST, gap=Space.WIDE)
        cells = grid(rest, 2, math.ceil(len(self._items) / 2))
        if len(self._items) % 2:  # The last has its line to itself.
            cells[-2].union_ip(cells[-1])
        return [
            *self.first_line(*grid(first, 2)),
            *(
                Button(name, cell, tr(f"more.{name}"), partial(self.close_and, action), icon=icon)
                for (name, icon, action), cell in zip(self._items, cells, strict=False)
            ),
        ]


class GameMenu(_ButtonMenu):
    """`details` are the board's own items, which lie one step further."""

    def __init__(
        self, context: Context, match: AnyMatch, items: Sequence[MenuItem], details: Sequence[MenuItem] = ()
    ) -> None:
        items = [*items, ("settings", "settings", context.go.settings)]
        if context.notice.standing:  # A game that is not being saved cannot be exported from My games.
            items.append(("export", "export", partial(context.go.export, match)))
        items.append(("details-page", "list", partial(context.go.dialog, GameDetails(context, details))))
        super().__init__(context, items)

    @property
    def title(self) -> str:
        return tr("tool.more")

    @property
    def default_key(self) -> str:
        return "resume"

    def first_line(self, left: FRect, right: FRect) -> list[Button]:
        return [
            Button("resume", left, tr("more.resume"), self.back, Style.PRIMARY, icon="play"),
            Button("menu", right, tr("more.menu"), self.go.menu, icon="home"),
        ]


class GameDetails(_ButtonMenu):
    @property
    def title(self) -> str:
        return tr("more.details-page")

    def first_line(self, left: FRect, right: FRect) -> list[Button]:
        return [switch(self.context, "details", left, "more"), switch(self.context, "remarks", right, "more")]
