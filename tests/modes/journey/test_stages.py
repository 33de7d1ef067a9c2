"""The stages as data, and how their aims are judged."""

import json
from copy import copy
from dataclasses import replace

import pytest

from game import hens
from game.core.seats import HUMAN, plain_seat, seat_for
from game.core.text.phrases import Retry
from game.core.text.texts import ENGLISH, catalogue
from game.den.match import DenMatch
from game.den.rules import midgame
from game.hens.match import HensMatch
from game.modes.journey.aims import FORMER_MEASURES, MEASURES, Aim, AimScore
from game.modes.journey.choices import Answer, answer_to
from game.modes.journey.stages import REGIONS, all_games, all_stages, stage_of, stages_in
from game.modes.lessons import LessonRun
from game.store.records import record
from game.tools.journey.games import STAR_GAMES, play, replayed

STAGES, GAMES = all_stages(), all_games()
TWO = [plain_seat(0, HUMAN), plain_seat(1, "easy")]
each_stage = pytest.mark.parametrize("stage", GAMES, ids=lambda stage: stage.id)


def test_four_regions_of_nine_each_end_in_a_duel_with_their_host():
    assert [stage.region for stage in STAGES] == [region for region in REGIONS for _ in range(9)]
    for region in REGIONS:
        duel = stages_in(region)[-1]
        assert {duel.opener.game, duel.game} == {"den", "hens"}
        for game in (duel.opener, duel):
            assert [seat.kind for seat in game.match().seats if not seat.is_person] == [region.host]


def test_the_last_duel_asks_for_more_hens_than_the_first():
    assert STAGES[0].rules["hens_goal"] < STAGES[8].rules["hens_goal"] < STAGES[-1].rules["hens_goal"]


def test_no_two_stages_are_alike():
    assert len({stage.id for stage in GAMES}) == len(GAMES)
    assert len({(stage.match().state, stage.side) for stage in GAMES}) == len(GAMES)


def test_every_measure_is_used_and_every_stage_has_its_words():
    assert {aim.name for stage in STAGES for aim in stage.aims} == set(MEASURES) - set(FORMER_MEASURES)
    words = catalogue(ENGLISH)
    for stage in STAGES:
        assert {f"stage.{stage.id}", f"stage.{stage.id}.idea"} <= words.forms().keys()
        for aim in stage.aims:
            assert aim.phrase.key in words
        assert not stage.opener or f"stage.{stage.opener.id}.idea" in words


@each_stage
def test_every_star_has_been_earned(stage):
    games = json.loads(STAR_GAMES.read_bytes())[stage.id]
    stars = {star for moves in games for star in stage.stars_in(replayed(stage, moves))}
    assert stars == ({0} if stage.is_opener else {0, 1, 2})


@each_stage
def test_a_record_leads_back_to_its_stage_with_or_without_a_head_start(stage):
    usual, eased = stage.match(), stage.match(head_start=True)
    assert usual.state != eased.state
    for match in (usual, eased):
        assert not match.is_over
        assert stage_of(record.from_bytes(record.to_bytes(match), "stage.json")) is stage


def endings(run):
    """How each way through a lesson of Fox and Hens ends."""
    if run.solved:
        return [run.state.outcome]
    branches = [(copy(run), move) for move in run.state.moves()]
    return [
        end
        for branch, move in branches
        if not isinstance(branch.attempt(move), Retry)
        for end in endings(branch)
    ]


@pytest.mark.parametrize("stage", [at for at in STAGES if at.side and at.lessons], ids=lambda at: at.id)
def test_a_lesson_takes_the_goals_of_its_stage_and_goes_as_it_always_does(stage):
    for index, lesson in enumerate(stage.lessons):
        run = stage.lesson_run(index)
        begins_beyond_them = lesson.id in ("wall", "fork", "luring")
        assert run.state.rules.goals == ((9, 12) if begins_beyond_them else stage.match().rules.goals)
        assert endings(run) == endings(LessonRun(lesson)) != []


def test_no_star_praises_stopping_before_its_lesson():
    taught = next(stage for stage in STAGES if "stopping" in [lesson.id for lesson in stage.lessons])
    praised = next(stage for stage in STAGES if {"stops", "traps", "good"} & {aim.name for aim in stage.aims})
    assert (taught.number, praised.number) == (2, 4)


def test_a_game_that_changed_hands_or_whose_aims_do_not_fit_is_no_stage():
    stage = STAGES[8]
    taken_over, of_the_other_game, unheard_of = (stage.match() for _ in range(3))
    taken_over.set_seat(0, seat_for(0, "hard"))
    taken_over.set_seat(0, plain_seat(0, HUMAN))
    of_the_other_game.stage_aims, unheard_of.stage_aims = {"rash": 0, "timid": 0}, {"fun": 1, "moves": 9}
    matches = taken_over, of_the_other_game, unheard_of, stage.match().rematch()
    assert [stage_of(match) for match in matches] == [None] * 4


def test_resigning_at_once_loses_no_hen_but_earns_no_star():
    match = STAGES[0].match()
    match.resign(0)
    assert STAGES[0].stars_in(match) == set()


