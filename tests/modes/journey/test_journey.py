"""What opens the path, and what a person keeps."""

import json
from dataclasses import replace

from game.core.seats import ALL_PORTRAITS, HATS, HUMAN, PORTRAITS, plain_seat, seat_for
from game.core.text.texts import ENGLISH, catalogue
from game.hens.match import HensMatch
from game.modes.credit import credits_in, give
from game.modes.journey.badges import BADGES, badges_in
from game.modes.journey.journey import Journey, StageOutcome, StageRun
from game.modes.journey.rewards import REWARDS, RewardKind, newly_earned
from game.modes.journey.stages import REGIONS, all_stages, stages_in
from game.paths import ASSETS
from game.store.progress import OwnProgress, Progress
from game.tools.journey.games import STAR_GAMES, replayed
from game.tools.shots.base import played_den, seats
from tests.household import play, stage_game

STAGES = all_stages()


def with_stars(stages, stars=(0,)):
    return Journey(Progress(OwnProgress(stars={f"{stage.id}.{star}" for stage in stages for star in stars})))


def open_numbers(journey):
    return [stage.number for stage in STAGES if journey.is_open(stage)]


def won(stage):
    return replayed(stage, json.loads(STAR_GAMES.read_bytes())[stage.id][0])


def lost(stage):
    match = stage.match()
    match.resign(stage.seat)
    return match


def test_one_stage_can_be_left_and_no_more():
    assert open_numbers(with_stars([])) == [1, 2]
    journey = with_stars(STAGES[1:4])
    assert (open_numbers(journey), journey.next_stage().number) == ([1, 2, 3, 4, 5], 5)


def test_a_region_opens_on_stars_once_all_but_one_stage_before_it_are_passed():
    assert open_numbers(with_stars(STAGES[:9]))[-1] == 9
    assert open_numbers(with_stars(STAGES[:7], (0, 1, 2)))[-1] == 9
    assert open_numbers(with_stars(STAGES[:8], (0, 1, 2)))[-2:] == [10, 11]


def test_two_stars_a_stage_open_every_region_with_one_left_in_each():
    for index, region in enumerate(REGIONS):
        passed = [stage for before in REGIONS[:index] for stage in stages_in(before)[1:]]
        assert with_stars(passed, (0, 1)).may_enter(region)


def test_with_nothing_new_to_play_the_next_stage_is_one_to_improve():
    assert with_stars(STAGES[:9]).next_stage(STAGES[8]) is STAGES[0]
    assert with_stars(STAGES, (0, 1, 2)).next_stage() is STAGES[-1]


def test_two_losses_bring_a_head_start_until_the_stage_is_won():
    journey, stage = with_stars([]), STAGES[0]
    first = lost(stage)
    for match in (first, first):  # Undo and resign again is still one game.
        journey.note(StageOutcome.of(stage, match))
    assert not journey.offers_head_start(stage)
    journey.note(StageOutcome.of(stage, lost(stage)))
    assert journey.offers_head_start(stage) and not journey.offers_head_start(STAGES[2])
    journey.note(StageOutcome.of(stage, won(stage)))
    assert not journey.offers_head_start(stage)


def test_stars_are_saved_as_the_game_ends_and_a_worse_game_takes_none_away(launch):
    store = launch()
    first = store.people.first
    worse = stage_game(first, moves=0)
    worse.resign(0)
    for match in (stage_game(first), worse):
        play(store, match)
        assert len(OwnProgress.load(first.path.parent).stars) == 3


def test_help_is_free_once_the_last_star_is_out_of_reach():
    stage = STAGES[4]  # Never lose two hens at once, and lose at most one.
    run = StageRun(with_stars([]), stage, stage.match())
    for move in ("c1-d1", "e5xc5"):
        run.match.play(move)
    assert (run.missed_stars(), run.help_costs_a_star) == (set(), True)
    for move in ("d4-d5", "c5xe5"):
        run.match.play(move)
    assert (run.missed_stars(), run.help_costs_a_star) == ({2}, False)


def test_a_game_that_the_computer_finished_earns_nothing():
    match = won(STAGES[0])
    for level in ("hard", HUMAN):
        match.set_seat(0, seat_for(0, level))
    assert [(credit.stage, credit.badges) for credit in credits_in(match)] == [(None, ())]


def test_every_look_can_be_earned_and_has_a_name():
    earned = newly_earned(with_stars([]), with_stars(STAGES, (0, 1, 2)))
    values = {look: {reward.value for reward in earned if reward.look is look} for look in RewardKind}
    assert values[RewardKind.FACE] == set(ALL_PORTRAITS) - set(PORTRAITS)
    assert values[RewardKind.HAT] == set(HATS[1:])
    assert values[RewardKind.THEME] == {path.stem for path in (ASSETS / "themes").glob("*.json")} - {
        "classic"
    }
    assert {reward.text_key for reward in REWARDS} <= catalogue(ENGLISH).forms().keys()


def test_every_badge_has_its_words_and_its_picture():
    for badge in BADGES:
        assert {f"badge.{badge.id}", f"badge.{badge.id}.deed"} <= catalogue(ENGLISH).forms().keys()
        assert (ASSETS / "sprites" / f"{badge.picture}.svg").exists()


def test_badges_go_to_who_did_the_deed_and_are_announced_once(launch):
    people = launch().people
    ada, ben = people.add(), people.add()
    match = HensMatch([ada.seat(), ben.seat()])
    for move in ("e4-e5", "g5-f5", "e3-e4", "f5-g5", "e5-f5", "g5xe3xe5xg5"):
        match.play(move)
    match.resign(0)
    told = [give(people, credits_in(match)) for _ in range(2)]
    assert [people.progress_of(person).badges for person in (ada, ben)] == [{"company"}, {"company", "chain"}]
    assert [[badge.id for badge in badges] for badges in told] == [["chain", "company"], []]


def test_a_position_earns_badges_only_if_it_is_a_stages():
    match = won(next(stage for stage in STAGES if stage.start and stage.side == "hens"))
    assert "flock" in {badge.id for badge in badges_in(match, 0)}
    match.stage = None
    assert badges_in(match, 0) == []


def test_a_character_counts_as_beaten_only_in_a_fair_game():
    games = (played_den(seats(HUMAN, "easy"), 999, seed) for seed in range(20))
    match = next(match for match in games if match.winner == 0)
    assert {"easy", "empty-paws"} <= {badge.id for badge in badges_in(match, 0)}
    match.set_seat(0, replace(plain_seat(0, HUMAN), head_start=1))
    assert "easy" not in {badge.id for badge in badges_in(match, 0)}
