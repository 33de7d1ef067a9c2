"""How far one person has come, and the listener that follows the game of a stage."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.core.match import AnyMatch
from game.core.refereeing.events import Event, Moved
from game.games import GAMES
from game.modes.journey.stages import REGIONS, STARS_A_STAGE, Region, Stage, all_stages, stage_of, stages_in
from game.store.progress import OwnProgress, Progress

_LOSSES_FOR_A_HEAD_START = 2
_MAY_BE_LEFT = 1  # Stages in each region.


@cache
def _all_stars() -> frozenset[str]:
    """A stored file may also hold the stars of stages that this version lacks."""
    return frozenset(f"{stage.id}.{star}" for stage in all_stages() for star in range(STARS_A_STAGE))


class StageOutcome(NamedTuple):
    """How a finished game of a stage went."""

    stage: str
    game: str  # Its record's id.
    stars: set[int]

    @classmethod
    def of(cls, stage: Stage, match: AnyMatch) -> StageOutcome:
        return cls(stage.id, match.id or "", stage.stars_in(match))


class Journey:
    """Reads a person's progress, which holds each star as `STAGE.NUMBER` and each loss as `STAGE.GAME`."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @property
    def star_count(self) -> int:
        return len(_all_stars() & self.progress.stars)

    def stars_of(self, stage: Stage) -> set[int]:
        stars = self.progress.stars
        return {star for star in range(STARS_A_STAGE) if f"{stage.id}.{star}" in stars}

    def has_won(self, stage: Stage) -> bool:
        return 0 in self.stars_of(stage)

    def stars_missing_for(self, region: Region) -> int:
        return max(0, region.stars_to_enter - self.star_count)

    def may_enter(self, region: Region) -> bool:
        before = REGIONS[: REGIONS.index(region)]
        return all(self._has_passed(stages_in(at)) for at in before) and not self.stars_missing_for(region)

    def is_open(self, stage: Stage) -> bool:
        """Any star passes a stage, so at Fox Den good decisions lead on even when the dice do not."""
        before = (other for other in stages_in(stage.region) if other.number < stage.number)
        return self._has_passed(before) and self.may_enter(stage.region)

    def next_stage(self, after: Stage | None = None) -> Stage:
        """The open stage with no star that follows the furthest one passed. Failing that, one to improve."""
        stages = [stage for stage in all_stages() if self.is_open(stage)]
        passed = max((stage.number for stage in stages if self.stars_of(stage)), default=0)
        here = after.number if after else passed
        fresh = [stage for stage in stages if not self.stars_of(stage)]
        unfinished = [stage for stage in stages if len(self.stars_of(stage)) < STARS_A_STAGE]
        return min(fresh or unfinished or stages[-1:], key=lambda stage: (stage.number <= here, stage.number))

    def offers_head_start(self, stage: Stage) -> bool:
        return len(self._losses_of(stage.id)) >= _LOSSES_FOR_A_HEAD_START

    def note(self, outcome: StageOutcome) -> None:
        """Noting a game again changes nothing."""
        own, losses = self.progress.own, self._losses_of(outcome.stage)
        own.stars |= {f"{outcome.stage}.{star}" for star in outcome.stars}
        if 0 in outcome.stars:
            own.losses -= losses
        elif len(losses) < _LOSSES_FOR_A_HEAD_START:
            own.losses.add(f"{outcome.stage}.{outcome.game}")

    def _has_passed(self, stages: Iterable[Stage]) -> bool:
        return sum(not self.stars_of(stage) for stage in stages) <= _MAY_BE_LEFT

    def _losses_of(self, stage_id: str) -> set[str]:
        return {loss for loss in self.progress.own.losses if loss.startswith(f"{stage_id}.")}


class StageRun:
    """Listens to one game of a stage."""

    def __init__(self, journey: Journey, stage: Stage, match: AnyMatch) -> None:
        self.journey, self.stage, self.match = journey, stage, match
        self.before = Journey(Progress(OwnProgress(stars={*journey.progress.stars})))  # To tell what is new.
        self.wants_help = False  # Known sooner than `match.assisted`, as a hint takes a while.

    @property
    def counts(self) -> bool:
        return stage_of(self.match) is not None

    @property
    def help_costs_a_star(self) -> bool:
        last = STARS_A_STAGE - 1
        return self.counts and last not in {*self.journey.stars_of(self.stage), *self.missed_stars()}

    def missed_stars(self) -> set[int]:
        """Those of the aims that this game can no longer earn."""
        aims = enumerate(self.stage.aims, start=1)
        missed = {star for star, aim in aims if aim.is_missed(self.match, self.stage.seat)}
        return missed | {STARS_A_STAGE - 1} if self.match.assisted else missed

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved) and event.seat == self.stage.seat:
            for aim in self.stage.aims:
                aim.prepare(GAMES[self.match.game].state_from_data(event.before))
