"""Stored dataclasses as JSON, and back. A field's type says what fits it.

A field of the type `Annotated[kind, reader]` is made by that reader.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from game.core.record_keys import RecordKeys, word
from game.core.seats import Seat, plain_seat
from game.errors import require_choice

Reader = Callable[[Any], Any]  # Makes a field's value, or raises TypeError or ValueError.
Values = TypeVar("Values")


def to_json(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, set):
        return sorted(value)
    return value.value if isinstance(value, Enum) else value


def from_json(kind: Any, data: Any) -> Any:
    """Raises `TypeError` or `ValueError` unless all of it fits. A field with a default may be missing."""
    if kind is Any or type(data) is kind or (kind is float and type(data) is int):
        return data
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1](data)
    if origin is UnionType:
        for choice in parts[:-1]:
            with suppress(TypeError, ValueError):
                return from_json(choice, data)
        return from_json(parts[-1], data)
    if origin in (list, tuple, set):
        return origin(from_json(parts[0], item) for item in from_json(list, data))
    if origin in (dict, Mapping):
        return {key: from_json(parts[1], item) for key, item in from_json(dict, data).items()}
    if isinstance(kind, type) and is_dataclass(kind):
        given = from_json(dict, data)
        return kind(**{key: from_json(part, given[key]) for key, part in _kinds(kind) if key in given})
    if issubclass(kind, Enum):
        return kind(data)
    raise TypeError(f"{data!r:.40} is no {kind.__name__}")


def overlaid(defaults: Values, keys: RecordKeys, but: str = "") -> tuple[Values, list[str]]:
    """The defaults with every value that fits, and the keys of the others, which stay in `keys`."""
    values: Any = defaults
    wrong = []
    for key, kind in _kinds(values.__class__):
        if key != but and keys.has(key):
            changed = partial(_changed, values, key, kind)
            data = keys.take_if(key, changed)
            if data is None and keys.has(key):
                wrong.append(key)
            else:
                values = changed(data)
    return values, wrong


def seat_to_json(index: int, seat: Seat) -> dict[str, Any]:
    """Without what goes with its place at the table anyway."""
    usual = vars(plain_seat(index, seat.kind))
    return {key: value for key, value in vars(seat).items() if key in ("name", "kind") or value != usual[key]}


def whole_number(least: int, most: int) -> Reader:
    def read(value: Any) -> int:
        if type(value) not in (int, float) or not least <= value <= most:
            raise ValueError(value)
        if type(value) is float and value < 10:  # 1.130 may mean a thousand and more.
            raise ValueError(value)
        return int(round(value, 0))

    return read


def one_of(*choices: object) -> Reader:
    def read(value: Any) -> Any:
        require_choice("the value", value, choices)
        return value

    return read


@cache
def _kinds(stored: Any) -> list[tuple[str, Any]]:
    hints = get_type_hints(stored, include_extras=True)
    return [(field.name, hints[field.name]) for field in fields(stored)]


def _changed(values: Any, key: str, kind: Any, data: Any) -> Any:
    """None if the value does not fit. A word may be typed with capitals or spaces."""
    for spelling in (data, word(data)):
        with suppress(TypeError, ValueError):
            return replace(values, **{key: from_json(kind, spelling)})
    return None
