"""Every sentence of the advice makes a claim that the rules can check. Those that were false come first."""

import gettext
from random import Random

import pytest

from game import hens
from game.core.text.phrases import Phrase
from game.hens.ai.proofs import Proof
from game.hens.board import QUICK_GOALS
from game.hens.moves import parse_move
from game.hens.teach.candidates import best_moves
from game.hens.teach.coach import hens_coach
from game.hens.teach.hints import hens_hint, hint_of
from game.hens.teach.judge import judge_hens_move
from game.hens.teach.study import Study
from game.modes.puzzles import all_puzzles
from game.paths import ASSETS
from game.tools.judge.claims import CLAIMS, FORCED_WINS, Said, holds, sayings_of
from game.tools.judge.games import fallible_game
from tests.playouts import HOUSE_RULES, QUICK, forces, hens_game, shallow_oracle

Q = hens.Rules().with_goals(QUICK_GOALS)
NO_CLAIM = ("hint.den.", "coach.den.", "review.praise.den.")
BUTTONS_AND_TITLES = {f"coach.{name}" for name in ("title", "think-again", "anyway", "watch")}


def judged(state, move):
    judgement = judge_hens_move(state, move := parse_move(move))
    assert False not in [holds(said, shallow_oracle) for said in sayings_of(state, move, judgement)]
    return judgement


def test_a_sacrifice_that_wins_in_four_is_not_faulted_and_heads_the_study():
    state = hens.from_text("HHH/HHH/HHHFHHH/......./FH..H../HHH/HH. h -")
    assert not judged(state, "d2-d3").grade and hens_coach(state, parse_move("d2-d3")) is None
    (best,) = best_moves(state, 1)
    assert (str(best.move), best.wins_in, len(best.line)) == ("d2-d3", 4, 7)


def test_a_safe_step_forwards_is_not_told_to_step_forwards():
    reason = judged(hens.start(Q).play("c4-c5").play("g5-f5"), "d4-d5").reason
    assert reason != Phrase("coach.instead.advance")


def test_running_away_is_not_called_a_lure():
    state = hens.from_text(".../F.H/....F.H/HHH.HH./HHHH.HH/HHH/HHH h -", Q)
    assert judged(state, "c4-c5").reason == Phrase("coach.either-way")


def test_a_step_into_a_fork_is_told_of_the_fork():
    judgement = judged(hens.from_text(".../F../...HH.F/HHH..HH/HHHHHHH/HHH/HHH h -", Q), "d5-e6")
    assert judgement.reason == Phrase("coach.fork")
    assert str(judgement.punishment[1]) == "g5-f5" and judgement.punishment[-1].stolen
    assert any(move.stolen for move in judgement.better_line)  # It does not stop just short of its own loss.


def test_hints_do_not_go_round_in_circles():
    states, rng = [hens.from_text(".../.../H.FHHF./.HHH.HH/HHH.HHH/HHH/HHH f -", Q)], Random(0)
    for _ in range(4):
        state = states[-1].play(hens_hint(states[-1], 4000, states[:-1]).choice)
        states += [state, state.play(hens.choose(state, 6, rng))]
    assert len(set(map(str, states))) == len(states)


def test_a_hint_takes_another_way_the_second_time_or_says_that_it_repeats(effort):
    for state, _ in hens_game(0)[: 6 * effort]:
        first = hens_hint(state, **QUICK)
        second = hens_hint(state, earlier=[state.play(first.choice)], **QUICK)
        assert (second.choice == first.choice) == (second.reason == Phrase("hint.repeats"))
        assert not judge_hens_move(state, second.choice, **QUICK).grade


def test_no_first_move_of_a_longer_winning_puzzle_is_faulted(effort):
    puzzles = [puzzle for puzzle in all_puzzles() if puzzle.goal == "win" and puzzle.moves > 1]
    for puzzle in puzzles[:: 8 if effort == 1 else 1]:
        assert not judge_hens_move(puzzle.start, puzzle.solution[0]).grade, puzzle.position


def test_a_slower_win_is_not_faulted():
    state = hens.from_text("HHH/HHH/.H.HH../.HH..../......./.../F.F h -")
    assert forces(state.play("b4-a4"), "hens", 1) and not judged(state, "b4-a4").grade


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_short_proof_agrees_with_trying_everything(rules):
    game = hens_game(2, rules.with_goals((4, 4)))
    winner = game[-1][0].play(game[-1][1]).outcome.winner
    for state, _ in game[-4:]:
        proof = Proof(state.rules, winner)
        fewest = next((moves for moves in (1, 2) if forces(state, winner, moves)), None)
        assert proof.moves_to_win(state, 10**6, most=2) == fewest
        for move in proof.line(state) if fewest else ():
            state = state.play(move)
        assert not fewest or state.outcome.winner == winner


def test_a_hint_that_sees_the_game_lost_says_so():
    hint = hens_hint(hens.from_text("HHH/HHH/.H.HHH./......./......./.../F.F f -"))
    assert hint.reason == Phrase("hint.lost.foxes") and len(hint.line) == 2


def test_every_sentence_has_a_check():
    with (ASSETS / "lang" / "en.mo").open("rb") as file:
        keys = {key if isinstance(key, str) else key[0] for key in gettext.GNUTranslations(file)._catalog}
    advice = {key for key in keys if key.startswith(("hint.", "coach.", "review.praise."))}
    claims = {key for key in advice if not key.startswith(NO_CLAIM)} - BUTTONS_AND_TITLES
    assert claims == {*CLAIMS, *FORCED_WINS, "hint.repeats"}  # That one is about the game, not the position.


def test_a_false_sentence_fails_its_check():
    state, line = hens.start(), (parse_move("b4-b5"),)
    for key, values in (
        ("hint.advances", {}),
        ("hint.wins-in", {"count": 1}),
        ("hint.forks", {}),
        ("new", {}),
    ):
        assert holds(Said(state, Phrase(key, values), line), shallow_oracle) is False


def test_every_sentence_in_unseen_games_is_true_and_hints_mark_what_they_name(effort):
    met = set()
    for game in map(fallible_game, range(10**6, 10**6 + 3 * effort)):
        for state, move in list(zip(game.states, game.moves, strict=False))[::3]:
            hint = hint_of(study := Study(state, **QUICK), **QUICK)
            sayings = list(sayings_of(state, move, judge_hens_move(state, move, **QUICK)))
            if hint.reason:
                sayings.append(Said(state, hint.reason, hint.line, study.plan(study.careful).line))
                assert {hint.reason.values.get("circle"), None} <= {*hint.marks, None}
            for said in sayings:
                assert holds(said, shallow_oracle) is not False, said
                met.add(said.phrase.key)
    assert sum(key.startswith("hint.plan.") for key in met) >= 5
