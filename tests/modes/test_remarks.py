from itertools import pairwise
from random import Random

import pytest

from game.core.levels import LEVELS
from game.core.refereeing.events import Ended, Moved, Reset
from game.core.seats import ALL_PORTRAITS, plain_seat
from game.core.teaching.story import Mood
from game.core.text.seat_names import RELATIVES
from game.den.match import DenMatch
from game.den.rules import midgame
from game.den.spec import DEN
from game.games import GAMES
from game.hens.board import Rules
from game.hens.match import HensMatch
from game.hens.spec import HENS
from game.modes.remarks import REMARK_SECONDS, Remarks, last_word
from game.paths import ASSETS
from game.ui.kit.text import tr

TO_A_PERSON = ("your-", "robbed", "kidnapped")


def seats_of(*kinds):
    return [plain_seat(index, kind) for index, kind in enumerate(kinds)]


def at_den(*kinds):
    return Remarks(DEN, DenMatch(seats_of(*kinds)), Random(1))


def roll(remarks, move, board=(1, 2, 1, 0, 0), stocks=(10, 10)):
    before = midgame(stocks, board)
    remarks.hear(Moved(0, move, DEN.state_as_data(before)))


def random_games():
    for seed in range(12):
        rng = Random(seed)
        kinds = rng.sample(["human", "easy", "medium", "medium", "hard", "expert"], 2 + seed % 5)
        yield DenMatch(seats_of(*kinds)), DEN, rng
        yield HensMatch(seats_of(*kinds[:2]), Rules(hens_goal=5, foxes_goal=7)), HENS, rng


def random_move(match, rng):
    if isinstance(match, HensMatch):
        return rng.choice(match.state.moves())
    return "stop" if match.state.can_stop and rng.random() < 0.25 else rng.choice("123456")


def test_in_whole_games_remarks_exist_are_spaced_never_repeat_and_say_you_only_to_people():
    heard = 0
    for match, spec, rng in random_games():
        remarks, said = Remarks(spec, match, rng), []
        while not match.is_over:
            seat, before, earlier = match.seat_to_act, match.state, remarks.remark
            match.replay(random_move(match, rng))
            remarks.hear(Moved(seat, str(match.moves[-1]), GAMES[match.game].state_as_data(before)))
            if (remark := remarks.remark) and remark is not earlier:
                said.append((len(match.moves), remark.key))
                assert tr.knows(remark.key)
                assert remark.key.split(".")[1] == match.seats[remark.seat].kind
                assert match.seats[seat].is_person or not any(word in remark.key for word in TO_A_PERSON)
            remarks.update(1)
        assert len({key for _, key in said}) == len(said)
        assert all(later - earlier >= 7 for (earlier, _), (later, _) in pairwise(said))
        for seat in range(len(match.seats)):
            assert all(tr(f"feat.{feat.key}", count=feat.count) for feat in spec.story.feats(match, seat))
        heard += len(said)
    assert heard > 80


def test_a_character_comforts_a_person_and_then_thinks_about_its_own_turn():
    remarks = at_den("human", "hard")
    roll(remarks, "1")
    assert remarks.remark.key.startswith("remark.hard.den.your-pick-up")
    assert [remarks.mood_of(seat) for seat in (0, 1)] == [Mood.SHOCKED, Mood.FRET]
    remarks.update(REMARK_SECONDS)
    assert (remarks.remark, remarks.mood_of(0), remarks.mood_of(1)) == (None, Mood.CALM, Mood.PONDER)


def test_people_make_faces_but_get_no_words_put_in_their_mouths():
    remarks = at_den("human", "human")
    remarks.greet()
    roll(remarks, "6")
    assert (remarks.remark, remarks.mood_of(0)) == (None, Mood.GRIN)


def test_a_pick_up_takes_a_boast_away():
    remarks = at_den("easy", "human")
    roll(remarks, "6")
    assert remarks.remark
    roll(remarks, "1")
    assert remarks.remark is None


def test_the_loser_congratulates_until_the_end_is_taken_back():
    remarks = at_den("human", "easy")
    remarks.hear(Ended(0))
    remarks.update(60)
    assert [remarks.mood_of(seat) for seat in (0, 1)] == [Mood.CHEER, Mood.CONGRATULATE]
    remarks.hear(Reset(0, {}))
    assert remarks.mood_of(0) is Mood.CALM


@pytest.mark.parametrize("mood", Mood)
def test_every_face_and_character_can_act_a_mood(mood):
    animals = len(ALL_PORTRAITS) + len(LEVELS) * (1 + RELATIVES)
    assert len(list(ASSETS.glob(f"sprites/actors/*-{mood.value}.svg"))) == animals


@pytest.mark.parametrize(
    ("kinds", "winner", "start"),
    [
        (("human", "easy", "hard"), 2, "remark.hard.won"),
        (("human", "easy"), 0, "remark.easy.lost"),
        (("expert", "human"), None, "remark.expert.drew"),
    ],
)
def test_the_last_word_fits_the_ending(kinds, winner, start):
    key = last_word(seats_of(*kinds), winner, Random(1)).key
    assert key.startswith(start)
    assert tr.knows(key)


def test_praise_for_a_hen_that_came_home_ends_when_she_is_stolen():
    match = HensMatch(seats_of("human", "easy"), start=".../.F./......F/HHHHHHH/HHHHHHH/HHH/HHH h -")
    remarks, said = Remarks(HENS, match, Random(1)), []
    for move in ("d4-d5", "d6xd4"):
        seat, before = match.seat_to_act, match.state
        match.replay(move)
        remarks.hear(Moved(seat, str(match.moves[-1]), GAMES[match.game].state_as_data(before)))
        remarks.update(1)
        said.append(remarks.remark and remarks.remark.key.split(".")[3])
    assert said == ["your-home", None]
