"""Brings each scene into a state worth looking at. Screenshots and tests go through all of them."""

from importlib import import_module
from pkgutil import iter_modules

from game.tools.shots.base import SHOTS

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["SHOTS"]
