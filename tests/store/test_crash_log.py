import tempfile

from game.core.log import LOG, logged
from game.store.crash_log import LOG_NAME, MOST_LOG_BYTES, LogFile, log_crash


def raised(text):
    try:
        raise RuntimeError(text)
    except RuntimeError as error:
        return error


def test_tracebacks_are_appended(home):
    log_crash(home, raised("one \ud800"))
    text = log_crash(home, raised("two")).read_text(encoding="utf-8")
    assert text.count("in raised") == 2
    assert text.index("RuntimeError: one") < text.index("RuntimeError: two")


def test_the_log_stays_small_and_keeps_the_latest(home):
    for size in (90_000, 90_000, 90_000, 900_000, 1):
        path = log_crash(home, raised("x" * size + f" end {size}"))
        assert path.stat().st_size <= MOST_LOG_BYTES
        assert path.read_text(encoding="utf-8").endswith(f" end {size}\n")


def test_the_temporary_folder_stands_in(home, tmp_path, monkeypatch):
    home.write_text("a file, not a folder")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = log_crash(home, raised("lost"))
    assert tmp_path in path.parents and "lost" in path.read_text(encoding="utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert log_crash(home, raised("lost")) is None


def test_a_failure_that_is_carried_on_after_goes_to_the_same_log(home, monkeypatch):
    home.mkdir()
    monkeypatch.setattr(LOG, "handlers", [LogFile(home)])
    with logged(OSError):
        (home / "not yet").read_bytes()
    assert not (home / LOG_NAME).exists()
    with logged(OSError):
        raise PermissionError("in use")
    assert "PermissionError: in use" in (home / LOG_NAME).read_text(encoding="utf-8")
