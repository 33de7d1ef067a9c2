"""Plays the arena's games in several processes.

The window's `JobRunner` would not do: it tries a job again when its process dies, and it silences
output, whereas a player's own program must be heard, and its crash must end the run.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
_BATCHES_AHEAD = 16  # For each worker, so that one long game leaves none of them idle.


def in_parallel(
    play: Callable[[int], Item], games: int, jobs: int, batch: int
) -> Generator[Item, None, None]:
    """The results in the games' order, so that an interrupted run does not favour the short ones.

    Raises `BrokenExecutor` as soon as a worker dies. Closing the generator ends the workers.
    """
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    batches = (range(first, min(first + batch, games)) for first in range(0, games, batch))
    submitted = (pool.submit(_play_all, play, numbers) for numbers in batches)
    try:
        with _ctrl_c_held_back():
            waiting = deque(islice(submitted, jobs * _BATCHES_AHEAD))
        while waiting:
            yield from waiting.popleft().result()
            waiting.extend(islice(submitted, 1))
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Ctrl-C reaches the workers too. Those that start in this block never hear it, and we hear it after."""
    heard = []
    handler = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if heard:
        signal.raise_signal(signal.SIGINT)


def _play_all(play: Callable[[int], Item], numbers: range) -> list[Item]:
    return list(map(play, numbers))


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # For Windows, which cannot block a signal.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
