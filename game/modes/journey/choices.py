"""What a person does with the choices of Fox Den: the answer to each, and the tallies that aims count.

A tally gives its figure after each move of the game. An aim asks for the highest.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.den.ai.prospects import choice_chances
from game.den.match import DenMatch
from game.den.rules import FIRST_FREE_ROUND, STOP, Effect, State
from game.den.teach.judge import DEN_LIMITS

INACCURACY, MISTAKE, _ = DEN_LIMITS
_CLEAR_TO_THE_ESTIMATE = 0.03  # With more than two players, a smaller cost may be the estimate's own error.

Tally = Callable[[DenMatch, int], Iterator[int]]  # Of a match and the person's seat.


class Answer(Enum):
    """To a choice, however the die then falls. Its words are the text `answer.VALUE`."""

    SAFE = "safe"
    BRAVE = "brave"
    WISE = "wise"
    CLOSE = "close"
    RASH = "rash"
    TIMID = "timid"

    @property
    def is_wrong(self) -> bool:
        return self in (Answer.RASH, Answer.TIMID)


def is_risky(state: State) -> bool:
    """Whether the mover may stop, and a roll could pick up."""
    return state.can_stop and bool(state.full_numbers)


def answer_to(state: State, move: str, least_cost: float = INACCURACY) -> Answer:
    """For a mover who may stop. A choice that costs less of the chance to win is not wrong."""
    stops = move == STOP
    if not stops and not state.full_numbers:
        return Answer.SAFE
    clear = least_cost if len(state.stocks) == 2 else _CLEAR_TO_THE_ESTIMATE
    gain = _gain_by_rolling(state)
    if gain >= clear:
        return Answer.TIMID if stops else Answer.BRAVE
    if gain <= -clear:
        return Answer.WISE if stops else Answer.RASH
    return Answer.CLOSE


@lru_cache(maxsize=1024)
def _gain_by_rolling(state: State) -> float:
    by_rolling, by_stopping = choice_chances(state)
    return 0 if by_stopping is None else by_rolling - by_stopping


class _Step(NamedTuple):
    before: State
    move: str
    after: State

    @property
    def effect(self) -> Effect | None:
        return None if self.move == STOP else self.before.effect_of(int(self.move))


def _steps(match: DenMatch, seat: int | None = None) -> list[_Step]:
    """Of one seat or of all, since the position from which the stage began."""
    steps = list(map(_Step, match.states, match.moves, match.states[1:]))[match.inherited_moves :]
    return [step for step in steps if seat in (None, step.before.player)]


def _counting(happens: Callable[[_Step], bool]) -> Tally:
    return lambda match, seat: accumulate(int(happens(step)) for step in _steps(match, seat))


def wrong_choices(*kinds: Answer, least_cost: float = MISTAKE) -> Tally:
    return _counting(
        lambda step: step.before.can_stop and answer_to(step.before, step.move, least_cost) in kinds
    )


risky_choices = _counting(lambda step: is_risky(step.before))
stops_in_time = _counting(lambda step: is_risky(step.before) and step.move == STOP)
dares = _counting(lambda step: is_risky(step.before) and step.effect not in (None, Effect.PICK_UP))
sixes = _counting(lambda step: step.effect is Effect.DEN)
numbers_filled = _counting(lambda step: len(step.after.full_numbers) > len(step.before.full_numbers))


def good_in_a_row(match: DenMatch, seat: int) -> Iterator[int]:
    """Only a risky choice adds to the row, but any wrong one ends it."""
    row = 0
    for before, move, _ in _steps(match, seat):
        if before.can_stop:
            row = 0 if answer_to(before, move).is_wrong else row + is_risky(before)
        yield row


def foxes_in_a_turn(match: DenMatch, seat: int) -> Iterator[int]:
    run = 0
    for step in _steps(match):
        if step.before.player != seat or step.before.round < FIRST_FREE_ROUND:
            run = 0
        elif step.effect in (Effect.PLACE, Effect.DEN):
            run += 1
        yield run


def rivals_behind(match: DenMatch, seat: int) -> Iterator[int]:
    return (sum(stock > step.after.stocks[seat] for stock in step.after.stocks) for step in _steps(match))


def traps_sprung(match: DenMatch, seat: int) -> Iterator[int]:
    return accumulate(int(foxes > 0) for foxes in _trapped(match, seat))


def foxes_trapped(match: DenMatch, seat: int) -> Iterator[int]:
    return accumulate(_trapped(match, seat))


def _trapped(match: DenMatch, seat: int) -> Iterator[int]:
    """The foxes of each move that springs a trap: the first pick-up by a rival after the seat has stopped."""
    is_set = False
    for step in _steps(match):
        springs = False
        if step.before.player == seat:
            is_set = step.move == STOP and is_risky(step.before)
        elif step.effect is Effect.PICK_UP:
            springs, is_set = is_set, False
        yield step.before.pick_up_size if springs else 0
