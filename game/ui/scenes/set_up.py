"""Who plays, and for how long. Each game's own set-up adds its rules."""

from functools import partial

from pygame import FRect

from game.core.jobs import Job
from game.core.levels import LEVELS, MOST_PAWS, STRENGTHS, level_of, paws_of
from game.core.match import AnyMatch
from game.games import GAMES
from game.modes.lessons import lessons_of
from game.modes.seating import Seating
from game.store.people import People
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, columns, grid
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from game.ui.scenes.seating_page import SeatingPage
from game.ui.shell.scene import Context

PAW_WIDTH = 46

_OFFER_WIDTH = 250


class SetUp(SeatingPage):
    """A subclass gives `game`, `new_match`, `chair_notes` and `more_options`."""

    game: str

    def __init__(self, context: Context, people: People, mode: str, counting: Job) -> None:
        remembered = context.settings.seats[self.game, mode]
        super().__init__(
            context, people, Seating(people, self.game, GAMES[self.game].seat_counts, remembered)
        )
        self.seating.seat_the_household()
        self.mode, self.counting = mode, counting
        self._is_counted = self._is_starting = False
        progress = people.progress_of(people.find_or_first(context.settings.person))
        self._offers_lessons = f"offered.{self.game}" not in progress.seen
        progress.own.seen.add(f"offered.{self.game}")
        progress.save()

    @property
    def title(self) -> str:
        return tr(f"game.{self.game}")

    @property
    def start_detail(self) -> str:
        return ""

    @property
    def other_length(self) -> str:
        """The one beside Classic."""
        return "quick"

    def duration_of(self, length: str) -> str:
        return tr(f"length.{length}.{self.game}")

    def new_match(self) -> AnyMatch:
        raise NotImplementedError

    def start(self) -> None:
        self.go.play(self.new_match())

    @property
    def busy(self) -> bool:
        return self._is_starting

    def update(self, seconds: float) -> None:
        """`follow_settings` takes the count up after this, so the start waits for one frame more."""
        if self._is_starting and self._is_counted:
            self._is_starting = False
            self._start_when_counted()
        self._is_counted = self.counting.done
        super().update(seconds)

    def leave(self) -> None:
        self.counting.cancel()

    def seats_changed(self) -> None:
        if self.seating.is_complete:
            self.context.settings.seats[self.game, self.mode] = tuple(self.seating.seats)
            self.context.settings.save()

    def body_controls(self) -> list[Control]:
        controls = super().body_controls()
        for control in controls:
            if isinstance(control, Button) and control.key in LEVELS:
                control.tip = tr(f"character.{control.key}.{self.game}")
        if self._offers_lessons:
            place = columns(self.heading, REST, _OFFER_WIDTH, self.phones_place.width)[1]
            learn, detail = partial(self.go.lesson, lessons_of(self.game)[0]), tr("set-up.offer.detail")
            controls.append(Button("offer", place, tr("set-up.offer"), learn, icon="learn", detail=detail))
        return controls

    @property
    def title_room(self) -> FRect:
        offer = _OFFER_WIDTH if self._offers_lessons else 0
        return columns(self.heading, REST, offer, self.phones_place.width)[0].inflate(0, Space.CLOSE)

    @property
    def beaten(self) -> set[str]:
        """The levels that everybody at the table has beaten."""
        seated = [seat.person for seat in self.seating.seats if seat.is_person] if self.counting.done else []
        return (
            set.intersection(*(self.counting.result.of(person).beaten(self.game) for person in seated))
            if seated
            else set()
        )

    def draw_above(self, canvas: Canvas) -> None:
        for control in self.controls() if (beaten := self.beaten) else ():
            if control.key in beaten:
                canvas.sprite("star", (control.rect.right - 18, control.rect.top + 18), 26)

    def seat_options(self, index: int, band: FRect) -> list[Control]:
        seat, controls = self.seating.seats[index], list[Control]()
        if GAMES[self.game].has_strengths and not seat.is_person:
            paws = band.move_to(width=PAW_WIDTH * MOST_PAWS)
            strengths = [strength for strength in STRENGTHS if level_of(strength) == seat.kind]
            for strength, cell in zip(strengths, grid(paws, MOST_PAWS, gap=Space.HAIR), strict=True):
                choose = partial(self.change, partial(self.choose_strength, index, strength))
                button = Button(f"paws-{index}-{paws_of(strength)}", cell, "", choose, icon="paw")
                button.style = Style.PRIMARY if paws_of(strength) <= paws_of(seat.level) else Style.PLAIN
                button.tip = tr("set-up.strength", strength=strength, strengths=len(STRENGTHS))
                controls.append(button)
        return [*controls, *super().seat_options(index, band)]

    def choose_strength(self, index: int, strength: int) -> None:
        self.seating.change(index, self.seating.seats[index].played_by(strength))

    def length_controls(self, band: FRect) -> list[Control]:
        lengths = ("classic-length", False), (self.other_length, True)
        return [
            Button(
                name,
                cell,
                tr(f"length.{name}"),
                partial(self.context.change_setting, "quick", quick),
                Style.CHOICE,
                detail=self.duration_of(name),
                on=self.context.settings.quick == quick,
            )
            for (name, quick), cell in zip(lengths, grid(band, *self.split(2)), strict=True)
        ]

    def start_button(self, rect: FRect) -> Button:
        return Button(
            "start",
            rect,
            tr("set-up.start"),
            self._start_when_counted,
            Style.PRIMARY,
            icon="play",
            detail=self._counted_so_far() if self._is_starting else self.start_detail,
            enabled=self.seating.is_complete,
            shortcut=Action.MENU,
        )

    def _counted_so_far(self) -> str:
        done, count = self.counting.items[-1] if self.counting.items else (0, 1)
        return tr("statistics.counting", percent=100 * done // max(1, count))

    def _start_when_counted(self) -> None:
        """A fair rival is known only once the games are counted."""
        is_mixed = len({seat.is_person for seat in self.seating.seats}) > 1
        needs_rating = is_mixed and GAMES[self.game].has_strengths and self.context.settings.matched_opponent
        if needs_rating and not self._is_counted:
            self._is_starting = True
        elif self.seating.is_complete:
            self.start()
