"""Setting up a position."""

import pygame
import pytest

from game import hens
from game.hens.board import circle_named
from game.modes.drafts import Species, pasted
from game.tools.shots.base import KIDNAP, click
from game.ui.kit.text import tr
from tests.ui.kit import behind_more, keys_on_offer, press_by_keys, scene_name, start_hens

TO_THE_EDITOR = ("learn", "position")


@pytest.fixture
def editor(driver):
    click(driver, *TO_THE_EDITOR)
    return driver.app.scene


def at(editor, name):
    return editor.geometry.centre(circle_named(name))


def test_a_position_is_dragged_together_studied_and_played(driver, editor):
    hen_tray = editor.trays[Species.HEN].center
    driver.drag(at(editor, "a5"), at(editor, "d7"))
    driver.drag(at(editor, "c1"), hen_tray)
    driver.drag(at(editor, "g5"), editor.geometry.cage)
    assert editor.status().text == tr("editor.lone-fox")
    driver.drag(editor.geometry.cage, at(editor, "d1"))
    driver.drag(hen_tray, at(editor, "c5"))
    click(driver, "turn-foxes", "study")
    wanted = hens.from_text(".F./.../..H..../HHHHHHH/HHHHHHH/HHH/.FH f -")
    assert (driver.board.table.state, len(driver.app.scene.candidates)) == (wanted, 3)
    click(driver, "best-0", "to-game", "play", "start")
    assert driver.app.scene.match.states[0] == wanted


def test_the_keys_go_round_hen_fox_and_empty_as_far_as_the_animals_last(driver, editor):
    ranks = []
    for key in (pygame.K_RETURN, pygame.K_UP, pygame.K_RETURN, *[pygame.K_RIGHT] * 3, pygame.K_DELETE):
        driver.key(key)
    for _ in range(3):
        driver.key(pygame.K_RETURN)
        ranks.append(str(editor.draft).split("/")[2])
    assert ranks == ["F..H..F", "F..H...", "F..H..F"]
    press_by_keys(driver, "reset")
    driver.click(at(editor, "d6"))
    assert (editor.draft, driver.app.notice.text) == (hens.start(), tr("editor.none-spare"))
    click(driver, "play")
    assert driver.app.scene.position is None


@pytest.mark.parametrize(
    "detour",
    [("play", "back"), ("study", "to-game"), ("close", "position"), ("clear", "undo"), ("reset", "undo")],
)
def test_a_position_is_still_there_after_a_detour(driver, editor, detour):
    driver.drag(at(editor, "a5"), at(editor, "d7"))
    wanted = editor.draft
    click(driver, *detour)
    assert driver.app.scene.draft == driver.app.scene.picture.state == wanted != hens.start()


def test_every_change_is_undone_and_redone_by_the_keys(driver, editor, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: str(hens.start(hens.Rules(board=37))))
    seen = [editor.draft]
    for change in (at(editor, "d4"), "turn-foxes", "quick", "clear", "paste"):
        driver.click(change)
        seen.append(editor.draft)
    assert len(set(seen)) == 6
    for modifiers, drafts in (
        (pygame.KMOD_CTRL, seen[-2::-1]),
        (pygame.KMOD_CTRL | pygame.KMOD_SHIFT, seen[1:]),
    ):
        for draft in drafts:
            driver.key(pygame.K_z, modifiers)
            assert (editor.draft, editor.geometry.rules) == (draft, draft.rules)


def test_rules_changed_among_the_players_come_back_to_the_position(driver, editor):
    driver.click(at(editor, "d4"))
    text = str(editor.draft)
    click(driver, "play", "quick", "back")
    assert (str(editor.draft), editor.draft.rules.goals) == (text, (5, 7))
    click(driver, "play", *behind_more("house-rules", "board-37", "back"), "back")
    assert editor.draft.rules.board == 37
    click(driver, "undo")
    assert str(editor.draft) == text


def test_an_impossible_position_says_what_is_wrong_and_cannot_be_played(driver, editor):
    def verdict():
        assert ({"play", "study"} <= keys_on_offer(driver)) == (not editor.problem)
        return editor.problem

    click(driver, "clear")
    assert verdict() == "These rules allow 8 to 20 hens, not 0."
    for name in ("c7", "d7", "e7", "c6", "d6", "e6", "c5", "d5", "e5"):
        driver.click(at(editor, name))
    assert verdict() == "A position has one or two foxes, not 0."
    driver.drag(editor.trays[Species.FOX].center, at(editor, "d1"))
    assert verdict() == "This game is already over. 9 hens are safely home in the henhouse."
    driver.drag(at(editor, "e5"), at(editor, "e4"))
    assert verdict() == ""


def test_a_position_is_copied_and_pasted(driver, editor, monkeypatch):
    clipboard = ["no position"]
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    assert ("cannot be used" in driver.app.notice.text, editor.draft) == (True, hens.start())
    for copied in (hens.from_text(KIDNAP), hens.start(hens.Rules(board=37)).play("d4-d5")):
        start_hens(driver, str(copied), board=copied.rules.board)
        driver.key(pygame.K_c, pygame.KMOD_CTRL)
        click(driver, "more", "menu", "hens-friends")
        driver.key(pygame.K_v, pygame.KMOD_CTRL)
        assert scene_name(driver) == "PositionEditor"
        click(driver, "play", "start")
        assert driver.app.scene.match.state == copied


def test_house_rules_that_the_position_does_not_fit_drop_it_with_a_word(driver, editor):
    driver.click(at(editor, "d4"))
    click(driver, "play", *behind_more("house-rules", "board-37", "back"))
    assert (driver.app.scene.position, "cannot be used" in driver.app.notice.text) == (None, True)


def test_a_position_is_studied_and_played_under_the_goals_that_are_ticked(driver, editor):
    driver.click(at(editor, "d4"))
    click(driver, "quick", "study")
    assert driver.board.table.state.rules.goals == (5, 7)
    click(driver, "to-game", "play")
    assert driver.control("quick").on and driver.control("start").detail == tr("set-up.own-position")
    click(driver, "start")
    assert (driver.app.scene.match.rules.goals, driver.app.scene.match.state.hens_stolen) == ((5, 7), 1)


def test_a_pasted_position_that_is_past_the_quick_goals_brings_the_classic_ones():
    quick = hens.Rules(hens_goal=5, foxes_goal=7)
    assert pasted(KIDNAP, quick).rules == quick
    assert pasted(".../.../F.....F/......./HHHH.../HHH/HHH h -", quick).rules == hens.Rules()
