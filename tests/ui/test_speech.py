"""The speech library itself: with a voice that listens in this process, and with a real speech server."""

import os
import shutil
import subprocess
import sys
import threading
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.ui.kit.audio import speech as module
from game.ui.kit.audio.speech import Speech, as_sentences, best_voice
from tests.samples import wait_for

MAIN = str(Path(__file__).parents[2] / "main.py")


@pytest.fixture
def speech():
    speech = Speech()
    yield speech
    speech.close()


@pytest.mark.parametrize(
    ("language", "current", "chosen"), [("en", 0, 2), ("en", 3, 3), ("de", 3, 5), ("pl", 0, None)]
)
def test_the_voice_speaks_the_games_language(language, current, chosen):
    assert best_voice(["af", "en-029", "en-GB", "en_US", "de-AT", "de-DE"], language, current) == chosen


def test_lines_become_sentences():
    assert (
        as_sentences(["Round 2 · Your turn", "", "Roll!", "Chosen. · d4"])
        == "Round 2, Your turn. Roll! Chosen. d4."
    )


def test_without_the_library_it_only_notes_that(speech, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speech.say(["Hello"], interrupt=True)
    wait_for(lambda: speech.lack == "library")
    assert not speech.is_speaking


def test_a_channel_to_which_no_reader_listens_is_no_voice(speech, monkeypatch):
    pytest.importorskip("prism")
    library = SimpleNamespace(backends_count=0, id_of=None, create_best=lambda: SimpleNamespace(name="UIA"))
    monkeypatch.setattr(module, "open_library", lambda: library)
    speech.say(["Hello"], interrupt=True)
    wait_for(lambda: speech.lack == "voice")
    assert not speech.is_speaking


@pytest.mark.parametrize(("missing", "is_logged"), [("prism", False), ("prism._prism_cffi", True)])
def test_only_a_library_that_lacks_a_part_is_logged(speech, monkeypatch, caplog, missing, is_logged):
    def open_library():
        raise ModuleNotFoundError(name=missing)

    monkeypatch.setattr(module, "open_library", open_library)
    speech.say(["Hello"], interrupt=True)
    wait_for(lambda: speech.lack == "library")
    assert bool(caplog.records) == is_logged


def test_nobody_waits_for_a_slow_start_and_stale_sentences_are_dropped(speech, monkeypatch):
    prism = pytest.importorskip("prism")
    said, may_start = [], threading.Event()

    class Listener(prism.CustomBackend):
        def speak(self, text, interrupt):
            said.append((text, interrupt))

        output = speak

    def slow_library():
        may_start.wait()
        builder = prism.RegistryBuilder()
        backend = builder.add_backend("listener", Listener)
        library = prism.Context(builder.freeze())
        return SimpleNamespace(backends_count=0, id_of=None, create_best=lambda: library.create(backend))

    monkeypatch.setattr(module, "open_library", slow_library)
    speech.say(["Stale"], interrupt=True)
    speech.say(["New"], interrupt=True)
    speech.say(["And then"], interrupt=False)
    may_start.set()
    wait_for(lambda: len(said) == 2)
    assert said == [("New.", True), ("And then.", False)]


@pytest.fixture
def speech_server(tmp_path_factory):
    """A private and silent one. Its folder has a short name, as a socket needs."""
    if not (shutil.which("speech-dispatcher") and find_spec("prism")):
        give_up = pytest.fail if os.environ.get("FOX_GAMES_NEEDS_SPEECH") else pytest.skip
        give_up("speech is not tested without speech-dispatcher and prismatoid")
    folder = tmp_path_factory.mktemp("voice")
    (folder / "speechd.conf").write_text(
        f'LogLevel 5\nLogDir "{folder}"\nAudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
        'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n'
    )
    private = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    private["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/none"
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-c", "unix_socket"]
    command += ["-S", folder / "socket", "-P", folder / "pid"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | private, **quiet) as server:
        try:
            wait_for((folder / "socket").exists)
            yield os.environ | private | {"SPEECHD_ADDRESS": f"unix_socket:{folder}/socket"}, folder
        finally:
            server.terminate()


def test_a_real_speech_server_hears_a_game_in_its_language(speech_server, home):
    environment, folder = speech_server
    home.mkdir()
    (home / "settings.json").write_text('{"language": "de"}')

    def log():
        return (folder / "speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")

    with subprocess.Popen([sys.executable, MAIN, "hens", "--speak"], env=environment) as game:
        try:
            wait_for(lambda: "Füchse stehen auf a5, g5." in log())
        finally:
            game.terminate()
    assert "synthesis_voice german" in log().lower()
    assert not (home / "crash.log").exists()
