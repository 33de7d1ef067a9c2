import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game import den
from game.core.seats import HUMAN, plain_seat
from game.modes.cup.points import points_of, table_of
from game.modes.cup.run import CupRun
from game.modes.cup.schedule import current_round, next_fixture
from game.store import files
from game.store.cup import CupFile
from game.store.people import GUEST
from game.store.records import record
from game.tools.shots.cup import play_out
from tests.household import named
from tests.modes.cup.victim import FAMILY, ROUNDS, play_next, start, staying

ROOT = Path(__file__).parents[3]
ZOE = replace(plain_seat(5, HUMAN, "Zoe"), person=GUEST)


@pytest.fixture
def window(launch):
    """Opens the data folder afresh, as a new window does."""

    def opened():
        store = launch()
        return CupRun(store), store.library

    return opened


def begun(window, seats=FAMILY, rounds=ROUNDS):
    cup_run, library = window()
    cup_run.begin(seats, rounds, catch_up=False)
    return cup_run, library


def chances(cup):
    return Counter(number for fixture in cup.fixtures for number in fixture.scorers)


def test_a_cup_of_five_with_a_late_guest_and_a_leaver(window):
    cup_run, library = begun(window, rounds=("den", "hens", "den", "hens", "den"))
    play_next(cup_run, library)
    before = points_of(cup_run.cup)
    cup_run.reseat([*staying(cup_run.cup), (None, ZOE)])
    assert points_of(cup_run.cup) == {**before, 5: min(before.values())}
    while current_round(cup_run.cup) < 3:
        cup_run, library = window()
        play_next(cup_run, library)
    play_next(cup_run, library)
    before, leaver = points_of(cup_run.cup), next_fixture(cup_run.cup).players[0]
    cup_run.reseat([pair for pair in staying(cup_run.cup) if pair[0] != leaver])
    assert points_of(cup_run.cup) == before
    while next_fixture(cup_run.cup):
        play_next(cup_run, library)
    cup = cup_run.cup
    assert chances(cup) == {**dict.fromkeys(range(5), 5), 5: 4, leaver: 3 - (leaver == 5)}
    assert {row.number for row in table_of(cup)} == set(range(6)) - {leaver}
    assert cup_run.is_running
    cup_run.close()
    assert not window()[0].is_running


def test_a_guest_who_comes_in_the_middle_of_the_duels_gets_theirs(window):
    cup_run, library = begun(window, FAMILY[:4], ("hens",))
    play_next(cup_run, library)
    cup_run.reseat([*staying(cup_run.cup), (None, ZOE)])
    while next_fixture(cup_run.cup):
        play_next(cup_run, library)
    assert chances(cup_run.cup) == dict.fromkeys(range(5), 1)
    assert cup_run.cup.entrants[4].welcome == 0


def test_a_person_comes_back_to_their_points_but_a_new_guest_inherits_none(window):
    ada = replace(FAMILY[0], person="ada")
    cup_run, library = begun(window, [ada, *FAMILY[1:4]], ("den",) * 3)
    play_next(cup_run, library)
    before = points_of(cup_run.cup)
    cup_run.reseat(staying(cup_run.cup)[2:])
    play_next(cup_run, library)
    cup_run.reseat([*staying(cup_run.cup), (None, ada), (None, FAMILY[1])])
    assert (cup_run.cup.present, points_of(cup_run.cup)[0]) == ([0, 2, 3, 4], before[0])
    assert sorted(next_fixture(cup_run.cup).players) == [0, 2, 3, 4]


def test_a_game_in_which_nobody_has_moved_is_drawn_again_for_a_guest(window):
    cup_run, library = begun(window)
    start(cup_run, library)
    cup_run.reseat([*staying(cup_run.cup), (None, ZOE)])
    assert len(start(cup_run, library).seats) == 6


def test_a_kill_within_a_game_leads_back_into_it(window):
    match = play_out(start(*begun(window)), 1, moves=12)
    cup_run, library = window()
    found = library.unfinished()
    assert cup_run.fixture_of(found).round == 0
    assert (start(cup_run, library), found.moves) == (found, match.moves)


def test_a_game_whose_end_the_cup_never_heard_counts_once(window):
    match = play_out(start(*begun(window)), 1)
    for _ in range(2):
        cup_run, _ = window()
        assert cup_run.recover() == {}
        (fixture,) = cup_run.cup.fixtures
        assert points_of(cup_run.cup)[fixture.players[match.winner]] == 10


