"""How true the estimates are, held against games that Experts play out from the same positions."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.core.levels import LEVELS
from game.core.seats import HEAD_STARTS
from game.den.ai.opponents import choose
from game.den.ai.prospects import chances
from game.den.deals import CLASSIC, fair_length, stocks_for
from game.den.rules import FACES, ROLL, SMALLEST_STOCK, STOP, State, most_foxes, start
from game.den.teach.judge import chances_after_choice, judge_den_move
from game.tools.den.batch import Games, Table
from game.tools.den.play_outs import play_out, shipped_network

PLAY_OUTS = 24  # From each position.
CARELESS_SHARE = 0.15  # Of the choices in the games that the positions come from.


@dataclass(frozen=True)
class Accuracy:
    errors: NDArray[np.float64]  # By position and seat.
    luck: NDArray[np.float64]  # For each position: the mover's, averaged over the six faces.
    marked: int
    confirmed: int  # Marked moves that the play-outs also find worse.


def accuracy_at(table: Table, positions: int, seed: int) -> Accuracy:
    """Each position comes from a game of its own. Every fourth is a deal."""
    rng = Random(f"{seed} {table.variant} {table.players}")
    games = [_game(table, rng) for _ in range(positions)]
    states = [rng.choice(game) if number % 4 else game[0] for number, game in enumerate(games)]
    estimated = np.array([chances(state) for state in states])
    luck = [np.mean([judge_den_move(state, str(face)).luck for face in FACES]) for state in states]
    choices = [rng.choice(free) for game in games if (free := [state for state in game if state.can_stop])]
    marks = _marks_confirmed(table, choices, seed)
    errors = np.abs(estimated - _played_out(table, Games.of(states), seed))
    return Accuracy(errors, np.array(luck), len(marks), sum(marks))


def _game(table: Table, rng: Random) -> list[State]:
    """All its positions but the last. The players are Easy, Medium or Hard, and sometimes careless."""
    levels = rng.choices(LEVELS[:-1], k=table.players)
    states = [start(table.players, table.variant, _stocks(table, rng))]
    while (state := states[-1]).winner is None:
        stops = (choose(state, levels[state.player], rng) == STOP) ^ (rng.random() < CARELESS_SHARE)
        states.append(state.play(STOP if stops and state.can_stop else rng.choice(FACES)))
    return states[:-1]


def _stocks(table: Table, rng: Random) -> tuple[int, ...]:
    """A third each: a length, a length with head starts, and even stocks of any size."""
    players, kind = table.players, rng.randrange(3)
    if kind == 0:
        return (rng.randint(SMALLEST_STOCK, most_foxes(players) // players),) * players
    head_starts = rng.choices(HEAD_STARTS, [3, 1, 1, 1], k=players) if kind == 1 else [0] * players
    return stocks_for(head_starts, rng.choice((CLASSIC, fair_length(players))), table.variant)


def _marks_confirmed(table: Table, states: list[State], seed: int) -> list[bool]:
    """Tries the worse choice in each position. Has one entry for each that the judge marks."""
    marked = []
    for state in states:
        worse = min((ROLL, STOP), key=lambda choice: chances_after_choice(state, choice)[state.player])
        if judge_den_move(state, STOP if worse == STOP else "6").grade:
            marked.append((state, worse))
    if not marked:
        return []
    free = Games.of([state for state, _ in marked])
    stopped = free.after_stop(free.can_stop)
    free.can_stop[:] = False
    by_seat = _played_out(table, stopped, seed) - _played_out(table, free, seed)
    gains = by_seat[np.arange(len(free)), free.player]  # Of stopping.
    return [gain < 0 if worse == STOP else gain > 0 for gain, (_, worse) in zip(gains, marked, strict=True)]


def _played_out(table: Table, games: Games, seed: int) -> NDArray[np.float64]:
    copies = games[np.arange(len(games)).repeat(PLAY_OUTS)]
    scores = play_out(table, shipped_network(table), copies, np.random.default_rng(seed)).scores
    return np.asarray(scores.reshape(len(games), PLAY_OUTS, table.players).mean(axis=1))
