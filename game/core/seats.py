"""Who sits at the table: a person or a computer level."""

from dataclasses import dataclass

from game.core.levels import LEVELS, STRENGTHS, level_of
from game.core.text.names import clean_name
from game.errors import require_choice

HUMAN = "human"
KINDS = (HUMAN, *LEVELS)
COLOURS = tuple(range(6))
PORTRAITS = tuple(range(8))  # Those that everybody has.
ALL_PORTRAITS = tuple(range(12))  # With those that the journey unlocks.
HATS = tuple(range(9))  # 0 is none.
HEAD_STARTS = tuple(range(4))


@dataclass(frozen=True)
class Seat:
    """The name is cleaned on the way in. The window shows a default in place of an empty one."""

    name: str
    kind: str
    colour: int = 0
    portrait: int = 0
    hints: bool = True
    overlay: bool = False
    coach: bool = False
    strength: int = 0  # A computer's, in a game that has strengths. 0 is its character's greatest.
    head_start: int = 0
    person: str = ""  # The id of whoever sits here, or "guest".
    hat: int = 0
    read_aloud: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        require_choice("kind", self.kind, KINDS)
        require_choice("colour", self.colour, COLOURS)
        require_choice("portrait", self.portrait, ALL_PORTRAITS)
        require_choice("hat", self.hat, HATS)
        require_choice(
            "strength", self.strength, (0, *(rung for rung in STRENGTHS if level_of(rung) == self.kind))
        )
        require_choice("head_start", self.head_start, HEAD_STARTS)

    @property
    def level(self) -> str | int:
        """What a computer's `choose` takes."""
        return self.strength or self.kind

    def played_by(self, level: str | int) -> "Seat":
        """The same place at the table, for the computer at a level or a strength, or for a guest."""
        kind, strength = (level, 0) if isinstance(level, str) else (level_of(level), level)
        return Seat("", kind, self.colour, self.portrait, strength=strength, head_start=self.head_start)

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN


def plain_seat(index: int, kind: str, name: str = "") -> Seat:
    """A seat with the colour and portrait that go with its place at the table."""
    return Seat(name, kind, colour=index, portrait=index)


def seat_for(index: int, level: str | int) -> Seat:
    """A plain seat for "human", a level's name or a strength."""
    return plain_seat(index, HUMAN).played_by(level)
