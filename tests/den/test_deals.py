from dataclasses import replace

import pytest

from game import den
from game.core.seats import plain_seat
from game.den.deals import fair_length, stocks_for
from game.den.match import DenMatch
from game.den.rules import PLAYER_COUNTS, VARIANTS

TABLES = [(variant, players) for variant in VARIANTS for players in PLAYER_COUNTS]


def table(players, head_starts=()):
    steps = [*head_starts, *[0] * players]
    return [replace(plain_seat(n, "human", "ABCDEF"[n]), head_start=steps[n]) for n in range(players)]


def finished(match):
    while not match.is_over:
        match.replay("6")
    return match


def test_classic_is_the_printed_deal_and_the_default():
    assert [den.deal(players) for players in PLAYER_COUNTS] == [(60 // n,) * n for n in PLAYER_COUNTS]
    assert den.deal(4, "classic", "super-six") == den.start(4).stocks


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_each_table_has_one_fair_length_that_takes_any_head_start(variant, players):
    fair, other = ("quick", "party") if players < 4 else ("party", "quick")
    assert (sum(den.deal(players, fair, variant)) > 60) == (fair == "party")
    with pytest.raises(ValueError, match=f"classic or {fair}, not {other}"):
        den.deal(players, other, variant)
    for length in ("classic", fair):
        for seat in range(players):
            by_step = [
                stocks_for([step * (n == seat) for n in range(players)], length, variant) for step in range(4)
            ]
            own = [den.start(players, variant, stocks).stocks[seat] for stocks in by_step]
            assert own == sorted(set(own), reverse=True)


@pytest.mark.parametrize("arguments", [(7,), (True,), ("4",), (4, "long"), (4, None), (4, "party", "poker")])
def test_a_wrong_argument_is_refused(arguments):
    with pytest.raises(ValueError):
        den.deal(*arguments)


def test_three_or_more_take_120_foxes_and_two_keep_60():
    assert (
        den.start(3, "classic", (110, 5, 5)).in_den == den.midgame((100, 9, 9), (1, 1, 0, 0, 0)).in_den == 0
    )
    with pytest.raises(ValueError, match="at most 120 foxes, not 121"):
        den.start(3, "classic", (111, 5, 5))
    with pytest.raises(ValueError, match="at most 60 foxes, not 61"):
        den.start(2, "classic", (31, 30))


@pytest.mark.parametrize("length", ["classic", "party"])
def test_in_a_rematch_the_deal_follows_the_seat_and_a_head_start_the_person(length):
    following = finished(DenMatch(table(6, [3]), stocks=stocks_for([3, 0, 0, 0, 0, 0], length))).rematch()
    dealt = den.deal(6, length)
    assert "".join(seat.name for seat in following.seats) == "BCDEFA"
    assert following.stocks[:5] == dealt[:5] and abs(following.stocks[5] - dealt[5] / 2) <= 0.5


def test_chosen_stocks_go_round_with_their_players():
    assert finished(DenMatch(table(3), stocks=(5, 9, 40))).rematch().stocks == (9, 40, 5)


@pytest.mark.parametrize("stocks", [(15, 15), (10, 10, 10), (8, 8, 8, 8), (6,) * 5, (5,) * 6])
def test_a_stored_quick_game_counts_as_usual_and_keeps_its_deal(stocks):
    match = finished(DenMatch(table(len(stocks)), stocks=stocks))
    assert not match.has_own_rules and match.rematch().stocks == stocks


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_a_fair_deal_counts_as_usual_and_other_stocks_apart(variant, players):
    stocks = den.deal(players, fair_length(players), variant)
    assert not DenMatch(table(players), variant, stocks=stocks).has_own_rules
    assert DenMatch(table(players), variant, stocks=(7, *stocks[1:])).has_own_rules
