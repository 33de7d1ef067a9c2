"""Who takes part in a cup, before it begins and between its games."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.seats import COLOURS, Seat
from game.modes.seating import Seating
from game.store.cup import SEAT_COUNTS, Cup
from game.store.people import People, Person


class CupSeating(Seating):
    """A head start here is for the whole cup. It begins as its person's largest, or as in the last cup."""

    def __init__(self, people: People, remembered: Sequence[Seat]) -> None:
        super().__init__(people, "", SEAT_COUNTS, remembered)
        self._numbers: list[tuple[Seat, int]] = []  # Two guests can be equal, so these go by identity.
        for person in people.present:
            self._give_head_start(person)
        for index, seat in enumerate(remembered):
            self.seats[index] = replace(
                self.seats[index], head_start=max(seat.head_start, self.seats[index].head_start)
            )

    def fill_from(self, cup: Cup) -> None:
        self._numbers = [(cup.entrants[number].seat, number) for number in cup.present]
        self.seats = [seat for seat, _ in self._numbers]

    @property
    def is_complete(self) -> bool:
        return super().is_complete and any(seat.is_person for seat in self.seats)

    def numbered(self) -> list[tuple[int | None, Seat]]:
        """Each seat with its number in the cup, or None if it is new."""
        numbers = [
            next((number for old, number in self._numbers if old is seat), None) for seat in self.seats
        ]
        return list(zip(numbers, self.to_play(), strict=True))

    def toggle(self, person: Person) -> None:
        """Whoever is in the cup already keeps their colour."""
        taken = [seat.colour for number, seat in self.numbered() if number is not None]
        super().toggle(person)
        self._give_head_start(person)
        if (index := self.index_of(person)) is not None:
            colour = min((person.colour, *COLOURS), key=taken.count)
            self.seats[index] = replace(self.seats[index], colour=colour)

    def change(self, index: int, seat: Seat) -> None:
        number = self.numbered()[index][0]
        super().change(index, seat)
        if number is not None:
            self._numbers.append((self.seats[index], number))

    def _give_head_start(self, person: Person) -> None:
        if (index := self.index_of(person)) is not None:
            self.seats[index] = replace(self.seats[index], head_start=max(person.head_starts.values()))
