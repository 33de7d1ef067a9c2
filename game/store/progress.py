"""What the player has been shown, how the puzzles went, and what the journey and the cups have brought."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.store.json_file import JsonFile, whole_number

_SETS = ("seen", "solved", "failed", "stars", "losses", "badges", "cups")


@dataclass
class Progress(JsonFile):
    """`Progress.load(home)`, change the fields, then `save()`."""

    stem = "progress"

    seen: set[str] = field(default_factory=set)  # Lessons offered or finished, explanations given.
    solved: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)
    rating: int = 1000
    stars: set[str] = field(default_factory=set)
    losses: set[str] = field(default_factory=set)  # Of each stage, since it was last won.
    badges: set[str] = field(default_factory=set)
    cups: set[str] = field(default_factory=set)  # Those won, by the date and time at which each began.

    def take_over(self, other: "Progress") -> None:
        """For two people who are one. The rating is that of whoever has tried more puzzles."""
        if len(other.solved | other.failed) > len(self.solved | self.failed):
            self.rating = other.rating
        for key in _SETS:
            getattr(self, key).update(getattr(other, key))

    def _as_json(self) -> dict[str, Any]:
        return {key: {*getattr(self, key)} for key in _SETS} | {"rating": self.rating}

    def _set_fields(self, data: Mapping[str, Any]) -> list[str]:
        wrong = self._set_each(data, {"rating": whole_number(0, 10_000)})
        for key in _SETS:
            items = listed if isinstance(listed := data.get(key, []), list) else [listed]
            setattr(self, key, {item for item in items if isinstance(item, str)})
            if listed is not items or not all(isinstance(item, str) for item in items):
                wrong.append(key)
        return wrong
