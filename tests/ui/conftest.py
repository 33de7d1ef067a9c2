"""Every scene is laid out and drawn in every test, so the proofreader sees all text. Few need its pixels."""

from functools import cache, lru_cache

import pytest

from game.hens.teach import coach, judge, review
from game.tools.driver import driven
from game.ui.journey import land
from game.ui.kit.paint import canvas, fonts, pictures, shapes, svg
from game.ui.kit.scenery.themes import Landscape
from game.ui.shell import compositor
from tests.ui.proofreader import Proofreader

# Parts of the ids of the tests that look at pixels. The screen of every other test stays blank.
PAINTED = (
    "test_frames.py",
    "test_looks.py",
    "test_real_window.py",
    "test_the_dragged_piece_is_at_the_pointer",
    "test_a_name_looks_the_same_while_it_is_typed",
)

_landscape = lru_cache(maxsize=32)(Landscape.paint)
_land = lru_cache(maxsize=8)(land._paint)
_drawing = lru_cache(maxsize=3000)(svg.load)
_sprite = lru_cache(maxsize=3000)(pictures.load_file)
_plate = lru_cache(maxsize=500)(shapes.plate)
_text = lru_cache(maxsize=3000)(fonts.render)
_judgement = cache(judge.judge_hens_move)


@pytest.fixture(autouse=True)
def shared_work(monkeypatch):
    """Hundreds of tests open a window, and need not each make the same pictures and judge the same moves."""
    monkeypatch.setattr(Landscape, "paint", _landscape)
    monkeypatch.setattr(land, "_paint", _land)
    monkeypatch.setattr(svg, "load", lambda body, size, view: _drawing(body, (*size,), (*view,)).copy())
    monkeypatch.setattr(canvas, "load_file", lambda *file: _sprite(*file).copy())  # An icon gets tinted.
    monkeypatch.setattr(shapes, "plate", _plate)
    monkeypatch.setattr(fonts, "render", _text)
    for user in (coach, review):
        monkeypatch.setattr(user, "judge_hens_move", _judgement)


@pytest.fixture(autouse=True)
def painting(request, monkeypatch):
    def nothing(*arguments, **options):
        return None

    if "test_frames.py" not in request.node.nodeid:  # Elsewhere a sprite is made only once it is shown.
        monkeypatch.setattr(canvas.Canvas, "prepare_sprite", nothing)
    if not any(part in request.node.nodeid for part in PAINTED):
        monkeypatch.setattr(canvas.Canvas, "stamp", nothing)
        monkeypatch.setattr(canvas, "paint", nothing)
        monkeypatch.setattr(compositor, "paint", nothing)
        monkeypatch.setattr(compositor, "repaint", nothing)


@pytest.fixture
def proofreader(monkeypatch):
    return Proofreader(monkeypatch)


@pytest.fixture
def driver(home, proofreader):
    """The game at its menu, in the smallest window. Whatever a test shows there must fit its box."""
    with driven((800, 600), home) as driver:
        driver.step = 0.25
        yield driver
    assert proofreader.cut == set()
