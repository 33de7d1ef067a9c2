"""Who plays what next. It is drawn game by game, so people can come and go.

In each round everybody has exactly one game that counts for them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import permutations
from random import Random

from game.core.seats import HEAD_STARTS, Seat
from game.den.deals import SMALLEST_PARTY
from game.games import GAMES
from game.modes.cup.points import FIRST_POINTS, LAST_POINTS, before_round, points_of
from game.store.cup import Cup, Fixture

GAME_CHOICES = {**{game: (game,) for game in GAMES}, "both": tuple(GAMES)}
_QUICK_MINUTES, _PARTY_MINUTES, _DUEL_MINUTES = 2, 4, 5
_LONGEST_WAIT = 3  # In duels. With less, six players would always meet the same rivals.
_GAP_FOR_A_HEAD_START = FIRST_POINTS - LAST_POINTS

Duel = tuple[int, ...]


class Length(Enum):
    """Its rounds, and those of an evening of nothing but duels, which are even so that sides are."""

    SHORT = 3, 2
    MEDIUM = 5, 4
    LONG = 9, 6


def is_duel(game: str) -> bool:
    return bool(GAMES[game].sides)


def rounds_for(games: Sequence[str], length: Length) -> tuple[str, ...]:
    """The games take turns, and the evening begins and ends with everybody at the table."""
    in_turn = sorted(games, key=is_duel)
    return tuple(in_turn[index % len(in_turn)] for index in range(length.value[is_duel(in_turn[0])]))


def minutes_for(rounds: Sequence[str], seats: Sequence[Seat]) -> int:
    duels = max(1, min(sum(seat.is_person for seat in seats), (len(seats) + 1) // 2))
    at_the_table = _PARTY_MINUTES if len(seats) >= SMALLEST_PARTY else _QUICK_MINUTES
    minutes = sum(_DUEL_MINUTES * duels if is_duel(game) else at_the_table for game in rounds)
    return 5 * round(minutes / 5)


def under_way(cup: Cup) -> Fixture | None:
    return next(iter(all_under_way(cup)), None)


def all_under_way(cup: Cup) -> list[Fixture]:
    """Several only where duels are played side by side."""
    return [fixture for fixture in cup.fixtures if not fixture.places]


def current_round(cup: Cup) -> int:
    """From 0. Once the cup is over, it is the number of rounds."""
    if fixture := under_way(cup):
        return fixture.round
    return next((index for index in range(len(cup.rounds)) if due_in(cup, index)), len(cup.rounds))


def due_in(cup: Cup, index: int) -> list[int]:
    """Who has yet to play for the points of a round."""
    served = {number for fixture in cup.fixtures if fixture.round == index for number in fixture.scorers}
    return [number for number in cup.present if cup.entrants[number].since <= index and number not in served]


def next_fixture(cup: Cup) -> Fixture | None:
    """None when the cup is over."""
    index = current_round(cup)
    if under_way(cup) or index == len(cup.rounds):
        return under_way(cup)
    lots = Random(f"{cup.began} {len(cup.fixtures)}")
    if is_duel(cup.rounds[index]):
        return _Pairing(cup, index).first_duel(lots)
    starts = Counter(fixture.players[0] for fixture in cup.fixtures if not is_duel(cup.rounds[fixture.round]))
    seated = cup.present
    first = seated.index(min(lots.sample(seated, len(seated)), key=starts.__getitem__))
    return Fixture(index, (*seated[first:], *seated[:first]))


def rest_of_the_round(cup: Cup) -> list[Fixture]:
    """The duels that would follow those under way."""
    index, duels = current_round(cup), list[Fixture]()
    while is_duel(cup.rounds[index]) and due_in(cup, index):
        duels.append(_Pairing(cup, index).first_duel(Random(f"{cup.began} {len(cup.fixtures)}")))
        cup = replace(cup, fixtures=(*cup.fixtures, duels[-1]))
    return duels


def needs_people(cup: Cup, players: Sequence[int]) -> bool:
    return any(cup.entrants[number].seat.is_person for number in players)


def head_starts(cup: Cup, fixture: Fixture) -> list[int]:
    """By seat: a player's own, and with catch-up a step for each win that they are behind."""
    points, steps = points_of(before_round(cup, fixture.round)), []
    best = max(points[number] for number in fixture.players)
    for number in fixture.players:
        behind = best - points[number] if cup.catch_up and number in fixture.scorers else 0
        steps.append(cup.entrants[number].seat.head_start + behind // _GAP_FOR_A_HEAD_START)
    return [min(step - min(steps), max(HEAD_STARTS)) for step in steps]


class _Pairing:
    """Tries every way to play the rest of a round of duels. Six players have 720."""

    def __init__(self, cup: Cup, index: int) -> None:
        self._cup, self._index, self._due = cup, index, due_in(cup, index)
        self._leaning = Counter[int]()  # How much more often each has had the first side than the second.
        self._meetings = Counter[frozenset[int]]()
        self._extra_games = Counter(fixture.partner for fixture in cup.fixtures)
        self._waited = Counter[int]()  # The games that each person has watched since their last.
        # Where leaders meet, one of them must win, and nobody behind them can catch up.
        keeps_leaders_apart = cup.catch_up and index == cup.final
        self._points = points_of(before_round(cup, index)) if keeps_leaders_apart else Counter[int]()
        for fixture in cup.fixtures:
            if is_duel(cup.rounds[fixture.round]):
                self._meetings[frozenset(fixture.players)] += 1
                for number in fixture.scorers:
                    self._leaning[number] += 1 if number == fixture.players[0] else -1
            for number in cup.present if fixture.id else ():
                self._waited[number] = 0 if number in fixture.players else self._waited[number] + 1

    def first_duel(self, lots: Random) -> Fixture:
        plans = list(self._plans())
        lots.shuffle(plans)
        duels, partner = min(plans, key=lambda plan: self._unfairness(*plan))
        return Fixture(self._index, duels[0], partner if len(duels) == 1 else None)

    def _plans(self) -> Iterator[tuple[list[Duel], int | None]]:
        """With an odd number, the last duel is against a partner who has had their own."""
        for order in permutations(self._due):
            duels = [order[first : first + 2] for first in range(0, len(order) - 1, 2)]
            if len(order) % 2 == 0:
                yield duels, None
                continue
            for partner in self._cup.present:
                if partner != order[-1]:
                    yield [*duels, (order[-1], partner)], partner
                    yield [*duels, (partner, order[-1])], partner

    def _unfairness(self, duels: list[Duel], partner: int | None) -> tuple[int, ...]:
        """What matters most comes first."""
        cup, sides, waits = self._cup, 0, []
        for position, duel in enumerate(duels):
            for number, side in zip(duel, (1, -1), strict=True):
                if number != partner or position < len(duels) - 1:
                    sides += (self._leaning[number] + side) ** 2
                    waits += [self._waited[number] + position] * cup.entrants[number].seat.is_person
        watched = [needs_people(cup, duel) for duel in duels]
        # People go first, but for the partner's own duel, which may be one of computers.
        in_order = watched[: len(self._due) // 2] == sorted(watched[: len(self._due) // 2], reverse=True)
        scorers = [number for number in duels[-1] if number != partner]
        return (
            not in_order,
            watched[-1]
            and not needs_people(cup, scorers),  # A person would play only for a computer's points.
            sum(wait > _LONGEST_WAIT for wait in waits),
            sides,
            sum(self._meetings[frozenset(duel)] for duel in duels),
            sum(min(self._points[number] for number in duel) for duel in duels),
            0 if partner is None else self._extra_games[partner],
            sum(wait**2 for wait in waits),
        )
