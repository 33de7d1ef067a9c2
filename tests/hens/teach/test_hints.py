from itertools import accumulate

import pytest

from game import den, hens
from game.core.text.phrases import percent
from game.den.teach.hints import den_hint
from game.errors import IllegalMove
from game.hens.board import circles_in
from game.hens.moves import parse_move
from game.hens.rules import State
from game.hens.teach.danger import hens_in_danger, longest_chain
from game.hens.teach.hints import hens_hint
from game.hens.teach.reasons import reason_for, reasons_for
from game.modes.puzzles import all_puzzles
from game.tools.judge.claims import Said, holds
from tests.playouts import HOUSE_RULES, QUICK, den_game, foxes_moves, hens_game, shallow_oracle, stealable

NEARLY_STUCK = "FHH/HHH/HHHHHHH/HHH.HHH/...F.../.../... f -"


def positions(effort):
    """Random games under several house rules, and the puzzles for the endings that those seldom reach."""
    for seed in range(4 * effort):
        yield from (state for state, _ in hens_game(seed, HOUSE_RULES[seed % len(HOUSE_RULES)]))
    for puzzle in all_puzzles()[::4]:
        yield from accumulate(puzzle.solution[:-1], State.play, initial=puzzle.start)
    yield hens.from_text(NEARLY_STUCK)


def test_every_kind_of_reason_is_true(effort):
    met = set()
    for state in positions(effort):
        for move in state.moves()[:40]:
            for reason in reasons_for(state, move):
                met.add(reason.key.removeprefix("hint."))
                assert holds(Said(state, reason, (move,)), shallow_oracle), (state, move, reason)
    assert met == {
        *(f"wins.{reason}" for reason in ("henhouse", "shut-in", "stolen", "hens-stuck")),
        *("kidnaps", "steals", "steals-and-frees", "escapes", "guards", "traps", "home", "advances"),
        *("nears-home", "rim", "makes-way", "closes-ranks", "bars", "closes-in", "guards-henhouse"),
        *("nears-henhouse", "gains-room", "threatens", "threatens-two", "forks", "blocks"),
    }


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
