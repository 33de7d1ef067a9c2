"""Who in the household is ahead, this month and ever."""

from datetime import date
from functools import partial

from pygame import FRect

from game.modes.journey.journey import Journey
from game.modes.statistics import Household, Statistics, Tally
from game.store.people import Person
from game.ui.dialogs.person_picker import PersonPicker
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, MIST
from game.ui.kit.text import tr
from game.ui.people.counting import CountingPage
from game.ui.people.person import PersonPage
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.faces import player_of, seat_among
from game.ui.widgets.strength import draw_strength, strength_in_words

_TROPHY = 44  # Of the journey, beside a name.


class HouseholdPage(CountingPage):
    this_month = True
    _first = 0

    @property
    def title(self) -> str:
        return tr("people.title")

    @property
    def size(self) -> tuple[float, float]:
        return (718, 1068) if is_tall(self.area) else (940, 700)

    @property
    def notice_room(self) -> FRect:
        """Above the button that a notice speaks of."""
        return self._bands()[2]

    def ranking(self) -> list[tuple[Person, Statistics]]:
        household = self.household
        everyone = [(person, household.of(person.id)) for person in self.people.present] if household else []
        return sorted(
            everyone, key=lambda pair: (self._merit(*pair), self._tally(pair[1], False).won), reverse=True
        )

    def body_controls(self) -> list[Control]:
        tabs, _, table, foot = self._bands()
        ranking, cells = self.ranking(), grid(table, 1, 10 if is_tall(self.area) else 6, gap=Space.SNUG)
        if self._first >= len(ranking):
            self._first = 0
        best = self._merit(*ranking[0]) if ranking else None
        controls: list[Control] = [
            Button(
                name,
                cell,
                tr(f"people.{name}"),
                partial(setattr, self, "this_month", month),
                Style.CHOICE,
                on=month == self.this_month,
            )
            for name, month, cell in zip(("month", "ever"), (True, False), grid(tabs, 2), strict=True)
        ]
        for place, ((person, own), cell) in enumerate(zip(ranking[self._first :], cells, strict=False)):
            draw = partial(self._draw_row, person, own, self._merit(person, own) == best != (0, 0))
            controls.append(
                Button(f"person-{place}", cell, "", partial(self._open, person), Style.ROW, decorate=draw)
            )
        gone = partial(
            self.go.dialog, PersonPicker(self.context, tr("people.gone"), self.people.gone, self._bring_back)
        )
        more = partial(setattr, self, "_first", self._first + len(cells))
        everyone, save, back, further = self._foot_cells(foot, has_more=len(ranking) > len(cells))
        controls.append(
            Button("everyone", everyone, tr("people.everyone"), partial(self._open, None), icon="stats")
        )
        label, tip = tr("moving.save"), tr("moving.save.tip")
        controls.append(Button("save-household", save, label, self.go.save_household, icon="export", tip=tip))
        if self.people.gone:
            controls.append(Button("bring-back", back, tr("people.gone"), gone, icon="restore"))
        if len(ranking) > len(cells):
            controls.append(Button("more", further, tr("set-up.more-faces"), more, icon="next"))
        return controls

    def draw_figures(self, canvas: Canvas, household: Household) -> None:
        for cell, name in zip(_cells(self._bands()[1])[2:], ("among", "cups", "wins", "match"), strict=True):
            canvas.text(tr(f"people.{name}"), cell, TextSize.BODY, GOLD, bold=True, align=CENTRE)
        canvas.describe(self._bands()[1], list)  # Each row says them.

    def _merit(self, person: Person, own: Statistics) -> tuple[int, int]:
        """For the crown: wins against each other, since the computer can be beaten at will. Then cups."""
        month = f"{date.today():%Y-%m}" if self.this_month else ""
        cups = sum(began.startswith(month) for began in self.people.progress_of(person).cups)
        return self._tally(own, among_people=True).won, cups

    def _tally(self, own: Statistics, among_people: bool) -> Tally:
        return own.overall(this_month=self.this_month, among_people=among_people)

    def _draw_row(self, person: Person, own: Statistics, leads: bool, canvas: Canvas, rect: FRect) -> None:
        player = player_of(seat_among(person, self.people.present))
        face, name, among, cups, wins, match = _cells(rect)
        draw_badge(canvas, player, face)
        if leads:
            canvas.sprite("crown", (face.right - 6, face.top + 8), 30, angle=-24)
        if trophies := Journey(self.people.progress_of(person)).trophies:
            name, shelf = columns(name, REST, _TROPHY, gap=0)
            canvas.sprite(f"trophy-{trophies[-1].value}", shelf.center, _TROPHY)
        canvas.name(player.name, name, TextSize.LARGE)
        for cell, tally in (among, self._tally(own, True)), (wins, self._tally(own, False)):
            words = tr("people.of", won=tally.won, games=tally.played) if tally.played else "–"
            canvas.text(words, cell, TextSize.LARGE, CREAM if tally.played else MIST, bold=True, align=CENTRE)
        if count := self._merit(person, own)[1]:
            trophy, cups = grid(cups, 2, gap=0)
            canvas.sprite("trophy", trophy.center, 36)
        canvas.text(
            str(count or "–"), cups, TextSize.LARGE, CREAM if count else MIST, bold=True, align=CENTRE
        )
        if own.is_matched:
            draw_strength(canvas, match, own.matching_strength)
        else:
            canvas.text("–", match, TextSize.LARGE, MIST, bold=True, align=CENTRE)
        titles = [tr(f"trophy.{each.value}") for each in trophies]
        canvas.describe(rect, lambda: [player.name, *titles, *self._describe_figures(person, own)])

    def _describe_figures(self, person: Person, own: Statistics) -> list[str]:
        """Each with the heading of its column."""
        among, overall = self._tally(own, among_people=True), self._tally(own, among_people=False)
        figures = {
            "among": tr("people.of", won=among.won, games=among.played),
            "cups": str(self._merit(person, own)[1]),
            "wins": tr("people.of", won=overall.won, games=overall.played),
        }
        if own.is_matched:
            figures["match"] = strength_in_words(own.matching_strength)
        return [f"{tr(f'people.{column}')}: {figure}" for column, figure in figures.items()]

    def _bands(self) -> list[FRect]:
        return rows(self.body, 50, 26, REST, 114 if is_tall(self.area) else 52)

    def _foot_cells(self, foot: FRect, has_more: bool) -> list[FRect]:
        if is_tall(self.area):
            return grid(foot, 2, 2)
        return columns(foot, 180, REST, REST, 130 if has_more else 0)

    def _open(self, person: Person | None) -> None:
        self.go.dialog(PersonPage(self.context, self.people, self.count_games, person))

    def _bring_back(self, person: Person) -> None:
        self.people.bring_back(person)
        self.enter()


def _cells(row: FRect) -> list[FRect]:
    return columns(
        inset(row, Space.LOOSE, min(5, row.height / 20)), 58, REST, 130, 70, 110, 120, gap=Space.SNUG
    )
