"""The end of a game."""

from itertools import count

from game.core.seats import HUMAN
from game.den.match import DenMatch
from game.tools.driver import Driver
from game.tools.shots.base import begin, crowd, played_den, played_hens, seats, shot


@shot
def den_result(driver: Driver) -> None:
    begin(driver, played_den(crowd(), 999))


@shot
def hens_result(driver: Driver) -> None:
    first = played_hens(seats(HUMAN, "easy"), 999)
    first.two_games = True
    second = first.rematch()
    second.resign(0)
    begin(driver, second)


@shot
def den_won(driver: Driver) -> None:
    begin(driver, _den_won_by(0, HUMAN, "medium"))


@shot
def den_won_at_a_full_table(driver: Driver) -> None:
    begin(driver, _den_won_by(0, HUMAN, "easy", "medium", "hard", "expert", HUMAN))


@shot
def hens_lost(driver: Driver) -> None:
    games = (played_hens(seats(HUMAN, "expert"), 999, seed) for seed in count())
    begin(driver, next(match for match in games if match.winner == 1))


@shot
def hens_drawn(driver: Driver) -> None:
    match = played_hens(seats(HUMAN, "hard"), 20)
    match.agree_draw()
    begin(driver, match)


def _den_won_by(seat: int, *kinds: str) -> DenMatch:
    games = (played_den(seats(*kinds), 999, seed) for seed in count())
    return next(match for match in games if match.winner == seat)
