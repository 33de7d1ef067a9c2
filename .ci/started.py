"""Starts a finished game as a player would, and sees that nothing is missing from it.

    python .ci/started.py DOWNLOAD-OR-COMMAND

Each step needs a library or a file that only it loads. A download is unpacked first.
The phone is played by `websockets`, which the game's requirements bring.
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

PATIENCE_SECONDS = 180
PROGRAMS = {
    "win32": "Fox Games/Fox Games.exe",
    "darwin": "Fox Games.app/Contents/MacOS/Fox Games",
    "linux": "fox-games/fox-games",
}


def unpacked(download, folder):
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
    else:
        shutil.unpack_archive(download, folder)
    return folder / PROGRAMS[sys.platform]


def output_of(*command):
    done = subprocess.run(command, input=b"", capture_output=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == 0, done
    return done.stdout.decode(errors="replace")


def write_record(game, names, moves, encoding):
    players = [{"name": name, "kind": "easy"} for name in names]
    record = {"format": 1, "game": game, "players": players, "moves": moves}
    Path(f"{game}.json").write_text(json.dumps(record, ensure_ascii=False), encoding=encoding)


def check_commands(program):
    assert output_of(program, "--version").startswith("Fox Games ")
    assert "Moves: 2" in output_of(program, "check", "hens.json")
    assert len(json.loads(output_of(program, "review", "hens.json", "--json"))["moves"]) == 2
    assert "20 games" in output_of(program, "arena", "den", "--games", "20", "--jobs", "2")


def check_thinking_process(program):
    """Without it the game would still play, but stutter."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program, "--internal-thinker"], **pipes) as thinker:
        assert pickle.load(thinker.stdout) == ("ready", None)


def check_licences(folder):
    """The build has found one for each file. Here they are where the game looks for them."""
    shown = {path.stem for path in folder.glob("**/game/assets/licences/*.txt")}
    assert shown >= {"Python", "pygame-ce", "SDL", "FreeType", "prismatoid", "cffi", "Nunito"}, shown
    assert not list(folder.rglob("freesansbold.ttf"))


@contextmanager
def window(program, home, *arguments):
    """Yields a function that waits for a condition. Whatever the game logs is a fault."""
    environment = {**os.environ, "FOX_GAMES_HOME": str(home), "FOX_GAMES_ADDRESS": "127.0.0.1"}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment["SPEECHD_CMD"] = "false"  # Or Linux would start a speech server, which outlives the game.
    deadline, output, log = time.monotonic() + PATIENCE_SECONDS, home / "output", home / "crash.log"

    def wait_for(condition):
        while not (found := condition()):
            assert game.poll() is None and time.monotonic() < deadline, output.read_bytes()
            time.sleep(0.1)
        return found

    with output.open("wb") as stream:
        game = subprocess.Popen([program, *arguments], env=environment, stdout=stream, stderr=stream)
    try:
        yield wait_for
    finally:
        game.terminate()
        game.wait()
        assert not log.exists(), log.read_text(encoding="utf-8")


def stored_moves(home):
    try:
        return sum(len(json.loads(path.read_bytes())["moves"]) for path in home.glob("games/*.json"))
    except OSError:  # Windows refuses while the game replaces the file.
        return 0


def check_play(program, record, home):
    """The computer plays on from a record that was dropped on the icon."""
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "fast" "volume": 50}')  # A comma is lost.
    with window(program, home, record) as wait_for:
        wait_for(lambda: stored_moves(home) >= 5)
    assert (home / "settings-damaged.json").exists()


def load_page(origin):
    """Fetches the page with all that its files name, and returns its version."""
    fetch = build_opener(ProxyHandler({})).open
    files, wanted = {}, ["/", "/texts.json"]
    while wanted:
        if (path := wanted.pop()) not in files:
            with fetch(origin + path, timeout=PATIENCE_SECONDS) as response:
                files[path] = response.read().decode(errors="replace")
            wanted += re.findall(r"""["(]\.?(/[\w/-]+\.(?:js|css|svg|ttf))[")]""", files[path])
    assert {Path(path).suffix for path in files} >= {".js", ".css", ".svg", ".ttf"}, list(files)
    return re.search(r'data-version="(\w+)"', files["/"])[1]


def check_phone(program, home, *arguments):
    """A phone opens the link, and plays against the computer."""
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "fast"}')
    with window(program, home, *arguments) as wait_for:
        printed = wait_for(lambda: re.search(rb"(http://\S+)\s", (home / "output").read_bytes()))
        link = urlsplit(printed[1].decode())
        assert link.hostname == "127.0.0.1", link
        origin = f"http://{link.netloc}"
        hello = {"type": "hello", "version": load_page(origin), "token": "", "code": link.fragment}
        with connect(f"ws://{link.netloc}/socket", origin=origin, proxy=None) as line:
            line.send(json.dumps(hello))
            answered = set()

            def has_played():
                message = json.loads(line.recv(PATIENCE_SECONDS))
                assert message["type"] != "goodbye", message
                game = message.get("game")
                if game and game["choices"] and game["position"] not in answered:
                    answered.add(game["position"])
                    move = {"seat": game["mover"], "position": game["position"], "action": game["choices"][0]}
                    line.send(json.dumps({"type": "act", "game": game["id"], **move}))
                elif message["type"] in ("welcome", "pong"):  # The game drops a phone that falls silent.
                    line.send('{"type": "ping"}')
                return len(answered) > 1  # So the first move was taken, and it is our turn again.

            wait_for(has_played)
        wait_for(lambda: stored_moves(home))


def main():
    given, start = Path(sys.argv[1]).absolute(), Path.cwd()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.chdir(scratch)
        folder = Path(scratch, "Jörg's games")
        is_download = given.suffix in (".zip", ".gz")
        program = unpacked(given, folder) if is_download else given
        write_record("hens", ("Jörg", "Zoë"), ["c4-c5", "g5-f5"], "cp1252")
        write_record("den", ("さくら", "민준", "小鹏", "דנה", "ليلى", "प्रिया"), [], "utf-8")
        check_commands(program)
        if is_download:
            check_thinking_process(program)
            check_licences(folder)
        for game in ("den", "hens"):
            check_play(program, f"{game}.json", Path(scratch, f"home-{game}"))
        check_phone(program, Path(scratch, "phone-den"), "den", "--players", "phone,easy")
        check_phone(program, Path(scratch, "phone-hens"), "hens", "--hens=phone", "--foxes=easy", "--speak")
        os.chdir(start)
    print(f"{given.name} starts, and plays both games, also with a phone and with --speak.")


if __name__ == "__main__":
    main()
