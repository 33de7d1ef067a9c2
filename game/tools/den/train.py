"""Teaches Expert's networks for three to six players, by self-play.

The method is temporal-difference learning. A position's target is the mean over all six faces, and not the
one that fell, so the luck of the die adds almost no noise.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from game.cli.options import whole_number
from game.cli.progress_bar import tracked
from game.den.ai.tables import file_name
from game.den.rules import FACES, State, start
from game.tools.den import flags
from game.tools.den.batch import Games, Table
from game.tools.den.network import Floats, Network, untrained
from game.tools.den.openings import any_midgame, any_stocks

LESSONS_REMEMBERED = 8
STEPS_A_LESSON = 96
BATCH = 256
FIRST_RATE = 5e-3
RANDOM_SHARE = 0.1  # of the choices, so that the boards of careless players are seen too.
LEAST_ERROR = 0.003  # Added to each example's error, which is its weight in the draw for a batch.
SMALL_BOARD_SHAPES = 6
OPENINGS = 20_000
MIDGAME_SHARE = 0.3  # Of the openings.

Examples = tuple[Floats, Floats, Floats]  # Inputs, targets, and how wrong the network was about each.


class Course(NamedTuple):
    games_at_once: int
    rolls_a_lesson: int
    trace: float  # How much of a later surprise is passed back through each roll.
    cut_short: float  # Of the games at each roll, or the long ones would crowd out rounds 1 and 2.
    lessons: int


def course_for(table: Table) -> Course:
    if table.variant == "last-fox-home":  # With a trace, its weights run away.
        return Course(256, 16, 0, 0.04, lessons=200 * table.players)
    if len(table.hard_stops) > SMALL_BOARD_SHAPES:
        return Course(256, 16, 0.6, 0.04, lessons=400 * table.players)
    if table.players in (3, 4):  # These games are the longest, so surprises must travel furthest.
        return Course(256, 24, 0.7, 0.01, lessons=250 * table.players)
    return Course(256, 16, 0.6, 0.04, lessons=120 * table.players)


def train(table: Table, lessons: int, seed: int) -> Network:
    rng = np.random.default_rng(seed)
    network = untrained(table.players, rng)
    openings = Games.of([_opening(table, rng) for _ in range(OPENINGS)])
    games = openings[np.arange(course_for(table).games_at_once)]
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


def _opening(table: Table, rng: np.random.Generator) -> State:
    if rng.random() < MIDGAME_SHARE:
        return any_midgame(table, rng)
    return start(table.players, table.variant, any_stocks(table.players, rng))


def _play(
    table: Table, network: Network, games: Games, openings: Games, rng: np.random.Generator
) -> tuple[Games, Floats, Floats]:
    """Plays on, starting new games for finished ones. Gives the games, and inputs with their targets."""
    rows, course = np.arange(len(games)), course_for(table)
    history = []
    for _ in range(course.rolls_a_lesson):
        by_rolling = table.by_rolling(network, games)
        by_stopping = table.by_rolling(network, games.after_stop(games.can_stop))
        prefers_stop = games.prefers_stop(by_rolling, by_stopping)
        stops = games.can_stop & (prefers_stop ^ (rng.random(len(games)) < RANDOM_SHARE))
        rolling = games.after_stop(stops)
        outcomes, by_face = table.look_ahead(network, rolling)
        games = outcomes[rows * len(FACES) + rng.integers(len(FACES), size=len(games))]
        over = games.over | (rng.random(len(games)) < course.cut_short)
        games[over] = openings[rng.integers(len(openings), size=over.sum())]
        history.append(
            (rolling, np.where(stops[:, None], by_stopping, by_rolling), by_face.mean(axis=1), over)
        )

    inputs, targets = [], []
    surprise = np.zeros((len(games), table.players), dtype=np.float32)
    for rolling, believed, after_a_roll, over in reversed(history):
        target = after_a_roll + course.trace * surprise * ~over[:, None]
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
            network = train(table, args.lessons or course_for(table).lessons, args.seed)
            (args.out / file_name(variant, players)).write_bytes(network.numbers.astype("<f4").tobytes())


if __name__ == "__main__":
    main()
