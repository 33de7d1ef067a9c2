from dataclasses import replace

from game.core.teaching.grades import Grade
from game.core.teaching.review import Judgement, MomentKind, key_moments
from game.core.text.phrases import Phrase


def slip(cost, key="gift", seat=0):
    after = (0.5 - cost,) * 2
    return Judgement(seat, (0.5, 0.5), after, after, Grade.MISTAKE, Phrase(key))


def level(**fields):
    return Judgement(0, (0.5, 0.5), (0.5, 0.5), fields.pop("after", (0.5, 0.5)), **fields)


def told(review, seats=(0,)):
    return [(moment.index, moment.kind) for moment in key_moments(review, seats)]


def test_the_weightiest_moves_of_the_given_seats_are_told_in_the_order_of_play():
    review = [
        slip(0.2, "a"),
        slip(0.5, "b", seat=1),
        slip(0.05, "c"),
        level(),
        slip(0.3, "d"),
        slip(0.1, "e"),
    ]
    assert told(review) == [(0, MomentKind.SLIP), (4, MomentKind.SLIP), (5, MomentKind.SLIP)]
    assert told(review, [1]) == [(1, MomentKind.SLIP)]
    assert told([level()]) == told([]) == []


def test_a_small_good_move_is_praised_among_large_slips():
    review = [slip(0.2, "a"), slip(0.3, "b"), slip(0.4, "c"), level(praise=Phrase("good"), merit=0.01)]
    assert told(review) == [(1, MomentKind.SLIP), (2, MomentKind.SLIP), (3, MomentKind.WELL_PLAYED)]


def test_the_story_avoids_saying_one_thing_three_times():
    assert [index for index, _ in told([slip(0.3), slip(0.29), slip(0.28), slip(0.1, "other")])] == [0, 1, 3]


def test_a_move_is_told_once_and_luck_has_a_sign():
    brave = level(praise=Phrase("brave"), merit=0.02, fortune=Phrase("six"), after=(0.7, 0.3))
    rolls = [level(fortune=Phrase("roll"), after=(chance, 1 - chance)) for chance in (0.6, 0.4)]
    kinds = [MomentKind.WELL_PLAYED, MomentKind.GOOD_LUCK, MomentKind.BAD_LUCK]
    assert told([brave, *rolls]) == list(enumerate(kinds))


def test_the_worst_slip_is_told_however_the_dice_fell_and_is_never_called_bad_luck():
    unlucky = replace(slip(0.05), fortune=Phrase("pick-up"), after=(0.1, 0.9))
    rolls = [level(fortune=Phrase(f"roll-{number}"), after=(0.8 + number / 100, 0.2)) for number in range(3)]
    assert told([slip(0.04), unlucky, *rolls]) == [
        (1, MomentKind.SLIP),
        (3, MomentKind.GOOD_LUCK),
        (4, MomentKind.GOOD_LUCK),
    ]


def test_the_story_of_several_people_is_not_all_about_one():
    review = [slip(0.3, "a"), slip(0.25, "b"), slip(0.2, "c"), slip(0.1, "d", seat=1)]
    assert [index for index, _ in told(review, [0, 1])] == [0, 1, 3]
