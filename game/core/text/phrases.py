"""Words for players, as keys that the window translates."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """A key in assets/lang and the values of its placeholders. The value `count` chooses the plural."""

    key: str
    values: Mapping[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Retry:
    """The answer of a lesson or a puzzle to a wrong move, which is then not played."""

    reason: Phrase


Subject = str | None  # A player's name, or None for the one who is spoken to.


def about(key: str, subject: Subject, **values: int | str) -> Phrase:
    """A sentence about a player. "Ada wins" is the text `KEY`, and "You win" is `KEY.you`."""
    if subject is None:
        return Phrase(f"{key}.you", values)
    return Phrase(key, {"name": subject, **values})


def percent(chance: float) -> int:
    """Never 0 or 100 by rounding alone, because those promise certainty."""
    rounded = round(100 * chance)
    return min(99, max(1, rounded)) if 0 < chance < 1 else rounded
