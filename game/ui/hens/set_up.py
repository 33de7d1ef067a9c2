"""The set-up of Fox and Hens, and its dialog of house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.levels import MOST_PAWS, STRENGTHS, strength_of
from game.errors import GameError
from game.hens.board import BOARDS, PATHS
from game.hens.head_start import with_goals_for
from game.hens.match import SIDES, HensMatch
from game.hens.positions import from_text, start
from game.ui.dialogs.settings import switch
from game.ui.hens.study.editor import rules_of
from game.ui.hens.thumbnail import draw_position
from game.ui.hens.words import changed_house_rules
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import ROSE
from game.ui.kit.text import tr
from game.ui.scenes.more_options import Option
from game.ui.scenes.set_up import PAW_WIDTH, SetUp
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet

_SWAP = 56  # The button between the two chairs.


class HensSetUp(SetUp):
    game = "hens"
    seat_options_width = PAW_WIDTH * MOST_PAWS + Space.GAP + SetUp.seat_options_width
    position: str | None = None  # One to start from, in place of the usual.

    def new_match(self) -> HensMatch:
        settings, seats = self.context.settings, self.seating.to_play()
        if self.position and not self._misfit:
            # With no head starts, as the position may be past their goals.
            return HensMatch(seats, rules_of(settings), start=self.position, two_games=settings.two_games)
        rules = with_goals_for(settings.house_rules, settings.quick, seats)
        return HensMatch(seats, rules, two_games=settings.two_games)

    @property
    def start_detail(self) -> str:
        return tr("set-up.own-position") if self.position else ""

    def chair_notes(self) -> list[str]:
        goals = self.new_match().goals if self.seating.is_complete else None
        return [
            tr(f"side.{side}") + (f"\n{tr(f'set-up.goal.{side}', **goals)}" if goals else "")
            for side in SIDES
        ]

    def choose_character(self, level: str) -> None:
        self.context.change_setting("matched_opponent", False)
        super().choose_character(level)

    def choose_strength(self, index: int, strength: int) -> None:
        self.context.change_setting("matched_opponent", False)
        super().choose_strength(index, strength)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if misfit := self._misfit:
            self.position = None
            self.context.notice.show(misfit, "warning")

    def follow_settings(self) -> None:
        """While the switch is on, the lone person's games pick the computer's strength."""
        if self.context.settings.matched_opponent and (pair := self._person_and_computer):
            person, computer = pair
            record = (
                self.counting.result.of(self.seating.seats[person].person) if self.counting.done else None
            )
            side, quick = SIDES[computer], self.context.settings.quick
            strength = record.fair_rival(side, quick) if record else STRENGTHS[0]
            self.seating.change(computer, self.seating.seats[computer].played_by(strength))

    def more_options(self) -> list[Option]:
        options: list[Option] = [
            partial(_rule_switch, self.context, "safe_henhouse"),
            partial(switch, self.context, "two_games", prefix="set-up"),
            self._house_rules_button,
        ]
        if self._person_and_computer:
            options.insert(0, partial(switch, self.context, "matched_opponent", prefix="set-up"))
        return options

    def changes(self) -> list[str]:
        settings = self.context.settings
        changes = changed_house_rules(settings.house_rules)
        if settings.two_games:
            changes.append(tr("set-up.two_games"))
        if not settings.matched_opponent and (pair := self._person_and_computer):
            strength = strength_of(self.seating.seats[pair[1]].level)
            changes.append(tr("set-up.strength", strength=strength, strengths=len(STRENGTHS)))
        return changes

    def body_controls(self) -> list[Control]:
        between = FRect(0, 0, _SWAP, _SWAP).move_to(center=self.bands()[0].center)
        swap_sides = partial(self.change, self.seating.seats.reverse)
        swap = Button("swap", between, "", swap_sides, icon="swap", tip=tr("set-up.swap"))
        return [swap, *super().body_controls()]

    def _house_rules_button(self, cell: FRect) -> Button:
        others = replace(self.context.settings.house_rules, safe_henhouse=False)
        detail = tr("set-up.changed" if changed_house_rules(others) else "set-up.house-rules.detail")
        open_rules = partial(self.go.dialog, HouseRules(self.context))
        return Button("house-rules", cell, tr("set-up.house-rules"), open_rules, icon="home", detail=detail)

    @property
    def _misfit(self) -> str:
        """Why the position does not fit house rules or goals that were changed after it was set up."""
        try:
            is_over = self.position and from_text(self.position, rules_of(self.context.settings)).outcome
        except GameError as error:
            return tr("set-up.bad-position", cause=tr.error(error))
        return tr("set-up.finished-position") if is_over else ""

    @property
    def _person_and_computer(self) -> tuple[int, int] | None:
        people = [seat.is_person for seat in self.seating.seats]
        return (people.index(True), people.index(False)) if len(set(people)) == 2 else None

    def act(self, action: Action) -> None:
        if action is Action.PASTE:
            self.go.edit_position(paste=True, mode=self.mode)

    def draw_above(self, canvas: Canvas) -> None:
        """On a narrow chair they overlap the face, which is a button."""
        for chair, sprite in zip(self.chairs(), ("hen", "fox"), strict=True):
            canvas.sprite(sprite, (chair.left + 56, chair.top + 56), 88)


class HouseRules(Sheet):
    is_overlay = True

    @property
    def title(self) -> str:
        return tr("set-up.house-rules")

    @property
    def size(self) -> tuple[float, float]:
        return (718, 980) if is_tall(self.area) else (968, 580)

    def body_controls(self) -> list[Control]:
        cells = rows(self._parts()[0], 78, 104, REST, REST, REST)
        rules = self.context.settings.house_rules
        choices = [
            Button(
                f"{name}-{value}",
                cell,
                tr(f"house.{name}.{value}"),
                partial(_set_rule, self.context, name, value),
                Style.CHOICE,
                detail=tr(f"house.{name}.{value}.detail"),
                on=getattr(rules, name) == value,
            )
            for name, values, row in (("board", BOARDS, cells[0]), ("paths", PATHS, cells[1]))
            for value, cell in zip(values, grid(row, len(values)), strict=True)
        ]
        return [
            *choices,
            _rule_switch(self.context, "hens_diagonal", cells[2]),
            _rule_switch(self.context, "safe_henhouse", cells[3]),
            _rule_switch(self.context, "kidnap", cells[4]),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        rules = self.context.settings.house_rules
        picture, warning = rows(self._parts()[1], REST, 96)
        draw_position(canvas, picture, start(rules))
        if rules.board == 33 and rules.paths != "all":
            canvas.text(tr("house.forced-win"), warning, TextSize.BODY, ROSE, bold=True, align=CENTRE)

    def _parts(self) -> list[FRect]:
        return (
            rows(self.body, 480, REST)
            if is_tall(self.area)
            else columns(self.body, REST, 320, gap=Space.MARGIN)
        )


def _set_rule(context: Context, name: str, value: object) -> None:
    change: dict[str, Any] = {name: value}
    context.change_setting("house_rules", replace(context.settings.house_rules, **change))


def _rule_switch(context: Context, name: str, cell: FRect) -> Button:
    on = getattr(context.settings.house_rules, name)
    flip = partial(_set_rule, context, name, not on)
    return Button(
        name, cell, tr(f"house.{name}"), flip, Style.SWITCH, detail=tr(f"house.{name}.detail"), on=on
    )
