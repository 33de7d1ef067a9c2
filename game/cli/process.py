"""Ends a command without a traceback: at Ctrl-C, at a bad file, or when its output has nowhere to go."""

import errno
import os
import signal
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from game.cli import console
from game.errors import GameError

FAILED, REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


@contextmanager
def ends_at_ctrl_c() -> Iterator[None]:
    """For imports, which may swallow a `KeyboardInterrupt` or turn it into another error."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def complain(problem: object, status: int = FAILED) -> int:
    """Writes one message to stderr, or shows it in a box, and hands the exit status back."""
    with suppress(OSError):
        print(f"fox-games: {problem}", file=sys.stderr)
    show_if_unseen(problem)
    return status


def show_if_unseen(problem: object) -> None:
    if console.stderr_is_unseen():
        with suppress(ImportError):  # The problem may be that pygame is missing.
            from game.ui.message_box import show_fault

            show_fault(problem)


def exit_status_of(command: Callable[[], int]) -> int:
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except GameError as error:
        return complain(error, REFUSED)
    except OSError as error:
        return PIPE_CLOSED if _is_closed_pipe(error) else complain(error)
    finally:
        _drop_unwritable_output()


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _drop_unwritable_output() -> None:
    """Or Python would try again on its way out, and report that."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
