"""The arena's contests: how game number n is played, and how the results read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game import den, hens
from game.cli.margins import score_and_margin
from game.den.deals import CLASSIC
from game.den.rules import FACES, ROLL, STOP
from game.den.rules import State as DenState
from game.hens.match import SIDES
from game.hens.moves import Kind
from game.hens.rules import FOXES, HENS, State

LONGEST_OPENING = 12


class ArenaGame(NamedTuple):
    """Players are counted by their place on the command line."""

    first: int  # Who began, and so had the hens.
    winner: int | None
    reason: str = ""


@dataclass(frozen=True)
class DenContest:
    """Each run of dice is played once from every seat.

    It matters whose board a player inherits, so each run also draws a new order round the table.
    """

    levels: tuple[str, ...]
    variant: str
    seed: int
    stocks: tuple[int, ...] | None = None  # Each goes round the table with its player.
    length: str = CLASSIC  # Its deal stays with the seats.

    def opening(self, seated: Sequence[int]) -> DenState:
        """`seated` has the player in each seat."""
        players = len(self.levels)
        if self.stocks is None:
            return den.start(players, self.variant, den.deal(players, self.length, self.variant))
        by_player = den.start(players, self.variant, self.stocks).stocks
        return den.start(players, self.variant, [by_player[player] for player in seated])

    def play(self, number: int) -> ArenaGame:
        players = len(self.levels)
        run, shift = divmod(number, players)
        order = Random(f"order {self.seed} {run}").sample(range(players), players)
        seated = order[shift:] + order[:shift]
        dice = [Random(f"dice {self.seed} {run} {seat}") for seat in range(players)]
        rng = Random(f"choices {self.seed} {number}")
        state = self.opening(seated)
        while state.winner is None:
            choice = den.choose(state, self.levels[seated[state.player]], rng)
            state = state.play(str(dice[state.player].choice(FACES)) if choice == ROLL else STOP)
        return ArenaGame(seated[0], seated[state.winner])

    def report(self, results: Counter[ArenaGame]) -> list[str]:
        games = results.total()
        stocks = f", stocks {','.join(map(str, self.stocks))}" if self.stocks else ""
        dealt = stocks if self.length == CLASSIC else f", {self.length}"
        lines = [f"Fox Den, {self.variant}{dealt}, seed {self.seed}: {_games(games)}, seats rotating"]
        for player, level in enumerate(self.levels):
            won = sum(count for result, count in results.items() if result.winner == player)
            lines.append(f"{player + 1}. {level:<6} wins {_score(won, 0, games - won)}  ({won} won)")
        return lines


@dataclass(frozen=True)
class HensContest:
    """Each opening is played from both sides, unless the sides are fixed."""

    levels: tuple[str | int, ...]
    fixed_sides: bool
    rules: hens.Rules
    seconds: float | None
    opening_steps: int
    seed: int

    def play(self, number: int) -> ArenaGame:
        opening, first = (number, 0) if self.fixed_sides else divmod(number, 2)
        player_of = {HENS: first, FOXES: 1 - first}
        state = quiet_opening(self.rules, self.opening_steps, Random(f"opening {self.seed} {opening}"))
        rng = Random(f"choices {self.seed} {number}")
        while (outcome := state.outcome) is None:
            state = state.play(hens.choose(state, self.levels[player_of[state.side]], rng, self.seconds))
        return ArenaGame(first, player_of[outcome.winner] if outcome.winner else None, outcome.reason)

    def report(self, results: Counter[ArenaGame]) -> list[str]:
        changed = [
            f"{name}={value}"
            for name, value in vars(self.rules).items()
            if value != getattr(hens.Rules, name)
        ]
        rules = ", ".join(changed) or "default rules"
        lines = [f"Fox and Hens, {rules}, seed {self.seed}: {_games(results.total())}"]
        for player, level in enumerate(self.levels):
            as_hens, as_foxes = (_record(results, player, first) for first in (player, 1 - player))
            won, drawn, lost = map(sum, zip(as_hens, as_foxes, strict=True))
            lines.append(f"{player + 1}. {level:<6} scores {_score(won, drawn, lost)}")
            for side, record in zip(SIDES, (as_hens, as_foxes), strict=True):
                if any(record):
                    lines.append("     as {:<6} {} won, {} drawn, {} lost".format(side + ":", *record))
        endings = Counter(result.reason for result in results.elements())
        return [
            *lines,
            "Endings: " + ", ".join(f"{reason} {count}" for reason, count in endings.most_common()),
        ]


def quiet_opening(rules: hens.Rules, steps: int, rng: Random) -> State:
    """The position after some random steps, in none of which a hen is left to be stolen."""
    line = [hens.start(rules)]
    while len(line) <= steps:
        quiet = [after for after in map(line[-1].after, line[-1].moves()) if _is_quiet(after)]
        line = [*line, rng.choice(quiet)] if quiet else line[:1]
    return line[-1]


def _is_quiet(state: State) -> bool:
    return state.outcome is None and all(move.kind is Kind.STEP for move in state.moves())


def _record(results: Counter[ArenaGame], player: int, first: int) -> list[int]:
    """Won, drawn and lost, in the games that `first` began."""
    winners = Counter(result.winner for result in results.elements() if result.first == first)
    return [winners[player], winners[None], winners[1 - player]]


def _score(won: int, drawn: int, lost: int) -> str:
    score, margin = score_and_margin(won, drawn, lost)
    return f"{score:6.1%} +/- {margin:.1%}"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
