"""A position of Fox and Hens while it is being set up. Until it is finished it may be impossible."""

from dataclasses import replace
from enum import Enum
from itertools import product

from game.errors import GameError
from game.hens.board import BOARDS, PRINTED_GOALS, Rules
from game.hens.pieces import Turn
from game.hens.positions import from_text
from game.hens.rules import State, advance_of

FOXES_IN_THE_BOX = 2


class Species(Enum):
    """Each value is a sprite's name."""

    HEN = "hen"
    FOX = "fox"


def animal_on(draft: State, circle: int) -> Species | None:
    return Species.HEN if draft.hens >> circle & 1 else Species.FOX if draft.foxes >> circle & 1 else None


def spare(draft: State, animal: Species) -> int:
    """How many are not on the board."""
    return draft.hens_stolen if animal is Species.HEN else FOXES_IN_THE_BOX - draft.foxes.bit_count()


def put(draft: State, circle: int, animal: Species | None) -> State:
    """Whatever stood there leaves. So do a fault and a pending return, which a pasted position may have."""
    bit = 1 << circle
    hens = draft.hens | bit if animal is Species.HEN else draft.hens & ~bit
    foxes = draft.foxes | bit if animal is Species.FOX else draft.foxes & ~bit
    turn = Turn.HENS if draft.turn is Turn.HENS else Turn.FOXES
    return State(draft.rules, hens, foxes, turn, 0, 0, advance_of(hens))


def cycled(draft: State, circle: int) -> State:
    """An empty circle gets a hen, a hen becomes a fox, and a fox leaves, as far as any are to spare."""
    order = [None, Species.HEN, Species.FOX]
    later = order[order.index(animal_on(draft, circle)) + 1 :]
    return put(draft, circle, next((animal for animal in later if animal and spare(draft, animal)), None))


def with_turn(draft: State, turn: Turn) -> State:
    return draft if turn is draft.turn else replace(draft, turn=turn, at_fault=0)


def emptied(draft: State) -> State:
    return State(draft.rules, 0, 0, Turn.HENS, 0, 0, 0)


def fault_of(draft: State) -> GameError | None:
    try:
        from_text(str(draft), draft.rules)
    except GameError as error:
        return error
    return None


def pasted(text: str, rules: Rules) -> State:
    """A position brings its own board along, and the printed goals if it is past those in use.

    If it fits none, this raises for the rules in use.
    """
    errors, boards = [], sorted(BOARDS, key=lambda board: board != rules.board)
    for goals, board in product((rules.goals, PRINTED_GOALS), boards):
        try:
            return from_text(text, replace(rules, board=board).with_goals(goals))
        except GameError as error:
            errors.append(error)
    raise errors[0]
