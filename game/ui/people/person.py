"""One person's rating, bests, rivals and results; or the results of everybody together."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.core.jobs import Job
from game.games import GAMES
from game.modes.statistics import Household, Statistics
from game.store.people import People, Person
from game.ui.dialogs.person_picker import PersonPicker
from game.ui.dialogs.seat import SeatDialog
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, is_tall, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.paint.palette import EDGE, GOLD, LIME, MIST, WELL
from game.ui.kit.text import tr
from game.ui.people.counting import CountingPage
from game.ui.people.results_table import draw_results, games_in
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import named, player_of, seat_among
from game.ui.widgets.strength import draw_strength, strength_in_words

_RIVALS_SHOWN = 6
_RATING_STEP = 100


class PersonPage(CountingPage):
    def __init__(
        self, context: Context, people: People, count_games: Callable[[], Job], person: Person | None
    ) -> None:
        super().__init__(context, people, count_games)
        self._person = person
        self._tabs = ("overview", "fair", "apart") if person else ("fair", "apart")
        self._tab = self._tabs[0]

    @property
    def title(self) -> str:
        if not self._person:
            return tr("people.everyone")
        return player_of(seat_among(self._person, self.people.present)).short_name

    @property
    def size(self) -> tuple[float, float]:
        return (718, 1068) if is_tall(self.area) else (940, 700)

    def update(self, seconds: float) -> None:
        is_first_sight = self.household is None
        super().update(seconds)
        if is_first_sight and (household := self.household) and self._tab == "fair":
            fair, apart = (games_in(household.everybody, is_apart) for is_apart in (False, True))
            self._tab = "apart" if apart and not fair else "fair"

    def body_controls(self) -> list[Control]:
        tabs, _, foot = self._bands()
        controls: list[Control] = [
            Button(
                tab,
                cell,
                self._label(tab),
                partial(setattr, self, "_tab", tab),
                Style.CHOICE,
                on=tab == self._tab,
            )
            for tab, cell in zip(self._tabs, grid(tabs, len(self._tabs)), strict=True)
        ]
        if (person := self._person) and self._tab == "overview":
            others = [other for other in self.people.present if other is not person]
            dialog = SeatDialog(self.context, person.seat(), None, self.people.remember)
            picker = PersonPicker(
                self.context, tr("people.merge-into", name=self.title), others, partial(self._merge, person)
            )
            edit, merge, remove = grid(foot, 3)
            controls += [
                Button("edit", edit, tr("people.edit"), partial(self.go.dialog, dialog), icon="edit"),
                Button(
                    "merge",
                    merge,
                    tr("people.merge"),
                    partial(self.go.dialog, picker),
                    icon="friends",
                    enabled=bool(others),
                ),
                Button(
                    "remove",
                    remove,
                    tr("people.remove"),
                    partial(self._remove, person),
                    icon="trash",
                    enabled=bool(others),
                ),
            ]
        return controls

    def draw_figures(self, canvas: Canvas, household: Household) -> None:
        own, (_, middle, foot) = self._figures(household), self._bands()
        if self._tab != "overview":
            draw_results(canvas, middle, own, self._tab == "apart", self._person is None)
            note = tr("statistics.note.apart" if self._tab == "apart" else "statistics.note")
            canvas.text(note, foot, TextSize.SMALL, MIST, align=CENTRE)
            return
        left, right = rows(middle, REST, REST) if is_tall(self.area) else grid(middle, 2)
        trend, bests = rows(left, REST, 110)
        _draw_trend(canvas, trend, own)
        for cell, game in zip(grid(bests, len(GAMES)), GAMES, strict=True):
            canvas.plate(cell, WELL, 13)
            figure, words = rows(inset(cell, Space.CLOSE), 56, REST, gap=0)
            canvas.text(
                str(own.longest_runs[game] or "–"), figure, TextSize.HERO, GOLD, bold=True, align=CENTRE
            )
            canvas.text(tr(f"people.best.{game}"), words, TextSize.BODY, align=CENTRE)
        self._draw_rivals(canvas, right, own)

    def _figures(self, household: Household) -> Statistics:
        return household.of(self._person.id) if self._person else household.everybody

    def _label(self, tab: str) -> str:
        if tab == "overview":
            return tr("people.overview")
        count = f" ({games_in(self._figures(self.household), tab == 'apart')})" if self.household else ""
        return tr(f"statistics.{tab}") + count

    def _bands(self) -> list[FRect]:
        return rows(self.body, 54, REST, 52)

    def _draw_rivals(self, canvas: Canvas, rect: FRect, own: Statistics) -> None:
        canvas.plate(rect, WELL, 13)
        title, table = rows(inset(rect, Space.LOOSE, Space.GAP), 30, REST)
        canvas.text(tr("people.rivals"), title, TextSize.LARGE, GOLD, bold=True)
        rivals = [(rival, tally) for name, tally in own.rivals.items() if (rival := self.people.find(name))]
        rivals.sort(key=lambda pair: -pair[1].played)
        if not rivals:
            canvas.text(tr("people.no-rivals"), table, TextSize.BODY, MIST, align=CENTRE)
        for (rival, tally), row in zip(rivals, grid(table, 1, _RIVALS_SHOWN, gap=Space.SNUG), strict=False):
            player, (face, name, words) = (
                player_of(named(rival.seat())),
                columns(row, 46, REST, 220, gap=Space.CLOSE),
            )
            draw_badge(canvas, player, face)
            canvas.name(player.name, name, TextSize.LARGE)
            canvas.text(tr("people.against", **tally._asdict()), words, TextSize.BODY, MIST, align=RIGHT)

    def _merge(self, person: Person, heir: Person) -> None:
        self.people.merge(person, heir)
        self.go.back()
        self.context.notice.show(tr("people.merged", name=self.title, heir=_short_name(heir)))

    def _remove(self, person: Person) -> None:
        self.people.remove(person)
        self.go.back()
        self.context.notice.show(tr("people.removed", name=self.title))


def _short_name(person: Person) -> str:
    return player_of(named(person.seat())).short_name


def _draw_trend(canvas: Canvas, rect: FRect, own: Statistics) -> None:
    canvas.plate(rect, WELL, 13)
    if not own.is_matched:
        canvas.text(tr("people.unrated"), inset(rect, Space.WIDE), TextSize.BODY, MIST, align=CENTRE)
        return
    match, rest = rows(inset(rect, Space.LOOSE, Space.GAP), 56, REST)
    picture, words = columns(match, 124, REST)
    draw_strength(canvas, picture, own.matching_strength)
    canvas.describe(picture, list)  # The words beside it say the same.
    rival = strength_in_words(own.matching_strength)
    canvas.text(tr("people.plays-like", rival=rival), words, TextSize.BODY, bold=True)
    if not own.has_settled:
        canvas.text(tr("people.unsettled"), inset(rest, Space.WIDE), TextSize.BODY, MIST, align=CENTRE)
        return
    title, plot = rows(rest, 30, REST)
    canvas.text(tr("people.trend", rating=round(own.rating)), title, TextSize.LARGE, GOLD, bold=True)
    _draw_ratings(canvas, plot, own.ratings)


def _draw_ratings(canvas: Canvas, plot: FRect, ratings: list[float]) -> None:
    low, high = (
        _RATING_STEP * (value // _RATING_STEP) for value in (min(ratings), max(ratings) + _RATING_STEP)
    )
    scale, plot = columns(inset(plot, 0, Space.GAP), 44, REST, gap=Space.SNUG)
    for rating, top in (high, plot.top), (low, plot.bottom):
        canvas.label(f"{rating:.0f}", (scale.centerx, top), TextSize.SMALL, MIST)
        canvas.plate(FRect(plot.left, top - 1, plot.width, 2), EDGE, 0)
    points = [
        Vector2(plot.width * index / max(1, len(ratings) - 1), plot.height * (high - rating) / (high - low))
        for index, rating in enumerate(ratings)
    ]
    body = svg.path(svg.through(points), stroke=LIME, stroke_width=3) + svg.circle(points[-1], 6, GOLD)
    view = FRect((0, 0), plot.size).inflate(16, 16)
    canvas.picture(body, plot.inflate(16, 16), lambda size: svg.render(body, size, tuple(view)))
