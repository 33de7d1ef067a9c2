"""Scenes, controls and boards say in words what they show."""

from typing import get_args

import pygame
import pytest
from pygame import FRect

from game import hens
from game.core.refereeing import events
from game.core.refereeing.snapshots import Advice, OpenQuestion, Topic
from game.core.text.phrases import Phrase
from game.core.text.texts import languages, text_of
from game.den import descriptions as den_descriptions
from game.hens import descriptions as hens_descriptions
from game.tools.shots.base import CHAIN, KIDNAP, RETURN
from game.ui.kit.controls.descriptions import describe_control
from game.ui.kit.controls.kinds import Button, Slider
from game.ui.kit.paint.transcript import Transcript
from game.ui.kit.text import tr
from tests.playouts import den_game, hens_game
from tests.ui.kit import enter, nameless_controls, start_den, start_hens


def said_of(driver, key):
    return describe_control(driver.control(key), driver.app.display.canvas())


def listen(driver):
    heard, board = [], driver.board
    driver.app.scene.referee.listeners.append(
        lambda event: heard.extend(tr.phrases(board.describe_event(event)))
    )
    return heard


def test_a_control_that_is_only_a_picture_is_found(driver, monkeypatch):
    box = FRect(0, 0, 50, 50)
    controls = [
        Button("icon", box, "", print, icon="back"),
        Button("tipped", box, "", print, tip="Back"),
        Button("written", box, "", print, decorate=lambda canvas, rect: canvas.name("Ada", rect, 20)),
        Button("drawn", box, "", print, decorate=lambda canvas, rect: canvas.sprite("fox", rect.center, 20)),
        Slider("slider", box, 1, 10, print),
    ]
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.scene, "controls", lambda: controls)
        assert nameless_controls(driver.app.scene) == ["icon", "drawn", "slider"]


def test_columns_and_plates_are_read_one_after_the_other(driver):
    transcript = Transcript(driver.app.display.canvas())
    transcript.plate(FRect(0, 200, 400, 30), "red")
    boxes = {"foot 2": (300, 200), "right 2": (200, 75), "left 2": (0, 75), "right 1": (200, 50)}
    for words, corner in (boxes | {"foot 1": (0, 200), "left 1": (0, 50)}).items():
        transcript.text(words, FRect(corner, (100, 20)))
    transcript.text("title", FRect(0, 0, 400, 30))
    assert transcript.lines() == ["title", "left 1", "left 2", "right 1", "right 2", "foot 1", "foot 2"]


def test_the_menu_is_read_card_by_card(driver):
    assert driver.app.scene.describe() == [
        *("Fox Games", "Settings", "Quit"),
        *("Fox Den", "Push your luck · 2 to 6 players"),
        *("Fox Den · Against the computer", "Fox Den · With friends"),
        *("Fox and Hens", "Outwit each other · 2 players"),
        *("Fox and Hens · Against the computer", "Fox and Hens · With friends"),
        *("The journey · New? Start here!", "The cup", "Learn", "My games"),
    ]


def test_describing_a_scene_leaves_its_picture_alone(driver):
    start_den(driver, [])
    before = pygame.image.tobytes(driver.picture(), "RGB")
    driver.app.scene.describe()
    assert pygame.image.tobytes(driver.app.display.canvas().surface, "RGB") == before


def test_a_control_says_how_it_stands(driver):
    driver.app.change_setting("volume", 70)
    driver.click("settings")
    assert driver.app.scene.describe()[0] == "Settings"
    assert said_of(driver, "volume") == "Sounds · 70 of 100"
    assert said_of(driver, "speed-normal") == "Normal · chosen"
    assert said_of(driver, "muted") == "Mute · off"
    driver.click("muted")
    assert said_of(driver, "muted") == "Mute · on"


