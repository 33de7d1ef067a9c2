import pytest

from game.tools.driver import driven
from tests.ui.proofreader import Proofreader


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
