"""What a seat is called, and the face that it has."""

from collections.abc import Sequence

from game.core.seats import Seat
from game.core.text.texts import text_of


def name_among(seats: Sequence[Seat], index: int, language: str) -> str:
    """Without one of its own it goes by portrait and colour, which stay when the seats rotate."""
    seat = seats[index]
    if seat.name:
        return seat.name
    if seat.is_person:
        return text_of(f"portrait.{seat.portrait}", {}, language)
    twins = sorted((other.colour, place) for place, other in enumerate(seats) if other.kind == seat.kind)
    number = twins.index((seat.colour, index)) + 1
    name = text_of(f"character.{seat.kind}", {}, language)
    return name if number == 1 else f"{name} {number}"


def portrait_of(seat: Seat) -> str:
    """The name of a sprite."""
    return f"person-{seat.portrait}" if seat.is_person else f"level-{seat.kind}"
