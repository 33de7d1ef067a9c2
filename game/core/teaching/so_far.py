"""A review as far as it has come, with what a screen asks of it in every frame."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.core.teaching.grades import Grade
from game.core.teaching.review import Judgement

_STEPS = 100
_MOST_POINTS = 400  # Of a curve. No graph is wide enough to show more.


@dataclass(frozen=True, eq=False)
class Curve:
    """One seat's chances. Every place on it is a number of moves played."""

    moves: int  # Of the whole game.
    values: Sequence[float]
    slips: dict[int, Grade]

    @property
    def stride(self) -> int:
        """How many moves share one point of the graph."""
        return 1 + self.moves // _MOST_POINTS


class ReviewSoFar:
    """It never changes, so each answer is worked out once."""

    def __init__(self, judgements: Sequence[Judgement], moves: int) -> None:
        self.judgements, self._moves = judgements, moves
        self._slips: dict[frozenset[int], list[int]] = {}
        self._curves: dict[tuple[int, frozenset[int], int], Curve] = {}

    def caught_up(self, review: Sequence[Judgement]) -> "ReviewSoFar":
        """Moves on in at most a hundred steps, so that all the work grows only linearly with the game."""
        news = len(review) - len(self.judgements)
        is_due = news >= self._moves / _STEPS or len(review) == self._moves
        return ReviewSoFar(review[:], self._moves) if news > 0 and is_due else self

    def slips(self, seats: Collection[int]) -> list[int]:
        """The indices of these seats' marked moves, in order."""
        key = frozenset(seats)
        if key not in self._slips:
            numbered = enumerate(self.judgements)
            self._slips[key] = [index for index, one in numbered if one.grade and one.seat in key]
        return self._slips[key]

    def curve(self, seat: int, erring: Collection[int], lag: int) -> Curve:
        """It marks the slips of the seats in `erring`, each `lag` moves after it was chosen."""
        key, known = (seat, frozenset(erring), lag), self.judgements
        if key not in self._curves:
            values = [one.before[seat] for one in known] + [one.after[seat] for one in known[-1:]]
            slips = {index + lag: known[index].grade for index in self.slips(erring)}
            self._curves[key] = Curve(self._moves, values, slips)
        return self._curves[key]
