"""Many games of Fox Den at once, as arrays, for training and measuring Expert at larger tables."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.den.ai import estimate
from game.den.ai.shapes import sample_boards, shape_of
from game.den.rules import FACES, MOST_FOXES, State
from game.den.teach.second_opinion import habit_by_shape, rolls_by_shape
from game.tools.den.network import Floats, Network

Counts = NDArray[np.intp]
Flags = NDArray[np.bool_]
Number = TypeVar("Number", np.intp, np.float32)


@dataclass(frozen=True)
class Games:
    """Each array has a row for each game."""

    stocks: Counts
    shape: Counts
    player: Counts
    fixed_rolls: Counts  # What rounds 1 and 2 still ask of the whole table.
    can_stop: Flags

    @classmethod
    def of(cls, states: list[State]) -> Games:
        return cls(
            np.array([state.stocks for state in states]),
            np.array([shape_of(state.variant, state.board) for state in states]),
            np.array([state.player for state in states]),
            np.array([estimate.fixed_rolls_left(state) for state in states]),
            np.array([state.can_stop for state in states]),
        )

    def __len__(self) -> int:
        return len(self.player)

    def __getitem__(self, rows: Counts | Flags) -> Games:
        return Games(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __setitem__(self, rows: Counts | Flags, games: Games) -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(games, field.name)

    @property
    def over(self) -> Flags:
        return np.asarray(self.stocks[np.arange(len(self)), self.player] == 0)

    def prefers_stop(self, by_rolling: Floats, by_stopping: Floats) -> Flags:
        """Given each seat's chances after either choice."""
        return np.asarray((by_stopping - by_rolling)[np.arange(len(self)), self.player] > 0)

    def after_stop(self, stops: Flags) -> Games:
        player = (self.player + stops) % self.stocks.shape[1]
        return replace(self, player=player, can_stop=self.can_stop & ~stops)


class Table:
    """The rules and the network's inputs for one variant and number of players, as look-up tables."""

    def __init__(self, variant: str, players: int) -> None:
        self.variant = variant
        self.players = players
        boards = sample_boards(variant)
        # Indexed by whether it is the mover's last fox, then by shape and face.
        rolls = np.array([rolls_by_shape(variant)[is_last] for is_last in (False, True)])
        self.gains, self.shapes = rolls[..., 0], rolls[..., 1]
        self.hard_stops = np.array(habit_by_shape(variant, players))
        counts, openings = range(MOST_FOXES + 1), range(3 * players + 1)
        # A finished game has an empty stock. Its inputs are never used, so any will do.
        self._stock_inputs = _floats([estimate.stock_features(max(1, stock)) for stock in counts])
        self._lag_inputs = np.array([estimate.lag_feature(behind) for behind in counts], dtype=np.float32)
        self._rolls_due = np.array([estimate.rolls_due_by_seat(rolls, players) for rolls in openings])
        self._board_inputs = _floats([estimate.board_features(variant, board) for board in boards])
        self._opening_inputs = _floats([estimate.opening_features(rolls, players) for rolls in openings])
        seats = np.arange(players)
        self._seats_from = (seats[:, None] + seats) % players

    def after_each_face(self, games: Games) -> Games:
        """Six rows for each game, by the faces on the sample board of its shape."""
        last_fox = (games.stocks[np.arange(len(games)), games.player] == 1).astype(np.intp)
        gain, shape = self.gains[last_fox, games.shape].ravel(), self.shapes[last_fox, games.shape].ravel()
        before = games[np.arange(len(games)).repeat(len(FACES))]
        stocks, fixed = before.stocks, before.fixed_rolls
        stocks[np.arange(len(stocks)), before.player] += gain
        turn_ends = np.where(fixed > 0, (fixed > 2 * self.players) | (fixed % 2 == 1), gain > 0)
        playing = ~before.over
        player = (before.player + (turn_ends & playing)) % self.players
        return Games(stocks, shape, player, np.maximum(0, fixed - 1), (fixed == 0) & ~turn_ends & playing)

    def from_the_mover(self, games: Games, by_seat: NDArray[Number]) -> NDArray[Number]:
        return np.take_along_axis(by_seat, self._seats_from[games.player], axis=1)

    def inputs(self, games: Games) -> Floats:
        stocks = self.from_the_mover(games, games.stocks) - self._rolls_due.take(games.fixed_rolls, axis=0)
        held = self._stock_inputs.take(stocks, axis=0)
        parts = (
            held.reshape(len(games), self.players * held.shape[2]),
            self._lag_inputs.take(stocks - stocks.min(axis=1, keepdims=True)),
            self._board_inputs.take(games.shape, axis=0),
            self._opening_inputs.take(games.fixed_rolls, axis=0),
        )
        return np.concatenate(parts, axis=1)

    def by_rolling(self, network: Network, games: Games) -> Floats:
        """Each seat's chance as the network sees it."""
        outputs = network.chances(self.inputs(games))
        return np.take_along_axis(outputs, self._seats_from[-games.player], axis=1)

    def after_best_choice(self, network: Network, games: Games) -> Floats:
        chances = self.by_rolling(network, games)
        free = np.flatnonzero(games.can_stop)
        by_stopping = self.by_rolling(network, games.after_stop(games.can_stop)[free])
        better = games[free].prefers_stop(chances[free], by_stopping)
        chances[free[better]] = by_stopping[better]
        over = games.over
        chances[over] = games.stocks[over] == 0
        return chances

    def look_ahead(self, network: Network, games: Games) -> tuple[Games, Floats]:
        """What each face leads to, and the chances there by game, face and seat."""
        outcomes = self.after_each_face(games)
        return outcomes, self.after_best_choice(network, outcomes).reshape(-1, len(FACES), self.players)


def _floats(rows: list[list[float]]) -> Floats:
    return np.array(rows, dtype=np.float32)
