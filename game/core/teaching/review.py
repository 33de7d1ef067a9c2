"""What a review says of each move of either game, and the moments that decided the game."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from game.core.teaching.grades import Grade
from game.core.text.phrases import Phrase

JUDGE_VERSION = 8  # Raise it with every change to what a review says, so that kept reviews are made anew.
_SHARE_OF_A_REPEAT = 0.5  # A moment counts for less if the story has one with the same words or player.
_SHARE_OF_PRAISE = 0.3  # A good move only keeps what an ordinary one would have lost, so it decides less.

Chances = tuple[float, ...]  # Each seat's expected score, from 0 to 1.


@dataclass(frozen=True)
class Judgement:
    """All lines start in the position before the move. A game with dice has none."""

    seat: int
    before: Chances
    decided: Chances  # Once the seat has chosen, and before a die falls. Without dice it equals `after`.
    after: Chances
    grade: Grade = Grade.NONE
    reason: Phrase | None = None  # What is wrong with a marked move, or else the point of a sacrifice.
    better: str | None = None  # For a marked move: the advice in notation, or "roll".
    better_line: tuple[Any, ...] = ()  # For a sacrifice, that of the careful move which it beats.
    played_line: tuple[Any, ...] = ()  # How the game may go on, where `reason` compares the two.
    punishment: tuple[Any, ...] = ()  # The move, and what follows up to the harm that `reason` names.
    sacrifice: bool = False  # Whether the move gives up a piece for a gain that `reason` names.
    better_is_sacrifice: bool = False
    praise: Phrase | None = None
    merit: float = 0  # Of a praised move: how much more it is worth than an ordinary one.
    fortune: Phrase | None = None  # What the die did, if that was remarkable.

    @property
    def cost(self) -> float:
        return max(0.0, self.before[self.seat] - self.decided[self.seat])

    @property
    def luck(self) -> float:
        """The swing of the roll for the seat that made it."""
        return self.after[self.seat] - self.decided[self.seat]


class Accuracy(NamedTuple):
    share: float  # A move scores 1, and a third less for each grade that it is worse.
    slips: Counter[Grade]


def accuracy_of(review: Sequence[Judgement], seat: int) -> Accuracy:
    grades = [judged.grade for judged in review if judged.seat == seat]
    return Accuracy(1 - sum(grades) / (Grade.BLUNDER * max(1, len(grades))), Counter(filter(None, grades)))


class MomentKind(Enum):
    """How a moment turned the game for the seat that moved."""

    WELL_PLAYED = "well-played"
    SLIP = "slip"
    GOOD_LUCK = "good-luck"
    BAD_LUCK = "bad-luck"


@dataclass(frozen=True)
class KeyMoment:
    index: int  # Of the move, and of its judgement.
    kind: MomentKind
    phrase: Phrase  # It holds no notation.
    weight: float  # How much it mattered, as a share of a win.
    grade: Grade = Grade.NONE

    @property
    def title(self) -> Phrase:
        return Phrase(f"review.moment.{self.kind.value}")


def key_moments(review: Sequence[Judgement], seats: Collection[int], count: int = 3) -> list[KeyMoment]:
    """The moves of these seats that mattered most, in the order of play.

    Among them are the best move and the worst slip, which a player can learn from however the dice fell.
    """
    left = [
        moment for index, one in enumerate(review) if one.seat in seats for moment in _moments(index, one)
    ]
    chosen: list[KeyMoment] = []

    def news_in(moment: KeyMoment) -> float:
        words = sum(told.phrase.key == moment.phrase.key for told in chosen)
        player = sum(review[told.index].seat == review[moment.index].seat for told in chosen)
        return moment.weight * _SHARE_OF_A_REPEAT ** (words + player)

    due = [kind for kind in (MomentKind.WELL_PLAYED, MomentKind.SLIP) if kind in {one.kind for one in left}]
    while left and len(chosen) < count:
        kind = due.pop() if due else None
        best = max((moment for moment in left if kind in (None, moment.kind)), key=news_in)
        chosen.append(best)
        left = [moment for moment in left if moment.index != best.index]
    return sorted(chosen, key=lambda moment: moment.index)


def _moments(index: int, judged: Judgement) -> Iterator[KeyMoment]:
    if judged.grade and judged.reason:
        yield KeyMoment(index, MomentKind.SLIP, judged.reason, judged.cost, judged.grade)
        return  # Whoever should not have rolled was not just unlucky.
    if judged.praise:
        yield KeyMoment(index, MomentKind.WELL_PLAYED, judged.praise, _SHARE_OF_PRAISE * judged.merit)
    if judged.fortune:
        kind = MomentKind.GOOD_LUCK if judged.luck > 0 else MomentKind.BAD_LUCK
        yield KeyMoment(index, kind, judged.fortune, abs(judged.luck))
