"""Whole evenings by touch."""

import re
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from game import hens
from game.core.seats import plain_seat
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.tools.shots.base import CHAIN, KIDNAP, click
from tests.ui.kit import played, scene_name


def guests(*names):
    return [replace(plain_seat(index, "human", name), person="guest") for index, name in enumerate(names)]


def seated(rig, match, *names, **options):
    """A phone for each name, at a running game."""
    rig.open_table()
    rig.app.go.play(match, seed=1)
    rig.app.go.phones()
    phones = [rig.phone(**options).sit_as(name) for name in names]
    click(rig.driver, "done")
    return phones


def make(phone, match, move):
    count = len(match.moves)
    phone.touch(*re.findall("[a-g][1-7]", str(move)))
    phone.rig.until(lambda: len(match.moves) > count or phone.may("end-chain"))
    if len(match.moves) == count:
        phone.tap("end-chain")
    phone.rig.until(lambda: len(match.moves) > count)
    assert str(match.moves[count]) == str(move)


def test_two_phones_scan_the_code_and_play_fox_den_to_its_end_and_a_rematch(rig):
    rig.open_table()
    click(rig.driver, "den-friends", "phones")
    link = rig.link_on_the_screen()
    assert re.fullmatch(r"http://fox\.test:\d+/#\w{6}", link)
    phones = {"Ada": rig.phone(link), "Ben": rig.phone(link, "iPhone 13", locale="de-DE")}
    assert phones["Ada"].page.evaluate("isSecureContext") is False
    for name, phone in phones.items():
        phone.sit_as(name)
    phones["Ben"].reads("Hallo, Ben!")
    click(rig.driver, "done")
    seats = rig.app.scene.seating.to_play()
    assert [seat.name for seat in seats] == ["Ada", "Ben"]
    rig.app.go.play(match := DenMatch(seats, stocks=(6, 6)))
    match.die = cycle([6, 5, 4])
    while not match.is_over:
        phone, count = phones[seats[match.seat_to_act].name], len(match.moves)
        rig.until(lambda phone=phone: phone.may("roll"))
        assert phone.has(".your-turn") and phone.may("stop") == match.state.can_stop
        phone.page.wait_for_timeout(460)  # A quicker tap would be the second of a double one.
        if match.state.rolls_made == 2:
            phone.tap("stop")
        elif count == 0:
            x, y = phone.centre('[data-action="roll"]')
            phone.swipe((x, y), (x, y - 150))
        else:
            phone.tap("roll")
        rig.until(lambda count=count: len(match.moves) > count)
    phones[seats[match.winner].name].reads("You win!" if match.winner == 0 else "Du gewinnst!")
    for phone in phones.values():
        assert scene_name(rig.driver) != "PlayScene" or rig.app.scene.match is match
        phone.tap("ready")
    rig.until(lambda: scene_name(rig.driver) == "PlayScene")
    rig.until(lambda: phones["Ben"].may("roll"))


def test_a_phone_shows_no_roll_before_the_big_screen_and_a_double_tap_rolls_once(rig):
    match = DenMatch(guests("Ada", "Kid"))
    match.die, rig.driver.step = iter([4, 4]), 0.02
    (phone,) = seated(rig, match, "Ada")
    phone.tap("menu")
    phone.tap("add-player")
    rig.app.go.phones()
    phone.tap("sit", "Kid")
    rig.until(lambda: len(rig.host.party.devices[0].players) == 2)
    click(rig.driver, "done")
    spot = phone.centre('[data-action="roll"]')
    for _ in range(2):
        phone.page.touchscreen.tap(*spot)
    rig.until(lambda: match.moves)
    while rig.driver.board.table.rolled is None:
        assert not phone.has(".number.rolled") and "29" not in phone.text
        rig.driver.frames()
    phone.reads("Kid’s turn")
    assert match.moves == ["4"] and phone.has(".number.rolled")


def test_fox_and_hens_is_played_to_its_end_by_taps_and_drags(rig):
    match, rng = HensMatch(guests("Ada", "Ben"), hens.Rules(hens_goal=3, foxes_goal=3)), Random(2)
    phones = seated(rig, match, "Ada", "Ben", viewport={"width": 320, "height": 568})
    phones[0].drag("c4", "d5")
    phones[0].reads("only straight forwards or sideways")
    phones[0].drag("c4", "c5")
    rig.until(lambda: match.moves)
    (_, own), (_, far) = (phones[1].centre(f'[data-circle="{circle}"]') for circle in ("d7", "d1"))
    assert own > far  # The foxes' player sits behind the henhouse.
    while not match.is_over:
        make(phones[match.seat_to_act], match, hens.choose(match.state, "easy", rng))
    phones[match.winner].reads("You win!")
    for phone in phones:
        assert phone.page.evaluate("document.scrollingElement.scrollHeight") <= 568
        assert not re.search(r"- button( \[.*)?$", phone.page.locator("body").aria_snapshot(), re.MULTILINE)


def test_a_chain_goes_hop_by_hop_and_a_fox_is_kidnapped_and_returns(rig):
    match = HensMatch(guests("Ada", "Ben"), start=CHAIN)
    ada, ben = seated(rig, match, "Ada", "Ben")
    ben.touch("a5", "c5")
    ben.tap("take-back")
    ben.touch("c5")
    ben.tap("end-chain")
    for phone, move in ((ada, "^c5"), (ada, "f4-f5"), (ben, "g5xe5")):
        rig.until(lambda: match.moves)
        make(phone, match, move)
    make(ben, match, match.state.moves()[0])
    assert played(match)[0] == "a5xc5" and played(match)[-1].startswith("@")


