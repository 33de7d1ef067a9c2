"""Runs the cup with no window. A game's record is the truth, and the cup keeps a copy of how it ended."""

import secrets
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

from game.core.levels import STRENGTHS, strength_of
from game.core.match import AnyMatch
from game.core.seats import Seat
from game.games import GAMES
from game.modes.cup.points import before_round, points_of, table_of
from game.modes.cup.schedule import (
    all_under_way,
    current_round,
    head_starts,
    is_duel,
    next_fixture,
    rest_of_the_round,
)
from game.store.cup import SEAT_COUNTS, Cup, Entrant, Fixture
from game.store.folder import Store
from game.store.people import GUEST, People

_QUICKEST_STRONG = STRENGTHS[-2]  # The strongest thinks by the clock, a minute for a game.

SeatsFor = Callable[
    [Cup, tuple[int, ...]], Sequence[Seat]
]  # By entrant, for a game of those with these numbers.


class CupRun:
    def __init__(self, store: Store) -> None:
        self._library, self.file = store.library, store.cup_file

    @property
    def is_running(self) -> bool:
        return self.file.cup is not None and not self.file.cup.is_closed

    @property
    def cup(self) -> Cup:
        assert self.file.cup
        return self.file.cup

    def begin(self, seats: Sequence[Seat], rounds: Sequence[str], catch_up: bool) -> None:
        self.file.write(new_cup(round(time.time()), seats, rounds, catch_up))

    def recover(self) -> dict[str, AnyMatch]:
        """Catches up with the records, which a kill may have left ahead. Returns the unfinished, by id."""
        unfinished = {}
        for fixture in all_under_way(self.cup):
            fitting = [match for match in self._library.with_id(fixture.id) if _fixture_of(self.cup, match)]
            if match := max(fitting, key=lambda match: match.is_over, default=None):
                self.note(match)
                if not match.is_over:
                    unfinished[fixture.id] = match
        return unfinished

    def fixture_of(self, match: AnyMatch) -> Fixture | None:
        """A game that the cup is waiting for, if this is one."""
        if not self.is_running or not _fixture_of(self.cup, match) or self._library.is_imported(match):
            return None
        self.recover()
        return _fixture_of(self.cup, match)

    def start(
        self, seats_for: SeatsFor, device_for: Callable[[Seat], str] = lambda seat: ""
    ) -> list[AnyMatch]:
        """The games to play now: the next, and each duel of its round that needs none of the others' devices.

        They are in the cup before their first moves are made.
        """
        begun = self.recover()
        self.file.change(partial(_with_next_fixtures, begun.keys(), device_for))
        cup = self.cup
        fixtures = _side_by_side(cup, all_under_way(cup), device_for)
        return [begun.get(each.id) or new_match(cup, each, seats_for(cup, each.players)) for each in fixtures]

    def note(self, match: AnyMatch) -> None:
        """Call it when a game ends. A result is final, so noting a game again changes nothing."""

        def noted(cup: Cup) -> Cup:
            own = _fixture_of(cup, match)
            fixtures = (_ended_as(each, match) if each is own else each for each in cup.fixtures)
            return replace(cup, fixtures=tuple(fixtures))

        self.file.change(noted)

    def change_guest(self, old: Seat, new: Seat) -> None:
        """A guest with a name has another, or has become a person of the household."""

        def changed(entrant: Entrant) -> Entrant:
            if old.name and (entrant.seat.person, entrant.seat.name) == (GUEST, old.name):
                return replace(entrant, seat=replace(entrant.seat, name=new.name, person=new.person))
            return entrant

        self.file.change(lambda cup: replace(cup, entrants=tuple(map(changed, cup.entrants))))

    def note_unwatched(self, played: Fixture) -> None:
        """Takes the result of `play_unwatched`, unless the cup has moved on meanwhile."""

        def noted(cup: Cup) -> Cup:
            is_due = next_fixture(cup) == replace(played, places=(), deeds=())
            decided = (fixture for fixture in cup.fixtures if fixture.places)
            return replace(cup, fixtures=(*decided, played)) if is_due else cup

        self.file.change(noted)

    def reseat(self, seats: Sequence[tuple[int | None, Seat]]) -> None:
        """Who plays on, each with their number if they are in the cup already. The others leave."""
        is_begun = bool(self.recover())
        self.file.change(partial(_reseated, seats, is_begun))

    def may_leave(self, number: int) -> bool:
        """Whether there are games to come, and two players for them without this one, one a person."""
        cup = self.cup
        others = [cup.entrants[each].seat for each in cup.present if each != number]
        goes_on = len(others) >= min(SEAT_COUNTS) and any(seat.is_person for seat in others)
        return number in cup.present and goes_on and next_fixture(cup) is not None

    def leave(self, number: int) -> None:
        cup = self.cup
        if self.may_leave(number):
            self.reseat([(each, cup.entrants[each].seat) for each in cup.present if each != number])

    def follow(self, people: People) -> None:
        """Takes over the names, faces and help that people have chosen elsewhere."""

        def renewed(entrant: Entrant) -> Entrant:
            old, person = entrant.seat, people.find(entrant.seat.person)
            if not person or person.id != old.person:
                return entrant
            return replace(entrant, seat=replace(person.seat(), colour=old.colour, head_start=old.head_start))

        self.file.change(lambda cup: replace(cup, entrants=tuple(map(renewed, cup.entrants))))

    def cut_short(self) -> None:
        """A round that not everybody has played does not count. With no round played, the cup is off."""

        def cut(cup: Cup) -> Cup:
            index = current_round(cup)
            return replace(
                before_round(cup, index), rounds=cup.rounds[:index] or cup.rounds, is_closed=not index
            )

        self.file.change(cut)

    def close(self) -> None:
        self.file.change(lambda cup: replace(cup, is_closed=cup.is_closed or not next_fixture(cup)))


