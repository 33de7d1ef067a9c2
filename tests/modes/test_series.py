from contextlib import closing
from dataclasses import replace

import pytest

from game.core.jobs import InlineRunner
from game.core.refereeing.intents import Intent, Request
from game.core.refereeing.referee import Referee
from game.core.seats import seat_for
from game.games import GAMES
from game.hens import Rules
from game.hens.match import HensMatch
from game.modes.series import Series, suggest
from game.modes.statistics import Household
from game.modes.summaries import summary_of
from game.store.records.library import Library
from tests.samples import finished_den, hens_match


def suggestion_after(*matches):
    for match in matches:
        match.seats = tuple(
            replace(seat, person=seat.name or "me") if seat.is_person else seat for seat in match.seats
        )
    owners = {seat.person: seat.person for seat in matches[-1].seats if seat.person}
    return suggest(matches[-1], Household([("", summary_of(match)) for match in matches], owners))


def resigned(level, loser, **options):
    match = HensMatch([seat_for(0, level), seat_for(1, "human")], **options)
    match.resign(loser)
    return match


def test_the_second_game_is_on_the_disk_at_half_time_and_an_undo_takes_it_back(home):
    with closing(Library(home)) as library, closing(Library(home)) as next_launch:
        match = library.keep(hens_match(["c4-c5"], two_games=True))
        referee = Referee(GAMES["hens"], match, InlineRunner())
        referee.listeners.append(Series(library, match).hear)
        referee.submit(Intent(0, referee.snapshot().position, Request.RESIGN))
        library.flush()
        assert next_launch.unfinished().part == 2
        referee.submit(Intent(0, referee.snapshot().position, Request.UNDO))
        library.flush()
        assert (next_launch.unfinished().part, len(list(home.glob("games/*")))) == (1, 1)


def test_resigning_never_pays_in_a_match():
    first = hens_match(["b4-b5", "a5xc5"], two_games=True)
    first.resign(0)
    second = first.rematch()
    second.resign(0)
    assert (second.verdict.penalties, second.verdict.winner) == ((12, 12), None)
    first.undo()
    first.resign(1)
    assert first.rematch().first_leg.hens_lost == 0


def test_a_suggestion_keeps_the_set_up():
    rules = Rules(board=37, hens_goal=5, foxes_goal=7)
    lost = [resigned("hard", 1, rules=rules, two_games=True) for _ in range(3)]
    assert suggestion_after(*lost) is None  # It is half time.
    lost[-1].first_leg = lost[0].rematch().first_leg
    name, match = suggestion_after(*lost)
    assert (name, match.rules, match.part, match.seats[0].kind) == ("try-gentler", rules, 1, "easy")


@pytest.mark.parametrize(
    ("kinds", "suggests"), [(("human", "hard"), True), (("human", "human", "hard"), False)]
)
def test_nothing_is_suggested_to_several_people(kinds, suggests):
    games = [match for seed in range(30) if (match := finished_den(*kinds, seed=seed)).winner == 0][:3]
    assert bool(suggestion_after(*games)) == suggests


def test_the_rating_suggests_a_stronger_rival_after_the_first_wins():
    name, match = suggestion_after(resigned(1, 0), resigned(1, 0))
    assert (name, match.seats[0].strength) == ("try-medium", 5)
