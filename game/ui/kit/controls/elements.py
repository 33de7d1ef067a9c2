"""The pygame-gui element behind each kind of control."""

from collections.abc import Callable

import pygame
from pygame import Vector2
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIVerticalScrollBar

from game.ui.kit.controls.kinds import Button, NameField, Slider
from game.ui.kit.controls.scrolling import ScrollBar
from game.ui.kit.controls.skins import KNOB
from game.ui.kit.layout import inset
from game.ui.kit.paint.canvas import Canvas

_STATES = ["normal", "hovered", "disabled", "selected", "active"]  # Those of a button in pygame-gui.
_SMALLEST_THUMB = 0.08  # Of its bar, so that it can be grabbed in a list of thousands.


class Gui(UIManager):
    """During a drag it follows the mouse's events, not the mouse, which may be further by then."""

    dragged_to: tuple[int, int] | None = None
    offset = (0, 0)  # Of the window on a page that scrolls.

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        x, y = super().calculate_scaled_mouse_position(position)
        return x + self.offset[0], y + self.offset[1]

    def get_mouse_position(self) -> tuple[int, int]:
        return self.dragged_to or super().get_mouse_position()


class _Outline(DrawableShape):
    """A shape that can be hit, and has no pictures."""

    def collide_point(self, point: Vector2 | tuple[float, float]) -> bool:
        return self.containing_rect.collidepoint(point)

    def set_position(self, point: Vector2 | tuple[float, float]) -> None:
        self.containing_rect.move_ip(Vector2(point) - self.containing_rect.topleft)


class PictureButton(UIButton):
    """pygame-gui follows the mouse for it, and the canvas draws it.

    pygame-gui's own text cannot shrink or fall back on another font, and it would paint five states of
    every button as a scene opens.
    """

    def __init__(
        self,
        control: Button | NameField,
        canvas: Canvas,
        gui: Gui,
        container: UIContainer | None,
        press: Callable[[], None],
    ) -> None:
        self.control, self._canvas = control, canvas
        place = canvas.pixels(control.whole or control.rect)
        super().__init__(place, "", gui, container, command=press)

    def follow(self, control: Button | NameField) -> None:
        self.control = control
        place = self._canvas.pixels(control.whole or control.rect).topleft
        if place != self.rect.topleft:
            self.set_position(place)
        enabled = isinstance(control, NameField) or control.enabled
        if enabled and not self.is_enabled:
            self.enable()  # type: ignore[no-untyped-call]
        elif self.is_enabled and not enabled:
            self.disable()  # type: ignore[no-untyped-call]

    def rebuild(self) -> None:
        self.drawable_shape = _Outline(pygame.Rect(self.rect), {}, _STATES, self.ui_manager)


class KnobSlider(UIHorizontalSlider):
    def __init__(self, control: Slider, canvas: Canvas, gui: Gui) -> None:
        self.control = control
        place = canvas.pixels(inset(control.rect, 0, control.rect.height / 2 - KNOB))
        super().__init__(place, 0.0, (0.0, 1.0), gui, object_id=None if control.bare else "#knobbed")

    def follow(self, control: Slider) -> None:
        self.control = control
        if not self.grabbed_slider:
            self.set_current_value(control.value / max(1, control.maximum), warn=False)

    def jump_to(self, point: Vector2) -> None:
        track = inset(self.control.rect, KNOB, 0)
        self.set_current_value((point.x - track.left) / track.width, warn=False)

    def report(self) -> None:
        if (value := round(self.get_current_value() * self.control.maximum)) != self.control.value:
            self.control.change(value)


class ListBar(UIVerticalScrollBar):
    def __init__(self, control: ScrollBar, canvas: Canvas, gui: Gui) -> None:
        self.control = control
        super().__init__(canvas.pixels(control.rect), 0.5, gui)

    def follow(self, control: ScrollBar) -> None:
        self.control, rows = control, control.rows
        thumb = max(_SMALLEST_THUMB, rows.view.height / (rows.view.height + rows.reach))
        if thumb != self.visible_percentage:
            self.set_visible_percentage(thumb)
        if not self.grabbed_slider:
            self.set_scroll_from_start_percentage(rows.offset / rows.reach * (1 - thumb))

    def jump_to(self, point: Vector2) -> None:
        bar = self.control.rect
        self.set_scroll_from_start_percentage((point.y - bar.top) / bar.height - self.visible_percentage / 2)

    def report(self) -> None:
        rows = self.control.rows
        rows.jump_to(rows.reach * self.start_percentage / (1 - self.visible_percentage))


Element = PictureButton | KnobSlider | ListBar
