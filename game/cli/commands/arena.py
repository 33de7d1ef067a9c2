"""The `arena` command: computer against computer, with no window."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from contextlib import closing

from game.cli import options
from game.cli.contests import LONGEST_OPENING, ArenaGame, DenContest, HensContest
from game.cli.process import INTERRUPTED, complain
from game.cli.progress_bar import tracked
from game.core.levels import LEVELS
from game.den.deals import CLASSIC
from game.errors import quoted

ABOUT = "play computer against computer, with no window"
USUAL_PLAYERS = ("hard", "easy")
MOST_GAMES = 10**7
MOST_JOBS = 60  # Windows can wait on no more.
MOST_SECONDS = 3600
DEN_GAMES_A_BATCH = 10  # They are so quick that sending them one by one would cost more than playing them.


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="contest", required=True, title="games")
    levels = ", ".join(LEVELS)

    den = games.add_parser("den", help="Fox Den, with the seats rotating")
    den.add_argument(
        "--players",
        type=options.seat_list(options.player(LEVELS)),
        metavar="LEVEL,LEVEL,...",
        help=f"2 to 6 of {levels} (default: {','.join(USUAL_PLAYERS)})",
    )
    options.add_den_rules(den)
    _add_common(den, games=1000)

    level = options.player(LEVELS, strengths=True)
    hens = games.add_parser("hens", help="Fox and Hens, each opening from both sides")
    hens.add_argument(
        "--players",
        type=options.seat_list(level, counts=(2,)),
        metavar="LEVEL,LEVEL",
        help=f"two of {levels}, or {options.A_STRENGTH} (default: {','.join(USUAL_PLAYERS)})",
    )
    hens.add_argument(
        "--hens", type=level, metavar="LEVEL", help="with --foxes, in place of --players: fixed sides"
    )
    hens.add_argument("--foxes", type=level, metavar="LEVEL", help="see --hens")
    hens.add_argument("--seconds", type=_seconds, help="thinking time a move (default: each level's own)")
    hens.add_argument(
        "--opening",
        type=options.whole_number(0, LONGEST_OPENING),
        default=6,
        metavar="STEPS",
        help="random steps before the players take over (default: %(default)s)",
    )
    options.add_house_rules(hens)
    _add_common(hens, games=20)


def run(args: Namespace) -> int:
    contest = _contest(args)
    results: Counter[ArenaGame] = Counter()
    status = 0
    try:
        with closing(_played(contest, args.games, min(args.jobs, args.games))) as games:
            results.update(tracked(games, "games", args.games))
    except KeyboardInterrupt:
        print(f"Interrupted after {results.total()} of {args.games} games.", file=sys.stderr)
        status = INTERRUPTED
    except BrokenExecutor:
        status = complain(f"a worker process died after {results.total()} of {args.games} games")
    if results:
        print(*contest.report(results), "Margins are for 95% confidence.", sep="\n")
    return status


def _add_common(parser: ArgumentParser, games: int) -> None:
    parser.add_argument(
        "--games", type=options.whole_number(1, MOST_GAMES), default=games, help="default: %(default)s"
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="the same seed gives the same dice and openings (default: 0)"
    )
    parser.add_argument(
        "--jobs",
        type=options.whole_number(1, MOST_JOBS),
        default=min(_cores(), MOST_JOBS),
        help="games played at once (default: one for each core)",
    )
    parser.set_defaults(refuse=parser.error)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) <= MOST_SECONDS:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"choose a time above 0 and up to {MOST_SECONDS}, not {quoted(text)}")


def _contest(args: Namespace) -> DenContest | HensContest:
    levels = tuple(args.players or USUAL_PLAYERS)
    if args.contest == "den":
        contest = DenContest(levels, args.variant, args.seed, args.stocks, args.length or CLASSIC)
        contest.opening(range(len(levels)))  # Refuses wrong stocks before any worker starts.
        return contest
    if fixed_sides := bool(args.hens or args.foxes):
        if args.players or not (args.hens and args.foxes):
            args.refuse("give either --players, or both --hens and --foxes")
        levels = (args.hens, args.foxes)
    return HensContest(levels, fixed_sides, options.house_rules(args), args.seconds, args.opening, args.seed)


def _played(contest: DenContest | HensContest, games: int, jobs: int) -> Generator[ArenaGame, None, None]:
    if jobs == 1:
        yield from map(contest.play, range(games))
    else:
        from game.cli.workers import in_parallel  # Only now, as every start of the program imports this file.

        yield from in_parallel(
            contest.play, games, jobs, DEN_GAMES_A_BATCH if isinstance(contest, DenContest) else 1
        )
