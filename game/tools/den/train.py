"""Teaches Expert's networks for three to six players, by self-play.

The method is temporal-difference learning. A position's target is the mean over all six faces, and not the
one that fell, so the luck of the die adds almost no noise.
"""

from collections import deque

import numpy as np

from game.cli.options import whole_number
from game.cli.progress_bar import tracked
from game.den.ai.tables import file_name
from game.den.rules import FACES, State, start
from game.tools.den import flags
from game.tools.den.batch import Games, Table
from game.tools.den.network import Floats, Network, untrained
from game.tools.den.openings import any_midgame, any_stocks

GAMES_AT_ONCE = 256
ROLLS_A_LESSON = 16
LESSONS_REMEMBERED = 8
STEPS_A_LESSON = 96
BATCH = 256
FIRST_RATE = 5e-3
TRACE = 0.6  # How much of a later surprise is passed back through each roll.
RANDOM_SHARE = 0.1  # of the choices, so that the boards of careless players are seen too.
LEAST_ERROR = 0.003  # Added to each example's error, which is its weight in the draw for a batch.
OPENINGS = 20_000
MIDGAME_SHARE = 0.3  # Of the openings.
CUT_SHORT = 0.04  # Of the games at each roll, or the long ones would crowd out rounds 1 and 2.

Examples = tuple[Floats, Floats, Floats]  # Inputs, targets, and how wrong the network was about each.


def train(table: Table, lessons: int, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    network = untrained(table.players, rng)
    openings = Games.of([_opening(table, rng) for _ in range(OPENINGS)])
    games = openings[np.arange(GAMES_AT_ONCE)]
    memory: deque[Examples] = deque(maxlen=LESSONS_REMEMBERED)
    for lesson in tracked(range(lessons), f"{table.variant}, {table.players} players"):
        games, inputs, targets = _play(table, network, games, openings, rng)
        memory.append((inputs, targets, np.abs(network.chances(inputs) - targets).max(axis=1)))
        inputs, targets, errors = map(np.concatenate, zip(*memory, strict=True))
        # Rare positions that it gets wrong would drown among the many that it knows.
        weights = errors.astype(np.float64) + LEAST_ERROR
        for rows in rng.choice(len(inputs), size=(STEPS_A_LESSON, BATCH), p=weights / weights.sum()):
            network.learn(inputs[rows], targets[rows], FIRST_RATE * (1 - lesson / lessons) ** 2)
    return network


def usual_lessons(table: Table) -> int:
    """The board of 15 spaces has 132 shapes to learn, and the small one 6."""
    return table.players * (400 if len(table.hard_stops) > 6 else 120)


def _opening(table: Table, rng: np.random.Generator) -> State:
    if rng.random() < MIDGAME_SHARE:
        return any_midgame(table, rng)
    return start(table.players, table.variant, any_stocks(table.players, rng))


def _play(
    table: Table, network: Network, games: Games, openings: Games, rng: np.random.Generator
) -> tuple[Games, Floats, Floats]:
    """Plays on, starting new games for finished ones. Gives the games, and inputs with their targets."""
    rows = np.arange(len(games))
    history = []
    for _ in range(ROLLS_A_LESSON):
        by_rolling = table.by_rolling(network, games)
        by_stopping = table.by_rolling(network, games.after_stop(games.can_stop))
        prefers_stop = games.prefers_stop(by_rolling, by_stopping)
        stops = games.can_stop & (prefers_stop ^ (rng.random(len(games)) < RANDOM_SHARE))
        rolling = games.after_stop(stops)
        outcomes, by_face = table.look_ahead(network, rolling)
        games = outcomes[rows * len(FACES) + rng.integers(len(FACES), size=len(games))]
        over = games.over | (rng.random(len(games)) < CUT_SHORT)
        games[over] = openings[rng.integers(len(openings), size=over.sum())]
        history.append(
            (rolling, np.where(stops[:, None], by_stopping, by_rolling), by_face.mean(axis=1), over)
        )

    inputs, targets = [], []
    surprise = np.zeros((len(games), table.players), dtype=np.float32)
    for rolling, believed, after_a_roll, over in reversed(history):
        target = after_a_roll + TRACE * surprise * ~over[:, None]
        surprise = target - believed
        inputs.append(table.inputs(rolling))
        targets.append(table.from_the_mover(rolling, target))
    return games, np.concatenate(inputs), np.concatenate(targets)


def main() -> None:
    parser = flags.parser_for("train", __doc__)
    flags.add_sampling(parser, seed=0)
    flags.add_folder(parser)
    parser.add_argument("--lessons", type=whole_number(1, 10**6), help="default: by the size of the table")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for variant in args.variants:
        for players in args.players:
            table = Table(variant, players)
            network = train(table, args.lessons or usual_lessons(table), args.seed)
            (args.out / file_name(variant, players)).write_bytes(network.numbers.astype("<f4").tobytes())


if __name__ == "__main__":
    main()
