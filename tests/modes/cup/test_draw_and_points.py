from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

from game.core.seats import HUMAN
from game.den.match import DenMatch
from game.modes.cup.awards import KINDS, Award, awards_of
from game.modes.cup.points import points_in, points_of, table_of
from game.modes.cup.run import new_cup, new_match, play_unwatched
from game.modes.cup.schedule import Length, head_starts, needs_people, next_fixture, rounds_for
from game.store.cup import Cup, Entrant, Fixture
from game.tools.shots.base import seats
from game.ui.kit.text import tr


def cup_of(kinds, rounds, *fixtures, catch_up=False, seed=0):
    return Cup(seed, tuple(rounds), catch_up, tuple(map(Entrant, seats(*kinds))), fixtures)


def decided(index, places, deeds=None):
    return Fixture(index, tuple(range(len(places))), None, "id", places, deeds or ({},) * len(places))


def drawn(cup):
    """Every game of the cup, each won by its first seat."""
    while fixture := next_fixture(cup):
        places, name = tuple(range(1, len(fixture.players) + 1)), "id" * needs_people(cup, fixture.players)
        cup = replace(cup, fixtures=(*cup.fixtures, replace(fixture, id=name, places=places)))
    return cup.fixtures


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1), [2, 10]),
        ((1, 1), [6, 6]),
        ((1, 2, 3), [10, 6, 2]),
        ((1, 2, 2), [10, 4, 4]),
        ((1, 2, 3, 4), [10, 7, 5, 2]),
        ((1, 2, 3, 4, 5), [10, 8, 6, 4, 2]),
        ((1, 2, 3, 4, 5, 6), [10, 8, 7, 5, 4, 2]),
    ],
)
def test_points_go_by_place(places, points):
    assert list(points_in(decided(0, places)).values()) == points


def test_a_partner_scores_nothing():
    assert points_in(replace(decided(0, (2, 1)), partner=1)) == {0: 2}


def test_more_wins_break_a_tie_and_otherwise_the_place_is_shared():
    cup = cup_of([HUMAN] * 3, ["den"] * 2, decided(0, (1, 2, 3)), decided(1, (3, 2, 1)))
    assert table_of(cup) == [(1, 0, 12), (1, 2, 12), (3, 1, 12)]


def test_the_final_counts_double_but_as_one_win():
    cup = new_cup(0, seats(HUMAN, HUMAN), ["den"] * 3, catch_up=False)
    cup = replace(cup, fixtures=(decided(0, (1, 2)), decided(1, (1, 2)), decided(2, (2, 1))))
    assert table_of(cup) == [(1, 0, 24), (2, 1, 24)]
    assert points_of(replace(cup, final=None)) == {0: 22, 1: 14}


@pytest.mark.parametrize("seed", range(4))
def test_catch_up_keeps_the_leaders_apart_in_a_final_of_duels(seed):
    cup = new_cup(seed, seats(*[HUMAN] * 4), ["den", "hens"], catch_up=True)
    final = drawn(replace(cup, fixtures=(decided(0, (1, 2, 3, 4)),)))[1:]
    assert [len({0, 1} & set(duel.players)) for duel in final] == [1, 1]


def test_an_evening_of_both_games_begins_and_ends_at_the_table():
    assert rounds_for(["hens", "den"], Length.MEDIUM) == ("den", "hens", "den", "hens", "den")
    assert [len(rounds_for(["hens"], length)) for length in Length] == [2, 4, 6]


@pytest.mark.parametrize(("players", "longest_wait"), [(2, 0), (3, 1), (4, 2), (5, 3), (6, 3)])
def test_duels_are_fair(players, longest_wait, effort):
    for seed in range(2 * effort):
        fixtures = drawn(cup_of([HUMAN] * players, ["hens"] * 6, seed=seed))
        for _, duels in groupby(fixtures, lambda fixture: fixture.round):
            assert sorted(number for duel in duels for number in duel.scorers) == list(range(players))
        hens = Counter(duel.players[0] for duel in fixtures if duel.players[0] != duel.partner)
        assert hens == dict.fromkeys(range(players), 3)
        meetings = Counter(frozenset(duel.players) for duel in fixtures)
        assert len(meetings) >= players * (players - 1) // 2 - 2 * (players == 6)
        extra = Counter(duel.partner for duel in fixtures if duel.partner is not None)
        assert max(extra.values(), default=0) <= 2
        for number in range(players):
            runs = groupby(number in duel.players for duel in fixtures)
            assert max((len(list(run)) for plays, run in runs if not plays), default=0) <= longest_wait


