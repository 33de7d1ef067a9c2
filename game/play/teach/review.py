"""Reviews of whole games, as generators for the thinker: item `n` judges `moves[n]`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise

from game.den import rules as den
from game.hens import rules as hens
from game.hens.moves import Move
from game.play.teach.den_judge import DenJudgement, judge_den_move
from game.play.teach.hens_judge import HensJudgement, judge_hens_move
from game.play.teach.phrases import Phrase

SECONDS_A_MOVE = 0.22
SURPRISE = 0.12  # A swing of the prospects that no move's cost accounts for.
SECOND_LOOK = 4  # Times as long as the first.
EXACT = Phrase("review.exact")
ESTIMATE = Phrase("review.estimate")  # Also the label for every review of Fox and Hens.


def review_hens(
    start: hens.State, moves: Sequence[Move], seconds: float = SECONDS_A_MOVE, nodes: int | None = None
) -> Iterator[HensJudgement]:
    """Looks one move ahead: a move whose sequel belies its judgement gets a second, longer look."""
    states = list(accumulate(moves, hens.State.play, initial=start))

    def judged(index: int, effort: int) -> HensJudgement:
        return judge_hens_move(states[index], moves[index], seconds * effort, nodes and nodes * effort)

    first_looks = (judged(index, 1) for index in range(len(moves)))
    for index, (judgement, sequel) in enumerate(pairwise(chain(first_looks, [None]))):
        assert judgement
        belied = sequel and abs(sequel.before - judgement.after) >= SURPRISE
        yield judged(index, SECOND_LOOK) if belied else judgement


def review_den(start: den.State, moves: Sequence[str]) -> Iterator[DenJudgement]:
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
    def phrases(self) -> tuple[Phrase, ...]:
        """A row for each part and one for the result, in whole percent that still add up."""
        start, own, others, result = (
            round(100 * part) for part in (self.start, self.own_decisions, self.other_decisions, self.result)
        )
        return (
            Phrase("review.ledger.start", {"percent": start}),
            Phrase("review.ledger.luck", {"percent": _signed(result - start - own - others)}),
            Phrase("review.ledger.own", {"percent": _signed(own)}),
            Phrase("review.ledger.others", {"percent": _signed(others)}),
            Phrase("review.ledger.result", {"percent": result}),
        )


def ledger_of(review: Sequence[DenJudgement], seat: int) -> Ledger:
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


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"
