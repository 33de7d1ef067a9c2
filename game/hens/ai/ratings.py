"""The strengths' ratings on Elo's scale, as `python -m game.tools.ladder` fitted them to a tournament."""

import json
from functools import cache

from game.core.levels import strength_of
from game.paths import ASSETS

RATINGS_FILE = ASSETS / "tables" / "hens-ratings.json"


def rating_of(strength: str | int) -> int:
    return _ratings()[str(strength_of(strength))]


@cache
def _ratings() -> dict[str, int]:
    return dict(json.loads(RATINGS_FILE.read_text(encoding="utf-8")))
