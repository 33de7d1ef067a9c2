"""From a new process to its first frame."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import game
from game.tools.benchmark.records import RECORDS, fill
from game.tools.benchmark.timing import SIZE, milliseconds

REPEATS = 11
_BARE = f"""
import os, pygame, pygame_gui
pygame.display.init(); pygame.font.init()
window = pygame.Window("Bare", {SIZE}, resizable=True, allow_high_dpi=True)
surface, manager = window.get_surface(), pygame_gui.UIManager({SIZE})
pygame_gui.elements.UIButton(pygame.Rect(20, 20, 200, 50), "Play", manager)
pygame.event.get(); manager.update(0); manager.draw_ui(surface); window.flip()
os._exit(0)
"""
_GAME = """
import os
from game.cli import main
from game.ui.shell.app import App
App.warm_up = lambda app: os._exit(0)  # It follows the first frame.
main([])
"""


def measure() -> Iterator[str]:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill(Path(full), RECORDS)
        for home in (empty, full):
            Path(home, "settings.json").write_text(json.dumps({"window_size": SIZE}), encoding="utf-8")
        runs = [partial(_run, *case) for case in ((_BARE, empty), (_GAME, empty), (_GAME, full))]
        # In turns, so that a slow moment of the machine falls on all three.
        rounds = [[milliseconds(run) for run in runs] for _ in range(REPEATS)]
    bare, fresh, used = map(statistics.median, zip(*rounds, strict=True))
    yield f"Launch: {fresh:.0f} ms, {fresh / bare:.2f} times a bare window with one button ({bare:.0f} ms)"
    yield f"Launch with {RECORDS:,} records: {used:.0f} ms, {used / fresh:.2f} times that with none"


def _run(script: str, home: str) -> None:
    subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(game.__file__).parent.parent,
        # A player's Python keeps its compiled files.
        env={**os.environ, "FOX_GAMES_HOME": home, "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.DEVNULL,
        check=True,
    )
