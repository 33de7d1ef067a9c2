from dataclasses import replace
from itertools import product

import pytest

from game import den
from game.core.seats import HEAD_STARTS, seat_for
from game.den.deals import fair_length, stocks_for
from game.games import GAMES
from game.modes.seating import Seating
from game.store.people import GUEST
from game.store.records import record
from tests.samples import played_out


@pytest.fixture
def people(launch):
    return launch().people


def table(people, game, *levels):
    seats = [seat_for(index, level) for index, level in enumerate(levels)]
    return Seating(people, game, GAMES[game].seat_counts, seats)


def who(seating):
    return [seat.person or seat.level for seat in seating.to_play()]


def test_at_a_full_table_like_takes_the_place_of_like(people):
    seating, ada = table(people, "hens", "human", "easy"), people.add()
    assert who(seating) == [people.first.id, "easy"]
    seating.add_computer("hard")
    seating.toggle(ada)
    assert who(seating) == [ada.id, "hard"]
    seating.toggle(ada)
    assert (who(seating), seating.is_complete) == (["hard"], False)


def test_people_take_unclaimed_chairs_but_no_guests(people):
    seating, others = table(people, "den", "human", "human"), [people.add() for _ in range(3)]
    assert who(seating) == [GUEST, GUEST]
    seating.add_guest()
    for person in others:
        person.colour = 0
        seating.toggle(person)
    assert who(seating) == [others[0].id, others[1].id, GUEST, others[2].id]
    assert len({seat.colour for seat in seating.to_play()}) == 4


def test_face_and_help_follow_a_person_to_the_other_game_but_a_head_start_does_not(people):
    seating = table(people, "den", "human", "easy")
    seating.change(0, replace(seating.seats[0], portrait=6, coach=True, head_start=2))
    seats = [table(people, game, "human", "easy").seats[0] for game in GAMES]
    assert [(seat.portrait, seat.coach, seat.head_start) for seat in seats] == [(6, True, 2), (6, True, 0)]


def test_each_step_of_a_head_start_helps_at_fox_den():
    assert [stocks_for((step, 0), "classic") for step in HEAD_STARTS] == [
        (30, 30),
        (25, 30),
        (20, 30),
        (15, 30),
    ]
    for players, quick in product(range(2, 7), (False, True)):
        deals = [
            stocks_for(
                (step,) + (0,) * (players - 1),
                fair_length(players) if quick else "classic",
            )
            for step in HEAD_STARTS
        ]
        leads = [stocks[1] - stocks[0] for stocks in deals]
        assert leads == sorted(set(leads))
        assert all(den.start(players, stocks=stocks).stocks == stocks for stocks in deals)


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_head_start_stays_with_its_player_through_a_save_and_a_rematch(game, quick):
    seats = [replace(seat_for(0, "human"), head_start=2), seat_for(1, "human")]
    match = record.from_bytes(record.to_bytes(played_out(GAMES[game].start(seats, quick))), "game.json")
    assert match.has_own_rules
    assert match.rematch().state == GAMES[game].start(seats[::-1], quick).state != match.states[0]
