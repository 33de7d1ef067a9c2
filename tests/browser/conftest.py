"""Real Chromium as the phones, on an insecure origin, beside the game's own window in this process."""

import os
import shutil
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from game.tools.driver import driven
from tests.browser.rig import Rig

MISSING = [name for name in ("playwright", "zxingcpp") if not find_spec(name)]
MISSING += [] if shutil.which("chromium") else ["chromium"]
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP fox.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def chromium():
    if MISSING:
        give_up = pytest.fail if os.environ.get("FOX_GAMES_NEEDS_BROWSER") else pytest.skip
        give_up(f"the phones' page is not tested without {', '.join(MISSING)}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser, playwright.devices
        browser.close()


@pytest.fixture
def rig(chromium, home):
    with ExitStack() as stack:
        rig = Rig(*chromium, lambda: driven((800, 600), home))
        stack.callback(rig.close)
        yield rig
    assert rig.faults == []
