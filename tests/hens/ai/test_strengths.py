from dataclasses import replace
from itertools import count, pairwise
from random import Random

import pytest

from game import hens
from game.core.levels import LEVELS, STRENGTHS, expected_score, strength_of
from game.hens.ai.evaluation.heuristic import heuristic_for
from game.hens.ai.mercy import mild_moves
from game.hens.ai.opponents import accepts_draw
from game.hens.ai.ratings import rating_of
from game.hens.ai.scores import HENS_TURN
from game.hens.board import HENHOUSE, QUICK_GOALS
from game.hens.rules import FOXES, HENS
from game.tools.ladder.games import play_out, player_named

QUICK = hens.Rules().with_goals(QUICK_GOALS)
LONG_OR_SHORT_CHAIN = ".../.../...F.../..HH..H/H...H.H/HHH/HHH f -"
HENS_LEAD = ".../H../F..H..F/HH.HHHH/HH.HHHH/HHH/HHH h -"
PARKED_FOX = "FHH/HHH/HHHHHHH/HHHHHH./......./.../..F h -"


def winners(rules, hens_player, foxes_player, games, start=None):
    start = hens.from_text(start, rules) if start else hens.start(rules)
    players = player_named(hens_player), player_named(foxes_player)
    return [play_out(start, *players, Random(seed)).outcome.winner for seed in range(games)]


def mild(text, rules=QUICK):
    return mild_moves(hens.from_text(text, rules))


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_level_plays_as_its_strength(level):
    by_name, by_number = (hens.choose(hens.start(), name, Random(1)) for name in (level, strength_of(level)))
    assert by_name == by_number


@pytest.mark.parametrize("strength", STRENGTHS[:-1])
def test_below_the_top_a_slow_machine_plays_the_same_move(strength, monkeypatch):
    state = hens.from_text(HENS_LEAD)
    usual = hens.choose(state, strength, Random(0))
    monkeypatch.setattr("time.perf_counter", count(step=60).__next__)
    assert hens.choose(state, strength, Random(0)) == usual


def test_the_child_wins_most_quick_games_against_strength_1_and_few_against_medium():
    assert winners(QUICK, "child", 1, 8).count(HENS) >= 5
    assert winners(QUICK, 1, "child", 8).count(FOXES) >= 5
    assert winners(QUICK, 6, "child", 4).count(FOXES) == 0


def test_a_kind_lone_fox_steals_as_little_as_it_may():
    state = hens.from_text(LONG_OR_SHORT_CHAIN)
    lengths = {len(move.stolen) for move in state.moves()}
    assert len(lengths) > 1
    assert {len(hens.choose(state, 1, Random(seed)).stolen) for seed in range(10)} == {min(lengths)}


def test_a_kind_fox_that_overlooks_a_steal_waits_to_be_kidnapped():
    moves = mild(".../.../F..F.../HHHH.HH/HHH.HHH/HHH/HHH f -")
    assert {str(move)[:3] for move in moves} == {"d5x", "a5-"}


def test_kind_hens_hold_back_only_while_they_lead_and_never_from_the_win():
    assert not any(HENHOUSE >> move.target & 1 for move in mild(HENS_LEAD))
    assert mild(str(hens.start())) == hens.start(QUICK).moves()
    assert "d4-d5" in map(str, mild("HHH/H../F.....F/HH.HHHH/HH.HHHH/.../HHH h -"))


def test_a_lower_goal_makes_a_hen_at_home_worth_more():
    before, after = hens.start(), hens.start().play("d4-d5")
    classic, quick = (
        evaluate(after.hens, after.foxes, HENS_TURN) - evaluate(before.hens, before.foxes, HENS_TURN)
        for evaluate in map(heuristic_for, (hens.Rules(), QUICK))
    )
    assert quick > 2 * classic > 0


@pytest.mark.parametrize("strength", [6, 7])
def test_the_hens_get_a_parked_fox_out(strength):
    assert winners(hens.Rules(), strength, "parker", 4, PARKED_FOX).count(HENS) >= 3


@pytest.mark.parametrize("strength", [1, 6, 9, 12])
def test_a_repeated_position_is_a_draw_unless_the_computer_shows_progress(strength):
    assert not accepts_draw(hens.start(), HENS, strength, repeated=True)
    assert accepts_draw(hens.start(), FOXES, strength, repeated=True)
    assert not accepts_draw(
        hens.from_text(".../.../F..F.../HHHH.HH/HHH.HHH/HHH/HHH f -"), FOXES, strength, True
    )


@pytest.mark.parametrize("strength", [1, 6, 9, 12])
def test_a_long_stall_counts_as_a_repetition(strength):
    assert accepts_draw(replace(hens.start(), idle_steps=30), FOXES, strength)
    assert not accepts_draw(replace(hens.start(), idle_steps=10), FOXES, strength)


@pytest.mark.parametrize("strength", [1, 6, 9, 12])
def test_the_first_hens_home_in_a_quick_game_earn_no_draw(strength):
    state = hens.from_text(".../.../F.HHH.F/HH...HH/HHHHHHH/HHH/HHH f -", QUICK)
    assert not accepts_draw(state, FOXES, strength)


def test_each_strength_is_rated_above_the_one_below_and_within_its_reach():
    assert rating_of("medium") == rating_of(6)
    for lower, higher in pairwise(map(rating_of, STRENGTHS)):
        assert 0.5 < expected_score(higher, lower) <= 0.85
