"""The languages are complete, and agree with the code."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from game.core.text import texts
from game.core.text.texts import ENGLISH, catalogue, languages
from game.hens.refusals import Refusal
from game.paths import ASSETS
from game.ui.kit.text import system_language, tr
from game.ui.widgets.cards import Status, draw_status
from tests.ui.kit import start_den, start_hens

SOURCES = sorted((Path(__file__).parents[2] / "game").rglob("*.py"))
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
# Errors that no control and no file can cause.
ONLY_FOR_PROGRAMS = {"real-dice", "face-chosen", "bad-seconds"}
ONLY_FOR_PROGRAMS |= {"not-counts", "empty-stock", "too-many-foxes", "board-overfull"}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def first_arguments(*functions):
    """The plain strings that the source hands to these functions first."""
    calls = (node for node in NODES if isinstance(node, ast.Call) and node.args)
    return {
        call.args[0].value
        for call in calls
        if getattr(call.func, "id", getattr(call.func, "attr", "")) in functions
        and isinstance(call.args[0], ast.Constant)
    }


def test_english_and_german_are_spoken():
    assert {"en", "de"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_key_and_no_strange_placeholder(language):
    english, ours = catalogue(ENGLISH), catalogue(language)
    assert ours.keys() == english.keys()
    assert [key for key, words in ours.items() if not words.strip()] == []
    assert [key for key in ours if placeholders(ours[key]) != placeholders(english[key])] == []


def test_every_key_that_the_code_names_exists():
    keys = first_arguments("tr", "says", "Phrase") | {f"refusal.{refusal.code}" for refusal in Refusal}
    keys |= {f"tool.{name}" for name in first_arguments("Tool")}
    assert len(keys) > 150
    assert {key for key in keys if not tr.knows(key) and not tr.knows(f"{key}.other")} == set()


def test_every_error_can_be_told_in_the_players_language():
    kinds = ("GameError", "MalformedText", "IllegalMove", "ImpossiblePosition", "RecordError", "StorageError")
    codes = first_arguments(*kinds) - ONLY_FOR_PROGRAMS
    assert len(codes) > 20
    assert {code for code in codes if not tr.knows(f"error.{code}")} == set()


@pytest.mark.parametrize("language", languages())
def test_whatever_a_status_panel_may_say_fits(driver, language):
    samples = {"move": "a5xc5xe3xe5", "circle": "d4", "other": "e4", "name": "Maximiliane", "numbers": "3"}
    canvas, drawn = driver.app.display.canvas(), 0
    start_hens(driver)
    panels = {r"hens\.(do|missed)|refusal|coach\.(?!den)|hint\.(?!den)|ending": driver.board.places.status}
    start_den(driver, [])
    panels[r"den\.(advice|due|place|rolled|real)|(coach|hint)\.den"] = driver.board.table.places.status
    for pattern, panel in panels.items():
        for key, template in catalogue(language).items():
            if re.match(pattern, key.removeprefix("with-pad.")):
                values = {name: samples.get(name, 12) for name in placeholders(template)}
                draw_status(canvas, panel, Status("", template.format(**values)))
                drawn += 1
    assert drawn > 90  # The `driver` fixture checks that none was cut.


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fi_FI"}, "en"),
        ({"LANG": "en_GB", "LC_ALL": "de_DE"}, "de"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": variables["LANG"][:2]}])
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


def test_a_new_language_is_one_file(driver, monkeypatch, tmp_path):
    for path in (ASSETS / "lang").iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes())
    (tmp_path / "nl.json").write_text('{"language": "Nederlands", "menu.quit": "Stoppen"}', encoding="utf-8")
    monkeypatch.setattr(texts, "FOLDER", tmp_path)
    for key in ("settings", "language-nl", "back"):
        driver.click(key)
    assert (driver.control("quit").tip, driver.control("learn").label) == ("Stoppen", "Learn")
