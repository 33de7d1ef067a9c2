"""How many games Fair rival takes to come within one strength of a newcomer who plays as a strength does."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from game.cli.options import whole_number
from game.core.seats import HUMAN, plain_seat, seat_for
from game.hens import Rules
from game.hens.match import SIDES, HensMatch
from game.hens.rules import HENS
from game.modes.statistics import Household
from game.modes.summaries import Summary, summary_of
from game.tools.ladder.report import table
from game.tools.ladder.tournament import GOALS, Pairing, winner_of

_NEWCOMERS = (2, 5, 8, 11)
_MOST_GAMES = 30


def games_to_place(strength: int, side: str, length: str, seed: int) -> int:
    """The newcomer keeps to one side and one length, and always takes the rival that is offered."""
    games: list[tuple[str, Summary]] = []
    order = 1 if side == HENS else -1
    while len(games) < _MOST_GAMES:
        own = Household(games, {"newcomer": "newcomer"}).of("newcomer")
        rival = own.fair_rival(SIDES[side == HENS], length == "Quick")
        if abs(rival - strength) <= 1:
            break
        seats = [replace(plain_seat(0, HUMAN), person="newcomer"), seat_for(1, rival)]
        match = HensMatch(seats[::order], Rules().with_goals(GOALS[length]))
        hens, foxes = [strength, rival][::order]
        if winner := winner_of(Pairing(hens, foxes, length), len(games), seed):
            match.resign(1 - SIDES.index(winner))
        else:
            match.agree_draw()
        games.append(("", summary_of(match)))
    return len(games)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m game.tools.ladder.placing", description=__doc__)
    parser.add_argument("--runs", type=whole_number(1, 1000), default=5, help="for each median")
    parser.add_argument("--seed", type=int, default=100, help="of the first run (default: %(default)s)")
    args = parser.parse_args(arguments)
    seeds = range(args.seed, args.seed + args.runs)
    ways = [(side, length) for length in GOALS for side in SIDES]
    rows = (
        [strength, *(median(games_to_place(strength, *way, seed) for seed in seeds) for way in ways)]
        for strength in _NEWCOMERS
    )
    print(table(["Plays as strength", *(f"{side.title()}, {length}" for side, length in ways)], rows))


if __name__ == "__main__":
    main()
