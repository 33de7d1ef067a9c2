import json
import re
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.seats import Seat
from game.hens import Rules
from game.store.progress import OwnProgress
from game.store.settings import Settings
from game.store.writer import Writer

FORMAT_1 = Path(__file__).parent / "format1"
TEXT = (FORMAT_1 / "settings.json").read_text(encoding="utf-8")
SEAT_KEYS = ("den_friends_seats", "hens_computer_seats")
STORED = Settings.load(FORMAT_1)


def saved(file):
    """Whether a writer gets it onto the disk."""
    file._writer = writer = Writer(file.path.parent)
    file.save()
    return writer.close()


def loaded_from(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content.encode() if isinstance(content, str) else content)
    return Settings.load(home)


def differing(settings, other=STORED):
    return {
        field.name
        for field in fields(Settings)
        if getattr(settings, field.name) != getattr(other, field.name)
    }


def assert_copied_aside_and_told_once(home, loaded, content):
    assert saved(loaded) and loaded.aside.read_bytes() == content.encode()
    again = type(loaded).load(home)
    assert (again, again.aside) == (loaded, None)


def test_the_stored_settings_open():
    assert differing(Settings()) >= json.loads(TEXT).keys() - {"format", "place_by_hand", *SEAT_KEYS}
    assert STORED.aside is None
    assert (STORED.volume, STORED.language, STORED.window_size) == (35, "de", (1024, 768))
    assert STORED.house_rules == Rules(37, "lined", True, True, False)
    assert STORED.seats["hens", "computer"] == (Seat("", "hard"), Seat("Jörg", "human", 4, 1, coach=True))
    assert [seat.kind for seat in STORED.seats["den", "computer"]] == ["human", "easy"]


def test_the_stored_progress_opens():
    assert OwnProgress.load(FORMAT_1) == OwnProgress(
        {"first-kidnap", "lessons-offered"}, {"p1", "p2"}, {"p3"}, 1130
    )


def test_every_setting_is_kept(home):
    settings = Settings.load(home)
    for field in fields(Settings):
        setattr(settings, field.name, getattr(STORED, field.name))
    saved(settings)
    assert Settings.load(home) == STORED


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("37", "37.0", set()),
        ("35", "101", {"volume"}),
        ("35", '"loud"', {"volume"}),
        ("35", "true", {"volume"}),
        ("35", "", {"volume"}),
        ("35,", "35, // quieter", set()),
        ('"fast"', '" Fast"', set()),
        ('"fast"', "fast", set()),
        ('"fast"', '"fast', set()),
        ('"speed"', "'speed'", set()),
        ('"de"', '"../de"', {"language"}),
        ('"de"', "5", {"language"}),
        ("true", "True", set()),
        ("[1024, 768]", "[1024]", {"window_size"}),
        ('"format": 1', '"format": 7', set()),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_value_costs_only_itself(home, old, new, lost):
    assert differing(loaded_from(home, TEXT.replace(old, new))) == lost


def test_a_wrong_part_of_a_value_costs_only_that_part(home):
    settings = loaded_from(home, TEXT.replace("37", "36").replace('"colour": 4', '"colour": 9'))
    assert settings.house_rules == Rules(33, "lined", True, True, False)
    assert settings.seats["hens", "computer"][1] == Seat("Jörg", "human", 1, 1, coach=True)


@pytest.mark.parametrize(
    "damaged",
    [
        *(TEXT[: comma.start()] + TEXT[comma.end() :] for comma in list(re.finditer(",", TEXT))[::3]),
        *(TEXT[:length] for length in range(0, len(TEXT) - 2, 29)),
        *(TEXT.replace("35", wrong) for wrong in ("9" * 5000, "[" * 3000, "101", "NaN", "null")),
        *(TEXT.replace(*slip) for slip in (("768]", "768"), ("false},", "false,"), ("37", "36"))),
        TEXT.replace('"colour": 4', '"colour": 9'),
        TEXT + " " * 2**20,
        "[]",
    ],
    ids=len,
)
def test_nothing_is_lost_silently(home, damaged):
    assert_copied_aside_and_told_once(home, loaded_from(home, damaged), damaged)


def test_damage_is_told_with_the_name_of_a_copy_that_replaces_no_other(home, launch):
    launch()
    for content, copy in ((TEXT[:50], "settings-damaged.json"), ("{oops", "settings-damaged-2.json")):
        (home / "settings.json").write_text(content)
        assert [notice.values for notice in launch().notices] == [{"copy": copy}]
        assert ((home / copy).read_text(), launch().notices) == (content, [])


def test_a_damaged_file_that_cannot_be_copied_stays_as_it_is(home, break_disk):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    break_disk()
    assert not saved(Settings.load(home))
    assert [path.read_text() for path in home.glob("*.json")] == ["{oops"]


@given(place=st.integers(0, len(TEXT)), length=st.integers(0, 30), junk=st.binary(max_size=8))
def test_any_damage_leaves_settings_that_save_and_load(tmp_path, place, length, junk):
    content = TEXT.encode()
    settings = loaded_from(tmp_path, content[:place] + junk + content[place + length :])
    settings.volume = 12
    assert saved(settings)
    assert Settings.load(tmp_path) == settings


@pytest.mark.parametrize("comma", [",", ""])
def test_unknown_keys_survive(home, comma):
    settings = loaded_from(home, f'{{"hat": {{"size": [7]}}{comma} "house_rules": {{"rain": true}}}}')
    settings.house_rules = Rules(board=37)
    saved(settings)
    data = json.loads((home / "settings.json").read_bytes())
    assert (data["hat"], data["house_rules"]["rain"], data["house_rules"]["board"]) == (
        {"size": [7]},
        True,
        37,
    )


def test_a_failed_save_is_made_up_for(home, break_disk):
    loaded_from(home, TEXT)
    settings = Settings.load(home, writer := Writer(home))
    settings.volume = 1
    mend = break_disk()
    settings.save()
    assert not writer.flush()
    mend()
    assert writer.close()
    assert Settings.load(home).volume == 1


def test_a_data_folder_that_is_a_file_gives_the_defaults(home):
    home.write_text("")
    settings = Settings.load(home)
    assert settings == Settings()
    settings.muted = True
    assert saved(settings) is False


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("35", "0.35"),
        ('"volume"', '"Volume"'),
        ('"volume": 35', '"VOLUME": 1, "volume": 35'),
        ("house_rules", "House rules"),
        ("safe_henhouse", "safe-henhouse"),
        ('"kidnap"', '"Kidnap": true, "kidnap"'),
        ("hens_computer_seats", "hensComputerSeats"),
        ('"name"', '"Name"'),
    ],
)
def test_settings_as_people_type_them_are_read_as_meant(home, old, new):
    settings = loaded_from(home, TEXT.replace(old, new))
    assert (settings, settings.aside) == (STORED, None)
    settings.muted = False
    saved(settings)
    assert differing(Settings.load(home)) == {"muted"}


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("{“solved”: [“p1”], “rating”: 1130}", 1130),
        ('{"Solved": ["p1"], "rating": 1130,}', 1130),
        ('{"solved": ["p1", 2], "rating": 1130}', 1130),
        ('{"solved": ["p1"], "rating": 1,130}', 1000),
        ('{"solved": ["p1"], "rating": 1.130}', 1000),
    ],
)
def test_mistyped_progress_is_mended_with_a_notice(home, text, rating):
    home.mkdir()
    (home / "progress.json").write_bytes(text.encode())
    progress = OwnProgress.load(home)
    assert progress == OwnProgress(solved={"p1"}, rating=rating)
    assert_copied_aside_and_told_once(home, progress, text)
