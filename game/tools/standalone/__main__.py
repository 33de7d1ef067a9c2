"""Builds this system's download, which runs without Python: python -m game.tools.standalone"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.paths import ASSETS

ROOT = ASSETS.parent
NAME = "fox-games" if sys.platform == "linux" else "Fox Games"
_SPEC = Path(__file__).with_name("fox-games.spec")


def build(out: Path) -> int:
    with TemporaryDirectory() as scratch:
        icon = Path(scratch, "icon.png")
        pygame.image.save(pygame.image.load_sized_svg(ASSETS / "sprites" / "icon.svg", (1024, 1024)), icon)
        flags = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={scratch}"]
        licences = Path(scratch, "licences")
        licences.mkdir()
        status = subprocess.call(
            [sys.executable, "-m", "PyInstaller", *flags, _SPEC, "--", NAME, icon, licences], cwd=ROOT
        )
        if status == 0:  # The game shows its own copy. This one is for whoever looks into the folder.
            shutil.copytree(licences, out / NAME / "licences")
        return status


def strip_python(folder: Path) -> None:
    """On Linux its debugging symbols can be a quarter of all. pygame's libraries are left as they are."""
    libraries = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def pack(out: Path) -> Path:
    if sys.platform == "darwin":  # Python's zip would lose the links in the app, and so break its signature.
        download = out / "fox-games-macos.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", out / f"{NAME}.app", download], check=True)
        return download
    system, kind = ("windows", "zip") if sys.platform == "win32" else ("linux", "gztar")
    return Path(shutil.make_archive(str(out / f"fox-games-{system}"), kind, out, NAME))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    out = parser.parse_args().out.absolute()
    if status := build(out):
        return status
    if sys.platform == "linux":
        strip_python(out / NAME)
    download = pack(out)
    print(f"{download} ({download.stat().st_size / 1e6:.0f} MB)")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
