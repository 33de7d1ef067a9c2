"""Where the shipped files are, and where the player's are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# An installed package holds its assets; in a checkout they stand beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def data_folder() -> Path:
    if chosen := os.environ.get("FOX_GAMES_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    home = user_data_path("fox-games", appauthor=False, roaming=True).absolute()
    if sys.platform == "darwin":  # There the library would heed XDG_DATA_HOME too.
        home = Path.home() / "Library" / "Application Support" / "fox-games"
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        return home
    return spare_folder()


def spare_folder() -> Path:
    """For when the usual one cannot be made."""
    return Path.home() / ".fox-games"


def has_spare_saves(home: Path) -> bool:
    if os.environ.get("FOX_GAMES_HOME"):
        return False
    return spare_folder().is_dir() and spare_folder().resolve() != home.resolve()
