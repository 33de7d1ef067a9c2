"""Asks for one of several people."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.store.people import Person
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import grid
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.faces import face_button, named, seat_among
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_ACROSS = 5
_PAGE = 4 * _ACROSS - 2  # The last two cells are for the buttons.


class PersonPicker(Sheet):
    is_overlay = True

    def __init__(
        self,
        context: Context,
        title: str,
        people: Sequence[Person],
        chosen: Callable[[Person], object],
        add: Callable[[], object] | None = None,
        current: Person | None = None,
    ) -> None:
        super().__init__(context)
        self._title, self._people, self._chosen, self._add = title, people, chosen, add
        self._current, self._first = current, 0
        self._lines = math.ceil((min(len(people), _PAGE) + bool(add) + (len(people) > _PAGE)) / _ACROSS)

    @property
    def title(self) -> str:
        return self._title

    @property
    def size(self) -> tuple[float, float]:
        return 700, FRAME_HEIGHT + 130 * self._lines

    @property
    def default_key(self) -> str:
        return "person-0"

    def body_controls(self) -> list[Control]:
        cells = iter(grid(self.body, _ACROSS, self._lines))
        controls: list[Control] = [
            face_button(
                f"person-{place}",
                next(cells),
                seat_among(person, self._people) if self._current else named(person.seat()),
                partial(self.close_and, partial(self._chosen, person)),
                on=person is self._current,
            )
            for place, person in enumerate(self._people[self._first :][:_PAGE])
        ]
        if len(self._people) > _PAGE:
            controls.append(
                Button("more", next(cells), tr("set-up.more-faces"), self._more, Style.TOOL, icon="next")
            )
        if self._add:
            add = partial(self.close_and, self._add)
            controls.append(Button("new", next(cells), tr("set-up.new"), add, Style.TOOL, icon="plus"))
        return controls

    def _more(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self._people) else 0
