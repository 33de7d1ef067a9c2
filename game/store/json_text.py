"""JSON as editors save it, read within limits, and written so that people can read it."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from game.errors import MalformedText, quoted
from game.store.files import MOST_BYTES

MOST_DEPTH = 32
MOST_DIGITS = 40
_WRONG_QUOTES = "'‘’‚“”„«»"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Only the opening is judged for looking like text, or an unusual name could outvote valid UTF-8.
    # Nor does the text get to declare its encoding, as a name such as "coding=cp1252" would.
    text = from_bytes(
        content, steps=1, chunk_size=12, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if text is None:
        raise MalformedText("not-text", "it is not a text file")
    return str(text)


def parse(content: bytes) -> Any:
    require_size(content)
    text = decode(content)
    if not text.strip():
        raise MalformedText("file-empty", "the file is empty")
    try:
        data = json.loads(
            text, parse_int=_number, parse_float=_number, parse_constant=_number, object_pairs_hook=_object
        )
        _require_depth(data, MOST_DEPTH)
    except RecursionError:
        raise MalformedText(
            "too-deep", "it is nested more than {limit} levels deep", limit=MOST_DEPTH
        ) from None
    except json.JSONDecodeError as error:
        raise _named(error) from None
    return data


def require_size(content: bytes) -> None:
    if len(content) > MOST_BYTES:
        raise MalformedText("too-large", "the file is larger than 1 MB")


def encode(data: Mapping[str, Any]) -> bytes:
    """One line for each key."""
    lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in data.items())
    # A lone surrogate has no UTF-8, and its backslash form happens to be its JSON escape.
    return ("{\n  " + ",\n  ".join(lines) + "\n}\n").encode(errors="backslashreplace")


def _named(error: json.JSONDecodeError) -> MalformedText:
    """The parser's error, in words that say what to mend."""
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    # Python 3.13 points at such a comma, and older versions at the bracket.
    if comma := re.search(r",\s*[]}]\Z", before + rest[:1]) or re.match(r",\s*[]}]", rest):
        line = error.lineno - (comma[0].count("\n") if rest[0] != "," else 0)
        return MalformedText(
            "trailing-comma", "line {line} has a comma too many, before a closing bracket", line=line
        )
    last_text = before.rstrip('"').rpartition('"')[2]  # A text that ends in a wrong quote runs on.
    if re.match(f"[{_WRONG_QUOTES}]", rest) or re.search(
        rf"[{_WRONG_QUOTES}]\s*[]}},:][\s{{[]*\Z", last_text
    ):
        template = 'line {line} has curly or single quotes, where JSON needs straight ones (")'
        return MalformedText("wrong-quotes", template, line=error.lineno)
    if before.lstrip().startswith("{") and "}" not in rest and error.msg != "Extra data":
        return MalformedText("cut-off", "the file is cut off in line {line}", line=error.lineno)
    template = "it is not JSON at line {line}, column {column}, where it says {text}"
    text = quoted(rest.partition("\n")[0].strip(), 24)
    return MalformedText("not-json", template, line=error.lineno, column=error.colno, text=text)


def _require_depth(value: Any, levels: int) -> None:
    if isinstance(value, dict | list):
        if levels == 0:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _require_depth(item, levels - 1)


def _number(digits: str) -> float:
    if len(digits) > MOST_DIGITS or not math.isfinite(number := float(digits)):
        raise MalformedText("giant-number", "the number {text} is out of range", text=quoted(digits, 20))
    if digits.lstrip("-").isdigit():
        return int(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number  # Some tools write 37.0.


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if data.setdefault(key, value) != value:
            raise MalformedText("key-twice", "{key} is given twice, with different values", key=quoted(key))
    return data
