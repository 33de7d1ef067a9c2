"""Fox and Hens on a phone."""

from collections.abc import Sequence
from typing import Any

from game.core.page_parts import PageParts
from game.core.spec import PlayedMove
from game.core.text.phrases import Phrase
from game.hens.attempts import why_immobile, why_not_to
from game.hens.board import HENHOUSE, circles_in, name_of
from game.hens.descriptions import describe_circle, describe_move, describe_task
from game.hens.moves import parse_move
from game.hens.rules import IDLE_STEPS_TO_DRAW, State, Turn

_WARNING_STEPS = 10


def _board(start: State, state: State, last: PlayedMove | None) -> dict[str, Any]:
    board, (hens_goal, foxes_goal) = state.board, state.rules.goals
    joined = ((one, other) for one, others in board.neighbours.items() for other in others if one < other)
    task, steps_left = [_for_a_finger(describe_task(state))], IDLE_STEPS_TO_DRAW - state.idle_steps
    if steps_left <= _WARNING_STEPS:
        task = [Phrase("phone.countdown", {"count": steps_left})]
    return {
        "circles": [_circle(state, circle) for circle in circles_in(board.circles)],
        "paths": [list(map(name_of, path)) for path in joined],
        "tallies": [
            _tally("result.home", "hen-home", state.hens_home, hens_goal),
            _tally("result.stolen", "hen", state.hens_stolen, foxes_goal),
        ],
        "caged": Phrase("phone.caged") if state.fox_is_away else None,
        "happened": [describe_move(last.move)] if last else [],
        "task": task,
    }


def _for_a_finger(task: Phrase) -> Phrase:
    """Some of the window's instructions speak of the mouse."""
    name = task.key.removeprefix("hens.do.")
    return Phrase(f"phone.do.{name}", task.values) if name in ("hens", "foxes", "kidnap", "return") else task


def _circle(state: State, circle: int) -> dict[str, Any]:
    return {
        "name": name_of(circle),
        "piece": "hen" if state.hens >> circle & 1 else "fox" if state.foxes >> circle & 1 else None,
        "is_home": bool(HENHOUSE >> circle & 1),
        "is_at_fault": bool(state.at_fault >> circle & 1),
        "label": describe_circle(state, circle),
    }


def _tally(key: str, picture: str, count: int, goal: int) -> dict[str, Any]:
    label = Phrase(key, {"hens": count, "goal": goal})
    return {"count": count, "goal": goal, "picture": picture, "label": label}


def _advice(state: State, choice: str, reason: Phrase | None, is_warning: bool) -> Phrase:
    return reason or describe_move(parse_move(choice))


def _why_not(state: State, places: Sequence[str], place: str) -> Phrase:
    """The names come from a phone, so they may be anything."""
    circles = {name_of(circle): circle for circle in circles_in(state.board.circles)}
    if state.outcome or not circles.keys() >= {*places, place}:
        return Phrase("error.not-now")
    path, circle = tuple(circles[name] for name in places), circles[place]
    onward = [move.path[len(path) :] for move in state.moves() if path and move.path[: len(path)] == path]
    if any(circle in rest for rest in onward):
        return Phrase("refusal.several-ways")
    if path or state.turn is Turn.RETURN:
        return Phrase(f"refusal.{why_not_to(state, path, circle).code}")
    if state.empty >> circle & 1:
        return Phrase("phone.piece-first")
    return Phrase(f"refusal.{why_immobile(state, circle).code}")


PAGE = PageParts(_board, _advice, _why_not)
