"""The journey."""

import json
from itertools import count, cycle

from game.core.match import AnyMatch
from game.den.match import DenMatch
from game.modes.credit import credits_in, give
from game.modes.journey.badges import BADGES
from game.modes.journey.journey import Trophy
from game.modes.journey.stages import STARS_A_STAGE, Stage, all_stages
from game.tools.driver import Driver
from game.tools.journey.games import STAR_GAMES, play, replayed
from game.tools.shots.base import click, shot
from game.ui.journey.finale import Finale
from game.ui.journey.map import MapScene
from game.ui.journey.prizes import PrizeShow
from game.ui.routes import Routes


def _routes(driver: Driver) -> Routes:
    assert isinstance(driver.app.go, Routes)
    return driver.app.go


def set_out(driver: Driver, passed: int = 0, hat: int = 0) -> None:
    """Opens the map for somebody who has passed so many stages."""
    _routes(driver).person.hat = hat
    for done in all_stages()[:passed]:
        driver.app.progress.own.stars |= {
            f"{done.id}.{star}" for star in range((3, 2, 3, 1, 2)[done.number % 5])
        }
    driver.app.progress.own.badges |= {badge.id for badge in BADGES[:passed:2]}
    driver.app.go.journey()
    driver.settle()


def open_stage(driver: Driver, number: int) -> None:
    scene = driver.app.scene
    assert isinstance(scene, MapScene)
    driver.click(scene.trail.place_of(all_stages()[number - 1]))
    driver.settle()


def won_game(driver: Driver, stage: Stage) -> AnyMatch:
    """A stored win, as the person's own."""
    match = replayed(stage, json.loads(STAR_GAMES.read_bytes())[stage.id][0])
    match.set_seat(stage.seat, _routes(driver).person.seat())
    return match


def _finish(driver: Driver, stage: Stage, won: bool) -> None:
    set_out(driver, stage.number - 1)
    games = (play(stage, "beginner", seed) for seed in count())
    match = next(match for match in games if (match.winner == stage.seat) == won)
    match.set_seat(stage.seat, _routes(driver).person.seat())
    driver.app.progress.own.losses.add(f"{stage.id}.earlier")
    driver.app.go.play(match)
    give(_routes(driver).people, credits_in(match))


def _reach_the_summit(driver: Driver) -> None:
    for stage in all_stages()[2::4]:
        driver.app.library.keep(won_game(driver, stage))
    driver.app.library.flush()
    set_out(driver, len(all_stages()), hat=5)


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
def journey_den_table(driver: Driver) -> None:
    set_out(driver, 29)
    match = all_stages()[29].match(_routes(driver).person.seat())
    assert isinstance(match, DenMatch)
    match.die = cycle((6, 1))
    driver.app.go.play(match)
    click(driver, "stop")


@shot
def journey_duel_card(driver: Driver) -> None:
    set_out(driver, 8)
    open_stage(driver, 9)


@shot
def journey_duel_table(driver: Driver) -> None:
    journey_duel_card(driver)
    click(driver, "play", "skip")


@shot
def journey_first_game_won(driver: Driver) -> None:
    opener = all_stages()[8].opener
    assert opener
    _finish(driver, opener, won=True)


@shot
def journey_won(driver: Driver) -> None:
    _finish(driver, all_stages()[4], won=True)
    driver.settle()
    while isinstance(driver.app.scene, PrizeShow):
        click(driver, "use")


@shot
def journey_prize(driver: Driver) -> None:
    _finish(driver, all_stages()[8], won=True)


@shot
def journey_lost(driver: Driver) -> None:
    _finish(driver, all_stages()[12], won=False)
    driver.settle()
    while isinstance(driver.app.scene, PrizeShow):
        click(driver, "next")


@shot
def journey_finale(driver: Driver) -> None:
    _reach_the_summit(driver)
    while isinstance(driver.app.scene, Finale) and not driver.app.scene.page.trophy:
        click(driver, "next")


@shot
def journey_look_back(driver: Driver) -> None:
    journey_finale(driver)
    click(driver, "next")


@shot
def journey_all_stars(driver: Driver) -> None:
    progress = driver.app.progress.own
    progress.stars |= {f"{stage.id}.{star}" for stage in all_stages() for star in range(STARS_A_STAGE)}
    progress.seen.add(Trophy.SUMMIT.progress_key)
    set_out(driver, hat=8)
    click(driver, "next")


@shot
def journey_end(driver: Driver) -> None:
    journey_all_stars(driver)
    click(driver, "skip")


@shot
def journey_rewards(driver: Driver) -> None:
    set_out(driver, 21, hat=2)
    click(driver, "rewards")


@shot
def journey_badges(driver: Driver) -> None:
    journey_rewards(driver)
    click(driver, "badges")
