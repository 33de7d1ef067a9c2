"""The rules of Fox Den. A roll is a move that comes from outside, so nothing here is random.

Variants:
    classic        number n has n spaces, and a pick-up takes the whole board
    penny-drop     one space for each number
    super-six      one space for each number, and a pick-up takes only the fox on the number rolled
    last-fox-home  as classic, but a player's last fox needs a 6
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from game.core.text.notation import plain_notation
from game.errors import IllegalMove, ImpossiblePosition, MalformedText, game_over, quoted, require_choice

FOXES = 60  # In the box, and the most for two players, whose game is solved that far.
MOST_FOXES = 120  # For three or more.
SMALLEST_STOCK = 5
PLAYER_COUNTS = (2, 3, 4, 5, 6)
NUMBERS = (1, 2, 3, 4, 5)
DEN_FACE = 6
FACES = (*NUMBERS, DEN_FACE)
FIRST_FREE_ROUND = 3
ROLL = "roll"
STOP = "stop"

SPACES = {
    "classic": (1, 2, 3, 4, 5),
    "penny-drop": (1, 1, 1, 1, 1),
    "super-six": (1, 1, 1, 1, 1),
    "last-fox-home": (1, 2, 3, 4, 5),
}
VARIANTS = tuple(SPACES)
_FACE_OF = {str(face): face for face in FACES}
_MOVES = (*_FACE_OF, STOP)
_EMPTY_BOARD = (0,) * len(NUMBERS)


class Effect(Enum):
    """What a roll does."""

    DEN = "den"
    PLACE = "place"
    PICK_UP = "pick-up"
    MISS = "miss"  # The last fox waits for a 6.


@dataclass(frozen=True, slots=True)
class State:
    """An immutable position. docs/interface.md lists what is public; the rest is internal."""

    variant: str
    stocks: tuple[int, ...]
    board: tuple[int, ...]
    player: int
    round: int
    rolls_made: int  # In this turn.
    foxes: int = FOXES  # In the whole game, the den included.

    @property
    def winner(self) -> int | None:
        return self.player if self.stocks[self.player] == 0 else None

    @property
    def can_stop(self) -> bool:
        return self.round >= FIRST_FREE_ROUND and self.rolls_made > 0 and self.winner is None

    @property
    def rolls_due(self) -> int:
        """The rolls that this turn still asks for."""
        required = self.round if self.round < FIRST_FREE_ROUND else 1
        return max(0, required - self.rolls_made)

    @property
    def spaces(self) -> tuple[int, ...]:
        return SPACES[self.variant]

    @property
    def in_den(self) -> int:
        return self.foxes - sum(self.stocks) - sum(self.board)

    @property
    def full_numbers(self) -> tuple[int, ...]:
        return tuple(number for number in NUMBERS if self.board[number - 1] == self.spaces[number - 1])

    @property
    def pick_up_size(self) -> int:
        """How many foxes a pick-up would bring."""
        return 1 if self.variant == "super-six" else sum(self.board)

    def effect_of(self, face: int) -> Effect:
        if face == DEN_FACE:
            return Effect.DEN
        if self.board[face - 1] == self.spaces[face - 1]:
            return Effect.PICK_UP
        if self.variant == "last-fox-home" and self.stocks[self.player] == 1:
            return Effect.MISS
        return Effect.PLACE

    def play(self, move: str | int) -> State:
        """The position after a roll, "1" to "6", or after "stop"."""
        move = parse_move(move)
        if self.winner is not None:
            raise game_over()
        if move != STOP:
            return self._after_roll(_FACE_OF[move])
        if self.round < FIRST_FREE_ROUND:
            raise IllegalMove(
                "fixed-round", "cannot stop in round {round}, whose rolls are fixed", round=self.round
            )
        if not self.can_stop:
            raise IllegalMove("roll-first", "cannot stop before the first roll of a turn")
        return self._next_turn(self.stocks, self.board)

    def _after_roll(self, face: int) -> State:
        effect = self.effect_of(face)
        stock, board = self.stocks[self.player], self.board
        if effect is Effect.PICK_UP:
            stock += self.pick_up_size
            board = _changed(board, face - 1, 0) if self.variant == "super-six" else _EMPTY_BOARD
        elif effect is Effect.PLACE:
            stock -= 1
            board = _changed(board, face - 1, board[face - 1] + 1)
        elif effect is Effect.DEN:
            stock -= 1
        stocks = _changed(self.stocks, self.player, stock)
        turn_ends = self.rolls_due == 1 if self.round < FIRST_FREE_ROUND else effect is Effect.PICK_UP
        if turn_ends and stock > 0:
            return self._next_turn(stocks, board)
        return State(self.variant, stocks, board, self.player, self.round, self.rolls_made + 1, self.foxes)

    def _next_turn(self, stocks: tuple[int, ...], board: tuple[int, ...]) -> State:
        player = (self.player + 1) % len(stocks)
        return State(self.variant, stocks, board, player, self.round + (player == 0), 0, self.foxes)


def parse_move(text: str | int) -> str:
    """A move in its standard spelling, forgiving capitals, spaces, quotes and a roll given as a number."""
    if type(text) is int and text in FACES:
        return str(text)
    if type(text) is str and text in _MOVES:  # Tidying the text would cost more than playing the move.
        return text
    move = plain_notation(text) if isinstance(text, str) else ""
    if move not in _MOVES:
        raise MalformedText(
            "not-a-den-move", '{text} is not a move; write "1" to "6" or "stop"', text=quoted(text)
        )
    return move


def start(players: int = 2, variant: str = "classic", stocks: Sequence[int] | None = None) -> State:
    """The starting position. `stocks` gives each seat's foxes, in place of the even deal."""
    require_choice("the number of players", players, PLAYER_COUNTS)
    require_choice("variant", variant, VARIANTS)
    stocks = printed_deal(players) if stocks is None else _checked_stocks(stocks, players)
    return State(variant, stocks, _EMPTY_BOARD, player=0, round=1, rolls_made=0, foxes=sum(stocks))


