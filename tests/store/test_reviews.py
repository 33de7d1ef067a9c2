from dataclasses import replace
from itertools import islice

import pytest

from game import hens
from game.core.jobs import InlineRunner
from game.den.match import DenMatch
from game.games import GAMES
from game.store.records import reviews
from game.store.records.reviews import reviewed, submit_review
from tests import samples
from tests.playouts import den_game


def hens_match(**options):
    return samples.hens_match(["b4-b5", "g5-f5"], **options)


def den_match():
    match = DenMatch(samples.seats("human", "human"))
    for _, move in den_game(0):
        match.replay(move)
    return match


@pytest.fixture
def judged(monkeypatch):
    """The moves that were really judged."""
    moves = []

    def counting(review):
        def counted(start, rest):
            for move, judgement in zip(rest, review(start, rest), strict=True):
                moves.append(move)
                yield judgement

        return counted

    for name, spec in list(GAMES.items()):
        monkeypatch.setitem(GAMES, name, replace(spec, review=counting(spec.review)))
    return moves


@pytest.mark.parametrize("make", [hens_match, den_match])
def test_a_review_is_made_once_and_comes_back_the_same(tmp_path, judged, make):
    match = make()
    first = list(reviewed(tmp_path, match))
    assert any(judgement.grade for judgement in first)
    assert submit_review(InlineRunner(), tmp_path, match).items == first
    assert judged == match.moves


def test_a_cancelled_review_goes_on_where_it_was_saved(tmp_path, judged):
    match = den_match()
    list(islice(reviewed(tmp_path, match), 30))
    judged.clear()
    review = list(reviewed(tmp_path, match))
    assert judged == match.moves[25:]
    assert review == list(reviewed(tmp_path / "other", match))


def test_all_saves_together_write_a_long_review_only_a_few_times(tmp_path, monkeypatch):
    match, written = DenMatch(samples.seats("human", "human")), []
    while len(match.moves) < 1000:
        match.replay("1")
    monkeypatch.setattr(reviews, "_write", lambda home, path, review: written.append(len(review)))
    list(reviewed(tmp_path, match))
    assert written == [25, 50, 75, 113, 170, 255, 383, 575, 863, 1000]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-9], lambda old: old[:40] + old[:39:-1]])
def test_a_damaged_review_is_made_anew(tmp_path, judged, damage):
    match = den_match()
    first = list(reviewed(tmp_path, match))
    (file,) = (tmp_path / "cache" / "reviews").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert list(reviewed(tmp_path, match)) == list(reviewed(tmp_path, match)) == first
    assert judged == 2 * match.moves


def test_other_rules_or_a_newer_judge_get_their_own_review(tmp_path, judged, monkeypatch):
    list(reviewed(tmp_path, hens_match()))
    list(reviewed(tmp_path, hens_match(rules=hens.Rules(foxes_goal=5))))
    monkeypatch.setattr(reviews, "JUDGE_VERSION", reviews.JUDGE_VERSION + 1)
    list(reviewed(tmp_path, hens_match()))
    assert len(judged) == 6


def test_a_review_needs_no_room_on_the_disk(tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    match = den_match()
    assert len(list(reviewed(tmp_path, match))) == len(match.moves)
