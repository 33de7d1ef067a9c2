import os
import random
import signal
import sys

import pytest

from game import hens
from game.core.jobs import InlineRunner, JobFailed, JobRunner
from game.store.records.library import Library
from tests.core import jobs
from tests.samples import hens_match, wait_for


@pytest.fixture(scope="module")
def thinker():
    thinker = JobRunner()
    yield thinker
    thinker.close()


@pytest.fixture(params=["process", "inline"])
def either(request, thinker):
    return thinker if request.param == "process" else InlineRunner()


def finished(job):
    wait_for(lambda: job.done)
    return job


def test_a_generator_streams_its_items(either):
    job = finished(either.submit(jobs.squares, 4))
    assert (job.items, job.result) == ([0, 1, 4, 9], "all")


def test_the_computer_moves_without_pygame(either, thinker):
    assert (
        finished(either.submit(hens.choose, hens.start(), "easy", random.Random(1))).result
        in hens.start().moves()
    )
    assert finished(thinker.submit(jobs.has_pygame)).result is False


def test_an_exception_comes_back_with_its_traceback(either):
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        _ = finished(either.submit(divmod, 1, 0)).result
    assert finished(either.submit(divmod, 7, 2)).result == (3, 1)


def test_cancelling_frees_the_process_for_the_jobs_that_wait(thinker):
    running, waiting = thinker.submit(jobs.think_for_ever), thinker.submit(jobs.think_for_ever)
    last = thinker.submit(abs, -1)
    wait_for(lambda: running.items)
    waiting.cancel()
    running.cancel()
    assert finished(last).result == 1
    assert (running.done, running.result, waiting.items) == (False, None, [])


def test_a_job_outlives_its_process(thinker, tmp_path):
    assert finished(thinker.submit(jobs.die_once, tmp_path / "died")).items == ["first", "second"]


def test_a_job_that_always_kills_its_process_fails_clearly(thinker):
    with pytest.raises(JobFailed, match="died"):
        _ = finished(thinker.submit(os._exit, 1)).result
    assert finished(thinker.submit(abs, -1)).result == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_process_stays_warm_through_ctrl_c_and_gives_way(thinker):
    process = finished(thinker.submit(os.getpid)).result
    os.kill(process, signal.SIGINT)
    assert finished(thinker.submit(os.getpid)).result == process != os.getpid()
    assert os.getpriority(os.PRIO_PROCESS, process) >= min(os.nice(0) + 1, 19)


def is_gone(process):
    if sys.platform == "win32":  # There signal 0 is Ctrl-C.
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process)
        except OSError:
            return True
        has_ended = _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_OBJECT_0
        _winapi.CloseHandle(handle)
        return has_ended
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def test_closing_ends_a_search():
    thinker = JobRunner()
    job = thinker.submit(jobs.think_for_ever)
    [process] = wait_for(lambda: job.items)
    assert not is_gone(process)
    thinker.close()
    assert wait_for(lambda: is_gone(process))


def test_where_no_process_starts_the_work_is_done_here(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    thinker = JobRunner()
    assert finished(thinker.submit(os.getpid)).result == os.getpid()
    thinker.close()


def test_a_listing_fills_in_while_it_is_polled(thinker, home):
    library = Library(home)
    match = library.keep(hens_match(["c4-c5"]))
    library.flush()
    listing = library.listing(thinker)
    wait_for(lambda: any(listing.rows(0, 8)))
    assert [row.state for row in listing.rows(0, 8)] == [match.state]
    library.close()
