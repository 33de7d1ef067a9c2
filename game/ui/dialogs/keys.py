"""The list of keys, or of a gamepad's buttons if one was used last."""

from collections.abc import Iterable

from game.ui.kit.actions import KEYS, PAD
from game.ui.kit.controls.prompts import draw_prompt, legend_of, prompt_width
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import EDGE, GOLD, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_HALVES = (("everywhere", "games", "den"), ("hens", "replay"))
_LINES = 17
_LINE = 29


class Keys(Sheet):
    is_overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._device = context.focus.device

    @property
    def title(self) -> str:
        return tr("pad.title" if self._device.is_pad else "keys.title")

    @property
    def size(self) -> tuple[float, float]:
        if self._device.is_pad:
            return 680, FRAME_HEIGHT + len(PAD) * 46
        return (680, 1068) if is_tall(self.area) else (960, 670)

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
        tall = is_tall(self.area)
        halves = (
            rows(self.body, _LINES * (_LINE + 3), REST, gap=0) if tall else grid(self.body, 2, gap=Space.WIDE)
        )
        for half, groups in zip(halves, _HALVES, strict=True):
            lines = iter(rows(half, *[_LINE] * _LINES, gap=Space.HAIR))
            for group in groups:
                canvas.text(tr(f"keys.{group}"), next(lines), TextSize.LARGE, GOLD, bold=True)
                for name, keys in KEYS[group].items():
                    cap, meaning = columns(next(lines), 190, REST, gap=Space.LOOSE)
                    canvas.plate(cap, WELL, 8, EDGE)
                    canvas.text(
                        _legend(keys), inset(cap, Space.TIGHT, 0), TextSize.SMALL, bold=True, align=CENTRE
                    )
                    canvas.text(tr(f"keys.{name}"), meaning, TextSize.BODY)


def _legend(keys: Iterable[str]) -> str:
    """The keys as their caps name them. All four arrows are one word."""
    names = ", ".join(keys).replace("left, right, up, down", "arrows").split(", ")
    return ", ".join(map(legend_of, names))
