"""Picks Fox Den's puzzles from the solved game for two, and writes assets/puzzles/den.jsonl.

In each theme the answer goes against what most people would do: Hard's habit of stopping at the first full
number, or the urge to roll on when behind or nearly out.
"""

import json
from collections.abc import Callable
from dataclasses import asdict
from random import Random

from game.den.ai.exact import LAYERS, positions_in
from game.den.rules import ROLL, STOP, State
from game.modes.den_puzzles import DEN_PUZZLE_FILE, DenPuzzle

CLEAR_GAP = 0.03  # Between the two chances.
OPEN_GAME = (0.15, 0.85)  # The better chance lies between these, so that the choice still matters.
PER_THEME = 4

# The answer, and what must be true of the solver's stock, the rival's and the position.
THEMES: dict[str, tuple[str, Callable[[int, int, State], bool]]] = {
    "rival-nearly-out": (ROLL, lambda own, rival, state: rival <= 2 and own >= 3),
    "nearly-out": (ROLL, lambda own, rival, state: 2 <= own <= 3 and rival >= 3),
    "little-to-lose": (ROLL, lambda own, rival, state: state.pick_up_size <= 3 and min(own, rival) >= 4),
    "behind": (STOP, lambda own, rival, state: own >= rival + 2 and len(state.full_numbers) == 1),
    "much-to-lose": (STOP, lambda own, rival, state: own <= 3 and len(state.full_numbers) <= 2),
    "trap": (STOP, lambda own, rival, state: rival <= 2 and own >= 3 and len(state.full_numbers) <= 2),
}


def fits(puzzle: DenPuzzle) -> bool:
    answer, holds = THEMES[puzzle.theme]
    (own, rival), state = puzzle.stocks, puzzle.start
    if not (state.full_numbers and holds(own, rival, state)):
        return False
    worse, better = sorted(puzzle.chances.values())
    return puzzle.answer == answer and better - worse >= CLEAR_GAP and OPEN_GAME[0] < better < OPEN_GAME[1]


def pick() -> list[DenPuzzle]:
    """No two of a theme have the same stocks, and the order gives no answer away."""
    rng = Random(0)
    states = [state for layer in LAYERS for state in positions_in("classic", layer) if min(state.stocks) < 12]
    rng.shuffle(states)
    picked: list[DenPuzzle] = []
    for theme in THEMES:
        by_stocks: dict[tuple[int, ...], DenPuzzle] = {}
        for puzzle in filter(fits, (DenPuzzle(state.stocks, state.board, theme) for state in states)):
            if puzzle.id not in {other.id for other in picked}:
                by_stocks.setdefault(puzzle.stocks, puzzle)
            if len(by_stocks) == PER_THEME:
                break
        picked += by_stocks.values()
    rng.shuffle(picked)
    return picked


def main() -> None:
    puzzles = pick()
    DEN_PUZZLE_FILE.write_text("".join(json.dumps(asdict(each)) + "\n" for each in puzzles), encoding="utf-8")
    print(f"{len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
