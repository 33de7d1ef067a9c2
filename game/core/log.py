"""Tells the log of a failure that the game carries on after."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

LOG = logging.getLogger("game")
LOG.addHandler(logging.NullHandler())


@contextmanager
def logged(*errors: type[Exception]) -> Iterator[None]:
    """Like `suppress`, but the log hears of it. A file that is not there yet is no failure."""
    try:
        yield
    except errors as error:
        if not isinstance(error, FileNotFoundError):
            LOG.warning("Carried on after this:", exc_info=True)
