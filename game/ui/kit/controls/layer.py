"""Keeps pygame-gui's elements in step with the controls that a scene lists, and gives them the mouse."""

import math
import time
from functools import partial
from typing import Any

import pygame
from pygame_gui.core import UIContainer

from game.ui.kit.controls.elements import Element, Gui, KnobSlider, ListBar, PictureButton
from game.ui.kit.controls.kinds import Area, Button, Control, NameField, Slider
from game.ui.kit.controls.scrolling import ScrollBar
from game.ui.kit.controls.skins import draw_control, theme
from game.ui.kit.display import Display
from game.ui.kit.paint.canvas import Canvas


class GuiLayer:
    def __init__(self, display: Display) -> None:
        self._display, self._scale = display, display.scale
        self._gui = Gui(display.size, theme(display.scale), enable_live_theme_updates=False)
        self._list = UIContainer(pygame.Rect(), self._gui)  # Cuts off the rows of a `ScrollList`.
        self._elements: dict[str, Any] = {}
        self._dragged: KnobSlider | ListBar | None = None
        self._clicked: str | None = None

    @property
    def hovered(self) -> Control | None:
        return next((element.control for element in self._elements.values() if element.hovered), None)

    def clear(self) -> None:
        display = self._display
        self.arrange([])
        self._gui.mouse_pos_scale_factor = [display.density] * 2
        if display.scale != self._scale:
            self._scale = display.scale
            self._gui.get_theme().load_theme(theme(display.scale))
            self._gui.update(0)  # It notices a new theme only now, and would build every element again.

    def arrange(self, controls: list[Control], seconds: float = math.inf) -> bool:
        """Builds new elements for at most that long. Returns whether all are there."""
        page = self._display.canvas().pixels(self._display.area).size if controls else None
        if page and page != self._gui.window_resolution:
            self._gui.set_window_resolution(page)
        deadline = time.perf_counter() + seconds
        wanted = {control.key: control for control in controls if not isinstance(control, Area)}
        for key, element in list(self._elements.items()):
            if key not in wanted or _shape(wanted[key]) != _shape(element.control):
                self._elements.pop(key).kill()
        bars = (control.rows.view for control in controls if isinstance(control, ScrollBar))
        view = self._display.canvas().pixels(next(bars, self._display.area)) if controls else None
        if view and view != self._list.rect:
            self._list.set_position(view.topleft)
            self._list.set_dimensions(view.size)
        for key, control in wanted.items():
            if key not in self._elements:
                self._elements[key] = self._element_for(control)
                if time.perf_counter() > deadline:
                    return False
            self._elements[key].follow(control)
        return True

    def handle_mouse(self, event: pygame.Event) -> tuple[bool, Control | None]:
        """Returns whether an element took the event, and the control that it clicked, if any."""
        self._gui.offset = self._display.offset
        if event.type == pygame.MOUSEBUTTONDOWN:
            event = self._grab(event)
        taken = bool(self._gui.process_events(event))
        if self._dragged and self._dragged in self._elements.values():
            if event.type == pygame.MOUSEMOTION:
                self._gui.dragged_to = self._gui.calculate_scaled_mouse_position(event.pos)
            self._gui.update(0)
            self._dragged.report()
            taken = True
        if event.type == pygame.MOUSEBUTTONUP:
            self._dragged = self._gui.dragged_to = None
        clicked, self._clicked = self._elements.get(self._clicked or ""), None
        return taken, clicked and clicked.control

    def update(self, seconds: float) -> None:
        self._gui.offset = self._display.offset
        self._gui.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        controls = [element.control for element in self._elements.values()]
        for element in self._elements.values():
            if isinstance(element, PictureButton):
                draw_control(canvas, element.control, element.hovered or element.held, element.held)
            else:
                draw_control(canvas, element.control)
        for sprite in self._gui.get_sprite_group().sprites():
            if sprite.image and sprite.image.width:
                canvas.blit(sprite.image, pygame.Rect(sprite.rect).topleft, pygame.BLEND_PREMULTIPLIED)
        for control in controls:
            if isinstance(control, Button) and control.decorate:
                control.decorate(canvas, control.rect)

    def _element_for(self, control: Control) -> Element:
        canvas = self._display.canvas()
        if isinstance(control, Slider):
            return KnobSlider(control, canvas, self._gui)
        if isinstance(control, ScrollBar):
            return ListBar(control, canvas, self._gui)
        assert isinstance(control, Button | NameField)
        # The action runs later, because it may remove the elements that pygame-gui is going through.
        note_click = partial(self._note_click, control.key)
        return PictureButton(control, canvas, self._gui, self._list if control.whole else None, note_click)

    def _note_click(self, key: str) -> None:
        self._clicked = key

    def _grab(self, press: pygame.Event) -> pygame.Event:
        """pygame-gui ignores a press beside a knob. We bring the knob there, and press that."""
        point, gui = self._display.to_units(press.pos), self._gui
        for element in self._elements.values():
            if isinstance(element, KnobSlider | ListBar) and element.control.rect.collidepoint(point):
                knob = element.sliding_button
                assert knob
                self._dragged, gui.dragged_to = element, gui.calculate_scaled_mouse_position(press.pos)
                if not knob.rect.collidepoint(gui.dragged_to):
                    element.jump_to(point)
                knob.set_hold_range(self._display.size)
                on_knob = (pygame.Vector2(knob.rect.center) - gui.offset) / self._display.density
                return pygame.Event(press.type, pos=on_knob, button=press.button)
        return press


def _shape(control: Control) -> object:
    """An element lasts while this stays the same. One in a list moves with its row."""
    place = [round(side) for side in control.whole.size] if control.whole else control.rect
    return type(control), place, isinstance(control, Slider) and control.bare
