"""What the board of Fox Den says of itself in words: on the screen, on a phone, and aloud."""

from game.core.text.phrases import Phrase
from game.den.rules import DEN_FACE, FIRST_FREE_ROUND, STOP, Effect, State


def describe_task(state: State) -> Phrase:
    """What the round asks of the mover."""
    if state.winner is not None:
        return Phrase("ending.den")
    if state.round < FIRST_FREE_ROUND:
        return Phrase(f"den.due.{state.round}-{state.rolls_due}")
    return Phrase("den.due.free" if state.can_stop else "den.due.first")


def describe_roll(before: State, face: int) -> Phrase:
    effect = before.effect_of(face)
    values = {"count": before.pick_up_size} if effect is Effect.PICK_UP else {}
    return Phrase(f"den.rolled.{effect.value}", {"face": face, **values})


def describe_choice(state: State, better: str) -> Phrase:
    """Advice with no percentages, which a child cannot read."""
    if better == STOP:
        return Phrase("den.advice.stop")
    return Phrase("den.advice.roll" if state.full_numbers else "den.advice.free-roll")


def describe_number(state: State, face: int) -> Phrase:
    if face == DEN_FACE:
        return Phrase("describe.den", {"count": state.in_den})
    free = state.spaces[face - 1] - state.board[face - 1]
    if free:
        return Phrase("describe.number", {"face": face, "count": free})
    return Phrase("describe.number-full", {"face": face})
