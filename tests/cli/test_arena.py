import argparse
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game import den, hens
from game.cli import options
from game.cli.commands import arena
from game.cli.contests import LONGEST_OPENING, ArenaGame, DenContest, HensContest, quiet_opening
from game.cli.margins import mean_and_margin, score_and_margin
from game.cli.progress_bar import tracked
from game.hens.moves import Kind
from tests.rules_kit import ALL_HOUSE_RULES

AS_A_PROGRAM = """
import argparse, signal, sys
from game.cli.commands import arena
signal.signal(signal.SIGINT, signal.default_int_handler)
parser = argparse.ArgumentParser()
arena.add_arguments(parser)
sys.exit(arena.run(parser.parse_args()))
"""


def parsed(command):
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    return parser.parse_args(command.split())


@pytest.fixture
def report(capsys):
    def run(command):
        assert arena.run(parsed(command)) == 0
        return capsys.readouterr().out

    return run


def test_the_seed_alone_decides_the_dice(report):
    command = "den --players hard,easy,easy --variant penny-drop --games 30"
    first = report(f"{command} --seed 5 --jobs 1")
    assert first == report(f"{command} --seed 5 --jobs 2")
    assert first.splitlines()[1:] != report(f"{command} --seed 6 --jobs 1").splitlines()[1:]
    assert sum(map(int, re.findall(r"(\d+) won", first))) == 30


def test_equal_players_share_the_wins_because_each_gets_every_seats_dice(report):
    assert report("den --players hard,hard,hard --games 21 --jobs 1").count("(7 won)") == 3


def test_the_wins_go_to_the_right_player(report):
    easy, expert = map(
        int, re.findall(r"(\d+) won", report("den --players easy,expert --games 100 --jobs 1"))
    )
    assert expert > easy


def test_hens_are_played_from_both_sides_or_from_fixed_ones(report):
    both = report("hens --players easy,easy --games 2 --jobs 1 --no-kidnap")
    assert "kidnap=False" in both
    assert re.findall(r"as (\w+):", both) == ["hens", "foxes", "hens", "foxes"]
    fixed = report("hens --hens easy --foxes medium --seconds 0.01 --games 1 --jobs 1")
    assert re.findall(r"\. (\w+) +scores.*\n +as (\w+):", fixed) == [("easy", "hens"), ("medium", "foxes")]


def test_each_side_is_played_by_its_level(monkeypatch):
    asked = set()

    def choose(state, level, rng, seconds):
        asked.add((state.side, level, seconds))
        return rng.choice(state.moves())

    monkeypatch.setattr(hens, "choose", choose)
    result = HensContest(("hard", "easy"), False, hens.Rules(), 0.5, 6, seed=0).play(1)
    assert asked == {("hens", "easy", 0.5), ("foxes", "hard", 0.5)}
    assert result == ArenaGame(first=1, winner=0, reason="stolen")


def test_results_are_split_by_side():
    results = Counter(
        {ArenaGame(0, 0, "henhouse"): 3, ArenaGame(1, None, "no-progress"): 2, ArenaGame(1, 1, "shut-in"): 1}
    )
    lines = HensContest(("hard", "easy"), False, hens.Rules(), None, 6, seed=0).report(results)
    assert "66.7%" in lines[1]
    assert [line.strip() for line in lines[2:4]] == [
        "as hens:  3 won, 0 drawn, 0 lost",
        "as foxes: 0 won, 2 drawn, 1 lost",
    ]
    assert lines[-1] == "Endings: henhouse 3, no-progress 2, shut-in 1"


