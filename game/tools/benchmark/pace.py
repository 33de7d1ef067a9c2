"""How briskly Fox Den goes with the default settings, by the game's own clock."""

import random
from collections.abc import Iterator

from game import den
from game.den.match import DenMatch
from game.den.rules import STOP
from game.tools.driver import FRAME, Driver, driven
from game.tools.shots.base import seats
from game.ui.kit.controls.kinds import Button
from game.ui.kit.display import SMALLEST
from game.ui.kit.pointer import RUN_SECONDS

GAMES = 5
_PATIENCE = 2  # The seconds of a still picture after which the person tries a click on the table.


def measure() -> Iterator[str]:
    with driven(SMALLEST) as driver:
        driver.app.hidden = True  # Nothing need be drawn.
        seconds, rolls = map(sum, zip(*(watch_computers(driver, seed) for seed in range(GAMES)), strict=True))
        yield f"A roll between two computers: {seconds / rolls:.2f} s, over {rolls} rolls"
        clicks, choices = map(
            sum, zip(*(play_a_computer(driver, seed) for seed in range(GAMES)), strict=True)
        )
        yield f"A person's clicks for each decision: {clicks / choices:.2f}, over {choices} decisions"


def watch_computers(driver: Driver, seed: int) -> tuple[float, int]:
    """Returns the seconds and the rolls of one game."""
    match, frames = DenMatch(seats("medium", "medium"), seed=seed), 0
    driver.app.go.play(match, seed)
    while not match.is_over:
        driver.app.library.flush()
        driver.frames()
        frames += 1
    return frames * FRAME, sum(move != STOP for move in match.moves)


def play_a_computer(driver: Driver, seed: int) -> tuple[int, int]:
    """Returns the clicks and the decisions of a person who clicks as soon as their button is lit."""
    match, rng, clicks, still = DenMatch(seats("human", "medium"), seed=seed), random.Random(seed), 0, 0.0
    driver.app.go.play(match, seed)
    driver.wait(2 * RUN_SECONDS)  # Or the clicks would be a run from the last game, which is ignored.
    while not match.is_over:
        driver.app.library.flush()
        driver.frames()
        still = 0 if driver.app.is_moving else still + FRAME
        lit = [
            button.key
            for button in driver.app.scene.controls()
            if isinstance(button, Button) and button.enabled
        ]
        if match.state.player == 0 and (choice := den.choose(match.state, "medium", rng)) in lit:
            driver.click(choice)
        elif still > _PATIENCE:
            driver.click(driver.app.display.area.center)
        else:
            continue
        clicks, still = clicks + 1, 0
    return clicks, sum(state.player == 0 for state in match.states[:-1])
