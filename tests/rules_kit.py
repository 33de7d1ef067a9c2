"""What the rules tests of both games share."""

import json
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest

from game.hens.board import BOARDS, PATHS, Rules

SWITCH = (False, True)
ALL_HOUSE_RULES = [Rules(*choice) for choice in product(BOARDS, PATHS, SWITCH, SWITCH, SWITCH)]


def cases(name):
    """Expected results from an independent implementation of the rules."""
    text = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


@contextmanager
def refused(kind, code, saying=""):
    with pytest.raises(kind) as caught:
        yield
    assert isinstance(caught.value, ValueError)
    assert caught.value.code == code
    assert saying in str(caught.value)
