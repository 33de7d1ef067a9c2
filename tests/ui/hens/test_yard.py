"""The life in the farmyard: moods, tallies and the big moments."""

from itertools import combinations, product

import pytest
from pygame import FRect, Vector2

from game import hens
from game.hens.board import BOARDS, FOXES_GOALS, HENS_GOALS, circle_named
from game.hens.match import HensMatch
from game.paths import ASSETS
from game.tools.shots.base import KIDNAP, seats
from game.ui.hens.layout import arrange
from game.ui.hens.view import HENS_VIEW
from game.ui.hens.words import house_rules_in_force
from game.ui.hens.yard.animals import Activity, Fox, Hen, sprites_of
from game.ui.hens.yard.geometry import CAGE, Geometry
from tests.ui.kit import enter, screen_text, start_hens

THREE_JUMPS = ".../.../FH....F/H..H.HH/HHHH.H./HHH/HHH f -"


def animal(driver, name):
    return driver.board.table.picture.flock.at[circle_named(name)]


@pytest.fixture
def sounds(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.effects.sounds, "play", lambda name, side=0: heard.append(name))
    return heard


def test_every_frame_of_an_animal_has_a_sprite():
    shipped = {path.stem for path in ASSETS.glob("sprites/*.svg")}
    assert {*sprites_of(Hen), *sprites_of(Fox)} - shipped == set()


def test_hens_shy_from_a_fox_panic_in_danger_and_nest_at_home(driver):
    start_hens(driver, "H../.../FH....F/H.HHHHH/HHHHHHH/HHH/HH. h -")
    moods = [animal(driver, name).mood for name in ("d1", "g4", "b5", "c7", "a5")]
    assert moods == [Activity.CALM, Activity.SHY, Activity.STARTLED, Activity.NESTING, Activity.HUNGRY]


def test_a_hen_faces_the_way_that_she_walked(driver):
    start_hens(driver, ".F./.F./......./......./HHH.HHH/HHH/HHH h -")
    for moves, circle, facing in ((("c3-d3", "d7-e7"), "d3", 1), (("d3-c3", "e7-d7"), "c3", -1)):
        for move in moves:
            enter(driver, move, "clicks")
            driver.settle()
        assert animal(driver, circle).facing == facing


def test_a_foxs_eyes_follow_a_dragged_hen(driver):
    start_hens(driver)
    driver.press(driver.circle("d4"))
    for name, gaze in (("d5", Vector2(1, 0)), ("a3", Vector2(0, 1))):
        driver.move_to(driver.circle(name))
        assert animal(driver, "a5").gaze.distance_to(gaze) < 0.1


@pytest.mark.parametrize(("calm", "stirs"), [(False, True), (True, False)])
def test_waiting_hens_blink_and_peck_unless_less_motion_is_asked_for(driver, calm, stirs):
    start_hens(driver)
    driver.app.effects.calm, driver.step, driver.app.hidden, frames = calm, 0.1, True, set()
    for _ in range(100):
        driver.frames()
        frames |= {one.frame for one in driver.board.table.picture.flock.at.values()}
        assert not driver.board.busy
    assert {"hen-blink", "hen-peck-1"} & frames == ({"hen-blink", "hen-peck-1"} if stirs else set())


def test_a_chain_counts_itself_up_and_fills_the_crates(driver, sounds):
    start_hens(driver, THREE_JUMPS)
    before = driver.board.table.picture.stolen
    enter(driver, "a5xc5xe3xg3")
    driver.settle()
    assert [name for name in sounds if name.startswith("chain")] == ["chain1", "chain2", "chain3"]
    assert driver.board.table.picture.stolen == before + 3


def test_a_window_lights_when_a_hen_comes_home_and_goes_dark_when_she_leaves(driver):
    start_hens(driver)
    lit = []
    for move in ("d4-d5", "a5-b5", "d5-d4"):
        enter(driver, move)
        driver.settle()
        lit.append(driver.board.table.picture.windows.count)
    assert lit == [1, 1, 0]


