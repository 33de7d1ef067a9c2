"""The folders of releases 1 and 2 must open whole for good, however their upgrade is interrupted."""

import json
import os
import random
import shutil
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from game.core.jobs import InlineRunner
from game.core.steps import finished
from game.errors import GameError
from game.hens import Rules
from game.modes.cup.points import points_of
from game.modes.cup.run import CupRun
from game.modes.journey.journey import Journey
from game.modes.journey.stages import REGIONS, stage_of
from game.modes.statistics import Tally
from game.store import files, json_text, migrate
from game.store.records import index, record
from tests.household import (
    STAGES,
    WINNING_MOVES,
    called,
    column,
    counted,
    files_in,
    old_folder,
    play,
    printed,
)
from tests.samples import LAST_HEN_HOME, OPENING, WINNING_STEP, notation, record_bytes, record_data

RELEASE_1 = Path(__file__).parent / "release1"
STEAL_AT_HOME = ["c4-c5", "a5-b5", "a4-a5", "b5xd5"]  # Not allowed with a safe henhouse.
# Name, rating, games, wins, stars, cups and the number of badges, as release 2 showed them.
# Only the rating is worked out anew.
HOUSEHOLD_2 = [("", 389, 5, 3, 3, 1, 8), ("Mia", 471, 8, 3, 3, 0, 8), ("Papa", 1118, 5, 3, 3, 0, 6)]
# Each record's number of moves, whether it is over, and its winner, as release 1 read them.
GAMES = {
    "2026-12-25-145306-den.json": (72, True, 1),
    "2026-12-25-145306-den-2.json": (162, True, 1),
    "2026-12-25-145307-den.json": (25, False, None),
    "2026-12-25-145308-hens.json": (113, True, 0),
    "2026-12-25-145330-hens.json": (61, False, None),
    "2026-12-25-145331-den.json": (2, False, None),
    "2026-12-25-145331-hens.json": (14, True, 1),
    "2026-12-25-145331-hens-2.json": (10, True, None),
    "imported-f9ed1bfa2e89e1a1.json": (5, False, None),
}


def shuffle_times(home):
    for path in home.rglob("*"):
        os.utime(path, (random.Random(path.name).randrange(10**9, 2 * 10**9),) * 2)


@pytest.fixture(params=[False, True], ids=["as copied", "with shuffled times"])
def opened(request, home, launch):
    def open_release(release):
        old_folder(release, home)
        if request.param:
            shuffle_times(home)
        return launch()

    return open_release


@pytest.fixture
def store(opened):
    return opened(1)


@pytest.fixture
def library(store):
    return store.library


def figures(home):
    keys = "name", "rating", "games", "wins", "stars", "cups"
    return [(*(row[key] for key in keys), len(row["badges"])) for row in printed(home)]


def test_every_record_of_release_1_opens_under_its_name_and_keeps_every_key(library):
    for name, expected in GAMES.items():
        match = library.open(name)
        assert (len(match.moves), match.is_over, match.winner) == expected
        stored, now = (
            json.loads((RELEASE_1 / "games" / name).read_bytes()),
            json.loads(record.to_bytes(match)),
        )
        for before, player in zip(stored.pop("players"), now["players"], strict=True):
            assert player.items() >= before.items() - {("portrait", before.get("portrait"))}
        assert now.items() >= stored.items()
        assert name.startswith(("imported", f"{match.played_at:%Y-%m-%d-%H%M%S}"))


def test_continue_finds_the_last_game_of_each_kind(library):
    assert [library.name_of(library.unfinished(game)) for game in ("den", "hens")] == [
        "2026-12-25-145331-den.json",
        "imported-f9ed1bfa2e89e1a1.json",
    ]


def test_a_deleted_game_comes_back(store):
    match = store.library.open(store.library.restore("2026-12-25-145331-hens-3.json"))
    assert (len(match.moves), {store.people.get(seat.person).name for seat in match.seats}) == (
        3,
        {"Ada", "Jörg"},
    )


