"""Finds the licence of every file that goes into a download."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, PackagePath, distribution, distributions
from pathlib import Path

from game.core.licences import Licence, font_licences
from game.paths import ASSETS
from game.tools.standalone.works import NOTICES, PYGAME, WORKS, ZLIB

_BOOTLOADER = "pyinstaller"  # The program itself is from this package, and has zlib built in.
_FONTS = (".ttf", ".otf")
# Python's own library, and those that Python's notices cover.
_OF_PYTHON = re.compile(r"(lib)?(python|expat|mpdec)(?![a-z])", re.IGNORECASE)
_OF_PRISMATOID = re.compile(r"(lib)?prism\.|_prism_cffi\.")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


class Unlicensed(Exception):
    """The download may not be handed out."""


def collect(libraries: Iterable[Path], others: Iterable[Path]) -> list[Licence]:
    """`libraries` are the shared ones. Each path is where the file is taken from."""
    files = {path: _of_library(path) for path in libraries}
    files |= {path: _of_file(path) for path in others if not _is_ours(path)}
    if missing := sorted(str(path) for path, licences in files.items() if not licences):
        cure = "Add each to works.py, or leave it out in contents.py."
        raise Unlicensed("\n".join(["No licence is known for these files:", *missing, cure]))
    found = {*_of_package(_BOOTLOADER), ZLIB.licence(), *font_licences()}.union(*files.values())
    return sorted(found, key=lambda licence: licence.work.casefold())


def _is_ours(path: Path) -> bool:
    """The game's own licence is for its owner to choose."""
    return any(path.resolve().is_relative_to(ASSETS.parent / part) for part in ("game", "assets", "main.py"))


def _of_library(path: Path) -> list[Licence]:
    """A wheel's licence says nothing of the libraries and fonts that it has taken from others."""
    if _OF_PYTHON.match(path.name):
        return [_of_python()]
    if _OF_PRISMATOID.match(path.name):
        return _of_package("prismatoid")
    return [work.licence() for work in WORKS if work.is_in(path.name)]


def _of_file(path: Path) -> list[Licence]:
    path = path.resolve()
    if package := _packages_by_file().get(path):
        return _of_library(path) if path.suffix in _FONTS else _of_package(package)
    if {"site-packages", "dist-packages"} & set(path.parts):
        return []
    is_standard = path.is_relative_to(Path(sys.base_prefix).resolve())
    return [_of_python()] if is_standard or path.name == "base_library.zip" else []


@cache
def _of_package(name: str) -> list[Licence]:
    if name == PYGAME.name:
        return [PYGAME.licence()]
    package = distribution(name)
    files = [
        file
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    if not files:
        return []
    files.sort(key=lambda file: (len(file.parts), file))  # Its own comes before those of its parts.
    own, *others = files
    text = "\n\n".join([_read(own), *(f"{'/'.join(file.parts[1:])}\n\n{_read(file)}" for file in others)])
    return [Licence(name, _terms_of(package), f"https://pypi.org/project/{name}/{package.version}", text)]


def _read(file: PackagePath) -> str:
    try:
        return file.read_text(encoding="utf-8")
    except UnicodeDecodeError:  # One of prismatoid's was written on Windows.
        return file.read_text(encoding="cp1252")


def _terms_of(package: Distribution) -> str:
    """From the newest of the three fields in which a package may name its licence."""
    if package.name == _BOOTLOADER:  # Its fields hide the exception, by which the game may have any licence.
        return "GPL-2.0-or-later with an exception"
    fields = package.metadata
    classifiers = [each for each in fields.get_all("Classifier", []) if each.startswith("License ::")]
    named = [*fields.get_all("License-Expression", []), *fields.get_all("License", []), *classifiers]
    short = (name.split(" :: ")[-1] for name in named if "\n" not in name)
    return next((name for name in short if len(name) < 50), "")


@cache
def _of_python() -> Licence:
    homes = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    candidates = (home / name for name in ("LICENSE.txt", "LICENSE_PYTHON.txt") for home in homes)
    if not (own := next(filter(Path.exists, candidates), None)):
        raise Unlicensed("This Python has no LICENSE.txt.")
    text = "\n\n".join(path.read_text(encoding="utf-8") for path in (own, NOTICES / "python.txt"))
    return Licence(
        "Python", "PSF-2.0", f"https://www.python.org/ftp/python/{platform.python_version()}", text
    )


@cache
def _packages_by_file() -> dict[Path, str]:
    packages: dict[Path, str] = {}
    for package in distributions():
        home, name = Path(str(package.locate_file(""))).resolve(), package.name
        packages |= {home / file: name for file in package.files or []}
    return packages
