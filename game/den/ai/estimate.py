"""Each seat's chance at a table of three or more, as a small neural network estimates it.

There is one network for each variant and number of players, and `python -m game.tools.den.train` teaches
them by self-play. A network sees a position from the seat that is about to roll.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise
from operator import mul, sub

from game.den.ai.shapes import Board, free_spaces
from game.den.ai.tables import read_table
from game.den.rules import FIRST_FREE_ROUND, State

HIDDEN_WIDTHS = (96, 48)

Neuron = tuple[float, list[float]]  # The bias, and a weight for each input.


def stock_features(stock: int) -> list[float]:
    """Every fox counts in a small stock, and hardly in a large one, so it is shown on several scales."""
    return [stock / 15 - 1, math.log(stock) - 2, 2 / stock, 2 * math.exp(-stock / 5), float(stock == 1)]


def lag_feature(behind: int) -> float:
    """From 2 for the seat with the fewest foxes, towards 0 for one that is far behind."""
    return 2 * math.exp(-behind / 6)


def board_features(variant: str, board: Board) -> list[float]:
    free = free_spaces(variant, board)
    full, foxes = free.count(0), sum(board)
    by_room = [free.count(room) / 2 for room in range(5)]
    return [*by_room, foxes / 5 - 1, full * foxes / 10, *(float(full >= least) for least in (1, 2, 3))]


def opening_features(fixed_rolls: int, players: int) -> list[float]:
    """One input for each roll of rounds 1 and 2, since it matters who will meet the first full board."""
    return [float(fixed_rolls == rolls) for rolls in range(1, 3 * players + 1)]


def rolls_due_by_seat(fixed_rolls: int, players: int) -> list[int]:
    """Each seat's share of the rolls that rounds 1 and 2 still ask, beginning with the mover's."""
    seats = range(players)
    rollers = [*seats, *(seat for seat in seats for _ in range(2))]
    to_come = rollers[len(rollers) - fixed_rolls :]
    mover = to_come[0] if to_come else 0
    return [to_come.count((mover + seat) % players) for seat in seats]


def fixed_rolls_left(state: State) -> int:
    """The rolls that rounds 1 and 2 still ask of the whole table."""
    if state.round >= FIRST_FREE_ROUND:
        return 0
    players = len(state.stocks)
    in_this_round = state.round * (players - state.player) - state.rolls_made
    return in_this_round + (2 * players if state.round == 1 else 0)


def layer_widths(players: int) -> tuple[int, ...]:
    inputs = _features("classic", (1,) * players, (0, 0, 0, 0, 0), 0)
    return (len(inputs), *HIDDEN_WIDTHS, players)


def numbers_of(variant: str, players: int) -> Sequence[float]:
    """A network as it is stored: layer by layer, each neuron's bias and then its weights."""
    length = sum((1 + inputs) * neurons for inputs, neurons in pairwise(layer_widths(players)))
    return read_table(variant, players, length)


def chances_by_rolling(state: State) -> tuple[float, ...]:
    mover = state.player
    stocks = state.stocks[mover:] + state.stocks[:mover]
    signals = _features(state.variant, stocks, state.board, fixed_rolls_left(state))
    *hidden, last = _network(state.variant, len(stocks))
    for layer in hidden:
        signals = [max(0.0, sum(map(mul, weights, signals), bias)) for bias, weights in layer]
    scores = [sum(map(mul, weights, signals), bias) for bias, weights in last]
    odds = [math.exp(score - max(scores)) for score in scores]
    total = sum(odds)
    return tuple(odds[seat - mover] / total for seat in range(len(odds)))


def _features(variant: str, stocks: tuple[int, ...], board: Board, fixed_rolls: int) -> list[float]:
    """A stock counts without the foxes that its fixed rolls will place."""
    players = len(stocks)
    stocks = tuple(map(sub, stocks, rolls_due_by_seat(fixed_rolls, players)))
    held = [feature for stock in stocks for feature in stock_features(stock)]
    lags = [lag_feature(stock - min(stocks)) for stock in stocks]
    return held + lags + board_features(variant, board) + opening_features(fixed_rolls, players)


@cache
def _network(variant: str, players: int) -> list[list[Neuron]]:
    numbers = iter(numbers_of(variant, players))
    return [
        [(next(numbers), list(islice(numbers, inputs))) for _ in range(neurons)]
        for inputs, neurons in pairwise(layer_widths(players))
    ]
