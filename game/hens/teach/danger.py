"""Which hens the foxes could steal if it were their move, and which they could attack."""

from dataclasses import replace
from functools import reduce
from operator import or_

from game.hens.ai.bitboards import bitboards_for
from game.hens.board import circles_in
from game.hens.moves import Kind, Move
from game.hens.pieces import Turn
from game.hens.rules import HENS, State


def hens_in_danger(state: State) -> int:
    """The set of hens that some steal would take, also far along a chain. Empty once the game is over."""
    return reduce(or_, _stolen_sets(state), 0)


def longest_chain(state: State) -> int:
    """The most hens that one steal would take."""
    return max(map(int.bit_count, _stolen_sets(state)), default=0)


def threatened_hens(state: State) -> int:
    """The set of hens that a chain's first jump would take. Each is a threat of its own."""
    return sum({1 << hen for fox in circles_in(state.foxes) for hen, _ in state.jumps_from(fox)})


def with_turn(state: State, side: str) -> State:
    """As if that side were to step now, with no draw in sight."""
    return replace(state, turn=Turn.HENS if side == HENS else Turn.FOXES, at_fault=0, idle_steps=0)


def safe_steps(state: State) -> list[Move]:
    """The hens' steps after which none can be stolen."""
    return [
        move for move in state.moves() if move.kind is Kind.STEP and not hens_in_danger(state.after(move))
    ]


def attacks(state: State) -> dict[Move, int]:
    """The foxes' steps that overlook nothing, with the hens that each would threaten, if any."""
    steps = [move for move in state.moves() if move.kind is Kind.STEP] if state.side != HENS else []
    afters = {move: state.after(move) for move in steps}
    threats = {move: threatened_hens(after) for move, after in afters.items() if not after.at_fault}
    return {move: hens for move, hens in threats.items() if hens}


def forks(state: State) -> list[Move]:
    """The attacks after which no step saves every hen."""
    return [move for move in attacks(state) if is_forked(state.after(move))]


def is_forked(state: State) -> bool:
    return bool(hens_in_danger(state)) and not safe_steps(state)


def _stolen_sets(state: State) -> list[int]:
    """The hens that each possible steal would take."""
    steals = [] if state.outcome else bitboards_for(state.rules).steals(state.hens, state.foxes)
    return [state.hens ^ left for left, _, _ in steals]
