import errno
import os
from pathlib import Path

import pytest

from game.store.records.library import Library


@pytest.fixture
def open_window(home):
    """Makes one library after another on the same data, as launches do."""
    libraries = []

    def open_one():
        libraries.append(Library(home))
        return libraries[-1]

    yield open_one
    for library in libraries:
        library.close()


@pytest.fixture
def library(open_window):
    return open_window()


@pytest.fixture(params=["full", "read-only"])
def break_disk(request, monkeypatch):
    """Permissions do not bind root, so the faults are injected. The call returns the cure."""
    owner, call, code = {"full": (os, "fsync", errno.ENOSPC), "read-only": (Path, "open", errno.EROFS)}[
        request.param
    ]
    working = getattr(owner, call)

    def refuse(file, mode="w", *arguments, **options):
        if mode in ("r", "rb"):
            return working(file, mode, *arguments, **options)
        raise OSError(code, os.strerror(code))

    def break_it():
        monkeypatch.setattr(owner, call, refuse)
        return lambda: monkeypatch.setattr(owner, call, working)

    yield break_it
    monkeypatch.setattr(owner, call, working)
