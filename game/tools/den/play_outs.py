"""Plays games to their end among Experts and Hards, with the luck taken out of the results.

From each result goes how much better than average each roll was, as the network judges it. That luck is
zero on average whatever the network believes, so a poor network would widen the margin but could not bend
a figure. It lets dozens of games say what would otherwise take thousands.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.den.ai.estimate import numbers_of
from game.den.rules import FACES
from game.tools.den.batch import Counts, Flags, Games, Table
from game.tools.den.network import Network


@dataclass(frozen=True)
class PlayOuts:
    """Each array has a row for each game."""

    scores: NDArray[np.float64]  # By seat.
    had_choice: Flags  # By seat: whether it was ever free to stop.
    rolls: Counts


def shipped_network(table: Table) -> Network:
    return Network(table.players, numbers_of(table.variant, table.players))


def expert_stops(table: Table, network: Network, games: Games) -> Flags:
    """As `den.choose` decides, for games whose mover may stop."""
    by_rolling, by_stopping = (
        table.look_ahead(network, choice)[1].mean(axis=1)
        for choice in (games, games.after_stop(games.can_stop))
    )
    return games.prefers_stop(by_rolling, by_stopping)


def play_out(
    table: Table, network: Network, games: Games, rng: np.random.Generator, experts: Flags | None = None
) -> PlayOuts:
    """`experts` says by game and seat who plays as Expert, by default all. The others are Hards."""
    shape = games.stocks.shape
    experts = np.ones(shape, dtype=bool) if experts is None else experts
    result = PlayOuts(np.zeros(shape), np.zeros(shape, dtype=bool), np.zeros(len(games), dtype=np.intp))
    running = np.arange(len(games))
    while len(running):
        rows = np.arange(len(running))
        result.had_choice[running, games.player] |= games.can_stop
        stops = games.can_stop & table.hard_stops[games.shape]
        thinking = games.can_stop & experts[running, games.player]
        stops[thinking] = expert_stops(table, network, games[thinking])
        outcomes, by_face = table.look_ahead(network, games.after_stop(stops))
        faces = rng.integers(len(FACES), size=len(rows))
        games = outcomes[rows * len(FACES) + faces]
        luck = by_face[rows, faces] - by_face.mean(axis=1)
        result.scores[running] += (games.stocks == 0) - luck
        result.rolls[running] += 1
        running, games = running[~games.over], games[~games.over]
    return result
