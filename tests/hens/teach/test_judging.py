"""The coach and the review. Nothing here depends on the evaluation's exact numbers."""

import pickle
from itertools import accumulate

import pytest

from game import den, hens
from game.core.jobs import InlineRunner
from game.core.teaching.grades import Grade, grade_of
from game.den.rules import VARIANTS
from game.den.teach.coach import den_coach
from game.den.teach.judge import DEN_LIMITS, judge_den_move
from game.den.teach.review import ledger_of, review_den
from game.errors import GameError
from game.hens.moves import Kind, parse_move
from game.hens.rules import State
from game.hens.teach.coach import hens_coach
from game.hens.teach.judge import HENS_LIMITS
from game.hens.teach.review import review_hens
from game.modes.puzzles import all_puzzles
from tests.playouts import HOUSE_RULES, QUICK, den_game, hens_game

SHOWN_ON_THE_BOARD = {"steal", "fork", "steal-soon", "oversight", "hens-win", "foxes-win"}


def den_review(seed, players=2, variant="classic"):
    game = den_game(seed, players, variant)
    return game, list(review_den(game[0][0], [move for _, move in game]))


def check_harm(state, move, phrase, line):
    """The line is legal, begins with the move, and shows what the phrase says."""
    states = list(accumulate(line, State.play, initial=state))
    assert line[0] == move
    kind, count = phrase.key.removeprefix("coach."), phrase.values.get("count")
    if kind not in SHOWN_ON_THE_BOARD:  # A missed chance has no punishment to act out.
        assert line == (move,)
    wins = [
        other for other in state.moves() if (end := state.play(other).outcome) and end.winner == state.side
    ]
    assert {
        "steal": lambda: len(line) == 2 and len(line[1].stolen) == count,
        "steal-soon": lambda: line[-1].stolen and sum(len(one.stolen) for one in line) == count,
        "oversight": lambda: line[1].kind is Kind.KIDNAP,
        "missed-kidnap": lambda: state.at_fault and move.kind is Kind.STEP,
        "missed-chain": lambda: any(len(move.stolen) < len(other.stolen) == count for other in state.moves()),
        "missed-win": lambda: wins and move not in wins,
        "draws": lambda: states[1].outcome.reason == "no-progress",
        "hens-win": lambda: state.side == "foxes" and (len(line) == 1 or states[-1].outcome.winner == "hens"),
        "foxes-win": lambda: (
            state.side == "hens" and (len(line) == 1 or states[-1].outcome.winner == "foxes")
        ),
    }.get(kind, lambda: len(state.moves()) > 1)(), (state, move, phrase)
    return kind


def test_a_grade_begins_at_its_limit():
    for limits in (HENS_LIMITS, DEN_LIMITS):
        assert [grade_of(cost, limits) for cost in (0, *limits, 1)] == [*Grade, Grade.BLUNDER]


def test_a_review_of_fox_and_hens_judges_each_move_truthfully(effort):
    met = set()
    for seed in range(effort):
        game = hens_game(seed, HOUSE_RULES[seed % len(HOUSE_RULES)])
        review = list(review_hens(game[0][0], [move for _, move in game], **QUICK))
        for (state, move), judged in zip(game, review, strict=True):
            assert 0 <= judged.before[0] <= 1 and 0 <= judged.after[0] <= 1
            loss = judged.before[judged.seat] - judged.after[judged.seat]
            assert judged.cost == pytest.approx(max(0, loss))
            assert bool(judged.grade) == bool(judged.better) == (bool(judged.reason) and not judged.sacrifice)
            assert not (judged.grade and judged.praise)
            if judged.grade:
                assert list(accumulate(judged.better_line, State.play, initial=state))[1] != state.play(move)
                met.add(check_harm(state, move, judged.reason, judged.punishment))
        assert review[-1].after[0] == {"hens": 1, "foxes": 0, None: 0.5}[state.play(move).outcome.winner]
    assert {"steal", "oversight"} <= met


def test_reviews_stream_through_the_thinker():
    game = hens_game(0)[:4]
    job = InlineRunner().submit(review_hens, game[0][0], [move for _, move in game], *QUICK.values())
    assert job.result is None and len(job.items) == 4
    job = InlineRunner().submit(review_den, den.start(), ["1", "6"])
    assert job.result is None and [judged.seat for judged in job.items] == [0, 1]


