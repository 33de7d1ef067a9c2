"""Finds the fair deal of each table, Quick or Party, and writes them to assets/tables/den-deals.json.

Hards play the candidates, which is quick, and the network says how Experts would share the wins. The best
few are then played by Experts too. The limits here are stricter than those that `measure` holds the deals to.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from game.cli.progress_bar import tracked
from game.den.ai.prospects import chances
from game.den.deals import DEALS_FILE, PARTY, fair_length
from game.den.rules import FOXES, MOST_FOXES, PLAYER_COUNTS, VARIANTS, printed_deal, start
from game.tools.den import flags
from game.tools.den.batch import Table
from game.tools.den.fairness import Fairness, among_experts, among_hards

SEED = 0
HARD_GAMES, EXPERT_GAMES = 4000, 500
BEGINNINGS, FINALISTS = 4, 3
SMALLEST = 10  # The biggest head start halves a stock, and 5 must be left.
WIDEST_STAGGER = 4
LEAST_CHOICE = 0.88
LONGEST = {"quick": 0.5, "party": 1.2}  # In rolls, as a share of Classic for two.
PRICE_OF_LENGTH = 0.01  # The unevenness that is worth the rolls of one more Classic game.

Stocks = tuple[int, ...]


class Search:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._length = fair_length(table.players)
        self._classic_rolls = among_hards(Table(table.variant, 2), printed_deal(2), HARD_GAMES, SEED).rolls
        self._fault = cache(self._fault_among_hards)

    def best(self) -> Stocks:
        found = {self._improved((size,) * self.table.players) for size in self._sizes()}
        finalists = sorted(found, key=self._fault)[:FINALISTS]
        return min(finalists, key=self._fault_among_both)

    def _sizes(self) -> Iterator[int]:
        """The even deals to begin from: the few that come nearest as they are."""
        evens = filter(
            self._is_allowed, ((size,) * self.table.players for size in range(SMALLEST, FOXES // 2))
        )
        return (even[0] for even in sorted(evens, key=self._fault)[:BEGINNINGS])

    def _improved(self, stocks: Stocks) -> Stocks:
        """Adds or takes single foxes, or moves one between seats, for as long as that helps."""
        while True:
            best = min(filter(self._is_allowed, _neighbours(stocks)), key=self._fault)
            if self._fault(best) >= self._fault(stocks):
                return stocks
            stocks = best

    def _is_allowed(self, stocks: Stocks) -> bool:
        fewest, most = (FOXES + 1, MOST_FOXES) if self._length == PARTY else (0, FOXES - 1)
        return fewest <= sum(stocks) <= most and min(stocks) >= max(SMALLEST, max(stocks) - WIDEST_STAGGER)

    @property
    def _most_rolls(self) -> float:
        return LONGEST[self._length] * self._classic_rolls

    def _fault_among_hards(self, stocks: Stocks) -> float:
        hards = among_hards(self.table, stocks, HARD_GAMES, SEED)
        estimated = np.array(chances(start(self.table.players, self.table.variant, stocks)))
        return max(self._fault_of(hards), self._fault_of(Fairness(estimated, hards.choice, hards.rolls)))

    def _fault_among_both(self, stocks: Stocks) -> float:
        hards = among_hards(self.table, stocks, 10 * HARD_GAMES, SEED)
        experts = among_experts(self.table, stocks, EXPERT_GAMES, SEED)
        return max(self._fault_of(hards), self._fault_of(experts))

    def _fault_of(self, played: Fairness) -> float:
        too_little_choice = max(0, LEAST_CHOICE - played.choice)
        too_long = max(0, played.rolls / self._most_rolls - 1)
        length = played.rolls / self._classic_rolls
        return played.unevenness + too_little_choice + too_long + PRICE_OF_LENGTH * length


def _neighbours(stocks: Stocks) -> Iterator[Stocks]:
    seats = range(len(stocks))
    for giver, taker in product([None, *seats], repeat=2):
        yield tuple(
            stock - (seat == giver) + (seat == taker) for seat, stock in zip(seats, stocks, strict=True)
        )


def main() -> None:
    parser = flags.parser_for("deals", __doc__)
    flags.add_folder(parser)
    args = parser.parse_args()
    deals = json.loads(DEALS_FILE.read_bytes()) if args.variants != VARIANTS else {}
    for variant, players in tracked(list(product(args.variants, PLAYER_COUNTS)), "tables"):
        deals.setdefault(variant, {})[str(players)] = Search(Table(variant, players)).best()
    lines = (f"  {json.dumps(variant)}: {json.dumps(by_size)}" for variant, by_size in deals.items())
    (args.out / DEALS_FILE.name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
