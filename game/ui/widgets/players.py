"""A seat as the screen shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.levels import paws_of
from game.core.match import AnyMatch
from game.core.refereeing.snapshots import Result
from game.core.seats import Seat
from game.core.text.phrases import Subject, about
from game.core.text.seat_names import name_among, portrait_among
from game.ui.kit.paint.palette import SEAT_COLOURS
from game.ui.kit.text import tr

_LONGEST_IN_A_SENTENCE = 14


@dataclass(frozen=True)
class Player:
    name: str
    portrait: str
    colour: str
    level_name: str  # Empty for a person.
    is_you: bool
    paws: int = 0  # In a game with strengths, those of a character.
    hat: int = 0

    @property
    def short_name(self) -> str:
        if len(self.name) <= _LONGEST_IN_A_SENTENCE:
            return self.name
        first = self.name.split()[0]
        return first if 3 < len(first) <= _LONGEST_IN_A_SENTENCE else self.name[:9].rstrip() + "…"

    @property
    def subject(self) -> Subject:
        return None if self.is_you else self.short_name

    def says(self, key: str, **values: object) -> str:
        """A sentence about this player: "Ada wins", but "You win"."""
        return tr(about(key, self.subject).key, name=self.short_name, **values)


def players_of(seats: Sequence[Seat], has_strengths: bool = False) -> list[Player]:
    return [
        Player(
            name=tr("you") if _is_you(seats, seat) else name_among(seats, index, tr.language),
            portrait=portrait_among(seats, index, tr.language),
            colour=SEAT_COLOURS[seat.colour],
            level_name="" if seat.is_person else tr(f"level.{seat.kind}"),
            is_you=_is_you(seats, seat),
            paws=paws_of(seat.level) if has_strengths and not seat.is_person else 0,
            hat=seat.hat if seat.is_person else 0,
        )
        for index, seat in enumerate(seats)
    ]


def _is_you(seats: Sequence[Seat], seat: Seat) -> bool:
    """The only person, who has given no name."""
    return seat.is_person and not seat.name and sum(other.is_person for other in seats) == 1


def ending_of(match: AnyMatch | Result, players: Sequence[Player]) -> tuple[str, str]:
    """Who won a finished game, and why."""
    title = tr("result.draw") if match.winner is None else players[match.winner].says("wins")
    return title, tr.phrase(match.ending)


def ending_in_a_line(key: str, match: AnyMatch, players: Sequence[Player]) -> str:
    """The same as one text: `KEY.won`, `KEY.won.you` or `KEY.drawn`."""
    why = tr.phrase(match.ending)
    if match.winner is None:
        return tr(f"{key}.drawn", why=why)
    return players[match.winner].says(f"{key}.won", why=why)
