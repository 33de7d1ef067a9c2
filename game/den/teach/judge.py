"""Judges one move of Fox Den: what the decision cost, and what the die gave or took."""

from dataclasses import replace

from game.core.teaching.grades import Grade, grade_of
from game.core.teaching.review import Chances, Judgement
from game.core.text.phrases import Phrase, percent
from game.den.ai.prospects import chances
from game.den.rules import ROLL, STOP, Effect, State, parse_move
from game.den.teach.hints import labelled
from game.den.teach.second_opinion import gain_by_stopping

DEN_LIMITS = (0.01, 0.02, 0.04)  # Of the grades. They are low, as dice leave little to any one decision.
ESTIMATE_ERROR = 0.015  # Well above its mean at any table.
_REMARKABLE_LUCK = 0.03


def judge_den_move(state: State, move: str) -> Judgement:
    """Exact for two players, and an estimate for more."""
    seat, before, after = state.player, chances(state), chances(state.play(move))
    choice, other = (STOP, ROLL) if parse_move(move) == STOP else (ROLL, STOP)
    decided = chances_after_choice(state, choice)
    judged = Judgement(seat, before, decided, after, grade_in(state, choice, before[seat] - decided[seat]))
    if abs(judged.luck) >= _REMARKABLE_LUCK:
        judged = replace(judged, fortune=_fortune(state, int(move), judged.luck > 0))
    if judged.grade:
        key = "review.den.too-careful" if choice == STOP else "review.den.too-bold"
        values = {choice: percent(decided[seat]), other: percent(before[seat])}
        return replace(judged, reason=Phrase(labelled(key, state), values), better=other)
    if state.can_stop and state.full_numbers:  # A roll that risks nothing takes no courage.
        merit = decided[seat] - chances_after_choice(state, other)[seat]
        if grade_in(state, other, merit):  # The other choice would have been marked.
            return replace(judged, praise=Phrase(f"review.praise.den.{choice}"), merit=merit)
    return judged


def grade_in(state: State, choice: str, cost: float) -> Grade:
    """An estimated cost counts only beyond the estimate's own error, and if a second opinion agrees."""
    if len(state.stocks) == 2:
        return grade_of(cost, DEN_LIMITS)
    if not (grade := grade_of(cost - ESTIMATE_ERROR, DEN_LIMITS)):
        return grade
    gain = gain_by_stopping(state)
    return grade if (-gain if choice == STOP else gain) >= DEN_LIMITS[0] else Grade.NONE


def chances_after_choice(state: State, choice: str) -> Chances:
    if choice == STOP:
        return chances(state.play(STOP))
    # Having chosen to roll is the same as standing at the start of a turn, where rolling is compulsory.
    return chances(replace(state, rolls_made=0) if state.can_stop else state)


def _fortune(state: State, face: int, is_lucky: bool) -> Phrase:
    effect, after = state.effect_of(face), state.play(face)
    if after.winner is not None:
        return Phrase("review.luck.wins")
    if effect is Effect.PICK_UP and not is_lucky:
        picked_up = after.stocks[state.player] - state.stocks[state.player]
        return Phrase("review.luck.pick-up", {"count": picked_up})
    if effect is Effect.DEN and is_lucky:
        return Phrase("review.luck.den")
    if effect is Effect.PLACE and is_lucky and state.full_numbers:
        return Phrase("review.luck.free-space")
    return Phrase("review.luck.good" if is_lucky else "review.luck.bad")
