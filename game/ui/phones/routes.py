"""Joins the open table to the frame loop: it goes on when all are ready, and misses those who are away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.core.refereeing.intents import SCREEN
from game.core.seats import Seat
from game.phones.host import Host
from game.phones.party import Phone, key_of
from game.phones.table import OpenTable
from game.ui.dialogs.question import Question
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from game.ui.phones.invitation import Invitation
from game.ui.phones.rooms import room_of, seating_page_in, tables_in, way_on
from game.ui.phones.signs import Signs
from game.ui.scenes.play import PlayScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.faces import named, player_of

_WAKE = pygame.event.custom_type()
_READING_SECONDS = 3.0  # A result stays at least so long, however quick the phones are.
_NOTICE_AFTER_SECONDS, _ASK_AFTER_SECONDS, _ASK_AGAIN_SECONDS = 3.0, 20.0, 60.0


class PhoneRoutes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.table = OpenTable(
            app.store, lambda: tr.language, partial(pygame.event.post, pygame.Event(_WAKE))
        )
        self.signs = Signs(app.effects)
        self._scene: Scene | None = None
        self._scene_seconds = 0.0
        self._greeted_page: Scene | None = None
        self._waited_seconds = 0.0  # For a phone that is away.
        self._question: tuple[Question, Phone] | None = None
        self._look: object = None
        app.phones = self

    def invite(self, awaited: Sequence[Seat] = (), begin: Callable[[], None] | None = None) -> Host:
        host = self.table.open()
        self._app.go.dialog(Invitation(self._app.context, self.table, self._keep, awaited, begin))
        return host

    def device_for(self, seat: Seat) -> str:
        return self.table.host.seats.device_for(seat) if self.table.host else SCREEN

    def follow(self, old: Seat, new: Seat) -> None:
        """They keep their phone."""
        if self.table.host:
            self.table.host.update_player(key_of(old), new)

    def update(self, seconds: float) -> bool:
        app, host = self._app, self.table.host
        if host is None:
            return self._hand_seats_back()
        if self.table.has_left_its_network():
            self.table.close(for_good=True)
            if isinstance(app.scene, Invitation):
                app.scene.back()
            app.notice.show(tr("phones.network-changed"), "warning")
            return True
        self._scene_seconds = self._scene_seconds + seconds if app.scene is self._scene else 0
        self._scene = app.scene
        self._seat_everybody(host)
        if host.update(partial(room_of, app)):
            app.attention.note_remote_input()
        self._go_on_if_ready(host)
        self._miss_the_absent(host, seconds)
        before = self._look
        self._look = [(host.is_here(each), *each.players) for each in host.party.devices], set(host.ready)
        return self.signs.update(host, seconds) or self._look != before

    def draw(self, canvas: Canvas) -> None:
        if self.table.host:
            self.signs.draw(canvas, self.table.host)

    def close(self) -> None:
        self.table.close(for_good=False)

    def _hand_seats_back(self) -> bool:
        """Once the table is closed, the big screen plays them."""
        was_open, self._look = self._look is not None, None
        for table in tables_in(self._app.stack) if was_open else ():
            table.referee.recall_devices()
        return was_open

    def _seat_everybody(self, host: Host) -> None:
        """Whoever has come with a phone finds a chair in each new set-up."""
        page = seating_page_in(self._app.stack)
        if page and page is not self._greeted_page and page.seats_phones:
            for device in filter(host.is_here, host.party.devices):
                for seat in device.players:
                    page.change(partial(page.seating.welcome, seat))
        self._greeted_page = page

    def _keep(self, guest: Seat) -> None:
        """They become a person of the household, also on the seat that they have now."""
        app, people = self._app, self._app.store.people
        kept = replace(guest, person=people.add().id)
        people.remember(kept)
        app.go.guest_changed(guest, kept)
        page = seating_page_in(app.stack)
        for index, seat in enumerate(page.seating.seats if page else ()):
            if page and key_of(seat) == key_of(guest):
                page.change(partial(page.seating.change, index, replace(seat, person=kept.person)))
        for table in tables_in(app.stack):
            for index, seat in enumerate(table.seats):
                if seat.is_person and key_of(seat) == key_of(guest):
                    table.referee.reseat(index, replace(seat, person=kept.person))

    def _go_on_if_ready(self, host: Host) -> None:
        """Whoever plays at the big screen presses its button instead."""
        if not host.ready or self._scene_seconds < _READING_SECONDS:
            return
        people = [seat for seat in room_of(self._app).seated if seat.is_person]
        if all(self.device_for(seat) in host.ready for seat in people) and (
            button := way_on(self._app.scene)
        ):
            button.action()

    def _miss_the_absent(self, host: Host, seconds: float) -> None:
        app, absent = self._app, self._awaited_absentee(host)
        if self._question:
            question, device = self._question
            if app.scene is question and host.is_here(device):
                app.go.back()
            if app.scene is not question:
                self._question = None
            return
        before = self._waited_seconds
        self._waited_seconds = before + seconds if absent and not app.scene.is_overlay else 0
        if not absent:
            return
        table, seat, device = absent
        name = player_of(named(seat)).short_name
        if before < _NOTICE_AFTER_SECONDS <= self._waited_seconds:
            app.notice.show(tr("phones.away", name=name), "phone")
        elif self._waited_seconds >= _ASK_AFTER_SECONDS:
            self._waited_seconds = _ASK_AFTER_SECONDS - _ASK_AGAIN_SECONDS
            answers = (
                (tr("phones.away.wait"), None),
                (tr("phones.away.here"), partial(host.seats.lent.add, key_of(seat))),
                (tr("phones.away.other"), partial(self._offer_seat, host, seat)),
                (tr("phones.away.computer"), partial(app.go.edit_seats, table)),
            )
            question = Question(
                app.context, tr("phones.away.title"), tr("phones.away", name=name), "fox-asleep", *answers
            )
            self._question = question, device
            app.go.dialog(question)

    def _awaited_absentee(self, host: Host) -> tuple[PlayScene, Seat, Phone] | None:
        for table in tables_in(self._app.stack):
            snapshot = table.snapshot
            question = snapshot.pending.question
            for index in () if snapshot.result else question.waiting_for if question else (snapshot.mover,):
                seat = snapshot.seats[index]
                device = host.party.holder_of(key_of(seat))
                if device and device.name == snapshot.devices[index] and not host.is_here(device):
                    return table, seat, device
        return None

    def _offer_seat(self, host: Host, seat: Seat) -> None:
        host.release(key_of(seat))
        self.invite()
