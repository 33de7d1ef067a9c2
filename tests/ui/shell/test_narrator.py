"""What is spoken, to whom, and when."""

from dataclasses import replace

import pygame
import pytest

from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.modes.lessons import lessons_of
from game.store.people import People
from game.tools.shots.base import CHAIN, KIDNAP, click, seats
from game.ui.kit.audio.sound import balance
from tests.ui.kit import enter, start, start_den, start_hens


def heard(driver, *keys):
    """All that is said for those keys, until the game is quiet again."""
    for key in keys:
        driver.key(key)
    driver.wait(0.5)
    driver.until(lambda: not driver.app.effects.speech.holds_the_game and not driver.app.scene.is_in_motion)
    driver.wait(0.5)
    words, driver.spoken[:] = " ".join(driver.spoken), []
    return words


@pytest.fixture
def by_ear(driver):
    assert heard(driver, pygame.K_F2).startswith("Everything is spoken.")
    return driver


def test_nothing_is_spoken_unless_somebody_wants_it(driver):
    start_hens(driver, kinds=("human", "easy"))
    enter(driver, "c4-c5")
    driver.settle()
    assert driver.spoken == []


def test_a_control_is_named_with_its_state_and_then_only_the_change(by_ear):
    by_ear.app.go.settings()
    assert heard(by_ear).startswith("Settings.")
    assert heard(by_ear, pygame.K_TAB) == "Sounds, 70 of 100."
    assert heard(by_ear, pygame.K_RIGHT) == "80 of 100."
    assert heard(by_ear, pygame.K_TAB) == "Mute, off."
    assert heard(by_ear, pygame.K_RETURN) == "on."
    assert heard(by_ear, pygame.K_a) == "on."


def test_the_one_key_ends_it_and_is_kept(by_ear):
    assert by_ear.app.settings.by_ear
    assert heard(by_ear, pygame.K_F2) == "The game has stopped speaking. F2 starts it again."
    assert (heard(by_ear, pygame.K_TAB), by_ear.app.settings.by_ear) == ("", False)


def test_a_screen_reader_switches_it_on_until_it_is_declined(driver):
    driver.app.effects.speech.has_reader = True
    assert "Fox Games." in heard(driver)
    heard(driver, pygame.K_F2)
    assert heard(driver, pygame.K_TAB) == ""


def test_fox_and_hens_tells_the_cursor_each_move_and_what_is_asked(by_ear):
    start_hens(by_ear, CHAIN)
    assert "Foxes are on a5, g5." in heard(by_ear)
    assert heard(by_ear, pygame.K_UP) == "d5: empty, in the henhouse."
    assert heard(by_ear, pygame.K_d) == "The hens on b5, d4, f4 are in danger."
    assert heard(by_ear, pygame.K_f) == "Foxes are on a5, g5."
    assert heard(by_ear, pygame.K_l) == "There is nothing to tell here."
    enter(by_ear, "g5-f5")
    assert "moves a fox from g5 to f5." in heard(by_ear)
    assert heard(by_ear, pygame.K_l).endswith("moves a fox from g5 to f5.")
    assert heard(by_ear, pygame.K_c) == "0 of 9 hens home. 3 of 12 hens stolen."
    assert heard(by_ear, pygame.K_p).startswith(
        "Foxes are on a5, f5. A hen is on b5. Hens are on a4, d4, f4, g4."
    )


def test_the_computer_waits_for_each_sentence(by_ear):
    speech, match = by_ear.app.effects.speech, DenMatch(seats("easy", "hard"), seed=1)
    by_ear.app.go.play(match)
    while len(match.moves) < 6:
        made, was_speaking = len(match.moves), speech.is_speaking
        by_ear.app.library.flush()
        by_ear.frames()
        assert len(match.moves) == made or not was_speaking
    assert sum(words.count(" rolls. ") for words in by_ear.spoken) >= 5


