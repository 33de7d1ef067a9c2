import json
from collections import Counter
from datetime import date, timedelta
from itertools import accumulate
from random import Random

import pytest

from game.core.text.phrases import Retry
from game.errors import IllegalMove
from game.hens.moves import Kind, parse_move
from game.hens.rules import State
from game.modes.puzzle_choice import PuzzleSeries, next_puzzle, puzzle_of_the_day, record
from game.modes.puzzles import PUZZLE_FILE, THEMES, PuzzleRun, all_puzzles
from game.store.progress import OwnProgress, Progress
from tests.modes.proofs import Proof, decisions_of
from tests.playouts import stealable

PUZZLES = all_puzzles()


def solve(run):
    while not run.solved:
        run.attempt(min(decisions_of(run.puzzle)[run.state, run.moves_left], key=str))
    return run


def slip(run):
    accepted = decisions_of(run.puzzle)[run.state, run.moves_left]
    return run.attempt(next(move for move in run.state.moves() if move not in accepted))


def test_the_collection_covers_themes_sides_and_lengths():
    assert len(PUZZLES) >= 120
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert set(themes) == set(THEMES) and min(themes.values()) >= 10
    kinds = Counter((puzzle.side, puzzle.moves) for puzzle in PUZZLES)
    assert all(kinds[side, moves] >= 5 for side in ("hens", "foxes") for moves in range(1, 6))


def test_no_two_puzzles_are_alike_or_mirrored():
    boards = [puzzle.position.split()[0] for puzzle in PUZZLES]
    for index, board in enumerate(boards):
        mirrored = "/".join(rank[::-1] for rank in board.split("/"))
        for other in boards[:index]:
            for view in (board, mirrored):
                assert sum(mine != theirs for mine, theirs in zip(view, other, strict=True)) >= 6
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)


def test_the_file_holds_what_is_loaded():
    rows = [json.loads(row) for row in PUZZLE_FILE.read_text(encoding="utf-8").splitlines()]
    assert rows == [puzzle.to_json() for puzzle in PUZZLES]


def test_every_line_of_every_puzzle_plays_to_its_goal_and_no_further():
    for puzzle in PUZZLES:
        proof = Proof(puzzle)
        for line in puzzle.lines:
            run, played = PuzzleRun(puzzle), ()
            while not run.solved:
                assert proof.decided(run.state) is None and run.state.side == puzzle.side
                played += run.attempt(line[len(played)])
            assert (played, run.moves_left, run.flawless) == (line, 0, True)
            assert proof.decided(run.state), puzzle.id
            assert puzzle.goal == "win" or run.state.hens_stolen - puzzle.start.hens_stolen == puzzle.count


def test_each_theme_shows_in_the_solution():
    for puzzle in PUZZLES:
        line = puzzle.solution
        states = list(accumulate(line, State.play, initial=puzzle.start))
        ending = states[-1].outcome and states[-1].outcome.reason
        shows = {
            "chain": len(line[-1].stolen) >= 3,
            "double-threat": puzzle.side == "foxes" and any(len(stealable(state)) >= 2 for state in states),
            "sacrifice": puzzle.side == "hens" and any(move.stolen for move in line),
            "kidnap": any(move.kind in (Kind.KIDNAP, Kind.RETURN) for move in line),
            "shut-in": ending == "shut-in",
            "last-hen": ending == "henhouse",
        }
        assert shows[puzzle.theme], puzzle.id


def test_most_first_moves_fail():
    for puzzle in PUZZLES:
        assert 5 * len({line[0] for line in puzzle.lines}) <= len(puzzle.start.moves())


def test_the_rules_alone_prove_the_short_puzzles(effort):
    for puzzle in PUZZLES:
        if puzzle.moves <= (2 if effort == 1 else 3):
            proof = Proof(puzzle)
            assert not proof.forced(puzzle.start, puzzle.moves - 1), puzzle.id
            for (state, left), accepted in decisions_of(puzzle).items():
                assert proof.right_moves(state, left) == accepted, puzzle.id


def test_every_wrong_move_gets_a_true_reason_and_changes_nothing(effort):
    met = set()
    for puzzle in PUZZLES[:: 5 if effort == 1 else 1]:
        run, accepted = PuzzleRun(puzzle), decisions_of(puzzle)
        while not run.solved:
            state = run.state
            right = accepted[state, run.moves_left]
            for move in state.moves()[:40]:
                if move in right:
                    continue
                answer, after = run.attempt(move), state.play(move)
                assert isinstance(answer, Retry) and run.state == state and not run.flawless
                kind = answer.reason.key.removeprefix("puzzle.wrong.")
                met.add(kind)
                if kind == "gives-hen":
                    assert stealable(after)
                    continue
                assert {
                    "oversight": after.at_fault,
                    "no-kidnap": state.at_fault and move.kind is Kind.STEP,
                    "no-win": not after.outcome or after.outcome.winner != "hens",
                    "short-chain": 0 < len(move.stolen) < max(len(other.stolen) for other in right),
                    "foxes-hold": puzzle.side == "hens",
                    "hens-hold": puzzle.side == "foxes",
                }[kind], (puzzle.id, move)
            run.attempt(run.reveal())
    assert len(met) == 7


