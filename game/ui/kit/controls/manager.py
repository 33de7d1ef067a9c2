"""Operates the controls that the scene lists: by the mouse, by the focus, and by their shortcuts."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.ui.kit.actions import DIRECTIONS, PRESS, Action, Device, button_for
from game.ui.kit.controls.editor import NameEditor
from game.ui.kit.controls.focus import Focus, next_in_order, next_towards, usable
from game.ui.kit.controls.kinds import Area, Button, Control, NameField, Slider
from game.ui.kit.controls.layer import GuiLayer
from game.ui.kit.controls.prompts import draw_prompt, prompt_width
from game.ui.kit.controls.scrolling import ScrollBar, ScrollList
from game.ui.kit.controls.skins import draw_tip
from game.ui.kit.display import Display
from game.ui.kit.layout import inset
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM

# All other keys belong to a name field while it is edited.
_PAST_A_FIELD = (
    Action.NEXT,
    Action.PREVIOUS,
    Action.UP,
    Action.DOWN,
    Action.FULL_SCREEN,
    Action.KEYS,
    Action.BY_EAR,
)
_PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
_KEY_REPEAT = (400, 35)  # Milliseconds.


class ControlManager:
    def __init__(self, display: Display, click: Callable[[], None]) -> None:
        self.controls: list[Control] = []
        self.focus = Focus()
        self._display, self._click = display, click
        self._layer = GuiLayer(display)
        self._editor: NameEditor | None = None
        self._selecting = False  # The mouse is down in the editor.

    @property
    def focused(self) -> Control | None:
        key = self.focus.key or self.focus.default_key
        return next((control for control in usable(self.controls) if control.key == key), None)

    @property
    def editing(self) -> bool:
        return self._editor is not None

    @property
    def scroll_list(self) -> ScrollList | None:
        return next((control.rows for control in self.controls if isinstance(control, ScrollBar)), None)

    @property
    def shortcuts(self) -> set[Action | None]:
        paging = set(_PAGES) if self.scroll_list else set()
        return {control.shortcut for control in self.controls if isinstance(control, Button)} | paging

    def takes_one_click(self, point: Vector2) -> bool:
        buttons = (control for control in self.controls if isinstance(control, Button))
        return any(button.once and button.rect.collidepoint(point) for button in buttons)

    def field_at(self, point: Vector2) -> NameField | None:
        fields = (control for control in self.controls if isinstance(control, NameField))
        return next((field for field in fields if field.rect.collidepoint(point)), None)

    def clear(self) -> None:
        """Drops every element, as a new scene or a new window size needs."""
        self._edit(None)
        self._layer.clear()

    def arrange(self, controls: list[Control], default_key: str | None, seconds: float = math.inf) -> bool:
        """Returns whether the time was enough to build every new element."""
        self.controls, self.focus.default_key = controls, default_key
        is_complete = self._layer.arrange(controls, seconds)
        focused = self.focused
        if focused is None:
            self.focus.key = None
        self._edit(focused if isinstance(focused, NameField) and not self.focus.device.is_pad else None)
        return is_complete

    def type_into_field(self, event: pygame.Event, action: Action | None) -> bool:
        """Returns whether a name field took the key."""
        if not (editor := self._editor):
            return False
        if not editor.composing and action in _PAST_A_FIELD:
            return False
        if not editor.composing and action in (Action.CONFIRM, Action.BACK):
            self.focus.key = None
        else:
            editor.handle(event, action)
        return True

    def act(self, action: Action) -> bool:
        """Returns whether a control took the action."""
        stops, focused = usable(self.controls), self.focused
        if not stops:
            return False
        if action in (Action.NEXT, Action.PREVIOUS):
            return self._move_focus(next_in_order(stops, focused, action is Action.PREVIOUS))
        if isinstance(focused, Area) and focused.act(action):
            self.focus.by_keyboard = True
            return True
        if isinstance(focused, Slider) and action in (Action.LEFT, Action.RIGHT):
            value = focused.value + focused.step * DIRECTIONS[action][0]
            focused.change(min(focused.maximum, max(0, value)))
            return True
        for stop in stops:
            if isinstance(stop, Button) and stop.shortcut is action:
                return self._press(stop)
        if (rows := self.scroll_list) and action in (*_PAGES, Action.FIRST, Action.LAST):
            rows.turn_page(_PAGES.get(action) or (rows.count if action is Action.LAST else -rows.count))
            return True
        if action in DIRECTIONS:
            return self._move_focus(next_towards(stops, focused, action))
        return action in PRESS and isinstance(focused, Button) and self._press(focused)

    def handle_mouse(self, event: pygame.Event) -> bool:
        """Returns whether a control took the event."""
        point, is_press = self._display.to_units(event.pos), event.type == pygame.MOUSEBUTTONDOWN
        if is_press:
            self._selecting = bool(self._editor and self._editor.field.rect.collidepoint(point))
            self.focus.by_keyboard, self.focus.key = False, self.focus.key if self._selecting else None
        if self._editor and self._selecting:
            self._editor.point_at(point.x, selecting=not is_press)
            self._selecting = event.type != pygame.MOUSEBUTTONUP
            if event.dict.get("clicks") == 2:
                self._editor.act(Action.SELECT_ALL)
            return True
        taken, clicked = self._layer.handle_mouse(event)
        if clicked:
            return self._press(clicked)
        # A click on a button that is switched off goes on to the table, where it hurries the game.
        return taken and any(stop.rect.collidepoint(point) for stop in usable(self.controls))

    def update(self, seconds: float) -> None:
        self._layer.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._layer.draw(canvas)
        if self._editor:
            self._editor.draw(canvas)
        focused = self.focused if self.focus.by_keyboard else None
        if focused and not isinstance(focused, Area):
            canvas.plate(inset(focused.rect, -4.5), "none", 17, CREAM, 3)
        if self.focus.device is not Device.MOUSE and not self._editor:
            self._draw_prompts(canvas, focused)
        if isinstance(named := focused or self._layer.hovered, Button) and named.tip:
            draw_tip(canvas, named, self._display.area)

    def _draw_prompts(self, canvas: Canvas, focused: Control | None) -> None:
        device = self.focus.device
        for control in usable(self.controls):
            action = control.shortcut if isinstance(control, Button) else None
            if device.is_pad and control is focused and isinstance(control, Button | NameField):
                action = action or Action.CONFIRM
            button = button_for(action, device) if action and action not in DIRECTIONS else None
            if button and prompt_width(button, device) < control.rect.width * 0.6:  # Or it hides the icon.
                draw_prompt(canvas, button, device, control.rect.left - 4, control.rect.top + 4)

    def _move_focus(self, control: Control) -> bool:
        self.focus.key, self.focus.by_keyboard = control.key, True
        if control.whole and (rows := self.scroll_list):
            rows.reveal(control.whole)
        self._display.reveal(control.rect)
        return True

    def _press(self, control: Control) -> bool:
        if isinstance(control, NameField):
            self.focus.key = control.key
        elif isinstance(control, Button):
            self._click()
            control.action()
        return True

    def _edit(self, field: NameField | None) -> None:
        """Input methods and repeating keys are on only in a field: a held Space must not roll on and on."""
        if self._editor and field and field.key == self._editor.field.key:
            self._editor.field = field
            return
        if self._editor:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
        self._editor, self._selecting = NameEditor(field) if field else None, False
        if field:
            zoom = self._display.scale / self._display.density
            pygame.key.set_text_input_rect(FRect([side * zoom for side in field.rect]))  # For the candidates.
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_KEY_REPEAT)
