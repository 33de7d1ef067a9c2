"""The review of a whole game, as a background job, and its split into luck and skill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.teaching.review import Judgement
from game.core.text.phrases import Phrase
from game.den import rules as den
from game.den.teach.judge import judge_den_move

EXACT = Phrase("review.exact")
ESTIMATE = Phrase("review.estimate")


def review_den(start: den.State, moves: Sequence[str]) -> Iterator[Judgement]:
    state = start
    for move in moves:
        yield judge_den_move(state, move)
        state = state.play(move)


@dataclass(frozen=True)
class Ledger:
    """How one seat's chance to win got from `start` to `result`, which the four parts add up to."""

    start: float
    luck: float  # The swings of everybody's rolls.
    own_decisions: float
    other_decisions: float
    result: float
    exact: bool

    @property
    def label(self) -> Phrase:
        return EXACT if self.exact else ESTIMATE

    @property
    def percents(self) -> dict[str, int]:
        """The four parts and the result, rounded so that they still add up."""
        start, own, others, result = (
            round(100 * part) for part in (self.start, self.own_decisions, self.other_decisions, self.result)
        )
        luck = result - start - own - others
        return {"start": start, "luck": luck, "own": own, "others": others, "result": result}


def ledger_of(review: Sequence[Judgement], seat: int) -> Ledger:
    """Splits a review of at least one move, finished or not, into luck and skill."""

    def decisions(own: bool) -> float:
        return sum(move.decided[seat] - move.before[seat] for move in review if (move.seat == seat) == own)

    return Ledger(
        start=review[0].before[seat],
        luck=sum(move.after[seat] - move.decided[seat] for move in review),
        own_decisions=decisions(own=True),
        other_decisions=decisions(own=False),
        result=review[-1].after[seat],
        exact=len(review[0].before) == 2,
    )