def test_every_wrong_move_is_answered_and_the_rules_alone_prove_the_short_answers(effort):
    proved = 0
    for puzzle in PUZZLES[:: 4 if effort == 1 else 1]:
        run, proof = PuzzleRun(puzzle), Proof(puzzle)
        for (run.state, run.moves_left), right in decisions_of(puzzle).items():
            for move in set(run.state.moves()) - right:
                after, answer = run.state.play(move), run.refutation(move)
                assert bool(answer) == (not after.outcome and after.side != puzzle.side)
                if puzzle.goal == "steal" and after.at_fault and answer:
                    assert answer[0].kind is Kind.KIDNAP
                    continue
                for reply in answer:
                    assert after.side != puzzle.side
                    after = after.play(reply)
                assert after.outcome or after.side == puzzle.side
                if run.moves_left <= (2 if effort == 1 else 3):
                    assert not proof.forced(after, run.moves_left - 1), (puzzle.id, move)
                    proved += 1
    assert proved > 500


def test_a_failed_puzzle_comes_round_as_every_third_until_it_is_solved_without_a_slip():
    progress, failed = Progress(), PUZZLES[40]
    series, places = PuzzleSeries(progress, Random(1), [failed]), []
    for place in range(12):
        run = PuzzleRun(series.shown[-1])
        if run.puzzle == failed:
            places.append(place)
            if place < 5:
                slip(run)
        record(progress, solve(run))
        series.advance()
    assert (places, progress.failed) == ([0, 3, 6], set())


@pytest.mark.parametrize("theme", THEMES)
def test_a_chosen_theme_is_kept_to(theme):
    progress = Progress(OwnProgress(failed={puzzle.id for puzzle in PUZZLES[::3]}))
    series = PuzzleSeries(progress, Random(1), [PUZZLES[0]], theme)
    assert {series.advance().theme for _ in range(8)} == {theme}


def test_an_illegal_move_is_no_failure_and_a_solved_puzzle_takes_no_move():
    run = PuzzleRun(PUZZLES[0])
    with pytest.raises(IllegalMove):
        run.attempt(parse_move("a1-a2"))
    assert solve(run).flawless
    with pytest.raises(IllegalMove):
        run.attempt(run.puzzle.solution[-1])
    with pytest.raises(IllegalMove):
        run.reveal()


def test_only_the_first_go_is_rated():
    progress = Progress()
    won, lost, shown = (PuzzleRun(puzzle) for puzzle in PUZZLES[30:33])
    assert record(progress, won) == 0
    assert record(progress, solve(won)) > 0
    assert record(progress, won) == 0
    slip(lost)
    assert record(progress, lost) < 0
    assert record(progress, solve(lost)) == 0
    shown.reveal()
    assert record(progress, shown) < 0
    assert progress.solved == {won.puzzle.id, lost.puzzle.id}
    assert progress.failed == {lost.puzzle.id, shown.puzzle.id}
    assert record(progress, solve(PuzzleRun(shown.puzzle))) == 0


def test_a_harder_puzzle_earns_more():
    easy, hard = (record(Progress(), solve(PuzzleRun(PUZZLES[index]))) for index in (0, -1))
    assert 0 < easy < hard


@pytest.mark.parametrize("longest", [1, 2, 3])
def test_the_offers_begin_easy_and_settle_at_the_players_level(longest):
    progress, rng, puzzle, lengths = Progress(), Random(1), None, []
    for _ in range(24):
        puzzle = next_puzzle(progress, rng, puzzle)
        assert puzzle.id not in progress.solved | progress.failed
        run = PuzzleRun(puzzle)
        if puzzle.moves > longest:
            slip(run)
        record(progress, solve(run))
        lengths.append(puzzle.moves)
    assert lengths[0] == 1
    assert abs(sum(lengths[-8:]) / 8 - longest) <= 0.75


def test_failed_puzzles_return_last_and_there_is_always_another():
    progress = Progress(OwnProgress(solved={puzzle.id for puzzle in PUZZLES[:-1]}, failed={PUZZLES[-1].id}))
    assert next_puzzle(progress, Random(1)) == PUZZLES[-1]
    assert next_puzzle(progress, Random(1), last=PUZZLES[-1]) != PUZZLES[-1]


def test_the_puzzle_of_the_day_does_not_repeat_within_two_months():
    days = [date(2026, 12, 1) + timedelta(days) for days in range(60)]
    assert len({puzzle_of_the_day(day).id for day in days}) == 60
