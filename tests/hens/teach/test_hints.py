from collections import Counter
from dataclasses import replace
from itertools import accumulate

import pytest

from game import den, hens
from game.core.text.phrases import percent
from game.den.teach.hints import den_hint
from game.errors import IllegalMove
from game.hens.board import HENHOUSE, circle_named, circles_in
from game.hens.moves import parse_move
from game.hens.rules import State
from game.hens.teach.danger import hens_in_danger, longest_chain
from game.hens.teach.hints import hens_hint
from game.hens.teach.reasons import reason_for
from game.modes.puzzles import all_puzzles
from tests.playouts import HOUSE_RULES, QUICK, den_game, foxes_moves, hens_game, stealable

NEARLY_STUCK = "FHH/HHH/HHHHHHH/HHH.HHH/...F.../.../... f -"


def positions(effort):
    """Random games under several house rules, and the puzzles for the endings that those seldom reach."""
    for seed in range(4 * effort):
        yield from (state for state, _ in hens_game(seed, HOUSE_RULES[seed % len(HOUSE_RULES)]))
    for puzzle in all_puzzles()[::4]:
        yield from accumulate(puzzle.solution[:-1], State.play, initial=puzzle.start)
    yield hens.from_text(NEARLY_STUCK)


def first_jumps(state):
    return {move.stolen[0] for move in foxes_moves(state) if move.stolen}


def foxes_that_can_move(state):
    """Asked of each fox in turn, because a compulsory steal by one would hide the other's steps."""
    return {
        fox
        for fox in circles_in(state.foxes)
        if state.jumps_from(fox) or any(state.empty >> near & 1 for near in state.board.neighbours[fox])
    }


def beside(state, circle, circles):
    return len([other for other in circles_in(circles) if other in state.board.neighbours[circle]])


