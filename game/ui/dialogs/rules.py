"""The rules of a game, a few sentences and a picture to a page."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, is_tall, rows
from game.ui.kit.paint.canvas import MIDDLE, TOP, Canvas
from game.ui.kit.paint.palette import GOLD
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet


class Rulebook(Sheet):
    is_overlay = True

    def __init__(
        self,
        context: Context,
        game: str,
        pages: Mapping[str, Callable[[Canvas, FRect], None]],
        in_force: str,
        goals: Mapping[str, int],
    ) -> None:
        """`in_force` names the variant or the house rules of the running game."""
        super().__init__(context)
        self._game, self._pages, self._in_force = game, pages, in_force
        self._goals = goals
        self.page = next(iter(pages))

    @property
    def title(self) -> str:
        return tr("rules.title", game=tr(f"game.{self._game}"))

    @property
    def size(self) -> tuple[float, float]:
        return (718, 1068) if is_tall(self.area) else (968, 690)

    @property
    def default_key(self) -> str:
        return f"page-{self.page}"

    def body_controls(self) -> list[Control]:
        pages = self._pages
        cells = grid(self._parts()[0], len(pages), gap=Space.SNUG)
        return [
            Button(
                f"page-{page}",
                cell,
                tr(f"rules.{self._game}.{page}.title"),
                partial(setattr, self, "page", page),
                Style.CHOICE,
                on=page == self.page,
            )
            for page, cell in zip(pages, cells, strict=True)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        _, picture, words, foot = self._parts()
        self._pages[self.page](canvas, picture)
        canvas.describe(picture, list)  # By ear it would be taken for the game at hand.
        canvas.text(
            tr(f"rules.{self._game}.{self.page}", **self._goals),
            words,
            TextSize.LARGE,
            rise=TOP if is_tall(self.area) else MIDDLE,
        )
        if self._in_force:
            canvas.text(tr("rules.in-force", rules=self._in_force), foot, TextSize.BODY, GOLD, bold=True)

    def _parts(self) -> tuple[FRect, FRect, FRect, FRect]:
        tabs, page, foot = rows(self.body, 50, REST, 42, gap=Space.LOOSE)
        picture, words = (
            rows(page, 520, REST, gap=Space.WIDE)
            if is_tall(self.area)
            else columns(page, 410, REST, gap=Space.WIDE)
        )
        return tabs, picture, words, foot
