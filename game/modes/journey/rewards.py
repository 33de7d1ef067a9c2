"""The looks that the journey unlocks. No game, rule or opponent is ever locked."""

from dataclasses import dataclass
from enum import Enum

from game.modes.journey.journey import Journey
from game.modes.journey.stages import REGIONS, Region, duel_of


class RewardKind(Enum):
    """Each value names the field that holds the choice: of a person, or of the settings."""

    FACE = "portrait"
    HAT = "hat"
    DIE = "die"
    THEME = "theme"


@dataclass(frozen=True)
class Reward:
    look: RewardKind
    value: int | str
    stars: int = 0
    duel_in: Region | None = None

    @property
    def text_key(self) -> str:
        return f"{self.look.value}.{self.value}"

    def is_earned(self, journey: Journey) -> bool:
        if self.duel_in:
            return journey.has_won(duel_of(self.duel_in))
        return journey.star_count >= self.stars


_STARS_FOR: dict[RewardKind, dict[int | str, int]] = {
    RewardKind.FACE: {8: 9, 9: 30, 10: 54, 11: 78},
    RewardKind.HAT: {0: 0, 1: 2, 2: 14, 3: 24, 4: 42, 5: 62, 6: 86, 7: 100, 8: 108},
    RewardKind.DIE: {"classic": 0, "berry": 5, "leaf": 19, "sky": 36, "midnight": 48, "gold": 70},
    RewardKind.THEME: {"classic": 0},
}
REWARDS = (
    *(Reward(look, value, stars) for look, prices in _STARS_FOR.items() for value, stars in prices.items()),
    *(Reward(RewardKind.THEME, region.id, duel_in=region) for region in REGIONS),
)


def newly_earned(before: Journey, now: Journey) -> list[Reward]:
    return [reward for reward in REWARDS if reward.is_earned(now) and not reward.is_earned(before)]
