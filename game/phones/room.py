"""What the big screen shows, as far as phones are concerned. The window says so afresh in every frame."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.core.refereeing.referee import Referee
from game.core.seats import Seat


@dataclass(frozen=True)
class LiveGame:
    referee: Referee
    hides_a_roll: bool = False  # The big screen's die has not landed yet.
    is_paused: bool = False  # Something lies on top of it.


@dataclass(frozen=True)
class Room:
    people: tuple[Seat, ...] = ()  # The household.
    seated: tuple[Seat, ...] = ()  # In the set-up, the cup or the game.
    games: tuple[LiveGame, ...] = ()
    is_inviting: bool = False  # The code is on show, so a phone may take over a seat of the big screen.
    awaits_ready: bool = False
    takes_cheers: bool = True
    next_guest: Seat | None = None  # A seat that the next device gets with no question.
    sit_down: Callable[[Seat], object] = field(default=lambda seat: None, compare=False)
    stand_up: Callable[[Seat], object] = field(default=lambda seat: None, compare=False)

    @property
    def playing(self) -> list[Seat]:
        matches = (game.referee.match for game in self.games)
        return [seat for match in matches if not match.is_over for seat in match.seats if seat.is_person]
