"""Fox and Hens, as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from game.core.match import AnyMatch
from game.core.record_keys import RecordKeys, is_count, word
from game.core.seats import Seat
from game.core.spec import GameSpec
from game.core.teaching.advice import Hint
from game.errors import MalformedText, require_choice
from game.hens.ai.opponents import accepts_draw, choose
from game.hens.ai.ratings import rating_of
from game.hens.attempts import task_of
from game.hens.board import Rules, circle_named, circles_in, name_of
from game.hens.head_start import with_goals_for
from game.hens.match import SIDES, WINNER_BY_ENDING, HensMatch, Leg
from game.hens.moves import Kind, Move, parse_move
from game.hens.page import PAGE
from game.hens.positions import from_text
from game.hens.rules import State, Turn
from game.hens.teach.coach import hens_coach
from game.hens.teach.danger import hens_in_danger
from game.hens.teach.hints import hens_hint
from game.hens.teach.review import review_hens
from game.hens.teach.story import STORY

_NOVELTIES = {Kind.KIDNAP: "lesson.first.kidnap", Kind.RETURN: "lesson.first.return"}


def _novelty(before: State, move: Move) -> str | None:
    comes_home = before.after(move).hens_home > before.hens_home
    return "lesson.first.home" if comes_home else _NOVELTIES.get(move.kind)


def _read(
    seats: Sequence[Seat], rule_keys: RecordKeys, keys: RecordKeys, replay: Callable[[AnyMatch], None]
) -> HensMatch:
    rules = Rules(**{key: rule_keys.take_word(key, usual) for key, usual in vars(Rules()).items()})
    start = keys.take("start", str, optional=True)
    match = HensMatch(seats, rules, start=start, two_games=keys.take_switch("two_games"))
    replay(match)
    if (ended := word(keys.take("ended", str, optional=True))) is not None:
        require_choice("ended", ended, tuple(WINNER_BY_ENDING))
        if match.is_over:
            raise MalformedText("ended-twice", "it says {ended}, but its moves end the game", ended=ended)
        match.ended = ended
    if leg := keys.take_if("first_leg", _is_leg):
        match.first_leg = Leg(**leg)
    return match


def _start(seats: Sequence[Seat], quick: bool) -> HensMatch:
    return HensMatch(seats, with_goals_for(Rules(), quick, seats))


def _state_as_data(state: State) -> dict[str, Any]:
    return {
        "rules": asdict(state.rules),
        "hens": _names(state.hens),
        "foxes": _names(state.foxes),
        "turn": state.turn.value,
        "at_fault": _names(state.at_fault),
        "idle_steps": state.idle_steps,
        "best_advance": state.best_advance,
    }


def _state_from_data(data: Mapping[str, Any]) -> State:
    hens, foxes, at_fault = (_circles(data[key]) for key in ("hens", "foxes", "at_fault"))
    rules, turn = Rules(**data["rules"]), Turn(data["turn"])
    return State(rules, hens, foxes, turn, at_fault, data["idle_steps"], data["best_advance"])


def _names(circles: int) -> tuple[str, ...]:
    return tuple(map(name_of, circles_in(circles)))


def _circles(names: Sequence[str]) -> int:
    return sum(1 << circle_named(name) for name in names)


def _is_leg(value: Any) -> bool:
    match value:
        case {"winner": winner, "hens_lost": hens_lost, **others}:
            return not others and winner in (*SIDES, None) and is_count(hens_lost, Rules().foxes_goal)
    return False


def _choose(state: State, seat: Seat, rng: Random) -> Move:
    return choose(state, seat.level, rng)


def _hint(states: Sequence[State]) -> Hint:
    return hens_hint(states[-1], earlier=states[:-1])


def _accepts_draw(state: State, index: int, seat: Seat, repeated: bool) -> bool:
    return accepts_draw(state, SIDES[index], seat.level, repeated)


HENS = GameSpec(
    name=HensMatch.game,
    seat_counts=(len(SIDES),),
    sides=SIDES,
    has_strengths=True,
    helps=("hints", "overlay", "coach", "read_aloud"),
    computer_pause=0.35,
    start=_start,
    read=_read,
    parse_move=parse_move,
    parse_choice=parse_move,
    state_as_data=_state_as_data,
    state_from_data=_state_from_data,
    lesson_start=from_text,
    seat_to_act=lambda state: SIDES.index(state.side),
    task_of=task_of,
    novelty=_novelty,
    story=STORY,
    page=PAGE,
    choose=_choose,
    hint=_hint,
    coach=hens_coach,
    review=review_hens,
    accepts_draw=_accepts_draw,
    rating_of=rating_of,
    house_rules=Rules(),
    dangers=lambda state: _names(hens_in_danger(state)),
)
