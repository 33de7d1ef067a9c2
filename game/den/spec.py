"""Fox Den, as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

from game.core.match import AnyMatch
from game.core.record_keys import RecordKeys
from game.core.seats import Seat
from game.core.spec import GameSpec
from game.core.teaching.advice import Hint
from game.den import rules
from game.den.ai.opponents import choose
from game.den.deals import CLASSIC, fair_length, stocks_for
from game.den.match import DenMatch
from game.den.page import PAGE
from game.den.teach.coach import den_coach
from game.den.teach.hints import den_hint
from game.den.teach.review import review_den
from game.den.teach.story import STORY


def _read(
    seats: Sequence[Seat], rule_keys: RecordKeys, keys: RecordKeys, replay: Callable[[AnyMatch], None]
) -> DenMatch:
    variant, stocks = rule_keys.take_word("variant", "classic"), rule_keys.take("stocks", list, optional=True)
    match = DenMatch(seats, variant, stocks=stocks, real_dice=keys.take_switch("real_dice"))
    replay(match)
    return match


def _start(seats: Sequence[Seat], quick: bool) -> DenMatch:
    length = fair_length(len(seats)) if quick else CLASSIC
    return DenMatch(seats, stocks=stocks_for([seat.head_start for seat in seats], length))


def _parse_choice(text: str) -> str:
    return text if text == rules.ROLL else rules.parse_move(text)


def _state_from_data(data: Mapping[str, Any]) -> rules.State:
    return replace(rules.State(**data), stocks=tuple(data["stocks"]), board=tuple(data["board"]))


def _lesson_start(midgame: dict[str, Any] | None) -> rules.State:
    return rules.midgame(**midgame) if midgame else rules.start()


def _novelty(before: rules.State, move: str) -> str | None:
    if move == rules.STOP or before.effect_of(int(move)) is not rules.Effect.PICK_UP:
        return None
    return "lesson.first.pick-up-one" if before.variant == "super-six" else "lesson.first.pick-up"


def _hint(states: Sequence[rules.State]) -> Hint:
    return den_hint(states[-1])


def _choose(state: rules.State, seat: Seat, rng: Random) -> str:
    return choose(state, seat.kind, rng)


DEN = GameSpec(
    name=DenMatch.game,
    seat_counts=rules.PLAYER_COUNTS,
    sides=(),
    has_strengths=False,
    helps=("hints", "coach", "read_aloud"),
    computer_pause=0.2,
    start=_start,
    read=_read,
    parse_move=rules.parse_move,
    parse_choice=_parse_choice,
    state_as_data=asdict,
    state_from_data=_state_from_data,
    lesson_start=_lesson_start,
    seat_to_act=lambda state: state.player,
    task_of=lambda state: "choice" if state.can_stop else "roll",
    novelty=_novelty,
    story=STORY,
    page=PAGE,
    choose=_choose,
    hint=_hint,
    coach=den_coach,
    review=review_den,
    variants=tuple(rules.VARIANTS),
)
