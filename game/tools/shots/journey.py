"""The journey."""

from itertools import count

from game.core.refereeing.events import Ended
from game.modes.journey.badges import BADGES
from game.modes.journey.stages import all_stages
from game.tools.driver import Driver
from game.tools.journey.games import play
from game.tools.shots.base import click, shot
from game.ui.journey.map import MapScene
from game.ui.journey.routes import JourneyRoutes
from game.ui.routes import Routes


def set_out(driver: Driver, passed: int = 0, hat: int = 0) -> JourneyRoutes:
    """Opens the map for somebody who has passed so many stages."""
    routes = driver.app.go
    assert isinstance(routes, Routes)
    routes.person.hat = hat
    for done in all_stages()[:passed]:
        driver.app.progress.own.stars |= {
            f"{done.id}.{star}" for star in range((3, 2, 3, 1, 2)[done.number % 5])
        }
    driver.app.progress.own.badges |= {badge.id for badge in BADGES[:passed:2]}
    journey = JourneyRoutes(driver.app.context, routes.people, driver.app.library)
    journey.open()
    driver.settle()
    return journey


def open_stage(driver: Driver, number: int) -> None:
    scene = driver.app.scene
    assert isinstance(scene, MapScene)
    driver.click(scene.trail.place_of(all_stages()[number - 1]))
    driver.settle()


def _finish(driver: Driver, number: int, won: bool) -> None:
    journey, played = set_out(driver, number - 1), all_stages()[number - 1]
    games = (play(played, "beginner", seed) for seed in count())
    match = next(match for match in games if (match.winner == played.seat) == won)
    routes = driver.app.go
    assert isinstance(routes, Routes)
    match.set_seat(played.seat, routes.person.seat())
    driver.app.progress.own.losses.add(f"{played.id}.earlier")
    occasion = journey.occasion_for(match)
    assert occasion
    for listener in occasion.listeners:
        listener(Ended(match.winner))
    routes.play(match, occasion=occasion)


@shot
def journey_start(driver: Driver) -> None:
    set_out(driver)


@shot
def journey_map(driver: Driver) -> None:
    set_out(driver, 21, hat=1)


@shot
def journey_card(driver: Driver) -> None:
    set_out(driver, 11)
    open_stage(driver, 12)


@shot
def journey_den_card(driver: Driver) -> None:
    set_out(driver, 25)
    open_stage(driver, 25)


@shot
def journey_lesson(driver: Driver) -> None:
    set_out(driver)
    open_stage(driver, 1)
    click(driver, "learn")


@shot
def journey_talk(driver: Driver) -> None:
    set_out(driver, 17, hat=3)
    open_stage(driver, 18)
    click(driver, "play", "next")


@shot
def journey_table(driver: Driver) -> None:
    set_out(driver, 10)
    open_stage(driver, 11)
    click(driver, "play")


@shot
def journey_pause(driver: Driver) -> None:
    set_out(driver, 4)
    open_stage(driver, 5)
    click(driver, "play", "more")


@shot
def journey_help(driver: Driver) -> None:
    journey_pause(driver)
    click(driver, "resume", "hint")


@shot
def journey_won(driver: Driver) -> None:
    _finish(driver, 9, won=True)


@shot
def journey_lost(driver: Driver) -> None:
    _finish(driver, 13, won=False)


@shot
def journey_rewards(driver: Driver) -> None:
    set_out(driver, 21, hat=2)
    click(driver, "rewards")


@shot
def journey_badges(driver: Driver) -> None:
    journey_rewards(driver)
    click(driver, "badges")
