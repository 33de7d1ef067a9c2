"""Easy looks one move ahead, as a beginner does, and has a beginner's lapses."""

from random import Random

from game.hens.deepening import Root
from game.hens.heuristic import heuristic_for
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State
from game.hens.scores import FOXES_TURN, PROVEN
from game.hens.search import Search

# The chance of each lapse, on every move that allows it.
OVERLOOKS_STEAL = 0.75
FORGETS_KIDNAP = 0.15
IGNORES_DANGER = 0.25
WHIM = 20


def easy_move(state: State, rng: Random) -> Move:
    evaluate = heuristic_for(state.rules)
    moves = state.moves()
    steps = [move for move in moves if move.kind is Kind.STEP]
    if steps and rng.random() < (FORGETS_KIDNAP if state.side == HENS else OVERLOOKS_STEAL):
        moves = steps
    whims = {move: rng.randrange(WHIM) for move in moves}
    move, score, _ = Root(Search(state.rules, evaluate), state, moves, whims).search_to(1)

    def looks_of(step: Move) -> int:
        return evaluate(state.after(step).hens, state.foxes, FOXES_TURN) + whims[step]

    # One fox is easy to keep an eye on; two are not.
    may_slip = state.side == HENS and move.kind is Kind.STEP and not state.fox_is_away and score < PROVEN
    if may_slip and rng.random() < IGNORES_DANGER:
        return max(steps, key=looks_of)
    return move
