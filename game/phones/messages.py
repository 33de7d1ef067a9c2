"""What a phone may say. Anything else is nonsense, and closes its connection."""

import json
from dataclasses import dataclass, fields
from typing import Any, get_type_hints

from game.core.refereeing.intents import Intent

MOST_BYTES = 1024


class Nonsense(ValueError):
    """No page of ours would send it."""


@dataclass(frozen=True)
class Hello:
    """The first message. The token of an earlier visit lets a device in, or else the evening's code."""

    version: str
    token: str
    code: str


@dataclass(frozen=True)
class Ping:
    """Phones cannot tell a dead socket from a quiet one, so they ask every two seconds."""


@dataclass(frozen=True)
class Sit:
    player: str  # The key of a face on offer.


@dataclass(frozen=True)
class SitAsGuest:
    name: str


@dataclass(frozen=True)
class StandUp:
    player: str


@dataclass(frozen=True)
class Act:
    game: str  # Or an intent for the last game could answer the same position of its rematch.
    seat: int
    position: int
    action: str

    @property
    def intent(self) -> Intent:
        return Intent(self.seat, self.position, self.action)


@dataclass(frozen=True)
class AskWhy:
    """A touch on the board has made no move."""

    game: str
    places: str  # Those of the half-made move, with spaces between them.
    place: str


@dataclass(frozen=True)
class Ready:
    is_ready: bool


@dataclass(frozen=True)
class Cheer:
    cheer: str


Message = Hello | Ping | Sit | SitAsGuest | StandUp | Act | AskWhy | Ready | Cheer
KINDS: dict[str, type[Message]] = {
    "hello": Hello,
    "ping": Ping,
    "sit": Sit,
    "sit-as-guest": SitAsGuest,
    "stand-up": StandUp,
    "act": Act,
    "ask-why": AskWhy,
    "ready": Ready,
    "cheer": Cheer,
}
_TYPES = {kind: get_type_hints(kind) for kind in KINDS.values()}


def read_message(text: str | bytes) -> Message:
    try:
        data = json.loads(text) if isinstance(text, str) and len(text) <= MOST_BYTES else None
    except (ValueError, RecursionError):
        raise Nonsense("not JSON") from None
    match data:
        case {"type": str(name), **given} if name in KINDS:
            kind = KINDS[name]
            values: dict[str, Any] = {field.name: given.get(field.name) for field in fields(kind)}
            if all(type(value) is _TYPES[kind][key] for key, value in values.items()):
                return kind(**values)
    raise Nonsense("no message")