def to_henhouse(circle):
    return max(abs(circle % 8 - 3) - 1, 0) + max(4 - circle // 8, 0)


def wins_by(reason):
    return lambda before, move, after: (after.outcome.winner, after.outcome.reason) == (before.side, reason)


# What each sentence claims, in the words of the rules.
CLAIMS = {
    **{f"wins.{reason}": wins_by(reason) for reason in ("henhouse", "shut-in", "stolen", "hens-stuck")},
    "kidnaps": lambda before, move, after, circle: (
        before.foxes ^ after.foxes == 1 << circle and after.side == "hens"
    ),
    "steals": lambda before, move, after, count: after.hens_stolen - before.hens_stolen == count > 0,
    "steals-and-frees": lambda before, move, after, count: (
        after.hens_stolen - before.hens_stolen == count and str(after.moves()[0]).startswith("@")
    ),
    "escapes": lambda before, move, after, circle: (
        circle == move.origin and circle in stealable(before) and move.target not in stealable(after)
    ),
    "guards": lambda before, move, after, circle: (
        after.hens >> circle & 1 and circle in stealable(before) - stealable(after)
    ),
    "traps": lambda before, move, after, circle: (
        circle in foxes_that_can_move(before) and all(reply.origin != circle for reply in after.moves())
    ),
    "home": lambda before, move, after, count: (
        before.hens_home + 1 == after.hens_home == count and not stealable(after)
    ),
    "advances": lambda before, move, after: str(move)[4] > str(move)[1] and not stealable(after),
    "nears-home": lambda before, move, after: (
        to_henhouse(move.target) < to_henhouse(move.origin) and not stealable(after)
    ),
    "rim": lambda before, move, after: (
        abs(move.target % 8 - 3) > abs(move.origin % 8 - 3) and not stealable(after)
    ),
    "makes-way": lambda before, move, after, circle: (
        after.hens >> circle & 1
        and move.origin in after.board.hen_steps[circle]
        and not stealable(after)
        and not stealable(replace(after, hens=after.hens ^ 1 << circle ^ 1 << move.origin))
    ),
    "closes-ranks": lambda before, move, after: (
        beside(after, move.target, after.hens) > beside(before, move.origin, before.hens)
    ),
    "bars": lambda before, move, after, circle: (
        after.hens >> circle & 1 and move.target in after.board.hen_steps[circle]
    ),
    "closes-in": lambda before, move, after: (
        beside(after, move.target, after.hens)
        > (0 if str(move)[0] == "@" else beside(before, move.origin, before.hens))
    ),
    "guards-henhouse": lambda before, move, after: HENHOUSE >> move.target & 1,
    "nears-henhouse": lambda before, move, after: to_henhouse(move.target) < to_henhouse(move.origin),
    "gains-room": lambda before, move, after: (
        beside(after, move.target, after.empty) > beside(before, move.origin, before.empty)
    ),
    "threatens": lambda before, move, after, circle: (
        circle in first_jumps(after) and circle not in first_jumps(before) and not after.at_fault
    ),
    "threatens-two": lambda before, move, after, circle, other: (
        circle != other and {circle, other} <= first_jumps(after) and not after.at_fault
    ),
    "blocks": lambda before, move, after: after.foxes & HENHOUSE and not before.foxes & HENHOUSE,
}


def test_every_kind_of_reason_is_true(effort):
    met = Counter()
    for state in positions(effort):
        for move in state.moves()[:40]:
            reason = reason_for(state, move)
            kind = reason and reason.key.removeprefix("hint.")
            met[kind] += 1
            if reason:
                values = {
                    name: value if name == "count" else circle_named(value)
                    for name, value in reason.values.items()
                    if (name, value) != ("goal", state.rules.hens_goal)
                }
                assert CLAIMS[kind](state, move, state.play(move), **values), (state, move, reason)
    assert set(met) == {None, *CLAIMS}


def test_the_hens_in_danger_are_those_that_some_legal_steal_takes(effort):
    for state in positions(effort):
        if foxes_moves(state):
            assert set(circles_in(hens_in_danger(state))) == stealable(state), state
            assert longest_chain(state) == max(len(move.stolen) for move in foxes_moves(state))


def test_no_hen_is_in_danger_after_the_end():
    assert hens_in_danger(hens.from_text("HHH/HHH/.FHHH.F/.H...../......./.../... f -")) == 0


def test_a_hint_finds_each_win_in_one():
    for puzzle in all_puzzles():
        if (puzzle.goal, puzzle.moves) == ("win", 1):
            hint = hens_hint(puzzle.start, **QUICK)
            assert puzzle.start.play(hint.choice).outcome.winner == puzzle.side
            assert hint.reason.key.startswith("hint.wins.")


def test_a_finished_game_has_no_hint():
    for hint, game in ((hens_hint, hens_game(0)), (den_hint, den_game(0))):
        state, move = game[-1]
        with pytest.raises(IllegalMove):
            hint(state.play(move))


def test_den_hints_give_the_exact_chances(effort):
    met = set()
    for state, _ in (turn for seed in range(3 * effort) for turn in den_game(seed)):
        hint, (roll, stop) = den_hint(state), den.win_chances(state)
        met.add(hint.reason.key)
        if stop is None:
            assert (hint.choice, hint.reason.key) == ("roll", "hint.den.must-roll")
            continue
        assert hint.choice == ("stop" if stop > roll else "roll")
        assert hint.reason.key.removesuffix("-close") == f"hint.den.{hint.choice}"
        assert hint.reason.values == pytest.approx({"roll": 100 * roll, "stop": 100 * stop}, abs=1)
    assert {"hint.den.roll", "hint.den.stop", "hint.den.must-roll"} <= met


def test_with_more_players_a_hint_is_called_an_estimate():
    assert den_hint(den.midgame((9, 9, 9), (1, 2, 3, 4, 0))).reason.key == "hint.den.stop-estimate"


def test_only_a_certainty_is_shown_as_0_or_100_percent():
    assert [percent(chance) for chance in (0, 0.001, 0.544, 0.999, 1)] == [0, 1, 54, 99, 100]


def test_a_hint_does_not_invite_the_next_hen_into_a_trap():
    rules = hens.Rules(hens_goal=5, foxes_goal=7)
    state = hens.from_text("..H/.../HHH...H/H..F.F./.H.HHHH/HHH/HHH h -", rules)
    assert reason_for(state, parse_move("d3-c3")) is None  # After d2-d3, the fox on d4 would steal.
    assert hens_hint(state).reason is not None