def test_every_rule_set_has_quiet_openings():
    for rules in ALL_HOUSE_RULES:
        state = quiet_opening(rules, LONGEST_OPENING - 1, Random(0))
        assert (state.side, state.hens_stolen) == ("foxes", 0)
        assert {move.kind for move in state.moves()} == {Kind.STEP}


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("chess", "den"),
        ("den --players human,easy", "easy, medium, hard, expert"),
        ("den --players easy", "2 to 6"),
        ("den --players " + "easy," * 6 + "easy", "2 to 6"),
        ("den --variant pig", "penny-drop"),
        ("den --games 0", "from 1 to"),
        ("den --jobs many", "from 1 to"),
        ("hens --players easy,easy,easy", "name 2 players"),
        ("hens --hens easy", "both --hens and --foxes"),
        ("hens --hens easy --foxes easy --players easy,easy", "either --players"),
        ("hens --seconds nan", "above 0"),
        ("hens --board big", "37"),
    ],
)
def test_a_wrong_flag_is_told_the_valid_choices(command, advice, capsys):
    with pytest.raises(SystemExit) as stopped:
        arena.run(parsed(command))
    assert stopped.value.code == 2
    assert advice in capsys.readouterr().err.splitlines()[-1]


def test_the_flags_become_house_rules():
    assert options.house_rules(parsed("hens")) == hens.Rules()
    flags = "hens --board 37 --paths lined --hens-diagonal --no-kidnap"
    assert options.house_rules(parsed(flags)) == hens.Rules(37, "lined", True, False, False)
    assert options.house_rules(parsed("hens --safe-henhouse")) == hens.Rules(safe_henhouse=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_prints_what_it_has():
    with subprocess.Popen(
        [sys.executable, "-c", AS_A_PROGRAM, "den", "--games", "1000000", "--jobs", "2"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as program:
        next(line for line in program.stderr if re.search(r" [1-9]\d*/", line))
        os.killpg(program.pid, signal.SIGINT)  # A terminal signals the workers too.
        out, errors = program.communicate()
    assert program.returncode == 130
    assert "1. hard   wins" in out
    assert "Interrupted after" in errors
    assert "Traceback" not in errors


def test_margins():
    assert score_and_margin(5000, 0, 5000) == pytest.approx((0.5, 0.0098), abs=1e-5)
    assert score_and_margin(2500, 5000, 2500) == pytest.approx((0.5, 0.00693), abs=1e-5)
    assert score_and_margin(10, 0, 0) == pytest.approx((1, 0.183), abs=1e-3)
    assert mean_and_margin([1, 3]) == pytest.approx((2, 1.96))


def test_the_bar_hands_on_every_item_and_stays_off_stdout(capsys):
    assert list(tracked(range(50), "eggs")) == list(range(50))
    out, errors = capsys.readouterr()
    assert out == "" and re.search("eggs.*50/50", errors)


def test_a_length_is_dealt_by_seat(report):
    assert "classic, party, seed" in report(
        "den --players easy,easy,hard,hard --length party --games 4 --jobs 1"
    )
    contest = DenContest(("easy",) * 4, "classic", 0, length="party")
    assert contest.opening([2, 0, 3, 1]).stocks == den.deal(4, "party")


def test_stocks_stay_with_their_players(report):
    shown = report("den --players easy,easy --stocks 5,40 --games 20 --jobs 1")
    assert "stocks 5,40" in shown and int(re.findall(r"(\d+) won", shown)[0]) >= 17


def test_strengths_play_to_other_goals(report):
    shown = report("hens --players 1,2 --hens-goal 3 --foxes-goal 3 --games 2 --jobs 1")
    assert "hens_goal=3, foxes_goal=3" in shown and re.findall(r"\. (\w+) +scores", shown) == ["1", "2"]


class Dying(DenContest):
    def play(self, number):
        return os._exit(1) if number == 45 else super().play(number)


def test_a_worker_that_dies_is_reported(monkeypatch, capsys):
    monkeypatch.setattr(arena, "_contest", lambda _: Dying(("easy", "easy"), "classic", 0))
    assert arena.run(parsed("den --games 1000000 --jobs 2")) == 1
    errors = capsys.readouterr().err
    assert "a worker process died" in errors and not multiprocessing.active_children()
