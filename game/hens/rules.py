"""The rules of Fox and Hens: which moves a position allows, what they lead to, and how the game ends.

House rules are in `board.Rules`. docs/rules.md gives each ruling with its reason.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.errors import IllegalMove, game_over
from game.hens.board import (
    ROW,
    SIZE,
    circles_in,
    name_of,
    rank_of,
)
from game.hens.moves import Kind, Move, parse_move
from game.hens.pieces import Pieces
from game.hens.pieces import Turn as Turn
from game.hens.refusals import why_illegal

HENS = "hens"
FOXES = "foxes"
IDLE_STEPS_TO_DRAW = 40


@dataclass(frozen=True)
class Outcome:
    winner: str | None
    reason: str


HENHOUSE_FULL = Outcome(HENS, "henhouse")
ALL_STOLEN = Outcome(FOXES, "stolen")
SHUT_IN = Outcome(HENS, "shut-in")
HENS_STUCK = Outcome(FOXES, "hens-stuck")
NO_PROGRESS = Outcome(None, "no-progress")


def advance_of(hens: int) -> int:
    """The sum of the hens' ranks, by which progress is measured. Each counts once a rank up to hers."""
    return sum((hens >> ROW * rank).bit_count() for rank in range(SIZE))


@dataclass(frozen=True, repr=False)
class State(Pieces):
    """An immutable position. Public are `moves`, `play`, `outcome` and `str`; the rest is internal."""

    at_fault: int
    idle_steps: int
    best_advance: int

    @property
    def side(self) -> str:
        """Whose player is to act."""
        return HENS if self.turn is Turn.HENS else FOXES

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.hens_home >= self.rules.hens_goal:
            return HENHOUSE_FULL
        if self.hens_stolen >= self.rules.foxes_goal:
            return ALL_STOLEN
        if not self._moves:
            return HENS_STUCK if self.turn is Turn.HENS else SHUT_IN
        if self.idle_steps >= IDLE_STEPS_TO_DRAW:
            return NO_PROGRESS
        return None

    def moves(self) -> list[Move]:
        """The legal moves; none once the game is over."""
        return [] if self.outcome else list(self._moves)

    def play(self, move: Move | str) -> State:
        """The position after a move, given as a `Move` or in notation."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if self.outcome:
            raise game_over()
        if move not in self._moves:
            refusal = why_illegal(self, move)
            raise IllegalMove(refusal.code, "{move} is illegal: " + refusal.value, move=str(move))
        return self.after(move)

    def after(self, move: Move) -> State:
        """Like `play`, for a move that is known to be legal."""
        if move.kind is Kind.KIDNAP:
            return replace(self, foxes=self.foxes ^ (1 << move.origin), at_fault=0)
        if move.kind is Kind.RETURN:
            return replace(self, foxes=self.foxes | (1 << move.origin), turn=Turn.HENS)
        if move.kind is Kind.STEAL:
            return self._after_steal(move)
        return self._after_hen_step(move) if self.turn is Turn.HENS else self._after_fox_step(move)

    def jumps_from(self, circle: int) -> list[tuple[int, int]]:
        """The single jumps, as (hen, landing circle), that a fox on this circle has."""
        return self._jumps(circle, self.hens, self.empty)

    def __str__(self) -> str:
        ranks = [""] * SIZE
        for circle in circles_in(self.board.circles):
            ranks[rank_of(circle)] += "H" if self.hens >> circle & 1 else ".F"[self.foxes >> circle & 1]
        at_fault = ",".join(sorted(map(name_of, circles_in(self.at_fault)))) or "-"
        return f"{'/'.join(reversed(ranks))} {self.turn.value} {at_fault}"

    def __repr__(self) -> str:
        return f"<State {self}>"

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        if self.turn is Turn.HENS:
            kidnaps = [Move(Kind.KIDNAP, (fox,)) for fox in circles_in(self.at_fault)]
            return (*kidnaps, *self._steps(self.hens, self.board.hen_steps))
        if self.turn is Turn.RETURN:
            harmless = (circle for circle in circles_in(self.empty) if not self.jumps_from(circle))
            return tuple(Move(Kind.RETURN, (circle,)) for circle in harmless)
        steals = [
            steal
            for fox in circles_in(self.foxes)
            for steal in self._chains((fox,), self.hens, self.empty | (1 << fox))
        ]
        if steals and self.must_steal:
            return tuple(steals)
        return (*steals, *self._steps(self.foxes, self.board.neighbours))

    def _steps(self, pieces: int, targets: dict[int, tuple[int, ...]]) -> list[Move]:
        empty = self.empty
        return [
            Move(Kind.STEP, (origin, target))
            for origin in circles_in(pieces)
            for target in targets[origin]
            if empty >> target & 1
        ]

    def _jumps(self, circle: int, hens: int, empty: int) -> list[tuple[int, int]]:
        return [
            (over, landing)
            for over, landing in self.board.jumps[circle]
            if hens >> over & 1 and empty >> landing & 1
        ]

    def _chains(self, path: tuple[int, ...], hens: int, empty: int) -> Iterator[Move]:
        """Every steal that begins with `path`, after which `hens` are left."""
        stolen = len(path) - 1
        won = self.hens_stolen + stolen >= self.rules.foxes_goal
        onward = [] if won else self._jumps(path[-1], hens, empty)
        if stolen and not (onward and self.must_steal):
            yield Move(Kind.STEAL, path)
        for over, landing in onward:
            yield from self._chains((*path, landing), hens ^ (1 << over), empty | (1 << over))

    def _after_hen_step(self, move: Move) -> State:
        hens = self.hens ^ (1 << move.origin) ^ (1 << move.target)
        advance = advance_of(hens)
        idle_steps = 0 if advance > self.best_advance else self.idle_steps + 1
        return State(self.rules, hens, self.foxes, Turn.FOXES, 0, idle_steps, max(advance, self.best_advance))

    def _after_fox_step(self, move: Move) -> State:
        step = (1 << move.origin) | (1 << move.target)
        at_fault = sum(1 << fox for fox in circles_in(self.foxes) if self.jumps_from(fox))
        if at_fault >> move.origin & 1:
            at_fault ^= step  # The blame goes along with the fox.
        foxes = self.foxes ^ step
        return State(
            self.rules, self.hens, foxes, Turn.HENS, at_fault, self.idle_steps + 1, self.best_advance
        )

    def _after_steal(self, move: Move) -> State:
        hens = self.hens ^ sum(1 << hen for hen in move.stolen)
        foxes = self.foxes ^ (1 << move.origin) ^ (1 << move.target)
        state = State(self.rules, hens, foxes, Turn.HENS, 0, 0, advance_of(hens))
        if state.hens_stolen >= self.rules.foxes_goal:
            return state
        if self.fox_is_away:
            returning = replace(state, turn=Turn.RETURN)
            return returning if returning._moves else state
        return replace(state, at_fault=1 << move.target) if state.jumps_from(move.target) else state
