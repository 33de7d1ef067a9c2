"""A keyboard on the screen, to type a name with a gamepad or a finger."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.ui.kit.actions import Action
from game.ui.kit.controls.editor import NameEditor
from game.ui.kit.controls.kinds import Button, Control, NameField, Style
from game.ui.kit.layout import REST, Space, centred, columns, grid, inset, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import EDGE, PANEL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene

_ACROSS, _DOWN = 10, 4
_PAGES = (
    "abcdefghijklmnopqrstuvwxyzäöü-1234567890",
    "áàâãåæçčéèêëğíìîïłñóòôõøřśšşßúùûýžżćę'.&",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўј-",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-'.&!?",
)


class ScreenKeyboard(Scene):
    page_height = 0
    is_overlay = True

    def __init__(self, context: Context, field: NameField) -> None:
        super().__init__(context)
        self._editor = NameEditor(field)
        self._page = 0
        self._shifted = False  # Turns round what is usual: a capital at the start of each word.

    @property
    def default_key(self) -> str:
        return "letter-0"

    def lay_out(self) -> None:
        self._rect = centred(inset(self.area, Space.MARGIN), 740, 470)
        self._head, self._letters, self._foot = rows(
            inset(self._rect, Space.WIDE), 54, REST, 58, gap=Space.MARGIN
        )
        self._field, self._done = columns(self._head, REST, 170, gap=Space.LOOSE)
        self._editor.field = replace(self._editor.field, rect=self._field)

    def controls(self) -> list[Control]:
        editor, following = self._editor, (self._page + 1) % len(_PAGES)
        before = editor.text[: min(editor.anchor, editor.caret)]
        capitals = (before[-1:] in ("", " ", "-")) != self._shifted
        letters = [each.upper() if capitals and each != "ß" else each for each in _PAGES[self._page]]
        keys: dict[str, tuple[str, Callable[[], object], Action | None]] = {
            "shift": (tr("key.shift"), self._shift, Action.UNDO),
            "alphabet": (_PAGES[following][:3], self._turn_page, Action.REDO),
            "space": (tr("key.space"), partial(self._type, " "), Action.HINT),
            "erase": (tr("keyboard.erase"), partial(editor.act, Action.TAKE_BACK), Action.DELETE),
        }
        cells = grid(self._letters, _ACROSS, _DOWN, gap=Space.CLOSE)
        return [
            *(
                Button(f"letter-{index}", cells[index], letter, partial(self._type, letter))
                for index, letter in enumerate(letters)
            ),
            *(
                Button(key, cell, label, action, shortcut=shortcut)
                for (key, (label, action, shortcut)), cell in zip(
                    keys.items(), grid(self._foot, 4), strict=True
                )
            ),
            Button("done", self._done, tr("keyboard.done"), self.back, Style.PRIMARY, shortcut=Action.MENU),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self._rect, PANEL, 24, EDGE, 2)
        self._editor.draw(canvas)

    def _type(self, letter: str) -> None:
        self._shifted = False
        self._editor.type(letter)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)
