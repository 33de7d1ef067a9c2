"""The best move, and why."""

from game.core.teaching.advice import Hint
from game.core.text.phrases import Phrase
from game.hens.ai.scores import PROVEN
from game.hens.moves import Kind
from game.hens.rules import FOXES, HENS, State
from game.hens.teach.gifts import gift_of
from game.hens.teach.reasons import reason_for
from game.hens.teach.study import NODES, Study


def hens_hint(state: State, nodes: int = NODES) -> Hint:
    """A search, so a job in the background."""
    study = Study(state, nodes)
    return Hint(study.best.move, _reason(study))


def _reason(study: Study) -> Phrase | None:
    state, best = study.state, study.best
    if study.point:
        return Phrase(f"hint.sacrifice.{study.point}")
    if gift_of(state, best.move):
        return Phrase("hint.least-loss")
    if best.score > PROVEN and best.move.kind is Kind.STEP and not state.after(best.move).outcome:
        return Phrase("hint.forces-win")
    if reason := reason_for(state, best.move):
        return reason
    if state.side == FOXES and study.plan(best).end.hens_stolen > state.hens_stolen:
        return Phrase("hint.prepares")
    if len(state.moves()) == 1:
        return Phrase("hint.only-move")
    return Phrase("hint.waits") if state.side == HENS else None
