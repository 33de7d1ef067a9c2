"""The open table: the code to scan or type, and who is in."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
import segno
from pygame import FRect, Surface

from game.core.seats import Seat
from game.phones.host import Host
from game.phones.party import Phone, key_of
from game.phones.table import OpenTable
from game.store.people import GUEST
from game.ui.dialogs.settings import switch
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import GOLD, MIST, ROSE, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import named, player_of
from game.ui.widgets.sheet import Sheet

_LINES = 6
_QUIET_MODULES = 4  # The white rim that a camera needs round the code.
_PATIENCE_SECONDS = 25  # Then it says what to try.


class Invitation(Sheet):
    is_overlay = True
    is_lively = True

    def __init__(
        self,
        context: Context,
        table: OpenTable,
        keep: Callable[[Seat], None],
        awaited: Sequence[Seat] = (),
        begin: Callable[[], None] | None = None,
    ) -> None:
        """`keep` makes a guest a person. With `awaited` seats, it calls `begin` once phones have them all."""
        super().__init__(context)
        self._table, self._keep, self._begin = table, keep, begin
        self.awaited = awaited
        assert table.host
        self._host: Host = table.host
        self._first_line = 0
        self._lonely_seconds = 0.0

    @property
    def title(self) -> str:
        return tr("phones.title")

    @property
    def size(self) -> tuple[float, float]:
        return (718, 1068) if is_tall(self.area) else (950, 690)

    @property
    def default_key(self) -> str:
        return "done"

    @property
    def next_guest(self) -> Seat | None:
        holders = ((seat, self._host.party.holder_of(key_of(seat))) for seat in self.awaited)
        return next((seat for seat, holder in holders if not (holder and self._host.is_here(holder))), None)

    def update(self, seconds: float) -> None:
        anybody = any(map(self._host.is_here, self._host.party.devices))
        self._lonely_seconds = 0 if anybody else self._lonely_seconds + seconds
        if self._begin and self.next_guest is None:
            self._begin()

    def back(self) -> None:
        """Seats that no phone has taken are then played at this screen."""
        if self._begin:
            self._begin()
        else:
            super().back()

    def body_controls(self) -> list[Control]:
        _, guests, switches, foot = self._bands()
        controls: list[Control] = []
        lines, more = self._lines(guests)
        for number, (device, line) in enumerate(lines):
            _, keep, away = self._cells(line)
            if guest := next((seat for seat in device.players if seat.person == GUEST and seat.name), None):
                action = partial(self._keep, guest)
                controls.append(
                    Button(f"keep-{number}", keep, tr("phones.keep"), action, Style.TOOL, icon="plus")
                )
            action = partial(self._host.send_away, device)
            controls.append(
                Button(f"away-{number}", away, tr("phones.send-away"), action, Style.TOOL, icon="close")
            )
        if more:
            controls.append(Button("more", more, tr("set-up.more-faces"), self._turn_page, icon="next"))
        door, (lock, cheers) = self._host.door, grid(switches, 2)
        flip = partial(setattr, door, "is_locked", not door.is_locked)
        label, detail = tr("phones.let-in"), tr("phones.let-in.detail")
        controls.append(
            Button("let-in", lock, label, flip, Style.SWITCH, detail=detail, on=not door.is_locked)
        )
        controls.append(switch(self.context, "cheers", cheers, "phones"))
        close, *other, done = grid(foot, 3 if len(self._table.addresses) > 1 else 2)
        controls.append(Button("close-table", close, tr("phones.close"), self._close, icon="quit"))
        for cell in other:
            controls.append(
                Button("other-address", cell, tr("phones.other"), self._next_address, icon="swap")
            )
        return [*controls, Button("done", done, tr("done"), self.back, Style.PRIMARY, icon="check")]

    def draw_body(self, canvas: Canvas) -> None:
        way_in, guests, _, _ = self._bands()
        self._draw_way_in(canvas, way_in)
        lines, _ = self._lines(guests)
        for device, line in lines:
            self._draw_device(canvas, device, line)
        room = (
            guests.move_to(top=lines[-1][1].bottom, height=guests.bottom - lines[-1][1].bottom)
            if lines
            else guests
        )
        if self._lonely_seconds > _PATIENCE_SECONDS and len(lines) < 3:
            canvas.text(tr("phones.trouble"), inset(room, Space.LOOSE), TextSize.LARGE, ROSE)
        elif not lines:
            picture, words = rows(centred(room, room.width, 280), 140, REST)
            canvas.sprite("fox-asleep", picture.center, 160)
            canvas.text(tr("phones.how"), inset(words, Space.MARGIN, 0), TextSize.HEADING, align=CENTRE)

    def _draw_way_in(self, canvas: Canvas, rect: FRect) -> None:
        host, (square, typing, address, code) = self._host, rows(rect, REST, 24, 30, 50, gap=Space.HAIR)
        if host.door.is_locked:
            canvas.sprite("cage", square.center, min(square.size) * 0.6)
            canvas.text(tr("phones.locked"), typing.union(code), TextSize.LARGE, MIST, align=CENTRE)
            return
        side = min(square.size)
        canvas.picture(("qr", host.link), centred(square, side, side), partial(_qr_picture, host.link))
        canvas.text(tr("phones.or-type"), typing, TextSize.BODY, MIST, align=CENTRE)
        canvas.text(f"http://{host.server.host}", address, TextSize.HEADING, bold=True, align=CENTRE)
        canvas.text(
            f"{host.door.code[:3]} {host.door.code[3:]}", code, TextSize.HERO, GOLD, bold=True, align=CENTRE
        )

    def _draw_device(self, canvas: Canvas, device: Phone, line: FRect) -> None:
        canvas.plate(line, WELL, 14)
        players = [player_of(named(seat)) for seat in device.players]
        face, words = columns(inset(self._cells(line)[0], Space.SNUG, Space.TIGHT), line.height - 8, REST)
        if players:
            draw_badge(canvas, players[0], face)
        else:
            canvas.icon("eye", face.center, 30, MIST)
        is_here = self._host.is_here(device)
        name, state = (words, words) if is_here else rows(words, REST, 20, gap=0)
        canvas.name(
            ", ".join(player.name for player in players) or tr("phones.watching"), name, TextSize.LARGE
        )
        if not is_here:
            canvas.text(tr("phones.asleep"), state, TextSize.SMALL, ROSE)

    def _bands(self) -> tuple[FRect, FRect, FRect, FRect]:
        upper, switches, foot = rows(self.body, REST, 62, 58)
        way_in, guests = (
            rows(upper, 440, REST) if is_tall(self.area) else columns(upper, 390, REST, gap=Space.WIDE)
        )
        return way_in, guests, switches, foot

    def _lines(self, rect: FRect) -> tuple[list[tuple[Phone, FRect]], FRect | None]:
        """The devices in view, and the place of the button that shows the others."""
        devices, cells = self._host.party.devices, grid(rect, 1, _LINES, gap=Space.SNUG)
        if len(devices) <= _LINES:
            return list(zip(devices, cells, strict=False)), None
        return list(zip(devices[self._first_line :] or devices, cells[:-1], strict=False)), cells[-1]

    def _cells(self, line: FRect) -> list[FRect]:
        return columns(inset(line, Space.HAIR), REST, 92, 104, gap=Space.TIGHT)

    def _turn_page(self) -> None:
        self._first_line += _LINES - 1
        if self._first_line >= len(self._host.party.devices):
            self._first_line = 0

    def _next_address(self) -> None:
        try:
            self._table.try_next_address()
        finally:
            if self._table.host:
                self._host, self._lonely_seconds = self._table.host, 0
            else:
                self.back()

    def _close(self) -> None:
        self._table.close(for_good=True)
        self.back()


@lru_cache(maxsize=1)
def _modules_of(link: str) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_MODULES)]


def _qr_picture(link: str, size: tuple[int, int]) -> Surface:
    """Each module is a whole number of pixels, so that the edges are sharp."""
    modules, picture = _modules_of(link), Surface(size)
    side = min(size) // len(modules)
    margin = (min(size) - side * len(modules)) // 2
    picture.fill("white")
    for down, row in enumerate(modules):
        for across in (across for across, is_dark in enumerate(row) if is_dark):
            picture.fill("black", pygame.Rect(margin + across * side, margin + down * side, side, side))
    return picture
