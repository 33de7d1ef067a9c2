"""An impartial search on the practical chances. It counts positions, so it always gives the same answers."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.hens.ai.bitboards import bitboards_for
from game.hens.ai.deepening import BestMove, Root
from game.hens.ai.evaluation.chances import chances_for
from game.hens.ai.opponents import EXPERT
from game.hens.ai.scores import PROVEN, WIN
from game.hens.ai.search import MAX_DEPTH, OutOfBudget, Search
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State

Line = tuple[Move, ...]

_LENGTH_OF_A_LINE = 6  # Only a forced win is worth following further.
_NODES_FOR_A_LINE = 1500
_NODES_FOR_A_WIN = 6000


class Analysis:
    """Of one position. Each question is cheaper for what the earlier ones have found."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._search = Search(state.rules, chances_for(state.rules), margins=EXPERT.margins)

    def best_of(
        self,
        moves: Iterable[Move],
        nodes: int,
        depth: int = MAX_DEPTH,
        bonuses: Mapping[Move, int] | None = None,
    ) -> BestMove:
        """With the `depth` of an earlier answer, two moves are seen with the same blind spots."""
        self._allow(math.inf)
        root = Root(self._search, self._state, moves, bonuses)
        return root.deepen(self._search.nodes + nodes, max_depth=depth)

    def at_a_glance(self, move: Move) -> int:
        """The score once the steals and kidnaps that follow at once are played out."""
        self._allow(math.inf)
        return self._search.score(self._state.after(move), self._state.side, 1, 0, -WIN, WIN)

    def line_of(self, first: BestMove, choices: Callable[[State], list[Move]]) -> Line:
        """How the game goes on if both sides keep to their `choices`. A proven winner may play any move."""
        is_proven = abs(first.score) > PROVEN
        length = WIN - abs(first.score) if is_proven else _LENGTH_OF_A_LINE
        self._allow(_NODES_FOR_A_WIN if is_proven else _NODES_FOR_A_LINE)
        line, state, depth = [first.move], self._state.after(first.move), first.depth
        while not state.outcome and (len(line) < length or _is_unsettled(state)):
            moves = sorted(choices(state), key=partial(self._search.expects, state), reverse=True)
            if is_proven and depth and (state.side == self._state.side) == (first.score > 0):
                moves += [move for move in state.moves() if move not in moves]
            try:
                move = Root(self._search, state, moves).search_to(max(depth - len(line), 1), len(line)).move
            except OutOfBudget:
                # From here on the line looks one move ahead, which costs next to nothing.
                self._allow(math.inf)
                depth = 0
                continue
            line.append(move)
            state = state.after(move)
        return tuple(line)

    def _allow(self, nodes: float) -> None:
        self._search.limit(self._search.nodes + nodes, math.inf)


def _is_unsettled(state: State) -> bool:
    """A line that stopped short of a steal, a kidnap or a return would hide its point."""
    moves, can_steal = state.moves(), bitboards_for(state.rules).can_steal
    if any(move.kind is not Kind.STEP for move in moves):
        return True
    return state.side == HENS and all(can_steal(state.after(step).hens, state.foxes) for step in moves)
