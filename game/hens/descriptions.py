"""What the board of Fox and Hens says of itself in words: on the screen, on a phone, and aloud."""

from game.core.text.phrases import Phrase
from game.hens.board import HENHOUSE, name_of
from game.hens.moves import Move
from game.hens.rules import HENS, State, Turn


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