def test_the_settings_are_kept(store):
    settings = store.settings
    assert (settings.speed, settings.language, settings.window_size) == ("fast", "de", (1000, 750))
    assert (settings.place_by_hand, settings.foxes_at_bottom, settings.two_games) == (True, True, True)
    assert (settings.variant, settings.real_dice) == ("super-six", True)
    assert settings.house_rules == Rules(safe_henhouse=True)
    seats = settings.seats["den", "friends"]
    assert [seat.name for seat in seats] == ["Ada", "Jörg", "さくら"]
    assert (seats[0].portrait, seats[0].coach, seats[0].person) == (5, True, called(store, "Ada").id)
    assert (settings.matched_opponent, store.notices) == (False, [])


def test_the_progress_is_kept(store):
    progress = store.people.progress_of(store.people.first)
    assert (progress.solved, progress.failed, progress.rating) == ({"4fe97e46"}, {"8cebfefb"}, 968)
    assert {"lesson.den.den", "lesson.den.placing", "offered.hens"} <= progress.seen


def test_the_statistics_are_the_same(store):
    statistics = counted(store).everybody
    assert statistics.tally("den", "easy") == statistics.tally("den", "human") == Tally(lost=1)
    assert statistics.tally("hens", "easy", apart=True) == Tally(won=1)


@pytest.mark.parametrize("game", [[], {}, None, 7, "chess"])
def test_a_wrong_entry_in_the_list_for_continue_is_passed_over(library, home, game):
    name = "2026-12-25-145307-den.json"
    (home / "continue.json").write_text(json.dumps({"other.json": game, name: "den"}))
    match = library.unfinished()
    assert library.name_of(match) == name
    match.note_hint()
    assert library.flush()


def rewritten(home, name, change):
    """As release 1 saved a record into which another program had put keys of its own."""
    old_folder(1, home)
    data = json.loads((RELEASE_1 / "games" / name).read_bytes())
    change(data)
    (home / "games" / name).write_bytes(json_text.encode(data))
    return data


def test_a_strength_at_fox_den_stays_an_unknown_key(launch, home):
    name = "2026-12-25-145307-den.json"
    data = rewritten(home, name, lambda data: data["players"][1].update(kind="easy", strength=1))
    match = launch().library.open(name)
    assert match.seats[1].level == "easy"
    assert json.loads(record.to_bytes(match))["players"][1] == data["players"][1]


def test_a_head_start_that_moved_no_goal_moves_none_in_the_rematch(launch, home):
    name = "2026-12-25-145308-hens.json"
    rewritten(home, name, lambda data: data["players"][0].update(head_start=2))
    match = launch().library.open(name)
    assert match.rematch().rules == match.rules


def test_the_names_of_release_1_become_people_with_their_games_and_faces(store, home):
    first, ada, joerg, sakura = store.people.present
    assert [person.name for person in store.people.present] == ["", "Ada", "Jörg", "さくら"]
    assert (ada.portrait, ada.coach, store.people.progress_of(ada).solved) == (5, True, set())
    household = counted(store)
    assert household.of(first.id).tally("den", "easy") == Tally(lost=1)
    assert household.of(ada.id).tally("hens", "easy", apart=True) == Tally(won=1)
    assert household.of(ada.id).rivals[joerg.id] == Tally(won=1, drawn=1, lost=1)
    assert household.of(sakura.id).overall(this_month=False, among_people=True) == Tally(lost=1)
    seats = store.library.open("2026-12-25-145331-hens.json").seats
    assert {seat.name: seat.portrait for seat in seats} == {"Jörg": 1, "Ada": 5}
    assert not any(column(home, "badges").values())  # Release 1 had none.


def test_a_stored_score_over_rematches_is_still_shown(library):
    assert library.open("2026-12-25-145331-hens-2.json").score.games == 2


