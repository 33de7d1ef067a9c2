"""Why a move is illegal, so that no move is ever refused without a reason."""

from enum import Enum
from itertools import pairwise

from game.hens.board import HENHOUSE, file_of, rank_of, touching
from game.hens.moves import Kind, Move
from game.hens.pieces import Pieces, Turn


class Refusal(Enum):
    NO_SUCH_CIRCLE = "this board has no such circle"
    NO_PIECE = "no piece stands on the first circle"
    HENS_TO_MOVE = "it is the hens' turn"
    FOXES_TO_MOVE = "it is the foxes' turn"
    OCCUPIED = "the circle is occupied"
    TOO_FAR = "a step goes to a neighbouring circle"
    NO_PATH = "no path joins those circles"
    HEN_BACKWARDS = "a hen outside the henhouse cannot step backwards"
    HEN_DIAGONAL = "a hen outside the henhouse cannot step diagonally"
    HEN_JUMP = "hens never jump"
    NO_HEN_TO_JUMP = "a fox jumps only over a neighbouring hen, in a straight line"
    HEN_SHELTERED = "a hen in the safe henhouse cannot be jumped"
    MUST_STEAL = "stealing is compulsory here"
    MUST_JUMP_ON = "the fox must jump on until no jump is left"
    CHAIN_OVER = "the winning steal ends the chain"
    NOT_AT_FAULT = "only a fox that is at fault can be kidnapped"
    MUST_RETURN = "the kidnapped fox must return first"
    NO_RETURN = "a kidnapped fox returns only after a steal by the lone fox"
    NO_ROOM = "the piece has nowhere to go"
    IN_CHAIN = "in a chain only the jumping fox moves, and only by jumps"
    RETURN_THREATENS = "a fox must return to a circle from which it has no steal"

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


def why_illegal(pieces: Pieces, move: Move) -> Refusal:
    """The reason against a move that is not among the legal ones of a running game."""
    if any(not pieces.board.circles >> circle & 1 for circle in move.path):
        return Refusal.NO_SUCH_CIRCLE
    if pieces.turn is Turn.RETURN:
        if move.kind is not Kind.RETURN:
            return Refusal.MUST_RETURN
        return Refusal.RETURN_THREATENS if pieces.empty >> move.target & 1 else Refusal.OCCUPIED
    if move.kind is Kind.RETURN:
        return Refusal.NO_RETURN
    if move.kind is Kind.KIDNAP:
        return Refusal.NOT_AT_FAULT
    if pieces.empty >> move.origin & 1:
        return Refusal.NO_PIECE
    is_hen = bool(pieces.hens >> move.origin & 1)
    if is_hen != (pieces.turn is Turn.HENS):
        return Refusal.FOXES_TO_MOVE if is_hen else Refusal.HENS_TO_MOVE
    if move.kind is Kind.STEAL:
        return Refusal.HEN_JUMP if is_hen else _against_steal(pieces, move)
    return _against_step(pieces, move, is_hen)


def in_line_for_a_jump(start: int, landing: int) -> bool:
    distances = {abs(file_of(start) - file_of(landing)), abs(rank_of(start) - rank_of(landing))}
    return distances in ({2}, {0, 2})


def _against_step(pieces: Pieces, move: Move, is_hen: bool) -> Refusal:
    if not pieces.empty >> move.target & 1:
        return Refusal.OCCUPIED
    if not touching(move.origin, move.target):
        return Refusal.TOO_FAR
    if move.target not in pieces.board.neighbours[move.origin]:
        return Refusal.NO_PATH
    if not is_hen:
        return Refusal.MUST_STEAL
    return Refusal.HEN_BACKWARDS if rank_of(move.target) < rank_of(move.origin) else Refusal.HEN_DIAGONAL


def _against_steal(pieces: Pieces, move: Move) -> Refusal:
    hens = pieces.hens
    other_fox = pieces.foxes ^ (1 << move.origin)
    for start, landing in pairwise(move.path):
        over = (start + landing) // 2
        if (hens | other_fox) >> landing & 1:
            return Refusal.OCCUPIED
        if not in_line_for_a_jump(start, landing) or not hens >> over & 1:
            return Refusal.NO_HEN_TO_JUMP
        if (over, landing) not in pieces.board.jumps[start]:
            sheltered = pieces.rules.safe_henhouse and HENHOUSE >> over & 1
            return Refusal.HEN_SHELTERED if sheltered else Refusal.NO_PATH
        hens ^= 1 << over
    past_the_goal = pieces.hens_stolen + len(move.stolen) > pieces.rules.foxes_goal
    return Refusal.CHAIN_OVER if past_the_goal else Refusal.MUST_JUMP_ON
