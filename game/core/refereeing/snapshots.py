"""All that a view needs of a game, as plain data. One that missed every event is right after one snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from game.core.seats import Seat
from game.core.text.phrases import Phrase

StateData = Mapping[str, Any]  # A game's state, as its `GameSpec` writes and reads it.


@dataclass(frozen=True)
class Advice:
    """A hint, or the coach's warning of a move."""

    choice: str
    reason: Phrase | None
    line: tuple[str, ...] = ()  # The move and what may follow, where that can be acted out.
    marks: tuple[str, ...] = ()  # The places on the board that the reason is about.


class Topic(str, Enum):
    DRAW = "draw"
    UNDO = "undo"
    REPETITION = "repetition"  # The referee's own question: shall the mover offer a draw?


@dataclass(frozen=True)
class OpenQuestion:
    topic: Topic
    asker: int
    waiting_for: tuple[int, ...]  # The seats that have yet to agree.


@dataclass(frozen=True)
class Pending:
    """What has been begun in this position, and is not settled yet."""

    held_back: str | None = None  # The choice that the coach looks at, or has warned of.
    caution: Advice | None = None
    hint: Advice | None = None
    question: OpenQuestion | None = None
    awaits_real_roll: bool = False  # The mover has chosen to roll, and the face is yet to be entered.


@dataclass(frozen=True)
class Result:
    winner: int | None
    ending: Phrase


@dataclass(frozen=True)
class Snapshot:
    """The game as one device may see it."""

    game: str
    position: int  # It grows with every change that makes an intent stale, so none is ever used twice.
    device: str
    seats: tuple[Seat, ...]
    devices: tuple[str, ...]  # Where each seat is played.
    start: StateData
    moves: tuple[str, ...]
    state: StateData
    previous: StateData | None  # Before the last move.
    mover: int
    real_dice: bool
    choices: tuple[tuple[str, ...], ...]  # By seat: the moves that this device may send now.
    requests: tuple[tuple[str, ...], ...]  # Likewise.
    pending: Pending  # Its advice is only for the device of the mover.
    dangers: tuple[str, ...]  # The places that the mover's help marks on the board.
    is_consulting: bool  # Whether a hint, the coach's word or an answer is still to come.
    result: Result | None

    @property
    def may_move(self) -> bool:
        return bool(self.choices[self.mover])

    def is_here(self, seat: int) -> bool:
        """Whether the seat is played on this device. `Seat` says whether by a person."""
        return self.devices[seat] == self.device

    def seat_for(self, request: str) -> int | None:
        """A seat for which this device may make the request: the mover's, if it is one of them."""
        seats = [seat for seat, allowed in enumerate(self.requests) if request in allowed]
        return self.mover if self.mover in seats else next(iter(seats), None)