def test_the_household_of_release_2_is_the_same_also_after_a_copy(opened, home):
    store = opened(2)
    assert (figures(home), store.notices) == (HOUSEHOLD_2, [])
    assert [person.name for person in store.people.gone] == ["Dad", "Oma"]
    assert store.people.find(store.settings.person) is store.people.first
    order = [row.name for row in store.library.listing(InlineRunner()).rows(0, 20)]
    assert order == sorted(order, reverse=True) and len(order) == 14
    shuffle_times(home)
    assert figures(home) == HOUSEHOLD_2


def test_after_a_merge_of_release_2_the_heir_keeps_everything(opened, home):
    store = opened(2)
    for person in store.people.gone:
        store.people.bring_back(person)
    store.writer.flush()
    assert (column(home, "stars"), column(home, "rating")["Oma"] > 0) == (
        {"": 3, "Mia": 3, "Papa": 3, "Dad": 3, "Oma": 0},
        True,
    )
    assert [store.people.progress_of(called(store, name)).rating for name in ("Papa", "Dad")] == [944, 944]


@pytest.mark.parametrize(("passed", "regions"), [(7, 1), (8, 2), (17, 3), (26, 4)])
def test_a_region_that_was_open_in_release_2_needs_no_duel(home, launch, passed, regions):
    old_folder(2, home)
    stars = [f"{stage.id}.{star}" for stage in STAGES[:passed] for star in (1, 2)]
    (home / "progress.json").write_text(json.dumps({"format": 1, "stars": stars}), encoding="utf-8")
    people = launch().people
    journey = Journey(people.progress_of(people.first))
    assert sum(map(journey.may_enter, REGIONS)) == regions


def test_the_cup_and_the_stage_of_release_2_go_on(opened, home):
    store = opened(2)
    run = CupRun(store)
    (match,) = run.recover().values()
    assert (points_of(run.cup), len(match.moves)) == ({0: 6, 1: 2, 2: 10}, 8)
    assert [store.people.get(each.seat.person).name for each in run.cup.entrants] == ["Mia", "Papa", ""]
    match = store.library.unfinished("hens", "first-hunt")
    assert store.library.import_file(next(home.glob("exports/*"))) is match
    assert (stage_of(match).id, match.stage_aims) == ("first-hunt", {"caged": 0, "moves": 15})
    for move in WINNING_MOVES[match.stage][len(match.moves) :]:
        match.play(move)
    play(store, match)
    assert column(home, "stars")[""] == 6


def test_old_records_that_are_copied_back_in_change_nothing(launch, home, tmp_path):
    launch(old_folder(2, home))
    for path in old_folder(2, tmp_path / "old").glob("games/*"):
        path.rename(home / "games" / f"a copy of {path.name}")
    assert (figures(home), len(finished(index.games(home)))) == (HOUSEHOLD_2, 14)


@pytest.mark.parametrize("damage", [None, b"", b'{"stars": ["first-st'], ids=["deleted", "empty", "cut"])
def test_games_of_release_2_are_credited_again_only_where_the_progress_is_lost(launch, home, damage):
    old_folder(2, home)
    (home / "progress.json").unlink()
    if damage is not None:
        (home / "progress.json").write_bytes(damage)
    for path in home.glob("people/*/progress.json"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"stars": []}))
    assert len(launch().notices) == (damage is not None)
    assert column(home, "stars") == {"": 3, "Mia": 0, "Papa": 0}


def test_two_households_of_release_1_with_the_same_names_share_no_id(launch, home, tmp_path):
    other = old_folder(1, tmp_path / "other")
    (other / "games" / "2026-01-01-120000-hens.json").write_bytes(record_bytes())
    ours, theirs = (launch(folder).people.everybody for folder in (old_folder(1, home), other))
    assert [person.name for person in ours] == [person.name for person in theirs]
    assert not {person.id for person in ours} & {person.id for person in theirs}


