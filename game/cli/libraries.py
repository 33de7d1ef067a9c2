"""What is wrong with the installed libraries, with the command that cures it."""

import sys
from importlib.util import find_spec

# What requirements.txt lists, by the names that are imported.
REQUIRED = {
    "pygame": "pygame-ce",
    "pygame_gui": "pygame-gui",
    "charset_normalizer": "charset-normalizer",
    "filelock": "filelock",
    "ifaddr": "ifaddr",
    "json_repair": "json-repair",
    "platformdirs": "platformdirs",
    "segno": "segno",
    "tqdm": "tqdm",
    "websockets": "websockets",
}
_PIP = f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"
MISSING = f"a library is missing. Run:\n  {_PIP} install {' '.join(REQUIRED.values())}"
_WRONG_PYGAME = (
    "pygame is installed over pygame-ce, which the game needs. Run:\n"
    f"  {_PIP} uninstall -y pygame\n  {_PIP} install --force-reinstall pygame-ce pygame-gui"
)


def problem() -> str | None:
    """Asked before a window opens, because most libraries are first imported in the middle of a game."""
    try:
        import pygame

        if not getattr(pygame, "IS_CE", False):
            return _WRONG_PYGAME
        import pygame_gui  # noqa: F401
    except ImportError as error:
        return MISSING if isinstance(error, ModuleNotFoundError) else _WRONG_PYGAME
    return None if all(map(find_spec, REQUIRED)) else MISSING
