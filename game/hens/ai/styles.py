"""Each character's style: the steps that it likes, with either side. It takes them where they cost little."""

from collections.abc import Callable
from typing import NamedTuple

from game.hens.ai.traps import trap_of
from game.hens.board import SIZE, circles_in, file_of, rank_of, touching
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State

Habit = Callable[[State, Move], bool]


class Style(NamedTuple):
    name: str
    with_hens: Habit
    with_foxes: Habit

    def likes(self, state: State, move: Move) -> bool:
        habit = self.with_hens if state.side == HENS else self.with_foxes
        return move.kind is Kind.STEP and habit(state, move)


def hens_met(state: State, step: Move) -> int:
    """How many more hens the piece has beside it after the step."""
    others = state.hens & ~(1 << step.origin)
    here, there = (sum(others >> near & 1 for near in state.board.neighbours[circle]) for circle in step.path)
    return there - here


def _goes_forwards(step: Move) -> bool:
    return rank_of(step.target) > rank_of(step.origin)


def _runs_ahead(state: State, step: Move) -> bool:
    return _goes_forwards(step) and hens_met(state, step) < -1


def _charges(state: State, step: Move) -> bool:
    return hens_met(state, step) > 0


def _closes_up(state: State, step: Move) -> bool:
    return _goes_forwards(step) and hens_met(state, step) > 0


def _joins_its_partner(state: State, step: Move) -> bool:
    return any(touching(step.target, fox) for fox in circles_in(state.foxes) if fox != step.origin)


def _hems_a_fox_in(state: State, step: Move) -> bool:
    here, there = (sum(touching(circle, fox) for fox in circles_in(state.foxes)) for circle in step.path)
    return there > here


def _sets_a_trap(state: State, step: Move) -> bool:
    return trap_of(state, step) >= 1 / 4


def _takes_the_wing(state: State, step: Move) -> bool:
    return file_of(step.target) in (0, SIZE - 1)


def _gets_behind_the_flock(state: State, step: Move) -> bool:
    return rank_of(step.target) < rank_of(step.origin)


RUSHER = Style("rusher", _runs_ahead, _charges)
WALL_BUILDER = Style("wall builder", _closes_up, _joins_its_partner)
TRAPPER = Style("trapper", _hems_a_fox_in, _sets_a_trap)
PROWLER = Style("prowler", _takes_the_wing, _gets_behind_the_flock)

STYLES = {"easy": RUSHER, "medium": WALL_BUILDER, "hard": TRAPPER, "expert": PROWLER}
