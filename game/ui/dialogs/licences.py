"""The list of what others have made, and the text of each licence, page by page."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.licences import Licence, font_licences
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.scrolling import ScrollList
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_SIDE = 718  # As the settings, on which both lie.
_THANKS, _ROW = 66, 48
# So much fills a page at the size of body text. A page of capitals is set a little smaller.
_LETTERS_A_LINE, _LINES_A_PAGE = 76, 23
_FULL_LINE = 56  # A shorter line of a licence was ended on purpose.
_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class Licences(Sheet):
    is_overlay = True

    def __init__(
        self, context: Context, collected: Sequence[Licence], show: Callable[[Licence], None]
    ) -> None:
        """`collected` is empty, except in a download."""
        super().__init__(context)
        self._licences, self._show = collected or font_licences(), show
        self._thanks = "licences.thanks" if collected else "licences.fonts"
        self._list = ScrollList(_ROW)
        self._list.count = len(self._licences)

    @property
    def title(self) -> str:
        return tr("licences.title")

    @property
    def size(self) -> tuple[float, float]:
        return _SIDE, min(_SIDE, FRAME_HEIGHT + _THANKS + Space.GAP + self._list.count * self._list.pitch)

    @property
    def busy(self) -> bool:
        return self._list.busy

    def lay_out(self) -> None:
        super().lay_out()
        self._words, listed = rows(self.body, _THANKS, REST)
        self._list.lay_out(listed)

    def update(self, seconds: float) -> None:
        self._list.update(seconds)

    def body_controls(self) -> list[Control]:
        return self._list.controls(map(self._row, self._list.in_view))

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(tr(self._thanks), self._words, TextSize.BODY, MIST, rise=TOP)

    def _row(self, index: int) -> Button:
        licence = self._licences[index]

        def draw(canvas: Canvas, rect: FRect) -> None:
            work, terms, arrow = columns(inset(rect, Space.MARGIN, 0), REST, REST, 22)
            canvas.name(licence.work, work, TextSize.BODY)
            canvas.text(licence.terms, terms, TextSize.SMALL, MIST, align=RIGHT)
            canvas.icon("next", arrow.center, arrow.width, MIST)

        show = partial(self._show, licence)
        return Button(
            f"licence-{index}", self._list.cell(index), "", show, Style.ROW, once=True, decorate=draw
        )


class LicenceText(Sheet):
    is_overlay = True

    def __init__(self, context: Context, licence: Licence) -> None:
        super().__init__(context)
        self._licence, self._pages = licence, pages_of(licence.text)
        self.page = 0

    @property
    def title(self) -> str:
        return self._licence.work

    @property
    def size(self) -> tuple[float, float]:
        return _SIDE, _SIDE

    @property
    def default_key(self) -> str:
        return "next" if self.page < len(self._pages) - 1 else "back"

    def lay_out(self) -> None:
        super().lay_out()
        self._source, self._words, foot = rows(self.body, 22, REST, _ROW)
        self._previous, self._number, self._next = columns(foot, 120, REST, 120)

    def act(self, action: Action) -> None:
        self._turn(_TURNS.get(action, 0))

    def scroll(self, lines: int) -> None:
        self._turn(max(-1, min(1, lines)))

    def body_controls(self) -> list[Control]:
        def arrow(key: str, rect: FRect, icon: str, pages: int) -> Button:
            turn, enabled = partial(self._turn, pages), self.page + pages in range(len(self._pages))
            return Button(key, rect, "", turn, icon=icon, tip=tr(f"licences.{key}"), enabled=enabled)

        return [arrow("previous", self._previous, "back", -1), arrow("next", self._next, "next", 1)]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(self._licence.source, self._source, TextSize.SMALL, MIST)
        canvas.text(self._pages[self.page], self._words, TextSize.BODY, rise=TOP)
        number = tr("licences.page", page=self.page + 1, pages=len(self._pages))
        canvas.text(number, self._number, TextSize.BODY, MIST, align=CENTRE)

    def _turn(self, pages: int) -> None:
        self.page = max(0, min(len(self._pages) - 1, self.page + pages))


def pages_of(text: str) -> list[str]:
    """Licences come broken for a typewriter. Their lines are joined here, and the canvas breaks them anew."""
    pages, room = [""], _LINES_A_PAGE
    for paragraph in _paragraphs(text):
        lines = textwrap.wrap(paragraph, _LETTERS_A_LINE, break_on_hyphens=False) or [""]
        if room < len(lines) <= _LINES_A_PAGE // 2:  # A short paragraph stays in one piece.
            room = 0
        for line in lines:
            if room == 0:
                pages.append("")
                room = _LINES_A_PAGE
            pages[-1] += f"{line} "
            room -= 1
        pages[-1] = pages[-1].rstrip(" ") + "\n"
    return [page.strip() for page in pages if page.strip()]


def _paragraphs(text: str) -> Iterator[str]:
    """With an empty one for each gap. Rules, and the stars that frame a comment, are left out."""
    text = re.sub(r"(?m)^[ \t]*/?\*+/?(?=\s|$)|[-=*_~]{4,}|\*$", "", text)
    for block in re.split(r"\n\s*\n", text.strip()):
        words: list[str] = []
        for line in block.splitlines():
            words += line.split()
            if len(line.rstrip()) < _FULL_LINE:
                yield " ".join(words)
                words = []
        if words:
            yield " ".join(words)
        yield ""
