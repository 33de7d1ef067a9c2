"""A dialog with a few words and a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet

Answer = tuple[str, Callable[[], object] | None]


class Question(Sheet):
    """The first answer is the harmless one, and has the focus."""

    is_overlay = True
    is_personal = True

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        sprite: str,
        *answers: Answer,
        icons: Sequence[str] = (),
    ) -> None:
        super().__init__(context)
        self._icons = icons
        self._title, self._text, self._sprite, self._answers = title, text, sprite, answers

    @property
    def title(self) -> str:
        return self._title

    @property
    def size(self) -> tuple[float, float]:
        return (620, 290) if len(self._text) < 160 else (720, 370)

    @property
    def default_key(self) -> str:
        return "answer-0"

    def body_controls(self) -> list[Control]:
        cells = grid(rows(self.body, REST, 56)[1], len(self._answers))
        return [
            Button(
                f"answer-{index}",
                cell,
                label,
                partial(self.close_and, action),
                Style.PLAIN if index else Style.PRIMARY,
                icon=self._icons[index] if self._icons else None,
            )
            for index, (cell, (label, action)) in enumerate(zip(cells, self._answers, strict=True))
        ]

    def draw_body(self, canvas: Canvas) -> None:
        picture, words = columns(rows(self.body, REST, 56, gap=Space.MARGIN)[0], 100, REST, gap=Space.MARGIN)
        canvas.sprite(self._sprite, picture.center, 100)
        canvas.text(self._text, words, TextSize.LARGE)

    def back(self) -> None:
        self.close_and(self._answers[0][1])
