"""How hard each region is meant to be."""

from game.modes.journey.stages import Stage

MOST_DRAWS = 0.1
# In Fox Den. The risky choices are those of the player whom the region is meant for.
RISKY_CHOICES = 3
LEAST_GAMES_WITH_RISKY_CHOICES = 0.6
LEAST_FOR_A_STAR = 0.2
# A duel bars the way, so with its head start even the child has to win each game within a few tries.
HELPED_CHILD = "helped-child"
_LEAST_HELPED_WINS = 0.25
_LEAST_WINS = {
    "meadow": ("child", 0.5),
    "woods": ("beginner", 0.4),
    "river": ("medium", 0.4),
    "mountain": ("hard", 0.25),
}
_SELDOM = 0.15


def player_for(stage: Stage) -> str:
    return _LEAST_WINS[stage.region.id][0]


def targets_of(stage: Stage) -> dict[str, tuple[float, float]]:
    """The least and the greatest share of wins, for each player that has a target here."""
    player, least = _LEAST_WINS[stage.region.id]
    targets = {player: (least, 1.0)}
    if player == "hard" and stage.side:  # With dice, anybody wins now and then.
        targets["beginner"] = 0, _SELDOM
    if stage.aims and not stage.side:  # Its stars must also come to whoever plays well.
        targets.setdefault("hard", (0, 1))
    if stage.is_duel:
        targets[HELPED_CHILD] = _LEAST_HELPED_WINS, 1
    return targets
