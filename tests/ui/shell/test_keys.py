"""Shortcuts on the world's keyboards."""

import importlib.util
import sys

import pygame
import pytest

from game.ui.kit import actions
from game.ui.kit.actions import Action, action_of

CTRL, SHIFT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI


@pytest.fixture(autouse=True)
def key_names():
    pygame.display.init()


def pressed(key, place="UNKNOWN", mod=0):
    """`place` is what an American keyboard has there."""
    code = ord(key) if isinstance(key, str) else key
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=getattr(pygame, f"KSCAN_{place}"), mod=mod)


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (pressed("ь", "M"), Action.MUTE),
        (pressed("я", "Z", CTRL), Action.UNDO),
        (pressed("ф", "A", CTRL), Action.SELECT_ALL),
        (pressed("η", "H"), Action.HINT),
        (pressed("χ", "X", CTRL), Action.CUT),
        (pressed("ζ", "Z", CTRL | SHIFT), Action.REDO),
        (pressed("z", "W", CTRL), Action.UNDO),  # French.
        (pressed("w", "Z", CTRL), None),
        (pressed("m", "SEMICOLON"), Action.MUTE),
        (pressed(",", "M"), None),
        (pressed(",", "M", SHIFT), Action.KEYS),
        (pressed("é", "2"), Action.FACE_2),
        (pressed("'", "4", SHIFT), Action.FACE_4),
        (pressed("h", "J"), Action.HINT),  # Dvorak.
        (pressed("d", "H"), Action.SAY_DANGER),
        (pressed("ß", "MINUS", SHIFT), Action.KEYS),
        (pressed("e", "E", CTRL | pygame.KMOD_RALT), None),  # AltGr, for the euro sign.
        (pressed(pygame.K_KP3), Action.FACE_3),
        (pressed(pygame.K_KP_ENTER), Action.CONFIRM),
        (pressed(pygame.K_PAGEDOWN), Action.PAGE_DOWN),
    ],
)
def test_a_key_means_its_letter_or_else_its_place(event, action):
    assert action_of(event) is action


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (pressed("f", "F", CTRL | CMD), "FULL_SCREEN"),
        (pressed(pygame.K_F11), None),
        (pressed("m", "M", CMD), None),  # These two minimise and hide the window.
        (pressed("h", "H", CMD), None),
        (pressed(",", "COMMA", CMD), "SETTINGS"),
        (pressed(pygame.K_LEFT, mod=CMD), "FIRST"),
    ],
)
def test_a_mac_has_its_own_keys(monkeypatch, event, name):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        on_a_mac = importlib.util.module_from_spec(actions.__spec__)
        actions.__spec__.loader.exec_module(on_a_mac)
    assert getattr(on_a_mac.action_of(event), "name", None) == name
