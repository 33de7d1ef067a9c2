"""Scripts that stand in for people: a child, a beginner, and two who only play for a draw.

They share nothing with the computer's own heuristics, so that tuning a strength never moves the yardstick.

    CHILD.hens_move(state, rng)      a move of Fox and Hens, for whichever side is to act
    CHILD.den_choice(state, rng)     "roll" or "stop"
    parker_move(state, rng)          a move for the foxes
    wall_move(state, rng)            a move for the hens
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from game import den
from game.den.rules import ROLL, STOP
from game.den.rules import State as DenState
from game.hens.board import HENHOUSE, circle_named, circles_in, file_of, rank_of
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State

_BACK_OF_HENHOUSE = circle_named("d7")
_FAR_CORNERS = (circle_named("c7"), circle_named("e7"))
_RANKS_OF_THE_WALL = (2, 3)  # Counted from 0.


@dataclass(frozen=True)
class StandIn:
    """Looks one move ahead and pushes forward. It sees every win in one move, and every kidnap."""

    ignores_danger: float  # the share of its hens' steps
    misses_steal: float
    den_level: str | None  # the level that it copies at Fox Den; with none it stops at random

    def hens_move(self, state: State, rng: Random) -> Move:
        moves = state.moves()
        for move in moves:
            outcome = state.after(move).outcome
            if outcome and outcome.winner == state.side:
                return move
        if kidnaps := _of_kind(Kind.KIDNAP, moves):
            return rng.choice(kidnaps)
        if state.side != HENS:
            return self._fox_move(state, moves, rng)
        checks = rng.random() >= self.ignores_danger
        return _best(
            moves, lambda step: (-_hens_at_risk(state.after(step)) if checks else 0, _push(step)), rng
        )

    def _fox_move(self, state: State, moves: list[Move], rng: Random) -> Move:
        """The longest steal unless it misses that, or else a move up to the hens."""
        steals = _of_kind(Kind.STEAL, moves)
        others = [move for move in moves if move.kind is not Kind.STEAL]
        if steals and (not others or rng.random() >= self.misses_steal):
            return _longest(steals, rng)
        return _best(others, lambda move: (-_way_to_hens(state, move),), rng)

    def den_choice(self, state: DenState, rng: Random) -> str:
        if self.den_level:
            return den.choose(state, self.den_level, rng)
        return rng.choice((ROLL, STOP)) if state.can_stop else ROLL


CHILD = StandIn(ignores_danger=0.5, misses_steal=0.25, den_level=None)
BEGINNER = StandIn(ignores_danger=0.2, misses_steal=0.1, den_level="easy")


def parker_move(state: State, rng: Random) -> Move:
    """Takes every steal. Otherwise one fox makes for a far corner and stays there, while the other hunts."""
    moves = state.moves()
    if steals := _of_kind(Kind.STEAL, moves):
        return _longest(steals, rng)
    if _of_kind(Kind.RETURN, moves):
        return _best(moves, lambda move: (-_way_to_corner(move.target),), rng)
    parked = min(circles_in(state.foxes), key=_way_to_corner)
    nearer = [m for m in moves if m.origin == parked and _way_to_corner(m.target) < _way_to_corner(parked)]
    if nearer:
        return _best(nearer, lambda step: (-_way_to_corner(step.target),), rng)

    def threat(step: Move) -> tuple[int, int]:
        return len(state.after(step).jumps_from(step.target)), -_way_to_hens(state, step)

    return _best([move for move in moves if move.origin != parked] or moves, threat, rng)


def wall_move(state: State, rng: Random) -> Move:
    """Gives nothing away, keeps ranks 3 and 4 full, and otherwise shuffles sideways."""
    moves = state.moves()
    if kidnaps := _of_kind(Kind.KIDNAP, moves):
        return rng.choice(kidnaps)

    def merit(step: Move) -> tuple[int, ...]:
        after = state.after(step)
        in_the_wall = sum(rank_of(hen) in _RANKS_OF_THE_WALL for hen in circles_in(after.hens))
        is_sideways = rank_of(step.origin) == rank_of(step.target)
        return -_hens_at_risk(after), in_the_wall, is_sideways

    return _best(moves, merit, rng)


def _way_to_corner(fox: int) -> int:
    """In files plus ranks, which the first step along the rim shortens too."""
    return min(
        abs(file_of(fox) - file_of(corner)) + rank_of(corner) - rank_of(fox) for corner in _FAR_CORNERS
    )


def _way_to_hens(state: State, move: Move) -> int:
    return _distance(move.target, circles_in(state.hens))


def _longest(steals: list[Move], rng: Random) -> Move:
    return _best(steals, lambda steal: (len(steal.path),), rng)


def _of_kind(kind: Kind, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.kind is kind]


def _best(moves: list[Move], merit: Callable[[Move], tuple[int, ...]], rng: Random) -> Move:
    return max(moves, key=lambda move: (merit(move), rng.random()))


def _distance(circle: int, targets: Iterable[int]) -> int:
    """In a fox's steps, to the nearest target."""
    return min(
        max(abs(file_of(circle) - file_of(target)), abs(rank_of(circle) - rank_of(target)))
        for target in targets
    )


def _hens_at_risk(state: State) -> int:
    return max((len(move.stolen) for move in state.moves()), default=0)


def _push(step: Move) -> int:
    """Above zero for a step forwards or towards the henhouse, and highest for a step into it."""
    return _nearness_to_home(step.target) - _nearness_to_home(step.origin)


def _nearness_to_home(hen: int) -> int:
    files_out = max(abs(file_of(hen) - file_of(_BACK_OF_HENHOUSE)) - 1, 0)
    return rank_of(hen) - files_out + (HENHOUSE >> hen & 1)
