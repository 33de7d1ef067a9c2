"""The scale on which every evaluation and the search score a position."""

import math
from collections.abc import Callable

from game.hens.pieces import Turn
from game.hens.rules import IDLE_STEPS_TO_DRAW

UNIT = 2048  # A lead of one unit is an expected score of 88%.
WIN = 1_000_000  # A proven win scores this, less the moves that it takes.
PROVEN = WIN - 1000

HENS_TURN, FOXES_TURN, RETURN_TURN = range(3)
TURNS = {Turn.HENS: HENS_TURN, Turn.FOXES: FOXES_TURN, Turn.RETURN: RETURN_TURN}

# From the hens, the foxes and the turn to the score for the hens.
Evaluation = Callable[[int, int, int], int]

# The share of a lead that is left after so many steps without progress. It falls from the first step on, so
# that the side that leads gets on with the game long before the search can see the draw.
FADE = tuple(
    1 - 0.3 * (idle / IDLE_STEPS_TO_DRAW) - 0.7 * (idle / IDLE_STEPS_TO_DRAW) ** 4
    for idle in range(IDLE_STEPS_TO_DRAW + 1)
)


def prospects_of(score: int) -> float:
    """The expected result, from 0 for a sure loss to 1 for a sure win."""
    return (1 + math.tanh(score / UNIT)) / 2
