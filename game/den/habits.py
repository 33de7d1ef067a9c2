"""Easy, Medium and Hard: stopping rules that a person could follow. Each is asked only when it may stop."""

from collections.abc import Callable

from game.den.rules import State

Habit = Callable[[State], bool]

# With this many numbers full, a roll usually costs more than it gains.
DANGER = {"classic": 1, "penny-drop": 2, "super-six": 3, "last-fox-home": 1}
NERVE = 4


def greedy_stops(state: State) -> bool:
    """Always wants one more, and so sees the danger one full number too late."""
    return len(state.full_numbers) > DANGER[state.variant]


def nervous_stops(state: State) -> bool:
    """Sees the danger, but also distrusts a lucky run and ends it early."""
    return careful_stops(state) or state.rolls_made >= NERVE


def careful_stops(state: State) -> bool:
    """Rolls until the board turns dangerous, and leaves that board to the next player."""
    return len(state.full_numbers) >= DANGER[state.variant]


HABITS: dict[str, Habit] = {"easy": greedy_stops, "medium": nervous_stops, "hard": careful_stops}
