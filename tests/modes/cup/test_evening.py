import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.seats import HUMAN, plain_seat
from game.modes.cup.evening import Evening
from game.modes.cup.points import points_of, table_of
from game.modes.cup.schedule import current_round, next_fixture, under_way
from game.store import files
from game.store.people import GUEST
from game.store.records import record
from game.store.records.library import Library
from game.tools.shots.cup import play_out
from tests.modes.cup.victim import FAMILY, ROUNDS, play_next, start, staying

ROOT = Path(__file__).parents[3]
ZOE = replace(plain_seat(5, HUMAN, "Zoe"), person=GUEST)


@pytest.fixture
def window(home):
    """Opens the data folder afresh, as a new window does."""
    libraries = []

    def opened():
        for library in libraries:
            library.flush()
        libraries.append(Library(home))
        return Evening(libraries[-1], home), libraries[-1]

    yield opened
    for library in libraries:
        library.close()


def begun(window, seats=FAMILY, rounds=ROUNDS):
    evening, library = window()
    evening.begin(seats, rounds, catch_up=False)
    return evening, library


def chances(cup):
    return Counter(number for fixture in cup.fixtures for number in fixture.scorers)


def test_a_cup_of_five_with_a_late_guest_and_a_leaver(window):
    evening, library = begun(window, rounds=("den", "hens", "den", "hens", "den"))
    play_next(evening, library)
    before = points_of(evening.cup)
    evening.reseat([*staying(evening.cup), (None, ZOE)])
    assert points_of(evening.cup) == {**before, 5: min(before.values())}
    while current_round(evening.cup) < 3:
        evening, library = window()
        play_next(evening, library)
    play_next(evening, library)
    before, leaver = points_of(evening.cup), next_fixture(evening.cup).players[0]
    evening.reseat([pair for pair in staying(evening.cup) if pair[0] != leaver])
    assert points_of(evening.cup) == before
    while next_fixture(evening.cup):
        play_next(evening, library)
    cup = evening.cup
    assert chances(cup) == {**dict.fromkeys(range(5), 5), 5: 4, leaver: 3 - (leaver == 5)}
    assert {row.number for row in table_of(cup)} == set(range(6)) - {leaver}
    assert evening.is_running
    evening.close()
    assert not window()[0].is_running


def test_a_guest_who_comes_in_the_middle_of_the_duels_gets_theirs(window):
    evening, library = begun(window, FAMILY[:4], ("hens",))
    play_next(evening, library)
    evening.reseat([*staying(evening.cup), (None, ZOE)])
    while next_fixture(evening.cup):
        play_next(evening, library)
    assert chances(evening.cup) == dict.fromkeys(range(5), 1)
    assert evening.cup.entrants[4].welcome == 0


def test_a_person_comes_back_to_their_points_but_a_new_guest_inherits_none(window):
    ada = replace(FAMILY[0], person="ada")
    evening, library = begun(window, [ada, *FAMILY[1:4]], ("den",) * 3)
    play_next(evening, library)
    before = points_of(evening.cup)
    evening.reseat(staying(evening.cup)[2:])
    play_next(evening, library)
    evening.reseat([*staying(evening.cup), (None, ada), (None, FAMILY[1])])
    assert (evening.cup.present, points_of(evening.cup)[0]) == ([0, 2, 3, 4], before[0])
    assert sorted(next_fixture(evening.cup).players) == [0, 2, 3, 4]


def test_a_game_in_which_nobody_has_moved_is_drawn_again_for_a_guest(window):
    evening, library = begun(window)
    start(evening, library)
    evening.reseat([*staying(evening.cup), (None, ZOE)])
    assert len(start(evening, library).seats) == 6


def test_a_kill_within_a_game_leads_back_into_it(window):
    match = play_out(start(*begun(window)), 1, moves=12)
    evening, library = window()
    found = library.unfinished()
    assert evening.fixture_of(found).round == 0
    assert (start(evening, library), found.moves) == (found, match.moves)


def test_a_game_whose_end_the_cup_never_heard_counts_once(window):
    match = play_out(start(*begun(window)), 1)
    for _ in range(2):
        evening, _ = window()
        assert evening.recover() is None
        (fixture,) = evening.cup.fixtures
        assert points_of(evening.cup)[fixture.players[match.winner]] == 10