def test_a_roll_is_told_once_and_only_when_the_die_has_landed(by_ear):
    start_den(by_ear, [3], ("human", "human"))
    heard(by_ear)
    by_ear.step = 0.05
    by_ear.key(pygame.K_SPACE)
    assert by_ear.spoken == []
    assert heard(by_ear).count("A 3: a fox takes a free space.") == 1


def test_a_lesson_tells_its_marks_and_after_a_miss_its_move(by_ear):
    by_ear.app.go.lesson(lessons_of("hens")[0])
    assert "The marks are on d4, d5." in heard(by_ear)
    enter(by_ear, "c4-c5")
    words = heard(by_ear)
    assert "The move is taken back." in words and "Try this. From d4 to d5." in words


def test_the_first_lesson_reads_until_it_is_switched_off(driver, home):
    first, second = lessons_of("hens")[:2]
    driver.app.go.lesson(first)
    assert heard(driver).endswith("Move the marked hen one circle forwards.")
    driver.click("quiet")
    driver.app.go.lesson(first)
    driver.app.go.lesson(second)
    driver.app.store.writer.flush()
    assert (heard(driver), People(home).first.read_aloud) == ("", False)
    driver.click("speaker")
    assert heard(driver).startswith("2/8, Stealing.")
    assert heard(driver) == ""


def test_a_person_is_read_their_turn_and_a_refusal_while_the_music_ducks(driver):
    reader, other = seats("human", "human")
    loud = driver.app.effects.music.volume
    start(driver, HensMatch([replace(reader, name="Ada", read_aloud=True), other]))
    assert heard(driver).startswith("Ada’s turn.")
    enter(driver, "c4-c6")
    assert heard(driver).endswith("That is too far. A step goes to the next circle.")
    assert driver.app.effects.music.volume < loud / 2

    driver.key(pygame.K_m)
    assert not driver.app.effects.speech.is_speaking
    enter(driver, "c4-c5")
    click(driver, "speaker")
    assert heard(driver) == ""


def test_a_missing_voice_is_mentioned_once_and_only_when_asked_for(driver):
    driver.app.effects.speech.lack = "voice"
    driver.app.go.lesson(lessons_of("den")[0])
    driver.wait(1)
    assert driver.app.notice.text == ""
    driver.click("speaker")
    assert "speech-dispatcher" in driver.app.notice.text
    driver.app.notice.text = ""
    driver.click("speaker")
    assert driver.app.notice.text == ""


def test_a_move_sounds_from_where_it_happens(driver, monkeypatch):
    start_hens(driver)
    sides = {}
    monkeypatch.setattr(driver.app.effects.sounds, "play", lambda name, side=0: sides.update({name: side}))
    for move in ("a4-a5", "b4-b5", "g5-f5"):  # The first is refused.
        enter(driver, move)
        driver.settle()
    assert (sides["hen-step"], sides["fox-step"]) == pytest.approx((-2 / 3, 2 / 3))
    assert [balance(side) for side in (-1, 0)] == [pytest.approx((1, 0.2)), (1, 1)]


def test_a_key_that_does_nothing_says_so(by_ear):
    start_den(by_ear, [])
    heard(by_ear)
    assert heard(by_ear, pygame.K_s) == heard(by_ear, pygame.K_u) == "That key does nothing just now."


def test_what_is_only_marked_on_the_board_is_named(by_ear):
    start_hens(by_ear, KIDNAP)
    assert "a5: a fox that can be kidnapped." in heard(by_ear)
    assert "The arrow shows this. Kidnap the fox on a5." in heard(by_ear, pygame.K_h)


def test_the_switch_in_the_settings_shows_what_the_command_line_asked_for(driver):
    driver.app.narrator.is_asked_for = True
    driver.app.go.settings()
    driver.frames()
    assert driver.control("by_ear").on
    driver.click("by_ear")
    assert not driver.app.effects.speech.by_ear
