"""The whole game from the sofa."""

import pygame
import pytest

from game.core.seats import plain_seat
from game.den.match import DenMatch
from game.hens.board import circle_named
from game.tools.shots.base import CHAIN
from game.ui.kit.actions import DIRECTIONS, Device
from game.ui.kit.text import tr
from tests.ui import sdl_events
from tests.ui.kit import played, scene_name, screen_text, start, start_den, start_hens
from tests.ui.virtual_pads import AXES, pad_ports

WAYS = {action.name.lower(): way for action, way in DIRECTIONS.items()}


@pytest.fixture
def plug(driver):
    with pad_ports(driver) as plug:
        yield plug


def focused(driver):
    return getattr(driver.app.controls.focused, "key", None)


def choose(pad, *keys):
    for key in keys:
        pad.driver.settle()
        for _ in pad.driver.app.scene.controls():
            if focused(pad.driver) != key:
                pad.press("rightshoulder")
        assert focused(pad.driver) == key
        pad.press("a")
    pad.driver.settle()


def move(pad, *circles):
    table = pad.driver.board.table
    for circle in map(circle_named, circles):
        while table.cursor != circle:
            way = table.geometry.offset(circle) - table.geometry.offset(table.cursor)
            pad.press(max(WAYS, key=lambda name: way.dot(WAYS[name])))
        pad.press("a")
    pad.driver.settle()


def turn(pad):
    """In the first round, a turn is one roll."""
    pad.press("a")
    pad.driver.settle()


def test_two_pads_play_a_whole_game_and_keep_their_players_in_the_rematch(driver, plug):
    pads = plug(), plug()
    match = start_den(driver, [1, 2, 1, *[6] * 20], stocks=(5, 5))
    for pad in pads:
        pad.press("a")
    assert match.moves == []  # Those presses only took the seats.
    owners = {seat.colour: pad for seat, pad in zip(match.seats, pads, strict=True)}
    acted = set()
    while not match.is_over:
        acting, before = match.seat_to_act, len(match.moves)
        pads[1 - acting].press("a", "x")
        assert len(match.moves) == before
        pads[acting].press("a")
        driver.settle()
        assert len(match.moves) > before
        acted.add(acting)
    driver.until(lambda: scene_name(driver) == "GameResult")
    assert (acted, pads[match.winner].rumbles[-1], pads[1 - match.winner].rumbles[-1]) == ({0, 1}, 0.6, 0.35)
    choose(pads[0], "rematch")
    rematch = driver.app.scene.match
    assert rematch.seats[0].colour == match.seats[1].colour
    for seat, moves in ((1, 0), (0, 1)):
        owners[rematch.seats[seat].colour].press("a")
        assert len(rematch.moves) == moves


def test_a_lone_pad_is_passed_round_and_ends_a_chain(driver, plug):
    pad, match = plug(), start_hens(driver, CHAIN.replace(" f ", " h "))
    move(pad, "c3", "c4")
    move(pad, "a5", "c5")
    pad.press("x")
    assert played(match) == ["c3-c4", "a5xc5"]


def test_a_pad_can_be_passed_round_though_another_lies_there(driver, plug):
    pad, _, match = plug(), plug(), start_den(driver, [1, 2])
    pad.press("a")
    turn(pad)
    turn(pad)
    assert played(match) == ["1"]
    pad.press("leftstick")
    turn(pad)
    assert played(match) == ["1", "2"]


def test_whoever_finds_no_pad_borrows_one(driver, plug):
    first, second, match = plug(), plug(), start_den(driver, [1, 2, 3], kinds=["human"] * 3)
    for pad in (first, second):
        pad.press("a")
    for pad in (first, second, first):
        turn(pad)
    assert played(match) == ["1", "2", "3"]


def test_a_pad_that_is_pulled_out_frees_its_seat(driver, plug):
    first, second, match = plug(), plug(), start_den(driver, [1, 2])
    for pad in (first, second):
        pad.press("a")
    first.set("down", 1)
    first.unplug()
    spare = plug("Another make")
    spare.press("a")
    assert driver.app.notice.text == tr("pad.claimed", name=driver.board.players[0].name)
    driver.app.controls.focus.key = None
    turn(second)
    assert match.moves == []
    turn(spare)
    assert played(match) == ["1"]


@pytest.mark.parametrize("gone", [0, 1, 2])
def test_the_other_pads_work_on_as_their_kind_when_one_is_pulled_out(driver, plug, gone):
    kinds = {"Xbox": Device.XBOX, "PS5": Device.PLAYSTATION, "Switch": Device.NINTENDO}
    pads = [(plug(name), device) for name, device in kinds.items()]
    pads.pop(gone)[0].unplug()
    driver.frames()
    assert driver.app.notice.text == "A pad has fallen asleep or is unplugged."
    for pad, device in [*pads, (plug("PS4"), Device.PLAYSTATION)]:
        pad.press("back")
        assert (scene_name(driver), driver.app.controls.focus.device) == ("Keys", device)
        pad.press("b")


