"""What the referee tells its listeners, as plain data. A change of the game is told once it is stored."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.refereeing.snapshots import Advice, OpenQuestion, StateData, Topic
from game.core.seats import Seat
from game.core.text.phrases import Phrase


@dataclass(frozen=True)
class Rolling:
    """The die is in the air. Its face follows as a move."""

    seat: int


@dataclass(frozen=True)
class RealRollAwaited:
    seat: int


@dataclass(frozen=True)
class Moved:
    seat: int
    move: str  # For a roll, the face that fell.
    before: StateData


@dataclass(frozen=True)
class Reset:
    """The game stands where no move has just led: after an undo or a withdrawn move, for example."""

    moves_made: int
    state: StateData


@dataclass(frozen=True)
class Reseated:
    """A seat has another player, name, help or device."""

    seat: int
    player: Seat
    device: str


@dataclass(frozen=True)
class Hinted:
    device: str
    hint: Advice


@dataclass(frozen=True)
class Cautioned:
    device: str
    caution: Advice


@dataclass(frozen=True)
class Refused:
    device: str
    seat: int
    reason: Phrase


@dataclass(frozen=True)
class Asked:
    question: OpenQuestion


@dataclass(frozen=True)
class Declined:
    seat: int
    topic: Topic
    asker: int


@dataclass(frozen=True)
class Ended:
    winner: int | None


Private = Hinted | Cautioned | Refused
Event = Rolling | RealRollAwaited | Moved | Reset | Reseated | Asked | Declined | Ended | Private
Listener = Callable[[Event], None]


def is_for(event: Event, device: str) -> bool:
    return not isinstance(event, Private) or event.device == device
