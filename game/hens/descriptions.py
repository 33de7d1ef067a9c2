"""What the board of Fox and Hens says of itself in words: on the screen, on a phone, and aloud."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from game.core.text.phrases import Phrase, Subject, about
from game.hens.board import HENHOUSE, circles_in, name_of, rank_of
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State, Turn
from game.hens.teach.danger import hens_in_danger


def describe_task(state: State, missed_a_steal: bool = False) -> Phrase:
    """What the mover can do. `missed_a_steal` is about the foxes' latest move."""
    if state.at_fault:
        return Phrase("hens.do.kidnap", {"count": state.at_fault.bit_count()})
    if state.turn is Turn.RETURN:
        return Phrase("hens.do.return")
    if state.side == HENS:
        return Phrase("hens.do.hens", {"goal": state.rules.hens_goal})
    if missed_a_steal and state.fox_is_away:
        return Phrase("hens.do.caged")
    if state.must_steal and any(move.stolen for move in state.moves()):
        return Phrase("hens.do.lone-steal" if state.fox_is_away else "hens.do.steal")
    return Phrase("hens.do.lone" if state.fox_is_away else "hens.do.foxes")


def describe_move(move: Move) -> Phrase:
    values: dict[str, int | str] = {"origin": name_of(move.origin), "target": name_of(move.target)}
    if move.stolen:
        values["count"] = len(move.stolen)
    return Phrase(f"move.{move.kind.name.lower()}", values)


def describe_circle(state: State, circle: int) -> Phrase:
    what = "hen" if state.hens >> circle & 1 else "fox" if state.foxes >> circle & 1 else "empty"
    if state.at_fault >> circle & 1:
        what = "fox-at-fault"
    elif HENHOUSE >> circle & 1:
        what += "-home"
    return Phrase(f"describe.circle.{what}", {"circle": name_of(circle)})


def describe_position(state: State) -> list[Phrase]:
    """The foxes, the hens rank by rank from the henhouse down, and the score."""
    ranks = groupby(sorted(circles_in(state.hens), key=rank_of, reverse=True), rank_of)
    hens = [_animals_on("describe.hens", rank) for _, rank in ranks]
    return [*describe_foxes(state), *hens, *describe_score(state)]


def describe_foxes(state: State) -> list[Phrase]:
    phrases = [_animals_on("describe.foxes", circles_in(state.foxes))] if state.foxes else []
    if state.fox_is_away:
        phrases.append(Phrase("describe.caged"))
    return phrases


def describe_score(state: State) -> list[Phrase]:
    return [
        Phrase("result.home", {"hens": state.hens_home, "goal": state.rules.hens_goal}),
        Phrase("result.stolen", {"hens": state.hens_stolen, "goal": state.rules.foxes_goal}),
    ]


def describe_danger(state: State) -> Phrase:
    if endangered := hens_in_danger(state):
        return _animals_on("describe.danger", circles_in(endangered))
    return Phrase("describe.no-danger")


def describe_cursor(state: State, circle: int) -> list[Phrase]:
    """What stands on a circle, and where its next step or jump can go."""
    moves = [move for move in state.moves() if len(move.path) > 1 and move.origin == circle]
    phrases = [describe_circle(state, circle)]
    if steps := {move.target for move in moves if not move.stolen}:
        phrases.append(Phrase("describe.targets", {"circles": _listed(steps)}))
    if jumps := {move.path[1] for move in moves if move.stolen}:
        phrases.append(Phrase("describe.jumps", {"circles": _listed(jumps)}))
    return phrases


def describe_chain(state: State, path: Sequence[int], targets: Iterable[int], cursor: int) -> list[Phrase]:
    """The cursor during a chain, whose jumps so far are in no position yet."""
    if cursor == path[-1]:
        return [Phrase("describe.chain", {"circle": name_of(cursor), "circles": _listed(targets)})]
    so_far = replace(state, foxes=state.foxes & ~(1 << path[0]) | 1 << path[-1])
    return [describe_circle(so_far, cursor)]


def describe_played(before: State, move: Move, subject: Subject) -> list[Phrase]:
    values: dict[str, int | str] = {"origin": name_of(move.origin), "target": name_of(move.target)}
    if move.kind is Kind.STEP:
        key = "event.hen-step" if before.side == HENS else "event.fox-step"
    else:
        key = f"event.{move.kind.name.lower()}"
    if move.stolen:
        values |= {"count": len(move.stolen), "circles": ", ".join(map(name_of, move.stolen))}
    phrases = [about(key, subject, **values)]
    if before.after(move).hens_home > before.hens_home:
        phrases.append(Phrase("event.home"))
    return phrases


def _animals_on(key: str, circles: Iterable[int]) -> Phrase:
    circles = list(circles)
    return Phrase(key, {"count": len(circles), "circles": _listed(circles)})


def _listed(circles: Iterable[int]) -> str:
    return ", ".join(sorted(map(name_of, circles)))
