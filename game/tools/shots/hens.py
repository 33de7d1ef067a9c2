"""A running game of Fox and Hens."""

from dataclasses import replace

from game import hens
from game.core.seats import HUMAN, plain_seat
from game.hens.match import HensMatch
from game.tools.driver import Driver
from game.tools.shots.base import CHAIN, KIDNAP, RETURN, begin, crowd, played_hens, seats, shot


@shot
def hens_game(driver: Driver) -> None:
    begin(driver, played_hens(seats(HUMAN, "medium"), 19, seed=5))
    driver.click(driver.circle(driver.board.table.state.moves()[-1].origin))


@shot
def hens_chain(driver: Driver) -> None:
    begin(driver, HensMatch(crowd(2), start=CHAIN))
    driver.drag(driver.circle("a5"), driver.circle("c5"))


@shot
def hens_kidnap(driver: Driver) -> None:
    begin(
        driver,
        HensMatch([replace(plain_seat(0, HUMAN), overlay=True), plain_seat(1, "easy")], start=KIDNAP),
        "hint",
    )


@shot
def hens_return(driver: Driver) -> None:
    driver.app.change_setting("foxes_at_bottom", True)
    begin(driver, HensMatch(seats("hard", HUMAN), start=RETURN))


@shot
def hens_stalling(driver: Driver) -> None:
    match = HensMatch(
        seats(HUMAN, HUMAN), hens.Rules(board=37), start=".F./.F.../......./.HHHHH./.HHHHH./HHHHH/HHH h -"
    )
    for move in ["b4-a4", "d7-e7", "a4-b4", "e7-d7"] * 8:
        match.play(move)
    begin(driver, match)
    driver.drag(driver.circle("d4"), driver.circle("e5"))


@shot
def hens_coach(driver: Driver) -> None:
    begin(driver, HensMatch([replace(plain_seat(0, HUMAN), coach=True), plain_seat(1, "easy")]))
    driver.drag(driver.circle("b4"), driver.circle("b5"))


@shot
def hens_quick(driver: Driver) -> None:
    driver.app.change_setting("details", True)
    rules = hens.Rules(hens_goal=5, foxes_goal=7)
    begin(driver, HensMatch(seats(HUMAN, "hard"), rules, start="H../..H/.F.H..H/H...F.H/HH.HH.H/HHH/H.H h -"))


@shot
def hens_resign(driver: Driver) -> None:
    begin(driver, HensMatch(crowd(2)), "more", "resign")


@shot
def hens_more(driver: Driver) -> None:
    begin(driver, HensMatch(crowd(2)), "more")
