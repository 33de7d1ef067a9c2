"""Names in any script: typed, edited and drawn."""

import pygame
import pytest

from game.core.text.names import clean_name
from game.ui.kit.paint import fonts
from game.ui.kit.paint.runs import runs_of
from game.ui.kit.text import tr
from tests.samples import wait_for
from tests.ui import sdl_events
from tests.ui.kit import scene_name

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
PERSIAN, SINHALA = "علی\u200cرضا", "ශ්\u200dරී"


@pytest.fixture
def field(driver):
    """Opens a name field, and gives a function that reads the name."""
    driver.click("den-friends")
    driver.click("portrait-0")
    driver.click("name")
    return lambda: driver.app.stack[1].seating.seats[0].name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in ("प्रिया", "สมศักดิ์", PERSIAN, SINHALA, "葛\U000e0100城", "Ada Byron")),
        ("Hoa\u0300ng Nguye\u0302\u0303n", "Hoàng Nguyễn"),
        (" \u0301\u200dA\u200d  \u0301b", "A b"),
    ],
)
def test_a_name_typed_sign_by_sign_is_stored_as_typed(driver, field, typed, name):
    for character in typed:
        driver.type(character)
    assert field() == clean_name(typed) == name


def hold_until_it_repeats(driver, key):
    """The repeat comes from pygame's own timer."""
    sdl_events.set_key(driver, key, True)
    wait_for(lambda: pygame.event.peek(pygame.KEYDOWN))
    driver.frames()
    sdl_events.set_key(driver, key, False)


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE])
def test_a_key_that_is_held_to_leave_the_field_is_one_press(driver, field, key):
    hold_until_it_repeats(driver, key)
    assert (scene_name(driver), driver.app.controls.editing) == ("SeatDialog", False)
    driver.key(key)
    assert scene_name(driver) != "SeatDialog"


def test_a_held_tab_moves_on_by_one_and_a_held_backspace_repeats(driver, field):
    driver.type("Ada Byron")
    hold_until_it_repeats(driver, pygame.K_BACKSPACE)
    assert len(field()) <= len("Ada Byr")
    hold_until_it_repeats(driver, pygame.K_TAB)
    assert driver.app.controls.focused.key == "portrait-0"


@pytest.mark.parametrize("is_being_edited", [True, False])
def test_a_finger_gets_the_keyboard_on_the_screen(driver, field, is_being_edited):
    assert scene_name(driver) == "SeatDialog"  # The mouse got none.
    if not is_being_edited:
        driver.key(pygame.K_TAB)
    driver.wait(2)
    for key in ("name", "letter-0", "letter-3", "letter-0", "done"):
        sdl_events.tap(driver, driver.control(key).rect.center)
    assert (field(), scene_name(driver)) == ("Ada", "SeatDialog")


def test_editing_by_keys(driver, field):
    driver.type("Ada q\u0301x")
    for key, modifiers in (
        (pygame.K_LEFT, 0),
        (pygame.K_LEFT, SHIFT),
        (pygame.K_x, CTRL),
        (pygame.K_HOME, 0),
    ):
        driver.key(key, modifiers)
    assert field() == "Ada x"
    for key, modifiers in (
        (pygame.K_v, CTRL),
        (pygame.K_DELETE, 0),
        (pygame.K_END, 0),
        (pygame.K_BACKSPACE, 0),
    ):
        driver.key(key, modifiers)
    assert field() == "q\u0301da"
    driver.key(pygame.K_a, CTRL)
    driver.type("Bo")
    assert field() == "Bo"


def test_a_shortcut_on_a_russian_keyboard_types_no_letter(driver, field):
    driver.type("Оля")
    key = {"key": ord("ф"), "scancode": pygame.KSCAN_A, "mod": CTRL}
    for kind, details in ((pygame.KEYDOWN, key), (pygame.TEXTINPUT, {"text": "ф"}), (pygame.KEYUP, key)):
        pygame.event.post(pygame.Event(kind, details))
    driver.frames()
    assert field() == "Оля"
    driver.type("Я")
    assert field() == "Я"


