"""A person's rating at Fox and Hens, as an estimate that knows how unsure it is.

It holds a chance for every rating on the ladder's scale, and each game reweighs them by Bayes' rule. So the
first games move it far, and a long record little.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import mul

from game.core.levels import expected_score

_STEP = 50
_RATINGS = range(200, 2601, _STEP)
_HALVING = 500  # A newcomer is half as likely to be so many points stronger. Most are children.
_DRIFT = 0.12  # The chance to have become one step better since the last game, and that of one step worse.
_DOUBT_THAT_HALVES = 545  # Glicko's: so much doubt of the rival, as a deviation, halves what a result says.


@dataclass(frozen=True)
class Estimate:
    chances: tuple[float, ...]  # For each of `_RATINGS`.

    @cached_property
    def rating(self) -> float:
        """The median, which the few newcomers who are masters do not pull up as they would the mean."""
        below = list(accumulate(self.chances))
        index = bisect_left(below, 0.5)
        return _RATINGS[index] + _STEP * (0.5 - (below[index] - 0.5) / self.chances[index])

    @cached_property
    def doubt(self) -> float:
        """The root of the mean squared error of `rating`."""
        return math.sqrt(sum(map(mul, self.chances, ((one - self.rating) ** 2 for one in _RATINGS))))

    def after(self, rival: float, score: float, doubt: float = 0) -> Estimate:
        """With a game in which the person scored 1, one half or 0. `doubt` is that of the rival's rating."""
        old = self.chances
        lower, higher = (old[0], *old[:-1]), (*old[1:], old[-1])
        odds = _likelihoods(round(rival, -1), score, round(doubt, -1))
        return _normalised(
            [
                (here + _DRIFT * (below + above - 2 * here)) * fit
                for here, below, above, fit in zip(old, lower, higher, odds, strict=True)
            ]
        )


def _normalised(weights: list[float]) -> Estimate:
    total = sum(weights)
    return Estimate(tuple([weight / total for weight in weights]))


@lru_cache(maxsize=512)
def _likelihoods(rival: float, score: float, doubt: float) -> list[float]:
    trust = 1 / math.sqrt(1 + 3 * (doubt / _DOUBT_THAT_HALVES) ** 2)
    expected = (expected_score(trust * (rating - rival), 0) for rating in _RATINGS)
    return [chance**score * (1 - chance) ** (1 - score) for chance in expected]


NEWCOMER = _normalised([0.5 ** (rating / _HALVING) for rating in _RATINGS])
