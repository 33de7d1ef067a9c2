"""The seats of a running game: a person's name and help, and handing a seat to or from the computer."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from pygame import FRect

from game.core.match import AnyMatch
from game.core.seats import HUMAN, Seat
from game.store.people import GUEST, People, Person
from game.ui.dialogs.person_picker import PersonPicker
from game.ui.dialogs.seat import SeatDialog
from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.layout import REST, TextSize, columns, grid, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import named, player_of
from game.ui.widgets.players import players_of
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_STAND_IN = "medium"  # The level that plays for somebody who has left.
_NOTE_HEIGHT = 46


class TableSeats(Sheet):
    is_overlay = True

    def __init__(
        self, context: Context, people: People, match: AnyMatch, reseat: Callable[[int, Seat], None]
    ) -> None:
        super().__init__(context)
        self._people, self._match, self._reseat = people, match, reseat

    @property
    def title(self) -> str:
        return tr("more.players")

    @property
    def size(self) -> tuple[float, float]:
        return 760, FRAME_HEIGHT + _NOTE_HEIGHT + 10 + 68 * len(self._match.seats)

    def body_controls(self) -> list[Control]:
        controls: list[Control] = []
        for index, (seat, (_, _, edit, change)) in enumerate(
            zip(self._match.seats, self._rows(), strict=True)
        ):
            if seat.is_person:
                controls.append(
                    Button(f"help-{index}", edit, tr("seats.edit"), partial(self._edit, index), icon="hint")
                )
            name, icon = ("hand-over", "computer") if seat.is_person else ("take-over", "person")
            action = partial(self._hand_over if seat.is_person else self._take_over, index)
            controls.append(
                Button(
                    f"{name}-{index}",
                    change,
                    tr(f"seats.{name}"),
                    action,
                    icon=icon,
                    enabled=not self._match.is_over,
                )
            )
        return controls

    def draw_body(self, canvas: Canvas) -> None:
        for player, (face, name, *_) in zip(players_of(self._match.seats), self._rows(), strict=True):
            draw_badge(canvas, player, face)
            canvas.name(player.name, name, TextSize.LARGE)
        canvas.text(
            tr("seats.note"), rows(self.body, REST, _NOTE_HEIGHT)[1], TextSize.BODY, MIST, align=CENTRE
        )

    def _rows(self) -> list[list[FRect]]:
        lines = grid(rows(self.body, REST, _NOTE_HEIGHT)[0], 1, len(self._match.seats))
        return [columns(line, 56, REST, 190, 250) for line in lines]

    def _edit(self, index: int) -> None:
        seat = self._match.seats[index]

        def changed(edited: Seat) -> None:
            """The seat may be from long ago, so its person takes over only what is changed now."""
            before = asdict(self._match.seats[index])
            changes = {key: value for key, value in asdict(edited).items() if value != before[key]}
            if person := self._people.find(edited.person):
                self._people.remember(replace(person.seat(), **changes))
            self._reseat(index, edited)

        self.go.dialog(SeatDialog(self.context, seat, self._match.game, changed))

    def _hand_over(self, index: int) -> None:
        """The person's name comes first, since a long name is shortened to its first word."""
        seat = self._match.seats[index]
        person = player_of(named(seat)).short_name
        name = tr("seats.stand-in", name=person, character=tr(f"character.{_STAND_IN}"))
        self._reseat(index, replace(seat.played_by(_STAND_IN), name=name))

    def _take_over(self, index: int) -> None:
        seats = self._match.seats
        seat, seated = seats[index], [self._people.find(each.person) for each in seats]
        guest = Person(GUEST, tr("set-up.guest"), seat.portrait)

        def sit(person: Person) -> None:
            taken = replace(seat.played_by(HUMAN), person=GUEST) if person is guest else person.seat()
            self._reseat(index, replace(taken, colour=seat.colour, head_start=seat.head_start))

        free = [person for person in self._people.present if person not in seated]
        self.go.dialog(PersonPicker(self.context, tr("seats.who"), [*free, guest], sit))