@pytest.mark.parametrize("is_heard", [True, False])
def test_undo_after_the_end_takes_the_points_back(window, is_heard):
    evening, library = begun(window, FAMILY[:2], ("hens",))
    match = start(evening, library)
    match.resign(0)
    evening.note(match)
    assert next_fixture(evening.cup) is None
    match.undo()
    if is_heard:
        evening.note(match)
    evening, library = window()
    match = start(evening, library)
    assert points_of(evening.cup).total() == 0
    match.resign(1)
    evening.note(match)
    assert [points_of(evening.cup)[number] for number in evening.cup.fixtures[0].players] == [10, 2]


def test_a_deleted_record_keeps_its_points_or_if_unfinished_starts_again(window):
    evening, library = begun(window)
    for moves in (9999, 5):
        evening.note(match := play_out(start(evening, library), 1, moves))
        before = points_of(evening.cup)
        library.flush()
        library.delete(library.name_of(match))
        evening, library = window()
        assert evening.recover() is None
        assert points_of(evening.cup) == before
    again = start(evening, library)
    assert (again.id, again.moves, before.total() > 0) == (match.id, [], True)


def test_two_windows_play_one_cup(window):
    first = begun(window)
    play_out(ours := start(*first), 1, moves=3)
    second = window()
    theirs = start(*second)
    first[0].note(play_out(ours, 1))
    decided = first[0].cup.fixtures[0]
    start(*first)
    second[0].note(theirs)
    second[0].note(play_out(theirs, 2))
    assert second[0].fixture_of(theirs) is None
    assert first[0].cup == second[0].cup
    assert first[0].cup.fixtures == (decided, under_way(first[0].cup))


def test_an_imported_copy_is_no_game_of_the_cup(window, tmp_path):
    evening, library = begun(window)
    match = play_out(start(evening, library), 1, moves=3)
    copy = library.import_file(library.export(match, tmp_path))
    assert evening.fixture_of(copy) is None
    play_out(copy, 1)
    assert evening.recover() is match


def test_ending_early_counts_only_whole_rounds(window):
    evening, library = begun(window)
    play_next(evening, library)
    before = points_of(evening.cup)
    play_next(evening, library)
    evening.cut_short()
    assert (points_of(evening.cup), next_fixture(evening.cup), evening.is_running) == (before, None, True)
    evening, _ = begun(window)
    evening.cut_short()
    assert not evening.is_running


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "beg', b"\0" * 9])
def test_a_damaged_file_is_set_aside_and_the_spare_copy_goes_on(window, home, damage):
    evening, library = begun(window)
    play_next(evening, library)
    cup = evening.cup
    for notice, found in (("cup.mended", cup), ("cup.lost", None)):
        (home / "cup.json").write_bytes(damage)
        file = window()[0].file
        assert file.read() == found
        told = file.take_notice()
        assert (told.key, (home / told.values["copy"]).read_bytes()) == (notice, damage)
        (home / "cache" / "cup.json").unlink(missing_ok=True)


def test_no_wrong_value_in_the_file_raises(window, home):
    evening, library = begun(window)
    play_next(evening, library)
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
        reader = Evening(library, home)
        assert table_of(reader.cup) and next_fixture(reader.cup)
        refused += reader.file.take_notice() is not None
    assert refused > 10


def test_the_cup_goes_on_when_the_disk_is_full(window, monkeypatch):
    evening, library = begun(window)

    def refuse(*_):
        raise OSError("full")

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", refuse)
        play_next(evening, library)
        assert (current_round(evening.cup), evening.file.take_notice().key) == (1, "cup.not-saved")
    play_next(evening, library)
    assert window()[0].cup == evening.cup


def test_real_kills_at_any_moment_count_every_game_once(window, home, effort):
    begun(window, rounds=("den", "hens") * 20 * effort)
    rng = random.Random(1)
    for _ in range(3 * effort):
        command = [sys.executable, "-m", "tests.modes.cup.victim", str(home)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
            assert victim.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            victim.kill()
    evening, _ = window()
    evening.recover()
    records = [record.load(path) for path in (home / "games").iterdir()]
    counted = [(each.id, each.places) for each in evening.cup.fixtures if each.id and each.places]
    finished = [
        (each.id, tuple(map(each.place_of, range(len(each.seats))))) for each in records if each.is_over
    ]
    assert sorted(counted) == sorted(finished) != []
    assert evening.file.take_notice() is None


def test_an_open_window_mends_the_file_even_without_the_spare_copy(window, home):
    evening, _ = begun(window)
    cup = evening.cup
    for path in (home / "cup.json", home / "cache" / "cup.json"):
        path.write_bytes(b"")
    assert evening.cup == window()[0].cup == cup
