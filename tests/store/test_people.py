"""People: merging, removing, whose a record is, and what is rebuilt after damage."""

import json
import random
import shutil
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from game.core.levels import STRENGTHS, expected_score
from game.core.seats import seat_for
from game.den.match import DenMatch
from game.hens.ai.ratings import rating_of
from game.modes import puzzle_choice
from game.modes.puzzles import PuzzleRun, all_puzzles
from game.modes.statistics import Household, Tally
from game.modes.summaries import summary_of
from game.store import files
from game.store.people import GUEST
from game.store.records import record
from tests.household import (
    STAGES,
    column,
    counted,
    duel,
    files_in,
    named,
    old_folder,
    play,
    printed,
    stage_game,
)
from tests.modes.test_puzzles import solve
from tests.samples import played_out

ME = replace(seat_for(0, "human"), person="me")


def try_puzzle(store, person, index, is_solved=True):
    run, progress = PuzzleRun(all_puzzles()[index]), store.people.progress_of(person)
    if not is_solved:
        run.reveal()
    else:
        solve(run)
    change = puzzle_choice.record(progress, run)
    progress.save()
    return change


def earned(store, person):
    progress = store.people.progress_of(store.people.get(person.id))
    return {*progress.stars}, {*progress.badges}, {*progress.cups}, {*progress.solved}, progress.rating


def test_two_may_share_a_name_and_a_merge_has_a_way_back(launch):
    store = launch()
    one, other = named(store, "Kim"), named(store, "Kim")
    play(store, duel(one.seat(), seat_for(1, "easy"), 1), duel(other.seat(), seat_for(1, "easy"), 0))
    store.people.merge(other, one)
    store = launch()
    assert counted(store).of(one.id).tally("hens", "easy") == Tally(won=1, lost=1)
    assert len(store.people.present) == 2
    store.people.bring_back(store.people.gone[0])
    assert counted(store).of(other.id).tally("hens", "easy") == Tally(lost=1)


def test_after_a_merge_is_undone_both_are_as_they_were_with_what_each_has_earned_since(launch):
    store = launch()
    ada, ben = named(store, "Ada"), named(store, "Ben")
    play(store, stage_game(ada), stage_game(ada, STAGES[2]))
    store.people.progress_of(ada).own.cups.add("2026-01-01 10:00:00")
    for index in (40, 41, 42):
        try_puzzle(store, ada, index)
    adas = earned(store, ada)
    store.people.merge(ada, ben)
    store = launch()
    assert earned(store, ben) == adas
    play(store, stage_game(ben))  # Stars that Ada has too.
    gain = try_puzzle(store, ben, 50)
    try_puzzle(store, ben, 40)
    assert earned(store, ben)[-1] == adas[-1] + gain > adas[-1]
    store.people.bring_back(store.people.get(ada.id))
    store = launch()
    stars, badges, cups, solved, rating = earned(store, ben)
    assert (stars, cups, rating) == ({f"first-steps.{star}" for star in range(3)}, set(), 1000 + gain)
    assert ("flock" in badges, "hunter" in badges, len(solved)) == (True, False, 2)
    assert earned(store, ada) == adas


def test_an_heir_can_put_right_a_puzzle_that_the_other_failed(launch):
    store = launch()
    ada, ben = named(store, "Ada"), named(store, "Ben")
    try_puzzle(store, ada, 3, is_solved=False)
    store.people.merge(ada, ben)
    assert store.people.progress_of(ben).failed == {all_puzzles()[3].id}
    assert (try_puzzle(store, ben, 3), store.people.progress_of(ben).failed) == (0, set())


def test_people_who_are_merged_into_each_other_by_an_editor_hang_nothing(launch, home):
    store = launch()
    ada, ben = named(store, "Ada"), named(store, "Ben")
    for one, other in (ada, ben), (ben, ada):
        one.merged_into = other.id
        one.save()
    assert [person.name for person in launch().people.gone] == ["Ada", "Ben"]


