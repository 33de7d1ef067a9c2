"""The one translation layer. Every visible string is a key in assets/lang/CODE.po."""

import os
from collections.abc import Iterable

import pygame

from game.core.text.phrases import Phrase
from game.core.text.texts import ENGLISH, catalogue, languages, text_of
from game.errors import GameError


def system_language() -> str:
    """The first of the system's preferred languages that the game speaks."""
    # SDL reads only LANG and LANGUAGE on Linux, so the variables that outrank LANG are asked first.
    wishes = [os.environ.get(name, "")[:2] for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES")]
    wishes += [locale["language"] for locale in pygame.system.get_pref_locales()]
    spoken = languages()
    return next((code for code in wishes if code in spoken), ENGLISH)


class Translator:
    """`tr("key", name=...)` gives the text. A value `count` chooses its plural form."""

    def __init__(self) -> None:
        self.language = ENGLISH
        self.for_pad = False  # Then `with-pad.KEY` stands in for a text that speaks of the mouse.

    def use(self, code: str) -> None:
        """Any code without a file means the system's language."""
        self.language = code if code in languages() else system_language()

    def knows(self, key: str) -> bool:
        return key in catalogue(ENGLISH)

    def __call__(self, key: str, /, **values: object) -> str:
        if self.for_pad and self.knows(f"with-pad.{key}"):
            key = f"with-pad.{key}"
        return text_of(key, values, self.language)

    def phrase(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def phrases(self, phrases: Iterable[Phrase]) -> list[str]:
        return [self.phrase(phrase) for phrase in phrases]

    def error(self, error: GameError) -> str:
        details = {
            name: self.error(value) if isinstance(value, GameError) else value
            for name, value in error.details.items()
        }
        key = next((key for key in (f"error.{error.code}", f"refusal.{error.code}") if self.knows(key)), None)
        return self(key, **details) if key else str(error)


tr = Translator()
