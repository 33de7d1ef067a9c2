"""One line for the first hen home, kidnap, return and pick-up that a player meets in a real game."""

from typing import Any

from game.core.spec import GameSpec
from game.core.text.phrases import Phrase
from game.store.progress import Progress


def explain(progress: Progress, spec: GameSpec, before: Any, move: Any) -> Phrase | None:
    """Notes in `progress` what it has explained, so each line comes once."""
    key = spec.novelty(before, move)
    if key is None or key in progress.seen:
        return None
    progress.own.seen.add(key)
    return Phrase(key)
