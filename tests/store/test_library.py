import errno
import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.core.jobs import InlineRunner
from game.den.match import DenMatch
from game.store import files, writer
from game.store.files import StorageError
from game.store.records import record
from game.store.records.listing import ROWS_AHEAD, BadFile
from game.store.records.record import RecordError
from game.store.writer import Saving
from tests.samples import OPENING, hens_match, notation, record_bytes, seats, wait_for


def names_in(home):
    return sorted(path.name for path in (home / "games").glob("*"))


def games_in(home):
    return sorted(notation(record.load(home / "games" / name)) for name in names_in(home))


def saved(library, match):
    library.keep(match)
    assert library.flush()
    return match


def drop_in(home, name, content, age=0):
    path = home / "games" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (1_700_000_000 - age,) * 2)
    return path


def test_each_move_reaches_the_disk_by_itself(library, home):
    match = library.keep(hens_match())
    for count, move in enumerate(OPENING, start=1):
        match.play(move)
        wait_for(lambda: library.saving(match) is Saving.DONE)
        assert games_in(home) == [OPENING[:count]]
    assert not list(home.rglob("*.tmp"))


def test_a_game_without_a_move_leaves_nothing(library, home):
    saved(library, hens_match()).note_hint()
    saved(library, hens_match(OPENING).branch(2))
    assert not home.exists()


def test_a_slow_disk_holds_up_no_move_and_is_reported(library, home, monkeypatch):
    disk_answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk_answers.wait(30))
    match = library.keep(hens_match())
    for move in OPENING:
        match.play(move)
    assert library.saving(match) is Saving.BUSY
    with monkeypatch.context() as patch:
        patch.setattr(writer, "PATIENCE_SECONDS", -1)
        wait_for(lambda: library.saving(match) is Saving.FAILED)
    disk_answers.set()
    assert library.close()
    assert games_in(home) == [OPENING]


