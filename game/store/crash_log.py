"""Where tracebacks go: of an unexpected exception, and of a failure that the game carries on after."""

import logging
import platform
import tempfile
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

from game import __version__

LOG_NAME = "crash.log"
MOST_LOG_BYTES = 100_000  # Then the log becomes crash.log.1, and a new one begins.


class LogFile(logging.Handler):
    """Takes what `logging` is told into the same log, which is open only while it is written to."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._path = home / LOG_NAME
        self.setFormatter(logging.Formatter("\n%(asctime)s %(name)s: %(message)s"))
        logging.raiseExceptions = False  # The failure may be a full disk, which takes no log either.

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            _append(self._path, self.format(record))


def log_crash(home: Path, error: BaseException) -> Path | None:
    """Appends the traceback and returns the log's path, or None if no folder can be written to."""
    heading = f"Fox Games {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = f"\n{time.strftime('%Y-%m-%d %H:%M:%S')} {heading}\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        return _append(home / LOG_NAME, text)
    with suppress(OSError):
        # A fresh folder, because others can plant a link under a fixed name in the shared one.
        return _append(Path(tempfile.mkdtemp(prefix="fox-games-")) / LOG_NAME, text)
    return None


def _append(path: Path, text: str) -> Path:
    from logging.handlers import RotatingFileHandler

    entry = text.rstrip().encode(errors="backslashreplace")[-MOST_LOG_BYTES // 2 :].decode(errors="ignore")
    with closing(RotatingFileHandler(path, maxBytes=MOST_LOG_BYTES, backupCount=1, encoding="utf-8")) as log:
        log.emit(logging.makeLogRecord({"msg": entry}))
    return path
