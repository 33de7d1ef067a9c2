"""The table of points. Every round is worth the same to everybody, however many play it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.store.cup import Cup, Fixture

FIRST_POINTS, LAST_POINTS = 10, 2
_FINAL_WEIGHT = 2


class Row(NamedTuple):
    place: int  # From 1, and shared in a tie.
    number: int  # The entrant's.
    points: int


def points_in(fixture: Fixture) -> dict[int, int]:
    """By entrant. The places between the first and the last are spread evenly, and a tie is half a win."""
    places, points = fixture.places, {}
    for number, place in zip(fixture.players, places, strict=False):
        if number != fixture.partner:
            beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
            points[number] = LAST_POINTS + round((FIRST_POINTS - LAST_POINTS) * beaten / (len(places) - 1))
    return points


def points_of(cup: Cup) -> Counter[int]:
    points = Counter({number: entrant.welcome for number, entrant in enumerate(cup.entrants)})
    for fixture in cup.fixtures:
        for number, earned in points_in(fixture).items():
            points[number] += earned * weight_of(cup, fixture.round)
    return points


def weight_of(cup: Cup, index: int) -> int:
    """How many times the points of that round count."""
    return _FINAL_WEIGHT if index == cup.final else 1


def wins_in(fixtures: Iterable[Fixture]) -> Counter[int]:
    return Counter(
        number
        for fixture in fixtures
        for number, points in points_in(fixture).items()
        if points == FIRST_POINTS
    )


def table_of(cup: Cup) -> list[Row]:
    """Those who are present, the best first. More wins break a tie."""
    points, wins = points_of(cup), wins_in(cup.fixtures)
    merits = {number: (points[number], wins[number]) for number in cup.present}
    return sorted(
        Row(1 + sum(other > merit for other in merits.values()), number, points[number])
        for number, merit in merits.items()
    )


def before_round(cup: Cup, index: int) -> Cup:
    return replace(cup, fixtures=tuple(fixture for fixture in cup.fixtures if fixture.round < index))


def before_the_last_round(cup: Cup) -> Cup:
    """All that may be shown before the podium, which is to tell who has won."""
    return before_round(cup, len(cup.rounds) - 1)


def before_last_game(cup: Cup, side_by_side: int = 1) -> Cup:
    """Without the last game of people, or all that ran at once, and the duels of computers since."""
    played = [index for index, fixture in enumerate(cup.fixtures) if fixture.id]
    return replace(cup, fixtures=cup.fixtures[: min(played[-side_by_side:], default=0)])
