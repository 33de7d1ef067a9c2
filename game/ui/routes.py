"""Builds each scene, hands it what it needs, and puts it on the stack."""

import os
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.core.jobs import Job
from game.core.licences import COLLECTED, Licence, read_licences
from game.core.match import AnyMatch, Match
from game.core.refereeing.intents import SCREEN
from game.core.refereeing.referee import Referee
from game.core.seats import HUMAN, Seat, plain_seat
from game.errors import GameError
from game.games import GAMES
from game.modes import credit
from game.modes.den_puzzles import DenPuzzle, next_den_puzzle
from game.modes.first_turns import FirstTurns
from game.modes.journey.stages import stage_named
from game.modes.lessons import Lesson, LessonRun
from game.modes.puzzle_choice import next_puzzle
from game.modes.puzzles import Puzzle
from game.modes.series import Series
from game.modes.statistics import gather
from game.store.moving import Added, add_household, is_household, save_household
from game.store.people import GUEST, Person
from game.store.writer import Saving
from game.ui.cup.duels import Duels
from game.ui.cup.routes import CupRoutes
from game.ui.den.puzzle import DenPuzzleScene
from game.ui.dialogs.keys import Keys
from game.ui.dialogs.licences import Licences, LicenceText
from game.ui.dialogs.person_picker import PersonPicker
from game.ui.dialogs.question import Question
from game.ui.dialogs.rules import Rulebook
from game.ui.dialogs.seat import SeatDialog
from game.ui.dialogs.settings import SettingsDialog
from game.ui.dialogs.table_seats import TableSeats
from game.ui.dialogs.working import Working
from game.ui.hens.board import HensBoard
from game.ui.hens.puzzle import PuzzleScene
from game.ui.hens.set_up import HensSetUp, HouseRules
from game.ui.hens.study.draft_history import DraftHistory
from game.ui.hens.study.editor import PositionEditor, rules_of
from game.ui.journey.new_badges import NewBadges
from game.ui.journey.routes import JourneyRoutes
from game.ui.kit.text import tr
from game.ui.people.household import HouseholdPage
from game.ui.scenes.board_view import Purpose
from game.ui.scenes.learning.lesson import LessonScene
from game.ui.scenes.learning.lesson_list import LessonList
from game.ui.scenes.menu import Menu
from game.ui.scenes.my_games import MyGames
from game.ui.scenes.occasion import Occasion
from game.ui.scenes.pad_claims import PadClaims
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import GameResult
from game.ui.scenes.table import TableScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.views import VIEWS
from game.ui.widgets.faces import named

if TYPE_CHECKING:
    from game.ui.phones.routes import PhoneRoutes


