"""The licences, as a checkout and as a download show them."""

from game.tools.driver import Driver
from game.tools.shots.base import click, shot
from game.tools.standalone.works import WORKS
from game.ui.dialogs.licences import Licences


@shot
def licences(driver: Driver) -> None:
    click(driver, "settings", "licences")


@shot
def licences_of_a_download(driver: Driver) -> None:
    app = driver.app
    app.restack([*app.stack, Licences(app.context, [work.licence() for work in WORKS], app.go.licence)])


@shot
def licence_text(driver: Driver) -> None:
    click(driver, "settings", "licences", "licence-2", "next")
