"""An award for everybody, each true of their games."""

from collections import Counter
from typing import NamedTuple

from game.core.text.phrases import Phrase
from game.modes.cup.points import before_round, table_of, wins_in
from game.store.cup import Cup


class Award(NamedTuple):
    name: str  # Its texts are `award.NAME` and `award.NAME.why`.
    figure: int

    @property
    def title(self) -> Phrase:
        return Phrase(f"award.{self.name}")

    @property
    def reason(self) -> Phrase:
        return Phrase(f"award.{self.name}.why", {"count": self.figure})


class _Kind(NamedTuple):
    deed: str  # As `Match.deeds` names it.
    least: int
    is_top: bool = True  # Its title says that nobody did better.
    adds_up: bool = True  # Over the whole cup. Otherwise the best game counts.


# The most coveted first.
KINDS = {
    "comeback": _Kind("places-climbed", 2),
    "chain": _Kind("chain", 2, adds_up=False),
    "luckiest": _Kind("luck", 2),
    "boldest": _Kind("dares", 2),
    "turnaround": _Kind("turnaround", 4, adds_up=False),
    "run": _Kind("run", 4, adds_up=False),
    "wins": _Kind("wins", 2),
    "shepherd": _Kind("home", 2, is_top=False),
    "keeper": _Kind("kidnaps", 1, is_top=False),
    "hunter": _Kind("stolen", 2, is_top=False),
    "sixes": _Kind("sixes", 2, is_top=False),
    "careful": _Kind("stops", 2, is_top=False),
    "carrier": _Kind("picked-up", 2, is_top=False),
}


def awards_of(cup: Cup) -> dict[int, Award]:
    """For those who are present. No award is given twice, but for the one that is left over."""
    counts = {name: _counts(cup, kind) for name, kind in KINDS.items()}
    given: dict[int, str] = {}

    def give(name: str, asked: set[int]) -> bool:
        """Somebody who has an award takes this one instead, if theirs can go to another."""
        kind, ranked = KINDS[name], counts[name].most_common()
        least = max(kind.least, ranked[0][1]) if kind.is_top and ranked else kind.least
        deserving = [number for number, count in ranked if count >= least and number in cup.present]
        for number in sorted(deserving, key=given.__contains__):
            if number not in asked:
                asked.add(number)
                if number not in given or give(given[number], asked):
                    given[number] = name
                    return True
        return False

    for name in KINDS:
        give(name, set())
    games = Counter(number for fixture in cup.fixtures for number in fixture.players)
    return {
        number: Award(given[number], counts[given[number]][number])
        if number in given
        else Award("sport" if games[number] else "fan", games[number])
        for number in cup.present
    }


def _counts(cup: Cup, kind: _Kind) -> Counter[int]:
    if kind.deed == "wins":
        return wins_in(cup.fixtures)
    counts = Counter[int]()
    if kind.deed == "places-climbed":
        final = {row.number: row.place for row in table_of(cup)}
        for index in range(1, len(cup.rounds)):
            for place, number, _ in table_of(before_round(cup, index)):
                if cup.entrants[number].since < index:
                    counts[number] = max(counts[number], place - final[number])
        return counts
    for fixture in cup.fixtures:
        for number, deeds in zip(fixture.players, fixture.deeds, strict=False):
            count = deeds.get(kind.deed, 0)
            counts[number] = counts[number] + count if kind.adds_up else max(counts[number], count)
    return counts
