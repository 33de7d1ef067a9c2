"""Whether a person has shown that they know how to make a kind of move. Until then they are shown how."""

from collections import Counter
from typing import Any

from game.core.match import AnyMatch
from game.core.refereeing.events import Event, Moved
from game.core.spec import GameSpec
from game.store.people import People

_TIMES_TO_KNOW = 2
_GAMES_OF_AN_OLD_HAND = 10


class FirstTurns:
    def __init__(self, spec: GameSpec, match: AnyMatch, people: People) -> None:
        self._spec, self._match, self._people = spec, match, people
        self._made: Counter[tuple[int, str]] = Counter()  # By seat and task. It is all that a guest has.

    def knows(self, seat: int, state: Any) -> bool:
        task = self._task_of(state)
        if self._made[seat, task] >= _TIMES_TO_KNOW:
            return True
        if (person := self._people.find(self._match.seats[seat].person)) is None:
            return False
        progress = self._people.progress_of(person)
        return task in progress.seen or len(progress.own.credited) >= _GAMES_OF_AN_OLD_HAND

    def hear(self, event: Event) -> None:
        if not isinstance(event, Moved) or not (seat := self._match.seats[event.seat]).is_person:
            return
        task = self._task_of(self._spec.state_from_data(event.before))
        self._made[event.seat, task] += 1
        if self._made[event.seat, task] == _TIMES_TO_KNOW and (person := self._people.find(seat.person)):
            progress = self._people.progress_of(person)
            progress.own.seen.add(task)
            progress.save()

    def _task_of(self, state: Any) -> str:
        return f"task.{self._spec.name}.{self._spec.task_of(state)}"