@pytest.mark.parametrize("hand", ["drag", "clicks"])
def test_a_kidnapped_fox_ends_up_crying_in_the_cage(driver, sounds, hand):
    start_hens(driver, KIDNAP)
    enter(driver, "^a5", hand)
    driver.settle()
    assert (driver.board.table.picture.flock.at[CAGE].mood, sounds.count("cage")) == (Activity.CRYING, 1)


@pytest.mark.parametrize(("goal", "decides"), [(3, True), (4, False)])
def test_the_last_hen_is_the_one_that_reaches_the_goal(driver, proofreader, sounds, goal, decides):
    start_hens(driver, "HH./.../F.....F/HHHHHHH/HHHHH../HHH/HHH h -", hens_goal=goal, foxes_goal=5)
    assert {f"2 / {goal}", "0 / 5"} <= screen_text(driver, proofreader)
    enter(driver, "d4-d5")
    driver.settle()
    assert ("last-hen" in sounds) == decides


def test_notation_waits_for_the_details_switch_but_a_named_circle_is_labelled(driver, proofreader):
    start_hens(driver, KIDNAP)
    assert not {"a", "7", "a5"} & screen_text(driver, proofreader)
    driver.click("hint")
    driver.settle()
    assert {"a", "7", "a5"} & screen_text(driver, proofreader) == {"a5"}


def test_other_goals_are_named_among_the_rules_in_force(driver):
    rules = hens.Rules(kidnap=False, hens_goal=5, foxes_goal=7)
    assert house_rules_in_force(rules) == "5 hens home or 7 stolen, No kidnapping"


def test_windows_and_crates_keep_clear_of_each_other_and_of_the_circles():
    for board, turned, home, stolen in product(BOARDS, (False, True), HENS_GOALS, FOXES_GOALS[::3]):
        geometry = Geometry((0, 0, 900, 900), hens.Rules(board, hens_goal=home, foxes_goal=stolen), turned)
        slots = geometry.windows + geometry.crates
        assert len(slots) == home + stolen
        assert min(one.distance_to(other) for one, other in combinations(slots, 2)) > 0.44 * geometry.cell
        assert [
            slot for slot in slots if geometry.circle_at(slot) or not geometry.rect.collidepoint(slot)
        ] == []


@pytest.mark.parametrize(
    "size", [(1000, 750), (1200, 750), (1750, 750), (750, 1100), (750, 1500), (1000, 1100)]
)
def test_nothing_round_the_board_covers_a_circle(size):
    for board, turned, with_panel in product(BOARDS, (False, True), (False, True)):
        rules = hens.Rules(board)
        layout = arrange(FRect((0, 0), size), rules, turned, with_panel, 56)
        geometry = Geometry(tuple(layout.board), rules, turned)
        parts = [layout.status, layout.button, layout.tools]
        parts += [
            part for corner in layout.corners for part in (corner.remark, corner.portrait, corner.plate)
        ]
        disc = FRect(0, 0, 0.7 * geometry.cell, 0.7 * geometry.cell)
        circles = [disc.move_to(center=geometry.centre(circle)) for circle in geometry.circles()]
        assert [part for part in parts if part.collidelist(circles) >= 0] == [], (board, turned, with_panel)
        assert FRect((0, 0), size).contains(parts[0].unionall(parts))


@pytest.mark.parametrize("goals", [(9, 12), (5, 7), (3, 3), (9, 3)])
def test_the_pictures_of_the_rules_have_the_goals_of_the_game(driver, goals):
    pages = HENS_VIEW.rule_pages(HensMatch(seats("human", "easy"), hens.Rules().with_goals(goals)))
    for draw in pages.values():
        draw(driver.app.display.canvas(), FRect(0, 0, 200, 200))
        assert draw.keywords["state"].rules.goals == goals
    assert pages["end"].keywords["state"].hens_home == goals[0]