def test_a_click_puts_the_caret_and_a_full_name_loses_no_letter(driver, field):
    driver.type("i" * 23)
    driver.click(driver.control("name").rect.move(3, 0).midleft)
    driver.type("AB")
    assert field() == "A" + "i" * 23


def test_an_input_method_is_on_only_in_a_field_and_shows_what_it_composes(driver, monkeypatch, proofreader):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    driver.click("den-friends")
    driver.click("portrait-0")
    driver.click("name")
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="さく", start=2, length=0))
    driver.key(pygame.K_RETURN)  # It picks a candidate, and does not leave the field.
    driver.settle()
    assert ("さく" in proofreader.seen, driver.app.stack[1].seating.seats[0].name) == (True, "")
    driver.type("桜")
    assert calls == ["start_text_input"]
    driver.key(pygame.K_RETURN)
    assert (calls[1:], driver.app.stack[1].seating.seats[0].name) == (["stop_text_input"], "桜")


@pytest.mark.parametrize(
    ("key", "fault", "code"),
    [
        (pygame.K_v, UnicodeDecodeError("utf-8", b"J\xf6rg", 1, 2, ""), "clipboard-no-text"),
        *((key, pygame.error(), "clipboard-busy") for key in (pygame.K_v, pygame.K_c, pygame.K_x)),
    ],
)
def test_a_clipboard_that_fails_gets_a_notice_and_the_name_stays(
    driver, field, monkeypatch, key, fault, code
):
    def fail(*arguments):
        raise fault

    for name in ("get_text", "put_text"):
        monkeypatch.setattr(pygame.scrap, name, fail)
    driver.type("Ada")
    driver.key(pygame.K_a, CTRL)
    driver.key(key, CTRL)
    assert (field(), driver.app.notice.text) == ("Ada", tr(f"error.{code}"))


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("דנה 2", ["2", "דנה"]),
        ("דנה 12 wins", ["12", "דנה", "wins"]),
        ("Ada 2 דנה לוי", ["Ada 2", "לוי", "דנה"]),
        ("علی ۱۲", ["۱۲", "علی"]),
        ("דנה!", ["!", "דנה"]),
        (PERSIAN, [PERSIAN]),
        ("Ωμέγα", ["Ωμέγα"]),
    ],
)
def test_words_stand_in_reading_order_and_each_in_one_font(line, from_the_left):
    assert [run.text.strip() for run in runs_of(line, fonts.BOLD_FONT) if run.text.strip()] == from_the_left


@pytest.mark.parametrize("joined", ["क्ष", "ক্ষ", "ಕ್ಷ", "ക്ക", "سلس"])
def test_letters_join(driver, joined):
    first, last = joined[:-1], joined[-1]
    assert fonts.width_of(joined, 40, True) < 0.9 * sum(
        fonts.width_of(part, 40, True) for part in (first, last)
    )


@pytest.mark.parametrize("name", ["علي", "కృష్ణ", "कृष्णू", "สมศักดิ์"])
def test_no_dot_or_vowel_sign_is_cut_off(driver, name):
    picture = fonts.render(fonts.Setting((name,), 40, True, cut=False), "white", 0)
    ink = picture.get_bounding_rect()
    assert 0 < ink.top < ink.bottom < picture.height


@pytest.mark.parametrize("name", ["Ζωή", "محمد 2", "さくら", "प्रिया"])
def test_a_name_looks_the_same_while_it_is_typed(driver, field, name):
    def letters():
        driver.settle()
        inside = driver.app.display.canvas().pixels(driver.control("name").rect.inflate(-10, -10))
        mask = pygame.mask.from_threshold(driver.picture().subsurface(inside), "#fff4de", (40, 40, 40))
        return {(x, y) for x in range(inside.width) for y in range(inside.height) if mask.get_at((x, y))}

    driver.type(name)
    typing = letters()
    driver.key(pygame.K_RETURN)
    assert len(typing) > 20
    assert typing <= letters()
    assert len(typing) > 0.8 * len(letters())  # The caret may cover a little.
