"""What the board of Fox Den says of itself in words: on the screen, on a phone, and aloud."""

from collections.abc import Sequence

from game.core.text.phrases import Phrase, Subject, about
from game.den.rules import DEN_FACE, FACES, FIRST_FREE_ROUND, STOP, Effect, State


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


def describe_spaces(state: State) -> list[Phrase]:
    """The five numbers, and the den."""
    return [describe_number(state, face) for face in FACES]


def describe_risk(state: State) -> Phrase:
    if not state.full_numbers:
        return Phrase("den.risk.none")
    return Phrase("describe.risk", {"chances": len(state.full_numbers), "count": state.pick_up_size})


def describe_stocks(state: State, subjects: Sequence[Subject]) -> list[Phrase]:
    stocks = zip(subjects, state.stocks, strict=True)
    return [about("describe.stock", subject, count=stock) for subject, stock in stocks]


def describe_position(state: State, subjects: Sequence[Subject]) -> list[Phrase]:
    return [*describe_stocks(state, subjects), *describe_spaces(state), describe_risk(state)]


def describe_played(before: State, move: str, subject: Subject) -> list[Phrase]:
    if move == STOP:
        return [about("event.stopped", subject)]
    return [about("event.rolled", subject), describe_roll(before, int(move))]
