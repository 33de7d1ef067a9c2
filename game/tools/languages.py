"""Compiles each assets/lang/CODE.po into the CODE.mo that the game reads: python -m game.tools.languages"""

import argparse
from io import BytesIO
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.core.text.texts import ENGLISH, FOLDER, Catalogue


def compiled(source: Path) -> bytes:
    """A text that is fuzzy or lacks a form is left out, so that the game falls back to English."""
    catalog = _read(source)
    for message in list(catalog):
        forms = message.string if message.pluralizable else [message.string]
        if not (forms and all(forms)):  # Babel would put the key in place of a missing form.
            catalog.delete(message.id)
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def is_current(source: Path) -> bool:
    """By its texts and its plural rule, since the rest of the header has the time and Babel's version."""
    target = source.with_suffix(".mo")
    if not target.exists():
        return False
    old, new = Catalogue(BytesIO(target.read_bytes())), Catalogue(BytesIO(compiled(source)))
    return old.forms() == new.forms() and old.info()["plural-forms"] == new.info()["plural-forms"]


def begin(source: Path) -> None:
    """Writes a catalogue with every key and no text yet. Each has its English as a comment."""
    catalog = Catalog(source.stem, project="Fox Games", header_comment="", fuzzy=False)
    for message in _read(FOLDER / f"{ENGLISH}.po"):
        if message.id:
            english = message.string[-1] if message.pluralizable and message.string else message.string
            catalog.add(message.id, auto_comments=[" ".join(str(english).split())])
    with source.open("xb") as file:
        write_po(file, catalog, width=0)


def _read(source: Path) -> Catalog:
    with source.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="CODE", help="first begin a catalogue for this language")
    args = parser.parse_args()
    if args.new:
        try:
            begin(FOLDER / f"{args.new}.po")
        except (FileExistsError, UnknownLocaleError, ValueError) as error:
            parser.error(str(error))
    for source in sorted(FOLDER.glob("*.po")):
        if not is_current(source):
            target = source.with_suffix(".mo")
            target.write_bytes(compiled(source))
            print(target)


if __name__ == "__main__":
    main()
