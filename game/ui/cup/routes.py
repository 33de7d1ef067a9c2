"""The ways into the cup, and from one of its screens to the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.core.refereeing.events import Ended, Event, Reset
from game.core.seats import Seat
from game.modes.cup.run import CupRun, honour_winners
from game.modes.cup.schedule import current_round
from game.store.folder import Store
from game.ui.cup.finale import Finale
from game.ui.cup.names import cup_players, named_seats
from game.ui.cup.points_table import PointsTable
from game.ui.cup.set_up import CupSetUp
from game.ui.dialogs.question import Question
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.text import tr
from game.ui.scenes.occasion import Occasion
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultPage
from game.ui.shell.scene import Context
from game.ui.views import VIEWS


class CupRoutes:
    def __init__(self, context: Context, store: Store, runner: Callable[[], JobRunner]) -> None:
        """`runner` is asked for only when two computers have a duel."""
        self._context, self._people, self._runner = context, store.people, runner
        self._cup_run = CupRun(store)

    def open(self, side_by_side: int = 1) -> None:
        """The table of the running cup, its podium once all is played, or else the set-up of a new one."""
        context, cup_run = self._context, self._cup_run
        if not cup_run.is_running:
            context.go.show(CupSetUp(context, self._people, cup_run, self.open))
            return
        cup_run.follow(self._people)
        table = PointsTable(context, self._people, cup_run, self._runner, self._play, self.open, side_by_side)
        if table.fixture:
            context.go.show(table)
        else:
            honour_winners(cup_run.cup, self._people)
            context.go.show(Finale(context, cup_run, self.open))

    def occasion_for(self, match: AnyMatch) -> Occasion | None:
        if not (fixture := self._cup_run.fixture_of(match)):
            return None

        def hear(event: Event) -> None:
            if isinstance(event, Ended | Reset):
                self._cup_run.note(match)

        def go_on() -> None:
            self.open()
            seated, entrants = zip(fixture.players, match.seats, strict=True), self._cup_run.cup.entrants
            self._ask_who_stays(
                [number for number, seat in seated if entrants[number].seat.is_person and not seat.is_person]
            )

        def result(table: PlayScene, celebrate: bool) -> CupResult:
            cup = self._cup_run.cup
            return CupResult(table, celebrate, go_on, is_last=current_round(cup) == len(cup.rounds))

        key = "cup.status.final" if fixture.round == self._cup_run.cup.final else "cup.status"
        title = partial(tr, key, number=fixture.round + 1)
        return Occasion(title, listeners=[hear], result_is_final=True, result=result)

    def _ask_who_stays(self, numbers: list[int]) -> None:
        """Of those who handed their seat to the computer, one after the other."""
        numbers = [number for number in numbers if self._cup_run.may_leave(number)]
        if not numbers:
            return
        name = cup_players(self._cup_run.cup)[numbers[0]].short_name
        ask_next = partial(self._ask_who_stays, numbers[1:])

        def leave() -> None:
            self._cup_run.leave(numbers[0])
            self.open()
            ask_next()

        title, text = tr("cup.still.title", name=name), tr("cup.still.text", name=name)
        answers = (tr("cup.still.yes"), ask_next), (tr("cup.still.no"), leave)
        self._context.go.dialog(Question(self._context, title, text, "trophy", *answers))

    def guest_changed(self, old: Seat, new: Seat) -> None:
        if self._cup_run.is_running:
            self._cup_run.change_guest(old, new)

    def _play(self) -> None:
        go = self._context.go
        matches = self._cup_run.start(named_seats, go.device_for)
        games = [(match, self.occasion_for(match)) for match in matches]
        if len(games) > 1:
            go.play_side_by_side(games, partial(self.open, len(games)))
        elif games:
            go.play(games[0][0], occasion=games[0][1])


class CupResult(ResultPage):
    def __init__(self, table: PlayScene, celebrate: bool, go_on: Callable[[], None], is_last: bool) -> None:
        super().__init__(table, VIEWS[table.match.game].mascots, celebrate)
        self._go_on, self._is_last = go_on, is_last

    def main_buttons(self, rect: FRect) -> list[Button]:
        label = tr("cup.to-podium" if self._is_last else "cup.to-points")
        return [Button("points", rect, label, self._go_on, Style.PRIMARY, icon="cup", once=True)]
