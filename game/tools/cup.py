"""Plays many cups, to see how open the final is and whether skill still tells: python -m game.tools.cup

One player is the best, and the others are in turn one and two steps weaker. Every game of Fox Den is played.
Duels are slow, so each pairing with its head start is played `--duels` times, and cups draw on those results.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice, product
from random import Random
from statistics import fmean

from game.core.match import AnyMatch
from game.core.seats import HUMAN, seat_for
from game.den.match import DenMatch, fair_die
from game.games import GAMES
from game.modes.cup.points import before_the_last_round, table_of
from game.modes.cup.run import new_cup, new_match
from game.modes.cup.schedule import GAME_CHOICES, Length, head_starts, is_duel, next_fixture, rounds_for
from game.store.cup import SEAT_COUNTS, Cup, Fixture

# From the best player to the weakest.
_LEVELS: dict[str, tuple[str | int, ...]] = {"den": ("hard", "medium", "easy"), "hens": (4, 3, 2)}
_DRAWS = 12  # They are slow, and before the final they do not depend on results, so the cups share them.

Places = tuple[int, ...]


class Games:
    def __init__(self, rng: Random, duels: int) -> None:
        self.rng, self._duels = rng, duels
        self._duel_results: dict[object, list[Places]] = {}

    def play(self, cup: Cup, fixture: Fixture, ranks: Sequence[int]) -> Fixture:
        """`ranks` has each entrant's index in `_LEVELS`."""
        game = cup.rounds[fixture.round]
        seats = [seat_for(number, _LEVELS[game][rank]) for number, rank in enumerate(ranks)]
        if not is_duel(game):
            return replace(fixture, places=self._play_out(new_match(cup, fixture, seats)))
        pairing = *(ranks[number] for number in fixture.players), *head_starts(cup, fixture)
        results = self._duel_results.setdefault(pairing, [])
        if len(results) == self._duels:
            return replace(fixture, places=self.rng.choice(results))
        results.append(self._play_out(new_match(cup, fixture, seats)))
        return replace(fixture, places=results[-1])

    def _play_out(self, match: AnyMatch) -> Places:
        if isinstance(match, DenMatch):
            match.die = fair_die(self.rng.getrandbits(32))
        while not match.is_over:
            match.make(GAMES[match.game].choose(match.state, match.seats[match.seat_to_act], self.rng))
        return tuple(map(match.place_of, range(len(match.seats))))


def contenders(cup: Cup) -> list[int]:
    """Who could still have won or shared this finished cup as its last round began."""
    before = before_the_last_round(cup)
    last_round = cup.fixtures[len(before.fixtures) :]
    weakest_first = [row.number for row in reversed(table_of(before))]

    def could_win(hopeful: int) -> bool:
        # Their best case: they win, and the further ahead a rival is, the worse that rival does.
        order = sorted(weakest_first, key=lambda number: number != hopeful)
        fixtures = list(before.fixtures)
        for fixture in last_round:
            ranking = [number for number in order if number in fixture.players]
            if hopeful not in fixture.scorers:  # A partner's win gives nobody points.
                ranking.sort(key=fixture.scorers.__contains__)
            fixtures.append(
                replace(fixture, places=tuple(ranking.index(each) + 1 for each in fixture.players))
            )
        table = table_of(replace(cup, fixtures=tuple(fixtures)))
        return any(row.number == hopeful and row.place == 1 for row in table)

    return [number for number in cup.present if could_win(number)]


def _drawn(cup: Cup) -> Cup:
    """With all its fixtures, and results that are only there to get the next."""
    while fixture := next_fixture(cup):
        cup = replace(
            cup, fixtures=(*cup.fixtures, replace(fixture, id="-", places=(1,) * len(fixture.players)))
        )
    return cup


def _renumbered(fixture: Fixture, numbers: Sequence[int]) -> Fixture:
    partner = None if fixture.partner is None else numbers[fixture.partner]
    return replace(fixture, players=tuple(numbers[each] for each in fixture.players), partner=partner)


def played_cups(games: Games, rounds: Sequence[str], players: int, catch_up: bool) -> Iterator[Cup]:
    """Entrant 0 is the best player."""
    ranks = [0, *islice(cycle((1, 2)), players - 1)]
    seats = [seat_for(number, HUMAN) for number in range(players)]
    for draw in cycle(_drawn(new_cup(seed, seats, rounds, catch_up)) for seed in range(_DRAWS)):
        cup, numbers = replace(draw, fixtures=()), games.rng.sample(range(players), players)
        is_redrawn = is_duel(rounds[-1])  # A final of duels is drawn by the points.
        for fixture in (before_the_last_round(draw) if is_redrawn else draw).fixtures:
            cup = replace(
                cup, fixtures=(*cup.fixtures, games.play(cup, _renumbered(fixture, numbers), ranks))
            )
        while following := next_fixture(cup):
            cup = replace(cup, fixtures=(*cup.fixtures, games.play(cup, replace(following, id="-"), ranks)))
        yield cup


def _figures(cups: Sequence[Cup]) -> list[str]:
    players = len(cups[0].present)
    figures = []
    for final in (cups[0].final, None):  # The final's weight changes no game, so the same cups serve twice.
        counts = [len(contenders(replace(cup, final=final))) for cup in cups]
        figures.append(f"{fmean(2 * count >= players for count in counts):.0%} ({fmean(counts):.1f})")
    wins = Counter(row.number for cup in cups for row in table_of(cup) if row.place == 1)
    rivals = max(wins[number] for number in range(1, players))
    return [*figures, f"{wins[0] / len(cups):.0%}", f"{rivals / len(cups):.0%}"]


def main(arguments: Sequence[str] | None = None) -> None:
    lengths = {length.name.lower(): length for length in Length}
    parser = argparse.ArgumentParser(prog="python -m game.tools.cup", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAME_CHOICES, default=list(GAME_CHOICES))
    parser.add_argument("--players", nargs="+", type=int, choices=SEAT_COUNTS, default=SEAT_COUNTS)
    parser.add_argument("--lengths", nargs="+", choices=lengths, default=list(lengths))
    parser.add_argument("--no-catch-up", action="store_true")
    parser.add_argument("--cups", type=int, default=400, help="for each line")
    parser.add_argument("--duels", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    games = Games(Random(args.seed), args.duels)
    print("| Games | Length | Players | Half can win (how many) | With no final | The best wins | The next |")
    print("|---" * 7 + "|")
    for choice, length, players in product(args.games, args.lengths, args.players):
        rounds = rounds_for(GAME_CHOICES[choice], lengths[length])
        cups = list(islice(played_cups(games, rounds, players, not args.no_catch_up), args.cups))
        print("|", " | ".join([choice, length, str(players), *_figures(cups)]), "|", flush=True)


if __name__ == "__main__":
    main()
