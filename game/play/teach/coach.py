"""A word of warning before a blunder is committed. Both functions are jobs for the thinker."""

from dataclasses import dataclass

from game.den import rules as den
from game.den.prospects import chances
from game.errors import game_over, require_choice
from game.hens import rules as hens
from game.hens.moves import Move
from game.play.teach.den_judge import chances_after_choice
from game.play.teach.grades import DEN_LIMITS, Grade, grade_of
from game.play.teach.hens_judge import Line, judge_hens_move
from game.play.teach.hints import labelled
from game.play.teach.phrases import Phrase, percent

COACH_SECONDS = 0.3

# A beginner can see these and wants to hear of them, even where they cost less than a blunder.
_PLAIN_TO_SEE = {"coach.steal", "coach.oversight", "coach.missed-kidnap", "coach.missed-win"}


@dataclass(frozen=True)
class Caution:
    phrase: Phrase
    line: Line = ()  # In Fox and Hens, the wanted move and its punishment.


def hens_coach(
    state: hens.State, move: Move, seconds: float = COACH_SECONDS, nodes: int | None = None
) -> Caution | None:
    if state.moves() == [move]:
        return None
    judgement = judge_hens_move(state, move, seconds, nodes)
    if judgement.phrase and (judgement.grade is Grade.BLUNDER or judgement.phrase.key in _PLAIN_TO_SEE):
        return Caution(judgement.phrase, judgement.punishment)
    return None


def den_coach(state: den.State, choice: str) -> Caution | None:
    """`choice` is "roll" or "stop". The coach knows no more of the next roll than the player does."""
    require_choice("choice", choice, (den.ROLL, den.STOP))
    if state.winner is not None:
        raise game_over()
    best, chosen = chances(state)[state.player], chances_after_choice(state, choice)[state.player]
    if grade_of(best - chosen, DEN_LIMITS) is not Grade.BLUNDER:
        return None
    values = {"best": percent(best), "chosen": percent(chosen)}
    if choice == den.STOP:
        key = "coach.den.stop" if state.full_numbers else "coach.den.free-roll"
    elif state.full_numbers:
        key, values["count"] = "coach.den.roll", state.pick_up_size
    else:
        return None  # No pick-up threatens, so there is no punishment to show.
    return Caution(Phrase(labelled(key, state), values))
