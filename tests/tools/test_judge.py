import json

import pytest

pytest.importorskip("numpy")

from game.hens.ai.evaluation.chances import WEIGHTS_FILE
from game.tools.judge import measures
from game.tools.judge.__main__ import main
from game.tools.judge.games import Game, fallible_game


def test_learning_gives_every_weight_and_the_same_from_kept_games(tmp_path):
    out, kept = tmp_path / "weights.json", tmp_path / "games.txt"
    runs = []
    for _ in range(2):
        main(["learn", "--games", "4", "--keep", str(kept), "--out", str(out)])
        runs.append(json.loads(out.read_bytes()))
    assert runs[0] == runs[1] and any(runs[0].values())
    assert runs[0].keys() == json.loads(WEIGHTS_FILE.read_bytes()).keys()
    assert len(kept.read_text().splitlines()) == 4


def test_the_measures_count_each_move_and_position():
    game = fallible_game(0)
    assert len(measures.of_beginners([Game(game.states[:3], game.moves[:2])])["moves marked"]) == 2
    bands = list(measures.calibration([game]))
    assert bands and all(f"scored {game.result:.0%}" in band for band in bands)
