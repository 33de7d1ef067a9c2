from dataclasses import replace

import pytest

from game.core.levels import LEVELS
from game.core.seats import plain_seat
from game.core.series import rotated
from game.core.text.seat_names import name_among, portrait_among
from game.paths import ASSETS


def looks(seats):
    return [(name_among(seats, at, "en"), portrait_among(seats, at, "en")) for at in range(len(seats))]


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_table_of_one_character_has_no_two_alike_whoever_starts(level):
    seats = tuple(plain_seat(index, level) for index in range(6))
    names, portraits = zip(*looks(seats), strict=True)
    assert len(set(names)) == 6 and all(name.isalpha() for name in names)
    assert len({(ASSETS / "sprites" / f"{each}.svg").read_bytes() for each in portraits}) == 6
    assert looks(rotated(seats, 2)) == list(rotated(tuple(looks(seats)), 2))


def test_a_relatives_name_brings_the_face_and_is_not_given_twice():
    pip, other, third = (plain_seat(index, "easy") for index in range(3))
    assert looks([replace(pip, name="Poppy"), other, third]) == [
        ("Poppy", "level-easy-1"),
        ("Pip", "level-easy"),
        ("Rusty", "level-easy-2"),
    ]