def test_the_yard_tells_its_position_its_cursor_and_a_chain(driver):
    start_hens(driver, CHAIN)
    heard = listen(driver)
    position = [
        "Foxes are on a5, g5.",
        "A hen is on b5.",
        "Hens are on a4, d4, f4, g4.",
        "Hens are on a3, b3, c3, d3, f3, g3.",
        "Hens are on c2, d2, e2.",
        "Hens are on c1, d1, e1.",
        "0 of 9 hens home",
        "3 of 12 hens stolen",
    ]
    assert tr.phrases(driver.board.describe_position()) == position
    assert driver.app.scene.describe()[0] == "Hedgehog’s turn"
    assert "|".join(position) in "|".join(driver.app.scene.describe())
    assert said_of(driver, "board") == "The board · d4: a hen."
    for key in (pygame.K_UP, *[pygame.K_LEFT] * 3):
        driver.key(key)
    assert driver.board.describe_cursor() == [
        "a5: a fox.",
        "From here a move leads to b4.",
        "It can steal by jumping to c5.",
    ]
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RIGHT):
        driver.key(key)
    assert driver.board.describe_cursor() == ["c5: empty, in the henhouse.", "You can go here."]
    driver.key(pygame.K_RETURN)
    assert driver.board.describe_cursor() == ["The fox has jumped to c5, and can jump on to e3."]
    enter(driver, "c5xe3")
    driver.settle()
    assert heard == ["Hedgehog jumps from a5 to e3, and steals 2 hens, on b5, d4."]


def test_the_den_tells_a_roll_and_what_it_has_changed(driver):
    start_den(driver, [1, 6], kinds=("human", "easy"))
    driver.app.change_setting("place_by_hand", False)
    heard = listen(driver)
    driver.click("roll")
    driver.until(lambda: len(heard) >= 6)
    driver.settle()
    assert heard == [
        *("The die is rolling.", "You roll.", "A 1: a fox takes a free space."),
        *("The die is rolling.", "Pip rolls.", "A 6: a fox dives into the den for good!"),
    ]
    position = tr.phrases(driver.board.describe_position())
    assert position[:4] == [
        *("You have 29 foxes to go.", "Pip has 29 foxes to go."),
        *("The 1 is full.", "The 2 has 2 free spaces."),
    ]
    assert position[-2:] == ["One fox is in the den.", "The risk is 1 in 6, to pick up one fox."]
    assert set(position[2:]) <= set(driver.app.scene.describe())


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_event_has_words(driver, language):
    driver.app.change_setting("language", language)
    match = start_hens(driver, kinds=("human", "easy"))
    state, advice = driver.board.snapshot.state, Advice("d4-d5", None)
    told = [events.Rolling(0), events.Reset(1, state), events.Moved(0, "d4-d5", state), events.Ended(None)]
    told += [
        events.Hinted("", advice),
        events.Cautioned("", advice),
        events.Refused("", 0, Phrase("error.stale")),
    ]
    for seat in (0, 1):
        told += [
            events.RealRollAwaited(seat),
            events.Reseated(seat, match.seats[seat], ""),
            events.Ended(seat),
        ]
        told += [events.Asked(OpenQuestion(topic, seat, ())) for topic in Topic]
        told.append(events.Declined(seat, Topic.DRAW, 1 - seat))
    assert set(map(type, told)) == set(get_args(events.Event))
    assert [event for event in told if not any(tr.phrases(driver.board.describe_event(event)))] == []


@pytest.mark.parametrize("language", languages())
def test_every_move_of_a_game_has_words(language):
    special = [hens.from_text(text) for text in (CHAIN, KIDNAP, RETURN)]
    phrases = []
    for subject in ("Ada", None):
        for state, move in hens_game(0) + [(each, move) for each in special for move in each.moves()]:
            phrases += hens_descriptions.describe_played(state, move, subject)
            phrases += hens_descriptions.describe_position(state)
        for state, move in den_game(0):
            phrases += den_descriptions.describe_played(state, move, subject)
            phrases += den_descriptions.describe_position(state, [subject, "Pip"])
    assert {"event.kidnap.you", "event.return", "event.steal", "event.stopped"} <= {
        each.key for each in phrases
    }
    assert all(text_of(phrase.key, phrase.values, language) for phrase in phrases)
