import random
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from game.store.records import record
from game.store.records.library import Library
from tests.samples import notation

ROOT = Path(__file__).parents[2]


def moves_shown_before_a_kill(home, seed):
    command = [sys.executable, "-m", "tests.store.victim", str(home), str(seed)]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0
    ) as victim:
        first_line = victim.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 0.08))
        victim.kill()
        # A thinking process shares the standard error, so this returns only once that is gone too.
        rest, errors = victim.communicate(timeout=30)
    assert first_line and not errors
    shown = defaultdict(list)
    for line in (first_line + rest).decode().split("\n")[:-1]:
        name, move = line.split()
        shown[name].append(move)
    return shown


def test_a_kill_at_any_moment_loses_no_shown_move_and_leaves_no_process(tmp_path, effort):
    for seed in range(5 * effort):
        home = tmp_path / str(seed)
        shown = moves_shown_before_a_kill(home, seed)
        on_disk = {path.name: record.load(path) for path in (home / "games").iterdir()}
        for name, moves in shown.items():
            assert moves in (notation(on_disk[name]), notation(on_disk[name])[:-1])
        library = Library(home)
        match = library.unfinished()
        assert (match is None) == all(game.is_over for game in on_disk.values())
        if match:
            match.note_hint()
            assert library.flush()
        library.close()
