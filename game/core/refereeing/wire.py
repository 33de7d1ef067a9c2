"""Events and snapshots as JSON, for a view on another device."""

import re
from dataclasses import asdict
from typing import Any

from game.core.refereeing.events import Event
from game.core.refereeing.snapshots import Snapshot


def as_data(message: Event | Snapshot) -> dict[str, Any]:
    """`type` is the name of its class, as in "real-roll-awaited"."""
    kind = "-".join(re.findall("[A-Z][a-z]*", type(message).__name__)).lower()
    return {"type": kind, **asdict(message)}
