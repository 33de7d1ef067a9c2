"""The computer's turn, as a job for the thinker."""

import random

from game import hens
from game.hens.moves import Move
from game.hens.rules import State


def computer_move(state: State, level: str, seed: int | None) -> Move:
    return hens.choose(state, level, random.Random(seed))
