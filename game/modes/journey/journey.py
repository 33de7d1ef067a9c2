"""How far one person has come, and what one game of a stage can still bring them."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import NamedTuple

from game.core.match import AnyMatch
from game.modes.journey.aims import AimScore
from game.modes.journey.stages import (
    REGIONS,
    STARS_A_STAGE,
    UNAIDED_STAR,
    Region,
    Stage,
    all_stages,
    duel_of,
    stage_of,
    stages_in,
)
from game.store.progress import OwnProgress, Progress

_LOSSES_FOR_A_HEAD_START = 2
_STAGES_WITH_A_GUIDE = 3
_MAY_BE_LEFT = 1  # Stages in each region.


@cache
def _all_stars() -> frozenset[str]:
    """A stored file may also hold the stars of stages that this version lacks."""
    return frozenset(f"{stage.id}.{star}" for stage in all_stages() for star in range(STARS_A_STAGE))


class Trophy(Enum):
    """Each has a finale, the sprite `trophy-VALUE` and the text `trophy.VALUE`."""

    SUMMIT = "summit"  # For winning the last duel.
    STARS = "stars"  # For every star.

    @property
    def progress_key(self) -> str:
        """Among what a person has seen, once its finale has been shown."""
        return f"finale.{self.value}"


class StageOutcome(NamedTuple):
    """How a finished game of a stage went."""

    stage: str
    game: str  # Its record's id.
    stars: set[int]

    @classmethod
    def of(cls, stage: Stage, match: AnyMatch) -> StageOutcome:
        return cls(stage.id, match.id or "", stage.stars_in(match))


class Journey:
    """Reads a person's progress, which holds each star as `STAGE.NUMBER` and each loss as `STAGE.GAME`.

    The win of a duel's opener is held like a star, but counts as none.
    """

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @property
    def star_count(self) -> int:
        return len(_all_stars() & self.progress.stars)

    @property
    def is_new_to_it(self) -> bool:
        """Whether the person is still to be shown where to tap."""
        return sum(map(self.has_passed, all_stages())) < _STAGES_WITH_A_GUIDE

    @property
    def stars_to_come(self) -> int:
        return len(_all_stars()) - self.star_count

    @property
    def trophies(self) -> list[Trophy]:
        earned = {Trophy.SUMMIT: self.has_won(all_stages()[-1]), Trophy.STARS: not self.stars_to_come}
        return [trophy for trophy in Trophy if earned[trophy]]

    @property
    def trophies_to_hand_over(self) -> list[Trophy]:
        return [trophy for trophy in self.trophies if trophy.progress_key not in self.progress.seen]

    def stars_of(self, stage: Stage) -> set[int]:
        stars = self.progress.stars
        return {star for star in range(STARS_A_STAGE) if f"{stage.id}.{star}" in stars}

    def has_won(self, stage: Stage) -> bool:
        """Whoever has won a duel has no opener left to win, even if it had none at the time."""
        return 0 in self.stars_of(stage) or (stage.is_opener and self.has_won(duel_of(stage.region)))

    def has_passed(self, stage: Stage) -> bool:
        """A duel takes a win. Elsewhere any star will do, so good play leads on even when the dice do not."""
        return self.has_won(stage) if stage.is_duel else bool(self.stars_of(stage))

    def game_to_play(self, stage: Stage) -> Stage:
        """A duel begins with its opener, which stays won."""
        return stage.opener if stage.opener and not self.has_won(stage.opener) else stage

    def stars_missing_for(self, region: Region) -> int:
        return max(0, region.stars_to_enter - self.star_count)

    def duel_missing_for(self, region: Region) -> Stage | None:
        """The one before it, unless that is won, or the person was let in without it."""
        index = REGIONS.index(region)
        has_been_there = region.id in self.progress.regions or any(map(self.stars_of, stages_in(region)))
        if index == 0 or has_been_there or self.has_won(duel := duel_of(REGIONS[index - 1])):
            return None
        return duel

    def may_enter(self, region: Region) -> bool:
        return not (self.duel_missing_for(region) or self.stars_missing_for(region))

    def is_open(self, stage: Stage) -> bool:
        if self.stars_of(stage):  # However they were come by, they must be seen.
            return True
        before = (other for other in stages_in(stage.region) if other.number < stage.number)
        left_out = sum(not self.has_passed(other) for other in before)
        return left_out <= _MAY_BE_LEFT and self.may_enter(stage.region)

    def next_stage(self, after: Stage | None = None) -> Stage:
        """The open stage to be passed that follows the furthest one passed. Failing that, one to improve."""
        stages = [stage for stage in all_stages() if self.is_open(stage)]
        passed = max((stage.number for stage in stages if self.has_passed(stage)), default=0)
        here = after.number if after else passed
        fresh = [stage for stage in stages if not self.has_passed(stage)]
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

    def _losses_of(self, stage_id: str) -> set[str]:
        return {loss for loss in self.progress.own.losses if loss.startswith(f"{stage_id}.")}


class StageRun:
    """One game of a stage."""

    def __init__(self, journey: Journey, stage: Stage, match: AnyMatch) -> None:
        self.journey, self.stage, self.match = journey, stage, match
        so_far = OwnProgress(stars={*journey.progress.stars}, regions={*journey.progress.regions})
        self.before = Journey(Progress(so_far))  # To tell what is new.
        self.wants_help = False  # Known sooner than `match.assisted`, as a hint takes a while.

    @property
    def counts(self) -> bool:
        return stage_of(self.match) is not None

    @property
    def help_costs_a_star(self) -> bool:
        settled = {*self.journey.stars_of(self.stage), *self.missed_stars()}
        return self.counts and not self.stage.is_opener and UNAIDED_STAR not in settled

    def scores(self) -> list[AimScore]:
        return [aim.score(self.match, self.stage.seat) for aim in self.stage.aims]

    def missed_stars(self) -> set[int]:
        """Those of the aims that this game can no longer earn."""
        missed = {star for star, score in enumerate(self.scores(), start=1) if score.is_missed}
        return missed | {UNAIDED_STAR} if self.match.assisted else missed
