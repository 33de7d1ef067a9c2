"""The command line, and the surroundings that it may meet."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, cli, den, hens
from game.cli import libraries
from tests.samples import record_bytes

MAIN = str(Path(__file__).parents[2] / "main.py")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
# Runs main.py as Python would, but closes the window as soon as its loop begins.
BRIEFLY = """
import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
from game.ui.shell.app import App
App.run = lambda app: (app.effects.sounds.play("win"), app.frame(0), print(app.display.window.title))
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
"""
CTRL_C_AT_AN_IMPORT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module, main = sys.argv.pop(1), sys.argv.pop(1)
class Interrupter:
    def find_spec(name, *_):
        if name == module:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter)
runpy.run_path(main, run_name="__main__")
"""


def run(*arguments, folder, **variables):
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", **variables}
    environment = {name: str(value) for name, value in environment.items() if value is not None}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True, timeout=60
    )


@pytest.fixture
def opened(monkeypatch):
    """Runs a command up to its first frame, and returns its scene."""

    def open_with(*arguments):
        scenes = []
        monkeypatch.setattr("game.ui.shell.app.App.run", lambda app: scenes.append(app.scene))
        assert cli.main(arguments) == 0
        return scenes[0]

    return open_with


def test_no_arguments_open_the_menu(opened):
    assert type(opened()).__name__ == "Menu"


def test_den_starts_at_once_and_a_seed_repeats_its_dice(opened):
    first, second = (
        opened("den", "--players", "human,Hard, easy", "--variant", "super-six", "--seed", "7").match
        for _ in range(2)
    )
    assert ([seat.kind for seat in first.seats], first.variant) == (["human", "hard", "easy"], "super-six")
    assert [next(first.die) for _ in range(20)] == [next(second.die) for _ in range(20)]


def test_hens_starts_at_once_under_its_house_rules(opened):
    flags = "--foxes medium --board 37 --paths lined --hens-diagonal --safe-henhouse --no-kidnap"
    match = opened("hens", *flags.split()).match
    assert [seat.kind for seat in match.seats] == ["human", "medium"]
    assert match.rules == hens.Rules(37, "lined", True, True, False)


@pytest.mark.parametrize(("more", "scene"), [({}, "PlayScene"), ({"ended": "draw-agreed"}, "HensReplay")])
def test_open_goes_on_or_replays(opened, tmp_path, more, scene):
    (tmp_path / "sent.json").write_bytes(record_bytes(**more))
    shown = opened("open", str(tmp_path / "sent.json"))
    assert (type(shown).__name__, len(shown.match.moves)) == (scene, 4)


def test_check_prints_players_moves_and_result(tmp_path, capsys):
    (tmp_path / "sent.json").write_bytes(record_bytes(ended="foxes-resigned"))
    assert cli.main(["check", str(tmp_path / "sent.json")]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Players: Ada (human) with the hens, Rusty (hard) with the foxes",
        "Moves: 4",
        "Result: Ada wins with the hens (foxes-resigned)",
    ]


@pytest.mark.parametrize("command", ["check", "open"])
def test_a_bad_record_gets_one_line(tmp_path, capsys, command):
    (tmp_path / "sent.json").write_bytes(record_bytes(moves=["c4-c5", "c5-c6"]))
    assert cli.main([command, str(tmp_path / "sent.json")]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert "sent.json: move 2" in error


@pytest.mark.parametrize(
    ("arguments", "choices"),
    [
        ("chess", ["den", "hens", "arena"]),
        ("--colour", ["den", "hens", "--version"]),
        ("den --players human,wizard", ["human", "easy", "expert"]),
        ("den --players human", ["2 to 6"]),
        ("den --players " + ",".join(["easy"] * 7), ["2 to 6"]),
        ("den --variant quick", ["classic", "penny-drop"]),
        ("den --board 37", ["--players", "--variant"]),
        ("hens --foxes wolf", ["human", "medium"]),
        ("hens --foxes 13", ["expert", "1 to 12"]),
        ("den --players human,3", ["easy"]),
        ("den --stocks many", ["20,30"]),
        ("den --length long", ["quick", "party"]),
        ("arena den --length quick --stocks 9,9", ["not allowed with"]),
        ("hens --hens-goal 10", ["3 to 9"]),
        ("hens --foxes-goal 2", ["3 to 12"]),
        ("hens --board 34", ["33", "37"]),
        ("hens --variant classic", ["--paths", "--no-kidnap"]),
    ],
)
def test_a_wrong_argument_names_the_valid_choices(capsys, arguments, choices):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments.split())
    error = capsys.readouterr().err
    assert [choice for choice in choices if choice not in error] == []


def test_the_version_and_the_help_need_no_pygame(tmp_path):
    assert run("-S", MAIN, "--version", folder=tmp_path).stdout == f"Fox Games {__version__}\n"
    assert "arena" in run("-S", MAIN, "--help", folder=tmp_path).stdout


def test_it_runs_from_another_folder_and_is_silent_without_an_audio_device(tmp_path):
    audio = "alsa" if sys.platform == "linux" else "none"
    done = run(
        "-c", BRIEFLY, Path(MAIN).parent, MAIN, folder=tmp_path, SDL_AUDIODRIVER=audio, AUDIODEV="none"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "Fox Games\n", "")


