"""The board under a set of house rules: which circles exist, and which paths join them.

A circle is the number `8 * rank + file`, both counted from 0, and a set of circles is an integer with those
bits set. The unused eighth file keeps a shifted set from wrapping round the edge.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from game.errors import require_choice

BOARDS = (33, 37)
PATHS = ("all", "lined", "straight")
HENS_GOALS = tuple(range(3, 10))
FOXES_GOALS = tuple(range(3, 13))
PRINTED_GOALS = (9, 12)  # hens at home, hens stolen
QUICK_GOALS = (5, 7)
FILES = "abcdefg"
SIZE = 7
ROW = 8


@dataclass(frozen=True)
class Rules:
    """The house rules. Every combination is allowed."""

    board: int = 33
    paths: str = "all"
    hens_diagonal: bool = False
    safe_henhouse: bool = False
    kidnap: bool = True
    hens_goal: int = PRINTED_GOALS[0]
    foxes_goal: int = PRINTED_GOALS[1]

    def __post_init__(self) -> None:
        require_choice("board", self.board, BOARDS)
        require_choice("paths", self.paths, PATHS)
        for switch in ("hens_diagonal", "safe_henhouse", "kidnap"):
            require_choice(switch, getattr(self, switch), (False, True))
        require_choice("hens_goal", self.hens_goal, HENS_GOALS)
        require_choice("foxes_goal", self.foxes_goal, FOXES_GOALS)

    @property
    def goals(self) -> tuple[int, int]:
        return self.hens_goal, self.foxes_goal

    @property
    def is_quick(self) -> bool:
        """Whether two foxes in the henhouse leave the hens room to win, as in a Quick game."""
        return self.hens_goal <= HENHOUSE.bit_count() - 2

    def with_goals(self, goals: tuple[int, int]) -> "Rules":
        return replace(self, hens_goal=goals[0], foxes_goal=goals[1])

    @property
    def without_goals(self) -> "Rules":
        """The same house rules, played to the printed goals."""
        return self.with_goals(PRINTED_GOALS)


def circle_at(file: int, rank: int) -> int:
    return ROW * rank + file


def file_of(circle: int) -> int:
    return circle % ROW


def rank_of(circle: int) -> int:
    return circle // ROW


def name_of(circle: int) -> str:
    return f"{FILES[file_of(circle)]}{rank_of(circle) + 1}"


def circle_named(name: str) -> int:
    return circle_at(FILES.index(name[0]), int(name[1]) - 1)


def circles_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


HENHOUSE = sum(1 << circle_at(file, rank) for file in (2, 3, 4) for rank in (4, 5, 6))


@dataclass(frozen=True)
class Board:
    """Tables of everything that depends on the house rules alone, each keyed by circle."""

    circles: int
    neighbours: dict[int, tuple[int, ...]]
    hen_steps: dict[int, tuple[int, ...]]
    jumps: dict[int, tuple[tuple[int, int], ...]]  # (the circle jumped over, the landing circle)
    starting_hens: int


@cache
def board_for(rules: Rules) -> Board:
    corners = {(1, 1), (1, 5), (5, 1), (5, 5)} if rules.board == 37 else set()
    circles = [
        circle_at(file, rank)
        for rank in range(SIZE)
        for file in range(SIZE)
        if 2 <= file <= 4 or 2 <= rank <= 4 or (file, rank) in corners
    ]
    neighbours = {
        circle: tuple(other for other in circles if _joined(circle, other, rules.paths)) for circle in circles
    }
    sheltered = HENHOUSE if rules.safe_henhouse else 0
    return Board(
        circles=sum(1 << circle for circle in circles),
        neighbours=neighbours,
        hen_steps={
            circle: tuple(other for other in neighbours[circle] if _hen_may_step(circle, other, rules))
            for circle in circles
        },
        jumps={
            circle: tuple(
                (over, 2 * over - circle)
                for over in neighbours[circle]
                if 2 * over - circle in neighbours[over] and not sheltered >> over & 1
            )
            for circle in circles
        },
        starting_hens=sum(1 << circle for circle in circles if rank_of(circle) < 4),
    )


def touching(one: int, other: int) -> bool:
    return max(abs(file_of(one) - file_of(other)), abs(rank_of(one) - rank_of(other))) == 1


def _joined(one: int, other: int, paths: str) -> bool:
    if not touching(one, other):
        return False
    if file_of(one) == file_of(other) or rank_of(one) == rank_of(other):
        return True
    has_colour_of_d4 = (file_of(one) + rank_of(one)) % 2 == 0
    return paths == "all" or (paths == "lined" and has_colour_of_d4)


def _hen_may_step(origin: int, target: int, rules: Rules) -> bool:
    if HENHOUSE >> origin & 1 or rank_of(target) == rank_of(origin):
        return True
    straight = file_of(target) == file_of(origin)
    return rank_of(target) > rank_of(origin) and (straight or rules.hens_diagonal)
