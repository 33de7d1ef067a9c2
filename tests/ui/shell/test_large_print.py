"""That everything fits in large print is tested in test_looks.py."""

import pygame
import pytest
from pygame import Vector2

from game.ui.kit.display import RAIL
from tests.ui.kit import enter, played, scene_name, start_den, start_hens


@pytest.fixture
def large(driver):
    driver.resize((1280, 720))
    usual = driver.app.display.scale
    driver.app.go.settings()
    driver.click("large_print")
    driver.app.go.back()
    driver.frames()
    assert driver.app.display.scale == pytest.approx(1.5 * usual)
    return driver


def test_both_games_are_played_with_no_scrolling(large):
    match = start_hens(large)
    enter(large, "c4-c5")
    assert (played(match), large.app.display.scrolls) == (["c4-c5"], False)
    match = start_den(large, [4], ("human",) * 6)
    large.click("roll")
    assert (played(match), large.app.display.scrolls) == (["4"], False)


def test_a_page_scrolls_by_its_rail_and_a_click_lands_where_it_is_seen(large):
    large.app.go.settings()
    view = large.app.display.view
    keys = large.control("keys").rect
    assert not view.contains(keys)
    large.click(Vector2(large.app.display.area.right + RAIL / 2, view.bottom - 20))
    assert view.contains(keys)
    large.click(keys.center)
    assert (scene_name(large), view.top) == ("Keys", 0)
    large.key(pygame.K_ESCAPE)
    assert view.contains(keys)


def test_a_page_follows_the_wheel_and_the_focus(large):
    large.app.go.settings()
    view = large.app.display.view
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    large.frames()
    assert view.top > 0
    for _ in large.app.scene.controls():
        large.key(pygame.K_TAB)
        assert view.contains(large.app.controls.focused.rect)


def test_a_slider_is_dragged_on_a_page_that_has_scrolled(large):
    large.app.go.settings()
    large.app.display.scroll_to(60)
    track = large.control("music").rect
    large.drag(track.center, (track.left + 2, track.centery))
    assert large.app.settings.music_volume == 0


def test_the_map_opens_where_the_next_stage_is(large):
    large.app.go.journey()
    large.settle()
    scene = large.app.scene
    assert large.app.display.view.collidepoint(scene.trail.place_of(scene.chosen))
