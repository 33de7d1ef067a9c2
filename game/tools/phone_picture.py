"""The README's picture of a table with phones. Chromium poses as them, on loopback."""

import io
import shutil
import time
from dataclasses import replace

import pygame
from playwright.sync_api import Browser, Page, sync_playwright

from game.core.seats import HUMAN, plain_seat
from game.store.people import GUEST
from game.tools.driver import Driver, driven
from game.tools.shots.base import den_at_risk
from game.tools.shots.phones import open_table
from game.ui.kit.paint import shapes

_SCREEN, _PHONE = (960, 600), (300, 560)
_BEZEL, _GAP = 12, 18
_NAMES = ("Ada", "Ben", "Cleo", "Dan")
_FLAGS = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def table_with_phones() -> pygame.Surface:
    with driven(_SCREEN) as driver, sync_playwright() as playwright:
        driver.step = 0.1
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        seats = [replace(plain_seat(index, HUMAN, name), person=GUEST) for index, name in enumerate(_NAMES)]
        link = open_table(driver).link
        driver.app.go.play(den_at_risk(seats))
        driver.app.go.phones()
        phones = [_sit_down(driver, browser, link, name) for name in _NAMES[:2]]
        driver.click("done")
        _let_time_pass(driver, 4)
        shots = [pygame.image.load(io.BytesIO(phone.screenshot())) for phone in phones]
        return _side_by_side([shots[0], driver.picture(), shots[1]])


def _sit_down(driver: Driver, browser: Browser, link: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": _PHONE[0], "height": _PHONE[1]}, locale="en")
    page.goto(link)
    while not page.query_selector("#name"):
        _let_time_pass(driver, 0.1)
    page.fill("#name", name)
    page.click('[data-action="sit-as-guest"]')
    _let_time_pass(driver, 1)
    return page


def _let_time_pass(driver: Driver, seconds: float) -> None:
    """For the window and the browser alike."""
    for _ in range(round(seconds / driver.step)):
        time.sleep(driver.step)
        driver.frames()


def _side_by_side(screens: list[pygame.Surface]) -> pygame.Surface:
    frames = [screen.get_rect().inflate(2 * _BEZEL, 2 * _BEZEL) for screen in screens]
    size = sum(frame.width + _GAP for frame in frames) - _GAP, max(frame.height for frame in frames)
    picture, left = pygame.Surface(size, pygame.SRCALPHA), 0
    for screen, frame in zip(screens, frames, strict=True):
        frame.bottomleft = left, picture.height
        picture.blit(shapes.plate(frame.size, "#20242b", 2 * _BEZEL, "#59616e", 2, 1), frame)
        picture.blit(screen, screen.get_rect(center=frame.center))
        left = frame.right + _GAP
    return picture
