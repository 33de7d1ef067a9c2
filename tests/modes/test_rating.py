from dataclasses import replace

import pytest

from game.core.levels import STRENGTHS
from game.core.seats import HUMAN, Seat, plain_seat, seat_for
from game.hens import Rules
from game.hens.ai.ratings import rating_of
from game.hens.board import QUICK_GOALS
from game.hens.match import HensMatch
from game.modes.rating import NEWCOMER
from game.modes.series import new_matches
from game.modes.statistics import Household
from game.modes.summaries import summary_of
from game.store.records import record

ME: Seat = replace(plain_seat(0, HUMAN), person="me")


def game(strength, *, won, rules=None, hints=False):
    match = HensMatch([ME, seat_for(1, strength)], rules)
    match.used_hints = hints
    match.resign(int(won))
    return match


def own(*matches):
    return Household([("", summary_of(match)) for match in matches], {"me": "me"}).of("me")


def test_each_game_lessens_the_doubt_and_so_moves_the_rating_less():
    estimates = [NEWCOMER]
    for score in (1, 0) * 10:
        estimates.append(estimates[-1].after(1000, score))
    first, last = (abs(estimates[index + 1].rating - estimates[index].rating) for index in (0, -2))
    assert first > 5 * last > 0 and estimates[-1].doubt < NEWCOMER.doubt / 4
    assert estimates[-1].rating == pytest.approx(1000, abs=30)


def test_a_newcomer_meets_the_first_strength_and_who_never_loses_soon_the_last():
    matches = []
    for _ in range(8):
        matches.append(game(own(*matches).fair_rival("foxes", False), won=True))
    assert matches[0].seats[1].strength == 1 and own(*matches).matching_strength == STRENGTHS[-1]


def test_help_and_house_rules_move_the_fair_rival_and_not_the_number():
    for helped in game(5, won=True, hints=True), game(5, won=True, rules=Rules(safe_henhouse=True)):
        statistics = own(helped)
        assert statistics.matching_strength == 3 and statistics.ratings == []


def test_the_number_is_shown_only_once_it_has_settled():
    matches = [game(5, won=bool(number % 2)) for number in range(12)]
    assert not own(*matches[:3]).has_settled and own(*matches).has_settled


def test_a_win_with_the_easier_side_counts_for_less():
    assert rating_of(6, "foxes", True) < rating_of(6, "foxes", False)
    assert (
        own(game(6, won=True, rules=Rules().with_goals(QUICK_GOALS))).rating < own(game(6, won=True)).rating
    )


def test_the_first_ending_is_the_one_that_is_rated_also_after_a_restart():
    match = game(5, won=False)
    lost = own(match).rating
    match.undo()
    match = record.from_bytes(record.to_bytes(match), "game.json")
    assert not match.is_over and own(match).ratings == [lost]
    match.resign(1)
    match.undo()
    match.resign(1)
    assert own(match).ratings == [lost] and own(match).tally("hens", "medium", apart=True).won == 1


def test_only_the_latest_game_tells_how_it_changed_the_match():
    first, second = game(1, won=True), game(6, won=True)
    household = Household([("", summary_of(match)) for match in (first, second)], {"me": "me"})
    assert (new_matches(first, household), new_matches(second, household)) == ({}, {0: 5})
