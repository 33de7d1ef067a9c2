"""Between the games of a cup: the points, and who plays what next."""

from collections.abc import Callable
from dataclasses import replace

from game.core.jobs import Job, JobRunner
from game.games import GAMES
from game.modes.cup.points import (
    FIRST_POINTS,
    LAST_POINTS,
    before_last_game,
    before_the_last_round,
    points_of,
    weight_of,
)
from game.modes.cup.run import CupRun, play_unwatched
from game.modes.cup.schedule import current_round, due_in, head_starts, is_duel, needs_people, next_fixture
from game.store.cup import Fixture
from game.store.people import People
from game.ui.cup.names import cup_players
from game.ui.cup.race import Race
from game.ui.cup.set_up import CupPlayers
from game.ui.dialogs.question import Question
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, MIST, NIGHT, OUTLINE, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.players import Player

_CARD = 112  # The height of the faces of those who are next, which are seen from the sofa.


class PointsTable(Scene):
    page_height = 800
    is_lively = True

    def __init__(
        self,
        context: Context,
        people: People,
        cup_run: CupRun,
        runner: Callable[[], JobRunner],
        play_next: Callable[[], None],
        reopen: Callable[[], None],
        side_by_side: int = 1,
    ) -> None:
        """`side_by_side` is how many games have just ended together."""
        super().__init__(context)
        self._side_by_side = side_by_side
        self._people, self._cup_run, self._runner = people, cup_run, runner
        self._play_next, self._reopen = play_next, reopen
        self._duel: Job | None = None  # Between two computers.
        self._is_begun = bool(cup_run.recover())
        self._look()
        self.race = self._new_race(context.effects.calm or self._is_begun)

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
            self.race = self._new_race(is_calm=True)

    def leave(self) -> None:
        if self._duel:
            self._duel.cancel()
        self._duel = None

    def lay_out(self) -> None:
        self._players = cup_players(self.cup)
        whole = centred(inset(self.area, Space.MARGIN), 820, 900)
        self._heading, self._lanes, self._foot = rows(whole, 80, REST, _CARD + 188, gap=Space.GAP)
        self._coming, self._note, buttons = rows(
            inset(self._foot, Space.LOOSE, Space.GAP), _CARD, REST, 124, gap=Space.HAIR
        )
        self._main, self._tools = rows(buttons, REST, 54, gap=Space.CLOSE)

    def controls(self) -> list[Control]:
        if self.fixture is None:
            button = Button("next", self._main, tr("cup.to-podium"), self._reopen, Style.PRIMARY, icon="cup")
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
            self.race = self.race.followed_by(self._known)
            self.context.effects.sounds.play("correct")

    def draw(self, canvas: Canvas) -> None:
        self._draw_heading(canvas)
        self.race.draw(canvas, self._lanes, self._players)
        canvas.plate(self._foot, NIGHT, 20, opacity=0.86)
        if not self.fixture:
            canvas.text(tr("cup.all-played"), self._coming, TextSize.TITLE, bold=True, align=CENTRE)
        elif is_duel(self.cup.rounds[self.fixture.round]):
            self._draw_duel(canvas, self.fixture)
        else:
            self._draw_starter(canvas, self._players[self.fixture.players[0]])
        canvas.text(self._remark(), self._note, TextSize.BODY, MIST, align=CENTRE)

    @property
    def _keeps_a_secret(self) -> bool:
        """Whether points of the last round have been won, which only the podium shows."""
        return any(fixture.places for fixture in self.cup.fixtures[len(self._known.fixtures) :])

    def _new_race(self, is_calm: bool) -> Race:
        before = self._known if self._keeps_a_secret else before_last_game(self._known, self._side_by_side)
        return Race(before, self._known, is_calm)

    def _look(self) -> None:
        self.leave()
        self.cup = self._cup_run.cup
        self._known = before_the_last_round(self.cup)
        self.fixture, self._round = next_fixture(self.cup), current_round(self.cup)
        self._head_starts = head_starts(self.cup, self.fixture) if self.fixture else []
        self.lay_out()

    def _draw_heading(self, canvas: Canvas) -> None:
        rounds, index = self.cup.rounds, self._round
        draw_sign(canvas, self._heading)
        trophy, words, strip = columns(
            inset(self._heading, Space.MARGIN, Space.CLOSE), 64, REST, 38 * len(rounds)
        )
        canvas.sprite("trophy", trophy.center, 68)
        top, bottom = rows(words, REST, 24, gap=0)
        number = min(index + 1, len(rounds))
        is_final = number - 1 == self.cup.final
        title = tr("cup.final") if is_final else tr("cup.game", number=number, games=len(rounds))
        usual = "cup.secret" if self._keeps_a_secret else "cup.final.why" if is_final else "cup.title"
        canvas.text(title, top, TextSize.TITLE, OUTLINE, bold=True)
        canvas.text(self._who_left() or tr(usual), bottom, TextSize.BODY, BARK)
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
            if each == self.cup.final:
                corner = cell.centerx + 12, cell.centery - 18
                canvas.disc(corner, 13, RED, CREAM, 1.5)
                canvas.label(f"×{weight_of(self.cup, each)}", corner, TextSize.SMALL)
        canvas.describe(strip, list)  # The title says as much.

    def _who_left(self) -> str:
        points = points_of(self._known)
        gone = [number for number in points if points[number] and number not in self.cup.present]
        if len(gone) != 1:
            return tr("cup.left.several", players=len(gone)) if gone else ""
        return tr("cup.left", name=self._players[gone[0]].short_name, count=points[gone[0]])

    def _draw_starter(self, canvas: Canvas, player: Player) -> None:
        face, words = columns(centred(self._coming, 560, _CARD), _CARD, REST, gap=Space.WIDE)
        call, starter = rows(inset(words, 0, Space.LOOSE), 32, REST, gap=0)
        draw_badge(canvas, player, face)
        canvas.text(tr("cup.everybody"), call, TextSize.HEADING, MIST)
        if not self._is_begun:
            canvas.name(player.says("cup.starts"), starter, TextSize.HERO)

    def _draw_duel(self, canvas: Canvas, fixture: Fixture) -> None:
        left, middle, right = columns(self._coming, REST, 90, REST)
        canvas.text(tr("cup.against"), middle, TextSize.LARGE, GOLD, bold=True, align=CENTRE)
        cells = (columns(left, REST, _CARD), RIGHT), (columns(right, _CARD, REST)[::-1], LEFT)
        sides = GAMES[self.cup.rounds[fixture.round]].sides
        for number, side, ((words, face), align) in zip(fixture.players, sides, cells, strict=True):
            name, below = rows(inset(words, 0, Space.LOOSE), REST, 32, gap=0)
            draw_badge(canvas, self._players[number], face)
            canvas.name(self._players[number].short_name, name, TextSize.HERO, align=align)
            canvas.text(tr(f"side.{side}"), below, TextSize.HEADING, MIST, align=align)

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
        weight = weight_of(self.cup, fixture.round)
        return " ".join(remarks) or tr(worth, first=FIRST_POINTS * weight, last=LAST_POINTS * weight)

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
        self._reopen()
