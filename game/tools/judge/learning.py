"""Fits the weights of the practical chances to the results of games: a logistic regression."""

from collections.abc import Iterable, Iterator

import numpy as np

from game.hens.ai.evaluation.chances import Facts, facts_of
from game.hens.ai.scores import FADE, TURNS
from game.hens.pieces import Turn
from game.hens.rules import State
from game.hens.teach.danger import threatened_hens
from game.tools.judge.games import Game

_STRIDE = 5  # Neighbouring positions say nearly the same.
_CAUTION = 30  # Pulls a weight towards 0 where few games speak for it.
_NEWTON_STEPS = 10
# A search plays better than the games did, which makes its scores too sure, and too kind to the hens.
_TRUST_AFTER_A_SEARCH, _LEAN_AFTER_A_SEARCH = 0.915, -0.07


def learn(games: Iterable[Game]) -> Facts:
    samples = [(state, game.result) for game in games for state in _quiet_states(game)]
    samples.sort(key=lambda sample: str(sample[0].rules))  # The network is loaded for one set at a time.
    rows = [facts_of(state.rules, state.hens, state.foxes, TURNS[state.turn]) for state, _ in samples]
    # The search fades a lead as the draw comes nearer, so the fit does too.
    fading = np.array([[FADE[state.idle_steps]] for state, _ in samples])
    facts = np.array([list(row.values()) for row in rows], dtype=float) * fading
    results = np.array([result for _, result in samples])
    weights = np.zeros(facts.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-facts @ weights))
        curvature = (facts.T * chances * (1 - chances)) @ facts + _CAUTION * np.eye(len(weights))
        weights += np.linalg.solve(curvature, facts.T @ (results - chances) - _CAUTION * weights)
    weights *= _TRUST_AFTER_A_SEARCH
    weights[list(rows[0]).index("constant")] += _LEAN_AFTER_A_SEARCH
    return {name: round(float(weight), 4) for name, weight in zip(rows[0], weights, strict=True)}


def _quiet_states(game: Game) -> Iterator[State]:
    """The search plays out every steal and kidnap, and asks for the chances only where none is due."""
    for state in game.states[len(game.moves) % _STRIDE : -1 : _STRIDE]:
        if not state.at_fault and not (state.turn is Turn.FOXES and threatened_hens(state)):
            yield state
