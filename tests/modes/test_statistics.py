import gzip
import os
from dataclasses import replace

import pytest

from game.core.jobs import InlineRunner
from game.core.seats import seat_for
from game.hens import Rules
from game.hens.match import SIDES
from game.modes.statistics import Tally, gather
from game.store import cache
from game.store.records import record
from tests.samples import LAST_HEN_HOME, OPENING, WINNING_STEP, finished_den, hens_match


def resigned(side, kinds=("human", "easy"), *, hint=False):
    match = hens_match(OPENING, kinds)
    match.used_hints = hint
    match.resign(SIDES.index(side))
    return match


def add(home, *matches, prefix=""):
    folder = home / "games"
    folder.mkdir(parents=True, exist_ok=True)
    for match in matches:
        number = len(list(folder.iterdir()))
        path = folder / f"{prefix}{99 - number}.json"
        path.write_bytes(record.to_bytes(match))
        os.utime(path, (1_700_000_000 + number,) * 2)
    return path


@pytest.fixture(autouse=True)
def eager_cache(monkeypatch):
    monkeypatch.setattr(cache, "WORTH_KEEPING", 1)


def statistics_of(home):
    return InlineRunner().submit(gather, home, {}).result.everybody


def test_games_are_counted_by_game_side_and_level(home):
    den = finished_den("easy", "human", "hard")
    add(home, resigned("foxes"), resigned("hens"), resigned("hens", ("medium", "human")), den)
    add(home, hens_match(OPENING, ("human", "easy")), resigned("hens", ("easy", "easy")))
    add(home, resigned("hens", ("human", "human")))
    (home / "games" / "bad.json").write_text("{")
    statistics = statistics_of(home)
    assert (
        statistics.tally("hens", "easy", "hens") == statistics.tally("hens", "easy") == Tally(won=1, lost=1)
    )
    assert statistics.tally("hens", "medium", "foxes") == Tally(won=1)
    assert statistics.tally("hens", "human") == Tally(lost=1)
    assert statistics.tally("den", "hard") == (Tally(won=1) if den.winner == 1 else Tally(lost=1))
    assert statistics.beaten("hens") == {"easy", "medium"}


def test_help_positions_and_imports_are_counted_apart(home):
    add(
        home, resigned("foxes", hint=True), hens_match([WINNING_STEP], ("human", "easy"), start=LAST_HEN_HOME)
    )
    add(home, resigned("foxes"), prefix="imported-")
    statistics = statistics_of(home)
    assert (statistics.tally("hens", "easy").played, statistics.beaten("hens")) == (0, set())
    assert statistics.tally("hens", "easy", apart=True) == Tally(won=3)
    assert statistics.streak("hens", "easy") == 1


def test_a_streak_runs_until_another_result_against_that_level(home):
    add(home, resigned("foxes"), resigned("hens"), resigned("foxes", ("human", "hard")), resigned("hens"))
    assert statistics_of(home).streak("hens", "easy") == -2
    add(home, resigned("foxes"))
    assert statistics_of(home).streak("hens", "easy") == 1
    drawn = hens_match(OPENING, ("human", "easy"))
    drawn.agree_draw()
    add(home, drawn)
    assert statistics_of(home).streak("hens", "easy") == 0


def test_the_cache_spares_reading_and_follows_the_records(home, monkeypatch):
    path = add(home, resigned("foxes"), resigned("foxes"))
    statistics_of(home)
    with monkeypatch.context() as patch:
        patch.setattr(record, "load", None)
        assert statistics_of(home).tally("hens", "easy") == Tally(won=2)
    path.write_bytes(record.to_bytes(resigned("hens")))
    assert statistics_of(home).tally("hens", "easy") == Tally(won=1, lost=1)
    path.unlink()
    assert statistics_of(home).tally("hens", "easy") == Tally(won=1)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"a": []}', b'{"a": "b"}', b"[" * 9999], ids=range(5))
def test_a_damaged_cache_is_rebuilt(home, damage):
    add(home, resigned("foxes"))
    statistics_of(home)
    caches = {path: gzip.decompress(path.read_bytes()) for path in (home / "cache").glob("*.json.gz")}
    for path in caches:
        path.write_bytes(damage)
    assert statistics_of(home).tally("hens", "easy") == Tally(won=1)
    assert [gzip.decompress(path.read_bytes()) for path in caches] == list(caches.values()) != []


@pytest.mark.parametrize("has_id", [True, False])
def test_copies_of_a_record_count_once(home, has_id):
    match = resigned("foxes")
    match.id = match.id if has_id else None
    add(home, match, prefix="imported-")
    path = add(home, match, match)
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    for _ in ("read", "cached"):
        statistics = statistics_of(home)
        assert (statistics.tally("hens", "easy"), statistics.streak("hens", "easy")) == (Tally(won=1), 1)
        assert statistics.tally("hens", "easy", apart=True) == Tally()


def test_a_copy_that_was_played_on_differently_is_another_game(home):
    match = hens_match(OPENING, ("human", "easy"))
    copy = record.from_bytes(record.to_bytes(match), "copy.json")
    match.resign(0)
    copy.resign(1)
    add(home, match, copy)
    assert (copy.id, statistics_of(home).tally("hens", "easy")) == (match.id, Tally(won=1, lost=1))


@pytest.mark.parametrize(("strength", "beaten"), [(4, set()), (5, set()), (6, {"medium"})])
def test_only_the_third_paw_marks_a_level_as_beaten(home, strength, beaten):
    match = resigned("foxes")
    match.set_seat(1, seat_for(1, strength))
    add(home, match)
    for _ in ("read", "cached"):
        statistics = statistics_of(home)
        assert (statistics.tally("hens", "medium"), statistics.beaten("hens")) == (Tally(won=1), beaten)


@pytest.mark.parametrize(
    ("rules", "head_start", "is_fair"),
    [
        (Rules(hens_goal=5, foxes_goal=7), 0, True),
        (Rules(hens_goal=5, foxes_goal=7), 1, False),
        (Rules(hens_goal=5), 0, False),
        (Rules(safe_henhouse=True), 0, False),
    ],
)
def test_quick_counts_as_classic_and_other_rules_count_apart(home, rules, head_start, is_fair):
    match = hens_match(OPENING, ("human", "easy"), rules=rules)
    match.set_seat(0, replace(match.seats[0], head_start=head_start))
    match.resign(1)
    add(home, match)
    statistics = statistics_of(home)
    assert statistics.tally("hens", "easy", apart=not is_fair) == Tally(won=1)
    assert bool(statistics.beaten("hens")) == is_fair


def test_a_record_that_could_not_be_read_once_counts_the_next_time(home, monkeypatch):
    def in_use(path):
        raise PermissionError(13, "Permission denied")

    add(home, resigned("foxes"))
    with monkeypatch.context() as patch:
        patch.setattr(record, "read_limited", in_use)
        assert statistics_of(home).tally("hens", "easy") == Tally()
    assert statistics_of(home).tally("hens", "easy") == Tally(won=1)
