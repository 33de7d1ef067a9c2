"""The open table, on loopback: the way from a tap to its move, and what devices cost the frames."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.core.jobs import JobRunner
from game.core.refereeing import events
from game.core.seats import HUMAN, plain_seat
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.phones.host import Host
from game.store.people import GUEST
from game.tools.benchmark.timing import SIZE, as_launched, milliseconds, percentile_99
from game.tools.driver import FRAME, Driver, driven
from game.tools.shots.base import seats
from game.tools.shots.phones import open_table
from game.ui.scenes.play import PlayScene

_TAPS = 150
_FRAMES = 600


def measure() -> Iterator[str]:
    with driven(SIZE, make_runner=JobRunner) as driver:
        as_launched(driver.app)
        driver.app.change_setting("speed", "fast")
        _frame_times(driver)  # Paints the pictures that all the later runs share.
        none = _frame_times(driver)
        yield f"Den for six, table closed: {none[0]:.1f} ms median, {none[1]:.1f} ms at the 99th"
        host = open_table(driver)
        for task, words in (("watch", "12 devices"), ("flood", "12 devices, one flooding")):
            with _devices(driver, host, task):
                median, worst = _frame_times(driver)
            yield f"With {words}: {median / none[0]:.2f} and {worst / none[1]:.2f} times those"
        with _devices(driver, host, "return") as process:
            _run_until(driver, lambda: process.poll() is not None)
            yield f"From a new connection to its picture, at most: {1000 * max(_printed_by(process)):.0f} ms"
        delays = _tap_delays(driver, host)
        yield (
            f"From a tap to the end of its move's first frame: {statistics.median(delays):.0f} ms median,"
            f" {percentile_99(delays):.0f} ms at the 99th"
        )
        yield f"All of the page's files, as sent: {host.server.page.packed_size / 1000:.0f} kB"


@contextmanager
def _devices(driver: Driver, host: Host, task: str) -> Iterator["subprocess.Popen[str]"]:
    arguments = host.server.host, host.server.page.version, host.door.code, task
    command = [sys.executable, "-m", "game.tools.benchmark.devices", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            _run_until(driver, lambda: bool(host.party.devices))
            yield process
        finally:
            process.kill()
    for device in list(host.party.devices):
        host.send_away(device)


def _printed_by(process: "subprocess.Popen[str]") -> list[float]:
    process.kill()
    return [float(line) for line in process.communicate()[0].split()]


def _run_until(driver: Driver, reached: Callable[[], bool]) -> None:
    """In the game's own loop."""
    app = driver.app

    def watch() -> None:
        app.running = not reached()

    app.watchers.append(watch)
    app.run()
    app.watchers.remove(watch)
    app.running = True


def _frame_times(driver: Driver) -> tuple[float, float]:
    """The median and the 99th percentile, by the clock, of the same game each time."""
    driver.app.go.play(DenMatch(seats(*["hard"] * 6), stocks=(20,) * 6, seed=1), seed=1)
    times = []
    for _ in range(_FRAMES + 60):
        times.append(milliseconds(driver.frames))
        time.sleep(max(0, FRAME - times[-1] / 1000))
    return statistics.median(times[60:]), percentile_99(times[60:])


def _tap_delays(driver: Driver, host: Host) -> list[float]:
    app, shown = driver.app, list[float]()
    players = [
        replace(plain_seat(seat, HUMAN, name), person=GUEST) for seat, name in enumerate(("Ada", "Ben"))
    ]
    heard: list[events.Event] = []
    draw = app.draw

    def draw_and_note() -> None:
        draw()
        shown.extend(time.time() for event in heard if isinstance(event, events.Moved))
        heard.clear()

    app.go.menu()
    app.draw = draw_and_note  # type: ignore[method-assign]
    with _devices(driver, host, "play") as process:
        _run_until(driver, lambda: len(host.party.devices[0].players) == len(players))
        while len(shown) < _TAPS:
            app.go.play(match := HensMatch(players))
            assert isinstance(app.scene, PlayScene)
            app.scene.referee.listeners.append(heard.append)
            _run_until(driver, lambda: len(shown) >= _TAPS or (match.is_over and not app.is_moving))
        return [1000 * (seen - tapped) for tapped, seen in zip(_printed_by(process), shown, strict=False)]