def seat_ada_and_ben(driver, *pads):
    match = DenMatch([plain_seat(0, "human", "Ada"), plain_seat(1, "human", "Ben")])
    match.die = iter([1, 2])
    start(driver, match)
    for pad in pads:
        pad.press("a")
    return match


def assert_they_play_in_turn(match, adas, bens):
    for pad, moves in ((bens, 0), (adas, 1), (adas, 1), (bens, 2)):
        turn(pad)
        assert len(match.moves) == moves


def test_pads_that_can_be_told_apart_get_their_seats_back_in_any_order(driver, plug):
    adas, bens = plug("Xbox"), plug("PS5")
    match, notices = seat_ada_and_ben(driver, adas, bens), []
    for pad in (adas, bens):
        pad.unplug()
        driver.frames()
        notices.append(driver.app.notice.text)
    bens = plug("PS5")
    assert [*notices, driver.app.notice.text] == [
        "Ada’s pad has fallen asleep or is unplugged.",
        "The pads of Ada and Ben have fallen asleep or are unplugged.",
        "Ben’s pad is back.",
    ]
    assert_they_play_in_turn(match, plug("Xbox"), bens)


@pytest.mark.parametrize("question_has_gone", [False, True])
def test_the_seats_of_two_pads_alike_are_asked_for_by_name(driver, plug, question_has_gone):
    pads = plug(), plug()
    match = seat_ada_and_ben(driver, *pads)
    for pad in pads:
        pad.unplug()
    bens, adas = plug(), plug()
    if question_has_gone:
        driver.wait(6)
        bens.press("a")
    assert driver.app.notice.text == "Ada, press a button on your pad."
    adas.press("a")
    assert driver.app.notice.text == "Ada plays with this pad.\nBen, press a button on your pad."
    bens.press("a")
    assert_they_play_in_turn(match, adas, bens)


def test_the_only_pad_that_slept_gets_its_seat_back_though_another_is_like_it(driver, plug):
    adas, bens = plug(), plug()
    match = seat_ada_and_ben(driver, adas, bens)
    bens.unplug()
    assert_they_play_in_turn(match, adas, plug())


@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize("lean", [0.6, 1])
def test_only_a_button_takes_a_seat(driver, plug, axis, lean):
    spare, adas, bens = plug(), plug(), plug()
    match = seat_ada_and_ben(driver)
    spare.set(axis, lean)
    driver.wait(1)
    assert (spare.rumbles, driver.app.controls.focus.device) == ([], Device.MOUSE)
    for pad in (adas, bens):
        pad.press("a")
    assert_they_play_in_turn(match, adas, bens)


@pytest.mark.parametrize("rest", [0.4, 0.5, 0.6, 0.7])
@pytest.mark.parametrize("axis", ["leftx", "rightx"])
def test_a_worn_stick_moves_the_frame_once_for_each_flick(driver, plug, axis, rest):
    pad = plug()
    choose(pad, "hens-friends", "portrait-0", "name")
    driver.step = 0.1
    for reached in ("letter-1", "letter-2"):
        for lean in (1, rest, rest + 0.03, rest - 0.02):
            pad.set(axis, lean)
        driver.wait(1)
        assert focused(driver) == reached


def test_a_stick_that_wanders_off_neither_repeats_nor_keeps_the_picture_awake(driver, plug):
    pad = plug()
    choose(pad, "hens-friends", "portrait-0", "name")
    driver.step = 2
    for lean in (0.6, 0.62) * 10:
        pad.set("leftx", lean)
    assert (focused(driver), driver.app.attention.dozing) == ("letter-1", True)


@pytest.mark.parametrize("by_hat", [False, True])
def test_a_pad_with_no_mapping_steers_presses_and_goes_back(driver, plug, by_hat):
    pad = plug("Arcade stick", (0, 0, 2, 1) if by_hat else (0, 2, 2, 0))
    assert driver.app.notice.text == tr("pad.unmapped")
    driver.click("hens-friends")
    driver.click("portrait-0")
    driver.app.controls.focus.key = "name"
    driver.settle()
    pad.press("a")
    if by_hat:
        for directions in (pygame.HAT_RIGHT, pygame.HAT_CENTERED, pygame.HAT_DOWN, pygame.HAT_CENTERED):
            pad.set_hat(directions)
    else:
        pad.press("leftx", "lefty")
    driver.wait(1)
    pad.press("a", "b")
    assert (driver.app.stack[1].seating.seats[0].name, scene_name(driver)) == ("L", "SeatDialog")


