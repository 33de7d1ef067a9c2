"""What the tables say and do for someone who has read no rules."""

from dataclasses import replace

import pytest
from pygame import Vector2

from game.core.text.texts import languages
from game.den.match import DenMatch
from game.modes.lessons import lessons_of
from game.tools.shots.base import CHAIN, den_at_risk, played_den, seats
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text import tr
from tests.ui.kit import enter, scene_name, screen_text, start, start_den, start_hens


def says(driver):
    return driver.app.scene.status().text


@pytest.mark.parametrize(("pause", "shift"), [(1.5, 0), (0, 30)])
def test_steady_clicks_stop_at_the_result_until_a_pause_or_a_move(driver, pause, shift):
    driver.app.go.play(played_den(seats("human", "easy"), 999))
    driver.until(lambda: scene_name(driver) == "GameResult")
    spot = Vector2(driver.control("menu").rect.center)
    start_den(driver, [6] * 9)
    driver.step, driver.app.hidden = 0.1, True
    for click in range(9):
        if click == 3:
            driver.app.go.play(played_den(seats("human", "easy"), 999))
        driver.wait(0.7)
        driver.click(spot)
    assert scene_name(driver) == "GameResult"
    driver.wait(pause)
    driver.click(spot + Vector2(shift, 0))
    assert scene_name(driver) == "Menu"


def test_both_tables_state_their_goal(driver):
    start_den(driver, [])
    assert says(driver).startswith("Get rid of all your foxes")
    start_hens(driver, hens_goal=5, foxes_goal=7)
    assert "Bring 5 hens home" in says(driver)


@pytest.mark.parametrize(("move", "missed"), [("g5-f5", {"a5xc5", "g5xe3"}), ("a5xc5", {"c5xe3"})])
def test_a_person_is_told_and_shown_why_their_fox_is_caged(driver, move, missed):
    match = start_hens(driver, CHAIN, ("medium", "human"))
    enter(driver, move)
    driver.until(lambda: driver.board.missed_jumps, 20)
    assert {str(jump) for jump in driver.board.missed_jumps} == missed
    assert says(driver) == tr("hens.missed")
    driver.settle()
    assert match.state.fox_is_away
    assert (says(driver), driver.board.missed_jumps) == (tr("hens.do.caged"), [])


def test_advice_is_in_plain_words_while_the_figures_are_off(driver):
    child, parent = seats("human", "human")
    start(driver, den_at_risk([child, parent]))
    driver.click("hint")
    assert says(driver) == tr(f"den.advice.{driver.board.pending.hint.choice}")
    match = DenMatch([replace(child, coach=True), parent])
    for move in "6666666":
        match.replay(move)
    start(driver, match)
    driver.click("stop")
    driver.settle()
    assert says(driver) == tr("den.advice.free-roll")


@pytest.mark.parametrize("size", [(800, 600), (800, 1000)])
def test_a_tip_covers_neither_the_henhouse_nor_the_race_track(driver, size):
    driver.resize(size)
    start_hens(driver)
    geometry, room = driver.board.table.geometry, driver.app.scene.notice_room
    places = [*geometry.windows, *map(geometry.centre, geometry.circles())]
    assert not any(room.inflate(geometry.cell, geometry.cell).collidepoint(place) for place in places)
    start_den(driver, [])
    assert not driver.app.scene.notice_room.colliderect(driver.board.table.layout.trail)


def test_on_the_podium_all_have_legs_and_no_two_take_it_alike(driver, monkeypatch):
    driver.app.go.play(played_den(seats("human", "human", "easy", "easy", "expert", "human"), 999))
    driver.until(lambda: scene_name(driver) == "GameResult")
    podium, drawn = driver.app.scene.podium, []
    monkeypatch.setattr(Canvas, "sprite", lambda _, name, *rest, **options: drawn.append(name))
    podium.draw(driver.app.display.canvas())
    assert sum(name.endswith("-legs") for name in drawn) == 6
    assert len({actor.mood for actor in podium.cast.actors}) == 6


@pytest.mark.parametrize("language", languages())
def test_fox_dens_tip_leaves_the_risk_in_sight(driver, proofreader, language):
    driver.app.change_setting("language", language)
    start_den(driver, [1, 1])
    for _ in range(2):
        driver.click("roll")
        driver.settle()
    tip = tr("lesson.first.pick-up")
    assert (says(driver), driver.app.notice.text) == (tip, "")
    assert tip in screen_text(driver, proofreader)
    driver.wait(20)
    assert says(driver) != tip


def test_a_card_shows_each_change_of_person_at_one_screen(driver):
    match = start_hens(driver)
    card = driver.app.scene.turn_card
    assert not card.is_shown
    enter(driver, match.state.moves()[0])
    driver.wait(10)
    assert (card.is_shown, card.seat) == (True, 1)
    enter(driver, start_hens(driver, kinds=("human", "easy")).state.moves()[0])
    driver.settle()
    assert not driver.app.scene.turn_card.is_shown
    start_den(driver, [6])
    driver.click("roll")
    driver.until(lambda: driver.app.scene.turn_card.is_shown, 40)
    driver.wait(3)
    assert not driver.app.scene.turn_card.is_shown  # It lay on the board.


def test_a_lesson_on_its_own_has_no_number_and_no_list(driver, proofreader, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.learning.lesson.lessons_of", lambda *_: lessons_of("hens")[:1])
    driver.app.go.lesson(lessons_of("hens")[0])
    assert driver.app.scene.status().title == "Stepping"
    monkeypatch.setattr("game.ui.scenes.table.draw_status", lambda *_: None)
    assert "Stepping" not in screen_text(driver, proofreader)