@pytest.mark.parametrize(
    ("position", "move", "kind"),
    [
        ("HHH/HHH/..HH.F./....H../F....../.../HHH h -", "c1-c2", "missed-win"),
        ("HHH/HHH/..HH.F./....H../F....../.../HHH f -", "a3-a4", "hens-win"),
    ],
)
def test_the_coach_shows_the_punishment(position, move, kind):
    state, move = hens.from_text(position), parse_move(move)
    caution = pickle.loads(pickle.dumps(hens_coach(state, move, nodes=2000)))
    assert check_harm(state, move, caution.phrase, caution.line) == kind
    assert (len(caution.line) > 1) == (kind in SHOWN_ON_THE_BOARD)


def test_the_coach_warns_of_a_careless_players_gifts():
    cautions = [(state, move, hens_coach(state, move, **QUICK)) for state, move in hens_game(0)[:40]]
    kinds = {check_harm(state, move, found.phrase, found.line) for state, move, found in cautions if found}
    assert kinds & {"steal", "oversight"}


def test_the_coach_warns_of_a_gift_also_in_a_game_that_expert_thinks_drawn():
    state = hens.from_text(".../.../HHF.FH./H....../..HH.HH/HHH/HHH h -")
    caution = hens_coach(state, parse_move("f3-f4"), nodes=3000)
    assert (caution.phrase.key, len(caution.line)) == ("coach.steal", 2)


def test_the_coach_lets_a_winning_move_pass():
    for puzzle in all_puzzles():
        if (puzzle.goal, puzzle.moves) == ("win", 1):
            assert all(hens_coach(puzzle.start, line[0], **QUICK) is None for line in puzzle.lines)


def test_the_coach_refuses_what_the_rules_refuse():
    with pytest.raises(GameError, match="illegal"):
        hens_coach(hens.start(), parse_move("d4-d6"))
    for choice in ("stop", "6"):
        with pytest.raises(GameError):
            den_coach(den.start(), choice)


@pytest.mark.parametrize("variant", VARIANTS)
def test_luck_and_skill_add_up_to_the_result(variant, effort):
    for seed in range(effort):
        game, review = den_review(seed, variant=variant)
        winner = game[-1][0].player
        for seat in (0, 1):
            ledger = ledger_of(review, seat)
            total = ledger.start + ledger.luck + ledger.own_decisions + ledger.other_decisions
            assert total == pytest.approx(float(seat == winner), abs=1e-9) and ledger.result == (
                seat == winner
            )
            assert ledger.exact and ledger.own_decisions <= 0 <= ledger.other_decisions
            *parts, result = ledger.percents.values()
            assert sum(parts) == result == 100 * (seat == winner)


def test_luck_is_zero_on_average_and_a_cost_is_the_gap_to_the_better_choice(effort):
    for seed in range(effort):
        game, review = den_review(seed)
        assert review[0].before[0] == pytest.approx(0.519401, abs=1e-5)
        assert any(judged.grade for judged in review)
        for (state, move), judged in zip(game, review, strict=True):
            roll, stop = den.win_chances(state)
            assert judged.cost == pytest.approx(max(roll, stop or 0) - (stop if move == "stop" else roll))
            assert judged.better in (None, "roll" if move == "stop" else "stop")
            if judged.grade:
                assert judged.reason.values == pytest.approx({"roll": 100 * roll, "stop": 100 * stop}, abs=1)
            if judged.praise:
                assert judged.cost == pytest.approx(0) and judged.merit == pytest.approx(abs(roll - stop))
            faces = ["stop"] if move == "stop" else "123456"
            assert sum(judge_den_move(state, face).luck for face in faces) == pytest.approx(0, abs=1e-4)


def test_with_more_players_the_split_is_called_an_estimate():
    game, review = den_review(0, players=3)
    ledger = ledger_of(review, game[-1][0].player)
    assert ledger.label.key == "review.estimate" and ledger.result == 1 and ledger.own_decisions <= 0


def test_the_den_coach_warns_of_exactly_the_blunders(effort):
    met = set()
    for state, _ in (turn for seed in range(3 * effort) for turn in den_game(seed)):
        roll, stop = den.win_chances(state)
        if stop is None:
            assert den_coach(state, "roll") is None
            continue
        for choice, cost in (("roll", stop - roll), ("stop", roll - stop)):
            caution = den_coach(state, choice)
            assert bool(caution) == (cost >= DEN_LIMITS[-1])
            if caution:
                met.add(caution.phrase.key)
                assert (caution.phrase.key == "coach.den.free-roll") == (not state.full_numbers)
                assert choice == "stop" or caution.phrase.values["count"] == sum(state.board)
    assert {"coach.den.roll", "coach.den.free-roll"} <= met
