"""Playing brings out every sound. A name that has no sound raises in whichever test plays it."""

from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.tools.shots.base import CHAIN, KIDNAP, RETURN, click, seats
from game.tools.shots.journey import journey_prize, journey_talk
from game.ui.kit.audio.sound import sound_files
from tests.samples import LAST_HEN_HOME, WINNING_STEP
from tests.ui.kit import enter, start, start_den, start_hens

LONG_CHAIN = "HHH/HHH/FH.H.H./H..F..H/.H.H.H./HHH/HHH f -"


def fox_den(driver):
    for level in ("easy", "medium", "hard", "expert"):
        start_den(driver, [], ("human", level))
        driver.wait(2)
    driver.app.change_setting("place_by_hand", False)
    start_den(driver, [1, 1], ("human", "easy"))
    click(driver, "roll")
    match = DenMatch(seats("easy", "easy"), "last-fox-home", stocks=(13, 13))
    match.die = iter([6] * 15 + [5, 6])
    start(driver, match)
    match = start_den(driver, [6] * 8)
    for _ in range(7):
        driver.until(lambda: driver.board.at_rest)
        driver.click("roll")
    click(driver, "hint", "stop")


def fox_and_hens(driver):
    for position, move in ((CHAIN, "g5-f5"), (KIDNAP, "^a5"), (RETURN, "@d7"), (LAST_HEN_HOME, WINNING_STEP)):
        start_hens(driver, position)
        enter(driver, move)
        driver.settle()
    match = start_hens(driver, LONG_CHAIN)
    enter(driver, max(match.state.moves(), key=lambda move: len(move.path)))
    click(driver, "undo")
    start_hens(driver)
    for move in ("c4-d5", "b4-b5"):
        enter(driver, move)
    click(driver, "more", "draw", "answer-1")
    start(driver, HensMatch(seats("easy", "human"), start=LAST_HEN_HOME))
    driver.app.go.lessons()
    click(driver, "lesson.hens.chains")
    enter(driver, driver.app.scene.run.lesson.steps[0].right[0])
    driver.settle()


def test_every_sound_is_played_somewhere(driver, monkeypatch):
    heard = set()
    monkeypatch.setattr(driver.app.effects.sounds, "play", lambda name, side=0: heard.add(name))
    driver.app.hidden = True
    fox_den(driver)
    fox_and_hens(driver)
    driver.app.hidden = False  # The map waits for its picture.
    journey_prize(driver)
    driver.settle()
    journey_talk(driver)
    assert heard == set(sound_files())
