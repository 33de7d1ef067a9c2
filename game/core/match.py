"""What a game in progress is, whichever game it is: seats, history and undo.

Mouse, keyboard, computer, lesson and loaded record all hand their moves to a match.
"""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.core.seats import Seat
from game.core.series import Score, Verdict, rotated
from game.core.text.phrases import Phrase
from game.errors import IllegalMove, game_over

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")


@dataclass
class UnknownKeys:
    """What a loaded record held that this version cannot read, kept for the next save."""

    record: dict[str, Any] = field(default_factory=dict)
    rules: dict[str, Any] = field(default_factory=dict)
    players: dict[int, dict[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class _TakenBack(Generic[StateT, MoveT]):
    moves: list[MoveT]
    states: list[StateT]
    ended: str | None


class FirstEnding(NamedTuple):
    winner: int | None
    assisted: bool


class Standing(NamedTuple):
    place: int | None  # From 1, and shared in a tie. None in a game for two sides.
    seat: int
    figure: Phrase


class Match(ABC, Generic[StateT, MoveT]):
    """`moves[n]` leads from `states[n]` to `states[n + 1]`. Only the match changes these lists."""

    game: ClassVar[str]
    may_end_early: ClassVar[bool] = False  # By a resignation, or a draw that is agreed.

    def __init__(self, seats: Sequence[Seat], start: StateT) -> None:
        self.id: str | None = secrets.token_hex(8)  # Tells copies of one record from two games.
        self.seats = tuple(seats)
        self.moves: list[MoveT] = []
        self.states = [start]
        self.ended: str | None = None  # An ending that the players chose, not the rules.
        self.stage: str | None = None  # The id of the journey's stage that it is played for.
        self.stage_aims: dict[str, int] = {}  # That stage's, as they were when the game began.
        self.played_at: datetime | None = None  # When it was last played. The library keeps it up.
        self.inherited_moves = 0  # Moves taken over from another game, which cannot be undone.
        self.changed_hands = False  # The computer took over from a person, or a person from it.
        self.used_undo = False
        self.used_hints = False
        self.undone_ending: FirstEnding | None = None  # The first, if the players have taken it back.
        self.earlier_score = Score((0,) * len(self.seats))  # Only a stored record brings one.
        self.unknown_keys = UnknownKeys()
        self.on_change: Callable[[], None] | None = None
        self._taken_back: list[_TakenBack[StateT, MoveT]] = []

    @property
    def state(self) -> StateT:
        return self.states[-1]

    @property
    def seat_to_act(self) -> int:
        return self.seat_at(len(self.moves))

    @abstractmethod
    def seat_at(self, index: int) -> int:
        """The seat that acts in `states[index]`, and so made `moves[index]`."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The winner's seat; None in a running or a drawn game."""

    @property
    @abstractmethod
    def ending(self) -> Phrase:
        """Why a finished game is over."""

    @abstractmethod
    def standings(self) -> list[Standing]:
        """The best first."""

    def place_of(self, seat: int) -> int:
        """From 1, in a finished game. In a draw everybody is first."""
        place = next(standing.place for standing in self.standings() if standing.seat == seat)
        return place or 1 + (self.winner not in (seat, None))

    @abstractmethod
    def deeds(self, seat: int) -> dict[str, int]:
        """Counts of what the seat did in a finished game, for the awards of a cup."""

    @abstractmethod
    def longest_run(self, seat: int) -> int:
        """The most that the seat did in one go: safe rolls in a turn, or hens in a chain."""

    @abstractmethod
    def own_keys(self) -> dict[str, Any]:
        """The keys of a record that only this game has, `rules` among them."""

    @abstractmethod
    def in_english(self) -> tuple[str, str]:
        """For the command line: the game's title, and what it adds to the name of the winner."""

    @property
    @abstractmethod
    def goals(self) -> dict[str, int]:
        """The numbers that the texts of its rules name."""

    @property
    def has_own_start(self) -> bool:
        """Whether it began from a position that somebody chose."""
        return self.inherited_moves > 0

    @property
    def has_own_rules(self) -> bool:
        """Whether its rules make a level easier or harder to beat. Quick counts as Classic does."""
        return any(seat.head_start for seat in self.seats)

    @property
    def is_quick(self) -> bool:
        """Whether the strengths play it as they do a Quick game, in a game that has them."""
        return False

    @property
    @abstractmethod
    def record_format(self) -> int:
        """2 with goals or stocks other than the printed ones, or else 1."""

    @property
    def is_repeating(self) -> bool:
        """Whether the position has come up for the third time, in a game that can be drawn."""
        return False

    @property
    def part(self) -> int | None:
        """In a match of two games, which of them this is: 1 or 2."""
        return None

    @property
    def at_half_time(self) -> bool:
        return self.is_over and self.part == 1

    @property
    def verdict(self) -> Verdict | None:
        """The result of a match of two games, once the second is over."""
        return None

    @property
    @abstractmethod
    def choices(self) -> tuple[str, ...]:
        """What the seat to act may choose in a running game, in notation."""

    @property
    def real_faces(self) -> tuple[str, ...]:
        """The moves that are read from a real die, in a game that is played with one."""
        return ()

    @property
    def has_choice(self) -> bool:
        """Whether the seat to act has anything to decide."""
        return True

    def is_decision(self, choice: MoveT | str) -> bool:
        """Whether a coach could have a word to say on it. Raises a `GameError` if it is illegal."""
        self._apply(choice)
        return True

    @property
    def has_begun(self) -> bool:
        return len(self.moves) > self.inherited_moves or self.ended is not None

    @property
    def assisted(self) -> bool:
        return self.used_undo or self.used_hints

    @property
    def first_ending(self) -> FirstEnding | None:
        """It is the one that is rated, so that undo cannot take a loss back."""
        return self.undone_ending or (FirstEnding(self.winner, self.assisted) if self.is_over else None)

    @property
    def score(self) -> Score:
        """The score over rematches that its record holds, with this game once it is over."""
        return self.earlier_score.after(self.winner) if self.is_over else self.earlier_score

    def play(self, move: MoveT | str) -> None:
        """Makes a move, or raises a `GameError` and changes nothing."""
        self.replay(move)

    def make(self, choice: MoveT | str) -> bool:
        """Acts on a player's choice. False if the move is left to a real die, which has yet to fall."""
        self.play(choice)
        return True

    def replay(self, move: MoveT | str) -> None:
        """Like `play`, but it also takes a roll of the computer's die as it once fell."""
        if self.ended:
            raise game_over()
        parsed, state = self._apply(move)
        self.moves.append(parsed)
        self.states.append(state)
        self._taken_back.clear()
        self._changed()

    @property
    def allows_undo(self) -> bool:
        return True

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    def may_be_undone_by(self, seat: int) -> bool:
        """Whether undo would go back to this seat's decision. An ending that was chosen is everybody's."""
        target = self._undo_target()
        return target is not None and (target == len(self.moves) or self.seat_at(target) == seat)

    def undo(self) -> None:
        """Goes back to a person's last decision, if there is one."""
        target = self._undo_target()
        if target is None:
            return
        self.undone_ending = self.first_ending
        self._taken_back.append(_TakenBack(self.moves[target:], self.states[target + 1 :], self.ended))
        del self.moves[target:], self.states[target + 1 :]
        self.ended = None
        self.used_undo = True
        self._changed()

    @property
    def can_redo(self) -> bool:
        return bool(self._taken_back)

    def redo(self) -> None:
        """Puts back what the last undo took, if no move was made since."""
        if not self._taken_back:
            return
        taken = self._taken_back.pop()
        self.moves += taken.moves
        self.states += taken.states
        self.ended = taken.ended
        self._changed()

    def seed_dice(self, seed: int | None) -> None:
        """In a game with dice, the same seed brings the same rolls."""

    def note_hint(self) -> None:
        if not self.used_hints:
            self.used_hints = True
            self._changed()

    def set_seat(self, index: int, seat: Seat) -> None:
        if seat != self.seats[index]:
            self.changed_hands |= seat.is_person != self.seats[index].is_person
            self.seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
            self._changed()

    def resign(self, seat: int) -> None:
        raise _played_to_the_end()

    def agree_draw(self) -> None:
        raise _played_to_the_end()

    @abstractmethod
    def branch(self, move_index: int, seats: Sequence[Seat] | None = None) -> Match[StateT, MoveT]:
        """A new game from `states[move_index]`, which inherits the moves up to there."""

    def restart(self, seats: Sequence[Seat]) -> Match[StateT, MoveT]:
        """A new game with the same set-up."""
        return self.branch(0, seats)

    def eased_for(self, seat: int) -> Match[StateT, MoveT] | None:
        """A new game under a rule that helps this seat, if there is one."""
        return None

    @abstractmethod
    def rematch(self) -> Match[StateT, MoveT]:
        """The next game, which the next seat starts. An unfinished game just starts again."""

    @abstractmethod
    def _apply(self, move: MoveT | str) -> tuple[MoveT, StateT]:
        """The move in its standard form, and the state that it leads to."""

    @abstractmethod
    def _is_undo_point(self, index: int) -> bool:
        """Whether undo stops just before `moves[index]`."""

    def _undo_target(self) -> int | None:
        if not self.allows_undo:
            return None
        if self.ended and any(seat.is_person for seat in self.seats):
            return len(self.moves)
        candidates = reversed(range(self.inherited_moves, len(self.moves)))
        return next(filter(self._is_undo_point, candidates), None)

    def _inherit(self, older: Match[StateT, MoveT], move_count: int) -> None:
        self.moves = older.moves[:move_count]
        self.states = older.states[: len(self.moves) + 1]
        self.inherited_moves = len(self.moves)

    @property
    def _seats_of_rematch(self) -> tuple[Seat, ...]:
        return rotated(self.seats) if self.is_over else self.seats

    def _end(self, ending: str) -> None:
        if self.is_over:
            raise game_over()
        self.ended = ending
        self._taken_back.clear()
        self._changed()

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()


AnyMatch = Match[Any, Any]


def _played_to_the_end() -> IllegalMove:
    return IllegalMove("played-to-the-end", "this game is played to its end")
