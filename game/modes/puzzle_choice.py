"""The player's puzzle rating, and which puzzle to offer."""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from game.core.levels import expected_score
from game.modes.puzzles import Puzzle, PuzzleRun, all_puzzles
from game.store.progress import MOST_RATING, Progress

LOWEST_RATING = 400
MOST_POINTS_AT_STAKE = 80
COMFORT = 150  # Puzzles this far below the rating are solved seven times in ten.
SHORTLIST = 4
DAILY_LENGTHS = (2, 3)
PUZZLES_BETWEEN_REPEATS = 2


def record(progress: Progress, run: PuzzleRun) -> int:
    """Call it after every attempt and reveal. Only the first go at a puzzle is rated; returns the change."""
    puzzle, own, before = run.puzzle, progress.own, progress.rating
    is_decided, is_new = run.solved or not run.flawless, puzzle.id not in progress.solved | progress.failed
    if is_decided and is_new:
        expected = expected_score(before, puzzle.rating)
        after = max(
            min(before, LOWEST_RATING), before + round(MOST_POINTS_AT_STAKE * (run.flawless - expected))
        )
        own.rating = min(max(0, own.rating + after - before), MOST_RATING)
    if not run.flawless and (is_new or puzzle.id in progress.failed):
        own.failed.add(puzzle.id)
    if run.solved:
        own.solved.add(puzzle.id)
        if run.flawless:
            own.failed.discard(puzzle.id)
    return progress.rating - before


def next_puzzle(
    progress: Progress, rng: Random, last: Puzzle | None = None, theme: str | None = None
) -> Puzzle:
    """One near the player's rating, and not `last`: new ones first, then unsolved ones, then any."""
    solved, failed = progress.solved, progress.failed

    def staleness(puzzle: Puzzle) -> int:
        return 2 if puzzle.id in solved else int(puzzle.id in failed)

    others = [puzzle for puzzle in all_puzzles() if puzzle != last and theme in (None, puzzle.theme)]
    freshest = min(map(staleness, others))
    pool = [puzzle for puzzle in others if staleness(puzzle) == freshest]
    pool.sort(key=lambda puzzle: abs(puzzle.rating - (progress.rating - COMFORT)))
    shortlist = pool[:SHORTLIST]
    return rng.choice([puzzle for puzzle in shortlist if not last or puzzle.theme != last.theme] or shortlist)


@dataclass
class PuzzleSeries:
    """The puzzles of one sitting. Every third is one that failed, until it is solved without a slip."""

    progress: Progress
    rng: Random
    shown: list[Puzzle]
    theme: str | None = None
    _since_repeat: int = field(default=1, init=False)

    def advance(self) -> Puzzle:
        due = self._failed() if self._since_repeat >= PUZZLES_BETWEEN_REPEATS else []
        self._since_repeat = 0 if due else self._since_repeat + 1
        self.shown.append(due[0] if due else next_puzzle(self.progress, self.rng, self.shown[-1], self.theme))
        return self.shown[-1]

    def _failed(self) -> list[Puzzle]:
        """Those of this sitting first, in turn, and then older ones, the easiest first."""
        last_shown = {puzzle.id: index for index, puzzle in enumerate(self.shown)}
        failed = [
            puzzle
            for puzzle in all_puzzles()
            if puzzle.id in self.progress.failed
            and puzzle not in self.shown[-PUZZLES_BETWEEN_REPEATS:]
            and self.theme in (None, puzzle.theme)
        ]
        return sorted(failed, key=lambda puzzle: last_shown.get(puzzle.id, len(self.shown)))


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone, of a length that anyone may try, and none returns before all have had a day."""
    pool = [puzzle for puzzle in all_puzzles() if puzzle.moves in DAILY_LENGTHS]
    pool.sort(key=lambda puzzle: puzzle.id)
    return pool[day.toordinal() % len(pool)]
