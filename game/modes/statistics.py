"""How each person has fared. It is all derived from the records, in a background job."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game.core.levels import LEVELS, MOST_PAWS, STRENGTHS, expected_score, paws_of
from game.core.seats import HUMAN, KINDS
from game.core.steps import Steps
from game.games import GAMES
from game.modes.summaries import Fairness, Summary, summarise
from game.store.people import GUEST

# The rating points that a game can move: many at first, so that a few games find the right rival.
_FIRST_STAKE, _LEAST_STAKE = 260, 50
_TREND_GAMES = 60
_rating_of = next(spec.rating_of for spec in GAMES.values() if spec.rating_of)


class Ending(Enum):
    WON = 1.0
    DRAWN = 0.5
    LOST = 0.0


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def _tally(endings: Counter[Ending]) -> Tally:
    return Tally(*(endings[ending] for ending in Ending))


class _Result(NamedTuple):
    game: str
    side: str  # Empty in a game without sides.
    level: str  # The strongest computer at the table, or "human".
    at_full_strength: bool
    fairness: int
    among_people: bool
    this_month: bool
    ending: Ending

    @property
    def is_apart(self) -> bool:
        return self.fairness != Fairness.FAIR


class Statistics:
    """Those of one person, or of everybody together."""

    def __init__(self) -> None:
        self.ratings: list[float] = []  # After each of the latest rated games.
        self.longest_runs: Counter[str] = Counter()  # By game.
        self._rated_games = 0
        self._counts: Counter[_Result] = Counter()
        self._streaks: dict[tuple[str, str], int] = {}
        self._rivals: defaultdict[str, Counter[Ending]] = defaultdict(Counter)

    def tally(self, game: str, level: str, side: str | None = None, *, apart: bool = False) -> Tally:
        """With `apart`: the games that were not played alone, from the start and by the printed rules."""
        return self._count(
            result
            for result in self._counts
            if (result.game, result.level, result.is_apart) == (game, level, apart)
            and side in (None, result.side)
        )

    def overall(self, *, this_month: bool, among_people: bool) -> Tally:
        return self._count(
            result
            for result in self._counts
            if (result.this_month or not this_month) and (result.among_people or not among_people)
            if result.fairness != Fairness.OWN_START
        )

    def beaten(self, game: str) -> set[str]:
        wins = (result for result in self._counts if result.ending is Ending.WON and not result.is_apart)
        return {result.level for result in wins if result.game == game and result.at_full_strength} & set(
            LEVELS
        )

    def streak(self, game: str, level: str) -> int:
        """The latest wins in a row against a level, or minus the losses. Games with help count too."""
        return self._streaks.get((game, level), 0)

    @property
    def rivals(self) -> dict[str, Tally]:
        """Head to head, by the other person's id."""
        return {rival: _tally(endings) for rival, endings in self._rivals.items()}

    @property
    def rating(self) -> float:
        """On the scale of the twelve strengths. A newcomer stands beside the first."""
        return self.ratings[-1] if self.ratings else _rating_of(STRENGTHS[0])

    @property
    def matching_strength(self) -> int:
        return min(STRENGTHS, key=lambda strength: abs(_rating_of(strength) - self.rating))

    def add(self, game: Summary, indices: list[int], this_month: bool) -> None:
        """A finished game as those seats saw it together."""
        strongest = max(game.seats, key=lambda seat: (KINDS.index(seat.kind), seat.strength))
        ending = (
            Ending.DRAWN if game.winner is None else Ending.WON if game.winner in indices else Ending.LOST
        )
        sides = GAMES[game.game].sides
        result = _Result(
            game.game,
            sides[indices[0]] if sides else "",
            strongest.kind,
            at_full_strength=bool(strongest.strength) and paws_of(strongest.strength) == MOST_PAWS,
            fairness=game.fairness,
            among_people=sum(seat.kind == HUMAN for seat in game.seats) > 1,
            this_month=this_month,
            ending=ending,
        )
        self._counts[result] += 1
        if game.fairness < Fairness.ELSEWHERE:
            run = self.streak(game.game, result.level)
            runs = {
                Ending.WON: max(run, 0) + 1,
                Ending.DRAWN: 0,
                Ending.LOST: min(run, 0) - 1,
            }
            self._streaks[game.game, result.level] = runs[ending]
            longest = max(game.seats[index].longest_run for index in indices)
            if longest > self.longest_runs[game.game]:
                self.longest_runs[game.game] = longest

    def meet(self, rival: str, ending: Ending) -> None:
        self._rivals[rival][ending] += 1

    def rate(self, rival_rating: float, ending: Ending) -> None:
        expected = expected_score(self.rating, rival_rating)
        stake = max(_LEAST_STAKE, _FIRST_STAKE * 0.9**self._rated_games)
        self.ratings = [*self.ratings[1 - _TREND_GAMES :], self.rating + stake * (ending.value - expected)]
        self._rated_games += 1

    def _count(self, results: Iterable[_Result]) -> Tally:
        endings: Counter[Ending] = Counter()
        for result in results:
            endings[result.ending] += self._counts[result]
        return _tally(endings)


class Household:
    def __init__(self, games: Sequence[tuple[str, Summary]], owners: Mapping[str, str]) -> None:
        """Each game comes with its time, the oldest first. `owners` says for whom each id's games count."""
        self.everybody = Statistics()  # Guests too. Between people alone, as the first seat saw it.
        self.owners = owners
        self._people: defaultdict[str, Statistics] = defaultdict(Statistics)
        month = f"{date.today():%Y-%m}"
        # A record whose id we know is ours, also where it names its people by ids that we do not know.
        ours = {game.id: game.people for _, game in games if not owners.keys().isdisjoint(game.people)}
        for time, game in games:
            people = game.people
            if game.id not in ours and set(people) - {"", GUEST}:  # Another household's.
                game = game.from_elsewhere()
            elif game.fairness < Fairness.ELSEWHERE and owners.keys().isdisjoint(people):
                known = ours.get(game.id, people)
                people = known if len(known) == len(people) else people
            if game.is_over:
                self._add(game, [owners.get(person) for person in people], time.startswith(month))

    def of(self, person: str) -> Statistics:
        return self._people.get(person) or Statistics()

    def _add(self, game: Summary, owners: list[str | None], this_month: bool) -> None:
        people = [index for index, seat in enumerate(game.seats) if seat.kind == HUMAN]
        if people:
            self.everybody.add(game, people[:1] if len(people) == len(owners) else people, this_month)
        is_rated = GAMES[game.game].has_strengths and game.fairness <= Fairness.HELPED
        # Taken before any changes. A guest has none.
        ratings = [
            self.of(owner).rating if owner else seat.strength and _rating_of(seat.strength)
            for owner, seat in zip(owners, game.seats, strict=True)
        ]
        for owner in filter(None, dict.fromkeys(owners)):
            own = self._people[owner]
            indices = [index for index, other in enumerate(owners) if other == owner]
            own.add(game, indices, this_month)
            place = game.seats[indices[0]].place
            for rival, seat, rating in zip(owners, game.seats, ratings, strict=True):
                ending = (
                    Ending.WON if place < seat.place else Ending.LOST if place > seat.place else Ending.DRAWN
                )
                if rival not in (None, owner) and game.fairness != Fairness.OWN_START:
                    own.meet(str(rival), ending)
                if is_rated and rival != owner and (rival or seat.strength):
                    own.rate(rating, ending)


def gather(home: Path, owners: Mapping[str, str]) -> Steps[Household]:
    return Household((yield from summarise(home)), owners)
