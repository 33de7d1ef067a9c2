"""How fair a deal is: who wins from which seat, who ever gets to choose, and how long it takes."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.den.ai.opponents import choose
from game.den.ai.prospects import chances
from game.den.rules import FACES, STOP, start
from game.tools.den.batch import Counts, Flags, Games, Table
from game.tools.den.play_outs import play_out, shipped_network


@dataclass(frozen=True)
class Fairness:
    wins: NDArray[np.float64]  # Each seat's share.
    choice: float  # The share of games in which a seat may choose at least once, for the worst seat.
    rolls: float  # In a game, on average.

    @property
    def unevenness(self) -> float:
        """How far the seat that is furthest from an even share is from it."""
        return float(np.abs(self.wins - 1 / len(self.wins)).max())


def among_hards(table: Table, stocks: tuple[int, ...], games: int, seed: int) -> Fairness:
    wins, choices, rolls = _compiled_hards(
        np.array(stocks), table.gains, table.shapes, table.hard_stops, games, seed
    )
    return Fairness(wins / games, choices.min() / games, rolls / games)


def among_experts(table: Table, stocks: tuple[int, ...], games: int, seed: int) -> Fairness:
    if table.players == 2:
        return _among_two_experts(table.variant, stocks, games, seed)
    openings = Games.of([start(table.players, table.variant, stocks)] * games)
    played = play_out(table, shipped_network(table), openings, np.random.default_rng(seed))
    return Fairness(played.scores.mean(axis=0), played.had_choice.mean(axis=0).min(), played.rolls.mean())


def _among_two_experts(variant: str, stocks: tuple[int, ...], games: int, seed: int) -> Fairness:
    """They play from the exact table, which also gives their shares."""
    rng, opening = Random(seed), start(2, variant, stocks)
    choices, rolls = np.zeros((games, 2), dtype=bool), 0
    for game in range(games):
        state = opening
        while state.winner is None:
            choices[game, state.player] |= state.can_stop
            if choose(state, "expert", rng) == STOP:
                state = state.play(STOP)
            state = state.play(rng.choice(FACES))
            rolls += 1
    return Fairness(np.array(chances(opening)), choices.mean(axis=0).min(), rolls / games)


def _play_hards(
    dealt: Counts, gains: Counts, shapes: Counts, stops: Flags, games: int, seed: int
) -> tuple[Counts, Counts, int]:
    """Compiled, because the search for a deal plays millions of games. The arrays are those of `Table`."""
    np.random.seed(seed)
    players, rolls = len(dealt), 0
    wins, choices = np.zeros(players, np.intp), np.zeros(players, np.intp)
    for _ in range(games):
        stocks, had_choice = dealt.copy(), np.zeros(players, np.intp)
        shape = turn = rolls_made = 0
        while True:
            seat, round_ = turn % players, turn // players + 1
            last_fox, face = int(stocks[seat] == 1), np.random.randint(6)
            gain, shape = gains[last_fox, shape, face], shapes[last_fox, shape, face]
            stocks[seat] += gain
            rolls, rolls_made = rolls + 1, rolls_made + 1
            if stocks[seat] == 0:
                break
            if round_ < 3:
                turn_ends = rolls_made == round_
            else:
                had_choice[seat] |= gain <= 0
                turn_ends = gain > 0 or stops[shape]
            if turn_ends:
                turn, rolls_made = turn + 1, 0
        wins[seat] += 1
        choices += had_choice
    return wins, choices, rolls


_compiled_hards = cast(Callable[..., tuple[Counts, Counts, int]], numba.njit(_play_hards))
