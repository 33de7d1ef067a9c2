"""The one table that turns mouse, keys and gamepads into actions. The list on F1 is made from it."""

import string
import sys
from collections.abc import Collection
from enum import Enum, auto

import pygame

from game.ui.kit.pointer import Touch


class Action(Enum):
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    TAP = auto()  # Presses as CONFIRM does, but players hammer it, so it confirms nothing unasked.
    BACK = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    KEYS = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RULES = auto()
    STOP = auto()
    FACE_1 = auto()
    FACE_2 = auto()
    FACE_3 = auto()
    FACE_4 = auto()
    FACE_5 = auto()
    FACE_6 = auto()
    TAKE_BACK = auto()
    END_CHAIN = auto()
    TURN_BOARD = auto()
    COPY = auto()
    PASTE = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    NEXT_MISTAKE = auto()
    BETTER_MOVE = auto()
    MENU = auto()
    SETTINGS = auto()
    PASS_PAD = auto()
    SELECT_ALL = auto()
    CUT = auto()
    DELETE = auto()
    BY_EAR = auto()
    SAY_AGAIN = auto()
    SAY_SCREEN = auto()
    SAY_POSITION = auto()
    SAY_FOXES = auto()
    SAY_DANGER = auto()
    SAY_LAST = auto()
    SAY_SCORE = auto()


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    XBOX = auto()  # And every pad of no other family.
    PLAYSTATION = auto()
    NINTENDO = auto()

    @property
    def is_pad(self) -> bool:
        return self not in (Device.MOUSE, Device.KEYBOARD)


PRESS = (Action.CONFIRM, Action.TAP)
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
FACES = {Action[f"FACE_{face}"]: face for face in range(1, 7)}
IS_MAC = sys.platform == "darwin"
FULL_SCREEN_KEY = "control+command+f" if IS_MAC else "f11"  # On a Mac, F11 shows the desktop.

MOUSE = {
    (pygame.MOUSEMOTION, None): Touch.MOVE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Touch.PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Touch.RELEASE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Touch.CANCEL,
}

_ARROWS = {action.name.lower(): action for action in DIRECTIONS}
_PRESS = {"return": Action.CONFIRM, "space": Action.TAP}
_ENDS = {"home": Action.FIRST, "end": Action.LAST}
_MAC_ENDS = {"command+left": Action.FIRST, "command+right": Action.LAST}  # A MacBook has no Home or End.
# By the heading and the line of the list on F1, whose texts are `keys.NAME`. "command" is Ctrl, or Cmd.
KEYS: dict[str, dict[str, dict[str, Action]]] = {
    "everywhere": {
        "focus": {"tab": Action.NEXT, **_ARROWS},
        "focus-back": {"shift+tab": Action.PREVIOUS},
        "press": _PRESS,
        "back": {"escape": Action.BACK},
        "mute": {"m": Action.MUTE},
        "full-screen": {FULL_SCREEN_KEY: Action.FULL_SCREEN},
        "list": dict.fromkeys(("?", "f1") if IS_MAC else ("f1", "?"), Action.KEYS),
    },
    "ear": {
        "by-ear": {"f2": Action.BY_EAR},
        "say-again": {"a": Action.SAY_AGAIN},
        "say-screen": {"w": Action.SAY_SCREEN},
        "say-position": {"p": Action.SAY_POSITION},
        "say-foxes": {"f": Action.SAY_FOXES},
        "say-danger": {"d": Action.SAY_DANGER},
        "say-last": {"l": Action.SAY_LAST},
        "say-score": {"c": Action.SAY_SCORE},
    },
    "games": {
        "hint": {"h": Action.HINT},
        "undo": {"u": Action.UNDO, "command+z": Action.UNDO},
        "redo": {"command+shift+z": Action.REDO, **({} if IS_MAC else {"command+y": Action.REDO})},
        "rules": {"r": Action.RULES},
    },
    "den": {
        "roll": {"space": Action.TAP},
        "stop": {"s": Action.STOP},
        "faces": {str(face): action for action, face in FACES.items()},
    },
    "hens": {
        "cursor": _ARROWS,
        "choose": _PRESS,
        "take-back": {"backspace": Action.TAKE_BACK},
        "end-chain": {"e": Action.END_CHAIN},
        "turn": {"t": Action.TURN_BOARD},
        "copy": {"command+c": Action.COPY, "command+v": Action.PASTE},
    },
    "replay": {
        "step": {"left": Action.LEFT, "right": Action.RIGHT},
        "ends": _MAC_ENDS if IS_MAC else _ENDS,
        "slip": {"n": Action.NEXT_MISTAKE},
        "better": {"b": Action.BETTER_MOVE},
        "pages": {"page up": Action.PAGE_UP, "page down": Action.PAGE_DOWN},
    },
}
# Habits that need no line on the list.
_ACTIONS = {
    **_ENDS,
    "command+a": Action.SELECT_ALL,
    "command+x": Action.CUT,
    "command+,": Action.SETTINGS,
    "delete": Action.DELETE,
    **{key: action for group in KEYS.values() for line in group.values() for key, action in line.items()},
}
# Outside a name field no text is put together, so a question mark is known only by its usual places.
_QUESTION_MARKS = {f"shift+{key}" for key in "/ß,'+"}
# The legends of an American keyboard, in the order of SDL's scancodes.
_LEGENDS = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))

