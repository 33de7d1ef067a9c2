"""The menu and the pages round the games."""

import pygame

from game import hens
from game.core.seats import HUMAN
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.tools.driver import Driver
from game.tools.shots.base import begin, click, crowd, fill_library, played_hens, seats, shot


@shot
def menu(driver: Driver) -> None:
    driver.app.go.menu()


@shot
def menu_continue(driver: Driver) -> None:
    begin(driver, played_hens(crowd(2), 10), "more", "menu")


@shot
def rules_den(driver: Driver) -> None:
    begin(driver, DenMatch(seats(HUMAN, "easy"), "penny-drop"), "more", "rules", "page-roll")


@shot
def rules_hens(driver: Driver) -> None:
    begin(
        driver,
        HensMatch(seats(HUMAN, "easy"), hens.Rules(37, "lined", True, True, False)),
        "more",
        "rules",
        "page-kidnap",
    )


@shot
def settings(driver: Driver) -> None:
    click(driver, "settings")
    driver.key(pygame.K_TAB)


@shot
def keys(driver: Driver) -> None:
    driver.key(pygame.K_F1)


@shot
def my_games(driver: Driver) -> None:
    fill_library(driver)
    click(driver, "my-games", "delete-4")


@shot
def my_games_empty(driver: Driver) -> None:
    click(driver, "my-games")


@shot
def statistics(driver: Driver) -> None:
    fill_library(driver)
    click(driver, "my-games", "statistics", "everyone")


@shot
def apology(driver: Driver) -> None:
    driver.app.go.apology(driver.app.home / "crash.log")
