"""The cup, from its set-up to its podium."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.core.match import AnyMatch
from game.core.seats import HUMAN, Seat, plain_seat
from game.den.match import DenMatch, fair_die
from game.games import GAMES
from game.modes.cup.run import CupRun
from game.store.people import GUEST
from game.tools.driver import Driver
from game.tools.shots.base import click, crowd, seats, shot

_BOTH = ("den", "hens", "den")


def cup_run_of(driver: Driver) -> CupRun:
    return CupRun(driver.app.store)


def play_out(match: AnyMatch, seed: int, moves: int = 9999) -> AnyMatch:
    """Easy plays for everybody."""
    rng = Random(seed)
    if isinstance(match, DenMatch):
        match.die = fair_die(seed)
    while not match.is_over and len(match.moves) < moves:
        match.make(GAMES[match.game].choose(match.state, match.seats[0].played_by("easy"), rng))
    return match


def _cup(driver: Driver, players: Sequence[Seat], rounds: Sequence[str], games: int) -> CupRun:
    cup_run, guests = cup_run_of(driver), [replace(seat, person=GUEST * seat.is_person) for seat in players]
    cup_run.begin(guests, rounds, catch_up=True)
    cup_run.file.change(lambda cup: replace(cup, began=0))  # The same draw every time.
    for seed in range(games):
        for match in cup_run.start(lambda *_: guests):
            cup_run.note(play_out(match, seed))
    driver.app.go.cup()
    return cup_run


@shot
def cup_set_up(driver: Driver) -> None:
    driver.app.go.cup()
    click(driver, "guest", "guest", "medium", "more-options", "catch-up", "back", "length-long")


@shot
def cup_begins(driver: Driver) -> None:
    _cup(driver, seats(HUMAN, "easy", "medium"), _BOTH, 0)


@shot
def cup_table(driver: Driver) -> None:
    _cup(driver, crowd(), ("den", "hens") * 4 + ("den",), 4)
    click(driver, "come-and-go", "remove-2", "start")


@shot
def cup_duel(driver: Driver) -> None:
    _cup(driver, crowd(5), _BOTH, 3)


@shot
def cup_players(driver: Driver) -> None:
    _cup(driver, crowd(4), _BOTH, 1)
    click(driver, "come-and-go", "guest")


@shot
def cup_game(driver: Driver) -> None:
    _cup(driver, [plain_seat(0, HUMAN, "Magdalena"), plain_seat(1, HUMAN, "Alexander")], _BOTH, 1)
    click(driver, "next")
    driver.drag(driver.circle("d4"), driver.circle("d5"))
    driver.settle()
    driver.app.notice.text = ""  # The tip on the first hen home would take the place of the card.


@shot
def cup_podium(driver: Driver) -> None:
    _cup(driver, crowd(), _BOTH, 5)


@shot
def cup_awards(driver: Driver) -> None:
    cup_podium(driver)
    click(driver, "awards")


@shot
def cup_final(driver: Driver) -> None:
    _cup(driver, crowd(), ("hens", "hens"), 4)


@shot
def cup_podium_of_three(driver: Driver) -> None:
    _cup(driver, seats(HUMAN, "easy", HUMAN), ("den",) * 3, 3)
