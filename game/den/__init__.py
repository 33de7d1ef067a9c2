"""Fox Den. The names in `__all__` are public; the submodules are internal."""

from game.den.rules import midgame, start

__all__ = ["midgame", "start"]
