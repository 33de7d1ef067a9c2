"""Measures the window at 1920x1080, each baseline in the same run: python -m game.tools.benchmark

It uses the screen, which must be that large, or none with SDL_VIDEODRIVER=dummy. The dense parts need
3840x2160. Run nothing beside it.
"""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.tools.benchmark import frames, launch, memory, pace, phones, records, review, scenes, waiting
from game.tools.benchmark.timing import DENSE_SIZE, fits_the_screen
from game.ui.launch import open_display

PARTS: dict[str, Callable[[], Iterator[str]]] = {
    "launch": launch.measure,
    "frames": frames.measure,
    "scenes": scenes.measure,
    "dense-frames": partial(frames.measure, DENSE_SIZE),
    "dense-scenes": partial(scenes.measure, DENSE_SIZE),
    "review": review.measure,
    "waiting": waiting.measure,
    "pace": pace.measure,
    "memory": memory.measure,
    "phones": phones.measure,
    "records": records.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="default: all")
    parts = parser.parse_args().only
    if not open_display():
        raise SystemExit("no display was found; use Xvfb, or set SDL_VIDEODRIVER=dummy")
    driver = os.environ["SDL_VIDEODRIVER"] = pygame.display.get_driver()
    if len(parts) > 1:  # A process for each, so that none inherits the memory or the caches of another.
        for part in parts:
            subprocess.run([sys.executable, "-m", "game.tools.benchmark", "--only", part], check=True)
        return
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores, driver {driver}")
    if parts[0].startswith("dense") and not fits_the_screen(DENSE_SIZE):
        print(f"{DENSE_SIZE[0]}x{DENSE_SIZE[1]}: not measured, as the screen is smaller")
        return
    for line in PARTS[parts[0]]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
