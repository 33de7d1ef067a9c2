"""Fox Den. The names in `__all__` are public; the submodules are internal."""

from game.den.ai.opponents import choose
from game.den.ai.prospects import win_chances
from game.den.deals import deal
from game.den.rules import midgame, start

__all__ = ["choose", "deal", "midgame", "start", "win_chances"]
