"""A running game of Fox Den."""

from itertools import cycle

from game.core.seats import HUMAN
from game.den.deals import PARTY, deal
from game.den.match import DenMatch
from game.den.rules import FACES
from game.modes.den_puzzles import all_den_puzzles
from game.tools.driver import Driver
from game.tools.shots.base import begin, click, crowd, den_at_risk, seats, shot
from game.ui.den.lot import Lot


@shot
def den_game(driver: Driver) -> None:
    begin(driver, den_at_risk(seats(HUMAN, "medium", "expert")))


@shot
def den_placing(driver: Driver) -> None:
    driver.app.change_setting("quick_placing_offered", True)
    driver.app.change_setting("place_by_hand", True)
    match = den_at_risk(seats(HUMAN, "easy"))
    match.die = cycle(face for face in reversed(FACES[:-1]) if face not in match.state.full_numbers)
    begin(driver, match, "roll")


@shot
def den_six(driver: Driver) -> None:
    begin(driver, den_at_risk(crowd()), "hint")


@shot
def den_details(driver: Driver) -> None:
    driver.app.change_setting("details", True)
    begin(driver, den_at_risk(crowd()))


@shot
def den_head_start(driver: Driver) -> None:
    begin(driver, DenMatch(seats(HUMAN, "hard"), stocks=(5, 55)))


@shot
def den_party(driver: Driver) -> None:
    begin(driver, DenMatch(crowd(), stocks=deal(6, PARTY)))


@shot
def den_turn_card(driver: Driver) -> None:
    begin(driver, DenMatch(crowd(3), seed=1), "roll")


@shot
def den_lopsided(driver: Driver) -> None:
    begin(driver, DenMatch(crowd(), stocks=(95, 5, 5, 5, 5, 5)))


@shot
def den_puzzle(driver: Driver) -> None:
    puzzle = all_den_puzzles()[0]
    driver.app.go.den_puzzle(puzzle)
    click(driver, puzzle.answer)


@shot
def den_real_dice(driver: Driver) -> None:
    begin(driver, DenMatch(crowd(4), "super-six", real_dice=True), "face-3")


@shot
def den_lot(driver: Driver) -> None:
    """It would go on to the game by itself, so it is held at its end."""
    driver.app.go.dialog(lot := Lot(driver.app.context, crowd(), 3, lambda: None))
    driver.until(lambda: lot.is_drawn)
