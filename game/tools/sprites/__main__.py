"""Writes the SVG files of assets/sprites and assets/icons."""

import argparse
from pathlib import Path

from game.paths import ASSETS
from game.tools.sprites import cards, foxes, hens, icons, portraits, props, scenery
from game.tools.sprites.svg import document


def build() -> dict[str, str]:
    """The text of every file, by its path under assets/."""
    sprites = foxes.pieces() | hens.pieces() | props.props() | portraits.portraits()
    files = {f"sprites/{name}.svg": document(drawing) for name, drawing in sprites.items()}
    for name, drawing in cards.cards().items():
        files[f"sprites/{name}.svg"] = document(drawing, scenery.WIDTH, scenery.HEIGHT)
    return files | {f"icons/{name}.svg": document(drawing) for name, drawing in icons.icons().items()}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.sprites", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ASSETS, help="the folder for sprites/ and icons/ (default: assets)"
    )
    folder = parser.parse_args(arguments).out
    files = build()
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} files to {folder}")


if __name__ == "__main__":
    main()
