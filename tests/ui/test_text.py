"""The languages are complete, and agree with the code."""

import ast
import re
from importlib import import_module
from pathlib import Path
from shutil import copytree
from string import Formatter

import pytest

from game.core.text import texts
from game.core.text.texts import ENGLISH, catalogue, languages, text_of
from game.hens.refusals import Refusal
from game.ui.kit.text import system_language, tr
from game.ui.widgets.cards import Status, draw_status
from tests.ui.kit import start_den, start_hens

SOURCES = sorted((Path(__file__).parents[2] / "game").rglob("*.py"))
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
# Errors that no control and no file can cause.
ONLY_FOR_PROGRAMS = {"real-dice", "face-chosen", "bad-seconds"}
ONLY_FOR_PROGRAMS |= {"not-counts", "empty-stock", "too-many-foxes", "board-overfull"}


def placeholders(*templates):
    return {name for template in templates for _, name, _, _ in Formatter().parse(template) if name}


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
    english, ours = catalogue(ENGLISH).forms(), catalogue(language).forms()
    assert ours.keys() == english.keys()
    assert [key for key, forms in ours.items() if not all(map(str.strip, forms))] == []
    assert [key for key in ours if placeholders(*ours[key]) != placeholders(*english[key])] == []
    assert [key for key in ours if len(english[key]) > 1 and not catalogue(language).has_plural(key)] == []


@pytest.mark.parametrize("language", languages())
def test_every_text_can_be_filled_in(language):
    for key, forms in catalogue(language).forms().items():
        for number in (1, 2, 5):
            assert "{" not in text_of(key, dict.fromkeys(placeholders(*forms), number), language)


def test_no_number_stands_before_a_fixed_plural():
    nouns = "hens|foxes|points|moves|rounds|games|players|stars|circles|times|rolls|steps|places|files"
    counted = re.compile(rf"\{{(?!name\}}|circles?\}}|face\}})\w+\}} (?!of |the )(\w+ )?({nouns})\b")
    english = catalogue(ENGLISH).forms()
    assert len([key for key, forms in english.items() if len(forms) > 1]) > 100
    assert [key for key, forms in english.items() if len(forms) == 1 and counted.search(forms[0])] == []


@pytest.mark.parametrize(
    ("key", "values", "text"),
    [
        ("award.sixes.why", {"count": 1}, "Rolled a six"),
        ("award.sixes.why", {"count": 0}, "Rolled 0 sixes"),
        ("ending.stolen", {"home": 9, "stolen": 1}, "The foxes have stolen 1 hen."),
        ("journey.stars", {"stars": 1, "most": 108}, "1 of 108 stars"),
        ("cup.after", {"points": 1, "count": 3}, "1 point in 3 games"),
        ("cup.after", {"points": 4, "count": 1}, "4 points in one game"),
        ("wins", {"name": "{name:times}"}, "{name:times} wins!"),
    ],
)
def test_each_number_of_a_sentence_chooses_its_own_form(key, values, text):
    assert text_of(key, values) == text


def test_a_key_that_no_language_has_is_a_fault():
    with pytest.raises(KeyError):
        text_of("no.such.text", {}, "de")


@pytest.fixture
def tool():
    pytest.importorskip("babel")
    return import_module("game.tools.languages")


def test_the_compiled_catalogues_are_current(tool):
    """If not: python -m game.tools.languages"""
    sources = sorted(texts.FOLDER.glob("*.po"))
    assert [source.stem for source in sources] == languages()
    assert [source.name for source in sources if not tool.is_current(source)] == []


def test_a_changed_text_makes_a_catalogue_stale(tool, tmp_path):
    copytree(texts.FOLDER, tmp_path, dirs_exist_ok=True)
    source = tmp_path / "en.po"
    source.write_bytes(source.read_bytes().replace(b'"Quit"', b'"Leave"'))
    assert not tool.is_current(source)


def test_every_key_that_the_code_names_exists():
    keys = first_arguments("tr", "says", "Phrase") | {f"refusal.{refusal.code}" for refusal in Refusal}
    keys |= {f"tool.{name}" for name in first_arguments("Tool")}
    assert len(keys) > 150
    assert {key for key in keys if not tr.knows(key)} == set()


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
    panels = {r"hens\.(do|missed)|refusal|coach\.(?!den)|hint\.(?!den)|ending": driver.board.layout.status}
    start_den(driver, [])
    panels[r"den\.(advice|due|place|rolled|real)|(coach|hint)\.den"] = driver.board.table.layout.status
    for pattern, panel in panels.items():
        for key, forms in catalogue(language).forms().items():
            if re.match(pattern, key.removeprefix("with-pad.")):
                for number in (1, 12):
                    values = {name: samples.get(name, number) for name in placeholders(*forms)}
                    draw_status(canvas, panel, Status("", text_of(key, {"count": number} | values, language)))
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


def test_a_new_language_has_its_own_plurals_and_falls_back_to_english(driver, tool, monkeypatch, tmp_path):
    source = copytree(texts.FOLDER, tmp_path / "lang") / "hr.po"
    tool.begin(source)
    catalog = source.read_text(encoding="utf-8")
    for key, words in {"language": "Hrvatski", "menu.quit": "Izađi"}.items():
        catalog = catalog.replace(f'msgid "{key}"\nmsgstr ""', f'msgid "{key}"\nmsgstr "{words}"')
    blank = 'plural "cup.points"\nmsgstr[0] "{}"\nmsgstr[1] "{}"\nmsgstr[2] "{}"'
    catalog = catalog.replace(blank.format("", "", ""), blank.format("bod", "boda", "bodova"))
    source.write_text(catalog, encoding="utf-8")
    source.with_suffix(".mo").write_bytes(tool.compiled(source))
    monkeypatch.setattr(texts, "FOLDER", source.parent)
    for key in ("settings", "language-hr", "back"):
        driver.click(key)
    assert (driver.control("quit").tip, driver.control("learn").label) == ("Izađi", "Learn")
    assert [tr("cup.points", count=count) for count in (1, 22, 12)] == ["bod", "boda", "bodova"]
    assert tr("result.wins", count=22) == "22 wins"