def test_removing_somebody_changes_no_result(launch, home):
    store = launch()
    ada, twin, ben = (named(store, name) for name in ("Ada", "Addda", "Ben"))
    play(store, *(duel(ada.seat(), seat_for(1, 9), 1) for _ in range(3)), duel(twin.seat(), ben.seat(), 0))
    store.people.merge(twin, ada)
    store.writer.flush()
    bens = printed(home)[-1]
    store.people.remove(ada)
    play(store, stage_game(ada))
    assert printed(home)[1:] == [bens]
    store.people.bring_back(ada)
    store.writer.flush()
    assert column(home, "stars")["Ada"] == 3


def test_a_guest_counts_for_nobody_and_only_this_months_games_for_this_month(launch):
    store = launch()
    ada, guest = named(store, "Ada"), replace(seat_for(1, "human"), name="Ada", person=GUEST)
    play(store, duel(ada.seat(), guest, 1), duel(guest, seat_for(1, "easy"), 1))
    play(store, *(duel(ada.seat(), guest, 0, datetime.now() + timedelta(days)) for days in (-32, 32, 365)))
    household = counted(store)
    own = household.of(ada.id)
    assert [own.overall(this_month=month, among_people=True) for month in (True, False)] == [
        Tally(1),
        Tally(1, 0, 3),
    ]
    assert (own.rivals, own.ratings) == ({}, [])
    assert household.of(store.people.first.id).overall(this_month=False, among_people=False) == Tally()


def test_the_end_of_a_game_that_is_played_again_counts_apart(launch, home):
    store = launch()
    ada, ben = named(store, "Ada"), named(store, "Ben")
    won = play(store, played_out(DenMatch([ada.seat(), ben.seat()], "penny-drop", seed=1)))
    before, winner = printed(home), (ada, ben)[won.winner]
    for _ in range(3):
        again = won.branch(len(won.moves) - 1)
        again.replay(won.moves[-1])
        play(store, again)
    own = counted(store).of(winner.id)
    assert (own.overall(this_month=True, among_people=True), [*own.rivals.values()]) == (Tally(1), [Tally(1)])
    assert (own.tally("den", "human", apart=True), printed(home)) == (Tally(3), before)


@pytest.mark.parametrize("is_imported", [False, True])
def test_another_households_records_touch_nobody(launch, home, tmp_path, is_imported):
    store, neighbours = launch(), launch(tmp_path / "next door")
    play(
        neighbours,
        stage_game(neighbours.people.first),
        duel(neighbours.people.first.seat(), seat_for(1, 3), 1),
    )
    before = printed(home)
    paths = [
        *(neighbours.home / "games").iterdir(),
        *old_folder(2, tmp_path / "old").glob("games/*-den.json"),
    ]
    for path in paths:
        if is_imported:
            store.library.import_file(path)
        else:
            (home / "games").mkdir(exist_ok=True)
            shutil.copy(path, home / "games")
    store = launch()
    assert (printed(home), len(list(home.glob("games/*")))) == (before, len(paths))
    assert counted(store).everybody.tally("hens", "easy") == Tally()


def test_a_game_whose_end_was_not_credited_is_at_the_next_launch_and_only_once(launch, home):
    store = launch()
    ada = named(store, "Ada")
    store.library.keep(stage_game(ada))
    store = launch()
    own = store.people.progress_of(ada).own
    assert (len(own.stars), "flock" in own.badges) == (3, True)
    own.stars.clear()  # As somebody does who wants to start again.
    own.save()
    assert launch().people.progress_of(ada).stars == set()


def test_deleting_a_game_leaves_what_it_earned(launch, home):
    store = launch()
    store.library.delete(store.library.name_of(play(store, stage_game(named(store, "Ada")))))
    next((home / "trash").iterdir()).unlink()
    launch()
    assert (column(home, "games")["Ada"], column(home, "stars")["Ada"]) == (0, 3)


