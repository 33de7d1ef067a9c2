"""What a download leaves out, and the licences of the rest. `.ci/started.py` tries the download itself."""

import json
from pathlib import Path

import pygame
import pygame_gui
import pytest
import segno

from game.core.licences import font_licences, read_licences
from game.paths import ASSETS
from game.tools.standalone import licences
from game.tools.standalone.contents import is_wanted
from game.tools.standalone.licences import Unlicensed, collect
from game.tools.standalone.works import NOTICES, WORKS
from game.ui.kit.paint import runs

PYGAME = Path(pygame.__file__).parent
GUI_FONTS = set(Path(pygame_gui.__file__).parent.glob("data/*.?tf"))


def test_every_font_for_names_stays_and_the_other_large_ones_go():
    assert all(map(is_wanted, runs._SCRIPTS))
    others = {font.name for font in GUI_FONTS - runs._SCRIPTS.keys() if is_wanted(font)}
    assert others == {"NotoSans-Regular.ttf", "FiraCode-Regular.ttf"}


def test_the_font_under_the_gpl_stays_out():
    assert not is_wanted(PYGAME / "freesansbold.ttf")


def works(libraries=(), others=()):
    """Beyond those of every download."""
    return {licence.work for licence in set(collect(libraries, others)) - set(collect([], []))}


@pytest.fixture
def without_pyinstaller(monkeypatch):
    """It need not be installed for the tests, so pytest stands in for it."""
    monkeypatch.setattr(licences, "_BOOTLOADER", "pytest")


@pytest.mark.usefixtures("without_pyinstaller")
class TestLicences:
    def test_a_module_has_that_of_its_package_or_of_python(self):
        modules = [Path(module.__file__) for module in (pygame, segno, json, licences)]
        assert works(others=modules) == {"pygame-ce", "segno", "Python"}

    def test_each_font_of_pygame_gui_has_its_own(self):
        assert works(others=filter(is_wanted, GUI_FONTS)) == {"Fira Code", "Noto Sans in pygame-gui"}

    def test_each_font_of_ours_has_one(self):
        kept = {path.read_text(encoding="utf-8") for path in ASSETS.glob("fonts/OFL*")}
        assert {licence.text for licence in font_licences()} == kept

    @pytest.mark.parametrize(
        ("names", "expected"),
        [
            ("libSDL2-2-50d19f93.0.so.0.3200.10 SDL2.dll libSDL2-2.0.0.dylib", {"SDL"}),
            ("SDL2_ttf.dll", {"SDL_ttf", "FreeType", "HarfBuzz"}),
            ("libopusfile-0.dll libopusfile.0.dylib", {"opusfile"}),
            ("libgiomm-2-3ae7397a.68.so.1.3.0", {"glibmm"}),
            ("libpython3.13.so.1.0 python313.dll Python", {"Python"}),
        ],
    )
    def test_a_library_is_known_by_its_name_on_each_system(self, names, expected):
        for name in names.split():
            assert works([Path(name)]) == expected

    def test_a_file_without_one_fails_the_build_even_inside_a_wheel(self, tmp_path):
        libraries = [PYGAME / "libzstd.so.1", Path("libssl.so.3")]
        others = [PYGAME / "freesansbold.ttf", tmp_path / "stray.py"]
        with pytest.raises(Unlicensed) as refusal:
            collect(libraries, others)
        assert all(str(path) in str(refusal.value) for path in libraries + others)

    def test_the_game_reads_what_the_build_writes(self, tmp_path):
        collected = collect([Path("libmpg123.so.0")], [Path(json.__file__)])
        for licence in collected:
            licence.write(tmp_path)
        assert read_licences(tmp_path) == collected


def test_each_kept_text_is_used_and_the_lgpl_is_given_in_full():
    named = {notice for work in WORKS for notice in work.notices if isinstance(notice, str)}
    assert {path.stem for path in NOTICES.iterdir()} == named | {"python"}
    for licence in (work.licence() for work in WORKS if "LGPL" in work.terms):
        assert "GNU LESSER GENERAL PUBLIC LICENSE" in licence.text
        assert "END OF TERMS AND CONDITIONS" in licence.text
