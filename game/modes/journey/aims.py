"""The aims of a stage. Each is a limit on something that can be counted in a game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.core.match import AnyMatch
from game.core.text.phrases import Phrase
from game.den.ai.prospects import choice_chances
from game.den.match import DenMatch
from game.den.rules import STOP, State
from game.den.teach.judge import DEN_LIMITS
from game.hens.board import HENHOUSE
from game.hens.match import HensMatch
from game.hens.moves import Kind, Move

_INACCURACY, _MISTAKE, _ = DEN_LIMITS
_CLEAR_TO_THE_ESTIMATE = 0.03  # With more than two players, a smaller cost may be the estimate's own error.


@dataclass(frozen=True)
class Measure:
    count: Callable[[Any, int], int]  # Of a match and the person's seat.
    unit: str  # What is counted, for the text `journey.this-time.UNIT`.
    at_least: bool = False
    needs_win: bool = True  # Or else resigning at once would lose no hen.
    game: str = HensMatch.game
    # Works on a position ahead of the count, so that the last frame has nothing left to do.
    prepare: Callable[[Any], object] = lambda _: None


@lru_cache(maxsize=1024)
def _gain_by_rolling(state: State) -> float:
    by_rolling, by_stopping = choice_chances(state)
    return 0 if by_stopping is None else by_rolling - by_stopping


def _of_decisions(count: Callable[[Any, int], int]) -> Measure:
    return Measure(count, "mistakes", needs_win=False, game=DenMatch.game, prepare=_gain_by_rolling)


def _errors(match: DenMatch, seat: int, least_cost: float = _MISTAKE) -> Iterator[str]:
    """The moves that followed a wrong decision. How the die then fell plays no part."""
    limit = least_cost if len(match.seats) == 2 else _CLEAR_TO_THE_ESTIMATE
    for state, move in zip(match.states, match.moves, strict=False):
        if state.player == seat and state.can_stop:
            gain = _gain_by_rolling(state)
            if (gain if move == STOP else -gain) >= limit:
                yield move


def _moves_of(match: HensMatch, kind: Kind) -> list[Move]:
    return [move for move in match.moves if move.kind is kind]


def _turns(match: HensMatch, seat: int) -> int:
    return sum(
        match.seat_at(index) == seat and move.kind in (Kind.STEP, Kind.STEAL)
        for index, move in enumerate(match.moves)
    )


def _chains(match: HensMatch, _: int) -> int:
    return sum(len(move.stolen) > 1 for move in match.moves)


def _kidnaps(match: HensMatch, _: int) -> int:
    return len(_moves_of(match, Kind.KIDNAP))


def _raids(match: HensMatch, _: int) -> int:
    return sum(HENHOUSE >> hen & 1 for move in match.moves for hen in move.stolen)


MEASURES = {
    "hens-lost": Measure(lambda match, _: match.state.hens_stolen - match.states[0].hens_stolen, "hens"),
    "moves": Measure(_turns, "moves"),
    "chains-suffered": Measure(_chains, "times"),
    "kidnaps": Measure(_kidnaps, "times", at_least=True),
    "lost-at-home": Measure(_raids, "hens"),
    "chain": Measure(lambda match, seat: match.longest_run(seat), "hens", at_least=True),
    "caged": Measure(_kidnaps, "times"),
    "hens-home": Measure(lambda match, _: max(state.hens_home for state in match.states), "hens"),
    "raids": Measure(_raids, "hens", at_least=True),
    "rash": _of_decisions(lambda match, seat: sum(move != STOP for move in _errors(match, seat))),
    "timid": _of_decisions(lambda match, seat: list(_errors(match, seat)).count(STOP)),
    "mistakes": _of_decisions(lambda match, seat: len(list(_errors(match, seat)))),
    "slips": _of_decisions(lambda match, seat: len(list(_errors(match, seat, _INACCURACY)))),
}


@dataclass(frozen=True)
class Aim:
    name: str
    limit: int

    @property
    def needs_win(self) -> bool:
        return MEASURES[self.name].needs_win

    @property
    def unit(self) -> str:
        return MEASURES[self.name].unit

    @property
    def phrase(self) -> Phrase:
        key = f"aim.{self.name}"
        return Phrase(key, {"count": self.limit}) if self.limit else Phrase(f"{key}.none")

    def fits(self, match: AnyMatch) -> bool:
        """A record may name any aim."""
        return self.name in MEASURES and MEASURES[self.name].game == match.game

    def count(self, match: AnyMatch, seat: int) -> int:
        return MEASURES[self.name].count(match, seat)

    def prepare(self, state: object) -> None:
        MEASURES[self.name].prepare(state)

    def is_missed(self, match: AnyMatch, seat: int) -> bool:
        """Whether it is out of reach already, however the game goes on."""
        return not MEASURES[self.name].at_least and self.count(match, seat) > self.limit

    def is_met(self, match: AnyMatch, seat: int) -> bool:
        count = self.count(match, seat)
        within = count >= self.limit if MEASURES[self.name].at_least else count <= self.limit
        return within and (match.winner == seat or not self.needs_win)
