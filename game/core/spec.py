"""All that shared code needs from a game. `game.games` has one for each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from game.core.match import AnyMatch
from game.core.page_parts import PageParts
from game.core.record_keys import RecordKeys
from game.core.seats import Seat
from game.core.teaching.advice import Caution, Hint
from game.core.teaching.review import Judgement
from game.core.teaching.story import Story


class PlayedMove(NamedTuple):
    before: Any
    move: Any
    after: Any


@dataclass(frozen=True)
class GameSpec:
    """Each `Any` is the game's own state or move. Slow functions run in another process."""

    name: str
    seat_counts: tuple[int, ...]
    sides: tuple[str, ...]  # What each seat plays, in a game where that differs.
    has_strengths: bool  # Whether each level has three.
    helps: tuple[str, ...]  # The fields of a seat that switch its help on.
    computer_pause: float  # Seconds of rest before the computer moves, so that people can follow.

    start: Callable[[Sequence[Seat], bool], AnyMatch]  # With head starts. False is Classic.
    # Makes the match from a record's seats, `rules` and other keys. The last argument plays its moves.
    read: Callable[[Sequence[Seat], RecordKeys, RecordKeys, Callable[[AnyMatch], None]], AnyMatch]
    parse_move: Callable[[str], Any]
    parse_choice: Callable[[str], Any]  # A move, or "roll".
    state_as_data: Callable[[Any], Mapping[str, Any]]  # Fit for JSON, and readable without the rules.
    state_from_data: Callable[[Mapping[str, Any]], Any]
    lesson_start: Callable[[Any], Any]
    seat_to_act: Callable[[Any], int]
    task_of: Callable[[Any], str]  # The kind of move that is due, which a beginner is shown how to make.
    novelty: Callable[[Any, Any], str | None]  # The text that explains a move to whoever first meets it.
    story: Story
    page: PageParts

    choose: Callable[[Any, Seat, Random], Any]
    hint: Callable[[Sequence[Any]], Hint]  # For the last of the latest states.
    coach: Callable[[Any, Any], Caution | None]
    review: Callable[[Any, Sequence[Any]], Iterator[Judgement]]
    # The answer of the computer in that seat, told whether the position repeats.
    # None in a game that the players cannot end.
    accepts_draw: Callable[[Any, int, Seat, bool], bool] | None = None
    # In the game that rates its people: a strength's rating with a side or with None, and at Quick or not.
    rating_of: Callable[[int, str | None, bool], int] | None = None
    variants: tuple[str, ...] = ()  # The usual one first.
    house_rules: Any = None  # A dataclass with the printed rules, in the game that has house rules.
    dangers: Callable[[Any], tuple[str, ...]] = lambda state: ()  # The places that a seat's `overlay` marks.

    def step_of(self, before: Mapping[str, Any], notation: str) -> PlayedMove:
        """A move that was told as plain data, in the game's own types."""
        state, move = self.state_from_data(before), self.parse_move(notation)
        return PlayedMove(state, move, state.play(move))

    def history_of(self, start: Mapping[str, Any], notation: Sequence[str]) -> tuple[list[Any], list[Any]]:
        """Likewise for a whole game: its states, and the moves between them."""
        states, moves = [self.state_from_data(start)], list(map(self.parse_move, notation))
        for move in moves:
            states.append(states[-1].play(move))
        return states, moves
