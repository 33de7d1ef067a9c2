"""Seeded games for the teaching tests."""

from dataclasses import replace
from random import Random

from game import den, hens
from game.hens.pieces import Turn

HOUSE_RULES = (
    hens.Rules(),
    hens.Rules(board=37, hens_diagonal=True),
    hens.Rules(paths="lined", safe_henhouse=True),
    hens.Rules(paths="straight", kidnap=False),
)
QUICK = {"nodes": 300}


def hens_game(seed, rules=None):
    """(state, move) for each move of a game between hens that press on and foxes that are often careless."""
    rng, state, game = Random(seed), hens.start(rules), []
    while not state.outcome:
        moves = state.moves()
        forwards = [move for move in moves if move.target - move.origin == 8 and state.side == "hens"]
        move = rng.choice(forwards if forwards and rng.random() < 0.7 else moves)
        game.append((state, move))
        state = state.play(move)
    return game


def den_game(seed, players=2, variant="classic"):
    """(state, move) for each move of a game between players who often choose badly."""
    rng, state, game = Random(seed), den.start(players, variant), []
    while state.winner is None:
        stops = state.can_stop and rng.random() < 0.05 + 0.3 * len(state.full_numbers)
        game.append((state, "stop" if stops else str(rng.randint(1, 6))))
        state = state.play(game[-1][1])
    return game


def foxes_moves(state):
    """The moves that the rules would give the foxes if it were their turn."""
    return replace(state, turn=Turn.FOXES, at_fault=0).moves()


def stealable(state):
    return {hen for move in foxes_moves(state) for hen in move.stolen}


def forces(state, side, moves):
    """Whether the side wins within so many moves of its own, by trying everything."""
    if state.outcome or not moves:
        return bool(state.outcome) and state.outcome.winner == side
    if state.side == side:
        return any(forces(state.after(move), side, moves - 1) for move in state.moves())
    return all(forces(state.after(move), side, moves) for move in state.moves())


def shallow_oracle(state, side, moves):
    """For the claims of the advice. A win that takes more than one further move is left open."""
    return forces(state, side, moves) if moves is not None and moves <= 1 else None
