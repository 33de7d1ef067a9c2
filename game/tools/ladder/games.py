"""Whole games of Fox and Hens between strengths and stand-ins, with no window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game import hens
from game.core.levels import STRENGTHS, strength_of
from game.hens.ai.opponents import EXPERT, choose_with
from game.hens.moves import Move
from game.hens.rules import HENS, State
from game.tools.ladder.stand_ins import BEGINNER, CHILD, parker_move, wall_move

Player = Callable[[State, Random], Move]

# In place of its clock, so that a seed gives the same game on any machine. It is a tenth of a second's work.
EXPERT_NODES = 14_000

STAND_INS: dict[str, Player] = {
    "child": CHILD.hens_move,
    "beginner": BEGINNER.hens_move,
    "parker": parker_move,
    "wall": wall_move,
}


def player_named(name: str | int) -> Player:
    """A stand-in, a level or a strength."""
    if name in STAND_INS:
        return STAND_INS[str(name)]
    if strength_of(name) == STRENGTHS[-1]:
        return partial(choose_with, replace(EXPERT, nodes=EXPERT_NODES))
    return lambda state, rng: hens.choose(state, name, rng)


def play_out(state: State, hens_player: Player, foxes_player: Player, rng: Random) -> State:
    """The state in which the game ends."""
    while not state.outcome:
        state = state.play((hens_player if state.side == HENS else foxes_player)(state, rng))
    return state