@pytest.mark.parametrize("release", [1, 2])
def test_the_upgrade_runs_once_and_its_backup_holds_the_folder_as_it_was(launch, home, release):
    before = files_in(old_folder(release, home))
    launch()
    after = files_in(home)
    with zipfile.ZipFile(home / "before-version-3.zip") as backup:
        saved = {name: backup.read(name) for name in backup.namelist()}
    assert saved == {name: content for name, content in before.items() if not name.startswith("exports")}
    launch()
    assert files_in(home) == after
    (home / migrate.MARK).unlink()
    launch()
    assert files_in(home).items() >= after.items() and len(files_in(home)) == len(after) + 1


class Killed(BaseException):
    pass


@pytest.mark.parametrize("release", [1, 2])
def test_the_upgrade_can_be_killed_at_every_write(tmp_path, monkeypatch, release, effort):
    def upgraded(folder):
        finished(migrate.upgrade(folder))
        return {name: content for name, content in files_in(folder).items() if not name.endswith(".zip")}

    def small_folder(name):
        folder = old_folder(release, tmp_path / name)
        for path in sorted(folder.glob("games/2*"))[1:-2] if effort == 1 else ():
            path.unlink()
        return folder

    def until_killed(change):
        def guarded(*arguments, **options):
            if next(left, None) is None:
                raise Killed
            return change(*arguments, **options)

        return guarded

    monkeypatch.setattr(files, "_sync", lambda descriptor: None)
    whole = upgraded(small_folder("whole"))
    for writes in count():
        folder, left = small_folder(str(writes)), iter(range(writes))
        with monkeypatch.context() as patch, suppress(Killed):
            for name in ("replace", "rename", "unlink"):
                patch.setattr(Path, name, until_killed(getattr(Path, name)))
            finished(migrate.upgrade(folder))
            break
        assert upgraded(folder) == whole, writes
    assert writes > 15


def test_an_upgrade_that_the_disk_refuses_says_so_and_changes_nothing(home, break_disk):
    before = files_in(old_folder(2, home))
    break_disk()
    with pytest.raises(GameError, match="have to be updated, and the disk refused"):
        finished(migrate.upgrade(home))
    assert files_in(home) == before


def test_an_old_folder_that_is_copied_over_a_new_one_is_upgraded_too(launch, home, tmp_path):
    launch().writer.close()
    shutil.copytree(old_folder(2, tmp_path / "old"), home, dirs_exist_ok=True)
    assert set(HOUSEHOLD_2) <= set(figures(home))


def as_release_1_saves(**changes):
    return json_text.encode(record_data(**{"rules": {}, **changes}))


@pytest.fixture
def settled(home, launch):
    def upgraded(content):
        shutil.rmtree(home, ignore_errors=True)
        (home / "games").mkdir(parents=True)
        (home / "games" / "old.json").write_bytes(content)
        finished(migrate.upgrade(home))
        return record.load(home / "games" / "old.json")

    return upgraded


@pytest.mark.parametrize("written", [record_bytes, as_release_1_saves])
def test_moves_that_fit_only_the_old_reading_keep_it(settled, written):
    assert settled(written(rules={"safe-henhouse": True})).rules.safe_henhouse
    match = settled(written(rules={"safe-henhouse": True}, moves=STEAL_AT_HOME))
    assert (match.rules, match.unknown_keys.record) == (
        Rules(),
        {"ignored_keys": {"rules.safe-henhouse": True}},
    )
    assert settled(written(start=LAST_HEN_HOME, moves=[WINNING_STEP], Ended="hens-resigned")).winner == 0


def test_a_wrong_value_that_release_1_has_saved_stays_ignored(settled):
    assert notation(settled(as_release_1_saves(rules={"Paths": "lines"}, Start="Monday"))) == OPENING


def test_goals_that_release_1_has_saved_stay_ignored_and_typed_ones_still_count(settled):
    assert settled(as_release_1_saves(rules={"hens_goal": 3})).rules == Rules()
    assert settled(record_bytes(rules={"hens_goal": 3})).rules == Rules(hens_goal=3)
