"""The frame loop: dirty rectangles, painting ahead, stirring, dozing and the music."""

import random
import threading
from functools import partial
from itertools import count
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect, Rect, Surface

from game.hens.match import HensMatch
from game.tools.driver import FRAME
from game.tools.shots.base import den_at_risk, seats
from game.ui.kit.audio.music import Tune
from game.ui.kit.paint import canvas, frame
from game.ui.kit.paint.frame import Blit, paint, repaint
from game.ui.kit.scenery.themes import Landscape
from game.ui.shell.attention import DOZING_SECONDS


def square(colour, side=10):
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill(colour)
    return picture


def pixels(surface):
    return hash(pygame.image.tobytes(surface, "RGB"))


def screen_of(driver):
    return driver.app.display.window.get_surface()


def wait_at_a_board(driver):
    driver.app.go.play(HensMatch(seats("human", "human")))
    driver.board.knows_how = lambda seat, state: True  # Or the paw would show them.
    driver.wait(3)  # Past the players' greeting.
    driver.settle()
    driver.step = FRAME


def pictures_in_a_second(driver):
    seen = set()
    for _ in range(60):
        driver.frames()
        seen.add(tuple(driver.app.compositor.shown))
    return len(seen)


def test_only_what_moved_is_painted():
    screen, ground, piece = Surface((100, 100)), Blit(square("green", 100), (0, 0)), square("red")
    old, new = [ground, Blit(piece, (5, 5))], [ground, Blit(piece, (8, 5))]
    assert repaint(screen, old, new) == [Rect(5, 5, 13, 10)]
    assert repaint(screen, new, new) == []


def test_any_change_of_place_order_or_alpha_is_painted():
    rng, screen, afresh = random.Random(1), Surface((60, 60)), Surface((60, 60))
    ground, old = Blit(square("white", 60), (0, 0)), []
    pieces = [square((*rng.choices(range(256), k=3), 160), 14) for _ in range(4)]
    choices = [Blit(piece, (x, x), alpha) for piece in pieces for x in (-5, 3, 50) for alpha in (90, 255)]
    blits = rng.choices(choices, k=6)
    for _ in range(500):
        moved = blits.pop(rng.randrange(6))
        blits.insert(rng.randrange(6), rng.choice([moved, rng.choice(choices)]))
        new = [ground, *blits]
        repaint(screen, old, new)
        paint(afresh, new)
        assert pixels(screen) == pixels(afresh)
        old = new


def test_a_window_that_was_covered_is_painted_again(driver):
    driver.app.change_setting("reduced_motion", True)
    wait_at_a_board(driver)
    before = pixels(screen_of(driver))
    screen_of(driver).fill("black")
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    driver.frames()
    assert pixels(screen_of(driver)) == before


def test_a_waiting_board_stirs_until_the_player_has_gone(driver):
    wait_at_a_board(driver)
    assert pictures_in_a_second(driver) in (15, 16)
    driver.step = DOZING_SECONDS
    driver.frames()
    driver.step = FRAME
    assert pictures_in_a_second(driver) == 1
    driver.move_to((5, 5))
    assert pictures_in_a_second(driver) in (15, 16)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert pictures_in_a_second(driver) == 1


def test_nothing_stirs_with_less_motion(driver):
    driver.app.change_setting("reduced_motion", True)
    driver.until(lambda: driver.app.paw.shown)  # It comes once, and holds still.
    assert pictures_in_a_second(driver) == 1
    wait_at_a_board(driver)
    assert pictures_in_a_second(driver) == 1


@pytest.mark.parametrize(("owner", "slow"), [(Landscape, "paint"), (canvas, "render_board")])
def test_frames_go_on_while_a_large_picture_is_painted(driver, monkeypatch, owner, slow):
    app, may_finish, original = driver.app, threading.Event(), getattr(owner, slow)
    app.change_setting("reduced_motion", True)
    driver.settle()

    def held_up(*arguments):
        assert may_finish.wait(20)
        return original(*arguments)

    monkeypatch.setattr(owner, slow, held_up)
    app.compositor.waits_for_pictures = False
    app.go.play(HensMatch(seats("human", "human")))
    driver.frames(5)
    assert app.compositor.is_painting
    meanwhile = pixels(screen_of(driver))
    may_finish.set()
    driver.settle()
    arrived = pixels(screen_of(driver))
    app.compositor.waits_for_pictures = True
    app.compositor.start_afresh()
    assert meanwhile != arrived == pixels(driver.picture())


def test_a_hurried_frame_makes_few_pictures_and_keeps_none_that_is_half_composed(driver, monkeypatch):
    ticks = count()
    monkeypatch.setattr(frame, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    plain, box = driver.app.display.canvas(), FRect(0, 0, 90, 30)

    def row_of_discs(onto, size):
        picture = Surface(size, pygame.SRCALPHA)
        for index, colour in enumerate(("#ff0000", "#00ff00", "#0000ff")):
            onto.onto(picture).disc((15 + 30 * index, 15), 12, colour)
        return picture

    tries = [frame.Frame(seconds_left=0.5) for _ in range(3)]
    for each in tries:
        recording = plain.recording(each)
        recording.picture("discs", box, partial(row_of_discs, recording))
    assert [(each.is_whole, len(each.blits)) for each in tries] == [(False, 0), (False, 0), (True, 1)]
    assert pixels(tries[-1].blits[0].picture) == pixels(row_of_discs(plain, plain.pixels(box).size))


def test_one_dialog_after_another_lies_on_its_own_scene(driver):
    grounds = []
    for go in (driver.app.go.menu, partial(wait_at_a_board, driver)):
        go()
        driver.app.go.settings()
        driver.settle()
        afresh = screen_of(driver).copy()
        paint(afresh, driver.app.compositor.shown)
        assert pixels(screen_of(driver)) == pixels(afresh)
        grounds.append(pixels(driver.app.compositor.shown[0].picture))
    assert grounds[0] != grounds[1]


def test_a_button_shows_that_it_is_pointed_at_and_held(driver, monkeypatch):
    driver.app.change_setting("reduced_motion", True)
    driver.settle()
    point, looks = driver.control("settings").rect.center, [pixels(driver.picture())]
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: [side * driver.app.display.scale for side in point])
    for use in (driver.move_to, driver.press):
        use(point)
        looks.append(pixels(driver.picture()))
    assert len(set(looks)) == 3


def test_a_fade_ends_on_the_new_scene(driver):
    driver.settle()
    wait_at_a_board(driver)
    afresh = screen_of(driver).copy()
    paint(afresh, driver.app.compositor.shown)
    assert pixels(screen_of(driver)) == pixels(afresh)


def test_the_tune_follows_the_table_and_rests_when_minimised(driver, monkeypatch):
    app, tunes = driver.app, []
    monkeypatch.setattr(app.effects.music, "play", tunes.append)
    for go in (app.go.menu, lambda: app.go.play(den_at_risk(seats("human", "human"))), app.go.settings):
        go()
        driver.frames()
    assert tunes == [Tune.MENU, Tune.DEN, Tune.DEN]
    assert (app.effects.music.volume, app.effects.music.paused) == (0.6, False)
    app.change_setting("muted", True)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    driver.frames()
    assert (app.effects.music.volume, app.effects.music.paused) == (0, True)
