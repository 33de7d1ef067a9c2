"""One window for a data folder, and the `people` command beside it."""

import json
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from game import cli
from game.cli import one_window
from game.cli.one_window import FolderLock, Letterbox, Opening, claimed
from game.ui import launch
from tests.cli.test_commands import MAIN
from tests.household import files_in, old_folder
from tests.samples import OPENING, notation, record_bytes, wait_for


@pytest.fixture
def held(home):
    lock = FolderLock(home)
    assert lock.take()
    yield lock
    lock.release()


def test_a_second_launch_hands_its_game_or_its_file_to_the_window(tmp_path, monkeypatch):
    (tmp_path / "sent.json").write_bytes(record_bytes())
    shown, raised = [], []

    def run(app):
        for words in (["den", "--players", "human,human,human", "--seed", "7"], ["sent.json"], []):
            with subprocess.Popen([sys.executable, MAIN, *words], cwd=tmp_path) as second:
                wait_for(lambda: app.frame(0) or second.poll() is not None)
            shown.append((second.returncode, app.scene.match))

    monkeypatch.setattr("game.ui.shell.app.App.run", run)
    monkeypatch.setattr("game.ui.shell.app.App.come_to_front", lambda app: raised.append(app))
    assert cli.main([]) == 0
    (statuses, (den, hens, still)) = zip(*shown, strict=True)
    assert (statuses, len(raised), len(den.seats), notation(hens)) == ((0, 0, 0), 3, 3, OPENING)
    assert still is hens
    rolls = [next(den.die) for _ in range(9)]
    den.seed_dice(7)
    assert rolls == [next(den.die) for _ in range(9)]


def test_a_window_that_does_not_answer_is_told_of(held, home, monkeypatch, capsys):
    monkeypatch.setattr(one_window, "PATIENCE_SECONDS", 0.1)
    assert cli.main(["hens"]) == 1
    assert "does not answer" in capsys.readouterr().err
    assert (Letterbox(home).take(), files_in(home)) == (None, {})


def test_a_launch_takes_the_folder_when_its_window_closes_meanwhile(home):
    def hold():
        with claimed(home, Opening()):
            is_held.set()
            wait_for(lambda: list(home.glob("cache/requests/*")))

    is_held = threading.Event()
    threading.Thread(target=hold).start()
    is_held.wait()
    with claimed(home, Opening()) as is_ours:
        assert is_ours and Letterbox(home).take() is None


def test_a_disk_without_locks_stops_no_game(home, monkeypatch):
    def refuse(*arguments):
        raise OSError(37, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    with claimed(home, Opening()) as is_ours:
        assert is_ours


def test_people_are_printed_beside_a_window(home, capsys):
    old_folder(2, home)
    assert cli.main(["people"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["389", "5", "3", "3", "0", "1", "8", "Rabbit"]
    before = files_in(home)
    with claimed(home, Opening()):
        assert cli.main(["people", "--json"]) == 0
    mia = json.loads(capsys.readouterr().out)["people"][1]
    assert list(mia) == ["name", "rating", "games", "wins", "stars", "puzzles", "cups", "badges"]
    assert (mia["name"], files_in(home)) == ("Mia", before)


def test_people_of_a_new_household_leaves_no_folder(home, capsys):
    assert cli.main(["people", "--json"]) == 0
    (first,) = json.loads(capsys.readouterr().out)["people"]
    assert (first["rating"], first["games"], home.exists()) == (None, 0, False)


@pytest.mark.parametrize(("is_download", "ids"), [(True, []), (False, ["FoxGames.FoxGames"])])
def test_the_windows_download_keeps_the_id_that_its_pin_has(monkeypatch, is_download, ids):
    given = []
    shell = SimpleNamespace(SetCurrentProcessExplicitAppUserModelID=given.append)
    monkeypatch.setattr(launch, "ctypes", SimpleNamespace(windll=SimpleNamespace(shell32=shell)))
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="win32", frozen=is_download))
    assert launch.open_display()
    assert given == ids
