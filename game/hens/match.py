"""A game of Fox and Hens in progress. The first seat has the hens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.core.match import Match, Standing
from game.core.seats import Seat
from game.core.series import Verdict
from game.core.text.phrases import Phrase
from game.errors import require_choice
from game.hens import positions
from game.hens.board import PRINTED_GOALS, QUICK_GOALS, Rules
from game.hens.head_start import with_sides_swapped
from game.hens.moves import Kind, Move, parse_move
from game.hens.rules import FOXES, HENS, IDLE_STEPS_TO_DRAW, Outcome, State

SIDES = (HENS, FOXES)
_RECENT = 2 * IDLE_STEPS_TO_DRAW  # No position comes back after progress.
DRAW_AGREED = "draw-agreed"
WINNER_BY_ENDING = {"hens-resigned": FOXES, "foxes-resigned": HENS, DRAW_AGREED: None}


@dataclass(frozen=True)
class Leg:
    """How one game of a two-game match ended: the side that won, and the hens that count as lost."""

    winner: str | None
    hens_lost: int


def verdict_of(first: Leg, second: Leg) -> Verdict:
    # Seat 0 had the foxes in the first game, and the hens in the second.
    wins = (
        (first.winner == FOXES) + (second.winner == HENS),
        (first.winner == HENS) + (second.winner == FOXES),
    )
    return Verdict(wins, (second.hens_lost, first.hens_lost), "hens-lost")


class HensMatch(Match[State, Move]):
    """`start` is a position's text. With `two_games`, this game and its rematch make one match."""

    game = "hens"
    may_end_early = True

    def __init__(
        self,
        seats: Sequence[Seat],
        rules: Rules | None = None,
        *,
        start: str | None = None,
        two_games: bool = False,
    ) -> None:
        require_choice("the number of players", len(seats), (len(SIDES),))
        self.rules = rules or Rules()
        usual = positions.start(self.rules)
        first = usual if start is None else positions.from_text(start, self.rules)
        super().__init__(seats, first)
        self.start = None if first == usual else str(first)
        self.two_games = two_games
        self.first_leg: Leg | None = None  # Set in the second game of a two-game match.

    def seat_at(self, index: int) -> int:
        return SIDES.index(self.states[index].side)

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(str, self.state.moves()))

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(WINNER_BY_ENDING[self.ended], self.ended) if self.ended else self.state.outcome

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def winner(self) -> int | None:
        outcome = self.outcome
        return SIDES.index(outcome.winner) if outcome and outcome.winner else None

    @property
    def has_begun(self) -> bool:
        """A match's second game is worth keeping before its first move, or the match would be lost."""
        return super().has_begun or self.first_leg is not None

    @property
    def ending(self) -> Phrase:
        assert self.outcome
        return Phrase(f"ending.{self.outcome.reason}", self.goals)

    @property
    def goals(self) -> dict[str, int]:
        return {"home": self.rules.hens_goal, "stolen": self.rules.foxes_goal}

    def standings(self) -> list[Standing]:
        figures = (
            Phrase("result.home", {"hens": self.state.hens_home, "goal": self.rules.hens_goal}),
            Phrase("result.stolen", {"hens": self.state.hens_stolen, "goal": self.rules.foxes_goal}),
        )
        return [Standing(None, seat, figures[seat]) for seat in ((1, 0) if self.winner == 1 else (0, 1))]

    def longest_run(self, seat: int) -> int:
        return max((len(move.stolen) for move in self.moves if SIDES[seat] == FOXES), default=0)

    def deeds(self, seat: int) -> dict[str, int]:
        if SIDES[seat] == FOXES:
            return {"stolen": self.state.hens_stolen, "chain": self.longest_run(seat)}
        return {"home": self.state.hens_home, "kidnaps": sum(move.kind is Kind.KIDNAP for move in self.moves)}

    def own_keys(self) -> dict[str, Any]:
        return {
            "rules": {key: value for key, value in vars(self.rules).items() if value != getattr(Rules, key)},
            "start": self.start,
            "ended": self.ended,
            "two_games": self.two_games,
            "first_leg": self.first_leg and asdict(self.first_leg),
        }

    def in_english(self) -> tuple[str, str]:
        outcome = self.outcome
        side = f" with the {outcome.winner}" if outcome and outcome.winner else ""
        goals = ", goals {} home or {} stolen".format(*self.rules.goals) if self.record_format > 1 else ""
        return f"Fox and Hens{goals}", f"{side} ({outcome.reason})" if outcome else ""

    @property
    def has_own_start(self) -> bool:
        return super().has_own_start or self.start is not None

    @property
    def has_own_rules(self) -> bool:
        return super().has_own_rules or self.rules not in (Rules(), Rules().with_goals(QUICK_GOALS))

    @property
    def is_quick(self) -> bool:
        return self.rules.is_quick

    @property
    def record_format(self) -> int:
        return 1 if self.rules.goals == PRINTED_GOALS else 2

    @property
    def is_repeating(self) -> bool:
        positions = [
            (state.hens, state.foxes, state.turn, state.at_fault) for state in self.states[-_RECENT:]
        ]
        return not self.is_over and positions.count(positions[-1]) >= 3

    @property
    def part(self) -> int | None:
        return 2 if self.first_leg else 1 if self.two_games else None

    @property
    def verdict(self) -> Verdict | None:
        leg = self._as_leg()
        return verdict_of(self.first_leg, leg) if self.first_leg and leg else None

    def resign(self, seat: int) -> None:
        self._end(f"{SIDES[seat]}-resigned")

    def agree_draw(self) -> None:
        self._end(DRAW_AGREED)

    def branch(self, move_index: int, seats: Sequence[Seat] | None = None) -> HensMatch:
        """It inherits the moves, because a position's text would lose the no-progress count."""
        branch = HensMatch(seats or self.seats, self.rules, start=self.start)
        branch._inherit(self, move_index)
        return branch

    def restart(self, seats: Sequence[Seat]) -> HensMatch:
        return HensMatch(seats, self.rules, start=self.start, two_games=self.two_games)

    def eased_for(self, seat: int) -> HensMatch | None:
        if SIDES[seat] != HENS or self.rules.safe_henhouse:
            return None
        rules = replace(self.rules, safe_henhouse=True)
        return HensMatch(self.seats, rules, start=self.start, two_games=self.two_games)

    def rematch(self) -> HensMatch:
        """Sides are swapped. A game that began from a position begins there again."""
        following = self.branch(self.inherited_moves)
        if self.is_over and not self.has_own_start:
            following = HensMatch(self.seats, with_sides_swapped(self.rules, self.seats))
        following.two_games = self.two_games
        if not self.is_over:
            following.first_leg = self.first_leg
        elif self.at_half_time:
            following.first_leg = self._as_leg()
        following.seats = self._seats_of_rematch
        return following

    def _as_leg(self) -> Leg | None:
        if not (outcome := self.outcome):
            return None
        # So that resigning never pays.
        by_resigning = {"hens-resigned": self.rules.foxes_goal, "foxes-resigned": 0}
        return Leg(outcome.winner, by_resigning.get(outcome.reason, self.state.hens_stolen))

    def _apply(self, move: Move | str) -> tuple[Move, State]:
        parsed = move if isinstance(move, Move) else parse_move(move)
        return parsed, self.state.play(parsed)

    def _is_undo_point(self, index: int) -> bool:
        return self.seats[self.seat_at(index)].is_person
