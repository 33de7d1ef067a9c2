"""Reads from the stack of scenes what phones need to know of the big screen."""

from collections.abc import Sequence
from functools import partial

from game.core.seats import Seat
from game.phones.room import LiveGame, Room
from game.ui.cup.duels import Duels
from game.ui.cup.points_table import PointsTable
from game.ui.kit.controls.kinds import Button
from game.ui.phones.invitation import Invitation
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultPage
from game.ui.scenes.seating_page import SeatingPage
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_WAYS_ON = ("rematch", "points", "next")  # The buttons that Ready stands for.


def room_of(app: App) -> Room:
    top, page = app.scene, seating_page_in(app.stack)
    tables, is_paused = tables_in(app.stack), not isinstance(top, PlayScene | Duels)
    return Room(
        people=tuple(person.seat() for person in app.store.people.present),
        seated=tuple(_seated(app.stack)),
        games=tuple(LiveGame(table.referee, table.board.hides_a_roll, is_paused) for table in tables),
        is_inviting=isinstance(top, Invitation),
        awaits_ready=isinstance(top, ResultPage)
        or (isinstance(top, PointsTable) and top.fixture is not None),
        takes_cheers=app.settings.cheers,
        next_guest=top.next_guest if isinstance(top, Invitation) else None,
        sit_down=partial(_change, page, True),
        stand_up=partial(_change, page, False),
    )


def tables_in(stack: Sequence[Scene]) -> Sequence[PlayScene]:
    for scene in reversed(stack):
        if isinstance(scene, PlayScene):
            return [scene]
        if isinstance(scene, Duels):
            return scene.tables
    return []


def seating_page_in(stack: Sequence[Scene]) -> SeatingPage | None:
    return next((scene for scene in reversed(stack) if isinstance(scene, SeatingPage)), None)


def way_on(scene: Scene) -> Button | None:
    buttons = (control for control in scene.controls() if isinstance(control, Button) and control.enabled)
    return next((button for button in buttons if button.key in _WAYS_ON), None)


def _seated(stack: Sequence[Scene]) -> Sequence[Seat]:
    for scene in reversed(stack):
        if isinstance(scene, Invitation) and scene.awaited:
            return scene.awaited
        if isinstance(scene, SeatingPage):
            return scene.seating.to_play()
        if isinstance(scene, PointsTable):
            return [scene.cup.entrants[number].seat for number in scene.cup.present]
    return [seat for table in tables_in(stack) for seat in table.seats]


def _change(page: SeatingPage | None, sits_down: bool, seat: Seat) -> None:
    if page:
        page.change(partial(page.seating.welcome if sits_down else page.seating.let_go, seat))