def test_advice_stays_on_its_phone_and_undo_and_draws_ask_the_other(rig):
    seats = guests("Ada", "Ben")
    match = HensMatch([replace(seats[0], coach=True), seats[1]])
    ada, ben = seated(rig, match, "Ada", "Ben")
    ada.tap("hint")
    rig.until(lambda: ada.has(".yard .hint"))
    ada.touch("b4", "b5")
    rig.until(lambda: ada.may("think-again"))
    assert not ben.has(".yard .hint, .warning") and not rig.driver.board.table.arrows
    assert not rig.driver.board.status().warning
    ada.tap("anyway")
    ada.tap("undo")
    ben.tap("decline")
    ada.reads("Ben would like the move to stand.")
    ada.tap("undo")
    ben.tap("agree")
    rig.until(lambda: not match.moves)
    ada.tap("menu")
    ada.tap("offer-draw")
    ben.tap("agree")
    rig.until(lambda: match.ended == "draw-agreed")


def test_a_cup_of_four_plays_its_duels_at_once_through_a_sleep_and_a_kill(rig):
    rig.open_table()
    rig.app.go.cup()
    phones = {name: rig.phone().sit_as(name) for name in ("Ada", "Ben", "Cleo", "Dan")}
    seating = rig.app.scene.seating
    seating.seats = [seat for seat in seating.seats if seat.name in phones]
    click(rig.driver, "games-hens", "length-short", "start", "next")
    matches = [table.match for table in rig.app.scene.tables]
    assert sorted(seat.name for match in matches for seat in match.seats) == [*phones]
    for match, move in zip(matches, ("c4-c5", "e4-e5"), strict=True):
        make(phones[match.seats[0].name], match, move)

    sleeper = phones[matches[0].seats[1].name]
    sleeper.sleep()
    rig.until(lambda: scene_name(rig.driver) == "Question")
    sleeper.wake()
    rig.until(lambda: scene_name(rig.driver) == "Duels")
    make(sleeper, matches[0], "g5-f5")

    port = rig.host.server.port
    rig.kill()
    rig.open_table()
    rig.until(lambda: sum(map(rig.host.is_here, rig.host.party.devices)) == 4)
    rig.app.go.cup()
    click(rig.driver, "next")
    assert rig.host.server.port == port
    assert [played(table.match) for table in rig.app.scene.tables] == [["c4-c5", "g5-f5"], ["e4-e5"]]

    for is_last_round in (False, True):
        for table in rig.app.scene.tables:
            loser = phones[table.seats[0].name]
            rig.until(lambda loser=loser: loser.has(".yard") and not loser.has("[src*=trophy], .offline"))
            for action in ("menu", "ask-resign", "resign"):
                loser.tap(action)
        rig.until(lambda last=is_last_round: scene_name(rig.driver) == ("Finale" if last else "PointsTable"))
        for phone in () if is_last_round else phones.values():
            phone.tap("ready")
        rig.until(lambda last=is_last_round: last or scene_name(rig.driver) == "Duels")
    assert [fixture.places for fixture in rig.app.scene.cup.fixtures] == [(2, 1)] * 4
    assert len(list((rig.app.home / "games").iterdir())) == 4


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1366, 768)])
def test_the_fullest_pages_fit_and_stop_is_far_from_the_die(rig, size):
    names = ["W" * 23 + letter for letter in "ABCDEF"]
    match = DenMatch(guests(*names))
    (phone,) = seated(rig, match, names[0], viewport=dict(zip(("width", "height"), size, strict=True)))
    outside = """[...document.querySelectorAll("main button, main li, main p, main h1, .number")]
        .map((each) => each.getBoundingClientRect())
        .filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        .length"""
    rig.until(lambda: phone.may("roll"))
    roll, stop = (phone.page.locator(f'[data-action="{each}"]').bounding_box() for each in ("roll", "stop"))
    assert phone.page.evaluate(outside) == 0 and stop["x"] - roll["x"] - roll["width"] >= 39
    rig.app.go.play(HensMatch(guests(*names[:2]), start=KIDNAP))
    rig.until(lambda: phone.has(".yard"))
    assert phone.page.evaluate(outside) == 0 and phone.page.evaluate("innerWidth") == size[0]


def test_a_phone_reads_for_its_own_person_and_only_with_a_voice_of_its_own(rig):
    seats = guests("Ada", "Ben")
    match = HensMatch([seats[0], replace(seats[1], read_aloud=True)])
    phones = ada, ben = seated(rig, match, "Ada", "Ben")
    for phone in phones:
        phone.page.evaluate("""() => {
            window.said = [];
            window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
            const voices = [false, true].map((localService) => ({lang: "en-GB", localService}));
            speechSynthesis.getVoices = () => voices;
            speechSynthesis.speak = (sentence) => said.push([sentence.text, sentence.voice.localService]);
        }""")
    make(ada, match, "c4-c5")
    words, is_local = rig.until(lambda: ben.page.evaluate("said"))[-1]
    assert words.startswith("Your turn.") and is_local
    assert ada.page.evaluate("said") == []
    ada.tap("read")
    assert rig.until(lambda: ada.page.evaluate("said"))[0][0].startswith("Ben’s turn.")


def test_the_second_tap_of_a_double_tap_unseats_nobody(rig):
    rig.open_table()
    phone = rig.phone().sit_as("Ada")
    phone.centre('[data-action="stand-up"]')
    phone.page.evaluate("""() => {
        const tap = (action) => document.querySelector(`[data-action="${action}"]`)
            .dispatchEvent(new MouseEvent("click", {detail: 1, clientX: 5, clientY: 5}));
        for (const action of ["add-player", "back", "stand-up"]) tap(action);
    }""")
    phone.tap("add-player")
    phone.sit_as("Ben")
    assert [seat.name for seat in rig.host.party.devices[0].players] == ["Ada", "Ben"]
