"""What follows a game: its rematch, the second game of a match, or a suggestion."""

from typing import NamedTuple

from game.core.levels import MOST_PAWS, STRENGTHS, level_of, strength_of
from game.core.match import AnyMatch
from game.core.refereeing.events import Ended, Event, Reset
from game.games import GAMES
from game.modes.statistics import Household
from game.store.records.library import Library

_STREAK = 3


class Series:
    """Listens to a game. At half time it stores the second game, so that Continue finds it after a kill."""

    def __init__(self, library: Library, match: AnyMatch) -> None:
        self._library, self._match = library, match
        self._second_game: AnyMatch | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and self._match.at_half_time:
            self._second_game = self._library.keep(self._match.rematch())
        elif isinstance(event, Reset) and self._second_game and not self._match.is_over:
            self._library.discard(self._second_game)
            self._second_game = None

    def next_game(self) -> AnyMatch:
        return self._second_game or self._match.rematch()


class Suggestion(NamedTuple):
    name: str  # Its texts are `result.NAME` and `result.NAME.why`.
    match: AnyMatch


def suggest(match: AnyMatch, household: Household) -> Suggestion | None:
    """For a lone person: another rival, by their rating or after a run. The rest of the set-up stays."""
    people = [index for index, seat in enumerate(match.seats) if seat.is_person]
    if len(people) != 1 or match.at_half_time:
        return None
    owner = household.owners.get(match.seats[people[0]].person)
    own = household.of(owner) if owner else household.everybody
    rival = max(
        (seat for seat in match.seats if not seat.is_person), key=lambda seat: strength_of(seat.level)
    )
    streak, now = own.streak(match.game, rival.kind), strength_of(rival.level)
    if streak <= -_STREAK and (eased := match.eased_for(people[0])):
        return Suggestion("try-help", eased)
    has_strengths = GAMES[match.game].has_strengths
    step = (1 if has_strengths else MOST_PAWS) * (abs(streak) >= _STREAK)
    rated = now
    if has_strengths and own.is_matched and owner:
        rated = own.fair_rival(GAMES[match.game].sides[match.seats.index(rival)], match.is_quick)
    if match.winner == people[0]:
        wanted = max(rated, now + step)
    else:  # Whoever chose a whole character, and has just begun to lose, is left to their choice.
        wanted = min(rated if rival.strength or step else now, now - step)
    if wanted == now or wanted not in STRENGTHS:
        return None
    level = wanted if has_strengths else level_of(wanted)
    name = "gentler" if wanted < now else "paws" if level_of(wanted) == rival.kind else level_of(wanted)
    seats = [seat.played_by(level) if seat.kind == rival.kind else seat for seat in match.seats]
    return Suggestion(f"try-{name}", match.restart(seats))


def new_matches(match: AnyMatch, household: Household) -> dict[int, int]:
    """By seat: the strength that now matches a person, where this game has changed it."""
    owners = {index: household.owners.get(seat.person) for index, seat in enumerate(match.seats)}
    records = {index: household.of(owner) for index, owner in owners.items() if owner}
    return {index: own.matching_strength for index, own in records.items() if own.was_moved_by(match.id)}
