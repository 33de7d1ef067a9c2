"""The characters at a table and in the result, as a player meets them."""

import pygame
import pytest

from game.core.seats import plain_seat
from game.core.teaching.story import Mood
from game.core.text.phrases import Phrase
from game.core.text.texts import catalogue, languages
from game.den.match import DenMatch
from game.hens.board import Rules
from game.hens.match import HensMatch, Leg
from game.tools.shots import SHOTS
from game.tools.shots.base import begin, click, seats
from game.ui.kit.text import tr
from game.ui.widgets.bubble import draw_bubble


def keys(driver):
    return [control.key for control in driver.app.scene.controls()]


def spoken(proofreader):
    return proofreader.seen & set(all_remarks("en"))


def all_remarks(language):
    return [words for key, (words, *_) in catalogue(language).forms().items() if key.startswith("remark.")]


@pytest.mark.parametrize("language", languages())
def test_every_remark_fits_the_smallest_bubble(driver, proofreader, language):
    lines = all_remarks(language)
    for words in lines:
        draw_bubble(driver.app.display.canvas(), pygame.FRect(9, 9, 190, 56), words, pygame.Vector2(90, 200))
    assert len(lines) > 250
    assert proofreader.cut == set()


def test_no_face_gives_a_roll_away_before_the_die_has_landed(driver):
    match = DenMatch(seats("human", "easy"))
    match.die = iter([6] * 9)
    begin(driver, match)
    driver.wait(4)
    remarks, driver.step = driver.app.scene.remarks, 1 / 60
    driver.click("roll")
    assert (match.moves, remarks.mood_of(0)) == (["6"], Mood.CALM)
    driver.until(lambda: remarks.mood_of(0) is Mood.GRIN, limit=300)


@pytest.mark.parametrize("talks", [True, False])
def test_the_switch_in_the_menu_quietens_the_characters(driver, proofreader, talks):
    begin(
        driver,
        HensMatch(seats("human", "easy")),
        "more",
        "details-page",
        *([] if talks else ["remarks"]),
        "back",
    )
    proofreader.seen.clear()
    click(driver, "more", "resign", "answer-1")
    driver.wait(3)
    assert "rematch" in keys(driver)
    assert (driver.app.settings.remarks, bool(spoken(proofreader))) == (talks, talks)


def test_a_loss_praises_the_person_and_offers_one_next_step(driver, proofreader):
    SHOTS["hens-lost"](driver)
    match = driver.app.scene.match
    kidnaps = sum(str(move).startswith("^") for move in match.moves)
    praise = {tr("feat.hens.kidnaps", count=kidnaps), tr("feat.hens.home", count=match.state.hens_home)}
    assert {f"Well done: {feat}" for feat in praise} & proofreader.seen
    assert (keys(driver).count("review"), "suggestion" in keys(driver)) == (1, False)
    assert driver.control("review").label == tr("result.look-back")


def test_the_winner_of_a_match_is_crowned_although_the_other_won_the_last_game(driver, proofreader):
    start = "H../..H/F.....F/HHHHHHH/HHHHH../HHH/HH. h -"  # One hen is already stolen.
    match = HensMatch(seats("easy", "human"), Rules(hens_goal=3), start=start, two_games=True)
    match.first_leg = Leg("hens", 0)
    match.play("d4-d5")
    begin(driver, match)
    assert (match.winner, match.verdict.winner) == (0, 1)
    assert tr("match.won.you") in proofreader.seen
    assert [actor.mood for actor in driver.app.scene.podium.cast.actors] == [Mood.WAVE, Mood.CHEER]


@pytest.mark.parametrize("language", languages())
def test_every_feat_fits_the_ribbon_behind_a_long_name(driver, proofreader, language):
    driver.app.change_setting("language", language)
    match = HensMatch([plain_seat(0, "human", "Maximiliane"), plain_seat(1, "easy")])
    match.resign(0)
    begin(driver, match)
    for key in [key for key in catalogue(language).forms() if key.startswith("feat.")]:
        for count in (1, 12):
            driver.app.scene.highlight = Phrase(key, {"count": count})
            driver.picture()
    assert sum(text.replace("\u00a0", "").startswith("Maximiliane: ") for text in proofreader.seen) > 25
    assert proofreader.cut == set()
