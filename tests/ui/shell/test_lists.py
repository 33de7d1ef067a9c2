"""Sliders, lists that scroll, and importing a record."""

import os

import pygame
import pytest

from game.store.records import listing
from tests.samples import record_bytes
from tests.ui.kit import keys_on_offer, played, scene_name
from tests.ui.sdl_events import scroll


@pytest.fixture
def games(driver, home):
    """My games, with 300 of them."""
    (home / "games").mkdir(parents=True, exist_ok=True)
    for number in range(300):
        (home / "games" / f"{number}.json").write_bytes(record_bytes(moves=["c4-c5"], id=f"{number:016x}"))
    driver.click("my-games")
    driver.settle()


def test_a_slider_jumps_to_a_click_and_follows_a_drag(driver):
    driver.click("settings")
    track = driver.control("volume").rect
    driver.click(track.center)
    assert driver.app.settings.volume == pytest.approx(50, abs=1)
    driver.drag(track.center, (track.right + 90, track.bottom + 200))
    assert driver.app.settings.volume == 100
    driver.move_to(track.midleft)
    assert driver.app.settings.volume == 100


@pytest.mark.parametrize("steps", [1, 4, 12, 32])
def test_a_list_goes_the_whole_way_however_finely_it_is_scrolled(driver, games, steps):
    top = driver.control("open-4").rect.top
    scroll(driver, 4, steps)
    assert driver.control("open-4").rect.top == pytest.approx(top - 240)
    scroll(driver, -50, steps)
    assert driver.control("open-4").rect.top == top


def test_a_scene_hears_every_line_that_a_trackpad_scrolls(driver, monkeypatch):
    lines = []
    monkeypatch.setattr(driver.app.scene, "scroll", lines.append)
    scroll(driver, 4, steps=32)
    assert lines == [1, 1, 1, 1]


def test_only_the_rows_near_the_view_are_read(driver, games, monkeypatch):
    read, load = [], listing.record.load
    monkeypatch.setattr(listing.record, "load", lambda path: read.append(path) or load(path))
    bar = driver.control("scroll").rect
    driver.drag(bar.move(0, 5).midtop, bar.move(0, 50).midbottom, steps=1)
    driver.settle()
    assert "open-299" in keys_on_offer(driver)
    assert 0 < len(read) <= 10


def test_keys_reach_every_row(driver, games):
    for _ in range(12):
        driver.key(pygame.K_DOWN)
    row = driver.app.controls.focused
    assert (row.key, row.rect.height) == ("open-12", pytest.approx(row.whole.height))
    driver.key(pygame.K_END)
    driver.settle()
    assert "open-299" in keys_on_offer(driver)


def test_the_hidden_part_of_a_row_takes_no_click(driver, games):
    scroll(driver, 1, steps=1)
    row = driver.control("open-0")
    driver.click((row.rect.centerx, row.rect.top - 6))
    assert scene_name(driver) == "MyGames"
    driver.click("open-0")
    assert scene_name(driver) == "PlayScene"


def test_a_record_is_imported_by_browsing_from_the_downloads(driver, tmp_path, monkeypatch):
    downloads = tmp_path / "Downloads"
    (downloads / "From Grandma").mkdir(parents=True)
    (downloads / "From Grandma" / f"{'long & ' * 15}.JSON").write_bytes(record_bytes(moves=["c4-c5"]))
    for age, name in enumerate(["new.json", "old.json", "photo.jpg", ".hidden.json"]):
        (downloads / name).write_text("no record")
        os.utime(downloads / name, (0, 1e9 - age))
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: downloads)
    for key in ("my-games", "import", "entry-0"):
        driver.click(key)
    dialog = driver.app.scene
    assert [path.name for path in dialog.entries] == ["new.json", "old.json", "From Grandma"]
    assert "new.json" in driver.app.notice.text
    dialog.browse(tmp_path / "gone")
    assert dialog.entries == []
    for key in ("downloads", "entry-2", "entry-0"):
        driver.app.notice.text = ""
        driver.click(key)
    assert played(driver.app.scene.match) == ["c4-c5"]