@linux_only
def test_no_display_gets_one_line(tmp_path):
    unset = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    done = run(MAIN, folder=tmp_path, **unset)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "display" in done.stderr


@pytest.mark.parametrize(
    ("modules", "cure"),
    [
        ({}, "pip install pygame-ce pygame-gui"),
        ({"pygame": "IS_CE = 1"}, "pip install pygame-ce pygame-gui"),
        ({"pygame": ""}, "pip uninstall -y pygame"),
        ({"pygame": "IS_CE = 1", "pygame_gui": "from pygame import DIRECTION_LTR"}, "--force-reinstall"),
    ],
)
def test_wrong_dependencies_get_their_cure(tmp_path, modules, cure):
    for name, source in modules.items():
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
    done = run("-S", MAIN, folder=tmp_path, PYTHONPATH=tmp_path)
    assert (done.returncode, cure in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_goals_stocks_and_strengths_reach_the_game(opened):
    match = opened("hens", "--hens", "12", "--foxes", "4", "--hens-goal", "5", "--foxes-goal", "7").match
    assert [(seat.kind, seat.level) for seat in match.seats] == [("expert", 12), ("medium", 4)]
    assert match.rules == hens.Rules(hens_goal=5, foxes_goal=7)
    party = opened("den", "--players", "human,easy,easy,hard", "--length", "party", "--variant", "super-six")
    assert party.match.stocks == den.deal(4, "party", "super-six")
    assert opened("den", "--stocks", "20,30").match.state.stocks == (20, 30)


@pytest.mark.parametrize("command", ["den", "arena den"])
@pytest.mark.parametrize(
    ("stocks", "cause"), [("20", "stock"), ("20,30,40", "stock"), ("0,30", "stock"), ("20,41", "60 foxes")]
)
def test_wrong_stocks_get_one_line(capsys, command, stocks, cause):
    assert cli.main([*command.split(), "--stocks", stocks]) == 2
    error = capsys.readouterr().err
    assert error.count("\n") == 1 and cause in error


def test_a_file_alone_is_opened(opened, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("sent").write_bytes(record_bytes())
    assert len(opened("sent").match.moves) == 4
    assert cli.main(["lost.json"]) == 2
    assert "no such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ({"rules": {"hens_goal": 5}}, "Fox and Hens, goals 5 home or 12 stolen"),
        ({"game": "den", "moves": [], "rules": {"stocks": [20, 30]}}, "Fox Den, classic, stocks 20,30"),
    ],
)
def test_check_names_goals_and_stocks(tmp_path, capsys, changes, title):
    (tmp_path / "sent.json").write_bytes(record_bytes(format=2, **changes))
    assert cli.main(["check", str(tmp_path / "sent.json")]) == 0
    assert capsys.readouterr().out.splitlines()[0] == f"Game: {title}"


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return writer


def full_disk():
    if sys.platform != "linux":
        pytest.skip("only Linux has /dev/full")
    return os.open("/dev/full", os.O_WRONLY)


@pytest.mark.parametrize(("nowhere", "status"), [(closed_pipe, 141), (full_disk, 1)])
@pytest.mark.parametrize("command", ["check sent.json", "arena den --players easy,easy --games 2 --jobs 1"])
def test_output_with_nowhere_to_go_gives_no_traceback(tmp_path, command, nowhere, status):
    (tmp_path / "sent.json").write_bytes(record_bytes())
    target = nowhere()
    done = subprocess.run(
        [sys.executable, MAIN, *command.split()], cwd=tmp_path, stdout=target, stderr=subprocess.PIPE
    )
    os.close(target)
    assert (done.returncode, b"Error" in done.stderr) == (status, False)


@pytest.mark.parametrize("module", ["game.cli", "game.cli.process", "game.store.records.record", "pygame"])
def test_ctrl_c_during_an_import_gives_no_traceback(tmp_path, module):
    done = run("-c", CTRL_C_AT_AN_IMPORT, module, MAIN, folder=Path(MAIN).parent)
    assert (done.returncode, done.stderr) == (130, "")


def test_the_small_libraries_are_imported_only_when_needed(tmp_path):
    script = "import sys, game.den, game.hens, game.cli.parser; print(*sys.modules)"
    loaded = run("-c", script, folder=Path(MAIN).parent).stdout.split()
    assert "game.store.records.record" in loaded and not libraries.REQUIRED.keys() & loaded
    listed = Path(MAIN).with_name("requirements.txt").read_text(encoding="utf-8").splitlines()
    everywhere = [line for line in listed if not line.startswith("#") and ";" not in line]
    assert [line.split(">=")[0] for line in everywhere] == list(libraries.REQUIRED.values())


def test_check_names_the_cure_for_a_missing_library(tmp_path):
    (tmp_path / "sent.json").write_bytes(record_bytes())
    done = run("-S", MAIN, "check", "sent.json", folder=tmp_path, PYTHONPATH=None)
    assert (done.returncode, "charset-normalizer" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )
