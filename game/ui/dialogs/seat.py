"""A person's or a guest's name, face, colour and help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.seats import COLOURS, PORTRAITS, Seat
from game.games import GAMES
from game.ui.kit.controls.kinds import Button, Control, NameField, Style
from game.ui.kit.layout import Space, grid, inset, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import player_of
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet


class SeatDialog(Sheet):
    is_overlay = True

    def __init__(
        self,
        context: Context,
        seat: Seat,
        game: str | None,
        changed: Callable[[Seat], object],
        naming: bool = False,
    ) -> None:
        """It offers the help of one game, or of all. With `naming` the name can be typed at once.

        So can a missing name, except with a pad, whose player may have come for a face.
        """
        super().__init__(context)
        self._seat, self._changed = seat, changed
        specs = [GAMES[game]] if game in GAMES else GAMES.values()
        self._helps = list(dict.fromkeys(name for spec in specs for name in spec.helps))
        self._portraits = sorted({*PORTRAITS, seat.portrait})  # With one that the journey has brought.
        invites_typing = not seat.name and not context.focus.device.is_pad
        self.focus_key = "name" if naming or invites_typing else None

    @property
    def title(self) -> str:
        return tr("set-up.portrait")

    @property
    def size(self) -> tuple[float, float]:
        return 700, FRAME_HEIGHT + 282 + 76 * len(self._helps)

    def body_controls(self) -> list[Control]:
        seat = self._seat
        field, portraits, colours, *helps, done = rows(self.body, 50, 76, 70, *[66] * len(self._helps), 56)
        controls: list[Control] = [
            NameField("name", field, seat.name, tr("set-up.name"), partial(self._set, "name"))
        ]
        for name, values, row in (("portrait", self._portraits, portraits), ("colour", COLOURS, colours)):
            for value, cell in zip(values, grid(row, len(values), gap=Space.SNUG), strict=True):
                button = Button(f"{name}-{value}", cell, "", partial(self._set, name, value), Style.CHOICE)
                button.on, button.tip = getattr(seat, name) == value, tr(f"{name}.{value}")
                button.decorate = partial(_draw_choice, _with(seat, name, value))
                controls.append(button)
        for name, cell in zip(self._helps, helps, strict=True):
            on, detail = getattr(seat, name), tr(f"help.{name}.detail")
            flip = partial(self._set, name, not on)
            controls.append(Button(name, cell, tr(f"help.{name}"), flip, Style.SWITCH, detail=detail, on=on))
        return [*controls, Button("done", done, tr("done"), self.back, Style.PRIMARY, icon="check")]

    def _set(self, name: str, value: object) -> None:
        self._seat = _with(self._seat, name, value)
        self._changed(self._seat)
        if name == "read_aloud" and value:  # They hear at once whether there is a voice.
            self.context.read_aloud([tr("help.read_aloud.detail")])


def _with(seat: Seat, name: str, value: Any) -> Seat:
    return replace(seat, **{name: value})


def _draw_choice(seat: Seat, canvas: Canvas, rect: FRect) -> None:
    draw_badge(canvas, player_of(seat), inset(rect, Space.GAP))
