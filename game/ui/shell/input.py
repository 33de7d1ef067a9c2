"""Turns mouse, keys and gamepads into actions, and hands each to the controls or else to the top scene."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.ui.kit.actions import MOUSE, Action, Device, action_of, action_of_pad
from game.ui.kit.controls.kinds import NameField
from game.ui.kit.controls.manager import ControlManager
from game.ui.kit.pads import Pad, PadPress, Pads
from game.ui.kit.pointer import DOUBLE_CLICK_SECONDS, ClickRun, Touch
from game.ui.kit.text import tr
from game.ui.shell.attention import Attention
from game.ui.shell.keyboard import ScreenKeyboard
from game.ui.shell.narrator import Narrator
from game.ui.shell.rail import Rail
from game.ui.shell.scene import Context, Scene

_WHEEL_STEP = 60  # Units that a list moves for one notch.
_WHEEL_PAGES = 0.2
_PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class Input:
    def __init__(
        self, context: Context, controls: ControlManager, attention: Attention, narrator: Narrator
    ) -> None:
        self._context, self._controls, self._attention = context, controls, attention
        self._narrator = narrator
        self.rail = Rail(context.display)
        self.on_press: list[Callable[[], object]] = [narrator.note_press]
        self._clicked_scene: Scene | None = None
        self._run = ClickRun()
        self._key_held_in_field: int | None = None
        self.pads = Pads()
        self.pads.on_arrival.append(self._note_arrival)
        self.pads.on_departure.append(self._note_departure)
        self.pad_may_act: Callable[[PadPress, Action, Scene], bool] = lambda press, action, scene: True
        self._since_pad_press = DOUBLE_CLICK_SECONDS

    def handle(self, event: pygame.Event, scene: Scene) -> None:
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self.pads.follow(event)
        elif touch := MOUSE.get((event.type, event.dict.get("button"))):
            self._touch(event, touch, scene)
        elif event.type == pygame.WINDOWFOCUSLOST:
            scene.touch(Touch.CANCEL, Vector2())
        elif event.type == pygame.MOUSEWHEEL:
            # SDL sums a trackpad's small steps into `y`. pygame drops the events in between,
            # so their `precise_y` would add up to only a part of the way.
            self._scroll(-event.y, scene)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._type(event, scene)

    def handle_pad(self, event: pygame.Event, scene: Scene) -> bool:
        """Returns whether the event was a press. A stick that only trembles must not cost a frame."""
        if press := self.pads.read(event):
            self._note_press()
            self._press_pad(press, scene)
        return press is not None

    def update(self, seconds: float) -> None:
        self._since_pad_press += seconds
        self._run.update(seconds)
        self.pads.update(seconds)

    def act(self, action: Action, scene: Scene) -> None:
        context, settings = self._context, self._context.settings
        if action in _PAGES and self.rail.turn_page(_PAGES[action]):
            return
        if self._narrator.act(action, scene) or self._controls.act(action):
            return
        if action is Action.BACK:
            scene.back()
        elif action is Action.FULL_SCREEN:
            context.change_setting("full_screen", not settings.full_screen)
        elif action is Action.KEYS:
            context.go.keys()
        elif action is Action.SETTINGS and not scene.is_overlay:
            context.go.settings()
        elif action is Action.MUTE:
            context.change_setting("muted", not settings.muted)
            key, icon = ("notice.muted", "mute") if settings.muted else ("notice.unmuted", "sound")
            context.notice.show(tr(key), icon)
        else:
            scene.act(action)

    def _type(self, event: pygame.Event, scene: Scene) -> None:
        """Keys repeat only in a name field. One more repeat comes after it is left, and must do nothing."""
        controls, is_down = self._controls, event.type == pygame.KEYDOWN
        if is_down:
            controls.focus.device = Device.KEYBOARD
            self._note_press()
        controls.arrange(scene.all_controls(), scene.default_key)
        is_repeat = is_down and event.key == self._key_held_in_field
        if is_down and controls.editing:
            self._key_held_in_field = event.key
        elif event.type == pygame.KEYUP and event.key == self._key_held_in_field:
            self._key_held_in_field = None
        action = action_of(event, controls.editing) if is_down else None
        if not controls.type_into_field(event, action) and action and not is_repeat:
            self.act(action, scene)

    def _note_press(self) -> None:
        for listener in self.on_press:
            listener()

    def _note_arrival(self, pad: Pad) -> None:
        if not pad.is_mapped:
            self._context.notice.show(tr("pad.unmapped" if pad.is_playable else "pad.unplayable"), "pad")

    def _note_departure(self, pad: Pad) -> None:
        if pad.is_playable:
            self._context.notice.show(tr("pad.gone"), "pad")
            if not self.pads.playable:
                self._attention.end_remote_play()

    def _press_pad(self, press: PadPress, scene: Scene) -> None:
        if not self._attention.is_attended:  # The press is meant for the program in front.
            return
        if not press.pad.is_playable:
            if press.by_button:
                self._context.notice.show(tr("pad.unplayable"), "pad")
            return
        controls = self._controls
        controls.arrange(scene.all_controls(), scene.default_key)
        action = action_of_pad(press.name, controls.shortcuts)
        is_stray = action is Action.CONFIRM and self._is_hammered_into(scene)
        may_act = not is_stray and self.pad_may_act(press, action, scene)
        if may_act or press.by_button:
            self._attention.note_remote_input()
            controls.focus.device, controls.focus.by_keyboard = press.pad.device, True
        if not may_act:
            return
        controls.arrange(scene.all_controls(), scene.default_key)  # They may differ for a pad.
        if action is Action.CONFIRM and isinstance(field := controls.focused, NameField):
            self._context.go.dialog(ScreenKeyboard(self._context, field))
        else:
            self.act(action, scene)

    def _is_hammered_into(self, scene: Scene) -> bool:
        """Whoever hammers the button to roll must not press on through the result."""
        is_quick, self._since_pad_press = self._since_pad_press < DOUBLE_CLICK_SECONDS, 0
        if not is_quick:
            self._clicked_scene = scene
        return scene is not self._clicked_scene

    def _scroll(self, notches: int, scene: Scene) -> None:
        if self.rail.turn_page(notches * _WHEEL_PAGES):
            return
        if rows := self._controls.scroll_list:
            rows.glide(notches * _WHEEL_STEP)
        elif notches:
            scene.scroll(notches)

    def _touch(self, event: pygame.Event, touch: Touch, scene: Scene) -> None:
        point = self._context.display.to_units(event.pos)
        if touch is Touch.PRESS:
            self._context.focus.device = Device.MOUSE
            self._note_press()
        if self.rail.touch(touch, point):
            return
        if touch is Touch.PRESS and self._is_ignored(event, point, scene):
            return
        if touch in (Touch.PRESS, Touch.RELEASE):  # An earlier event of this frame may have changed them.
            self._controls.arrange(scene.all_controls(), scene.default_key)
        is_finger = event.dict.get("touch", False)
        if touch is Touch.PRESS and is_finger and (field := self._controls.field_at(point)):
            self._context.go.dialog(ScreenKeyboard(self._context, field))
            return
        taken = touch is not Touch.CANCEL and self._controls.handle_mouse(event)
        if not taken or touch is not Touch.PRESS:  # A drag may end over a button.
            scene.touch(touch, point)

    def _is_ignored(self, event: pygame.Event, point: Vector2, scene: Scene) -> bool:
        """A press may close a notice, or be part of a run or a double click and hit something unseen."""
        earlier, self._clicked_scene = self._clicked_scene, scene
        if self._run.is_stray(point, scene):
            return True
        if event.dict.get("clicks") == 2 and (earlier is not scene or self._controls.takes_one_click(point)):
            return True
        return self._context.notice.close_at(point)
