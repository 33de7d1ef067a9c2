"""Fox Den. The names in `__all__` are public; the submodules are internal."""

from game.den.opponents import choose
from game.den.rules import midgame, start

__all__ = ["choose", "midgame", "start"]