def test_help_costs_only_the_last_star():
    stage = replace(STAGES[0], aims=(Aim("hens-lost", 12), Aim("moves", 999)))
    match = replayed(stage, json.loads(STAR_GAMES.read_bytes())[stage.id][0])
    assert stage.stars_in(match) == {0, 1, 2}
    match.note_hint()
    assert stage.stars_in(match) == {0, 1}


def test_what_is_counted_in_a_hunt():
    match = HensMatch(TWO, hens.Rules(), start=".../.../FHH...F/H..H.HH/HHHH.HH/HHH/HHH h -")
    for move in ("c5-d5", "a5xc5xe5", "d4-d5", "g5-f5", "^e5"):
        match.play(move)
    counts = {
        name: Aim(name, 0).count(match, 0)
        for name in ("hens-lost", "moves", "chains-suffered", "kidnaps", "lost-at-home", "hens-home")
    }
    assert counts == {
        "hens-lost": 2,
        "moves": 2,
        "chains-suffered": 1,
        "kidnaps": 1,
        "lost-at-home": 1,
        "hens-home": 1,
    }
    assert Aim("chain", 2).count(match, 1) == 2


@pytest.mark.parametrize(
    ("board", "move", "rash", "timid"),
    [
        ((1, 2, 3, 2, 2), "6", 1, 0),  # A lucky roll is still too risky.
        ((1, 2, 3, 2, 2), "1", 1, 0),
        ((1, 2, 3, 2, 2), "stop", 0, 0),
        ((0, 1, 1, 1, 1), "stop", 0, 1),
        ((0, 1, 1, 1, 1), "1", 0, 0),
    ],
)
def test_a_decision_is_judged_whatever_the_die_then_shows(board, move, rash, timid):
    match = DenMatch(TWO)
    match.states = [midgame((12, 12), board)]
    match.replay(move)
    assert [Aim(name, 0).count(match, 0) for name in ("rash", "timid", "mistakes")] == [
        rash,
        timid,
        rash + timid,
    ]
    assert Aim("mistakes", 0).is_met(match, 0) == (rash + timid == 0)  # With no win.


def from_midgame(stocks, board, moves):
    match = DenMatch([plain_seat(index, HUMAN) for index in range(len(stocks))])
    match.states = [midgame(stocks, board)]
    for move in moves.split():
        match.replay(move)
    return match


@pytest.mark.parametrize(
    ("stocks", "board", "to_roll", "to_stop"),
    [
        ((12, 12), (0, 1, 1, 1, 1), Answer.SAFE, Answer.TIMID),
        ((12, 12), (1, 2, 3, 2, 2), Answer.RASH, Answer.WISE),
        ((1, 2), (1, 0, 0, 0, 0), Answer.BRAVE, Answer.TIMID),
        ((50, 1), (1, 0, 0, 0, 0), Answer.CLOSE, Answer.CLOSE),
    ],
)
def test_each_choice_has_its_answer(stocks, board, to_roll, to_stop):
    state = midgame(stocks, board)
    assert {answer_to(state, face) for face in "123456"} == {to_roll}
    assert answer_to(state, "stop") is to_stop


def test_what_is_counted_in_fox_den():
    # Three foxes off and a stop; the rival picks up five; a six, a full number, and a pick-up of one's own.
    match = from_midgame((12, 10), (1, 1, 0, 0, 0), "6 2 5 stop 3 1 6 1 1")
    names = ("run", "dares", "stops", "fills", "sixes", "traps", "avalanche", "ahead")
    assert [Aim(name, 1).count(match, 0) for name in names] == [3, 3, 1, 2, 2, 1, 5, 1]


def test_a_wrong_choice_ends_a_row_but_puts_no_star_out_of_reach():
    hot = (1, 2, 3, 2, 2)
    row = Aim("good", 3)
    assert row.score(from_midgame((12, 12), hot, "stop 6 stop 6 stop"), 0) == AimScore(2)
    assert row.score(from_midgame((12, 12), hot, "stop 6 stop 6 6"), 0) == AimScore(0)
    assert Aim("good", 1).score(from_midgame((12, 12), hot, "stop 6 stop 6 6"), 0).is_reached
    assert all(aim.measure.at_least for stage in STAGES if not stage.side for aim in stage.aims)


def test_the_moves_that_set_a_stage_up_count_for_no_aim():
    for stage in (stage for stage in STAGES if stage.prelude):
        assert [aim.count(stage.match(), 0) for aim in stage.aims] == [0, 0]
        assert stage.match().state.pick_up_size >= 6


def test_a_stored_game_keeps_its_former_set_up_and_aims():
    stage = STAGES[29]
    former = replace(stage, prelude="", rules={"variant": "penny-drop", "stocks": [16, 18, 18]})
    former = replace(former, aims=(Aim("rash", 0), Aim("mistakes", 0)))
    match = record.from_bytes(record.to_bytes(play(former, "expert", 0)), "stage.json")
    assert stage_of(match).aims == former.aims
    assert {1, 2} <= stage_of(match).stars_in(match)
