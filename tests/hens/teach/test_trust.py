"""What a learner must be able to rely on: positions where the coach once failed, and their whole kind."""

import json
from functools import cache
from itertools import accumulate

import pytest

from game import hens
from game.hens.ai.evaluation.chances import LOG_ODDS, WEIGHTS_FILE, chances_for, facts_of
from game.hens.ai.scores import HENS_TURN, prospects_of
from game.hens.moves import Kind, parse_move
from game.hens.rules import State
from game.hens.teach.candidates import best_moves
from game.hens.teach.coach import hens_coach
from game.hens.teach.hints import hens_hint
from game.hens.teach.judge import judge_hens_move
from game.hens.teach.review import review_hens
from game.modes.puzzles import all_puzzles
from game.tools.judge.measures import beginners_game
from tests.playouts import HOUSE_RULES, QUICK, hens_game

ABOUT_THE_END = ("coach.foxes-win", "coach.missed-forced-win")


def lost_by(state, move):
    return max((len(reply.stolen) for reply in state.play(move).moves()), default=0)


def least_loss(state):
    return min(lost_by(state, move) for move in state.moves() if move.kind is Kind.STEP)


def assert_sound(state, line):
    """After the first move nobody overlooks a steal or passes up a kidnap, and the line ends on neither."""
    states = list(accumulate(line, State.play, initial=state))
    if states[-1].outcome:  # Whoever forces the win may pass up anything.
        return
    for before, move, after in zip(states[1:], line[1:], states[2:], strict=False):
        assert not after.at_fault and (move.kind is Kind.KIDNAP) == bool(before.at_fault), line
    assert all(move.kind is Kind.STEP for move in states[-1].moves()), line


@cache
def reviewed_turns(seed):
    game = beginners_game(seed)
    return list(zip(game.states, game.moves, review_hens(game.states[0], game.moves, **QUICK), strict=False))


def turns(effort):
    return [turn for seed in range(2 * effort) for turn in reviewed_turns(seed)]


def test_the_hint_keeps_the_hen_says_why_and_stays_the_same():
    state = hens.from_text("H../.../H.F...H/.H.F..H/HHHHH../HHH/HHH h -")
    hint = hens_hint(state)
    assert lost_by(state, hint.choice) == 0 and hint.reason
    hens_hint(hens.start(), **QUICK)
    assert hens_hint(state) == hint


def test_a_step_that_allows_a_chain_gets_a_warning_and_a_mark():
    state, move = hens.from_text("H../.../H.....H/.H.F..H/HHFHH../HHH/HHH h -"), parse_move("e3-e4")
    caution, judged = hens_coach(state, move), judge_hens_move(state, move)
    assert list(map(str, caution.line)) == ["e3-e4", "c3xe3xe5"] and caution.phrase.values == {"count": 2}
    assert judged.grade and judged.reason == caution.phrase and lost_by(state, judged.better) == 0


def test_where_every_step_loses_a_hen_the_advice_says_so_and_its_line_is_sound():
    state = hens.from_text("H../.../H.....H/.H.F..H/HH..FH./HHH/HH. h -")
    assert hens_hint(state).reason.key.startswith(("hint.least-loss", "hint.sacrifice."))
    judged = judge_hens_move(state, parse_move("d2-d3"))
    assert not judged.grade or judged.better_is_sacrifice
    worse = judge_hens_move(state, parse_move("a3-a4"))
    assert worse.grade and worse.better_line[1].stolen
    assert_sound(state, worse.better_line)


def test_the_review_does_not_fault_the_hint():
    state = hens.from_text("HHH/.../HHF.FHH/H....HH/..HH.../HHH/HHH h -")
    move = hens_hint(state).choice
    (judged,) = review_hens(state, [move])
    assert not judged.grade and judged.cost == 0 and hens_coach(state, move) is None


def test_no_warning_shows_the_warned_player_stealing():
    state = hens.from_text("HHF/HHH/HHHHHHH/H.H.F../......./.../... f -")
    assert hens_coach(state, parse_move("e4-e3")) is None
    assert not any(move.stolen for move in judge_hens_move(state, parse_move("e4-e3")).punishment)


