"""The far side of a `JobRunner`: a process that runs one call at a time and reports what comes of it.

Requests and reports are pickles on the standard input and output.
"""

import inspect
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

READY, ITEM, RESULT, ERROR = "ready", "item", "result", "error"
Report = tuple[str, Any]
WORKER_FLAG = "--internal-thinker"
_NICENESS = 5


def reports_of(request: bytes) -> Iterator[bytes]:
    """Runs a pickled (function, arguments): any number of items, then one result or error."""
    try:
        function, arguments = pickle.loads(request)
        result = function(*arguments)
        if inspect.isgenerator(result):
            try:
                while True:
                    yield pickle.dumps((ITEM, next(result)))
            except StopIteration as end:
                result = end.value
        yield pickle.dumps((RESULT, result))
    except Exception:
        yield pickle.dumps((ERROR, traceback.format_exc()))


def serve() -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # It only makes the window smoother.
            os.nice(_NICENESS)
    incoming, outgoing = _take_over_pipes()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    try:
        outgoing.write(pickle.dumps((READY, None)))
        outgoing.flush()
        while True:
            for report in reports_of(requests.get()):
                outgoing.write(report)
                outgoing.flush()
    finally:
        os._exit(1)


def _take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes away from the standard streams, so that a stray `print` cannot garble a report."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(incoming: BinaryIO, requests: queue.SimpleQueue[bytes]) -> None:
    # However the parent ends, the system closes its end of the pipe. That ends us, even in mid-search.
    try:
        while True:
            requests.put(pickle.load(incoming))
    finally:
        os._exit(0)
