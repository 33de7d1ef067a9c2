import json
from collections import Counter

from game.core.levels import STRENGTHS
from game.hens.ai.ratings import rating_of
from game.paths import ASSETS
from game.tools.ladder import __main__ as command
from game.tools.ladder.tournament import Pairing, fit_by_side, fit_ratings, schedule, winner_of

PLACE = {"child": 1.5, "beginner": 3.5, "parker": 0, "wall": 0}


def the_better_wins(pairing, number, seed):
    hens, foxes = (PLACE.get(name, name) for name in pairing[:2])
    return None if hens == foxes else "hens" if hens > foxes else "foxes"


def test_odds_of_ten_to_one_are_400_points():
    results = {
        Pairing(2, 1, "Quick"): Counter(hens=1000, foxes=100),
        Pairing(1, 2, "Classic"): Counter(hens=100, foxes=1000),
        Pairing("child", 2, "Quick"): Counter({None: 50}),
        Pairing(2, "parker", "Classic"): Counter(hens=50),
    }
    assert fit_ratings(results) == {1: 400, 2: 800, "child": 800}


def test_a_side_that_wins_more_is_rated_higher():
    ratings = {strength: 100 * strength for strength in STRENGTHS}
    results = {Pairing(one, one, "Quick"): Counter(hens=1000, foxes=100) for one in STRENGTHS}
    hens, foxes = (fit_by_side(results, ratings, side, "Quick") for side in ("hens", "foxes"))
    assert (hens[6], foxes[6], fit_by_side(results, ratings, "hens", "Classic")[6]) == (1000, 200, 600)


def test_every_meeting_of_two_rated_players_is_played_from_both_sides():
    games = Counter(pairing for pairing, _ in schedule() if not {"parker", "wall"} & {*pairing})
    assert all(games[Pairing(foxes, hens, length)] == count for (hens, foxes, length), count in games.items())


def test_the_seed_decides_the_winners():
    def winners(seed):
        return [winner_of(Pairing(3, 3, "Quick"), number, seed) for number in range(8)]

    assert winners(0) == winners(0) != winners(1)


def test_the_command_prints_the_tables_writes_the_ratings_and_resumes(monkeypatch, tmp_path, capsys):
    out = tmp_path / "ratings.json"
    flags = ["--percent", "10", "--out", str(out), "--resume", str(tmp_path / "results")]
    monkeypatch.setattr(command, "winner_of", the_better_wins)
    command.main(flags)
    printed = capsys.readouterr().out
    ratings = json.loads(out.read_text(encoding="utf-8"))
    assert sorted(ratings, key=lambda name: ratings[name]["overall"]) == [
        str(strength) for strength in STRENGTHS
    ]
    assert f"| 6 | Medium 3 | {ratings['6']['overall']} | {ratings['6']['hens, Classic']} |" in printed
    assert "| 6 | 100 ± 21% of 8 | 100 ± 16% of 12 |  |  | 1, 0, 0 |" in printed
    assert "| Child |" in printed

    monkeypatch.setattr(command, "winner_of", None)
    command.main(flags)
    assert capsys.readouterr().out == printed


def test_the_docs_give_the_shipped_ratings():
    page = (ASSETS.parent / "docs" / "opponents.md").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in page.splitlines()]
    shown = {row[0]: row[2] for row in rows if len(row) == 7 and row[1][-2:] in (" 1", " 2", " 3")}
    assert [shown[f"| {strength}"] for strength in STRENGTHS] == [str(rating_of(n)) for n in STRENGTHS]
