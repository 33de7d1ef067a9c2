"""Why a touch on the board makes no move, and what the foxes overlooked. A board only shows these."""

from functools import lru_cache

from game.hens.board import circles_in
from game.hens.moves import Kind, Move
from game.hens.pieces import Turn
from game.hens.refusals import Refusal, in_line_for_a_jump, why_illegal
from game.hens.rules import State, advance_of
from game.hens.teach.danger import longest_chain


def why_immobile(state: State, circle: int) -> Refusal:
    """For a piece with which no legal move begins."""
    is_movers = (state.hens if state.turn is Turn.HENS else state.foxes) >> circle & 1
    if not is_movers or state.turn is Turn.RETURN:
        return why_illegal(state, Move(Kind.STEP, (circle, circle)))
    other_must_steal = state.must_steal and any(move.stolen for move in state.moves())
    return Refusal.MUST_STEAL if other_must_steal else Refusal.NO_ROOM


def why_not_to(state: State, path: tuple[int, ...], circle: int) -> Refusal:
    """For a circle that no legal move reaches from `path`: the chosen piece's circle, and its hops so far."""
    if state.turn is Turn.RETURN:
        return why_illegal(state, Move(Kind.RETURN, (circle,)))
    over = (path[-1] + circle) // 2
    if in_line_for_a_jump(path[-1], circle) and not state.empty >> over & 1:
        return why_illegal(state, Move(Kind.STEAL, (*path, circle)))
    return Refusal.IN_CHAIN if len(path) > 1 else why_illegal(state, Move(Kind.STEP, (*path, circle)))


def missed_jumps(before: State, move: Move) -> list[Move]:
    """What the foxes could have stolen instead of a step, or where they broke off a chain."""
    after = before.after(move)
    if not after.at_fault:
        return []
    state, foxes = (after, after.at_fault) if move.stolen else (before, before.foxes)
    jumps = ((fox, landing) for fox in circles_in(foxes) for _, landing in state.jumps_from(fox))
    return [Move(Kind.STEAL, path) for path in jumps]


@lru_cache(maxsize=1)  # It is asked for in every frame.
def plain_move(state: State) -> Move:
    """To show a beginner how to move. It is no hint, but it gives nothing away if that can be helped."""

    def merit(move: Move) -> tuple[int, ...]:
        after = state.after(move)
        if state.turn is Turn.HENS:
            return move.kind is Kind.KIDNAP, -longest_chain(after), advance_of(after.hens)
        return len(move.stolen), longest_chain(after)

    return max(state.moves(), key=merit)


def task_of(state: State) -> str:
    """The kind of move that a beginner has to be shown here."""
    if state.at_fault:
        return "kidnap"
    if state.turn is Turn.FOXES and (hens := longest_chain(state)):
        return "chain" if hens > 1 else "steal"
    return state.turn.name.lower()
