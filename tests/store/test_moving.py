"""The household in a zip, and in the folder that was used while the usual one could not be found."""

import shutil
import sys
import zipfile
from dataclasses import replace

import pytest

from game.core.seats import seat_for
from game.core.steps import finished
from game.errors import GameError
from game.paths import data_folder
from game.store import backup, moving
from game.store.records import index
from tests.household import (
    WINNING_MOVES,
    called,
    column,
    duel,
    files_in,
    named,
    old_folder,
    play,
    printed,
    stage_game,
)


@pytest.fixture
def zip_of(tmp_path):
    return lambda store: finished(moving.save_household(store, tmp_path / "Downloads"))


def add(store, path):
    added = finished(moving.add_household(store, path))
    assert store.writer.flush()
    return added


def rows_in(home):
    return len(finished(index.games(home)))


def repacked(path, changes):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_on_a_new_computer_the_zips_people_replace_the_unused_first_person(launch, home, tmp_path, zip_of):
    old = launch(old_folder(2, tmp_path / "old"))
    old.settings.speed, old.settings.volume = "fast", 10
    new = launch()
    new.settings.volume = 90
    new.people.progress_of(new.people.first).own.seen.add("offered.den")
    assert add(new, zip_of(old)) == (3, 14)
    new = launch()
    assert (printed(home), new.notices) == (printed(old.home), [])
    assert [person.id for person in new.people.everybody] == [person.id for person in old.people.everybody]
    assert (new.cup_file.cup, new.settings.speed, new.settings.volume) == (old.cup_file.cup, "fast", 90)
    assert new.library.unfinished("hens").id == old.library.unfinished("hens").id
    assert len(list(home.glob("trash/*"))) == 1


def test_adding_a_zip_again_changes_nothing_and_brings_no_deleted_game_back(launch, home, tmp_path, zip_of):
    path, store = zip_of(launch(old_folder(2, tmp_path / "old"))), launch()
    add(store, path)
    store.library.delete(next(home.glob("games/*")).name)
    store.people.remember(replace(called(store, "Mia").seat(), name="Mimi"))
    store.people.bring_back(called(store, "Dad"))
    store.writer.flush()
    before = files_in(home)
    assert (add(store, path), files_in(home)) == ((0, 0), before)


def test_two_households_join_and_keep_their_first_people_apart(launch, home, tmp_path, zip_of):
    ours, theirs = launch(old_folder(1, home)), launch(old_folder(2, tmp_path / "theirs"))
    rows, cups = printed(home) + printed(theirs.home), theirs.cup_file.cup
    add(ours, zip_of(theirs))
    assert (sorted(printed(home), key=str), ours.cup_file.cup) == (sorted(rows, key=str), cups)


@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.parametrize("has_lost_its_oldest", [False, True])
def test_two_copies_of_one_old_folder_join_without_doubles(
    launch, home, tmp_path, zip_of, release, has_lost_its_oldest
):
    laptop = old_folder(release, tmp_path / "laptop")
    if has_lost_its_oldest:  # Then the two upgrades give the first person different ids.
        min(laptop.glob("games/2*"), key=lambda path: path.stem).unlink()
    ours, theirs = launch(old_folder(release, home)), launch(laptop)
    before, rows = printed(home), rows_in(home)
    play(theirs, duel(theirs.people.first.seat(), seat_for(1, "hard"), 1))
    assert add(ours, zip_of(theirs)) == (0, 1)
    after = printed(home)
    assert (after[0]["wins"], after[1:], rows_in(home)) == (before[0]["wins"] + 1, before[1:], rows + 1)


def test_a_game_that_was_played_on_elsewhere_takes_the_place_of_ours(launch, home, tmp_path, zip_of):
    ours, theirs = launch(), launch(tmp_path / "laptop")
    play(ours, stage_game(named(ours, "Ada"), moves=4))
    add(theirs, early := zip_of(ours))
    match = theirs.library.unfinished()
    for move in WINNING_MOVES[match.stage][4:]:
        match.play(move)
    play(theirs, match)
    add(ours, zip_of(theirs))
    assert (rows_in(home), ours.library.unfinished(), column(home, "stars")["Ada"]) == (1, None, 3)
    assert add(theirs, early) == (0, 0)


