import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["FOX_GAMES_ADDRESS"] = "127.0.0.1"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

_WINDOW_FOLDERS = [Path(__file__).with_name(name) for name in ("ui", "browser")]
_SEEDED = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "suppress_health_check": list(HealthCheck),
}
settings.register_profile("quick", max_examples=60, **_SEEDED)
settings.register_profile("long", max_examples=1200, **_SEEDED)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="give every random test twenty times the tries")


def pytest_configure(config):
    settings.load_profile("long" if config.getoption("--long") else "quick")


def pytest_generate_tests(metafunc):
    """A slow walk through the scenes takes the wordiest languages as its sample, and with --long all."""
    if "sampled_language" in metafunc.fixturenames:
        from game.core.text.texts import languages

        is_long = metafunc.config.getoption("--long")
        metafunc.parametrize("sampled_language", languages() if is_long else ["en", "de", "fr"])


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in _WINDOW_FOLDERS):
            item.add_marker("window")
    gc.freeze()  # Or every collection of garbage would go through thousands of tests and all their imports.


@pytest.fixture(autouse=True)
def rare_collections():
    """It is set for each test, because a launch of the game sets its own."""
    gc.set_threshold(10_000, 10, 10)


@pytest.fixture
def effort(request):
    """The factor by which a random test multiplies its tries."""
    return 20 if request.config.getoption("--long") else 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FOX_GAMES_HOME", str(folder))
    return folder


@pytest.fixture
def launch(home):
    """Opens a data folder as a launch does, once its last window has closed."""
    from game.store.folder import Store
    from tests.household import catch_up

    stores = {}

    def launched(folder=home):
        if folder in stores:
            stores[folder].writer.close()
        store = stores[folder] = Store(folder)
        catch_up(store)
        store.writer.flush()
        return store

    yield launched
    for store in stores.values():
        store.writer.close()
