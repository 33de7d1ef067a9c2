"""What a seat can ask of the referee, and the devices that it asks from."""

from dataclasses import dataclass
from enum import Enum

# A device is a name. Each phone has its own.
SCREEN = "screen"  # The big screen, with its mouse, keys and pads.
COMPUTER = "computer"
ONLOOKER = "onlooker"  # Stands for every device that has no seat.


class Request(str, Enum):
    HINT = "hint"
    THINK_AGAIN = "think-again"  # Withdraws the move that the coach holds back.
    UNDO = "undo"
    REDO = "redo"
    RESIGN = "resign"
    OFFER_DRAW = "offer-draw"
    AGREE = "agree"  # To the open question.
    DECLINE = "decline"


@dataclass(frozen=True)
class Intent:
    seat: int
    position: int  # The number of the snapshot that it answers.
    action: str  # A move in notation, "roll", or a request. After the coach's warning, the move overrules it.
