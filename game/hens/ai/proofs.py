"""Proves that a side can force the win. What it proves is certain, and what it fails to prove may be true.

The other search goes by chances, so it drops a line that begins with a sacrifice. This one asks only whether
the game is won. Moves are counted as in the puzzles: the winner's own, with each kidnap and each return.
"""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

from game.hens.ai.bitboards import LazyTable, bitboards_for
from game.hens.ai.evaluation.network import network_for
from game.hens.ai.scores import FOXES_TURN, HENS_TURN, RETURN_TURN, TURNS
from game.hens.ai.search import OutOfBudget
from game.hens.board import HENHOUSE, Rules, board_for, circles_in
from game.hens.moves import Move
from game.hens.rules import HENS, IDLE_STEPS_TO_DRAW, State

LONGEST_PROOF = 6
Position = tuple[int, int, int, int]  # The hens, the foxes, the turn and the foxes at fault.

_MOST_HENS_TO_STEAL = 6  # With more to go, the foxes' win is not looked for.
_ALL = 99
# The cheapest first: the moves to the win, and how many of the winner's likeliest are tried in a position.
_ATTEMPTS = (
    *((moves, _ALL) for moves in range(4)),
    *((4, 1), (5, 1), (4, _ALL), (6, 1), (5, 2), (6, 2), (5, 4), (5, _ALL), (6, 4), (6, _ALL)),
)
_SHORT = 2  # With so few moves left, all are tried at once.
# For the order of the hens' moves, on the network's scale.
_KIDNAP_FIRST, _GIFT_LAST, _STEP_NEARER = 5000, 2000, 1000