def new_cup(began: int, seats: Sequence[Seat], rounds: Sequence[str], catch_up: bool) -> Cup:
    final = len(rounds) - 1 if len(rounds) > 1 else None
    return Cup(began, tuple(rounds), catch_up, tuple(map(Entrant, seats)), fair_deal=True, final=final)


def honour_winners(cup: Cup, people: People) -> None:
    """Once for each, if the cup was played to its end. Somebody who is removed or merged gets theirs too."""
    if next_fixture(cup):
        return
    for row in table_of(cup):
        if row.place == 1 and (winner := people.get(cup.entrants[row.number].seat.person)):
            own = people.progress_of(winner).own
            if cup.key not in own.credited:
                own.cups.add(f"{datetime.fromtimestamp(cup.began):%Y-%m-%d %H:%M:%S}")
                own.credited.add(cup.key)
                own.save()


def new_match(cup: Cup, fixture: Fixture, seats: Sequence[Seat]) -> AnyMatch:
    game, steps = cup.rounds[fixture.round], head_starts(cup, fixture)
    seated = [
        replace(seats[number], head_start=step) for number, step in zip(fixture.players, steps, strict=True)
    ]
    match = GAMES[game].start(seated, is_duel(game) or cup.fair_deal)
    match.id = fixture.id
    return match


def points_after_reseating(cup: Cup, seats: Sequence[tuple[int | None, Seat]]) -> list[int]:
    """What each of these seats would have after `CupRun.reseat`."""
    after = _reseated(seats, False, cup)
    points, numbers = points_of(after), {id(after.entrants[number].seat): number for number in after.present}
    return [points[numbers[id(seat)]] for _, seat in seats]  # Two guests can be equal.


def play_unwatched(cup: Cup, fixture: Fixture) -> Fixture:
    """A job: two computers play their duel out, move by move."""
    match = new_match(cup, fixture, [entrant.seat for entrant in cup.entrants])
    spec, rng = GAMES[match.game], Random(f"{cup.began} {len(cup.fixtures)}")
    seats = [seat.played_by(min(strength_of(seat.level), _QUICKEST_STRONG)) for seat in match.seats]
    while not match.is_over:
        match.make(spec.choose(match.state, seats[match.seat_to_act], rng))
    return _ended_as(fixture, match)


def _fixture_of(cup: Cup, match: AnyMatch) -> Fixture | None:
    """Among those that are under way."""
    own = match.id, match.game, len(match.seats)
    fixtures = all_under_way(cup)
    return next(
        (each for each in fixtures if (each.id, cup.rounds[each.round], len(each.players)) == own), None
    )


def _ended_as(fixture: Fixture, match: AnyMatch) -> Fixture:
    seats = range(len(match.seats)) if match.is_over else ()
    return replace(fixture, places=tuple(map(match.place_of, seats)), deeds=tuple(map(match.deeds, seats)))


def _with_next_fixtures(begun: Collection[str], device_for: Callable[[Seat], str], cup: Cup) -> Cup:
    """A game that starts again gets a new id, so that its first record, back from the trash, is not it."""
    if not (first := next_fixture(cup)):
        return cup
    running = all_under_way(cup) or [first]
    decided = tuple(each for each in cup.fixtures if each.places)
    others = rest_of_the_round(replace(cup, fixtures=(*decided, *running)))
    joining = [each for each in _side_by_side(cup, [*running, *others], device_for) if each not in running]
    fixtures = (
        each if each.id in begun else replace(each, id=secrets.token_hex(8)) for each in running + joining
    )
    return replace(cup, fixtures=(*decided, *fixtures))


def _side_by_side(cup: Cup, fixtures: Sequence[Fixture], device_for: Callable[[Seat], str]) -> list[Fixture]:
    """The first, and those that have people but share neither a player nor a device with an earlier one."""
    chosen: list[Fixture] = []
    in_use: set[int | str] = set()
    for fixture in fixtures:
        seats = [cup.entrants[number].seat for number in fixture.players]
        devices = {device_for(seat) for seat in seats if seat.is_person}
        if not chosen or (devices and in_use.isdisjoint({*devices, *fixture.players})):
            chosen.append(fixture)
            in_use |= {*devices, *fixture.players}
    return chosen


def _reseated(seats: Sequence[tuple[int | None, Seat]], is_begun: bool, cup: Cup) -> Cup:
    if not is_begun:  # The draw is made again.
        cup = replace(cup, fixtures=tuple(fixture for fixture in cup.fixtures if fixture.places))
    index = current_round(cup) + (is_begun and not is_duel(cup.rounds[current_round(cup)]))
    points = points_of(before_round(cup, index))
    welcome = min(points[number] for number in cup.present)
    entrants = [replace(entrant, has_left=True) for entrant in cup.entrants]
    staying = {number for number, _ in seats}
    for number, seat in seats:
        if number is None:
            alike = (each for each, entrant in enumerate(entrants) if _is_back(entrant, seat))
            number = next((each for each in alike if each not in staying), None)
        if number is None:
            entrants.append(Entrant(seat, index, welcome))
            continue
        before = cup.entrants[number]
        entrants[number] = Entrant(seat, index if before.has_left else before.since, before.welcome)
    return replace(cup, entrants=tuple(entrants))


def _is_back(entrant: Entrant, seat: Seat) -> bool:
    """One guest cannot be told from another."""
    is_same = (entrant.seat.person, entrant.seat.kind) == (seat.person, seat.kind)
    return entrant.has_left and is_same and seat.person != GUEST
