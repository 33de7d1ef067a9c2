"""The best few moves of a position, for those who study it."""

from typing import NamedTuple

from game.hens.ai.analysis import Line
from game.hens.ai.deepening import BestMove, distinct_moves
from game.hens.ai.scores import PROVEN, prospects_of
from game.hens.moves import Move
from game.hens.rules import State
from game.hens.teach.study import NODES, Study

LONGER = 12 * NODES  # For whoever asks it to think longer.


class Candidate(NamedTuple):
    move: Move
    chances: float  # The expected score of the side that is to act, from 0 to 1.
    line: Line  # It begins with the move.
    wins_in: int | None  # Where that is proved, in the winner's own moves.
    loses_in: int | None


def best_moves(state: State, count: int = 3, nodes: int = NODES) -> list[Candidate]:
    """The best first, which is the hint. Empty once the game is over."""
    if state.outcome:
        return []
    study = Study(state, nodes)
    best = study.best
    left = [
        move
        for move, after in distinct_moves(state, state.moves()).items()
        if after != state.after(best.move)
    ]
    others = _other_wins(study, left) if best.score > PROVEN and count > 1 else []
    left = [move for move in left if move not in study.wins_in]
    while left and len(others) < count - 1:
        others.append(study.with_proved_loss(study.best_of(left), effort=1))
        left.remove(others[-1].move)
    others.sort(key=lambda other: (-prospects_of(study.capped(other)), -other.score))
    first = study.with_proved_loss(best, effort=1)
    candidates = [_candidate(study, found) for found in (first, *others)]
    return sorted(candidates, key=lambda candidate: -candidate.chances)[:count]


def _other_wins(study: Study, moves: list[Move]) -> list[BestMove]:
    tried = (study.with_proved_win(BestMove(move, PROVEN, study.best.depth), effort=1) for move in moves)
    return [found for found in tried if found.move in study.wins_in]


def _candidate(study: Study, found: BestMove) -> Candidate:
    move, chances = found.move, prospects_of(study.capped(found))
    return Candidate(move, chances, study.plan(found).line, study.wins_in.get(move), study.loses_in.get(move))
