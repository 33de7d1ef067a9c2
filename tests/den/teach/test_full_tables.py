from random import Random
from statistics import fmean

import pytest

from game import den
from game.den.ai.prospects import chances, choice_chances
from game.den.rules import FACES, VARIANTS
from game.den.teach.coach import den_coach
from game.den.teach.judge import ESTIMATE_ERROR, judge_den_move
from game.den.teach.review import review_den
from game.den.teach.second_opinion import gain_by_stopping


def test_the_first_of_six_with_five_foxes_each_is_the_favourite():
    assert chances(den.start(6, "classic", (5,) * 6))[0] == pytest.approx(0.62, abs=0.04)


def test_a_stop_whose_worth_hangs_on_the_rivals_whims_is_not_marked():
    moves = [*"16664255564355", "stop"]
    last = list(review_den(den.start(4, "classic", (8,) * 4), moves))[-1]
    assert not last.grade
    assert last.before[last.seat] == pytest.approx(0.24, abs=0.03)


def test_an_estimated_cost_is_marked_only_beyond_the_estimates_error():
    rng, seen = Random(0), set()
    for _ in range(20):
        stocks = [rng.randint(3, 12) for _ in range(3)]
        state = den.midgame(stocks, (rng.randint(0, 1), rng.randint(0, 2), 3, 1, 1))
        by_rolling, by_stopping = choice_chances(state)
        cost = by_rolling - by_stopping
        agreed = gain_by_stopping(state) <= -0.01
        assert bool(judge_den_move(state, "stop").grade) == (cost >= 0.01 + ESTIMATE_ERROR and agreed)
        assert bool(den_coach(state, "stop")) == (cost >= 0.04 + ESTIMATE_ERROR and agreed)
        seen.add((cost >= 0.01) + (cost >= 0.01 + ESTIMATE_ERROR))
    assert seen == {0, 1, 2}


def test_plain_slips_are_still_marked_at_a_full_table():
    assert judge_den_move(den.midgame((2, 4, 4, 4, 4, 4), (0, 0, 0, 0, 0)), "stop").better == "roll"
    assert judge_den_move(den.midgame((6, 6, 6), (1, 2, 3, 4, 2)), "6").better == "stop"


@pytest.mark.parametrize("variant", VARIANTS)
def test_on_small_stocks_the_first_roll_is_neither_lucky_nor_unlucky_on_average(variant):
    states = [den.start(len(stocks), variant, stocks) for stocks in ((5,) * 3, (8,) * 4, (6,) * 5, (5,) * 6)]
    luck = [fmean(judge_den_move(state, str(face)).luck for face in FACES) for state in states]
    assert fmean(map(abs, luck)) < 0.01