def test_play_goes_on_over_a_broken_disk_and_saving_resumes(library, home, break_disk, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    match = saved(library, hens_match(OPENING[:1]))
    mend = break_disk()
    match.play(OPENING[1])
    other = library.keep(DenMatch(seats("human", "easy"), real_dice=True))
    other.play("6")
    wait_for(lambda: library.saving(match) is library.saving(other) is Saving.FAILED)
    assert games_in(home) == [OPENING[:1]]
    assert (library.unfinished("hens"), library.unfinished("den")) == (match, other)
    mend()
    wait_for(lambda: library.saving(match) is library.saving(other) is Saving.DONE)
    assert games_in(home) == [["6"], OPENING[:2]]
    assert not list(home.rglob("*.tmp"))


def test_closing_over_a_broken_disk_says_so(library, break_disk):
    break_disk()
    library.keep(hens_match(OPENING))
    assert library.close() is False


def test_a_game_that_outgrows_the_limits_keeps_its_last_good_record(library, home, monkeypatch):
    monkeypatch.setattr(record, "MOST_MOVES", len(OPENING))
    match = saved(library, hens_match(OPENING))
    match.play("d4-d5")
    library.flush()
    assert (library.saving(match), games_in(home)) == (Saving.FAILED, [OPENING])


def test_records_may_live_on_another_disk(library, home, monkeypatch):
    replace = Path.replace

    def within_one_folder(source, target):
        if source.parent != target.parent:
            raise OSError(errno.EXDEV, "another disk")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", within_one_folder)
    saved(library, hens_match(OPENING))
    assert games_in(home) == [OPENING]


def test_a_record_that_an_editor_changes_under_a_running_game_is_kept(library, home):
    match = saved(library, hens_match(OPENING[:2]))
    path = home / "games" / library.name_of(match)
    path.write_bytes(path.read_bytes().replace(b'"g5-f5"', b'"g5-f5", "c5-d5"'))
    match.play("c5-c6")
    match.play("f5-g5")
    assert library.flush()
    assert games_in(home) == [OPENING, [*OPENING[:2], "c5-d5"]]


def test_opening_gives_the_live_match_unless_an_editor_has_changed_it(library, home):
    match = saved(library, hens_match(OPENING[:2]))
    assert library.open(library.name_of(match)) is match
    drop_in(home, library.name_of(match), record_bytes(moves=OPENING[:3]))
    assert notation(library.unfinished()) == OPENING[:3]


def test_copies_of_a_record_are_one_row_which_is_deleted_as_one(library, home):
    match = saved(library, hens_match(OPENING[:2]))
    drop_in(home, "a while ago.json", record.to_bytes(match))
    match.play(OPENING[2])
    library.flush()
    drop_in(home, "copy.json", record.to_bytes(match).decode().replace("c4-c5", "C4 - C5").encode("utf-16"))
    for name in ("typed.json", "typed again.json"):
        drop_in(home, name, record_bytes())
    assert [row.name for row in library.listing(InlineRunner()).rows(0, 9)] == [
        library.name_of(match),
        "typed again.json",
    ]
    ticket = library.delete(library.name_of(match))
    assert library.listing(InlineRunner()).count == 1
    assert notation(library.open(library.restore(ticket))) == OPENING[:3]


@pytest.mark.parametrize(
    ("name", "keys", "day"),
    [
        ("2020-02-02-120000-hens.json", {"played_at": "2021-03-04T23:59:00-11:00"}, "2021-03-04"),
        ("2020-02-02-120000-hens.json", {"played_at": "2021-03-04T12:00:00Z"}, "2021-03-04"),
        ("2020-02-02-120000-hens.json", {"played_at": "9999-12-31"}, "2020-02-02"),
        ("fox-games-2020-02-02-120000-hens-2.json", {}, "2020-02-02"),
        ("2020-13-02-120000-hens.json", {"played_at": "Monday"}, "2023-11-1"),
    ],
)
def test_a_records_time_is_its_own_or_its_names_and_only_then_the_files(library, home, name, keys, day):
    drop_in(home, name, record_bytes(**keys))
    assert library.listing(InlineRunner()).rows(0, 1)[0].date.isoformat().startswith(day)


def test_continue_finds_the_last_unfinished_game_without_a_scan(open_window, monkeypatch):
    library = open_window()
    older, _ = saved(library, hens_match(OPENING[:1])), saved(library, hens_match(OPENING))
    older.play(OPENING[1])
    saved(library, hens_match(OPENING[:3])).agree_draw()
    library.close()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", None)
        assert (notation(library.unfinished("hens")), library.unfinished("den")) == (OPENING[:2], None)
    assert notation(open_window().unfinished()) == OPENING[:2]


@pytest.mark.parametrize("damage", [b"", b"[1]"])
def test_continue_does_without_its_list_in_a_small_folder(library, home, damage):
    drop_in(home, "bad.json", b"{")
    drop_in(home, "mine.json", record_bytes(), age=5)
    (home / "continue.json").write_bytes(damage)
    assert notation(library.unfinished("hens")) == OPENING


def test_the_listing_is_newest_first_and_reports_bad_files(library, home):
    drop_in(home, "z old.JSON", record_bytes(ended="foxes-resigned"), age=9)
    bad = drop_in(home, "bad.json", b"{", age=5)
    drop_in(home, "notes.txt", b"")
    drop_in(home, "._z old.json", b"")
    match = saved(library, hens_match(OPENING[:1]))
    listing = library.listing(InlineRunner())
    new, broken, old = listing.rows(0, 10)
    assert (listing.count, listing.rows(2, 1)) == (3, [old])
    assert (new.name, new.state, new.seats) == (library.name_of(match), match.state, match.seats)
    assert isinstance(broken, BadFile) and "bad.json" in str(broken.error)
    assert (old.winner, old.is_over, old.date.year) == (0, True, 2023)
    assert bad.read_bytes() == b"{"


def test_the_listing_reads_only_the_first_rows_and_those_asked_for(library, home, monkeypatch):
    for age in range(30):
        drop_in(home, f"{age}.json", record_bytes(id=f"{age:016x}"), age)
    read, load = [], record.load
    monkeypatch.setattr(record, "load", lambda path: read.append(path.name) or load(path))
    listing = library.listing(InlineRunner())
    listing.rows(10, 2)
    listing.rows(11, 2)
    assert read[ROWS_AHEAD:] == ["10.json", "11.json", "12.json"]


def test_a_deleted_game_can_come_back(library, home):
    match = library.keep(hens_match(OPENING))
    name = wait_for(lambda: library.name_of(match))
    ticket = library.delete(name)
    assert (names_in(home), library.unfinished()) == ([], None)
    assert library.restore(ticket) == name
    assert notation(library.unfinished()) == OPENING


def test_neither_trash_nor_restore_writes_over_a_record(library, home):
    tickets = []
    for count in (1, 2):
        drop_in(home, "same.json", record_bytes(moves=OPENING[:count]))
        tickets.append(library.delete("same.json"))
    for ticket in tickets:
        library.restore(ticket)
    assert games_in(home) == [OPENING[:1], OPENING[:2]]


@pytest.mark.parametrize("name", ["../settings.json", "..", "", "."])
def test_no_name_leads_out_of_the_folder(library, home, name):
    drop_in(home, "mine.json", record_bytes())
    (home / "settings.json").write_bytes(record_bytes())
    for action in (library.delete, library.restore):
        with pytest.raises(StorageError):
            action(name)
    with pytest.raises(RecordError):
        library.open(name)
    assert (home / "settings.json").exists() and names_in(home) == ["mine.json"]


def test_an_opened_file_is_copied_in_once_and_never_written_to(open_window, home, tmp_path):
    content = record_bytes(players=[{"name": "../../x", "kind": "human"}] * 2, id="../x")
    original, resaved = tmp_path / "friend.json", tmp_path / "again.txt"
    original.write_bytes(content)
    resaved.write_bytes(content.decode().encode("utf-16"))
    library = open_window()
    match = library.import_file(original)
    assert library.import_file(original) is match
    match.play("d4-d5")
    library.close()
    later = open_window()
    for path in (original, resaved, home / "games" / names_in(home)[0]):
        assert notation(later.import_file(path)) == [*OPENING, "d4-d5"]
    later.flush()
    assert (len(names_in(home)), original.read_bytes()) == (1, content)


def test_a_bad_file_is_not_copied_in(library, home, tmp_path):
    (tmp_path / "bad.json").write_bytes(record_bytes(moves=["c4-c6"]))
    with pytest.raises(RecordError, match=r"bad\.json: move 1"):
        library.import_file(tmp_path / "bad.json")
    assert library.flush() and not names_in(home)


def test_exports_get_unused_names(library, tmp_path):
    paths = [library.export(hens_match(OPENING[:count]), tmp_path / "out") for count in (1, 2)]
    assert [notation(record.load(path)) for path in paths] == [OPENING[:1], OPENING[:2]]
    with pytest.raises(StorageError):
        library.export(hens_match(), paths[0])


def test_ones_own_export_of_a_finished_game_opens_the_game_itself(library, home, tmp_path):
    match = saved(library, hens_match(OPENING))
    match.agree_draw()
    assert library.import_file(library.export(match, tmp_path)) is match
    assert library.flush() and len(names_in(home)) == 1


def test_a_record_whose_id_we_know_is_ours_also_when_it_was_played_on_or_deleted(library, home, tmp_path):
    match = saved(library, hens_match(OPENING[:2]))
    path = library.export(match, tmp_path)
    assert library.import_file(path) is match
    path.write_bytes(path.read_bytes().replace(b'"g5-f5"', b'"g5-f5", "c5-c6"').replace(b"Ada", b"Eve"))
    for _ in ("played on", "deleted"):
        back = library.import_file(path)
        assert library.import_file(path) is back
        assert (notation(back), back.seats, library.is_imported(back)) == (OPENING[:3], match.seats, False)
        assert library.listing(InlineRunner()).count == 1
        library.delete(library.name_of(back))


def test_a_record_that_windows_holds_open_stays_and_says_why(library, home, monkeypatch):
    def refuse(*arguments):
        error = PermissionError(errno.EACCES, "in use")
        error.winerror = 32
        raise error

    drop_in(home, "open.json", record_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        with pytest.raises(StorageError, match="another program"):
            library.delete("open.json")
    assert (names_in(home), list((home / "trash").iterdir())) == (["open.json"], [])


def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", fcntl)
        patch.setattr(sys, "platform", "darwin")
        files.write_new(tmp_path / "new.json", b"{}")
    assert asked == [51]
