"""The licences can be read from the settings, to their last word."""

import re

import pygame

from game.tools.standalone.works import WORKS
from game.ui import routes
from game.ui.dialogs.licences import pages_of


def letters(text):
    return re.sub(r"[\W_]", "", text)


def test_no_word_is_lost_between_the_pages():
    for licence in (work.licence() for work in WORKS):
        assert letters("".join(pages_of(licence.text))) == letters(licence.text)


def test_a_download_shows_what_its_build_collected_page_by_page(driver, tmp_path, monkeypatch):
    licence = next(work for work in WORKS if work.name == "pygame-ce").licence()
    licence.write(tmp_path)
    monkeypatch.setattr(routes, "COLLECTED", tmp_path)
    for key in ("settings", "licences", "licence-0"):
        driver.click(key)
    scene = driver.app.scene
    assert not driver.control("previous").enabled
    shown = scene.describe()
    while driver.control("next").enabled:
        driver.key(pygame.K_PAGEDOWN)
        shown += scene.describe()
    assert {licence.source, "END OF TERMS AND CONDITIONS"} <= set(shown)
    last = scene.page
    driver.click("previous")
    assert scene.page == last - 1


def test_a_checkout_shows_those_of_its_fonts(driver):
    driver.click("settings")
    driver.click("licences")
    said = " ".join(driver.app.scene.describe())
    assert all(words in said for words in ("Nunito", "Comfortaa", "Noto Sans", "installed separately"))
