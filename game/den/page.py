"""Fox Den on a phone."""

from collections.abc import Sequence
from typing import Any

from game.core.page_parts import PageParts
from game.core.spec import PlayedMove
from game.core.text.phrases import Phrase
from game.den.descriptions import describe_choice, describe_number, describe_roll, describe_task
from game.den.rules import DEN_FACE, FACES, ROLL, STOP, State


def _board(start: State, state: State, last: PlayedMove | None) -> dict[str, Any]:
    face = int(last.move) if last and last.move != STOP else None
    happened = [describe_roll(last.before, face)] if last and face else []
    is_own_roll = last is not None and last.before.player == state.player
    risk = Phrase("phone.risk", {"chances": len(state.full_numbers), "count": state.pick_up_size})
    return {
        "dealt": start.stocks,
        "stocks": state.stocks,
        "to_go": [Phrase("den.to-go", {"count": stock}) for stock in state.stocks],
        "numbers": [_number(state, each) for each in FACES],
        "face": face,
        "risk": risk if state.full_numbers else Phrase("den.risk.none"),
        "happened": happened,
        "task": [*happened, describe_task(state)] if is_own_roll else [describe_task(state)],
    }


def _number(state: State, face: int) -> dict[str, Any]:
    foxes, spaces = (state.in_den, 0) if face == DEN_FACE else (state.board[face - 1], state.spaces[face - 1])
    is_full, label = face in state.full_numbers, describe_number(state, face)
    return {"face": face, "foxes": foxes, "spaces": spaces, "is_full": is_full, "label": label}


def _advice(state: State, choice: str, reason: Phrase | None, is_warning: bool) -> Phrase:
    other = ROLL if choice == STOP else STOP
    return describe_choice(state, other if is_warning else choice)


def _why_not(state: State, places: Sequence[str], place: str) -> Phrase:
    """Nothing on its board is there to be touched."""
    return Phrase("error.not-now")


PAGE = PageParts(_board, _advice, _why_not)
