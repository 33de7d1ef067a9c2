"""What a seat is called, and the face that it has."""

from collections.abc import Sequence

from game.core.seats import Seat
from game.core.text.texts import text_of

RELATIVES = 5  # Of each character, so that a full table has no two alike.


def name_among(seats: Sequence[Seat], index: int, language: str) -> str:
    """Without one of its own it goes by portrait and colour, which stay when the seats rotate."""
    seat = seats[index]
    if seat.name:
        return seat.name
    if seat.is_person:
        return text_of(f"portrait.{seat.portrait}", {}, language)
    return _name_in_the_family(seat.kind, _relative(seats, index, language), language)


def portrait_among(seats: Sequence[Seat], index: int, language: str) -> str:
    """The name of a sprite."""
    seat = seats[index]
    if seat.is_person:
        return f"person-{seat.portrait}"
    number = _relative(seats, index, language)
    return f"level-{seat.kind}-{number}" if number else f"level-{seat.kind}"


def _name_in_the_family(level: str, number: int, language: str) -> str:
    return text_of(f"relative.{level}.{number}" if number else f"character.{level}", {}, language)


def _relative(seats: Sequence[Seat], index: int, language: str) -> int:
    """0 for the character itself. A seat that has been given a relative's name is that relative."""
    level = seats[index].kind
    family = {place: seat for place, seat in enumerate(seats) if seat.kind == level}
    names = [_name_in_the_family(level, number, language) for number in range(RELATIVES + 1)]
    if seats[index].name in names:
        return names.index(seats[index].name)
    taken = {seat.name for seat in family.values()}
    free = [number for number, name in enumerate(names) if name not in taken]
    others = [place for place, seat in family.items() if seat.name not in names]
    others.sort(key=lambda place: (bool(family[place].name), family[place].colour))
    return free[others.index(index)]
