"""The strengths' ratings on Elo's scale, as `python -m game.tools.ladder` fitted them to a tournament."""

import json
from functools import cache

from game.core.levels import strength_of
from game.paths import ASSETS

RATINGS_FILE = ASSETS / "tables" / "hens-ratings.json"


def rating_of(strength: str | int, side: str | None = None, quick: bool = False) -> int:
    """Overall; or with a side, the overall rating that it takes to score one half against it there."""
    ratings = _ratings()[str(strength_of(strength))]
    return ratings[f"{side}, {'Quick' if quick else 'Classic'}" if side else "overall"]


@cache
def _ratings() -> dict[str, dict[str, int]]:
    return dict(json.loads(RATINGS_FILE.read_text(encoding="utf-8")))
