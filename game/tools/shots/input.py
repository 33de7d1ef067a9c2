"""Typing a name, importing a record, and what a gamepad's player sees."""

from game.tools.driver import Driver
from game.tools.shots.base import click, shot
from game.ui.dialogs.import_game import ImportDialog
from game.ui.kit.actions import Device
from game.ui.kit.controls.kinds import NameField
from game.ui.shell.keyboard import ScreenKeyboard


def _take_up(driver: Driver, device: Device) -> None:
    focus = driver.app.controls.focus
    focus.device, focus.by_keyboard = device, True


@shot
def screen_keyboard(driver: Driver) -> None:
    click(driver, "den-friends", "portrait-0")
    field = driver.control("name")
    assert isinstance(field, NameField)
    driver.app.go.dialog(ScreenKeyboard(driver.app.context, field))
    click(driver, "letter-0", "letter-3", "letter-0")
    _take_up(driver, Device.PLAYSTATION)


@shot
def pad_buttons(driver: Driver) -> None:
    _take_up(driver, Device.XBOX)
    driver.app.go.keys()


@shot
def import_game(driver: Driver) -> None:
    folder = driver.app.home / "Ada" / "Downloads"
    (folder / "Holidays").mkdir(parents=True)
    for number in range(12):
        (folder / f"fox-and-hens-{number + 1}.json").touch()
    click(driver, "my-games", "import")
    assert isinstance(driver.app.scene, ImportDialog)
    driver.app.scene.browse(folder)
