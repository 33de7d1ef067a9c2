"""The plainest thing that is wrong with a bad move, and the moves that show it."""

from game.core.text.phrases import Phrase
from game.hens.ai.analysis import Line
from game.hens.ai.scores import PROVEN
from game.hens.board import HENHOUSE
from game.hens.moves import Kind, Move
from game.hens.rules import FOXES, HENS, State
from game.hens.teach.danger import forks
from game.hens.teach.gifts import Plan, careful_moves, gift_of
from game.hens.teach.reasons import reasons_for

VAGUE = Phrase("coach.better-move")
# From what the better move plainly does to the end of a key `coach.instead.*`.
INSTEAD = {
    "hint.escapes": "rescue",
    "hint.guards": "rescue",
    "hint.traps": "trap",
    "hint.home": "home",
    "hint.advances": "advance",
    "hint.makes-way": "make-way",
    "hint.closes-ranks": "close-ranks",
    "hint.rim": "rim",
    "hint.nears-home": "near-home",
    "hint.threatens": "threaten",
    "hint.forks": "fork",
    "hint.threatens-two": "threaten-two",
    "hint.blocks": "block",
    "hint.bars": "bar",
    "hint.closes-in": "close-in",
    "hint.nears-henhouse": "guard-henhouse",
    "hint.guards-henhouse": "guard-henhouse",
    "hint.gains-room": "room",
}
LIKEWISE = ("rescue", "advance", "home", "threaten")  # Where both moves may have the right idea.


def wins_at_once(state: State, move: Move) -> bool:
    outcome = state.after(move).outcome
    return outcome is not None and outcome.winner == state.side


def harm_of(state: State, played: Plan, better: Plan) -> tuple[Phrase, Line]:
    """The line goes on after the move only where the other side punishes it, and not for a missed chance."""
    move, advice = played.line[0], better.line[0]
    after = state.after(move)
    if wins_at_once(state, advice):
        return Phrase("coach.missed-win"), (move,)
    if after.outcome and after.outcome.winner is None:
        return Phrase("coach.draws"), (move,)
    if played.score < -PROVEN < better.score:
        rival = FOXES if state.side == HENS else HENS
        is_shown = played.end.outcome and played.end.outcome.winner == rival
        return Phrase(f"coach.{rival}-win"), played.line if is_shown else (move,)
    if advice.kind is Kind.KIDNAP and move.kind is Kind.STEP:
        return Phrase("coach.missed-kidnap"), (move,)
    if gift_of(state, move) > gift_of(state, advice):
        if state.side == FOXES:
            kidnaps = [reply for reply in (*played.line[1:2], *after.moves()) if reply.kind is Kind.KIDNAP]
            return Phrase("coach.oversight"), (move, kidnaps[0])
        steal = _longest_steal(after)
        return Phrase("coach.steal", {"count": len(steal.stolen)}), (move, steal)
    if better.score > PROVEN > played.score:
        return Phrase("coach.missed-forced-win"), (move,)
    if gift_of(state, advice):
        return Phrase("coach.either-way"), (move,)
    if fork := allowed_fork(state, played, better):
        return Phrase("coach.fork"), fork
    shown = (
        _harm_to_hens(state, played, better) if state.side == HENS else _harm_to_foxes(state, played, better)
    )
    return shown or (_instead(state, move, advice), (move,))


def allowed_fork(state: State, played: Plan, better: Plan) -> Line:
    """The step, the fork that punishes it, the hens' best answer and the steal. Or else nothing."""
    move, after = played.line[0], state.after(played.line[0])
    if state.side != HENS or _toll_of(played) <= _toll_of(better):
        return ()
    if move.kind is not Kind.STEP or played.line[1] not in forks(after):
        return ()
    forked = after.after(played.line[1])
    answer = careful_moves(forked)[0]
    return move, played.line[1], answer, _longest_steal(forked.after(answer))


def _toll_of(plan: Plan) -> tuple[int, int]:
    """The hens that the line loses, and then how soon."""
    first = next((index for index, move in enumerate(plan.line) if move.stolen), len(plan.line))
    return plan.end.hens_stolen, -first


def _longest_steal(state: State) -> Move:
    return max(state.moves(), key=lambda move: len(move.stolen))


def _harm_to_hens(state: State, played: Plan, better: Plan) -> tuple[Phrase, Line] | None:
    line = played.line
    if played.end.hens_stolen > better.end.hens_stolen:
        last = max(index for index, move in enumerate(line) if move.stolen)
        count = played.end.hens_stolen - state.hens_stolen
        return Phrase("coach.steal-soon", {"count": count}), line[: last + 1]
    if line[0].kind is Kind.KIDNAP and better.line[0].kind is Kind.KIDNAP:
        return Phrase("coach.other-fox"), line[:1]
    if played.end.foxes & HENHOUSE and not (state.foxes | better.end.foxes) & HENHOUSE:
        return Phrase("coach.lets-fox-in"), line[:1]
    if better.end.hens_home > max(played.end.hens_home, state.hens_home):
        return Phrase("coach.slow-way-home"), line[:1]
    return None


def _harm_to_foxes(state: State, played: Plan, better: Plan) -> tuple[Phrase, Line] | None:
    move, advice = played.line[0], better.line[0]
    if len(advice.stolen) > len(move.stolen):
        return Phrase("coach.missed-chain", {"count": len(advice.stolen)}), (move,)
    if better.end.hens_stolen > played.end.hens_stolen:
        return Phrase("coach.missed-steal-soon"), (move,)
    if played.end.hens_home > max(state.hens_home, better.end.hens_home):
        return Phrase("coach.lets-hens-home"), (move,)
    return (Phrase("coach.other-steal"), (move,)) if advice.stolen and move.stolen else None


def _instead(state: State, move: Move, advice: Move) -> Phrase:
    """The weightiest thing that the better move plainly does, and the other does not."""
    done, better = (
        [INSTEAD[reason.key] for reason in reasons_for(state, one) if reason.key in INSTEAD]
        for one in (move, advice)
    )
    for deed in better:
        if deed not in done:
            return Phrase(f"coach.instead.{deed}")
        if deed in LIKEWISE and (deed != "advance" or move.origin != advice.origin):
            return Phrase(f"coach.likewise.{deed}")
    return VAGUE
