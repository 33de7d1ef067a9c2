"""What opens the path, and what a person keeps."""

import json
from dataclasses import replace
from random import Random

from game.core.refereeing.events import Moved
from game.core.seats import ALL_PORTRAITS, HATS, HUMAN, PORTRAITS, plain_seat, seat_for
from game.core.text.texts import ENGLISH, catalogue
from game.den.rules import midgame
from game.den.spec import DEN
from game.hens.match import HensMatch
from game.modes.credit import credits_in, give
from game.modes.journey.badges import BADGES, badges_in
from game.modes.journey.journey import Journey, StageOutcome, StageRun, Trophy
from game.modes.journey.memories import recall
from game.modes.journey.rewards import REWARDS, RewardKind, newly_earned
from game.modes.journey.rivalry import Rivalry
from game.modes.journey.stages import REGIONS, all_stages, stage_named, stages_in
from game.modes.remarks import Remarks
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


def test_a_region_waits_for_the_duel_before_it_and_for_its_stars():
    assert open_numbers(with_stars(STAGES[:9]))[-1] == 9
    assert open_numbers(with_stars(STAGES[:8], (0, 1, 2)))[-1] == 9
    assert open_numbers(with_stars(STAGES[1:9], (0, 1, 2)))[-2:] == [10, 11]


def test_stars_from_a_lost_duel_lead_back_to_it():
    journey = with_stars(STAGES[:17], (0, 1, 2))
    journey.progress.own.stars |= {"hazel.1", "hazel.2"}
    assert not journey.may_enter(REGIONS[2])
    assert journey.next_stage() is journey.next_stage(STAGES[17]) is STAGES[17]


def test_a_region_that_was_open_or_has_a_star_stays_open():
    let_in, been_there = (with_stars(STAGES[:8], (0, 1, 2)) for _ in range(2))
    let_in.progress.own.regions.add("woods")
    been_there.progress.own.stars.add("penny-drop.1")
    for journey in (let_in, been_there):
        assert [journey.may_enter(region) for region in REGIONS] == [True, True, False, False]


def test_a_duels_opener_stays_won_and_is_no_star():
    duel = STAGES[8]
    journey = with_stars(STAGES[:8])
    assert journey.game_to_play(duel) is duel.opener
    journey.note(StageOutcome.of(duel.opener, won(duel.opener)))
    journey.note(StageOutcome.of(duel, lost(duel)))
    assert (journey.game_to_play(duel), journey.star_count, journey.has_passed(duel)) == (duel, 8, False)
    assert with_stars([duel]).game_to_play(duel) is duel


def test_the_last_duel_brings_one_trophy_and_the_last_star_another():
    assert with_stars(STAGES[:-1], (0, 1, 2)).trophies == []
    assert with_stars(STAGES).trophies == [Trophy.SUMMIT]
    journey = with_stars(STAGES, (0, 1, 2))
    journey.progress.own.seen.add(Trophy.SUMMIT.progress_key)
    assert (journey.trophies, journey.trophies_to_hand_over) == (list(Trophy), [Trophy.STARS])


def test_the_look_back_has_only_a_persons_own_wins_and_tells_of_different_feats(launch):
    store = launch()
    ada, ben = store.people.add(), store.people.add()
    play(store, *(stage_game(ada, STAGES[index]) for index in (0, 2, 11, 14)), stage_game(ben, STAGES[18]))
    play(store, stage_game(ada, STAGES[28], moves=4))
    store.library.flush()
    memories = recall(store.home, {ada.id})
    assert set(memories) == {"meadow", "woods"}
    assert memories["meadow"].feat.key != memories["woods"].feat.key
    for memory in memories.values():
        assert memory.state in won(stage_named(memory.stage)).states


def test_a_rival_speaks_when_the_lead_changes_and_keeps_the_face():
    stage = STAGES[17]
    match = stage.match()
    remarks = Remarks(DEN, match, Random(0))
    rivalry, heard = Rivalry(stage, match, remarks), []
    for stocks in ((18, 24), (9, 24), (8, 24), (18, 10), (3, 20), (18, 10), (3, 20)):
        rivalry.hear(Moved(0, "stop", DEN.state_as_data(midgame(stocks, (0,) * 5))))
        said = remarks.remark and remarks.remark.key.removeprefix("rival.medium.")
        remarks.update(10)
        heard.append((said, remarks.mood_of(1).value))
    assert heard == [
        *((None, "calm"), ("behind", "fret"), (None, "fret")),
        *(("comeback", "grin"), ("overtaken", "fret"), (None, "grin"), (None, "fret")),
    ]


def test_every_rival_has_all_their_lines():
    topics = ("ahead", "behind", "comeback", "overtaken", "lost-first", "won")
    lines = {f"rival.{region.host}.{topic}" for region in REGIONS for topic in topics}
    assert lines <= catalogue(ENGLISH).forms().keys()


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
