"""Gamepads, which come and go at any time. Sticks and triggers become presses like any button's."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller  # Documented under this name. It gives every pad the same buttons.

from game.ui.kit.actions import Device
from game.ui.kit.sticks import Stick, leans_of

_log = logging.getLogger(__name__)

_HELD_LONG = pygame.event.custom_type()
PAD_EVENTS = (
    _HELD_LONG,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
)
_BUTTONS = {
    **{
        getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"): name
        for name in ("a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder", "leftstick")
    },
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
# Most pads that SDL has no mapping for number their buttons in this order.
_UNMAPPED_BUTTONS = dict(enumerate(("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start")))
_STICKS = {
    "left stick": (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    "right stick": (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
_FAMILIES = {
    Device.PLAYSTATION: r"PS\d|DualS|PlayStation",
    Device.NINTENDO: r"Nintendo|Switch|Joy-Con",
}
_DIRECTIONS = ("left", "right", "up", "down")
_FULL_TRAVEL = 32_767
_FIRST_REPEAT, _NEXT_REPEATS = 0.4, 0.12  # Seconds.


class Pad:
    """One pad, from when it connects until it leaves. A pad that wakes up again is a new one."""

    def __init__(self, index: int) -> None:
        self._joystick = pygame.joystick.Joystick(index)
        self._mapped = controller.Controller(index) if controller.is_controller(index) else None
        self.id = self._joystick.get_instance_id()
        name = (self._mapped.name if self._mapped else self._joystick.get_name()) or ""
        self.model = self._joystick.get_guid(), name  # Two pads of one model cannot be told apart.
        families = (family for family, names in _FAMILIES.items() if re.search(names, name))
        self.device = next(families, Device.XBOX)
        self._sticks: defaultdict[str, Stick] = defaultdict(Stick)
        self._cross: str | None = None  # The direction in which the cross is held.
        self._until_repeat = 0.0

    @property
    def is_mapped(self) -> bool:
        """Whether SDL knows which of its buttons is which."""
        return self._mapped is not None

    @property
    def is_playable(self) -> bool:
        """A game needs a way to move the frame, and two buttons."""
        joystick = self._joystick
        can_steer = joystick.get_numaxes() >= 2 or joystick.get_numhats() > 0
        return self.is_mapped or (can_steer and joystick.get_numbuttons() >= 2)

    def rumble(self, strength: float, seconds: float) -> None:
        self._joystick.rumble(strength, strength / 2, round(seconds * 1000))

    def read(self, event: pygame.Event) -> "PadPress | None":
        """SDL reports a mapped pad twice, as a controller and as a joystick. Only the first is read."""
        if event.type == _HELD_LONG:
            return PadPress(self, event.name, by_button=False)
        name = self._read_controller(event, self._mapped) if self._mapped else self._read_joystick(event)
        if name is None:
            return None
        self._until_repeat = _FIRST_REPEAT
        is_axis = event.type in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION)
        return PadPress(self, name, by_button=not is_axis)

    def update(self, seconds: float) -> None:
        """Repeats a direction that is held. A stick that only leans has come to rest."""
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return
        self._until_repeat = _NEXT_REPEATS
        for stick in self._sticks.values():
            if stick.held and not stick.is_firmly_held:
                stick.let_go()
        for name in (self._cross, *(stick.held for stick in self._sticks.values())):
            if name in _DIRECTIONS:
                pygame.event.post(pygame.Event(_HELD_LONG, instance_id=self.id, name=name))

    def close(self) -> None:
        if self._mapped:
            self._mapped.quit()
        self._joystick.quit()

    def _read_controller(self, event: pygame.Event, mapped: controller.Controller) -> str | None:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            name = _BUTTONS.get(event.button)
            if name in _DIRECTIONS:
                self._cross = name
            return name
        if event.type == pygame.CONTROLLERBUTTONUP and _BUTTONS.get(event.button) == self._cross:
            self._cross = None
        if event.type != pygame.CONTROLLERAXISMOTION:
            return None
        if trigger := _TRIGGERS.get(event.axis):
            return self._sticks[trigger].move({trigger: event.value / _FULL_TRAVEL})
        stick = next(stick for stick, axes in _STICKS.items() if event.axis in axes)
        x, y = (event.value if axis == event.axis else mapped.get_axis(axis) for axis in _STICKS[stick])
        return self._sticks[stick].move(leans_of(x / _FULL_TRAVEL, y / _FULL_TRAVEL))

    def _read_joystick(self, event: pygame.Event) -> str | None:
        if event.type == pygame.JOYBUTTONDOWN:
            return _UNMAPPED_BUTTONS.get(event.button)
        if event.type == pygame.JOYHATMOTION:
            right, up = event.value
            return self._sticks["hat"].move(leans_of(right, -up))
        # Axes beyond the first two may be throttles or pedals, which rest at one end.
        if event.type == pygame.JOYAXISMOTION and event.axis < 2 <= self._joystick.get_numaxes():
            x, y = (event.value if axis == event.axis else self._joystick.get_axis(axis) for axis in (0, 1))
            return self._sticks["left stick"].move(leans_of(x, y))
        return None


class PadPress(NamedTuple):
    pad: Pad
    name: str  # As in `actions.PAD`.
    by_button: bool  # Not so for a stick or a trigger, which can wander with nobody touching it.


class Pads:
    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}  # By SDL's instance id.
        self.on_arrival: list[Callable[[Pad], None]] = []
        self.on_departure: list[Callable[[Pad], None]] = []

    @property
    def playable(self) -> list[Pad]:
        return [pad for pad in self.connected.values() if pad.is_playable]

    def open(self) -> None:
        """Looking for pads can take a moment, so it waits until the first picture shows."""
        # A family plays on while somebody uses another window. `Attention` decides which presses count.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        pygame.joystick.init()
        controller.init()
        self._open_new_pads()

    def follow(self, event: pygame.Event) -> None:
        """Takes note of a pad that comes or goes."""
        if event.type == pygame.JOYDEVICEADDED:
            for new in self._open_new_pads():
                for listener in self.on_arrival:
                    listener(new)
        elif event.type == pygame.JOYDEVICEREMOVED and (gone := self.connected.pop(event.instance_id, None)):
            for listener in self.on_departure:
                listener(gone)
            gone.close()

    def read(self, event: pygame.Event) -> PadPress | None:
        """Takes one of `PAD_EVENTS`."""
        pad = self.connected.get(event.instance_id)
        return pad.read(event) if pad else None

    def update(self, seconds: float) -> None:
        for pad in self.connected.values():
            pad.update(seconds)

    def _open_new_pads(self) -> list[Pad]:
        """A pad's index changes whenever another leaves, so an index is used only to open it."""
        new = []
        for index in range(pygame.joystick.get_count()):
            try:
                if pygame.joystick.Joystick(index).get_instance_id() not in self.connected:
                    new.append(Pad(index))
            except pygame.error as error:  # It was pulled out again, or another program holds it.
                _log.info("Pad %d cannot be opened: %s", index, error)
        self.connected.update({pad.id: pad for pad in new})
        return new
