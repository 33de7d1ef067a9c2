"""Reads one object of a record. Each key is taken out as it is understood, so the unknown ones are left."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from game.errors import MalformedText, quoted

_TYPE_NAMES = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


class RecordKeys:
    """A key counts in any case and with any separator, but the exact spelling wins."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.rest = dict(data)
        self._outer: RecordKeys | None = None
        self._spellings: dict[str, list[str]] = {}
        for spelling in data:
            self._spellings.setdefault(plain_key(spelling), []).append(spelling)

    def section(self, key: str) -> RecordKeys:
        """An optional object, whose keys also count when they stand beside it."""
        inner = RecordKeys(self.take(key, dict, optional=True) or {})
        inner._outer = self
        return inner

    def has(self, key: str) -> bool:
        return bool(self._occurrences(key))

    def take(self, key: str, expected: type, *, optional: bool = False) -> Any:
        if not optional and not self.has(key):
            raise MalformedText("key-missing", 'the key "{key}" is missing', key=key)
        value = self._pop(key, None)
        if value is not None or not optional:
            require_json_type(key, value, expected)
        return value

    def take_word(self, key: str, default: Any) -> Any:
        """One of a few values, which the caller checks."""
        return word(self._pop(key, default))

    def take_if(self, key: str, fits: Callable[[Any], bool]) -> Any:
        """For keys that do not change the moves. Another program may use the same name in its own way."""
        values = [data[spelling] for data, spelling in self._occurrences(key)]
        if values and (not fits(values[0]) or values.count(values[0]) < len(values)):
            return None
        return self._pop(key, None)

    def take_switch(self, key: str) -> bool:
        return bool(self.take_if(key, lambda value: isinstance(value, bool)))

    def _pop(self, key: str, default: Any) -> Any:
        first, *others = [data.pop(spelling) for data, spelling in self._occurrences(key)] or [default]
        if any(other != first for other in others):
            raise MalformedText("key-twice", "{key} is given twice, with different values", key=quoted(key))
        if self._look_alikes(key):
            # A save leaves defaults out, and the look-alike that lost here would then count.
            self.rest[key] = default
        return first

    def _occurrences(self, key: str) -> list[tuple[dict[str, Any], str]]:
        """Where the value that counts is written."""
        if key in self.rest:
            return [(self.rest, key)]
        return self._look_alikes(key)

    def _look_alikes(self, key: str) -> list[tuple[dict[str, Any], str]]:
        spellings = self._spellings.get(plain_key(key), ())
        here = [(self.rest, spelling) for spelling in spellings if spelling in self.rest]
        return here or (self._outer._look_alikes(key) if self._outer else [])


@lru_cache(maxsize=1024)
def plain_key(key: str) -> str:
    """The same for "safe_henhouse", "Safe henhouse" and "safeHenhouse"."""
    return re.sub(r"(?<=\w)[\W_]+(?=\w)", "", word(key))


def word(value: Any) -> Any:
    """Forgives capitals, wide letters and spaces in a value that is one of a few words."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


def is_count(value: Any, most: int = 1_000_000) -> bool:
    return type(value) is int and 0 <= value <= most


def require_json_type(key: str, value: Any, expected: type) -> None:
    if type(value) is not expected:
        template = f"{{key}} must be {_TYPE_NAMES[expected]}, not {{value}}"
        raise MalformedText("wrong-type", template, key=key, value=quoted(value))
