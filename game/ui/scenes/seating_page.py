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
from game.ui.scenes.more_options import MoreOptions, Option
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import face_button, named
from game.ui.widgets.players import Player, players_of
from game.ui.widgets.sheet import Sheet

HEAD_START_WIDTH = 210
_WIDEST_CHAIR = 390
_FACES_IN_VIEW = 8
_CROSS = 36  # The button in a chair's corner.
_TAG = 28
_CHANGES_NAMED = 2


class SeatingPage(Sheet):
    """A subclass gives `title`, `length_controls` and `start_button`. All else belongs in `more_options`."""

    seats_phones = True  # Whether all who have come with a phone sit down as it opens.
    seat_options_width = HEAD_START_WIDTH

    def __init__(self, context: Context, people: People, seating: Seating) -> None:
        super().__init__(context)
        self.people, self.seating = people, seating
        self._first_face = 0

    @property
    def default_key(self) -> str:
        return "start"

    def length_controls(self, band: FRect) -> list[Control]:
        raise NotImplementedError

    def start_button(self, rect: FRect) -> Button:
        raise NotImplementedError

    def more_options(self) -> list[Option]:
        return []

    def changes(self) -> list[str]:
        """Names each of `more_options` that is not at its default."""
        return []

    def follow_settings(self) -> None:
        """Runs in every frame, also while More lies on top."""

    def seat_options(self, index: int, band: FRect) -> list[Control]:
        """Behind More: the button that gives a head start."""
        seat = self.seating.seats[index]
        more = replace(seat, head_start=(seat.head_start + 1) % len(HEAD_STARTS))
        give = partial(self.change, partial(self.seating.change, index, more))
        label, tip = tr(f"head-start.{seat.head_start}"), tr("head-start.tip")
        style = Style.PRIMARY if seat.head_start else Style.PLAIN
        name = tr("head-start.for", step=label, name=self.players()[index].short_name)
        cell = columns(band, REST, HEAD_START_WIDTH, gap=0)[1]
        return [Button(f"head-start-{index}", cell, label, give, style, icon="gift", tip=tip, name=name)]

    def players(self) -> list[Player]:
        return players_of([self._as_shown(seat) for seat in self.seating.to_play()])

    def chair_notes(self) -> Sequence[str]:
        """A line under each name."""
        return [player.level_name for player in players_of(self.seating.seats)]

    def choose_character(self, level: str) -> None:
        self.seating.add_computer(level)

    def seats_changed(self) -> None:
        """After every tap that may have changed them."""

    def body_controls(self) -> list[Control]:
        _, faces, characters, lengths, foot = self.bands()
        controls: list[Control] = []
        for index, chair in enumerate(self.chairs()[: len(self.seating.seats)]):
            controls += self._seat_controls(index, chair)
        controls += self._face_controls(faces)
        for rung, (level, cell) in enumerate(zip(LEVELS, grid(characters, *self.split(4)), strict=True)):
            choose = partial(self.change, partial(self.choose_character, level))
            controls.append(
                face_button(level, cell, seat_for(rung + 1, level), choose, detail=tr(f"level.{level}"))
            )
        phones = Button("phones", self.phones_place, tr("phones.button"), self.go.phones, icon="phone")
        more, start = grid(foot, 2)
        controls += self.length_controls(lengths)
        return [*controls, self._more_button(more), self.start_button(start), phones]

    @property
    def phones_place(self) -> FRect:
        return columns(self.heading, REST, 150)[1]

    def instruction(self) -> list[str]:
        """Whoever joins or leaves changes its first line."""
        names = ", ".join(player.name for player in self.players())
        return [tr("set-up.at-the-table", names=names), *super().instruction()]

    def introduction(self) -> list[str]:
        return super().instruction()

    def update(self, seconds: float) -> None:
        self.follow_settings()

    def draw_body(self, canvas: Canvas) -> None:
        seats, chairs = self.seating.seats, self.chairs()
        for chair, seat, player, note in zip(chairs, seats, self.players(), self.chair_notes(), strict=False):
            canvas.plate(chair, WELL, 16, player.colour, 2)
            face, name, words, tag = self._parts(chair)
            if player.level_name:
                draw_badge(canvas, player, inset(face, Space.TIGHT))
            canvas.name(player.name, name, TextSize.HEADING, align=CENTRE)
            canvas.text(note, words, TextSize.BODY, MIST, align=CENTRE)
            if seat.head_start:
                _draw_head_start(canvas, tag, seat.head_start)
            canvas.describe(chair, partial(list, [" · ".join(filter(None, (player.name, note)))]))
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

    def split(self, cells: int) -> tuple[int, int]:
        """Across and down, for the cells of a band."""
        return (cells // 2, 2) if is_tall(self.area) else (cells, 1)

    def bands(self) -> list[FRect]:
        lines = 2 if is_tall(self.area) else 1
        return rows(self.body, REST, 88 * lines, 68 * lines, 62 * lines, 64, gap=Space.LOOSE)

    def chairs(self) -> list[FRect]:
        """One more than are taken, while there is room."""
        band, counts = self.bands()[0], self.seating.counts
        count = max(min(counts), min(max(counts), len(self.seating.seats) + 1))
        across, down = (3, 2) if is_tall(self.area) and count > 3 else (count, 1)
        return grid(centred(band, _WIDEST_CHAIR * across, 300 * down), across, down, gap=Space.CLOSE)[:count]

    def _parts(self, chair: FRect) -> tuple[FRect, FRect, FRect, FRect]:
        """The face, the name, the note, and the tag of a head start."""
        inner = inset(chair, Space.SNUG, Space.CLOSE)
        tag_height = _TAG if any(seat.head_start for seat in self.seating.seats) else 0
        room, name, note, tag = rows(inner, REST, 30, 44, tag_height, gap=Space.HAIR)
        # The face keeps clear of the cross: beside it, or on a narrow chair under it.
        beside, under = inset(room, _CROSS, 0), rows(room, _CROSS, REST, gap=0)[1]
        room = max(beside, under, key=lambda each: min(each.size))
        return centred(room, min(room.size), min(room.size)), name, note, tag

    def _more_button(self, rect: FRect) -> Button:
        changes = self.changes()
        detail = " · ".join(changes[:_CHANGES_NAMED])
        if len(changes) > _CHANGES_NAMED:
            detail = tr("set-up.more.changes", first=changes[0], count=len(changes) - 1)
        open_more = partial(self.go.dialog, MoreOptions(self))
        return Button("more-options", rect, tr("set-up.more"), open_more, icon="settings", detail=detail)

    def _seat_controls(self, index: int, chair: FRect) -> list[Control]:
        face = self._parts(chair)[0]
        stand_up = partial(self.change, partial(self.seating.stand_up, index))
        corner = FRect(0, 0, _CROSS, _CROSS).move_to(topright=inset(chair, Space.TIGHT).topright)
        controls: list[Control] = [
            Button(f"remove-{index}", corner, "", stand_up, icon="close", tip=tr("set-up.remove"))
        ]
        controls[0].name = name = self.players()[index].name
        if self.seating.seats[index].is_person:
            player = players_of(self.seating.to_play())[index]

            def decorate(canvas: Canvas, rect: FRect) -> None:
                draw_badge(canvas, player, inset(rect, Space.TIGHT))
                canvas.disc((rect.right - 13, rect.bottom - 13), 12, GOLD)
                canvas.icon("edit", (rect.right - 13, rect.bottom - 13), 15, INK)

            edit, tip = partial(self._edit, index), tr("set-up.portrait")
            controls.append(
                Button(f"portrait-{index}", face, "", edit, Style.ROW, name=name, tip=tip, decorate=decorate)
            )
        return controls

    def _face_controls(self, band: FRect) -> list[Control]:
        *cells, new, guest = grid(band, *self.split(_FACES_IN_VIEW + 2), gap=Space.SNUG)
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


def _draw_head_start(canvas: Canvas, room: FRect, steps: int) -> None:
    """A gift for each step, and its name where there is room."""
    words, gifts_width = tr(f"head-start.{steps}"), _TAG * steps
    is_named = room.width > 250
    tag = centred(room, 250 if is_named else gifts_width + Space.MARGIN, _TAG)
    canvas.plate(tag, GOLD, _TAG / 2)
    gifts, name = columns(inset(tag, Space.CLOSE, 0), gifts_width, REST, gap=0)
    for cell in grid(gifts, steps, gap=0):
        canvas.icon("gift", cell.center, 20, INK)
    if is_named:
        canvas.text(words, name, TextSize.SMALL, INK, bold=True, align=CENTRE)
    canvas.describe(tag, lambda: [words])
