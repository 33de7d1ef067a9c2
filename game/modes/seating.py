"""Who sits where, while a table is being set up. One tap on a face is one call here."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.core.seats import COLOURS, HUMAN, PORTRAITS, Seat
from game.store.people import GUEST, People, Person


class Seating:
    def __init__(self, people: People, game: str, counts: Sequence[int], remembered: Sequence[Seat]) -> None:
        self._people, self.game, self.counts = people, game, counts
        self.seats: list[Seat] = []
        for seat in people.with_lone_player(remembered):
            person = people.find(seat.person)
            if person and self.index_of(person) is None:
                self.seats.append(person.seat(game))
            elif seat.is_person:  # A removed person's name leaves with them.
                self.seats.append(seat if seat.person == GUEST else replace(seat, name="", person=""))
            else:
                self.seats.append(replace(seat, name="", person=""))
        self._last_filled = -1

    def seat_the_household(self) -> None:
        """At a table that nobody has sat at yet, if enough people have given their names."""
        people = [person for person in self._people.present if person.name]
        if all(map(_is_unclaimed, self.seats)) and len(people) >= len(self.seats):
            self.seats = [person.seat(self.game) for person in people[: len(self.seats)]]

    @property
    def is_complete(self) -> bool:
        return len(self.seats) in self.counts

    def index_of(self, person: Person) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.person == person.id), None)

    def to_play(self) -> list[Seat]:
        """No two seats share a colour. People keep theirs where they can."""
        seats, taken = list(self.seats), set[int]()
        for index in sorted(range(len(seats)), key=lambda index: seats[index].person in ("", GUEST)):
            colour = _least_used((seats[index].colour, *COLOURS), taken)
            person = GUEST if _is_unclaimed(seats[index]) else seats[index].person
            seats[index] = replace(seats[index], colour=colour, person=person)
            taken.add(colour)
        return seats

    def toggle(self, person: Person) -> None:
        """They sit down, on an unclaimed chair if there is one, or they stand up."""
        if (index := self.index_of(person)) is not None:
            self.stand_up(index)
        elif guests := [index for index, seat in enumerate(self.seats) if _is_unclaimed(seat)]:
            self.seats[guests[0]], self._last_filled = person.seat(self.game), guests[0]
        else:
            self._sit(person.seat(self.game))

    def stand_up(self, index: int) -> None:
        del self.seats[index]

    def welcome(self, seat: Seat) -> None:
        """Somebody has come with a phone. They take a chair if there is one, but never another person's."""
        if any(map(partial(_is_the_same, seat), self.to_play())):
            return
        person = self._people.find(seat.person)
        arrival = person.seat(self.game) if person else seat
        unclaimed = [index for index, other in enumerate(self.seats) if _is_unclaimed(other)]
        computers = [index for index, other in enumerate(self.seats) if not other.is_person]
        if not unclaimed and len(self.seats) < max(self.counts):
            self.seats.append(arrival)
        elif chairs := unclaimed or computers:
            self.seats[chairs[0]] = arrival

    def let_go(self, seat: Seat) -> None:
        self.seats = [other for other in self.seats if not _is_the_same(seat, other)]

    def add_guest(self) -> None:
        self._sit(replace(self._fresh_seat(), person=GUEST))

    def add_computer(self, level: str | int) -> None:
        self._sit(self._fresh_seat().played_by(level))

    def change(self, index: int, seat: Seat) -> None:
        self.seats[index] = replace(seat, person=GUEST) if _is_unclaimed(seat) else seat
        self._people.remember(seat, self.game)

    def _sit(self, seat: Seat) -> None:
        """At a full table a computer takes a computer's place and a person a person's, each in turn."""
        if len(self.seats) < max(self.counts):
            self.seats.append(seat)
            self._last_filled = len(self.seats) - 1
            return
        in_turn = sorted(range(len(self.seats)), key=lambda index: index <= self._last_filled)
        alike = (index for index in in_turn if self.seats[index].is_person == seat.is_person)
        self._last_filled = next(alike, len(self.seats) - 1)
        self.seats[self._last_filled] = seat

    def _fresh_seat(self) -> Seat:
        colour = _least_used(COLOURS, [seat.colour for seat in self.to_play()])
        return Seat(
            "",
            HUMAN,
            colour,
            _least_used(PORTRAITS, [seat.portrait for seat in self.seats if seat.is_person]),
        )


def _is_unclaimed(seat: Seat) -> bool:
    """A chair that is kept for a person. If nobody sits down on it, a guest plays."""
    return seat.is_person and not seat.person


def _is_the_same(one: Seat, other: Seat) -> bool:
    if one.person == other.person == GUEST:
        return one.name == other.name and (bool(one.name) or one.colour == other.colour)
    return one.person == other.person


def _least_used(values: Iterable[int], used: Iterable[int]) -> int:
    return min(values, key=list(used).count)
