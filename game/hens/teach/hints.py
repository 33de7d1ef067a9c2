"""The best move, and why."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.core.teaching.advice import Hint
from game.core.text.phrases import Phrase
from game.hens.ai.deepening import BestMove
from game.hens.ai.scores import PROVEN
from game.hens.board import circles_in, name_of
from game.hens.moves import Kind, Move
from game.hens.rules import FOXES, HENS, State
from game.hens.teach.danger import hens_in_danger
from game.hens.teach.gifts import WINS, gift_of
from game.hens.teach.judge import judge_hens_move
from game.hens.teach.plans import first_victim, plans_for, stopped_fork
from game.hens.teach.reasons import GENERIC, reasons_for
from game.hens.teach.study import NODES, Study

_OUTWEIGHED_BY_A_PLAN = {*GENERIC, "hint.makes-way", "hint.bars"}
_ABOUT_HENS_IN_DANGER = {"hint.forks", "hint.least-loss", "hint.sacrifice.lures"}


def hens_hint(state: State, nodes: int = NODES, earlier: Sequence[State] = ()) -> Hint:
    """A search, so a job in the background. It steers clear of the `earlier` positions where it can."""
    return hint_of(Study(state, nodes), nodes, earlier)


def hint_of(study: Study, nodes: int, earlier: Sequence[State] = ()) -> Hint:
    state, best = study.state, study.best
    seen = {str(position) for position in earlier}
    if abs(best.score) < PROVEN and _goes_in_circles(study, seen):
        best = _fresh_move(study, nodes, seen) or best
    best = study.with_proved_loss(best, effort=2)
    if str(state.after(best.move)) in seen and abs(best.score) < PROVEN:
        reason: Phrase | None = Phrase("hint.repeats")
    else:
        reason = next(_reasons(study, best), None)
    return Hint(best.move, reason, study.plan(best).line, _marks(state, best.move, reason))


def _goes_in_circles(study: Study, seen: set[str]) -> bool:
    """Whether the best move brings a position back, or its own line comes back to this one."""
    state, line = study.state, study.plan(study.best).line
    _, first, *later = map(str, accumulate(line, State.after, initial=state))
    return first in seen or str(state) in later


def _fresh_move(study: Study, nodes: int, seen: set[str]) -> BestMove | None:
    """Another careful move, which the review would not fault."""
    state = study.state
    fresh = [
        move for move in study.careful_moves if move != study.best.move and str(state.after(move)) not in seen
    ]
    if not fresh:
        return None
    found = study.best_of(fresh)
    return None if judge_hens_move(state, found.move, nodes).grade else found


def _reasons(study: Study, best: BestMove) -> Iterator[Phrase]:
    """The weightiest first: the end of the game, what is lost, what is gained now, and then the plan."""
    state, move, line = study.state, best.move, study.plan(best).line
    plain, point = list(reasons_for(state, move)), study.point if move == study.best.move else None
    if state.after(move).outcome:
        yield from plain
    elif count := study.wins_in.get(move):
        yield Phrase("hint.sacrifice.wins-in" if point == WINS else "hint.wins-in", {"count": count})
    elif best.score < -PROVEN:
        yield Phrase(f"hint.lost.{state.side}")
    elif point:
        yield Phrase(f"hint.sacrifice.{point}")
    elif best.score > PROVEN:
        yield Phrase("hint.forces-win")
    elif gift_of(state, move):
        yield Phrase("hint.least-loss")
    victim = first_victim(state, line)
    if victim is not None and state.side == HENS and move.kind is Kind.STEP:
        yield Phrase("hint.loss-coming", {"circle": name_of(victim)})
    if stopped := stopped_fork(state, move):
        yield stopped
    yield from (reason for reason in plain if reason.key not in _OUTWEIGHED_BY_A_PLAN)
    if victim is not None and state.side == FOXES:
        yield Phrase("hint.plan.steal", {"circle": name_of(victim)})
    yield from plans_for(state, line)
    yield from sorted(plain, key=lambda reason: reason.key in GENERIC)
    if len(state.moves()) == 1:
        yield Phrase("hint.only-move")
    if state.side == HENS:
        yield Phrase("hint.waits")


def _marks(state: State, move: Move, reason: Phrase | None) -> tuple[str, ...]:
    if reason is None:
        return ()
    if reason.key in _ABOUT_HENS_IN_DANGER:
        return tuple(map(name_of, circles_in(hens_in_danger(state.after(move)))))
    return tuple(str(reason.values[name]) for name in ("circle", "other") if name in reason.values)
