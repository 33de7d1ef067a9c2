"""SDL's own virtual gamepads, which take the same way into the game as real ones."""

import ctypes
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame
from pygame._sdl2 import controller

# In the order of SDL's numbers.
BUTTONS = ("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick")
BUTTONS += ("leftshoulder", "rightshoulder", "up", "down", "left", "right")
AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
# SDL's kind of device, and the numbers of axes, buttons and hats. It has a mapping only for kind 1.
GAMEPAD = (1, len(AXES), len(BUTTONS), 0)
Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        ("version_kind_and_counts", ctypes.c_uint16 * 8),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("before", ctypes.c_void_p * 3),
        ("rumble", Rumble),
        ("after", ctypes.c_void_p * 3),
    )


@cache
def sdl():
    """The very library that pygame has loaded, wherever this system's wheel keeps it."""
    places = ("pygame_ce.libs/libSDL2-2*", "pygame/SDL2.dll", "pygame/.dylibs/libSDL2-2*")
    packages = Path(pygame.__file__).parents[1]
    library = ctypes.CDLL(str(next(path for place in places for path in packages.glob(place))))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, driver, name, layout):
        self.driver, self.rumbles = driver, []
        self._description = Description((1, *layout), name=name.encode())
        self._description.rumble = Rumble(self._shake)
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._stick = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        driver.frames()

    def set(self, name, value):
        """A button to 0 or 1, a stick from -1 to 1, or a trigger from 0 to 1."""
        if name in BUTTONS:
            sdl().SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(name), value)
        else:
            value = 2 * value - 1 if name.endswith("trigger") else value
            sdl().SDL_JoystickSetVirtualAxis(self._stick, AXES.index(name), round(value * 32767))
        self.driver.frames()

    def set_hat(self, directions):
        """In SDL's bits, as `pygame.HAT_UP`."""
        sdl().SDL_JoystickSetVirtualHat(self._stick, 0, directions)
        self.driver.frames()

    def press(self, *names):
        for name in names:
            self.set(name, 1)
            self.set(name, 0)

    def unplug(self):
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self._id:
                sdl().SDL_JoystickDetachVirtual(index)

    def _shake(self, _, low, high):
        if low:
            self.rumbles.append(round(low / 0xFFFF, 2))
        return 0


@contextmanager
def pad_ports(driver):
    """Gives a function that plugs in a pad."""
    driver.app.input.pads.open()
    pads = []

    def plug(name="Pad", layout=GAMEPAD):
        pads.append(VirtualPad(driver, name, layout))
        return pads[-1]

    try:
        yield plug
    finally:
        for pad in pads:
            pad.unplug()
        pads_of_the_game = driver.app.input.pads
        while pads_of_the_game.connected:
            pads_of_the_game.connected.popitem()[1].close()
        controller.quit()
        pygame.joystick.quit()
