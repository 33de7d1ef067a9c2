"""How far one person has come, and the listener that notes how a stage went."""

from collections.abc import Iterable

from game.core.events import Ended, Event, Moved
from game.core.match import AnyMatch
from game.modes.journey.stages import REGIONS, STARS_A_STAGE, Region, Stage, all_stages, stage_of, stages_in
from game.store.progress import Progress

_LOSSES_FOR_A_HEAD_START = 2
_MAY_BE_LEFT = 1  # Stages in each region.


class Travels:
    """Reads a person's progress, which holds each star as `STAGE.NUMBER` and each loss as `STAGE.GAME`."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @property
    def star_count(self) -> int:
        return sum(len(self.stars_of(stage)) for stage in all_stages())

    def stars_of(self, stage: Stage) -> set[int]:
        return {star for star in range(STARS_A_STAGE) if f"{stage.id}.{star}" in self.progress.stars}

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
        return len(self._losses_of(stage)) >= _LOSSES_FOR_A_HEAD_START

    def note(self, stage: Stage, match: AnyMatch) -> None:
        """Keeps the stars of a finished game, at once. Noting a game twice changes nothing."""
        self.progress.stars |= {f"{stage.id}.{star}" for star in stage.stars_in(match)}
        if match.winner == stage.seat:
            self.progress.losses -= self._losses_of(stage)
        elif not self.offers_head_start(stage):
            self.progress.losses.add(f"{stage.id}.{match.id}")
        self.progress.save()

    def _has_passed(self, stages: Iterable[Stage]) -> bool:
        return sum(not self.stars_of(stage) for stage in stages) <= _MAY_BE_LEFT

    def _losses_of(self, stage: Stage) -> set[str]:
        return {loss for loss in self.progress.losses if loss.startswith(f"{stage.id}.")}


class StageRun:
    """Listens to one game of a stage."""

    def __init__(self, travels: Travels, stage: Stage, match: AnyMatch) -> None:
        self.travels, self.stage, self.match = travels, stage, match
        self.before = Travels(Progress(stars={*travels.progress.stars}))  # To tell what this game has won.
        self.wants_help = False  # Known sooner than `match.assisted`, as a hint takes a while.

    @property
    def counts(self) -> bool:
        return stage_of(self.match) is self.stage

    @property
    def help_costs_a_star(self) -> bool:
        last = STARS_A_STAGE - 1
        return self.counts and last not in {*self.travels.stars_of(self.stage), *self.missed_stars()}

    def missed_stars(self) -> set[int]:
        """Those of the aims that this game can no longer earn."""
        aims = enumerate(self.stage.aims, start=1)
        missed = {star for star, aim in aims if aim.is_missed(self.match, self.stage.seat)}
        return missed | {STARS_A_STAGE - 1} if self.match.assisted else missed

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved) and event.seat == self.stage.seat:
            for aim in self.stage.aims:
                aim.prepare(event.before)
        if isinstance(event, Ended) and self.counts:
            self.travels.note(self.stage, self.match)
