"""The settings. Each applies at once and is kept."""

from collections.abc import Mapping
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

_SWITCHES = ("reduced_motion", "full_screen", "move_markers", "place_by_hand")
_LABELLED_ROWS = ("volume", "music", "speed", "language")


def switch(context: Context, name: str, cell: FRect, prefix: str = "settings") -> Button:
    """A switch for one of the settings."""
    on = getattr(context.settings, name)
    flip = partial(context.change_setting, name, not on)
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
        return 680, 640

    def body_controls(self) -> list[Control]:
        settings, bands = self.context.settings, self._bands()
        volume, music, speed, language = (columns(band, 140, REST)[1] for band in bands[:4])
        slider, mute = columns(volume, REST, 140)
        tongues = {"": tr("settings.language.system")} | {
            code: text_of("language", {}, code) for code in languages()
        }
        flip_mute = partial(self.context.change_setting, "muted", not settings.muted)
        return [
            Slider(
                "volume",
                slider,
                settings.volume,
                100,
                partial(self._set_volume, "volume"),
                step=10,
                name=tr("settings.volume"),
            ),
            Button("muted", mute, tr("settings.muted"), flip_mute, Style.SWITCH, on=settings.muted),
            Slider(
                "music",
                columns(music, REST, 140)[0],
                settings.music_volume,
                100,
                partial(self._set_volume, "music_volume"),
                step=10,
                name=tr("settings.music"),
            ),
            *self._choices("speed", {name: tr(f"settings.speed.{name}") for name in SPEEDS}, speed),
            *self._choices("language", tongues, language),
            *(switch(self.context, name, band) for name, band in zip(_SWITCHES, bands[4:], strict=False)),
            Button("keys", bands[-1], tr("keys.title"), self.go.keys, icon="keys"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        for name, band in zip(_LABELLED_ROWS, self._bands(), strict=False):
            canvas.text(tr(f"settings.{name}"), columns(band, 140, REST)[0], TextSize.LARGE, bold=True)

    def _bands(self) -> list[FRect]:
        return rows(self.body, 44, 44, 46, 46, *[REST] * len(_SWITCHES), 48, gap=Space.CLOSE)

    def _choices(self, name: str, labels: Mapping[str, str], row: FRect) -> list[Button]:
        chosen = getattr(self.context.settings, name)
        return [
            Button(
                f"{name}-{value}",
                cell,
                label,
                partial(self.context.change_setting, name, value),
                Style.CHOICE,
                on=value == chosen,
            )
            for (value, label), cell in zip(
                labels.items(), grid(row, len(labels), gap=Space.SNUG), strict=True
            )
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
