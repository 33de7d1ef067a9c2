"""Where the shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# An installed package holds its assets; in a checkout they stand beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
