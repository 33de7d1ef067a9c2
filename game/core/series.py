"""The result of a two-game match, and the score over rematches that a record may hold."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")


def rotated(items: tuple[Item, ...], first: int = 1) -> tuple[Item, ...]:
    """The same order round the table, beginning with another."""
    return items[first:] + items[:first]


@dataclass(frozen=True)
class Score:
    wins: tuple[int, ...]
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws

    def after(self, winner: int | None) -> Score:
        wins = tuple(count + (seat == winner) for seat, count in enumerate(self.wins))
        return Score(wins, self.draws + (winner is None))


@dataclass(frozen=True)
class Verdict:
    """The result of a two-game match, by the seats of its second game."""

    wins: tuple[int, int]
    penalties: tuple[int, int]  # With equal wins, the seat with fewer takes the match.
    tie_break: str  # The game's name for what they count.

    @property
    def reason(self) -> str:
        """What decided: "wins", the tie-break, or "level" where nothing did."""
        if self.wins[0] != self.wins[1]:
            return "wins"
        return self.tie_break if self.penalties[0] != self.penalties[1] else "level"

    @property
    def winner(self) -> int | None:
        if self.reason == "level":
            return None
        return max((0, 1), key=lambda seat: (self.wins[seat], -self.penalties[seat]))
