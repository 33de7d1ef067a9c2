"""Judges moves of Fox and Hens by their practical chances, for the coach and the review."""

from dataclasses import replace
from statistics import median

from game.core.teaching.grades import Grade, grade_of
from game.core.teaching.review import Chances, Judgement
from game.core.text.phrases import Phrase
from game.hens.ai.analysis import Line
from game.hens.ai.deepening import BestMove
from game.hens.ai.scores import PROVEN, prospects_of
from game.hens.moves import Move
from game.hens.rules import HENS, State
from game.hens.teach.danger import forks
from game.hens.teach.gifts import gift_of, point_of
from game.hens.teach.harms import allowed_fork, harm_of, wins_at_once
from game.hens.teach.reasons import reason_for
from game.hens.teach.study import NODES, Study

HENS_LIMITS = (0.05, 0.10, 0.15)  # Of the grades.
_NEAR_THE_BEST = 0.02  # The most that a praised move may cost, and the least by which it must stand out.
_EFFORT_BEFORE_MARKING = 25  # No move that wins by force may be marked, so the proof is looked for hard.
# From what a move plainly does to the end of a key `review.praise.*`.
PRAISE = {
    "hint.kidnaps": "kidnap",
    "hint.steals": "steal",
    "hint.steals-and-frees": "steal",
    "hint.escapes": "rescue",
    "hint.guards": "rescue",
    "hint.traps": "trap",
    "hint.home": "home",
    "hint.forks": "fork",
    "hint.blocks": "block",
}


def judge_hens_move(state: State, move: Move, nodes: int = NODES) -> Judgement:
    after = state.play(move)
    study = Study(state, nodes)
    best = study.best
    is_advised = state.after(best.move) == after
    played = best._replace(move=move) if is_advised else study.best_of([move])
    grade, point = (Grade.NONE, study.point) if is_advised else _grade_and_point(study, played)
    if grade and (won := study.with_proved_win(played, _EFFORT_BEFORE_MARKING)) != played:
        played = won
        grade, point = _grade_and_point(study, played)

    score = study.capped(played) if grade and not after.outcome else played.score
    chances = _chances(state, score)
    judged = Judgement(int(state.side != HENS), _chances(state, best.score), chances, chances, grade)
    if grade:
        return _with_advice(judged, study, played)
    if point:
        own, careful = (study.plan(one).line for one in (best if is_advised else played, study.careful))
        reason = Phrase(f"hint.sacrifice.{point}")
        judged = replace(judged, reason=reason, sacrifice=True, played_line=own, better_line=careful)
    return _with_praise(judged, study, move) if judged.cost < _NEAR_THE_BEST else judged


def _grade_and_point(study: Study, played: BestMove) -> tuple[Grade, str | None]:
    if wins_at_once(study.state, played.move):
        return Grade.NONE, None
    if played.score > PROVEN:
        return Grade.NONE, _point_of_own_gift(study, played)
    if grade := grade_of(max(0.0, prospects_of(study.best.score) - prospects_of(played.score)), HENS_LIMITS):
        return grade, None
    point = _point_of_own_gift(study, played)
    if wins_at_once(study.state, study.best.move) or (not point and _is_careless(study, played)):
        return Grade.INACCURACY, None
    return Grade.NONE, point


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
    """A learner should hear of every gift, missed kidnap and fork, however little the chances change."""
    state, careful = study.state, study.careful
    if _gives_more_than_it_must(study, played.move):
        return True
    if played.score >= min(careful.score, PROVEN):
        return False
    if played.move not in study.careful_moves:
        return True
    may_be_forked = state.side == HENS and forks(state.after(played.move))
    return bool(may_be_forked and allowed_fork(state, study.plan(played), study.plan(careful)))


def _with_advice(judged: Judgement, study: Study, played: BestMove) -> Judgement:
    state, advice = study.state, _advice_against(study, played)
    plan, better = study.plan(played), study.plan(advice)
    gift, advised_gift = gift_of(state, played.move), gift_of(state, advice.move)
    if advised_gift > gift:
        reason = Phrase(f"coach.sacrifice.{point_of(state, better, plan) or 'pays'}")
        punishment: Line = (played.move,)
    else:
        reason, punishment = harm_of(state, plan, better)
    return replace(
        judged,
        reason=reason,
        better=str(advice.move),
        better_line=better.line,
        played_line=plan.line,
        punishment=punishment,
        better_is_sacrifice=advised_gift >= max(1, gift),
    )


def _advice_against(study: Study, played: BestMove) -> BestMove:
    """A careful move teaches more than a sacrifice, wherever it too is better than the one played."""
    best, careful = study.best, study.careful
    if best.score > PROVEN:
        return best
    is_better = careful.score > played.score and careful.move != played.move
    return careful if is_better or played.move not in study.careful_moves else best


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
