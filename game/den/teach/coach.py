"""A word of warning before a blunder is committed."""

from game.core.teaching.advice import Caution
from game.core.teaching.grades import Grade
from game.core.text.phrases import Phrase, percent
from game.den import rules as den
from game.den.ai.prospects import chances
from game.den.teach.hints import labelled
from game.den.teach.judge import chances_after_choice, grade_in
from game.errors import game_over, require_choice


def den_coach(state: den.State, choice: str) -> Caution | None:
    """`choice` is "roll" or "stop". The coach knows no more of the next roll than the player does."""
    require_choice("choice", choice, (den.ROLL, den.STOP))
    if state.winner is not None:
        raise game_over()
    best, chosen = chances(state)[state.player], chances_after_choice(state, choice)[state.player]
    if grade_in(state, choice, best - chosen) is not Grade.BLUNDER:
        return None
    values = {"best": percent(best), "chosen": percent(chosen)}
    if choice == den.STOP:
        key = "coach.den.stop" if state.full_numbers else "coach.den.free-roll"
    elif state.full_numbers:
        key, values["count"] = "coach.den.roll", state.pick_up_size
    else:
        return None  # No pick-up threatens, so there is no punishment to show.
    return Caution(Phrase(labelled(key, state), values))