def test_everybody_gets_to_roll_first():
    assert sorted(game.players[0] for game in drawn(cup_of([HUMAN] * 5, ["den"] * 5))) == list(range(5))


@pytest.mark.parametrize("computers", range(1, 6))
def test_a_lone_person_opens_each_round_and_computers_get_their_chances_too(computers):
    fixtures = drawn(cup_of([HUMAN] + ["easy"] * computers, ["hens"] * 2))
    assert Counter(number for duel in fixtures for number in duel.scorers) == dict.fromkeys(
        range(computers + 1), 2
    )
    assert all(0 in next(duels).players for _, duels in groupby(fixtures, lambda fixture: fixture.round))


@pytest.mark.parametrize(("people", "computers"), [(1, 2), (2, 1), (3, 2), (4, 1)])
def test_a_person_can_score_in_every_duel_that_is_shown(people, computers):
    fixtures = drawn(cup_of([HUMAN] * people + ["easy"] * computers, ["hens"] * 4))
    assert [duel for duel in fixtures if duel.id and min(duel.scorers) >= people] == []


def test_two_computers_really_play_their_duel():
    cup = cup_of([HUMAN, "easy", "medium"], ["hens"])
    played = play_unwatched(cup, Fixture(0, (1, 2)))
    assert played.places == (2, 1)
    assert played.deeds[1]["stolen"] >= new_match(cup, played, seats(HUMAN, "easy", "medium")).goals["stolen"]


@pytest.mark.parametrize(("catch_up", "steps"), [(False, [0, 0, 0]), (True, [0, 1, 2])])
def test_catch_up_gives_a_step_for_each_win_behind(catch_up, steps):
    cup = cup_of([HUMAN] * 3, ["den"] * 3, decided(0, (1, 2, 3)), decided(1, (1, 2, 3)), catch_up=catch_up)
    fixture = Fixture(2, (0, 1, 2))
    assert head_starts(cup, fixture) == steps
    assert new_match(cup, fixture, seats(*[HUMAN] * 3)).stocks == ((20, 17, 13) if catch_up else (20, 20, 20))


def test_deeds_are_counted_from_the_rolls():
    match = DenMatch(seats(HUMAN, HUMAN), stocks=(5, 5), real_dice=True)
    for move in [*"66", *"11", *"63", *"1", "stop", *"6", "stop", *"666"]:
        match.play(move)
    # Stocks: 4-4, a pick-up back to 4, then 4-2; the first seat places, stops at 3, and runs out against 1.
    assert match.winner == 0
    assert match.deeds(0) == {
        "sixes": 4,
        "picked-up": 1,
        "dares": 2,
        "stops": 1,
        "turnaround": 2,
        "luck": 0,  # The pick-up cost 5/3 of a fox, and each of the last three sixes gained 1/2.
        "run": 3,
    }


def test_a_top_award_goes_only_to_the_best_and_moves_on_to_make_room():
    deeds = ({"luck": 9, "dares": 7}, {"luck": 9, "dares": 6}, {"luck": 8, "sixes": 2}, {"luck": 8})
    assert awards_of(cup_of([HUMAN] * 4, ["den"], decided(0, (1, 2, 3, 4), deeds))) == {
        0: Award("boldest", 7),
        1: Award("luckiest", 9),
        2: Award("sixes", 2),
        3: Award("sport", 1),
    }


def test_nobody_is_called_luckiest_when_a_luckier_one_has_left():
    cup = cup_of([HUMAN] * 3, ["den"], decided(0, (1, 2, 3), ({"luck": 3}, {}, {"luck": 9})))
    cup = replace(cup, entrants=(*cup.entrants[:2], replace(cup.entrants[2], has_left=True)))
    assert awards_of(cup) == dict.fromkeys((0, 1), Award("sport", 1))


def test_the_best_comeback_is_measured_from_the_lowest_place():
    games = decided(0, (3, 1, 2)), decided(1, (1, 3, 2)), decided(2, (1, 3, 2))
    assert awards_of(cup_of([HUMAN] * 3, ["den"] * 3, *games))[0] == Award("comeback", 2)


@pytest.mark.parametrize("name", [*KINDS, "sport", "fan"])
def test_every_award_has_its_words(name):
    award = Award(name, 7)
    assert tr.phrase(award.title)
    assert ("7" in tr.phrase(award.reason)) == (name != "fan")
