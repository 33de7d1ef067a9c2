"""The pages on which a cup is set up, and on which people come and go between its games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games import GAMES
from game.modes.cup.run import CupRun, points_after_reseating
from game.modes.cup.schedule import GAME_CHOICES, Length, minutes_for, rounds_for
from game.modes.cup.seating import CupSeating
from game.store.people import People
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.scenes.more_options import Option
from game.ui.scenes.seating_page import SeatingPage
from game.ui.shell.scene import Context


class _CupSeatingPage(SeatingPage):
    seating: CupSeating

    def main_button(self, rect: FRect, label: str, icon: str, action: Callable[[], None]) -> Button:
        ready = self.seating.is_complete
        button = Button("start", rect, label, action, Style.PRIMARY, icon=icon, enabled=ready)
        return replace(button, shortcut=Action.MENU, detail="" if ready else tr("cup.needs"))


class CupSetUp(_CupSeatingPage):
    """It begins as the last cup did."""

    def __init__(self, context: Context, people: People, cup_run: CupRun, begun: Callable[[], None]) -> None:
        last = cup_run.file.cup
        household = [person.seat() for person in people.present[:2]]
        seating = CupSeating(
            people, [last.entrants[number].seat for number in last.present] if last else household
        )
        if len(seating.seats) < 2:
            seating.add_computer("easy")
        super().__init__(context, people, seating)
        self._cup_run, self._begun = cup_run, begun
        self._catch_up = last.catch_up if last else False
        self._games, self._length = next(
            (
                (name, length)
                for name, games in GAME_CHOICES.items()
                for length in Length
                if last and last.rounds == rounds_for(games, length)
            ),
            ("both", Length.SHORT),
        )

    @property
    def title(self) -> str:
        return tr("cup.title")

    def length_controls(self, band: FRect) -> list[Control]:
        games, lengths = (
            rows(band, REST, REST, gap=Space.CLOSE)
            if is_tall(self.area)
            else columns(band, 410, REST, gap=Space.WIDE)
        )
        controls: list[Control] = []
        for name, cell in zip(GAME_CHOICES, grid(games, len(GAME_CHOICES), gap=Space.SNUG), strict=True):
            label = tr(f"game.{name}") if name in GAMES else tr("cup.both")
            choose = partial(setattr, self, "_games", name)
            controls.append(
                Button(f"games-{name}", cell, label, choose, Style.CHOICE, on=name == self._games)
            )
        for length, cell in zip(Length, grid(lengths, len(Length), gap=Space.SNUG), strict=True):
            name, rounds = length.name.lower(), rounds_for(GAME_CHOICES[self._games], length)
            detail = tr("cup.length", count=len(rounds), minutes=minutes_for(rounds, self.seating.seats))
            choose, on = partial(setattr, self, "_length", length), length is self._length
            label = tr(f"cup.length.{name}")
            controls.append(Button(f"length-{name}", cell, label, choose, Style.CHOICE, detail=detail, on=on))
        return controls

    def start_button(self, rect: FRect) -> Button:
        return self.main_button(rect, tr("set-up.start"), "cup", self._start)

    def more_options(self) -> list[Option]:
        return [self._catch_up_switch]

    def changes(self) -> list[str]:
        return [tr("cup.catch-up")] if self._catch_up else []

    def _catch_up_switch(self, cell: FRect) -> Button:
        on, detail = self._catch_up, tr("cup.catch-up.detail")
        flip = partial(setattr, self, "_catch_up", not on)
        return Button("catch-up", cell, tr("cup.catch-up"), flip, Style.SWITCH, detail=detail, on=on)

    def _start(self) -> None:
        rounds = rounds_for(GAME_CHOICES[self._games], self._length)
        self._cup_run.begin(self.seating.to_play(), rounds, self._catch_up)
        self._begun()


class CupPlayers(_CupSeatingPage):
    """Nothing changes until Done, so going back puts a slip right."""

    seats_phones = False

    def __init__(self, context: Context, people: People, cup_run: CupRun) -> None:
        super().__init__(context, people, CupSeating(people, ()))
        self.seating.fill_from(cup := cup_run.cup)
        self._cup_run, self._cup = cup_run, cup

    @property
    def title(self) -> str:
        return tr("cup.players")

    def chair_notes(self) -> Sequence[str]:
        points = points_after_reseating(self._cup, self.seating.numbered())
        return [tr("cup.points", count=count) for count in points]

    def length_controls(self, band: FRect) -> list[Control]:
        return []

    def start_button(self, rect: FRect) -> Button:
        return self.main_button(rect, tr("done"), "check", self._done)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        canvas.text(tr("cup.players.help"), self.bands()[3], TextSize.BODY, MIST, align=CENTRE)

    def _done(self) -> None:
        self._cup_run.reseat(self.seating.numbered())
        self.go.back()
