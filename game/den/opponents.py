"""The computer's choice between rolling and stopping."""

from random import Random

from game.den.habits import HABITS, careful_stops
from game.den.rules import ROLL, STOP, State
from game.errors import game_over, require_choice
from game.levels import LEVELS


def choose(state: State, level: str, rng: Random) -> str:
    """Either "roll" or "stop". No level draws from `rng`, so none can learn or disturb the dice to come."""
    require_choice("level", level, LEVELS)
    if state.winner is not None:
        raise game_over()
    return STOP if state.can_stop and HABITS.get(level, careful_stops)(state) else ROLL
