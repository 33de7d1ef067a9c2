"""How each person has fared. It is all derived from the records, in a background job."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game.core.levels import LEVELS, MOST_PAWS, STRENGTHS, paws_of
from game.core.seats import HUMAN, KINDS
from game.core.steps import Steps
from game.games import GAMES
from game.modes.rating import NEWCOMER
from game.modes.summaries import Fairness, Summary, summarise
from game.store.people import GUEST

_SETTLED = 150  # The most doubt of a rating that is shown. That is about one strength.
_DOUBT_OF_OTHER_RULES = 300  # Under house rules or a head start, a strength is not what its rating says.
_MOST_CLIMB = 2  # In strengths, for one game. A child's first win must not bring on a master.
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


class _Rival(NamedTuple):
    rating: float  # With the side that they had.
    doubt: float


class Statistics:
    """Those of one person, or of everybody together."""

    def __init__(self) -> None:
        self.form = NEWCOMER  # From all rated games. It picks the fair rival.
        self.skill = NEWCOMER  # From those without help, under the usual rules. It gives the number.
        self.ratings: list[float] = []  # The number after each of the latest.
        self.has_settled = False  # Whether the number is sure enough to be shown.
        self.matching_strength = STRENGTHS[0]  # The one that plays as well as they do, over both sides.
        self._latest: tuple[str, int] = ("", STRENGTHS[0])  # A rated game's id, and the match before it.
        self.longest_runs: Counter[str] = Counter()  # By game.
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
        """On the scale of the twelve strengths."""
        return self.skill.rating

    @property
    def is_matched(self) -> bool:
        return self.form is not NEWCOMER

    def fair_rival(self, side: str, quick: bool) -> int:
        """For the computer with that side. It has a paw more where the side is weak, or one less."""
        match = self.matching_strength
        is_climbing = match != self._nearest(STRENGTHS, None, False)
        near = [strength for strength in STRENGTHS if abs(strength - match) <= 1]
        return self._nearest(near, side, quick) if self.is_matched and not is_climbing else match

    def was_moved_by(self, game_id: str | None) -> bool:
        """Whether that game was the latest to be rated, and has changed their match."""
        latest, before = self._latest
        return latest == game_id and before != self.matching_strength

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

    def rate(self, game: Summary, rival: _Rival, ending: Ending) -> None:
        assert game.first_ending
        self._latest = game.id, self.matching_strength
        is_usual = game.fairness < Fairness.OTHER_RULES
        doubt = rival.doubt if is_usual else math.hypot(rival.doubt, _DOUBT_OF_OTHER_RULES)
        self.form = self.form.after(rival.rating, ending.value, doubt)
        self.matching_strength = self._nearest(STRENGTHS[: self.matching_strength + _MOST_CLIMB], None, False)
        if is_usual and not game.first_ending.assisted:
            self.skill = self.skill.after(rival.rating, ending.value, doubt)
            self.ratings = [*self.ratings[1 - _TREND_GAMES :], self.rating]
            self.has_settled = self.has_settled or self.skill.doubt <= _SETTLED

    def _nearest(self, strengths: Sequence[int], side: str | None, quick: bool) -> int:
        return min(strengths, key=lambda strength: abs(_rating_of(strength, side, quick) - self.form.rating))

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
            seated = [owners.get(person) for person in people]
            if game.is_over:
                self._add(game, seated, time.startswith(month))
            if GAMES[game.game].rating_of and game.fairness <= Fairness.OTHER_RULES:
                self._rate(game, seated)

    def of(self, person: str) -> Statistics:
        return self._people.get(person) or Statistics()

    def _add(self, game: Summary, owners: list[str | None], this_month: bool) -> None:
        people = [index for index, seat in enumerate(game.seats) if seat.kind == HUMAN]
        if people:
            self.everybody.add(game, people[:1] if len(people) == len(owners) else people, this_month)
        for owner in filter(None, dict.fromkeys(owners)):
            own = self._people[owner]
            indices = [index for index, other in enumerate(owners) if other == owner]
            own.add(game, indices, this_month)
            place = game.seats[indices[0]].place
            for rival, seat in zip(owners, game.seats, strict=True):
                ending = (
                    Ending.WON if place < seat.place else Ending.LOST if place > seat.place else Ending.DRAWN
                )
                if rival not in (None, owner) and game.fairness != Fairness.OWN_START:
                    own.meet(str(rival), ending)

    def _rate(self, game: Summary, owners: list[str | None]) -> None:
        """By its first ending, also if that was taken back."""
        if not game.first_ending or owners[0] == owners[1]:
            return
        winner = game.first_ending.winner
        rivals = [self._as_rival(game, index, owner) for index, owner in enumerate(owners)]
        for index, (owner, rival) in enumerate(zip(owners, reversed(rivals), strict=True)):
            if owner and rival:
                ending = Ending.DRAWN if winner is None else Ending.WON if winner == index else Ending.LOST
                self._people[owner].rate(game, rival, ending)

    def _as_rival(self, game: Summary, index: int, owner: str | None) -> _Rival | None:
        """A guest has no rating. A side helps a person as much as it does the strength that matches them."""
        side = GAMES[game.game].sides[index]
        if strength := game.seats[index].strength:
            return _Rival(_rating_of(strength, side, game.is_quick), 0)
        if not owner:
            return None
        own = self.of(owner)
        match = own.matching_strength
        help_of_the_side = _rating_of(match, side, game.is_quick) - _rating_of(match, None, False)
        return _Rival(own.form.rating + help_of_the_side, own.form.doubt)


def gather(home: Path, owners: Mapping[str, str]) -> Steps[Household]:
    return Household((yield from summarise(home)), owners)
