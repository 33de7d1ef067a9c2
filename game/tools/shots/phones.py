"""A table that is open to phones. The devices are put into its list, so none needs to connect."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.seats import Seat
from game.phones.host import Host, News
from game.store.people import GUEST
from game.tools.driver import Driver
from game.tools.shots.base import click, crowd, shot
from game.tools.shots.cup import cup_run_of
from game.ui.routes import Routes


def open_table(driver: Driver, players: Sequence[Seat] = ()) -> Host:
    routes = driver.app.go
    assert isinstance(routes, Routes)
    host = routes.phone_routes.table.open()
    for seat in players:
        device, _ = host.door.let_in("", host.door.code)
        device.players.append(seat)
    return host


def _guests(count: int) -> list[Seat]:
    return [replace(seat, person=GUEST) for seat in crowd(count)]


@shot
def phones(driver: Driver) -> None:
    click(driver, "den-friends", "phones")


@shot
def phones_in(driver: Driver) -> None:
    host = open_table(driver, _guests(4))
    host.door.let_in("", host.door.code)
    click(driver, "den-friends", "phones")


def _duels(driver: Driver, players: int, phones: int) -> Host:
    seats = _guests(players)
    cup_run_of(driver).begin(seats, ("hens", "hens"), catch_up=False)
    host = open_table(driver, seats[:phones])
    driver.app.go.cup()
    click(driver, "next")
    return host


@shot
def cup_two_duels(driver: Driver) -> None:
    _duels(driver, players=4, phones=3).news.append(News(_guests(1)[0], "fox-cheer"))


@shot
def cup_three_duels(driver: Driver) -> None:
    _duels(driver, players=6, phones=6)
