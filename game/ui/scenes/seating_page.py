"""Chairs, and the faces that sit down on them with one tap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.levels import LEVELS
from game.core.seats import HEAD_STARTS, Seat, seat_for
from game.modes.seating import Seating
from game.store.people import People
from game.ui.dialogs.seat import SeatDialog
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import EDGE, GOLD, INK, MIST, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import face_button, named
from game.ui.widgets.players import players_of
from game.ui.widgets.sheet import Sheet

_WIDEST_CHAIR = 300
_FACES_IN_VIEW = 8


class SeatingPage(Sheet):
    """A subclass gives `title` and `options`."""

    seats_phones = True  # Whether all who have come with a phone sit down as it opens.

    def __init__(self, context: Context, people: People, seating: Seating) -> None:
        super().__init__(context)
        self.people, self.seating = people, seating
        self._first_face = 0

    @property
    def default_key(self) -> str:
        return "start"

    def options(self, upper: FRect, lower: FRect) -> list[Control]:
        """The two bands under the faces, with the button that starts."""
        raise NotImplementedError

    def chair_controls(self, index: int, band: FRect) -> list[Control]:
        """At the foot of a chair: the button that gives a head start."""
        seat = self.seating.seats[index]
        more = replace(seat, head_start=(seat.head_start + 1) % len(HEAD_STARTS))
        label, tip = tr(f"head-start.{seat.head_start}"), tr("head-start.tip")
        name = label
        if band.width < (200 if seat.head_start else 150):
            label, tip = "+" * seat.head_start, tr(f"head-start.{seat.head_start}.tip")
        style = Style.PRIMARY if seat.head_start else Style.PLAIN
        give = partial(self.change, partial(self.seating.change, index, more))
        return [Button(f"head-start-{index}", band, label, give, style, icon="gift", tip=tip, name=name)]

    def chair_notes(self) -> Sequence[str]:
        """A line under each name."""
        return [player.level_name for player in players_of(self.seating.seats)]

    def choose_character(self, level: str) -> None:
        self.seating.add_computer(level)

    def seats_changed(self) -> None:
        """After every tap that may have changed them."""

    def body_controls(self) -> list[Control]:
        _, faces, characters, upper, lower = self.bands()
        controls: list[Control] = []
        for index, chair in enumerate(self.chairs()[: len(self.seating.seats)]):
            controls += self._seat_controls(index, chair)
        controls += self._face_controls(faces)
        for rung, (level, cell) in enumerate(zip(LEVELS, grid(characters, *self._split(4)), strict=True)):
            choose = partial(self.change, partial(self.choose_character, level))
            controls.append(
                face_button(level, cell, seat_for(rung + 1, level), choose, detail=tr(f"level.{level}"))
            )
        phones = Button("phones", self.phones_place, tr("phones.button"), self.go.phones, icon="phone")
        return [*controls, *self.options(upper, lower), phones]

    @property
    def phones_place(self) -> FRect:
        return columns(self.heading, REST, 150)[1]

    def draw_body(self, canvas: Canvas) -> None:
        seats, chairs = [self._as_shown(seat) for seat in self.seating.to_play()], self.chairs()
        for chair, player, note in zip(chairs, players_of(seats), self.chair_notes(), strict=False):
            canvas.plate(chair, WELL, 16, player.colour, 2)
            face, name, words, _ = self._parts(chair)
            if player.level_name:
                draw_badge(canvas, player, inset(face, Space.TIGHT))
            canvas.name(player.name, name, TextSize.LARGE, align=CENTRE)
            canvas.text(note, words, TextSize.SMALL, MIST, align=CENTRE)
        for chair in chairs[len(seats) :]:
            canvas.plate(chair, WELL, 16, EDGE, 1, opacity=0.35)
            canvas.text(tr("set-up.free"), inset(chair, Space.GAP), TextSize.BODY, MIST, align=CENTRE)

    def change(self, action: Callable[[], None]) -> None:
        action()
        self.seats_changed()

    def _as_shown(self, seat: Seat) -> Seat:
        """Somebody is "You" only while no other person is on the page."""
        on_page = {person.id for person in self.people.present}
        on_page |= {other.person for other in self.seating.seats if other.is_person}
        return seat if on_page == {self.people.first.id} else named(seat)

    def _split(self, cells: int) -> tuple[int, int]:
        return (cells // 2, 2) if is_tall(self.area) else (cells, 1)

    def bands(self) -> list[FRect]:
        lines = 2 if is_tall(self.area) else 1
        return rows(self.body, REST, 88 * lines, 68 * lines, 62 * lines, 64, gap=Space.LOOSE)

    def chairs(self) -> list[FRect]:
        """One more than are taken, while there is room."""
        band, counts = self.bands()[0], self.seating.counts
        count = max(min(counts), min(max(counts), len(self.seating.seats) + 1))
        across, down = (3, 2) if is_tall(self.area) and count > 3 else (count, 1)
        return grid(centred(band, _WIDEST_CHAIR * across * 1.3, 300 * down), across, down, gap=Space.CLOSE)[
            :count
        ]

    def _parts(self, chair: FRect) -> tuple[FRect, FRect, FRect, FRect]:
        face, name, note, foot = rows(inset(chair, Space.SNUG, Space.CLOSE), REST, 26, 38, 46, gap=Space.HAIR)
        side = min(face.height, face.width - 62)
        return centred(face, side, side), name, note, foot

    def _seat_controls(self, index: int, chair: FRect) -> list[Control]:
        face, *_, foot = self._parts(chair)
        stand_up = partial(self.change, partial(self.seating.stand_up, index))
        corner = FRect(0, 0, 32, 36).move_to(topright=inset(chair, Space.TIGHT).topright)
        controls: list[Control] = [
            Button(f"remove-{index}", corner, "", stand_up, icon="close", tip=tr("set-up.remove"))
        ]
        if self.seating.seats[index].is_person:
            player = players_of(self.seating.to_play())[index]

            def decorate(canvas: Canvas, rect: FRect) -> None:
                draw_badge(canvas, player, inset(rect, Space.TIGHT))
                canvas.disc((rect.right - 13, rect.bottom - 13), 12, GOLD)
                canvas.icon("edit", (rect.right - 13, rect.bottom - 13), 15, INK)

            edit, tip = partial(self._edit, index), tr("set-up.portrait")
            controls.append(
                Button(f"portrait-{index}", face, "", edit, Style.ROW, tip=tip, decorate=decorate)
            )
        return [*controls, *self.chair_controls(index, foot)]

    def _face_controls(self, band: FRect) -> list[Control]:
        *cells, new, guest = grid(band, *self._split(_FACES_IN_VIEW + 2), gap=Space.SNUG)
        everyone, seating = self.people.present, self.seating
        room = len(cells) - (len(everyone) > len(cells))
        if self._first_face >= len(everyone):
            self._first_face = 0
        shown = everyone[self._first_face :][:room]
        controls: list[Control] = [
            face_button(
                f"person-{self._first_face + place}",
                cell,
                self._as_shown(person.seat()),
                partial(self.change, partial(seating.toggle, person)),
                on=seating.index_of(person) is not None,
            )
            for place, (person, cell) in enumerate(zip(shown, cells, strict=False))
        ]
        if room < len(cells):
            more = partial(setattr, self, "_first_face", self._first_face + room)
            controls.append(
                Button("more-faces", cells[-1], tr("set-up.more-faces"), more, Style.TOOL, icon="next")
            )
        else:
            new, guest = [*cells, new, guest][len(shown) :][:2]
        return [
            *controls,
            Button("new", new, tr("set-up.new"), self._add_person, Style.TOOL, icon="plus"),
            Button(
                "guest",
                guest,
                tr("set-up.guest"),
                partial(self.change, seating.add_guest),
                Style.TOOL,
                icon="person",
            ),
        ]

    def _add_person(self) -> None:
        person = self.people.add()
        self.change(partial(self.seating.toggle, person))
        self._edit(self.seating.index_of(person) or 0, naming=True)

    def _edit(self, index: int, naming: bool = False) -> None:
        def changed(seat: Seat) -> None:
            self.go.guest_changed(self.seating.seats[index], seat)
            self.change(partial(self.seating.change, index, seat))

        self.go.dialog(
            SeatDialog(self.context, self.seating.seats[index], self.seating.game, changed, naming)
        )