class Proof:
    """For one winner. Each question is cheaper for what the earlier ones have found."""

    def __init__(self, rules: Rules, winner: str) -> None:
        self._rules, self._winner, self._for_hens = rules, winner, winner == HENS
        self._boards, self._network = bitboards_for(rules), network_for(rules)
        self._hen_steps = LazyTable(self._boards.hen_steps)
        self._steps_to_go = LazyTable(self._count_steps_to_go)
        self._won_in: dict[Position, int] = {}
        self._failed: dict[Position, tuple[int, int]] = {}  # With so many moves, at that width.
        self._choices = LazyTable(self._likeliest_first)
        self._nodes_left = self._width = 0

    def moves_to_win(self, state: State, nodes: int, most: int = LONGEST_PROOF) -> int | None:
        """The fewest that it finds within the budget."""
        if state.outcome:
            return 0 if state.outcome.winner == self._winner else None
        found, self._nodes_left = None, nodes
        # A proof does not count the steps without progress, so it must be over before they could run out.
        most = min(most, (IDLE_STEPS_TO_DRAW - 1 - state.idle_steps) // 2)
        with suppress(OutOfBudget):
            for moves, self._width in _ATTEMPTS:
                if moves <= most and self._wins(_position_of(state), moves):
                    found, most = moves, moves - 1
        return found

    def line(self, state: State) -> tuple[Move, ...]:
        """From a position that is proved. The loser holds out for as long as the proof allows."""
        line = []
        while not state.outcome:
            lengths = {move: self._length_after(state.after(move)) for move in state.moves()}
            if state.side == self._winner:
                move = min(lengths, key=lengths.__getitem__)
            else:
                move = max(lengths, key=lambda move: (lengths[move], not state.after(move).at_fault))
            line.append(move)
            state = state.after(move)
        return tuple(line)

    def _length_after(self, state: State) -> int:
        if state.outcome:
            return 0 if state.outcome.winner == self._winner else 2 * LONGEST_PROOF
        return self._won_in.get(_position_of(state), 2 * LONGEST_PROOF)

    def _wins(self, position: Position, moves: int) -> bool:
        hens, foxes, turn, _ = position
        if (hens & HENHOUSE).bit_count() >= self._rules.hens_goal:
            return self._for_hens
        if hens.bit_count() <= self._boards.hens_left_at_loss:
            return not self._for_hens
        if self._won_in.get(position, moves + 1) <= moves:
            return True
        failed_with, failed_at = self._failed.get(position, (-1, 0))
        if (moves <= failed_with and self._width <= failed_at) or not self._may_win(hens, foxes, moves):
            return False
        choices = self._choices[position]
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise OutOfBudget
        if (turn == HENS_TURN) == self._for_hens:
            tried = [after for after in choices if self._may_win(after[0], after[1], moves - 1)]
            if moves > _SHORT:
                del tried[self._width :]
            won = moves > 0 and any(self._wins(after, moves - 1) for after in tried)
        else:
            refutation = next((after for after in choices if not self._wins(after, moves)), None)
            won = refutation is None
            if refutation:
                choices.remove(refutation)
                choices.insert(0, refutation)
        if won:
            self._won_in[position] = moves
        else:
            self._failed[position] = moves, self._width
        return won

    def _may_win(self, hens: int, foxes: int, moves: int) -> bool:
        if not self._for_hens:
            to_steal = hens.bit_count() - self._boards.hens_left_at_loss
            return to_steal <= _MOST_HENS_TO_STEAL and (moves > 0 or to_steal <= 0)
        if self._steps_to_go[hens] <= moves:
            return True
        # Or they shut the foxes in, which is tried only where a step for each free circle would do it.
        return (self._boards.surroundings[foxes].near & ~(hens | foxes)).bit_count() <= moves

    def _count_steps_to_go(self, hens: int) -> int:
        """The fewest steps that would fill the henhouse, if nobody stood in the way."""
        missing = self._rules.hens_goal - (hens & HENHOUSE).bit_count()
        ways = _ways_home(self._rules)
        return sum(sorted(ways[hen] for hen in circles_in(hens & ~HENHOUSE))[:missing])

    def _likeliest_first(self, position: Position) -> list[Position]:
        choices = self._successors(*position)
        self._nodes_left -= len(choices)
        network, by_hens = self._network, position[2] == HENS_TURN
        if not by_hens:
            return sorted(
                choices, key=lambda after: (bool(after[3]), after[0].bit_count(), network(*after[:3]))
            )

        def merit(after: Position) -> int:
            hens, foxes, turn, _ = after
            is_gift = turn == FOXES_TURN and self._boards.can_steal(hens, foxes)
            haste = _STEP_NEARER * self._steps_to_go[hens] if self._for_hens else 0
            return (
                network(hens, foxes, turn)
                + _KIDNAP_FIRST * (turn == HENS_TURN)
                - _GIFT_LAST * is_gift
                - haste
            )

        return sorted(choices, key=merit, reverse=True)

    def _successors(self, hens: int, foxes: int, turn: int, at_fault: int) -> list[Position]:
        boards, toggles = self._boards, self._boards.toggles
        if turn == HENS_TURN:
            steps = (toggles[step] for step in self._hen_steps[hens])
            return [
                *((hens, foxes ^ 1 << fox, HENS_TURN, 0) for fox in circles_in(at_fault)),
                *((hens ^ step, foxes, FOXES_TURN, 0) for step in steps if not step & foxes),
            ]
        if turn == RETURN_TURN:
            places = circles_in(boards.return_circles(hens, foxes))
            return [(hens, foxes | 1 << place, HENS_TURN, 0) for place in places]
        thieves, is_alone = boards.thieves(foxes, hens, foxes), foxes.bit_count() == 1
        must_steal = is_alone or not self._rules.kidnap
        found = [
            (
                left,
                moved,
                RETURN_TURN if is_alone and boards.return_circles(left, moved) else HENS_TURN,
                onward,
            )
            for left, moved, onward in (boards.steals(hens, foxes) if thieves else ())
            if not (onward and must_steal)
        ]
        if not (thieves and must_steal):
            for step in (toggles[step] for step in boards.surroundings[foxes].steps):
                if not step & hens:
                    found.append(
                        (hens, foxes ^ step, HENS_TURN, thieves ^ step if thieves & step else thieves)
                    )
        return found


def _position_of(state: State) -> Position:
    return state.hens, state.foxes, TURNS[state.turn], state.at_fault


@lru_cache(maxsize=2)
def _ways_home(rules: Rules) -> dict[int, int]:
    """A hen's steps from each circle to the henhouse, on an empty board."""
    steps = board_for(rules).hen_steps
    ways: dict[int, int] = defaultdict(lambda: len(steps), dict.fromkeys(circles_in(HENHOUSE), 0))
    for _ in steps:
        for circle, targets in steps.items():
            ways[circle] = min([ways[circle], *(ways[target] + 1 for target in targets)])
    return ways
