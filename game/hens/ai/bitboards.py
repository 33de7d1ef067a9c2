"""The rules once more, as look-up tables over plain integers, for a search that cannot afford a `State`."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.hens.board import Rules, board_for, circles_in, rank_of

Key = TypeVar("Key")
Value = TypeVar("Value")


class LazyTable(dict[Key, Value]):
    """A dictionary that works out each entry when it is first asked for."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class Surroundings(NamedTuple):
    """What lies round the foxes. A lone fox is both the first and the second."""

    near: int
    near_first: int
    behind_first: dict[int, int]  # from the hens near the fox to the circles behind them
    near_second: int
    behind_second: dict[int, int]
    steps: tuple[int, ...]


class Bitboards:
    """A step is a number: `toggles` has its two circles, and `rises` the ranks that it gains a hen."""

    def __init__(self, rules: Rules) -> None:
        board = board_for(rules)
        self.circles = board.circles
        self.hens_left_at_loss = board.starting_hens.bit_count() - rules.foxes_goal
        self.toggles: list[int] = []
        self.rises: list[int] = []
        self._hen_steps = self._number_steps(board.hen_steps)
        self._fox_steps = self._number_steps(board.neighbours)
        self.near = {1 << circle: _bits(others) for circle, others in board.neighbours.items()}
        self._jumps = {
            1 << circle: [(1 << over, 1 << landing) for over, landing in jumps]
            for circle, jumps in board.jumps.items()
        }
        self._between = {fox | landing: over for fox, jumps in self._jumps.items() for over, landing in jumps}
        self._behind = {fox: self._table_of_landings(fox) for fox in self._jumps}
        self.surroundings = LazyTable(self._surroundings)

    def hen_steps(self, hens: int) -> list[int]:
        """The steps that no other hen blocks; a fox still may."""
        steps = self._hen_steps
        return [step for hen in circles_in(hens) for step, target in steps[hen] if not target & hens]

    def thieves(self, candidates: int, hens: int, foxes: int) -> int:
        """Those of the candidate circles from which a fox could steal."""
        free = ~(hens | foxes)
        found = 0
        while candidates:
            fox = candidates & -candidates
            candidates ^= fox
            if self._behind[fox][hens & self.near[fox]] & free:
                found |= fox
        return found

    def can_steal(self, hens: int, foxes: int) -> bool:
        _, near_first, behind_first, near_second, behind_second, _ = self.surroundings[foxes]
        return bool((behind_first[hens & near_first] | behind_second[hens & near_second]) & ~(hens | foxes))

    def return_circles(self, hens: int, fox: int) -> int:
        empty = self.circles & ~(hens | fox)
        return empty ^ self.thieves(empty, hens, fox)

    def steals(self, hens: int, foxes: int) -> list[tuple[int, int, int]]:
        """Every (hens, foxes, fox that could jump on) after a steal, each once, the longest chains first."""
        first, second = foxes & -foxes, foxes & (foxes - 1)
        chains = [(hens, first, second), (hens, second, first)] if second else [(hens, first, 0)]
        found, seen = [], set()
        for left, fox, partner in chains:  # The list grows as it is read, so shorter chains come first.
            landings = self._behind[fox][left & self.near[fox]] & ~(left | partner)
            if landings and left.bit_count() <= self.hens_left_at_loss:
                landings = 0
            if left != hens:
                found.append((left, fox | partner, fox if landings else 0))
            while landings:
                landing = landings & -landings
                landings ^= landing
                longer = (left ^ self._between[fox | landing], landing, partner)
                if longer not in seen:
                    seen.add(longer)
                    chains.append(longer)
        found.reverse()
        return found

    def _number_steps(self, targets: dict[int, tuple[int, ...]]) -> dict[int, list[tuple[int, int]]]:
        numbered: dict[int, list[tuple[int, int]]] = {origin: [] for origin in targets}
        for origin in targets:
            for target in targets[origin]:
                numbered[origin].append((len(self.toggles), 1 << target))
                self.toggles.append(1 << origin | 1 << target)
                self.rises.append(rank_of(target) - rank_of(origin))
        return numbered

    def _table_of_landings(self, fox: int) -> dict[int, int]:
        return LazyTable(lambda hens: sum(landing for over, landing in self._jumps[fox] if over & hens))

    def _surroundings(self, foxes: int) -> Surroundings:
        first, second = foxes & -foxes, 1 << foxes.bit_length() - 1
        steps = (step for fox in circles_in(foxes) for step, to in self._fox_steps[fox] if not to & foxes)
        return Surroundings(
            self.near[first] | self.near[second],
            self.near[first],
            self._behind[first],
            self.near[second],
            self._behind[second],
            tuple(steps),
        )


def _bits(circles: tuple[int, ...]) -> int:
    return sum(1 << circle for circle in circles)


@lru_cache(maxsize=2)
def bitboards_for(rules: Rules) -> Bitboards:
    return Bitboards(rules)