def printed_deal(players: int) -> tuple[int, ...]:
    return (FOXES // players,) * players


def most_foxes(players: int) -> int:
    return FOXES if players == 2 else MOST_FOXES


def midgame(stocks: Sequence[int], board: Sequence[int], variant: str = "classic") -> State:
    """A position in round 3, in which seat 0 has rolled and may stop."""
    if not isinstance(stocks, Iterable) or not isinstance(board, Iterable):
        raise MalformedText(
            "not-counts",
            "the stocks and the board are lists of numbers, unlike {text}",
            text=quoted((stocks, board)),
        )
    stocks, board = tuple(stocks), tuple(board)
    spaces = start(len(stocks), variant).spaces
    if not all(type(stock) is int and stock >= 1 for stock in stocks):
        raise ImpossiblePosition(
            "empty-stock",
            "every stock is a whole number of at least one fox, unlike {text}",
            text=quoted(stocks),
        )
    fits = len(board) == len(spaces) and all(
        type(foxes) is int and 0 <= foxes <= room for foxes, room in zip(board, spaces, strict=True)
    )
    if not fits:
        raise ImpossiblePosition(
            "board-overfull",
            "the board {text} does not fit the spaces {spaces} of the numbers 1 to 5",
            text=quoted(board),
            spaces=spaces,
        )
    in_play = sum(stocks) + sum(board)
    _require_enough_foxes(in_play, len(stocks))
    return State(variant, stocks, board, 0, FIRST_FREE_ROUND, rolls_made=1, foxes=max(FOXES, in_play))


def _checked_stocks(stocks: Sequence[int], players: int) -> tuple[int, ...]:
    if not isinstance(stocks, tuple | list) or len(stocks) != players:
        raise MalformedText(
            "stock-count",
            "{players} players need a list of {players} stocks, not {text}",
            players=players,
            text=quoted(stocks),
        )
    if not all(type(stock) is int and stock >= SMALLEST_STOCK for stock in stocks):
        raise ImpossiblePosition(
            "small-stock",
            "every stock starts as a whole number of at least {least} foxes, unlike {text}",
            least=SMALLEST_STOCK,
            text=quoted(stocks),
        )
    _require_enough_foxes(sum(stocks), players)
    return tuple(stocks)


def _require_enough_foxes(foxes: int, players: int) -> None:
    if foxes > most_foxes(players):
        raise ImpossiblePosition(
            "too-many-foxes",
            "a game for {players} has at most {most} foxes, not {foxes}",
            players=players,
            most=most_foxes(players),
            foxes=quoted(foxes),
        )


def _changed(counts: tuple[int, ...], index: int, count: int) -> tuple[int, ...]:
    return (*counts[:index], count, *counts[index + 1 :])
