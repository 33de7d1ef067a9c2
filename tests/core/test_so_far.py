from game.core.teaching.grades import Grade
from game.core.teaching.review import Judgement
from game.core.teaching.so_far import ReviewSoFar


def judged(seat, before, after, grade=Grade.NONE):
    return Judgement(seat, (before, 1 - before), (after, 1 - after), (after, 1 - after), grade)


def test_a_long_review_is_gone_through_no_more_often_than_a_short_one():
    for moves in (100, 2000, 20_000):
        review, so_far, steps = [], ReviewSoFar([], moves), 0
        for _ in range(moves):
            review.append(judged(0, 0.5, 0.5))
            before, so_far = so_far, so_far.caught_up(review)
            steps += so_far is not before
        assert (steps, so_far.judgements) == (100, review)


def test_the_last_few_moves_are_not_left_out():
    review = [judged(0, 0.5, 0.5)] * 1001
    assert len(ReviewSoFar(review[:1000], 1001).caught_up(review).judgements) == 1001


def test_a_curve_has_one_seats_chances_and_the_slips_that_are_asked_for():
    worst = max(Grade)
    so_far = ReviewSoFar([judged(0, 0.5, 0.25, worst), judged(1, 0.25, 0.75, worst)], 5)
    curve = so_far.curve(1, [0], lag=1)
    assert (curve.values, curve.slips) == ([0.5, 0.75, 0.25], {1: worst})
    assert so_far.curve(1, [0], lag=1) is curve