def test_every_needless_gift_is_marked_or_named_as_a_sacrifice(effort):
    gifts = [
        judged
        for state, move, judged in turns(effort)
        if state.side == "hens" and move.kind is Kind.STEP and lost_by(state, move) > least_loss(state)
    ]
    assert len(gifts) > 5
    assert all(judged.reason and bool(judged.grade) != judged.sacrifice for judged in gifts)


def test_advice_has_a_sound_line_and_owns_up_to_what_it_loses(effort):
    marked = [turn for turn in turns(effort) if turn[2].grade]
    assert len(marked) > 20
    for state, move, judged in marked:
        assert_sound(state, judged.better_line)
        if state.side == "hens" and lost_by(state, judged.better) >= max(1, lost_by(state, move)):
            assert judged.better_is_sacrifice
            assert judged.reason.key.startswith(("coach.sacrifice.", "coach.either-way", *ABOUT_THE_END))


def test_a_hint_is_never_faulted_and_heads_the_best_moves(effort):
    for state, _, _ in turns(effort)[::5]:
        move = hens_hint(state, **QUICK).choice
        judged, best = judge_hens_move(state, move, **QUICK), best_moves(state, **QUICK)
        assert not judged.grade and best[0][:2] == (move, pytest.approx(judged.after[judged.seat]))
        assert [one.chances for one in best] == sorted((one.chances for one in best), reverse=True)
        assert len({one.move for one in best}) == min(3, len({state.play(one) for one in state.moves()}))


def test_good_moves_of_both_sides_are_praised(effort):
    praised = [(move, judged) for _, move, judged in turns(effort) if judged.praise]
    assert {judged.seat for _, judged in praised} == {0, 1}
    assert all(judged.praise.values.get("count", 0) in (0, len(move.stolen)) for move, judged in praised)


def test_a_winning_sacrifice_is_named_and_not_marked():
    offers = [
        (puzzle.start, puzzle.solution[0])
        for puzzle in all_puzzles()
        if (puzzle.goal, puzzle.side) == ("win", "hens") and puzzle.moves <= 3
        if lost_by(puzzle.start, puzzle.solution[0]) > least_loss(puzzle.start)
    ]
    assert offers
    for state, move in offers[:3]:
        judged = judge_hens_move(state, move)
        assert (judged.sacrifice, judged.reason.key, judged.after) == (True, "hint.sacrifice.wins", (1, 0))


def test_the_chances_fall_as_the_flock_shrinks():
    flocks = ("HHHHHHH/HHH/HHH", "HHHHHHH/HHH/...", "HHHHHHH/.../...", "..HHH../.../...")
    states = [hens.from_text(f".../.../F.....F/HHHHHHH/{flock} h -") for flock in flocks]
    chances = [best_moves(state, 1, **QUICK)[0].chances for state in states]
    assert chances == sorted(chances, reverse=True) and chances[0] > 0.4 and chances[-1] < 0.2


def test_a_nearer_goal_raises_a_sides_chances():
    def chances(goals):
        state = hens.start(hens.Rules().with_goals(goals))
        return prospects_of(chances_for(state.rules)(state.hens, state.foxes, HENS_TURN))

    assert chances((9, 4)) < chances((9, 12)) < chances((4, 12))


def test_the_quick_evaluation_is_the_weighted_sum_of_the_facts():
    weights = json.loads(WEIGHTS_FILE.read_bytes())
    for rules in HOUSE_RULES:
        for state, _ in hens_game(1, rules)[::9]:
            position = state.hens, state.foxes, "hfr".index(state.turn.value)
            total = sum(weights[name] * value for name, value in facts_of(rules, *position).items())
            assert chances_for(rules)(*position) == pytest.approx(LOG_ODDS * total, abs=1)


def test_a_finished_game_has_no_best_moves():
    assert best_moves(hens.from_text("HHH/HHH/.FHHH.F/.H...../......./.../... f -")) == []
