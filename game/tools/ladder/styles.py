"""Shows each character's style: how often it takes each kind of step, all in the same positions."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import fmean

from game import hens
from game.cli.options import whole_number
from game.core.levels import MOST_PAWS, STRENGTHS, level_of
from game.hens.ai.styles import STYLES
from game.hens.moves import Kind
from game.hens.rules import FOXES, HENS, State
from game.tools.ladder.games import player_named
from game.tools.ladder.report import table
from game.tools.ladder.tournament import GOALS

_MIDDLE_PAWS = STRENGTHS[1::MOST_PAWS]
_SHARE_OF_POSITIONS = 0.2


def quiet_positions(side: str, seed: int) -> Iterator[State]:
    """With nothing to steal or kidnap, from games between beginners at both lengths."""
    beginner = player_named("beginner")
    for number in count():
        rng = Random(f"styles {seed} {number}")
        state = hens.start(hens.Rules().with_goals(rng.choice(list(GOALS.values()))))
        while not state.outcome:
            is_quiet = all(move.kind is Kind.STEP for move in state.moves())
            if state.side == side and is_quiet and rng.random() < _SHARE_OF_POSITIONS:
                yield state
            state = state.after(beginner(state, rng))


def habits_of(strength: int, positions: Sequence[State]) -> list[float]:
    """The share of its steps that each style likes."""
    player, rng = player_named(strength), Random(strength)
    turns = [(state, player(state, rng)) for state in positions]
    return [fmean(style.likes(*turn) for turn in turns) for style in STYLES.values()]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m game.tools.ladder.styles", description=__doc__)
    parser.add_argument("--positions", type=whole_number(1, 10**6), default=600, help="for each side")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    args = parser.parse_args(arguments)
    rows = []
    for side in HENS, FOXES:
        positions = list(islice(quiet_positions(side, args.seed), args.positions))
        positions.sort(key=lambda state: state.rules.goals)  # The network is loaded for one set at a time.
        for strength in _MIDDLE_PAWS:
            shares = (f"{share:.0%}" for share in habits_of(strength, positions))
            rows.append([side.title(), f"{level_of(strength).title()} 2", *shares])
    print(table(["Side", "Level, paws", *(style.name.capitalize() for style in STYLES.values())], rows))


if __name__ == "__main__":
    main()
