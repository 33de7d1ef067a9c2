"""What a person has been shown, how the puzzles went, and what the journey and the cups have brought."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Annotated, Any

from game.store.codec import whole_number
from game.store.json_file import JsonFile

MOST_RATING = 10_000


@dataclass
class OwnProgress(JsonFile):
    """One person's file."""

    stem = "progress"

    seen: set[str] = field(default_factory=set)  # Lessons offered or finished, explanations given.
    solved: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)  # Until they are solved without a slip.
    rating: Annotated[int, whole_number(0, MOST_RATING)] = 1000
    stars: set[str] = field(default_factory=set)
    regions: set[str] = field(default_factory=set)  # Those that are open without the duel before them.
    losses: set[str] = field(default_factory=set)  # Of each stage, since it was last won.
    badges: set[str] = field(default_factory=set)
    cups: set[str] = field(default_factory=set)  # Those won, by the date and time at which each began.
    credited: set[str] = field(default_factory=set)  # The games and cups that have given what they earn.

    @classmethod
    def _from_json(cls, data: dict[str, Any]) -> tuple[OwnProgress, list[str]]:
        """A wrong item in a list costs only itself."""
        progress, wrong = super()._from_json(data)
        for key in set(wrong) - {"rating"}:
            items = data[key] if isinstance(data[key], list) else [data[key]]
            setattr(progress, key, {item for item in items if isinstance(item, str)})
        return progress, wrong


class _Together:
    """A set of `OwnProgress`, as all of a person's files hold it together."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, progress: Progress, owner: type) -> Set[str]:
        own: set[str] = getattr(progress.own, self._key)
        return own.union(*(getattr(each, self._key) for each in progress.merged)) if progress.merged else own


class Progress:
    """A person's own progress, with that of whoever is merged into them. Only `own` is ever changed."""

    seen, solved, badges, cups = _Together(), _Together(), _Together(), _Together()
    stars, regions = _Together(), _Together()

    def __init__(self, own: OwnProgress | None = None) -> None:
        self.own = own or OwnProgress()
        self.merged: list[OwnProgress] = []
        self.rating_lead = 0  # What a merge adds to their own rating.

    @property
    def failed(self) -> Set[str]:
        files = self.own, *self.merged
        flawless = (file.solved - file.failed for file in files)
        return {puzzle for file in files for puzzle in file.failed}.difference(*flawless)

    @property
    def rating(self) -> int:
        return self.own.rating + self.rating_lead

    def save(self) -> None:
        self.own.save()
