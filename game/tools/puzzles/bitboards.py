"""The default rules of Fox and Hens, compiled, because a proof visits millions of positions.

There is no draw here: a puzzle starts its no-progress count afresh and is far shorter than 40 steps.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.hens.board import HENHOUSE, ROW, Rules, board_for
from game.hens.rules import STEALS_TO_WIN, State, Turn, advance_of

Position = tuple[int, int, int, int]  # The hens, the foxes, the turn and the foxes at fault.
Rows = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., object])

TURNS = (Turn.HENS, Turn.FOXES, Turn.RETURN)
HENS_TURN, FOXES_TURN, RETURN_TURN = range(3)
CIRCLES = board_for(Rules()).circles
TOO_FEW_HENS = board_for(Rules()).starting_hens.bit_count() - STEALS_TO_WIN
DIRECTIONS = (ROW, 1, -1, ROW + 1, ROW - 1, -ROW, -ROW + 1, -ROW - 1)
MOST_SUCCESSORS = 1 << 17  # Scattered hens allow thousands of chains.
MOST_PLIES = 32


def compiled(function: Function) -> Function:
    # Nothing here allocates, so counting references would only cost time.
    return cast(Function, numba.njit(_nrt=False)(function))  # type: ignore[call-overload]


def position_of(state: State) -> Position:
    return state.hens, state.foxes, TURNS.index(state.turn), state.at_fault


def state_of(position: Position) -> State:
    hens, foxes, turn, at_fault = position
    return State(Rules(), hens, foxes, TURNS[turn], at_fault, 0, advance_of(hens))


def new_stack() -> Rows:
    """Room for the successors of one position at each ply of a search."""
    return np.zeros((MOST_PLIES, MOST_SUCCESSORS, 4), np.int64)


@compiled
def size_of(bits: int) -> int:
    size = 0
    while bits:
        bits &= bits - 1
        size += 1
    return size


@compiled
def shifted(bits: int, direction: int) -> int:
    return (bits << direction if direction > 0 else bits >> -direction) & CIRCLES


@compiled
def around(bits: int) -> int:
    sideways = bits << 1 | bits >> 1
    wide = bits | sideways
    return (sideways | wide << ROW | wide >> ROW) & CIRCLES


@compiled
def hen_reach(hens: int) -> int:
    return (hens << ROW | hens << 1 | hens >> 1 | around(hens & HENHOUSE)) & CIRCLES


@compiled
def springboards(hens: int, foxes: int) -> int:
    """The circles from which a fox would have a jump."""
    empty = CIRCLES & ~(hens | foxes)
    circles = 0
    for distance in (1, ROW - 1, ROW, ROW + 1):
        circles |= (empty << distance & hens) << distance | (empty >> distance & hens) >> distance
    return circles & CIRCLES


@compiled
def verdict(position: Position) -> int:
    """1 if the hens have won, -1 if the foxes have, else 0."""
    hens, foxes, turn, at_fault = position
    empty = ~(hens | foxes)
    if hens & HENHOUSE == HENHOUSE:
        return 1
    if size_of(hens) <= TOO_FEW_HENS or (turn == HENS_TURN and not (at_fault | hen_reach(hens) & empty)):
        return -1
    return int(turn == FOXES_TURN and not (around(foxes) & empty or springboards(hens, foxes) & foxes))


@compiled
def row_at(rows: Rows, index: int) -> Position:
    return rows[index, 0], rows[index, 1], rows[index, 2], rows[index, 3]


@compiled
def _add(rows: Rows, count: int, hens: int, foxes: int, turn: int, at_fault: int) -> int:
    if count == MOST_SUCCESSORS:
        raise IndexError("a position has more moves than there is room for")
    rows[count, 0], rows[count, 1], rows[count, 2], rows[count, 3] = hens, foxes, turn, at_fault
    return count + 1


@compiled
def _add_chains(rows: Rows, count: int, hens: int, fox: int, partner: int) -> int:
    for direction in DIRECTIONS:
        over = shifted(fox, direction) & hens
        landing = shifted(over, direction) & ~(hens | partner)
        if not landing:
            continue
        left, foxes = hens ^ over, landing | partner
        if size_of(left) <= TOO_FEW_HENS:
            count = _add(rows, count, left, foxes, HENS_TURN, 0)
            continue
        jumps = springboards(left, foxes)
        if jumps & landing:
            count = _add_chains(rows, count, left, landing, partner)
        if partner:
            count = _add(rows, count, left, foxes, HENS_TURN, jumps & landing)
        elif not jumps & landing:
            turn = RETURN_TURN if CIRCLES & ~(left | foxes | jumps) else HENS_TURN
            count = _add(rows, count, left, foxes, turn, 0)
    return count


@compiled
def successors(position: Position, rows: Rows) -> int:
    """Fills `rows` with the position after each legal move of a running game, and returns their number."""
    hens, foxes, turn, at_fault = position
    empty = CIRCLES & ~(hens | foxes)
    first_fox = foxes & -foxes
    count = 0
    if turn == HENS_TURN:
        for fox in (first_fox, foxes ^ first_fox):
            if fox & at_fault:
                count = _add(rows, count, hens, foxes ^ fox, turn, 0)
        for direction in DIRECTIONS:
            steppers = hens if direction == ROW or abs(direction) == 1 else hens & HENHOUSE
            targets = shifted(steppers, direction) & empty
            while targets:
                target = targets & -targets
                targets ^= target
                count = _add(rows, count, hens ^ target ^ shifted(target, -direction), foxes, FOXES_TURN, 0)
        return count
    jumps = springboards(hens, foxes)
    if turn == RETURN_TURN:
        targets = empty & ~jumps
        while targets:
            count = _add(rows, count, hens, foxes | (targets & -targets), HENS_TURN, 0)
            targets &= targets - 1
        return count
    for fox in (first_fox, foxes ^ first_fox):
        if fox & jumps:
            count = _add_chains(rows, count, hens, fox, foxes ^ fox)
    if count and foxes == first_fox:
        return count
    for fox in (first_fox, foxes ^ first_fox):
        targets = around(fox) & empty
        while targets:
            target = targets & -targets
            targets ^= target
            blamed = (foxes ^ fox) & jumps | (target if fox & jumps else 0)
            count = _add(rows, count, hens, foxes ^ fox ^ target, HENS_TURN, blamed)
    return count
