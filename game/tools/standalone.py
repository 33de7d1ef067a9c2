"""Builds dist/fox-games, a folder that runs without Python: python -m game.tools.standalone"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.paths import ASSETS

ROOT = ASSETS.parent
# pygame imports these where it finds them, and they would double the folder's size.
_UNWANTED = ("numpy", "numba", "PIL", "pkg_resources", "setuptools", "tkinter")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    out = parser.parse_args().out
    with TemporaryDirectory() as scratch:
        icon = Path(scratch, "icon.png")
        pygame.image.save(pygame.image.load_sized_svg(ASSETS / "sprites" / "icon.svg", (512, 512)), icon)
        flags = ["--name=fox-games", "--noconfirm", "--windowed", "--log-level=WARN"]
        flags += [f"--distpath={out}", f"--workpath={scratch}", f"--specpath={scratch}"]
        flags += [f"--add-data={ASSETS}{os.pathsep}game/assets", "--collect-data=pygame_gui"]
        flags += [f"--exclude-module={name}" for name in _UNWANTED]
        flags += [] if sys.platform == "linux" else [f"--icon={icon}"]
        status = subprocess.call([sys.executable, "-m", "PyInstaller", *flags, str(ROOT / "main.py")])
    if status == 0:
        print(f"The game is in {out / 'fox-games'}")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
