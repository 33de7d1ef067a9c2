"""How bad a move is, by the share of a win that it gives away."""

from bisect import bisect_right
from enum import IntEnum

from game.core.text.phrases import Phrase


class Grade(IntEnum):
    NONE = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"review.grade.{self.name.lower()}")


def grade_of(cost: float, limits: tuple[float, float, float]) -> Grade:
    """`limits` has the least cost of an inaccuracy, a mistake and a blunder."""
    return Grade(bisect_right(limits, cost))
