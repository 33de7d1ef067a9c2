"""The texts of assets/lang, for the window, the phones and the command line."""

from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations
from string import Formatter

from game.core.text.phrases import Phrase
from game.errors import GameError
from game.paths import ASSETS

FOLDER = ASSETS / "lang"
ENGLISH = "en"


class Catalogue(GNUTranslations):
    """A compiled language. Its message ids are keys, such as `menu.quit`."""

    _catalog: dict[str | tuple[str, int], str]  # Filled by gettext, which has no public way to list it.

    def __contains__(self, key: str) -> bool:
        return key in self._catalog or self.has_plural(key)

    def has_plural(self, key: str) -> bool:
        return (key, 0) in self._catalog

    def forms(self) -> dict[str, list[str]]:
        """By key: its text, or each of its plural forms."""
        forms: dict[str, list[str]] = {}
        for entry, text in self._catalog.items():
            key = entry if isinstance(entry, str) else entry[0]
            if key:  # The empty id is the file's header.
                forms.setdefault(key, []).append(text)
        return forms


class _Filler(Formatter):
    """In `{moves:KEY}` the text `KEY` words the number, so that a sentence can hold a second plural."""

    def __init__(self, code: str) -> None:
        self._code = code

    def format_field(self, value: object, format_spec: str) -> str:
        return text_of(format_spec, {"count": value}, self._code) if format_spec else str(value)


@cache
def catalogue(code: str) -> Catalogue:
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return Catalogue(file)


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.mo"))


def load_catalogues() -> None:
    for code in languages():
        catalogue(code)


def texts_for_the_page(code: str) -> dict[str, str]:
    """The phone's own labels. A text with a value in it comes ready-made from the big screen."""
    english = catalogue(ENGLISH)
    labels = (key for key, forms in english.forms().items() if len(forms) == 1 and "{" not in forms[0])
    keys = (key for key in labels if key.startswith("phone."))
    return {"language": code, **{key.removeprefix("phone."): text_of(key, {}, code) for key in keys}}


def phrase_of(error: GameError) -> Phrase:
    """The reason for a refusal, as plain data."""
    keys = (f"{group}.{error.code}" for group in ("error", "refusal"))
    key = next((key for key in keys if key in catalogue(ENGLISH)), "error.not-now")
    return Phrase(
        key, {name: each if type(each) is int else str(each) for name, each in error.details.items()}
    )


def text_of(key: str, values: Mapping[str, object], code: str = ENGLISH) -> str:
    """A text that the language lacks is given in English."""
    language = catalogue(code) if key in catalogue(code) else catalogue(ENGLISH)
    if key not in language:
        raise KeyError(key)
    if language.has_plural(key):
        template = language.ngettext(key, key, _count_for(key, values))
    else:
        template = language.gettext(key)
    return _Filler(code).vformat(template, (), values) if "{" in template else template


def _count_for(key: str, values: Mapping[str, object]) -> int:
    """What chooses the plural: `count`, or else the last number in the English text."""
    english = catalogue(ENGLISH)
    template = english.ngettext(key, key, 2) if english.has_plural(key) else english.gettext(key)
    names = [name for _, name, own_text, _ in Formatter().parse(template) if name and not own_text]
    for name in ("count", *reversed(names)):
        if isinstance(number := values.get(name), int):
            return number
    return 0  # A refusal may quote what was typed in place of a number.
