"""Random starts that cover every table which the rules allow, for training and for measuring."""

import numpy as np

from game.den.ai.shapes import sample_boards
from game.den.rules import SMALLEST_STOCK, State, midgame, most_foxes, printed_deal
from game.tools.den.batch import Table


def any_stocks(players: int, rng: np.random.Generator) -> list[int]:
    """Mostly what people play: the printed deal, or level stocks of any size, some with head starts."""
    most = most_foxes(players)
    kind = rng.choice(["printed", "level", "head starts", "wild"], p=[0.1, 0.45, 0.3, 0.15])
    if kind == "printed":
        return list(printed_deal(players))
    if kind == "wild":
        return _shared_out(most, players, SMALLEST_STOCK, rng)
    # Small stocks are drawn more often, because there each fox changes the chances most.
    size = np.exp(rng.uniform(np.log(SMALLEST_STOCK - 1), np.log(most / players + 1)))
    stocks = rng.normal(size, rng.choice([0, 1, 2]), players)
    if kind == "head starts":
        stocks *= 1 - rng.choice([0, 0, 0, 1, 2, 3], players) / 6
    dealt = np.maximum(SMALLEST_STOCK, stocks.round()).astype(int)
    while dealt.sum() > most:
        dealt[dealt.argmax()] -= 1
    return [int(stock) for stock in dealt]


def any_midgame(table: Table, rng: np.random.Generator) -> State:
    boards = sample_boards(table.variant)
    board = boards[rng.integers(len(boards))]
    stocks = _shared_out(most_foxes(table.players) - sum(board), table.players, 1, rng)
    return midgame(stocks, board, table.variant)


def _shared_out(most: int, players: int, least: int, rng: np.random.Generator) -> list[int]:
    spare = rng.integers(most - least * players + 1)
    return [least + int(share) for share in rng.multinomial(spare, rng.dirichlet([1.5] * players))]
