"""The aims of a stage. Each is a limit on something that can be counted in a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.match import AnyMatch
from game.core.text.phrases import Phrase
from game.den.match import DenMatch
from game.hens.board import HENHOUSE
from game.hens.match import SIDES, HensMatch
from game.hens.moves import Kind, Move
from game.hens.rules import HENS
from game.modes.journey import choices
from game.modes.journey.choices import Answer, Tally


@dataclass(frozen=True)
class Measure:
    """Its functions take a match and the person's seat."""

    count: Callable[[Any, int], int]
    at_least: bool = False
    game: str = HensMatch.game
    running: Callable[[Any, int], int] | None = None  # Where it stands now, if it can fall again.
    by_choice: bool = False  # Whether it is settled before the die falls.


def _of_tally(tally: Tally, at_least: bool = True, by_choice: bool = False) -> Measure:
    return Measure(
        lambda match, seat: max(tally(match, seat), default=0),
        at_least,
        DenMatch.game,
        lambda match, seat: [0, *tally(match, seat)][-1],
        by_choice,
    )


def still_to_do(match: AnyMatch, seat: int, state: Any) -> int:
    """The hens to bring home, the hens to steal, or the foxes to get rid of."""
    if match.game == DenMatch.game:
        return int(state.stocks[seat])
    if SIDES[seat] == HENS:
        return int(state.rules.hens_goal - state.hens_home)
    return int(state.rules.foxes_goal - state.hens_stolen)


def _moves_of(match: HensMatch, kind: Kind) -> list[Move]:
    return [move for move in match.moves if move.kind is kind]


def _turns(match: HensMatch, seat: int) -> int:
    return sum(
        match.seat_at(index) == seat and move.kind in (Kind.STEP, Kind.STEAL)
        for index, move in enumerate(match.moves)
    )


def _chains(match: HensMatch, _: int) -> int:
    return sum(len(move.stolen) > 1 for move in match.moves)


def _kidnaps(match: HensMatch, _: int) -> int:
    return len(_moves_of(match, Kind.KIDNAP))


def _raids(match: HensMatch, _: int) -> int:
    return sum(HENHOUSE >> hen & 1 for move in match.moves for hen in move.stolen)


# No stage has these any more, but a stored game earns its stars by the aims that it began with.
FORMER_MEASURES = {
    name: _of_tally(tally, at_least=False, by_choice=True)
    for name, tally in {
        "rash": choices.wrong_choices(Answer.RASH),
        "timid": choices.wrong_choices(Answer.TIMID),
        "mistakes": choices.wrong_choices(Answer.RASH, Answer.TIMID),
        "slips": choices.wrong_choices(Answer.RASH, Answer.TIMID, least_cost=choices.INACCURACY),
    }.items()
}
MEASURES = {
    "hens-lost": Measure(lambda match, _: match.state.hens_stolen - match.states[0].hens_stolen),
    "moves": Measure(_turns),
    "chains-suffered": Measure(_chains),
    "kidnaps": Measure(_kidnaps, at_least=True),
    "lost-at-home": Measure(_raids),
    "chain": Measure(lambda match, seat: match.longest_run(seat), at_least=True),
    "caged": Measure(_kidnaps),
    "hens-home": Measure(lambda match, _: max(state.hens_home for state in match.states)),
    "raids": Measure(_raids, at_least=True),
    # In Fox Den all are things to collect, so no one choice puts a star out of reach.
    "good": _of_tally(choices.good_in_a_row, by_choice=True),
    "stops": _of_tally(choices.stops_in_time, by_choice=True),
    "dares": _of_tally(choices.dares),
    "run": _of_tally(choices.foxes_in_a_turn),
    "fills": _of_tally(choices.numbers_filled),
    "sixes": _of_tally(choices.sixes),
    "ahead": _of_tally(choices.rivals_behind),
    "traps": _of_tally(choices.traps_sprung),
    "avalanche": _of_tally(choices.foxes_trapped),
    **FORMER_MEASURES,
}


@dataclass(frozen=True)
class AimScore:
    """How an aim stands in a game."""

    count: int = 0
    is_reached: bool = False  # For good, though in Fox and Hens its star still takes a win.
    is_missed: bool = False  # However the game goes on.


@dataclass(frozen=True)
class Aim:
    name: str
    limit: int

    @property
    def measure(self) -> Measure:
        return MEASURES[self.name]

    @property
    def needs_win(self) -> bool:
        """Or else resigning at once would lose no hen. With dice, a lost game may have been played well."""
        return self.measure.game == HensMatch.game

    @property
    def phrase(self) -> Phrase:
        key = f"aim.{self.name}"
        return Phrase(key, {"count": self.limit}) if self.limit else Phrase(f"{key}.none")

    def fits(self, match: AnyMatch) -> bool:
        """A record may name any aim."""
        return self.name in MEASURES and self.measure.game == match.game

    def count(self, match: AnyMatch, seat: int) -> int:
        return self.measure.count(match, seat)

    def score(self, match: AnyMatch, seat: int) -> AimScore:
        measure, count = self.measure, self.count(match, seat)
        if not measure.at_least:
            return AimScore(count, is_missed=count > self.limit)
        if count >= self.limit:
            return AimScore(self.limit, is_reached=True)
        return AimScore(measure.running(match, seat) if measure.running and not match.is_over else count)

    def is_met(self, match: AnyMatch, seat: int) -> bool:
        count = self.count(match, seat)
        within = count >= self.limit if self.measure.at_least else count <= self.limit
        return within and (match.winner == seat or not self.needs_win)