def test_a_device_that_cannot_play_says_why(driver, plug):
    pedal = plug("Pedal", (0, 1, 1, 0))
    assert driver.app.notice.text == tr("pad.unplayable")
    driver.app.notice.text = ""
    pedal.press("leftx", "a")
    assert (scene_name(driver), driver.app.notice.text) == ("Menu", tr("pad.unplayable"))


@pytest.mark.parametrize("ending", ["rest", "unplug", "key"])
def test_the_screen_saver_is_held_off_only_while_a_pad_is_in_use(driver, plug, ending):
    pad = plug()
    assert pygame.display.get_allow_screensaver()
    pad.press("down")
    driver.step = 120
    driver.frames(2)
    assert not pygame.display.get_allow_screensaver()
    if ending == "unplug":
        pad.unplug()
    elif ending == "key":
        driver.key(pygame.K_TAB)
    driver.step = 61 if ending == "rest" else 0.1
    driver.frames()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("is_in_use", [False, True])
def test_behind_another_window_the_music_and_a_pad_go_on_only_if_it_was_in_use(driver, plug, is_in_use):
    pad = plug()
    if is_in_use:
        pad.press("down")
    sdl_events.lose_focus(driver)
    pad.press("back")
    assert (scene_name(driver) == "Keys", driver.app.effects.music.in_background) == (
        is_in_use,
        not is_in_use,
    )


def test_a_name_is_typed_and_a_game_begun_with_a_pad_alone(driver, plug):
    pad = plug()
    choose(pad, "hens-friends", "portrait-0", "name")
    pad.press("a", "right", "a", "a", "x", "y", "down", "a", "righttrigger", "a", "start")
    assert driver.app.stack[1].seating.seats[0].name == "Ab Lë"
    choose(pad, "done", "start")
    pad.press("start")
    assert scene_name(driver) == "GameMenu"


@pytest.mark.parametrize(("name", "value"), [("right", 1), ("leftx", 0.9), ("rightx", 0.9)])
def test_a_held_direction_repeats_until_it_is_let_go(driver, plug, name, value):
    pad = plug()
    choose(pad, "hens-friends", "portrait-0", "name")
    driver.step = 0.07
    pad.set(name, value)
    driver.frames(3)
    assert focused(driver) == "letter-1"
    driver.frames(6)
    pad.set(name, 0)
    reached = focused(driver)
    driver.frames(10)
    assert focused(driver) == reached == "letter-4"


def test_a_trembling_or_resting_stick_presses_nothing_more(driver, plug):
    pad = plug()
    choose(pad, "hens-friends", "portrait-0", "name")
    driver.step = 0.01
    for axis, value in (("lefty", 0.2), ("leftx", 0.6), ("leftx", 0.5), ("leftx", 0.6), ("lefty", 0.65)):
        pad.set(axis, value)
    assert focused(driver) == "letter-1"


def test_hammering_does_not_reach_into_the_next_scene(driver, plug):
    pad = plug()
    driver.step = 0.05
    pad.press(*"aaaaaa")
    assert len(driver.app.stack) == 2
    assert scene_name(driver) == "MapScene"


def test_prompts_follow_the_device_last_used(driver, plug, proofreader):
    start_hens(driver)
    shown = []
    for use in (
        lambda: plug().press("up"),
        lambda: driver.key(pygame.K_UP),
        lambda: driver.click((2, 2)),
    ):
        use()
        shown.append(screen_text(driver, proofreader) & {"Y", "H"})
    assert shown == [{"Y"}, {"H"}, set()]


@pytest.mark.parametrize(
    ("name", "device", "legend"),
    [
        ("Xbox Series X Controller", Device.XBOX, "LB"),
        ("PS5 Controller", Device.PLAYSTATION, "L1"),
        ("Nintendo Switch Pro Controller", Device.NINTENDO, "ZL"),
    ],
)
def test_the_list_of_buttons_is_that_of_the_pad_in_hand(driver, plug, proofreader, name, device, legend):
    plug(name).press("back")
    assert driver.app.controls.focus.device is device
    assert legend in screen_text(driver, proofreader)


def test_a_setback_rumbles_only_once_the_die_has_landed(driver, plug):
    pad = plug()
    start_den(driver, [1, 2, 3, 4, 1])
    for _ in range(4):
        pad.press("a")
        driver.settle()
    pad.rumbles.clear()
    driver.step = 0.01
    pad.press("a")
    assert pad.rumbles == []
    driver.step = 0.25
    driver.settle()
    assert pad.rumbles == [0.8]
