"""Setting a game up, and the people who play."""

from dataclasses import replace

from game.core.match import AnyMatch
from game.core.seats import Seat, seat_for
from game.tools.driver import Driver
from game.tools.shots.base import begin, click, crowd, played_den, played_hens, shot


def _known_crowd(driver: Driver) -> list[Seat]:
    """The crowd, as people of the household."""
    people = driver.app.store.people
    everyone = [replace(seat, person=people.add().id) for seat in crowd()]
    for seat in everyone:
        people.remember(seat)
    return everyone


def _household(driver: Driver) -> None:
    """Six people, with some games behind them."""
    app, everyone = driver.app, _known_crowd(driver)
    app.settings.seats["den", "friends"] = everyone
    matches = [played_den(everyone[seed : seed + 3], 999, seed) for seed in range(4)]
    duels = [played_hens([everyone[1], seat_for(1, 2 + seed)], 0) for seed in range(6)]
    for seed, duel in enumerate(duels):
        duel.resign(int(seed != 2))
    games: list[AnyMatch] = [*matches, *duels]
    for match in games:
        app.library.keep(match)


@shot
def set_up_den(driver: Driver) -> None:
    click(driver, "den-computer", "more-options", "head-start-0", "head-start-0", "real_dice", "back")


@shot
def set_up_den_six(driver: Driver) -> None:
    everyone = _known_crowd(driver)
    driver.app.settings.seats["den", "friends"] = [replace(everyone[0], head_start=1), *everyone[1:]]
    click(driver, "den-friends", "remove-5", "remove-4", "medium", "expert")


@shot
def set_up_hens(driver: Driver) -> None:
    click(driver, "hens-computer", "hard", "quick")


@shot
def set_up_den_more(driver: Driver) -> None:
    set_up_den_six(driver)
    click(driver, "more-options", "head-start-1", "head-start-1")


@shot
def set_up_hens_more(driver: Driver) -> None:
    click(driver, "hens-computer", "hard", "more-options", "paws-1-2", "head-start-0")


@shot
def house_rules(driver: Driver) -> None:
    click(driver, "hens-computer", "more-options", "house-rules", "paths-lined")


@shot
def seat(driver: Driver) -> None:
    click(driver, "hens-computer", "portrait-0")


@shot
def table_seats(driver: Driver) -> None:
    begin(driver, played_den(crowd(), 9), "more", "players", "hand-over-1")


@shot
def game_details(driver: Driver) -> None:
    begin(driver, played_hens(crowd(2), 2), "more", "details-page")


@shot
def menu_with_games(driver: Driver) -> None:
    driver.app.library.keep(played_hens(crowd(2), 2))
    driver.app.library.flush()
    driver.app.go.menu()


@shot
def household(driver: Driver) -> None:
    _household(driver)
    driver.app.go.statistics()


@shot
def person(driver: Driver) -> None:
    household(driver)
    click(driver, "person-0")


@shot
def person_picker(driver: Driver) -> None:
    _household(driver)
    driver.app.go.choose_person()
