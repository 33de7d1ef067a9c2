"""Judges moves of Fox and Hens by their practical chances, for the coach and the review."""

from dataclasses import replace
from statistics import median
from typing import NamedTuple

from game.core.teaching.grades import Grade, grade_of
from game.core.teaching.review import Chances, Judgement
from game.core.text.phrases import Phrase
from game.hens.ai.deepening import BestMove, distinct_moves
from game.hens.ai.scores import PROVEN, prospects_of
from game.hens.moves import Move
from game.hens.rules import HENS, State
from game.hens.teach.gifts import gift_of, point_of
from game.hens.teach.harms import harm_of, wins_at_once
from game.hens.teach.reasons import reason_for
from game.hens.teach.study import NODES, PRICE_OF_A_GIFT, Study

HENS_LIMITS = (0.05, 0.10, 0.15)  # Of the grades.
_NEAR_THE_BEST = 0.02  # The most that a praised move may cost, and the least by which it must stand out.
# From what a move plainly does to the end of a key `review.praise.*`.
PRAISE = {
    "hint.kidnaps": "kidnap",
    "hint.steals": "steal",
    "hint.steals-and-frees": "steal",
    "hint.escapes": "rescue",
    "hint.guards": "rescue",
    "hint.traps": "trap",
    "hint.home": "home",
    "hint.threatens-two": "fork",
    "hint.blocks": "block",
}


class Candidate(NamedTuple):
    move: Move
    chances: float  # The expected score of the side that is to act, from 0 to 1.


def best_moves(state: State, count: int = 3, nodes: int = NODES) -> list[Candidate]:
    """The best first, which is the hint. Empty once the game is over."""
    if state.outcome:
        return []
    study = Study(state, nodes)
    found = [study.best]
    left = [move for move in distinct_moves(state, state.moves()) if move != study.best.move]
    while left and len(found) < count:
        found.append(study.best_of(left))
        left.remove(found[-1].move)
    candidates = [Candidate(one.move, prospects_of(_capped(study, one))) for one in found]
    return sorted(candidates, key=lambda candidate: -candidate.chances)[:count]


def judge_hens_move(state: State, move: Move, nodes: int = NODES) -> Judgement:
    after = state.play(move)
    study = Study(state, nodes)
    best = study.best
    is_advised = state.after(best.move) == after
    played = best._replace(move=move) if is_advised else study.best_of([move])
    grade = grade_of(max(0.0, prospects_of(best.score) - prospects_of(played.score)), HENS_LIMITS)
    point = study.point if is_advised else None
    if not (is_advised or grade or wins_at_once(state, move)):
        point = _point_of_own_gift(study, played)
        if wins_at_once(state, best.move) or (not point and _is_careless(study, played)):
            grade, point = Grade.INACCURACY, None

    score = _capped(study, played) if grade and not after.outcome else played.score
    chances = _chances(state, score)
    judged = Judgement(int(state.side != HENS), _chances(state, best.score), chances, chances, grade)
    if grade:
        return _with_advice(judged, study, played)
    if point:
        judged = replace(judged, reason=Phrase(f"hint.sacrifice.{point}"), sacrifice=True)
    return _with_praise(judged, study, move) if judged.cost < _NEAR_THE_BEST else judged


def _capped(study: Study, other: BestMove) -> int:
    """A gift that only the search believes in is not advised, so it gets lower chances than the advice."""
    is_doubted = other.move != study.best.move and other.move not in study.careful_moves
    return min(other.score, study.best.score - PRICE_OF_A_GIFT * is_doubted)


def _chances(state: State, score: int) -> Chances:
    for_hens = prospects_of(score if state.side == HENS else -score)
    return for_hens, 1 - for_hens


def _gives_more_than_it_must(study: Study, move: Move) -> bool:
    return gift_of(study.state, move) > gift_of(study.state, study.careful.move)


def _point_of_own_gift(study: Study, played: BestMove) -> str | None:
    if _gives_more_than_it_must(study, played.move) and played.score >= min(study.careful.score, PROVEN):
        return point_of(study.state, study.plan(played), study.plan(study.careful))
    return None


def _is_careless(study: Study, played: BestMove) -> bool:
    """A learner should hear of every gift and every missed kidnap, however little the chances change."""
    is_missed_kidnap = played.move not in study.careful_moves and played.score < min(
        study.careful.score, PROVEN
    )
    return is_missed_kidnap or _gives_more_than_it_must(study, played.move)


def _with_advice(judged: Judgement, study: Study, played: BestMove) -> Judgement:
    state, advice, point = study.state, study.best, study.point
    # Whoever gave a piece away learns more from the move that keeps it than from a better sacrifice.
    if point and played.move not in study.careful_moves and study.careful.score >= played.score:
        advice, point = study.careful, None
    plan, better = study.plan(played), study.plan(advice)
    judged = replace(judged, better=str(advice.move), better_line=better.line, punishment=(played.move,))
    if point:
        return replace(judged, reason=Phrase(f"coach.sacrifice.{point}"), better_is_sacrifice=True)
    if gift_of(state, advice.move) >= max(1, gift_of(state, played.move)):
        point = point_of(state, better, plan)
        reason = Phrase(f"coach.sacrifice.{point}" if point else "coach.either-way")
        return replace(judged, reason=reason, better_is_sacrifice=True)
    reason, punishment = harm_of(state, plan, better)
    return replace(judged, reason=reason, punishment=punishment)


def _with_praise(judged: Judgement, study: Study, move: Move) -> Judgement:
    state = study.state
    if wins_at_once(state, move):
        deed = "win"
    elif judged.sacrifice:
        deed = "sacrifice"
    elif (reason := reason_for(state, move)) and reason.key in PRAISE and not gift_of(state, move):
        deed = PRAISE[reason.key]
    else:
        return judged
    glances = {other: prospects_of(study.analysis.at_a_glance(other)) for other in state.moves()}
    merit = (judged.after[judged.seat] if judged.sacrifice else glances[move]) - median(glances.values())
    if merit < _NEAR_THE_BEST and deed != "win":
        return judged
    values = {"count": len(move.stolen)} if deed == "steal" else {}
    return replace(judged, praise=Phrase(f"review.praise.{deed}", values), merit=merit)
