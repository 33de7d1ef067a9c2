"""The hand-written evaluation of Easy, Medium and Hard: a few rules of thumb, scored for the hens."""

from functools import lru_cache

from game.hens.bitboards import bitboards_for
from game.hens.board import HENHOUSE, Rules, board_for, circles_in, file_of, rank_of
from game.hens.scores import HENS_TURN, RETURN_TURN, Evaluation

HEN = 300
RANK_GAINED = 14
HEN_HOME = 30
FILE_ASTRAY = 10  # for each file between a hen and the henhouse
FOX_AWAY = 400
FREE_CIRCLE = 16  # beside a fox: the fewer there are, the nearer it is to being shut in
HEN_IN_DANGER = 60
FOX_OUT_OF_TOUCH = 40  # with no hen beside it; this keeps the foxes hunting
LEAD_AT_START = 250  # Without it the hens would think themselves worse off than they are, and stall.


def _worth_of_hen(circle: int) -> int:
    files_astray = max(abs(file_of(circle) - 3) - 1, 0)
    at_home = HENHOUSE >> circle & 1
    return HEN + RANK_GAINED * rank_of(circle) + HEN_HOME * at_home - FILE_ASTRAY * files_astray


@lru_cache(maxsize=4096)
def _worth_of_flock(hens: int) -> int:
    return sum(map(_WORTH.__getitem__, circles_in(hens)))


_WORTH = [_worth_of_hen(circle) for circle in range(56)]


def heuristic_for(rules: Rules) -> Evaluation:
    surroundings = bitboards_for(rules).surroundings
    par = _worth_of_flock(board_for(rules).starting_hens) - LEAD_AT_START

    def evaluate(hens: int, foxes: int, turn: int) -> int:
        _, near_first, behind_first, near_second, behind_second, _ = surroundings[foxes]
        free = ~(hens | foxes)
        score = _worth_of_flock(hens) - par
        for near, behind in (near_first, behind_first), (near_second, behind_second):
            score -= FREE_CIRCLE * (near & free).bit_count()
            if not near & hens:
                score += FOX_OUT_OF_TOUCH
            elif turn == HENS_TURN:
                score -= HEN_IN_DANGER * (behind[near & hens] & free).bit_count()
        if foxes.bit_count() == 1 and turn != RETURN_TURN:
            score += FOX_AWAY
        return score

    return evaluate
