"""Where the window opens, and what of it is remembered."""

import pygame
import pytest
from pygame import Rect

from game.store.settings import Settings
from game.tools.driver import driven
from game.ui.kit.display import opening_place

SIDE_BY_SIDE = [Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)]


@pytest.mark.parametrize(
    ("monitors", "remembered", "size"),
    [
        ([(1920, 1080)], None, (1280, 800)),
        ([(3840, 2160)], None, (2419, 1512)),
        ([(1366, 768)], None, (1280, 660)),
        ([(1366, 768), (3840, 2160)], (3000, 2000), (1339, 660)),
        ([(1920, 1080)], (300, 700), (800, 700)),
    ],
)
def test_the_window_and_its_title_bar_fit_the_first_monitor(monitors, remembered, size):
    assert opening_place(None, remembered, [Rect((0, 0), each) for each in monitors]).size == size


@pytest.mark.parametrize(
    ("was", "opens"),
    [
        ((70, 90, 1000, 700), (70, 90, 1000, 700)),
        ((-2400, -100, 2200, 1200), (-2400, -100, 2200, 1200)),  # On the second monitor, which is larger.
        ((1500, 600, 1000, 700), (1500, 600, 1000, 700)),  # Partly off the screen.
        ((70, 0, 1000, 700), (70, 24, 1000, 700)),  # With room for the title bar.
        ((70, 90, 3000, 2000), (38, 90, 1882, 929)),  # The monitor has become smaller.
        ((2000, 90, 1000, 700), (460, 190, 1000, 700)),  # Its monitor is gone.
        ((1900, 90, 1000, 700), (460, 190, 1000, 700)),  # Too little is left to get hold of.
        ((70, -500, 1000, 700), (460, 190, 1000, 700)),
    ],
)
def test_the_window_opens_where_it_was_if_that_is_on_a_monitor(was, opens):
    assert opening_place(was[:2], was[2:], SIDE_BY_SIDE) == opens


def test_a_window_that_was_moved_opens_there_again(home):
    with driven((800, 600), home) as driver:
        driver.app.display.window.position = 30, 50
        pygame.event.post(pygame.Event(pygame.WINDOWMOVED, x=30, y=50))  # The dummy driver sends none.
        driver.wait(0.2)
    with driven((800, 600), home) as driver:
        assert driver.app.display.window.position == (30, 50)


@pytest.mark.parametrize(
    ("event", "size", "maximised"),
    [(pygame.WINDOWMAXIMIZED, (1000, 700), True), (pygame.WINDOWSIZECHANGED, (1024, 731), False)],
    ids=["maximised", "the green button of a Mac with a notch"],
)
def test_only_a_dragged_size_is_remembered(driver, home, event, size, maximised):
    driver.resize((900, 620))
    pygame.event.post(pygame.Event(event))
    driver.resize(size)
    driver.app.settings.save()
    driver.app.library.flush()
    stored = Settings.load(home)
    assert (stored.window_size, stored.maximised) == ((900, 620), maximised)


def test_a_maximised_window_stays_so_through_being_minimised(driver):
    display = driver.app.display
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        display.follow(pygame.Event(kind))
    assert display.maximised
    display.window.size = 900, 620
    display.follow(pygame.Event(pygame.WINDOWSIZECHANGED))
    assert not display.maximised