class Routes:
    def __init__(self, app: App) -> None:
        self._app, self.people = app, app.store.people
        self._deleted_games: list[str] = []  # Their names in the trash, for the way back.
        self._quit_question: Question | None = None

    @property
    def person(self) -> Person:
        return self._app.person

    @cached_property
    def _pad_claims(self) -> PadClaims:
        return PadClaims(self._app.input, self._app.notice)

    @cached_property
    def _drafts(self) -> DraftHistory:
        return DraftHistory(rules_of(self._app.settings))

    @cached_property
    def _cup(self) -> CupRoutes:
        app = self._app
        return CupRoutes(app.context, app.store, lambda: app.record_runner)

    @cached_property
    def _journey(self) -> JourneyRoutes:
        app = self._app
        return JourneyRoutes(app.context, app.store, lambda: app.record_runner)

    def count_games(self) -> Job:
        app = self._app
        if not app.store.writer.unsaved():  # A disk that is known to hang must not hold up the frame.
            app.store.writer.flush()
        return app.record_runner.submit(gather, app.home, self.people.owners())

    def catch_up(self) -> None:
        """Credits the games that were missed, as soon as a job has found them."""
        app = self._app
        job = app.record_runner.submit(credit.missed, app.home, credit.credited(self.people))

        def when_found() -> None:
            if job.done:
                app.watchers.remove(when_found)
                credit.catch_up(app.store, job.result)
                if any(found.badges or found.stage for found in job.result):
                    app.apply_settings()  # The map may be on show, with stages that are open now.

        app.watchers.append(when_found)

    def back(self) -> None:
        self._app.restack(self._app.stack[:-1] or self._app.stack)

    def dialog(self, scene: Scene) -> None:
        self._push(scene)

    def show(self, *scenes: Scene) -> None:
        """The menu, with these scenes on top of it."""
        self._app.restack([Menu(self._app.context, self._app.store), *scenes])

    def menu(self) -> None:
        self.show()

    def quit(self) -> None:
        """Asks first if anything would be lost."""
        app = self._app
        app.store.writer.flush()
        if not (unsaved := list(app.store.writer.unsaved())):
            app.stop()
        elif app.scene is not self._quit_question:
            text = _what_would_be_lost(unsaved)
            answers = (tr("quit.stay"), None), (tr("quit.anyway"), app.stop)
            self._quit_question = Question(app.context, tr("quit.title"), text, "hen-danger", *answers)
            self._push(self._quit_question)

    def set_up(self, game: str, mode: str) -> None:
        app = self._app
        self.show(VIEWS[game].set_up(app.context, self.people, mode, self.count_games()))

    def set_up_after_lessons(self, game: str) -> None:
        """Unless another page has offered the lessons, to which they lead back."""
        if isinstance(self._app.stack[-2], LessonList | Menu):
            self.set_up(game, "computer")
        else:
            self.back()

    def play(self, match: AnyMatch, seed: int | None = None, occasion: Occasion | None = None) -> None:
        self.show(self._table_for(match, seed, occasion))

    def play_side_by_side(
        self, games: Sequence[tuple[AnyMatch, Occasion]], finish: Callable[[], None]
    ) -> None:
        self.show(
            Duels(self._app.context, [self._table_for(match, None, each) for match, each in games], finish)
        )

    def phones(self) -> None:
        self.phone_routes.invite()

    def play_with_phones(self, match: AnyMatch, seats: Sequence[int], seed: int | None) -> str:
        """It begins once phones have taken those seats. Returns their link, if the table has opened."""
        for index in seats:
            match.set_seat(index, replace(named(match.seats[index]), person=GUEST))
        self.menu()
        awaited = [match.seats[index] for index in seats]
        try:
            return self.phone_routes.invite(awaited, partial(self.play, match, seed)).link
        except GameError as error:
            self.play(match, seed)
            self._app.notice.show(tr.error(error), "warning")
            return ""

    def device_for(self, seat: Seat) -> str:
        """Where a person would play now."""
        return self.phone_routes.device_for(seat) if self._app.phones else SCREEN

    def guest_changed(self, old: Seat, new: Seat) -> None:
        """A guest has another name, or has become a person of the household."""
        if old.person == GUEST:
            self._cup.guest_changed(old, new)
            if self._app.phones:
                self.phone_routes.follow(old, new)

    @cached_property
    def phone_routes(self) -> "PhoneRoutes":
        from game.ui.phones.routes import PhoneRoutes  # Only now: the server and its libraries take a while.

        return PhoneRoutes(self._app)

    def _table_for(self, match: AnyMatch, seed: int | None, occasion: Occasion | None) -> PlayScene:
        app, view = self._app, VIEWS[match.game]
        occasion = (
            occasion or self._cup.occasion_for(match) or self._journey.occasion_for(match) or Occasion()
        )
        if not app.library.name_of(match):
            match.seats = self.people.with_lone_player(match.seats)
        app.library.keep(match)
        referee = Referee(
            GAMES[match.game],
            match,
            app.move_runner,
            seed,
            is_stored=lambda: app.library.saving(match) is not Saving.BUSY,
            result_is_final=occasion.result_is_final,
        )
        series = Series(app.library, match)
        referee.listeners += [series.hear, *occasion.listeners]
        board = view.board(app.context, Purpose.GAME, match.state)
        badges = NewBadges(app.context, self.people, match)

        def show_result(just_ended: bool) -> None:
            if scene.column:  # The other boards play on.
                badges.tell_in_passing()
                return
            if occasion.result:
                result = occasion.result(scene, just_ended)
            else:
                result = GameResult(scene, series, view.mascots, self.count_games, just_ended)
            result.theme = scene.theme
            self._push(result)
            badges.present_with(result)

        scene = PlayScene(board, referee, app.progress, show_result, seed)
        first_turns = FirstTurns(referee.spec, match, self.people)
        board.knows_how = first_turns.knows
        referee.listeners.append(first_turns.hear)
        scene.theme, scene.occasion = occasion.theme or scene.theme, occasion
        occasion.dress(scene)
        if not app.library.is_imported(match):
            referee.listeners.append(badges.hear)
        referee.listeners.append(self._pad_claims.follow(scene))
        return scene

    def play_from(self, match: AnyMatch, played: int) -> None:
        """A new game from a position of an old one. Where only computers played, a person takes over."""
        seats, mover = list(match.seats), match.seat_at(played)
        if not any(seat.is_person for seat in seats):
            seats[mover] = seats[mover].played_by(HUMAN)
        self.play(match.branch(played, seats))

    def resume(self, match: AnyMatch) -> None:
        if match.is_over:
            self.replay(match)
        else:
            self.play(match)

    def replay(self, match: AnyMatch, review: bool = False) -> None:
        app, view = self._app, VIEWS[match.game]
        scene = view.replay(
            view.board(app.context, Purpose.REPLAY, match.states[0]), match, app.record_runner, app.home
        )
        if stage := stage_named(match.stage):
            scene.theme = stage.region.id
        if review:
            scene.start_review()
        leads_back = bool(app.stack) and not isinstance(app.scene, TableScene)
        if leads_back:
            self._push(scene)
        else:
            self.show(scene)

    def edit_seats(self, table: PlayScene | None = None) -> None:
        """By default of the game on top. Among duels side by side, each has its own menu."""
        if table is None:
            if isinstance(self._app.scene, PlayScene):
                self.edit_seats(self._app.scene)
            return

        def reseat(index: int, seat: Seat) -> None:
            if seat.person == table.seats[index].person:
                self.guest_changed(table.seats[index], seat)
            table.reseat(index, seat)

        self._push(TableSeats(self._app.context, self.people, table.match, reseat))

    def choose_person(self) -> None:
        context = self._app.context

        def choose(person: Person) -> None:
            context.change_setting("person", person.id)

        def add() -> None:
            choose(person := self.people.add())
            self._push(SeatDialog(context, person.seat(), None, self.people.remember, naming=True))

        self._push(PersonPicker(context, tr("people.who"), self.people.present, choose, add, self.person))

    def rules(self, game: str, match: AnyMatch | None = None) -> None:
        match = match or GAMES[game].start([plain_seat(index, HUMAN) for index in range(2)], False)
        view = VIEWS[game]
        self._push(
            Rulebook(self._app.context, game, view.rule_pages(match), view.rules_in_force(match), match.goals)
        )

    def settings(self) -> None:
        self._push(SettingsDialog(self._app.context))

    def keys(self) -> None:
        if isinstance(self._app.scene, Keys):
            self.back()
        else:
            self._push(Keys(self._app.context))

    def licences(self) -> None:
        self._push(Licences(self._app.context, read_licences(COLLECTED), self.licence))

    def licence(self, licence: Licence) -> None:
        self._push(LicenceText(self._app.context, licence))

    def my_games(self) -> None:
        app = self._app
        self._push(MyGames(app.context, app.library, app.record_runner, VIEWS, self._deleted_games))

    def statistics(self) -> None:
        self._push(HouseholdPage(self._app.context, self.people, self.count_games))

    def journey(self) -> None:
        self._journey.open()

    def cup(self) -> None:
        self._cup.open()

    def lessons(self) -> None:
        self._push(LessonList(self._app.context, self.people, VIEWS))

    def lesson(self, lesson: Lesson) -> None:
        app, run = self._app, LessonRun(lesson)
        board = VIEWS[lesson.game].board(app.context, Purpose.EXERCISE, run.state)
        self._push_or_replace(LessonScene(board, run, self.person.seat(), app.progress))

    def puzzle(self, puzzle: Puzzle | None = None) -> None:
        app = self._app
        puzzle = puzzle or next_puzzle(app.progress, Random())
        board = HensBoard(app.context, Purpose.EXERCISE, puzzle.start)
        self._push_or_replace(PuzzleScene(board, puzzle, self.person.seat(), app.progress, app.move_runner))

    def den_puzzle(self, puzzle: DenPuzzle | None = None) -> None:
        puzzle = puzzle or next_den_puzzle(self._app.progress)
        self._push_or_replace(
            DenPuzzleScene(self._app.context, puzzle, self.person.seat(), self._app.progress)
        )

    def edit_position(self, paste: bool = False, mode: str = "computer") -> None:
        """To play it, the way leads over the set-up for that `mode`."""
        app = self._app

        def play(position: str | None) -> None:
            set_up = HensSetUp(app.context, self.people, mode, self.count_games())
            set_up.position = position
            self._push_or_replace(set_up)

        def edit_rules() -> None:
            self._push(HouseRules(app.context))

        editor = PositionEditor(app.context, self._drafts, app.move_runner, play, edit_rules)
        self._push_or_replace(editor)
        if paste:
            editor.paste()

    def open_file(self, path: Path) -> None:
        """A record, or a household in a zip."""
        app = self._app
        if not is_household(path):
            self.resume(app.library.import_file(path))
            return

        def tell(added: Added) -> None:
            self.catch_up()
            app.apply_settings()
            # On top of the menu alone, because a game or a set-up may hold a person who has made way.
            self.show(HouseholdPage(app.context, self.people, self.count_games))
            app.notice.show(tr("moving.added", **added._asdict()) if any(added) else tr("moving.nothing-new"))

        self._push(Working(app.context, tr("moving.adding"), add_household(app.store, path), tell))

    def save_household(self) -> None:
        app = self._app

        def tell(path: Path) -> None:
            app.notice.show(tr("moving.saved", path=_breakable(path)), "export")

        steps = save_household(app.store, _export_folder(app.home))
        self._push(Working(app.context, tr("moving.saving"), steps, tell))

    def export(self, match: AnyMatch) -> None:
        path = self._app.library.export(match, _export_folder(self._app.home))
        self._app.notice.show(tr("notice.exported", path=_breakable(path)), "export")

    def apology(self, log: Path | None) -> None:
        text = tr("crash.text", path=_breakable(log)) if log else tr("crash.no-log")
        self.show(Question(self._app.context, tr("crash.title"), text, "fox-guilty", (tr("close"), None)))

    def _push(self, scene: Scene) -> None:
        self._app.restack([*self._app.stack, scene])

    def _push_or_replace(self, scene: Scene) -> None:
        """The scene takes the place of an earlier one of its kind."""
        self._app.restack([*(below for below in self._app.stack if type(below) is not type(scene)), scene])


def _what_would_be_lost(unsaved: list[Hashable]) -> str:
    games = [each for each in unsaved if isinstance(each, Match)]
    if len(games) < len(unsaved):
        return tr("quit.unsaved-all" if games else "quit.unsaved-files")
    return tr("quit.unsaved", count=len(games), game=tr(f"game.{games[0].game}"))


def _export_folder(home: Path) -> Path:
    """Whoever has chosen the data folder wants nothing written elsewhere."""
    from platformdirs import user_downloads_path  # Only now, for a quick launch.

    return home / "exports" if os.environ.get("FOX_GAMES_HOME") else user_downloads_path()


def _breakable(path: Path) -> str:
    """A long path gets a line break after a separator now and then."""
    lines = [""]
    for part in str(path).replace(os.sep, os.sep + "\n").split("\n"):
        if len(lines[-1]) + len(part) > 52:
            lines.append("")
        lines[-1] += part
    return "\n".join(lines)
