from random import Random

import pytest

from game import den, hens
from game.hens.board import circle_named
from game.hens.moves import Kind
from game.tools.ladder.games import play_out, player_named
from game.tools.ladder.stand_ins import BEGINNER, CHILD, parker_move, wall_move

FREE_STEAL = ".../.../F..F.../HHHH.HH/HHH.HHH/HHH/HHH f -"
HEN_IN_DANGER = ".../.../F..F.../HHHHHHH/HHH.HHH/HHH/HHH h -"


def choices(player, state, tries=200):
    return [player(state, Random(seed)) for seed in range(tries)]


@pytest.mark.parametrize(("stand_in", "share"), [(CHILD, 0.25), (BEGINNER, 0.1)])
def test_a_stand_in_misses_its_share_of_steals(stand_in, share):
    moves = choices(stand_in.hens_move, hens.from_text(FREE_STEAL))
    assert sum(move.kind is Kind.STEP for move in moves) / len(moves) == pytest.approx(share, abs=0.06)


def test_the_child_leaves_more_hens_exposed_than_the_beginner():
    state = hens.from_text(HEN_IN_DANGER)
    child, beginner = (
        sum(any(reply.stolen for reply in state.play(move).moves()) for move in choices(who.hens_move, state))
        for who in (CHILD, BEGINNER)
    )
    assert child > 1.5 * beginner > 0


def test_at_fox_den_the_child_stops_at_random_and_the_beginner_as_easy_does():
    safe, dangerous = den.midgame((9, 9), (0, 0, 0, 0, 0)), den.midgame((9, 9), (1, 2, 0, 0, 0))
    assert 80 < choices(CHILD.den_choice, safe).count("stop") < 120
    assert set(choices(CHILD.den_choice, den.start())) == {"roll"}
    assert [BEGINNER.den_choice(state, Random(0)) for state in (safe, dangerous)] == ["roll", "stop"]


def test_the_parker_goes_to_a_far_corner_and_stays():
    state, rng = hens.from_text(".../.../F.....F/......./H.HHH.H/HHH/HHH h -"), Random(0)
    for turn, step in enumerate(["a3-b3", "b3-a3"] * 2):
        state = state.play(step)
        state = state.play(parker_move(state, rng))
        parked = any(state.foxes >> circle_named(corner) & 1 for corner in ("c7", "e7"))
        assert parked == (turn >= 2)


def test_the_wall_fills_its_gap_and_then_only_shuffles():
    gap, full = (
        hens.from_text(f".../.../F.....F/HHHHHHH/{ranks} h -")
        for ranks in ("HHH.HHH/HHH/HHH", "HHHHHHH/H.H/HHH")
    )
    assert set(map(str, choices(wall_move, gap, 20))) == {"d2-d3"}
    assert set(map(str, choices(wall_move, full, 20))) == {"c2-d2", "e2-d2"}


def test_a_game_is_played_to_its_end_and_the_seed_decides_it():
    players = player_named("child"), player_named(3)
    ends = [play_out(hens.start(), *players, Random(seed)) for seed in (0, 0, 1)]
    assert all(end.outcome for end in ends)
    assert ends[0] == ends[1] != ends[2]
