"""Easy, Medium and Hard: stopping rules that a person could follow. Each is asked only when it may stop."""

from collections.abc import Callable, Mapping

from game.den.rules import FOXES, PLAYER_COUNTS, State

# How many numbers must be full for a player to stop, at tables of 2, 3, 4, 5 and 6. A larger table asks for
# more courage: stocks are smaller, and a dangerous board hurts only one of several rivals.
SOUND_LIMITS = {
    "classic": (1, 2, 2, 2, 3),
    "penny-drop": (2, 3, 3, 3, 3),
    "super-six": (3, 3, 4, 4, 4),
    "last-fox-home": (1, 2, 2, 2, 3),
}
BEGINNER_LIMITS = {
    "classic": (2, 3, 4, 1, 1),
    "penny-drop": (3, 4, 4, 4, 4),
    "super-six": (5, 5, 5, 5, 5),
    "last-fox-home": (2, 3, 4, 1, 1),
}


def beginner_stops(state: State) -> bool:
    """Greedy, and always wants one more roll; but the big board at a crowded table makes it timid."""
    if state.foxes > FOXES:  # With Party's stocks timidity costs little, and it would keep up with Hard.
        return len(state.full_numbers) >= max(BEGINNER_LIMITS[state.variant])
    return _reached(BEGINNER_LIMITS, state)


def flustered_stops(state: State) -> bool:
    """Sound while all goes well, but a beginner again as soon as somebody holds fewer foxes."""
    behind = state.stocks[state.player] > min(state.stocks)
    return beginner_stops(state) if behind else sound_stops(state)


def sound_stops(state: State) -> bool:
    """Rolls until the board turns dangerous, and leaves that board to the next player."""
    return _reached(SOUND_LIMITS, state)


def _reached(limits: Mapping[str, tuple[int, ...]], state: State) -> bool:
    return len(state.full_numbers) >= limits[state.variant][PLAYER_COUNTS.index(len(state.stocks))]


HABITS: dict[str, Callable[[State], bool]] = {
    "easy": beginner_stops,
    "medium": flustered_stops,
    "hard": sound_stops,
}