def test_a_result_is_final(window):
    cup_run, library = begun(window, FAMILY[:2], ("hens",))
    match = start(cup_run, library)
    match.resign(0)
    cup_run.note(match)
    match.undo()
    match.resign(1)
    cup_run.note(match)
    cup_run, _ = window()
    assert not cup_run.recover() and next_fixture(cup_run.cup) is None
    assert [points_of(cup_run.cup)[number] for number in cup_run.cup.fixtures[0].players] == [2, 10]


@pytest.mark.parametrize(
    ("players", "phones", "at_once"), [(4, 0, 1), (4, 2, 2), (5, 5, 2), (6, 6, 3), (6, 1, 1)]
)
def test_the_duels_that_share_no_device_run_at_once_and_all_survive_a_kill(window, players, phones, at_once):
    seats = [plain_seat(index, HUMAN, "ABCDEF"[index]) for index in range(players)]
    cup_run, library = begun(window, seats, ("hens",))
    first = next_fixture(cup_run.cup).players
    with_phones = [*first, *(number for number in range(players) if number not in first)][:phones]

    def duels(cup_run):
        return cup_run.start(
            lambda *_: seats, lambda seat: seat.name if seat.colour in with_phones else "screen"
        )

    matches = [library.keep(match) for match in duels(cup_run)]
    for match, move in zip(matches, ("c4-c5", "d4-d5", "e4-e5"), strict=False):
        match.play(move)
    assert len({seat.name for match in matches for seat in match.seats}) == 2 * at_once == 2 * len(matches)
    cup_run, library = window()
    assert [(each.id, each.moves) for each in duels(cup_run)] == [(each.id, each.moves) for each in matches]
    while next_fixture(cup_run.cup):  # With the table closed, one after the other.
        cup_run.note(play_out(start(cup_run, library), 1))
    assert sorted(number for each in cup_run.cup.fixtures for number in each.scorers) == [*range(players)]


def test_a_deleted_record_keeps_its_points_or_if_unfinished_starts_again(window):
    cup_run, library = begun(window)
    for moves in (9999, 5):
        cup_run.note(match := play_out(start(cup_run, library), 1, moves))
        before = points_of(cup_run.cup)
        library.flush()
        library.delete(library.name_of(match))
        cup_run, library = window()
        assert cup_run.recover() == {}
        assert points_of(cup_run.cup) == before
    again = start(cup_run, library)
    assert (cup_run.fixture_of(again).round, again.moves, before.total() > 0) == (1, [], True)


def test_a_deleted_game_that_comes_back_takes_no_points_from_the_one_played_in_its_place(window):
    cup_run, library = begun(window)
    first = play_out(start(cup_run, library), 1, moves=5)
    library.flush()
    ticket = library.delete(library.name_of(first))
    cup_run.note(second := play_out(start(cup_run, library), 2))
    points = points_of(cup_run.cup)
    library.flush()
    first = library.open(library.restore(ticket))
    library.delete(library.name_of(second))
    assert cup_run.fixture_of(first) is None
    cup_run.note(play_out(first, 3))
    cup_run, _ = window()
    assert (cup_run.recover(), points_of(cup_run.cup)) == ({}, points)


def test_a_game_goes_on_when_the_clock_is_set_back(window, home, monkeypatch):
    in_two_days = time.time() + 2 * 24 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: in_two_days)
        cup_run, library = begun(window)
    match = play_out(start(cup_run, library), 1, moves=5)
    assert start(*window()).moves == match.moves


def test_somebody_who_is_removed_gets_the_cup_that_they_win_and_only_once(launch):
    store = launch()
    ada, run = named(store, "Ada"), CupRun(store)
    run.begin([ada.seat(), FAMILY[1]], ("hens",), catch_up=False)
    store.people.remove(ada)
    match = start(run, store.library)
    match.resign(1 - [seat.name for seat in match.seats].index("Ada"))
    run.note(match)
    run.close()
    own = launch().people.progress_of(ada).own
    assert len(own.cups) == 1
    own.cups.clear()
    own.save()
    assert launch().people.progress_of(ada).cups == set()


def test_an_export_of_the_cups_game_opens_that_game(window, tmp_path):
    cup_run, library = begun(window)
    match = play_out(start(cup_run, library), 1, moves=3)
    assert library.import_file(library.export(match, tmp_path)) is match is cup_run.recover()[match.id]


