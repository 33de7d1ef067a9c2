"""A move chosen at a glance: one move ahead, as a beginner looks, and with a beginner's lapses."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.hens.ai.deepening import Root
from game.hens.ai.evaluation.heuristic import short_sighted_heuristic_for
from game.hens.ai.mercy import mild_moves
from game.hens.ai.scores import FOXES_TURN, PROVEN
from game.hens.ai.search import Search
from game.hens.ai.styles import hens_met
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State

_FOX_NOISE = 200  # A beginner knows where hens should go, but not foxes.
_LURE = 20  # for each hen that a step brings a fox beside, so that the foxes run at the flock


@dataclass(frozen=True)
class Lapses:
    """The first three are chances, on every move that allows the lapse."""

    overlooks_steal: float
    forgets_kidnap: float
    ignores_danger: float
    hen_noise: int = 20  # the most that chance adds to the score of a hen's step
    mercy: float = 0  # the chance that it keeps to its `mild_moves`
    lone_fox_mercy: float = 0  # the same, while one of its foxes is kidnapped


def glance_move(state: State, lapses: Lapses, rng: Random, leanings: Mapping[Move, int]) -> Move:
    """`leanings` has a bonus for every move."""
    evaluate = short_sighted_heuristic_for(state.rules)
    moves = mild_moves(state) if _shows_mercy(state, lapses, rng) else state.moves()
    steps = [move for move in moves if move.kind is Kind.STEP]
    if state.side == HENS:
        noise = {move: leanings[move] + rng.randrange(lapses.hen_noise) for move in moves}
    else:
        noise = {move: leanings[move] + rng.randrange(_FOX_NOISE) for move in moves}
        for step in steps:
            noise[step] += _LURE * hens_met(state, step)
    move, score, _ = Root(Search(state.rules, evaluate), state, moves, noise).search_to(1)
    if score > PROVEN or not steps:  # Even a beginner sees the move that wins.
        return move

    if move.kind is not Kind.STEP:
        if rng.random() >= (lapses.forgets_kidnap if state.side == HENS else lapses.overlooks_steal):
            return move
        return Root(Search(state.rules, evaluate), state, steps, noise).search_to(1).move

    def looks_of(step: Move) -> int:
        return evaluate(state.after(step).hens, state.foxes, FOXES_TURN) + noise[step]

    # One fox is easy to keep an eye on; two are not.
    if state.side == HENS and not state.fox_is_away and rng.random() < lapses.ignores_danger:
        return max(steps, key=looks_of)
    return move


def _shows_mercy(state: State, lapses: Lapses, rng: Random) -> bool:
    chance = lapses.lone_fox_mercy if state.side != HENS and state.fox_is_away else lapses.mercy
    return chance > 0 and rng.random() < chance
