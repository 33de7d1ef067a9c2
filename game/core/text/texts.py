"""The texts of assets/lang, for the window and for the command line."""

import json
from collections.abc import Mapping
from functools import cache

from game.core.text.phrases import Phrase
from game.errors import GameError
from game.paths import ASSETS

FOLDER = ASSETS / "lang"
ENGLISH = "en"


@cache
def catalogue(code: str) -> dict[str, str]:
    return dict(json.loads((FOLDER / f"{code}.json").read_bytes()))


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def texts_for_the_page(code: str) -> dict[str, str]:
    """The phone's own labels. A text with a value in it comes ready-made from the big screen."""
    keys = (key for key, text in catalogue(ENGLISH).items() if key.startswith("phone.") and "{" not in text)
    return {"language": code, **{key.removeprefix("phone."): text_of(key, {}, code) for key in keys}}


def phrase_of(error: GameError) -> Phrase:
    """The reason for a refusal, as plain data."""
    keys = (f"{group}.{error.code}" for group in ("error", "refusal"))
    key = next((key for key in keys if key in catalogue(ENGLISH)), "error.not-now")
    return Phrase(
        key, {name: each if type(each) is int else str(each) for name, each in error.details.items()}
    )


def text_of(key: str, values: Mapping[str, object], code: str = ENGLISH) -> str:
    """A value `count` chooses between `key.one` and `key.other`."""
    if "count" in values and key not in catalogue(ENGLISH):
        key += ".one" if values["count"] == 1 else ".other"
    return (catalogue(code).get(key) or catalogue(ENGLISH)[key]).format(**values)