# By SDL's names for an Xbox pad, with the texts `pad.NAME`. Of several actions, a button means the first
# that is the shortcut of a control on show, or else the very first.
PAD: dict[str, dict[str, tuple[Action, ...]]] = {
    "move": {name: (action,) for name, action in _ARROWS.items()},
    "press": {"a": (Action.CONFIRM,)},
    "back": {"b": (Action.BACK,)},
    "stop": {"x": (Action.STOP, Action.END_CHAIN, Action.NEXT_MISTAKE, Action.DELETE)},
    "hint": {"y": (Action.HINT, Action.BETTER_MOVE)},
    "focus": {"leftshoulder": (Action.PREVIOUS,), "rightshoulder": (Action.NEXT,)},
    "undo": {
        "lefttrigger": (Action.UNDO, Action.PAGE_UP, Action.FIRST),
        "righttrigger": (Action.REDO, Action.PAGE_DOWN, Action.LAST),
    },
    "menu": {"start": (Action.MENU,)},
    "list": {"back": (Action.KEYS,)},
    "pass": {"leftstick": (Action.PASS_PAD,)},
}
_PAD_ACTIONS = {button: actions for line in PAD.values() for button, actions in line.items()}


def action_of(event: pygame.Event, typing: bool = False) -> Action | None:
    """What a pressed key means."""
    if event.mod & pygame.KMOD_ALT:
        return None
    name = pygame.key.name(event.key, use_compat=False).lower()
    name = name.removeprefix("keypad ").replace("enter", "return").replace("page", "page ")
    legend = _LEGENDS.get(event.dict.get("scancode", 0), "")
    # Another alphabet has no H, and French keys give digits only with Shift, so there the key's place counts.
    if legend.isdigit() or (legend and not 0 < event.key < 128):
        name = legend
    held = [bool(event.mod & modifier) for modifier in (pygame.KMOD_CTRL, pygame.KMOD_META)]
    command = "control+command+" if all(held) else "command+" if any(held) else ""
    shift = "shift+" if holds_shift(event) else ""
    if shift + name in _QUESTION_MARKS or "?" in (name, event.dict.get("unicode")):
        return None if typing else Action.KEYS
    return _ACTIONS.get(command + shift + name) or _ACTIONS.get(command + name)


def holds_shift(event: pygame.Event) -> bool:
    return bool(event.mod & pygame.KMOD_SHIFT)


def holds_command(event: pygame.Event) -> bool:
    """Not so with AltGr, which Windows reports as Ctrl and Alt."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not event.mod & pygame.KMOD_ALT


def action_of_pad(button: str, shortcuts: Collection[Action | None]) -> Action:
    actions = _PAD_ACTIONS[button]
    return next((action for action in actions if action in shortcuts), actions[0])


def button_for(action: Action, device: Device) -> str | None:
    """The name of the first key or pad button that means the action, if there is one."""
    if device.is_pad:
        return next((button for button, actions in _PAD_ACTIONS.items() if action in actions), None)
    lines = (line for group in KEYS.values() for line in group.values())
    return next((key for line in lines for key, meaning in line.items() if meaning is action), None)
