"""The list of keys, or of a gamepad's buttons if one was used last."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.ui.kit.actions import KEYS, PAD
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.prompts import draw_prompt, legend_of, prompt_width
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import EDGE, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_MOST_LINES = max(map(len, KEYS.values()))


class Keys(Sheet):
    is_overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._device = context.focus.device
        self._group = "ear" if context.effects.speech.by_ear else "everywhere"

    @property
    def title(self) -> str:
        return tr("pad.title" if self._device.is_pad else "keys.title")

    @property
    def size(self) -> tuple[float, float]:
        if self._device.is_pad:
            return 680, FRAME_HEIGHT + len(PAD) * 46
        return 718, FRAME_HEIGHT + 114 + _MOST_LINES * 44

    def body_controls(self) -> list[Control]:
        if self._device.is_pad:
            return []
        return [
            Button(
                f"keys-{group}",
                cell,
                tr(f"keys.{group}"),
                partial(setattr, self, "_group", group),
                Style.CHOICE,
                on=group == self._group,
            )
            for group, cell in zip(KEYS, grid(self._parts()[0], 3, 2, gap=Space.SNUG), strict=True)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if self._device.is_pad:
            self._draw_buttons(canvas)
        else:
            self._draw_keys(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        for (name, buttons), line in zip(PAD.items(), grid(self.body, 1, len(PAD), gap=0), strict=True):
            caps, meaning = columns(line, 86, REST)
            for button in ["up"] if "up" in buttons else buttons:  # One cross stands for its four arms.
                draw_prompt(canvas, button, self._device, caps.left, caps.centery)
                caps.left += prompt_width(button, self._device) + 6
            canvas.text(tr(f"pad.{name}"), meaning, TextSize.BODY)

    def _draw_keys(self, canvas: Canvas) -> None:
        lines = rows(self._parts()[1], *[REST] * _MOST_LINES, gap=Space.TIGHT)
        for (name, keys), line in zip(KEYS[self._group].items(), lines, strict=False):
            cap, meaning = columns(line, 200, REST, gap=Space.LOOSE)
            legend, words = _legend(keys), tr(f"keys.{name}")
            canvas.plate(cap, WELL, 8, EDGE)
            canvas.text(legend, inset(cap, Space.TIGHT, 0), TextSize.BODY, bold=True, align=CENTRE)
            canvas.text(words, meaning, TextSize.BODY)
            canvas.describe(line, partial(list, [f"{legend}: {words}"]))

    def _parts(self) -> list[FRect]:
        return rows(self.body, 98, REST, gap=Space.MARGIN)


def _legend(keys: Iterable[str]) -> str:
    """The keys as their caps name them. All four arrows are one word."""
    names = ", ".join(keys).replace("left, right, up, down", "arrows").split(", ")
    return ", ".join(map(legend_of, names))
