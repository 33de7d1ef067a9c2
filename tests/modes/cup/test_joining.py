from dataclasses import replace

from game.modes.cup.seating import CupSeating
from game.store.cup import Cup, Entrant
from tests.modes.cup.victim import FAMILY


def test_a_person_brings_their_head_start_and_takes_nobodys_colour(launch):
    people = launch().people
    person = people.present[0]
    person.head_starts["hens"] = 2
    seating = CupSeating(people, ())
    seating.fill_from(Cup(0, ("den",), False, tuple(map(Entrant, FAMILY[:3]))))
    seating.toggle(person)
    seating.stand_up(1)
    seating.change(1, replace(seating.seats[1], name="Clea"))
    assert [(number, seat.name, seat.colour, seat.head_start) for number, seat in seating.numbered()] == [
        (0, "Ada", 0, 0),
        (2, "Clea", 2, 0),
        (None, "", 3, 2),
    ]
