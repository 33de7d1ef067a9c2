"""The settings. Each applies at once and is kept."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.core.text.texts import languages, text_of
from game.store.settings import SPEEDS
from game.ui.kit.actions import FULL_SCREEN_KEY
from game.ui.kit.controls.kinds import Button, Control, Slider, Style
from game.ui.kit.controls.prompts import legend_of
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet

_SWITCHES = ("large_print", "by_ear", "reduced_motion", "full_screen", "move_markers", "place_by_hand")
_LABEL, _ROW = 120, 44
_MOST_ACROSS = 5
_LABELLED_ROWS = ("volume", "music", "speed", "language")


def switch(context: Context, name: str, cell: FRect, prefix: str = "settings") -> Button:
    """A switch for one of the settings."""
    on = getattr(context.settings, name)
    flip: Callable[[], None] = partial(context.change_setting, name, not on)
    if name == "by_ear":  # A screen reader or the command line may have switched it on.
        on, flip = context.effects.speech.by_ear, context.switch_by_ear
    return Button(
        name,
        cell,
        tr(f"{prefix}.{name}"),
        flip,
        Style.SWITCH,
        detail=tr(f"{prefix}.{name}.detail", key=legend_of(FULL_SCREEN_KEY)),
        on=on,
    )


class SettingsDialog(Sheet):
    is_overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._placed_by_hand = context.settings.place_by_hand

    @property
    def title(self) -> str:
        return tr("menu.settings")

    @property
    def size(self) -> tuple[float, float]:
        return 718, 718

    def body_controls(self) -> list[Control]:
        settings, (*labelled, switches, foot) = self.context.settings, self._bands()
        volume, music, speed, language = (columns(band, _LABEL, REST)[1] for band in labelled)
        tongues = {"": tr("settings.language.system")}
        tongues |= {code: text_of("language", {}, code) for code in languages()}
        flip_mute = partial(self.context.change_setting, "muted", not settings.muted)
        slider, mute = columns(volume, REST, 140)
        cells = grid(switches, 2, len(_SWITCHES) // 2, gap=Space.CLOSE)
        keys, licences = grid(foot, 2, gap=Space.CLOSE)
        return [
            self._slider("volume", "volume", slider),
            Button("muted", mute, tr("settings.muted"), flip_mute, Style.SWITCH, on=settings.muted),
            self._slider("music", "music_volume", music.move_to(width=slider.width)),
            *self._choices("speed", {name: tr(f"settings.speed.{name}") for name in SPEEDS}, speed),
            *self._choices("language", tongues, language),
            *(switch(self.context, name, cell) for name, cell in zip(_SWITCHES, cells, strict=True)),
            Button("keys", keys, tr("keys.title"), self.go.keys, icon="keys"),
            Button("licences", licences, tr("licences.title"), self.go.licences, icon="list"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        for name, band in zip(_LABELLED_ROWS, self._bands(), strict=False):
            label = columns(band, _LABEL, REST)[0].move_to(height=_ROW)
            canvas.text(tr(f"settings.{name}"), label, TextSize.LARGE, bold=True)

    def _bands(self) -> list[FRect]:
        return rows(self.body, _ROW, _ROW, _ROW, 2 * _ROW + Space.SNUG, REST, 48, gap=Space.CLOSE)

    def _slider(self, key: str, setting: str, rect: FRect) -> Slider:
        value, change = getattr(self.context.settings, setting), partial(self._set_volume, setting)
        return Slider(key, rect, value, 100, change, step=10, name=tr(f"settings.{key}"))

    def _choices(self, name: str, labels: Mapping[str, str], row: FRect) -> list[Button]:
        chosen = getattr(self.context.settings, name)
        across = min(len(labels), _MOST_ACROSS)
        cells = grid(row, across, math.ceil(len(labels) / across), gap=Space.SNUG)
        return [
            Button(
                f"{name}-{value}",
                cell,
                label,
                partial(self.context.change_setting, name, value),
                Style.CHOICE,
                on=value == chosen,
            )
            for (value, label), cell in zip(labels.items(), cells, strict=False)
        ]

    def leave(self) -> None:
        if self.context.settings.place_by_hand != self._placed_by_hand:  # They have seen both ways.
            self.context.change_setting("quick_placing_offered", True)

    def _set_volume(self, name: str, volume: int) -> None:
        volume = 5 * round(volume / 5)
        if volume != getattr(self.context.settings, name):
            self.context.change_setting(name, volume)
            if name == "volume":
                self.context.effects.sounds.play("place")
