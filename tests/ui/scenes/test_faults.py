"""Nothing is lost without a word, and nothing waits for the mouse to move."""

import errno

import pygame
import pytest

from game.core.jobs import JobRunner
from game.store import files
from game.store.records import record
from game.tools.driver import driven
from game.tools.shots.base import KIDNAP, click, played_den, seats
from game.ui.kit.text import tr
from tests.samples import wait_for
from tests.ui.kit import enter, scene_name, start_hens


@pytest.mark.parametrize("page", ["review", "statistics", "my-games"])
def test_the_end_of_a_background_job_draws_a_frame(home, page, monkeypatch):
    with driven((800, 600), home, JobRunner) as driver:
        app, drawn_while_busy = driver.app, []
        app.change_setting("reduced_motion", True)
        draw = app.draw
        monkeypatch.setattr(app, "draw", lambda: (drawn_while_busy.append(app.scene.busy), draw()))
        if page == "review":
            app.go.replay(played_den(seats("human", "easy"), 999), review=True)
        else:
            getattr(app.go, page.replace("-", "_"))()
        wait_for(lambda: driver.frames() or drawn_while_busy[-1] is False)
        assert True in drawn_while_busy


def test_an_unsaved_game_is_told_on_every_scene_and_on_quitting(driver, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    app = driver.app
    monkeypatch.setattr(files, "write_atomically", refuse)
    start_hens(driver)
    enter(driver, "d4-d5")
    driver.until(lambda: app.notice.standing)
    click(driver, "more", "export", "more", "menu")
    assert app.notice.standing == tr("notice.not-saved")
    assert [str(move) for move in record.load(next(app.home.glob("exports/*"))).moves] == ["d4-d5"]
    for answer, running in (("answer-0", True), ("answer-1", False)):
        for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
            pygame.event.post(pygame.Event(kind))
        driver.frames()
        assert (scene_name(driver), len(app.stack), app.running) == ("Question", 2, True)
        driver.click(answer)
        assert app.running == running


def test_a_game_past_the_limit_names_the_limit_and_not_the_disk(driver, monkeypatch):
    monkeypatch.setattr(record, "MOST_MOVES", 1)
    start_hens(driver)
    for move in ("d4-d5", "g5-f5"):
        driver.settle()
        enter(driver, move)
    driver.until(lambda: driver.app.notice.standing)
    assert "50,000 moves" in driver.app.notice.text


def test_a_refusal_fades_and_the_offer_of_a_kidnap_comes_back(driver):
    start_hens(driver, KIDNAP)
    for circle in ("f4", "f5"):
        driver.click(driver.circle(circle))
    assert driver.app.scene.status().text == tr("refusal.occupied")
    driver.wait(6)
    assert driver.app.scene.status().text == tr("hens.do.kidnap", count=1)


def test_playing_on_from_a_review_is_no_fair_win_after_a_restart():
    branch = played_den(seats("human", "expert"), 999).branch(20)
    branch.roll()
    assert record.from_bytes(record.to_bytes(branch), "game.json").has_own_start
