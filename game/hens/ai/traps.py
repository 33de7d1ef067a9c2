"""What the foxes can hope for against hens that look only one move ahead.

The search expects the best reply, so it sets no trap that could be avoided, and sees no point in working on a
wall that could be held. Here the hens take any step that looks safe, and the foxes go by the average.
"""

from collections.abc import Iterator
from functools import cache

from game.hens.ai.bitboards import bitboards_for
from game.hens.ai.evaluation.network import network_for
from game.hens.ai.scores import FOXES_TURN
from game.hens.board import ROW
from game.hens.moves import Move
from game.hens.rules import State

_WALL = (1 << 2 * ROW) - 1 << 2 * ROW  # Ranks 3 and 4. While they are full, no hen in them can be jumped.
_MOST_BEYOND_A_WALL = 3

_CATCH = 400  # for leaving the hens no safe step
_EARLY_CATCH = 20  # more for each move that is to spare
_GAP = 60  # for each circle of the wall that holds no hen
_TRUST_IN_THE_NETWORK = 0.3


def is_dug_in(state: State) -> bool:
    """Whether the flock has stayed on its own half."""
    return (state.hens >> 4 * ROW).bit_count() <= _MOST_BEYOND_A_WALL


def pressure_of(state: State, steps: list[Move], depth: int) -> dict[Move, float]:
    """The worth of each fox's step, `depth` of their moves on, if the hens keep to their wall and wait."""
    network = network_for(state.rules)
    boards = bitboards_for(state.rules)
    toggles, surroundings = boards.toggles, boards.surroundings

    def worth(hens: int, foxes: int) -> float:
        return _GAP * (_WALL & ~hens).bit_count() - _TRUST_IN_THE_NETWORK * network(hens, foxes, FOXES_TURN)

    @cache
    def steps_by_liking(hens: int) -> list[tuple[tuple[int, bool], int]]:
        """A full wall comes first, and then a step sideways."""
        rated = (
            ((((hens ^ toggles[step]) & _WALL).bit_count(), boards.rises[step] == 0), toggles[step])
            for step in boards.hen_steps(hens)
        )
        return sorted(rated, reverse=True)

    @cache
    def hens_turn(hens: int, foxes: int, depth: int) -> float:
        """The mean over the safe steps that they like best."""
        results: list[float] = []
        best_liked = None
        for liked, toggle in steps_by_liking(hens):
            if results and liked != best_liked:
                break
            if not toggle & foxes and not boards.can_steal(hens ^ toggle, foxes):
                results.append(foxes_turn(hens ^ toggle, foxes, depth))
                best_liked = liked
        if not results:
            return worth(hens, foxes) + _CATCH + _EARLY_CATCH * depth
        return sum(results) / len(results)

    @cache
    def foxes_turn(hens: int, foxes: int, depth: int) -> float:
        if depth == 0:
            return worth(hens, foxes)
        free_steps = (toggles[step] for step in surroundings[foxes].steps if not toggles[step] & hens)
        return max((hens_turn(hens, foxes ^ toggle, depth - 1) for toggle in free_steps), default=-_CATCH)

    return {step: hens_turn(state.hens, state.after(step).foxes, depth - 1) for step in steps}


def trap_of(state: State, step: Move) -> float:
    """The share of the hens' safe-looking replies after which a fox's step leaves them no safe one."""
    boards = bitboards_for(state.rules)
    toggles, foxes = boards.toggles, state.after(step).foxes

    def safe_flocks(hens: int, steps: list[int], foxes: int) -> Iterator[int]:
        flocks = (hens ^ toggles[step] for step in steps if not toggles[step] & foxes)
        return (flock for flock in flocks if not boards.can_steal(flock, foxes))

    def is_caught(hens: int) -> bool:
        steps = boards.hen_steps(hens)
        places = (
            foxes ^ toggles[step] for step in boards.surroundings[foxes].steps if not toggles[step] & hens
        )
        return any(not any(safe_flocks(hens, steps, place)) for place in places)

    replies = list(safe_flocks(state.hens, boards.hen_steps(state.hens), foxes))
    return sum(map(is_caught, replies)) / len(replies) if replies else 1.0
