"""The computer's levels, weakest first. Both games have all four.

At Fox and Hens each level's character has one to three paws, which makes twelve strengths.
"""

from game.errors import UnknownChoice, quoted

LEVELS = ("easy", "medium", "hard", "expert")
MOST_PAWS = 3
STRENGTHS = tuple(range(1, len(LEVELS) * MOST_PAWS + 1))


def strength_of(level: str | int) -> int:
    """The strength for a level's name, which means all three paws, or for a strength. Refuses all else."""
    if type(level) is int and level in STRENGTHS:
        return level
    if isinstance(level, str) and level in LEVELS:
        return (LEVELS.index(level) + 1) * MOST_PAWS
    raise UnknownChoice(
        "unknown-choice",
        "level must be one of {choices}, not {value}",
        choices=", ".join((*LEVELS, f"1-{STRENGTHS[-1]}")),
        value=quoted(level),
    )


def level_of(strength: str | int) -> str:
    return LEVELS[(strength_of(strength) - 1) // MOST_PAWS]


def paws_of(strength: str | int) -> int:
    return (strength_of(strength) - 1) % MOST_PAWS + 1


def expected_score(rating: float, other: float) -> float:
    """Over both sides together, with a draw as one half. A lead of 400 points is odds of ten to one."""
    return float(1 / (1 + 10 ** ((other - rating) / 400)))
