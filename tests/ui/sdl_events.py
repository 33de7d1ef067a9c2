"""Events as SDL itself sends them. Unlike posted ones, they pass pygame's filter and its key repeat."""

import ctypes
import struct

import pygame

from tests.ui.virtual_pads import sdl

_WINDOW_EVENT, _FOCUS_LOST = 0x200, 13
_TOUCH_MOUSE = 0xFFFFFFFF  # The mouse that stands for a finger.
_EVENT_BYTES = 56


def _push(kind, layout, *fields):
    """Every SDL_Event begins with its kind and its time."""
    event = struct.pack(f"II{layout}", kind, 0, *fields).ljust(_EVENT_BYTES, b"\0")
    sdl().SDL_PushEvent(ctypes.create_string_buffer(event, _EVENT_BYTES))


def scroll(driver, notches, steps):
    """Down is positive. Each event has its own step, and the whole notches that it completes."""
    for step in range(steps):
        whole = int(notches * (step + 1) / steps) - int(notches * step / steps)
        _push(
            pygame.MOUSEWHEEL, "IIiiIff", driver.app.display.window.id, 0, 0, -whole, 0, 0, -notches / steps
        )
    driver.settle()


def set_key(driver, key, is_down):
    kind, scancode = pygame.KEYDOWN if is_down else pygame.KEYUP, sdl().SDL_GetScancodeFromKey(key)
    _push(kind, "IBBxxii", driver.app.display.window.id, is_down, 0, scancode, key)
    driver.frames()


def tap(driver, point):
    display = driver.app.display
    x, y = (round(value * display.scale / display.density) for value in point)
    for kind, is_down in ((pygame.MOUSEBUTTONDOWN, 1), (pygame.MOUSEBUTTONUP, 0)):
        _push(kind, "IIBBBxii", display.window.id, _TOUCH_MOUSE, pygame.BUTTON_LEFT, is_down, 1, x, y)
        driver.frames()


def lose_focus(driver):
    _push(_WINDOW_EVENT, "IB", driver.app.display.window.id, _FOCUS_LOST)
    driver.frames()


def unplug_audio_device(number, is_microphone=False):
    """Returns the event. SDL numbers the devices that are open from 1, and gives all others 0."""
    pygame.display.init()
    _push(pygame.AUDIODEVICEREMOVED, "IB", number, is_microphone)
    (event,) = pygame.event.get(pygame.AUDIODEVICEREMOVED)
    return event
