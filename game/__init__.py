"""Fox Games.

The public interface is what `game.den` and `game.hens` list in `__all__`, as docs/interface.md describes it.
Every other module and attribute is internal and may change.
"""

__version__ = "3.0.0"