def test_ending_early_counts_only_whole_rounds(window):
    cup_run, library = begun(window)
    play_next(cup_run, library)
    before = points_of(cup_run.cup)
    play_next(cup_run, library)
    cup_run.cut_short()
    assert (points_of(cup_run.cup), next_fixture(cup_run.cup), cup_run.is_running) == (before, None, True)
    cup_run, _ = begun(window)
    cup_run.cut_short()
    assert not cup_run.is_running


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "beg', b"\0" * 9])
def test_a_damaged_file_is_set_aside_and_the_spare_copy_goes_on(window, home, damage):
    cup_run, library = begun(window)
    play_next(cup_run, library)
    cup = cup_run.cup
    library.flush()
    for notice, found in (("cup.mended", cup), ("cup.lost", None)):
        (home / "cup.json").write_bytes(damage)
        file = window()[0].file
        assert file.cup == found
        told = file.notice
        assert (told.key, (home / told.values["copy"]).read_bytes()) == (notice, damage)
        (home / "cache" / "cup.json").unlink(missing_ok=True)


def test_no_wrong_value_in_the_file_raises(window, home):
    cup_run, library = begun(window)
    play_next(cup_run, library)
    library.flush()
    good, rng, refused = (home / "cup.json").read_text(encoding="utf-8"), random.Random(1), 0
    for _ in range(40):
        part = data = json.loads(good)
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list)) or rng.random() < 0.2:
                break
            part = part[key]
        part[key] = rng.choice([None, -1, 99, "x", [], {}, 1.5, [[]]])
        (home / "cup.json").write_text(json.dumps(data), encoding="utf-8")
        reader = CupFile(home)
        assert table_of(reader.cup) and next_fixture(reader.cup)
        refused += reader.notice is not None
    assert refused > 10


def test_the_cup_goes_on_when_the_disk_is_full(window, monkeypatch):
    cup_run, library = begun(window)

    def refuse(*_):
        raise OSError("full")

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", refuse)
        play_next(cup_run, library)
        assert (current_round(cup_run.cup), library.flush()) == (1, False)
    assert window()[0].cup == cup_run.cup


def test_real_kills_at_any_moment_count_every_game_once(window, home, effort):
    begun(window, rounds=("den", "hens") * 20 * effort)[1].flush()
    rng = random.Random(1)
    for _ in range(3 * effort):
        command = [sys.executable, "-m", "tests.modes.cup.victim", str(home)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
            assert victim.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            victim.kill()
    cup_run, _ = window()
    cup_run.recover()
    records = [record.load(path) for path in (home / "games").iterdir()]
    counted = [(each.id, each.places) for each in cup_run.cup.fixtures if each.id and each.places]
    finished = [
        (each.id, tuple(map(each.place_of, range(len(each.seats))))) for each in records if each.is_over
    ]
    assert sorted(counted) == sorted(finished) != []
    assert cup_run.file.notice is None


@pytest.mark.parametrize(("players", "length"), [(3, "quick"), (6, "party")])
def test_a_new_cup_deals_fairly_and_a_stored_one_as_printed(window, home, players, length):
    seats = [plain_seat(index, HUMAN) for index in range(players)]
    cup_run, library = begun(window, seats, ("den",))
    assert start(cup_run, library).stocks == den.deal(players, length)
    library.flush()
    stored = json.loads((home / "cup.json").read_bytes())
    del stored["fair_deal"]
    (home / "cup.json").write_text(json.dumps(stored))
    assert start(*window()).stocks == den.deal(players)


def test_a_stored_cup_keeps_its_scoring(window, home):
    cup_run, library = begun(window, [plain_seat(index, HUMAN) for index in range(2)], ("den", "den"))
    for _ in range(2):
        play_next(cup_run, library)
    assert points_of(cup_run.cup).total() == 36
    library.flush()
    stored = json.loads((home / "cup.json").read_bytes())
    assert (stored["format"], stored.pop("final")) == (2, 1)
    (home / "cup.json").write_text(json.dumps(stored | {"format": 1}))
    assert points_of(window()[0].cup).total() == 24


def test_a_cup_that_is_cut_short_has_no_final(window):
    cup_run, library = begun(window, [plain_seat(index, HUMAN) for index in range(2)], ("den",) * 3)
    for _ in range(2):
        play_next(cup_run, library)
    cup_run.cut_short()
    assert points_of(cup_run.cup).total() == 24
