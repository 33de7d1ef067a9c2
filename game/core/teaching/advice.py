"""What a game's teacher says to a player who is about to move."""

from dataclasses import dataclass
from typing import Any

from game.core.text.phrases import Phrase


@dataclass(frozen=True)
class Hint:
    choice: Any  # A move, or "roll".
    reason: Phrase | None
    line: tuple[Any, ...] = ()  # The move and how the game may go on, where that can be acted out.
    marks: tuple[str, ...] = ()  # The places on the board that the reason is about.


@dataclass(frozen=True)
class Caution:
    phrase: Phrase
    line: tuple[Any, ...] = ()  # The wanted move and its punishment, where that can be acted out.
