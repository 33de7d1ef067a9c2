"""Between the games of a cup: the points, and who plays what next."""

from collections.abc import Callable
from dataclasses import replace

from game.core.jobs import Job, JobRunner
from game.games import GAMES
from game.modes.cup.points import FIRST_POINTS, LAST_POINTS, before_last_game, points_of
from game.modes.cup.run import CupRun, honour_winners, play_unwatched
from game.modes.cup.schedule import current_round, due_in, head_starts, is_duel, needs_people, next_fixture
from game.store.cup import Fixture
from game.store.people import People
from game.ui.cup.finale import Finale
from game.ui.cup.names import cup_players
from game.ui.cup.race import Race
from game.ui.cup.set_up import CupPlayers
from game.ui.dialogs.question import Question
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, MIST, NIGHT, OUTLINE, TIMBER
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import draw_badge, draw_sign


class PointsTable(Scene):
    is_lively = True

    def __init__(
        self,
        context: Context,
        people: People,
        cup_run: CupRun,
        runner: Callable[[], JobRunner],
        play_next: Callable[[], None],
        reopen: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._people, self._cup_run, self._runner = people, cup_run, runner
        self._play_next, self._reopen = play_next, reopen
        self._duel: Job | None = None  # Between two computers.
        self._is_begun = bool(cup_run.recover())
        self._look()
        self.race = Race(before_last_game(self.cup), self.cup, context.effects.calm or self._is_begun)

    @property
    def busy(self) -> bool:
        return self.race.busy or self._waits_for_computers

    @property
    def default_key(self) -> str:
        return "next"

    @property
    def _waits_for_computers(self) -> bool:
        return self.fixture is not None and not needs_people(self.cup, self.fixture.players)

    def enter(self) -> None:
        if self._cup_run.cup != self.cup:
            self._look()
            self.race = Race(before_last_game(self.cup), self.cup, is_calm=True)

    def leave(self) -> None:
        if self._duel:
            self._duel.cancel()
        self._duel = None

    def lay_out(self) -> None:
        self._players = cup_players(self.cup)
        whole = centred(inset(self.area, Space.MARGIN), 820, 900)
        self._heading, self._lanes, self._foot = rows(whole, 88, REST, 250, gap=Space.LOOSE)
        self._coming, self._note, buttons = rows(
            inset(self._foot, Space.LOOSE, Space.GAP), 62, REST, 124, gap=Space.HAIR
        )
        self._main, self._tools = rows(buttons, REST, 54, gap=Space.CLOSE)

    def controls(self) -> list[Control]:
        if self.fixture is None:
            button = Button(
                "next", self._main, tr("cup.to-podium"), self._celebrate, Style.PRIMARY, icon="cup"
            )
        else:
            game = tr(f"game.{self.cup.rounds[self.fixture.round]}")
            label = tr("cup.play-on" if self._is_begun else "cup.play", game=game)
            button = Button("next", self._main, label, self._play_next, Style.PRIMARY, icon="play")
            if self._waits_for_computers:
                button = replace(button, label=tr("cup.computers-play"), icon="computer", enabled=False)
        is_on = self.fixture is not None
        tools = [
            Tool("come-and-go", "friends", self._edit_players, is_on),
            Tool("phones", "phone", self.go.phones),
            Tool("finish", "flag", self._ask_to_finish, is_on),
            Tool("menu", "home", self.go.menu),
        ]
        return [replace(button, once=True), *toolbar(self._tools, tools)]

    def update(self, seconds: float) -> None:
        self.race.update(seconds)
        if self._waits_for_computers and not self._duel:
            self._duel = self._runner().submit(play_unwatched, self.cup, self.fixture)
        elif self._duel and self._duel.done and not self.race.busy:
            self._cup_run.note_unwatched(self._duel.result)
            self._look()
            self.race = self.race.followed_by(self.cup)
            self.context.effects.sounds.play("correct")

    def draw(self, canvas: Canvas) -> None:
        self._draw_heading(canvas)
        self.race.draw(canvas, self._lanes, self._players)
        canvas.plate(self._foot, NIGHT, 20, opacity=0.86)
        if self.fixture and is_duel(self.cup.rounds[self.fixture.round]):
            self._draw_duel(canvas, self.fixture)
        else:
            words = tr("cup.everybody" if self.fixture else "cup.all-played")
            canvas.text(words, self._coming, TextSize.HEADING, bold=True, align=CENTRE)
        canvas.text(self._remark(), self._note, TextSize.BODY, MIST, align=CENTRE)

    def _look(self) -> None:
        self.leave()
        self.cup = self._cup_run.cup
        self.fixture, self._round = next_fixture(self.cup), current_round(self.cup)
        self._head_starts = head_starts(self.cup, self.fixture) if self.fixture else []
        self.lay_out()

    def _draw_heading(self, canvas: Canvas) -> None:
        rounds, index = self.cup.rounds, self._round
        draw_sign(canvas, self._heading)
        trophy, words, strip = columns(
            inset(self._heading, Space.MARGIN, Space.CLOSE), 64, REST, 40 * len(rounds)
        )
        canvas.sprite("trophy", trophy.center, 68)
        top, bottom = rows(words, REST, 24, gap=0)
        title = (
            tr("cup.round", round=index + 1, rounds=len(rounds)) if self.fixture else tr("cup.final-table")
        )
        canvas.text(title, top, TextSize.TITLE, OUTLINE, bold=True)
        canvas.text(self._who_left() or tr("cup.title"), bottom, TextSize.BODY, BARK)
        for each, (game, cell) in enumerate(zip(rounds, grid(strip, len(rounds), gap=0), strict=True)):
            canvas.disc(
                cell.center, 18, TIMBER if each < index else GOLD if each == index else CREAM, OUTLINE
            )
            if each < index:
                canvas.icon("check", cell.center, 22)
            elif is_duel(game):
                canvas.sprite("hen", cell.center, 30)
            else:
                canvas.icon("die", cell.center, 24, OUTLINE)

    def _who_left(self) -> str:
        points = points_of(self.cup)
        gone = [number for number in points if points[number] and number not in self.cup.present]
        if len(gone) != 1:
            return tr("cup.left.several", players=len(gone)) if gone else ""
        return tr("cup.left", name=self._players[gone[0]].short_name, count=points[gone[0]])

    def _draw_duel(self, canvas: Canvas, fixture: Fixture) -> None:
        left, middle, right = columns(self._coming, REST, 90, REST)
        canvas.text(tr("cup.against"), middle, TextSize.LARGE, GOLD, bold=True, align=CENTRE)
        cells = (columns(left, REST, 56), RIGHT), (columns(right, 56, REST)[::-1], LEFT)
        sides = GAMES[self.cup.rounds[fixture.round]].sides
        for number, side, ((words, face), align) in zip(fixture.players, sides, cells, strict=True):
            name, below = rows(inset(words, 0, Space.TIGHT), REST, 22, gap=0)
            draw_badge(canvas, self._players[number], face)
            canvas.name(self._players[number].name, name, TextSize.HEADING, align=align)
            canvas.text(tr(f"side.{side}"), below, TextSize.BODY, MIST, align=align)

    def _remark(self) -> str:
        if not (fixture := self.fixture):
            return ""
        names = [self._players[number].short_name for number in fixture.players]
        helped = [name for name, step in zip(names, self._head_starts, strict=True) if step]
        remarks = [tr("cup.head-start", names=", ".join(helped))] if helped else []
        if fixture.partner is not None:
            remarks.insert(0, self._players[fixture.scorers[0]].says("cup.partner"))
        elif waiting := [each for each in due_in(self.cup, fixture.round) if each not in fixture.players]:
            remarks.append(
                tr("cup.waiting", names=", ".join(self._players[each].short_name for each in waiting))
            )
        worth = "cup.worth.duel" if is_duel(self.cup.rounds[fixture.round]) else "cup.worth"
        return " ".join(remarks) or tr(worth, first=FIRST_POINTS, last=LAST_POINTS)

    def _edit_players(self) -> None:
        if self._is_begun:
            title, text = tr("cup.mid-game.title"), tr("cup.mid-game.text")
            answers = (tr("close"), None), (tr("more.players"), self._edit_seats_in_game)
            self.go.dialog(Question(self.context, title, text, "trophy", *answers))
        else:
            self.go.dialog(CupPlayers(self.context, self._people, self._cup_run))

    def _edit_seats_in_game(self) -> None:
        self._play_next()
        self.go.edit_seats()

    def _ask_to_finish(self) -> None:
        text = tr("cup.finish.text", count=self._round) if self._round else tr("cup.finish.nothing")
        answers = (tr("cup.finish.no"), None), (tr("tool.finish"), self._finish)
        self.go.dialog(Question(self.context, tr("cup.finish.title"), text, "trophy", *answers))

    def _finish(self) -> None:
        self._cup_run.cut_short()
        self._celebrate()

    def _celebrate(self) -> None:
        """Unless the cup was called off."""
        if self._cup_run.is_running:
            honour_winners(self._cup_run.cup, self._people)
            self.go.show(Finale(self.context, self._cup_run, self._reopen))
        else:
            self._reopen()
