"""Puzzles for Fox Den: "roll or stop?", for two players, where the exact answer is clear and surprises."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache

from game.core.text.phrases import Phrase, Retry, percent
from game.den.ai.prospects import choice_chances
from game.den.rules import ROLL, STOP, State, midgame
from game.errors import game_over, require_choice
from game.paths import ASSETS
from game.store.progress import Progress

DEN_PUZZLE_FILE = ASSETS / "puzzles" / "den.jsonl"


@dataclass(frozen=True)
class DenPuzzle:
    """The solver has the first stock, and may stop. The theme names the reason for the answer."""

    stocks: tuple[int, ...]
    board: tuple[int, ...]
    theme: str

    @property
    def id(self) -> str:
        return f"den-{self.stocks[0]}-{self.stocks[1]}-{''.join(map(str, self.board))}"

    @property
    def start(self) -> State:
        return midgame(self.stocks, self.board)

    @property
    def chances(self) -> dict[str, float]:
        by_rolling, by_stopping = choice_chances(self.start)
        assert by_stopping is not None
        return {ROLL: by_rolling, STOP: by_stopping}

    @property
    def answer(self) -> str:
        chances = self.chances
        return STOP if chances[STOP] > chances[ROLL] else ROLL


@cache
def all_den_puzzles() -> tuple[DenPuzzle, ...]:
    rows = map(json.loads, DEN_PUZZLE_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(DenPuzzle(tuple(row["stocks"]), tuple(row["board"]), row["theme"]) for row in rows)


def next_den_puzzle(progress: Progress, last: DenPuzzle | None = None) -> DenPuzzle:
    """The next one that is unsolved, so that a failed one returns after all the others."""
    puzzles = all_den_puzzles()
    if last is None:
        return min(puzzles, key=lambda puzzle: (puzzle.id in progress.solved, puzzle.id in progress.failed))
    following = puzzles.index(last) + 1
    in_turn = [*puzzles[following:], *puzzles[: following - 1]]
    return min(in_turn, key=lambda puzzle: puzzle.id in progress.solved)


class DenPuzzleRun:
    """One go at a puzzle. With only two answers, it counts as solved only if the first was right."""

    def __init__(self, puzzle: DenPuzzle) -> None:
        self.puzzle = puzzle
        self.state = puzzle.start
        self.solved = False
        self.flawless = True

    @property
    def phrase(self) -> Phrase:
        """The question, or else the reason for its answer."""
        if not self.solved:
            return Phrase("den-puzzle.task")
        figures = {choice: percent(chance) for choice, chance in self.puzzle.chances.items()}
        return Phrase(f"den-puzzle.why.{self.puzzle.theme}", figures)

    def attempt(self, choice: str) -> Retry | tuple[str, ...]:
        """No move is played: how the die then fell would say nothing of the choice."""
        require_choice("choice", choice, (ROLL, STOP))
        if self.solved:
            raise game_over()
        if choice != self.puzzle.answer:
            self.flawless = False
            return Retry(Phrase(f"den-puzzle.wrong.{choice}"))
        self.solved = True
        return ()

    def record_in(self, progress: Progress) -> None:
        if self.flawless:
            progress.own.solved.add(self.puzzle.id)
            progress.own.failed.discard(self.puzzle.id)
        elif self.puzzle.id not in progress.solved:
            progress.own.failed.add(self.puzzle.id)
