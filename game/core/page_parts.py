"""What a game gives to the page on a phone, which knows no rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.text.phrases import Phrase


@dataclass(frozen=True)
class PageParts:
    """Each `Any` is the game's own state, or a step from one to the next."""

    # From the first state, this one, and the step to it if there is one. Its values are data or phrases.
    # `task` has the sentences for the mover, and `happened` those for everybody else.
    board: Callable[[Any, Any, Any], Mapping[str, Any]]
    advice: Callable[[Any, str, Phrase | None, bool], Phrase]  # On a choice. True marks the coach's warning.
    why_not: Callable[[Any, Sequence[str], str], Phrase]  # The places of a half-made move, and one more.
