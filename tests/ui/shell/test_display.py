"""Where the window opens, and what of it is remembered."""

import pygame
import pytest

from game.store.settings import Settings
from game.ui.kit.display import opening_size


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
def test_the_window_and_its_title_bar_fit_the_first_monitor(monkeypatch, monitors, remembered, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: monitors)
    assert opening_size(remembered) == size


@pytest.mark.parametrize(
    ("event", "size", "maximised"),
    [(pygame.WINDOWMAXIMIZED, (1000, 700), True), (pygame.WINDOWSIZECHANGED, (1024, 731), False)],
    ids=["maximised", "the green button of a Mac with a notch"],
)
def test_only_a_dragged_size_is_remembered(driver, home, event, size, maximised):
    driver.resize((900, 620))
    pygame.event.post(pygame.Event(event))
    driver.resize(size)
    driver.app.settings.save().result()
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
