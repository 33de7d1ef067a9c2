"""What a choice costs among rivals who simply follow Hard's habit, found by playing games out.

With three or more, a choice can hang on what the next player does with a board that is all the same to them.
The estimate assumes Experts, so a move is faulted only if it is also worse among these plainer rivals.
"""

from functools import cache, lru_cache
from random import Random

from game.den.ai.habits import sound_stops
from game.den.ai.shapes import sample_boards, shape_of
from game.den.rules import FACES, State, midgame

_GAMES = 1000  # For each way to play. That leaves an error of about 1.5 points.

Roll = tuple[int, int]  # What it adds to the stock, and the shape of the board after it.


@lru_cache(maxsize=256)
def gain_by_stopping(state: State) -> float:
    """For a mover who may stop. Rolling counts at its better: once more and then by habit, or to the end."""
    mover, players = state.player, len(state.stocks)
    by_stopping = _share_won(state, (mover + 1) % players, rolls_on=False)
    return by_stopping - max(_share_won(state, mover, rolls_on) for rolls_on in (False, True))


def _share_won(state: State, first: int, rolls_on: bool) -> float:
    """The mover's. `first` rolls next, and with `rolls_on` does not stop in this turn."""
    rolls, stops = rolls_by_shape(state.variant), habit_by_shape(state.variant, len(state.stocks))
    won, rng = 0, Random(0)
    for _ in range(_GAMES):
        stocks, shape = list(state.stocks), shape_of(state.variant, state.board)
        seat, may_stop = first, not rolls_on
        while True:
            gain, shape = rng.choice(rolls[stocks[seat] == 1][shape])
            stocks[seat] += gain
            if stocks[seat] == 0:
                break
            if gain > 0 or (may_stop and stops[shape]):
                seat, may_stop = (seat + 1) % len(stocks), True
        won += seat == state.player
    return won / _GAMES


@cache
def rolls_by_shape(variant: str) -> dict[bool, list[list[Roll]]]:
    """By whether it is the last fox, and then by shape. The rules themselves would take ten times as long."""

    def roll(stock: int, board: tuple[int, ...], face: int) -> Roll:
        after = midgame((stock, 1), board, variant).play(face)
        return after.stocks[0] - stock, shape_of(variant, after.board)

    return {
        stock == 1: [[roll(stock, board, face) for face in FACES] for board in sample_boards(variant)]
        for stock in (2, 1)
    }


@cache
def habit_by_shape(variant: str, players: int) -> list[bool]:
    return [sound_stops(midgame((1,) * players, board, variant)) for board in sample_boards(variant)]