@pytest.mark.parametrize("name", ["progress.json", "person.json"])
def test_a_file_that_is_cut_anywhere_is_told_once_and_rebuilt(launch, home, name):
    store = launch()
    ada = named(store, "Adelheid")
    store.people.remember(replace(ada.seat(), portrait=11, hat=3))
    store.people.progress_of(ada).own.rating = 1130
    play(store, stage_game(ada))
    path, before = home / "people" / ada.id / name, printed(home)
    whole = path.read_bytes()
    for length in range(0, len(whole) - 3, 19):
        path.write_bytes(whole[:length])
        store = launch()
        assert [notice.values for notice in store.notices] == [{"name": "Adelheid"}]
        assert (printed(home), store.people.get(ada.id).seat()) == (before, ada.seat())
        assert store.people.progress_of(ada).rating in (1000, 1130)
        assert whole[:length] in files_in(path.parent).values()
        assert launch().notices == []


def test_somebody_whose_file_is_deleted_is_still_there(launch, home):
    store = launch()
    ada, _ = named(store, "Ada"), named(store, "Ben")
    play(store, duel(ada.seat(), seat_for(1, 2), 1))
    (home / "people" / ada.id / "person.json").unlink()
    store = launch()
    assert {person.name for person in store.people.present} == {"", "Ada", "Ben"}
    assert ([notice.key for notice in store.notices], launch().notices) == (["notice.person-damaged"], [])


def test_a_file_that_cannot_be_read_is_not_written_over(launch, home, monkeypatch):
    def in_use(path, *limit):
        if path.name == "progress.json":
            raise PermissionError(13, "Permission denied")
        return read(path, *limit)

    store, read = launch(), files.read_limited
    play(store, stage_game(ada := named(store, "Ada")))
    with monkeypatch.context() as patch:
        patch.setattr(files, "read_limited", in_use)
        assert launch().writer.unsaved()
    assert len(json.loads((home / "people" / ada.id / "progress.json").read_bytes())["stars"]) == 3


def test_a_record_says_when_it_was_played_and_a_change_after_the_end_leaves_that(launch, home):
    store = launch()
    match = play(store, stage_game(named(store, "Ada")))
    played_at = match.played_at
    match.set_seat(0, replace(match.seats[0], name="Mum"))
    store.writer.flush()
    assert record.load(next(home.glob("games/*"))).played_at == played_at
    assert abs(played_at - datetime.now().astimezone()) < timedelta(hours=1)


def test_the_longest_run_counts_safe_rolls_in_a_free_turn():
    match = DenMatch([ME, seat_for(1, "easy")], real_dice=True)
    for face in "666666" + "54311":
        match.play(face)
    assert (match.longest_run(0), match.longest_run(1)) == (4, 0)
    played = played_out(DenMatch(match.seats, seed=1))
    own = Household([("", summary_of(played))], {"me": "me"}).of("me")
    assert own.longest_runs["den"] == played.longest_run(0) > 0


@pytest.mark.parametrize("true_strength", [2, 6, 10])
def test_the_rating_finds_rivals_that_a_person_beats_half_of_the_time(true_strength):
    odds = {one: expected_score(rating_of(true_strength), rating_of(one, "foxes")) for one in STRENGTHS}
    rng, games, chances = random.Random(true_strength), [], []
    for _ in range(120):
        strength = Household(games, {"me": "me"}).of("me").fair_rival("foxes", quick=False)
        chances.append(odds[strength])
        games.append(("", summary_of(duel(ME, seat_for(1, strength), int(rng.random() < chances[-1])))))
    assert games[0][1].seats[1].strength == 1
    fairest = min(abs(chance - 0.5) for chance in odds.values())  # Between two strengths, none may be even.
    assert abs(sum(chances[20:]) / 100 - 0.5) <= max(0.08, fairest)
