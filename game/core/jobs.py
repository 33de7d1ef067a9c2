"""Slow work, done in another process while the frame loop goes on.

    job = runner.submit(hens.choose, state, "hard", rng)
    ...
    if job.done:
        match.play(job.result)

A thread starts the process, feeds it and waits for it, so no call here blocks.
"""

from __future__ import annotations

import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.core.log import LOG
from game.core.worker import ERROR, ITEM, READY, WORKER_FLAG, Report, reports_of

ATTEMPTS = 5
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; from game.core.worker import serve; serve()"

if sys.platform == "win32":
    _FLAGS = (
        subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.CREATE_NO_WINDOW
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    )
else:
    _FLAGS = 0


class JobFailed(RuntimeError):
    """The function raised, or its process died at every attempt."""


class Job:
    """One call. What a generator yields grows in `items`, and what it returns is the `result`."""

    def __init__(self, request: bytes, interrupt: Callable[[Job], None]) -> None:
        self.request = request
        self.items: list[Any] = []
        self.cancelled = False
        self._ending: Report | None = None
        self._interrupt = interrupt

    @property
    def done(self) -> bool:
        """Whether `result` is there. A cancelled job is never done."""
        return self._ending is not None and not self.cancelled

    @property
    def result(self) -> Any:
        """None until the job is done. Raises `JobFailed`, with the traceback, if it failed."""
        ending = self._ending
        if ending is None or self.cancelled:
            return None
        self.raise_if_failed()
        return ending[1]

    def raise_if_failed(self) -> None:
        if self._ending and self._ending[0] == ERROR:
            raise JobFailed(self._ending[1])

    def cancel(self) -> None:
        self.cancelled = True
        self._interrupt(self)

    def follow(self, next_report: Callable[[], Report]) -> None:
        """Takes in the reports of one attempt. A later attempt repeats items, which are not added twice."""
        count = 0
        while not self.cancelled:
            kind, value = next_report()
            if kind == ERROR:
                LOG.warning("A job failed:\n%s", value)
            if kind != ITEM:
                self._ending = (kind, value)
                return
            count += 1
            if count > len(self.items):
                self.items.append(value)

    def run_here(self) -> None:
        reports = reports_of(self.request)
        self.follow(lambda: pickle.loads(next(reports)))


class JobRunner:
    """One warm process, which takes jobs in the order given."""

    finished = 0  # Counts the jobs that have ended, so that the frame loop can tell when to draw.

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._running: Job | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._supervise, name="jobs", daemon=True)
        self._thread.start()

    def submit(self, function: Callable[..., object], *arguments: object) -> Job:
        """`function` stands at the top of a module that imports no pygame; its arguments can be pickled."""
        job = Job(pickle.dumps((function, arguments)), self._interrupt)
        self._jobs.put(job)
        return job

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._running:
                self._running.cancelled = True
            if self._process:
                self._process.kill()
        self._jobs.put(None)
        self._thread.join(timeout=0.5)

    def _interrupt(self, job: Job) -> None:
        # Killing is the one way to stop any function at once. A fresh process is warm a moment later.
        with self._lock:
            if job is self._running and self._process:
                self._process.kill()

    def _supervise(self) -> None:
        if sys.platform != "win32":
            # The process inherits this thread's mask, so Ctrl-C misses it even while it starts.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        self._start_process()
        while (job := self._jobs.get()) and not self._closed:
            self._run(job)
            self.finished += 1
        self._end_process()

    def _run(self, job: Job) -> None:
        for _ in range(ATTEMPTS):
            with self._lock:
                if job.cancelled or self._closed:
                    return
                self._running = job
            try:
                self._attempt(job)
            except Exception:  # Half a report can raise nearly anything.
                if not job.cancelled:
                    LOG.warning("The thinking process broke off:", exc_info=True)
            with self._lock:
                self._running = None
                if job.done:
                    return
            self._start_process()
        job.follow(lambda: (ERROR, f"the thinking process died {ATTEMPTS} times in a row"))

    def _attempt(self, job: Job) -> None:
        if not self._process:
            # Where no process can be started, slower frames are better than no opponent.
            job.run_here()
            return
        requests, reports = self._process.stdin, self._process.stdout
        assert requests and reports
        pickle.dump(job.request, requests)
        requests.flush()
        job.follow(lambda: pickle.load(reports))

    def _start_process(self) -> None:
        """Leaves `_process` ready for a job, or None."""
        # In a stand-alone build the executable is the game itself, not Python.
        how = [WORKER_FLAG] if getattr(sys, "frozen", False) else ["-c", _BOOT, *map(str, sys.path)]
        command = [sys.executable, *how]
        for _ in range(ATTEMPTS):
            self._end_process()
            if self._closed:
                return
            try:
                process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=_FLAGS
                )
                with self._lock:
                    self._process = process
                if not self._closed and process.stdout and pickle.load(process.stdout) == (READY, None):
                    return
            except Exception:
                if not self._closed:
                    LOG.warning("The thinking process did not start:", exc_info=True)
        self._end_process()

    def _end_process(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Its pipes break as it is killed.
                process.kill()
            process.wait()


class InlineRunner(JobRunner):
    """For tests: no process, and every job is done by the time `submit` returns."""

    def __init__(self) -> None:
        pass

    def submit(self, function: Callable[..., object], *arguments: object) -> Job:
        job = Job(pickle.dumps((function, arguments)), lambda job: None)
        job.run_here()
        return job

    def close(self) -> None:
        pass
