"""Proves by exhaustive search whether a goal is forced, and lists every way to it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.hens.ai.scores import HENS_TURN
from game.hens.board import HENHOUSE, Rules
from game.hens.moves import Move
from game.hens.rules import HENS, State
from game.modes.puzzles import Line
from game.tools.compiled_rules import (
    Array,
    Masks,
    Position,
    compiled,
    jump_circles,
    masks_for,
    new_stack,
    position_at,
    position_of,
    reach,
    size_of,
    successors,
    winner_of,
)
from game.tools.puzzles.rules import RULES

_MEMORY_ROWS = 1 << 17


class Goal(NamedTuple):
    """With `hens_left`, the foxes must get the flock down to that size, never at fault. With 0, a win."""

    for_hens: bool
    hens_left: int = 0


class TooDeep(Exception):
    """The search used up its positions, so nothing is known."""


class Prover:
    def __init__(self, rules: Rules = RULES) -> None:
        self._masks = masks_for(rules)
        self._stack = new_stack()
        self._memory = np.zeros((_MEMORY_ROWS, 4), np.int64)
        self._budget = np.zeros(1, np.int64)

    def allow(self, positions: int) -> None:
        """Sets how many more positions may be searched before `TooDeep` is raised."""
        self._budget[0] = positions

    def forced(self, state: State, goal: Goal, moves: int) -> bool:
        """Whether the solver reaches the goal within so many moves of their own, whatever the defence."""
        return _forced(self._masks, position_of(state), goal, moves, self._stack, self._memory, self._budget)

    def right_moves(self, state: State, goal: Goal, moves: int) -> list[Move]:
        return [move for move in state.moves() if self.forced(state.after(move), goal, moves - 1)]

    def lines(self, state: State, goal: Goal, moves: int) -> Iterator[Line]:
        """Every line to a goal that is forced in `moves` and no fewer, against the best defence."""
        if not moves:
            yield ()
            return
        solving = (state.side == HENS) == goal.for_hens
        choices = self.right_moves(state, goal, moves) if solving else [self._defence(state, goal, moves)]
        for move in choices:
            for rest in self.lines(state.after(move), goal, moves - solving):
                yield (move, *rest)

    def _defence(self, state: State, goal: Goal, moves: int) -> Move:
        """Among the moves that hold out longest, one that loses least and leaves the fewest right answers."""
        greater_goal = Goal(goal.for_hens, goal.hens_left - 1)

        def weakness(move: Move) -> tuple[bool, bool, int, int]:
            after = state.after(move)
            answers = 0 if after.side == state.side else len(self.right_moves(after, goal, moves))
            loses_more = goal.hens_left > 0 and self.forced(after, greater_goal, moves)
            return loses_more, bool(after.at_fault), -len(move.stolen), answers

        stubborn = [move for move in state.moves() if not self.forced(state.after(move), goal, moves - 1)]
        return min(stubborn, key=weakness)


@compiled
def _last_move_is_hopeless(masks: Masks, position: Position) -> bool:
    """One move fills at most one circle, so it cannot win against a side with two ways to step."""
    hens, foxes, turn, _ = position
    if turn == HENS_TURN:
        room = size_of(reach(foxes, masks.fox_steps) & ~(hens | foxes))
        return masks.hens_goal - size_of(hens & HENHOUSE) > 1 and room > 1
    return (
        not jump_circles(masks, hens, foxes) & foxes
        and size_of(reach(hens, masks.hen_steps) & ~(hens | foxes)) > 1
    )


@compiled
def _forced(
    masks: Masks, position: Position, goal: Goal, moves: int, stack: Array, memory: Array, budget: Array
) -> bool:
    hens, foxes, turn, at_fault = position
    if goal.hens_left and (at_fault or size_of(hens) <= goal.hens_left):
        return not at_fault
    ending = winner_of(masks, position)
    if ending:
        return (ending > 0) == goal.for_hens
    solving = (turn == HENS_TURN) == goal.for_hens
    if moves == 0 or (solving and moves == 1 and _last_move_is_hopeless(masks, position)):
        return False

    # The whole question is stored beside its answer, so that a clash of slots cannot spoil a proof.
    question = ((goal.hens_left * 16 + moves) * 4 + turn) * 2 + goal.for_hens
    known = memory[((hens * 31 + foxes) * 31 + question) % (_MEMORY_ROWS - 1)]
    if known[0] == hens and known[1] == foxes and known[2] == at_fault and known[3] >> 1 == question:
        return bool(known[3] & 1)
    budget[0] -= 1
    if budget[0] < 0:
        raise TooDeep

    count = successors(masks, position, stack[0])
    answer = not solving
    # The hens try their safe steps first and the foxes their steals, which settles most questions early.
    for index in range(2 * count if turn == HENS_TURN else count):
        after = position_at(stack[0], index - count if index >= count else index)
        if turn == HENS_TURN and bool(jump_circles(masks, after[0], after[1]) & after[1]) != (index >= count):
            continue
        if _forced(masks, after, goal, moves - solving, stack[1:], memory, budget) == solving:
            answer = solving
            break
    known[0], known[1], known[2], known[3] = hens, foxes, at_fault, question * 2 + answer
    return answer
