"""What a move gives away at once, and the point that can make that a sacrifice."""

from functools import reduce
from typing import NamedTuple

from game.hens.ai.analysis import Line
from game.hens.ai.scores import PROVEN
from game.hens.board import HENHOUSE
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, IDLE_STEPS_TO_DRAW, State
from game.hens.teach.danger import longest_chain

# Each is the end of the keys `hint.sacrifice.*` and `coach.sacrifice.*`.
POINTS = WINS, HOLDS, LURES, SAVES, HOME, UNBLOCKS, STEALS = (
    "wins",
    "holds",
    "lures",
    "saves",
    "home",
    "unblocks",
    "steals",
)


class Plan(NamedTuple):
    """A move with its score for the side that makes it, and the line that begins with it."""

    score: int
    line: Line
    end: State


def plan_of(state: State, score: int, line: Line) -> Plan:
    return Plan(score, line, reduce(State.after, line, state))


def gift_of(state: State, move: Move) -> int:
    """The most hens that the reply can steal, or 1 if it can kidnap a fox."""
    if state.side == HENS:
        return longest_chain(state.after(move)) if move.kind is Kind.STEP else 0
    after = state.after(move)
    return int(bool(after.at_fault) and not after.outcome)


def careful_moves(state: State) -> list[Move]:
    """What a careful player chooses among: a kidnap if there is one, or else what gives away least."""
    if kidnaps := [move for move in state.moves() if move.kind is Kind.KIDNAP]:
        return kidnaps
    gifts = {move: gift_of(state, move) for move in state.moves()}
    least = min(gifts.values())
    return [move for move, gift in gifts.items() if gift == least]


def point_of(state: State, plan: Plan, other: Plan) -> str | None:
    """What a move gains by giving up more than another, if their lines show something that has a name."""
    if gift_of(state, plan.line[0]) <= gift_of(state, other.line[0]):
        return None
    if plan.score > PROVEN:
        return WINS
    if plan.score < -PROVEN:
        return None
    if other.score < -PROVEN:
        return HOLDS
    if state.side != HENS:
        return STEALS if plan.end.hens_stolen > other.end.hens_stolen else None
    if _lures(state, plan.line[0]):
        return LURES
    if plan.end.hens_stolen < other.end.hens_stolen:
        return SAVES
    if plan.end.hens_home > max(state.hens_home, other.end.hens_home):
        return HOME
    is_stalling = 2 * other.end.idle_steps > IDLE_STEPS_TO_DRAW
    return UNBLOCKS if is_stalling and plan.end.idle_steps < other.end.idle_steps else None


def _lures(state: State, bait: Move) -> bool:
    """Whether the foxes take up room that the hens need, and every steal leads one of them out."""
    steals = [reply for reply in state.after(bait).moves() if reply.stolen]
    lacks_room = (HENHOUSE & ~state.foxes).bit_count() < state.rules.hens_goal
    return lacks_room and all(HENHOUSE >> steal.origin & 1 > HENHOUSE >> steal.target & 1 for steal in steals)
