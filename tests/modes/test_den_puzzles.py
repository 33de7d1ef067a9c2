import pytest

from game import den
from game.core.text.phrases import Retry
from game.core.text.texts import text_of
from game.modes.den_puzzles import DenPuzzleRun, all_den_puzzles, next_den_puzzle
from game.store.progress import Progress

PUZZLES = all_den_puzzles()
OTHER = {"roll": "stop", "stop": "roll"}


def test_each_answer_is_exact_clear_and_explained_with_its_figures():
    for puzzle in PUZZLES:
        by_rolling, by_stopping = den.win_chances(puzzle.start)
        assert abs(by_rolling - by_stopping) >= 0.03
        run = DenPuzzleRun(puzzle)
        assert run.attempt("roll" if by_rolling > by_stopping else "stop") == () and run.solved
        words = text_of(run.phrase.key, run.phrase.values)
        assert f"{puzzle.answer.title()}{'p' * (puzzle.answer == 'stop')}ing wins" in words
        assert f"wins {round(100 * max(by_rolling, by_stopping))} times" in words


def test_no_habit_solves_them():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 20
    for level in ("easy", "medium", "hard"):
        right = sum(den.choose(puzzle.start, level, None) == puzzle.answer for puzzle in PUZZLES)
        assert right < 0.85 * len(PUZZLES)
    assert 0.4 < sum(puzzle.answer == "roll" for puzzle in PUZZLES) / len(PUZZLES) < 0.6


def test_a_second_guess_solves_nothing_and_the_puzzle_returns_last():
    progress, first = Progress(), PUZZLES[0]
    run = DenPuzzleRun(first)
    assert isinstance(run.attempt(OTHER[first.answer]), Retry)
    run.attempt(first.answer)
    run.record_in(progress)
    assert (progress.solved, progress.failed) == (set(), {first.id})
    with pytest.raises(ValueError):
        run.attempt(first.answer)
    puzzle, order = next_den_puzzle(progress), []
    for _ in PUZZLES:
        order.append(puzzle)
        run = DenPuzzleRun(puzzle)
        run.attempt(puzzle.answer)
        run.record_in(progress)
        puzzle = next_den_puzzle(progress, puzzle)
    assert order == [*PUZZLES[1:], first] and not progress.failed and len(progress.solved) == len(PUZZLES)