@pytest.mark.parametrize("is_by_hand", [False, True])
def test_the_backup_of_an_upgrade_and_a_folder_zipped_by_hand_can_be_added(
    launch, home, tmp_path, is_by_hand
):
    old = old_folder(2, tmp_path / "fox-games")
    by_hand = shutil.make_archive(str(tmp_path / "by hand"), "zip", tmp_path, "fox-games")
    launch(old)
    add(launch(), tmp_path / by_hand if is_by_hand else old / "before-version-3.zip")
    assert printed(home) == printed(old)


def test_only_the_files_that_we_write_are_read(launch, home, tmp_path, zip_of):
    names = ["../out.json", "games/../../out.json", "games/..\\out.json", "people/../person.json", "run.py"]
    names += [str(tmp_path / "out.json"), "cache/index-games.json.gz", "games/._shadow.json"]
    path = repacked(zip_of(launch(old_folder(2, tmp_path / "old"))), dict.fromkeys(names, b"{"))
    assert add(launch(), path) == (3, 14)
    assert b"{" not in files_in(tmp_path).values()


BAD_ZIPS = {
    "zip-damaged": lambda path: path.write_bytes(path.read_bytes()[:-200]),
    "zip-damaged in the middle": lambda path: path.write_bytes(
        path.read_bytes()[:6000] + b"\0" * 200 + path.read_bytes()[6200:]
    ),
    "zip-damaged and empty": lambda path: path.write_bytes(b""),
    "no-household": lambda path: zipfile.ZipFile(path, "w").close(),
    "file-missing": lambda path: path.unlink(),
    "newer-format": lambda path: repacked(path, {"household.json": b'{"format": 2}'}),
    "bad-record": lambda path: repacked(path, {"games/z.json": b'{"format": 1'}),
    "household-damaged": lambda path: repacked(path, {"people/abc/person.json": b'{"name": "Ad'}),
    "zip-file-too-large": lambda path: repacked(path, {"games/z.json": b" " * 2_000_000}),
    "zip-too-large": lambda path: repacked(path, {f"games/{number}.json": b"" for number in range(100)}),
}


@pytest.mark.parametrize("fault", BAD_ZIPS)
def test_a_bad_zip_changes_nothing(launch, home, tmp_path, zip_of, monkeypatch, fault):
    monkeypatch.setattr(backup, "MOST_FILES", 100)
    store, path = launch(), zip_of(launch(old_folder(2, tmp_path / "old")))
    before = files_in(home)
    BAD_ZIPS[fault](path)
    with pytest.raises(GameError, match=r"^fox-games-household.*\.zip: ") as caught:
        add(store, path)
    assert (caught.value.details["cause"].code, store.writer.flush()) == (fault.split()[0], True)
    assert (files_in(home), len(store.people.everybody)) == (before, 1)


def test_a_zip_that_the_disk_refuses_leaves_no_half(launch, tmp_path, zip_of, break_disk):
    store = launch()
    break_disk()
    with pytest.raises(GameError, match="the disk refused"):
        zip_of(store)
    assert files_in(tmp_path / "Downloads") == {}


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
@pytest.mark.parametrize("is_in_use", [False, True])
def test_an_empty_xdg_data_home_gives_the_usual_folder_and_the_spare_one_joins_it(
    launch, tmp_path, monkeypatch, is_in_use
):
    monkeypatch.delenv("FOX_GAMES_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", "")
    usual = tmp_path / ".local" / "share" / "fox-games"
    old_folder(2, tmp_path / ".fox-games")
    if is_in_use:
        old_folder(1, usual)
    assert data_folder() == usual
    finished(moving.prepare(usual))
    assert (column(usual, "stars")["Mia"], len(printed(usual))) == (3, 3 + 4 * is_in_use)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".fox-games-moved", ".local"]
