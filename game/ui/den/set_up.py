"""The set-up of Fox Den."""

from functools import partial
from random import Random
from statistics import fmean

from pygame import FRect

from game.core.series import rotated
from game.core.text.phrases import percent
from game.den.ai.prospects import chances
from game.den.deals import CLASSIC, PARTY, fair_length, stocks_for
from game.den.match import DenMatch
from game.den.rules import VARIANTS
from game.ui.den.lot import Lot
from game.ui.dialogs.settings import switch
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.text import tr
from game.ui.scenes.more_options import Option
from game.ui.scenes.set_up import SetUp


class DenSetUp(SetUp):
    game = "den"
    rng = Random()

    @property
    def other_length(self) -> str:
        return fair_length(len(self.seating.seats))

    @property
    def start_detail(self) -> str:
        return tr("set-up.by-lot") if len(self._starters) > 1 else ""

    def duration_of(self, length: str) -> str:
        if self.other_length == PARTY:
            return tr(f"length.{length}.den.full-table")
        return super().duration_of(length)

    def new_match(self, first: int = 0) -> DenMatch:
        """`first` is the chair that starts. The order round the table stays."""
        settings, seats = self.context.settings, rotated(tuple(self.seating.to_play()), first)
        length = self.other_length if settings.quick else CLASSIC
        stocks = stocks_for([seat.head_start for seat in seats], length, settings.variant)
        return DenMatch(seats, settings.variant, stocks=stocks, real_dice=settings.real_dice)

    def start(self) -> None:
        if len(self._starters) == 1:
            super().start()
            return
        first = self.rng.choice(self._starters)
        play = partial(self.go.play, self.new_match(first))
        self.go.dialog(Lot(self.context, self.seating.to_play(), first, play))

    def chair_notes(self) -> list[str]:
        chairs = range(len(self.seating.seats))
        if not self.seating.is_complete:
            return ["" for _ in chairs]
        openings = {first: self.new_match(first).state for first in self._starters}
        stocks = [rotated(state.stocks, -first) for first, state in openings.items()]
        notes = [_stock_note([dealt[chair] for dealt in stocks]) for chair in chairs]
        if len(chairs) > 2 or not any(seat.head_start for seat in self.seating.seats):
            return notes
        left = percent(fmean(rotated(chances(state), -first)[0] for first, state in openings.items()))
        odds = (tr("set-up.chance", percent=chance) for chance in (left, 100 - left))
        return [f"{note}\n{chance}" for note, chance in zip(notes, odds, strict=True)]

    def more_options(self) -> list[Option]:
        real_dice = partial(switch, self.context, "real_dice", prefix="set-up")
        return [*(partial(self._variant_button, variant) for variant in VARIANTS), real_dice]

    def changes(self) -> list[str]:
        settings = self.context.settings
        changes = [] if settings.variant == VARIANTS[0] else [tr(f"variant.{settings.variant}")]
        return [*changes, tr("set-up.real_dice")] if settings.real_dice else changes

    def _variant_button(self, variant: str, cell: FRect) -> Button:
        return Button(
            variant,
            cell,
            tr(f"variant.{variant}"),
            partial(self.context.change_setting, "variant", variant),
            Style.CHOICE,
            detail=tr(f"variant.{variant}.detail"),
            on=self.context.settings.variant == variant,
        )

    @property
    def _starters(self) -> range:
        """The chairs that may start. A lone person keeps the order that they set up."""
        seats = self.seating.seats
        return range(len(seats) if sum(seat.is_person for seat in seats) > 1 else 1)


def _stock_note(stocks: list[int]) -> str:
    """The deal follows the seat, so before the lot a stock may be one of several."""
    if min(stocks) == max(stocks):
        return tr("set-up.stock", count=stocks[0])
    return tr("set-up.stocks", fewest=min(stocks), count=max(stocks))
