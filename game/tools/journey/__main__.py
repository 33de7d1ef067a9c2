"""Plays the journey's stages with scripts and levels, and prints how often each wins and earns each star.

It ends with status 1 if a stage misses its target. With --keep it also rewrites the stored games.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import mean

from game.cli.margins import score_and_margin
from game.core.levels import LEVELS
from game.core.match import AnyMatch
from game.den.match import DenMatch
from game.modes.journey.choices import risky_choices
from game.modes.journey.stages import STARS_A_STAGE, Stage, all_games
from game.tools.journey import targets
from game.tools.journey.games import STAR_GAMES, games_of, minutes_of, moves_of
from game.tools.journey.targets import HELPED_CHILD, targets_of

_PLAYERS = ("child", "beginner", *LEVELS)
_HEADER = (
    "| Stage | Player | Games | Wins | Second star | Third star | Draws "
    f"| {targets.RISKY_CHOICES} risky choices | Minutes | Target |"
)


def _brings_risky_choices(stage: Stage, match: AnyMatch) -> bool:
    return isinstance(match, DenMatch) and targets.RISKY_CHOICES in risky_choices(match, stage.seat)


def report(stage: Stage, player: str, matches: list[AnyMatch]) -> tuple[str, bool]:
    """A row of the table, and whether it is within the targets."""
    games, stars = len(matches), [stage.stars_in(match) for match in matches]
    wins, *aims = (sum(star in earned for earned in stars) for star in range(STARS_A_STAGE))
    draws, target = sum(match.winner is None for match in matches), targets_of(stage).get(player)
    risky = sum(_brings_risky_choices(stage, match) for match in matches)
    is_met = not target or target[0] <= wins / games <= target[1]
    if target and player != HELPED_CHILD:
        is_met &= draws / games <= targets.MOST_DRAWS
        if stage.aims and not stage.side:
            is_met &= min(aims) / games >= targets.LEAST_FOR_A_STAR
    if player == targets.player_for(stage) and not stage.side:
        is_met &= risky / games >= targets.LEAST_GAMES_WITH_RISKY_CHOICES
    cells = (
        f"{stage.number} {stage.id}",
        player,
        games,
        "{:.0%} ± {:.0%}".format(*score_and_margin(wins, 0, games - wins)),
        *("" if stage.is_opener else f"{hits / games:.0%}" for hits in aims),
        f"{draws / games:.0%}",
        "" if stage.side else f"{risky / games:.0%}",
        f"{mean(minutes_of(stage, match) for match in matches):.1f}",
        ("met" if is_met else "MISSED") if target else "",
    )
    return f"| {' | '.join(map(str, cells))} |", is_met


def _keep(stage: Stage, matches: list[AnyMatch]) -> None:
    """Stores the fewest and shortest games that earn every star between them."""
    kept: list[str] = []
    missing = set(range(1 + len(stage.aims)))
    for match in sorted(matches, key=lambda match: (-len(stage.stars_in(match)), len(match.moves))):
        if missing & stage.stars_in(match):
            missing -= stage.stars_in(match)
            kept.append(moves_of(match))
    if missing:
        sys.exit(f"No game earned every star of {stage.id}. Try more games or a stronger player.")
    stored = json.loads(STAR_GAMES.read_bytes()) | {stage.id: kept}
    in_order = {other.id: stored[other.id] for other in all_games() if other.id in stored}
    STAR_GAMES.write_text(json.dumps(in_order, indent=1) + "\n", encoding="utf-8", newline="\n")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m game.tools.journey", description=__doc__)
    parser.add_argument("--stages", nargs="+", type=int, metavar="NUMBER", help="default: all")
    parser.add_argument(
        "--players",
        nargs="*",
        choices=_PLAYERS,
        default=_PLAYERS,
        help="beside those that a stage's targets name (default: all)",
    )
    parser.add_argument("--games", type=int, default=100, help="for each stage and player (default: 100)")
    parser.add_argument("--seed", type=int, default=0, help="of the first game (default: 0)")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games, for the next run")
    parser.add_argument("--keep", action="store_true", help=f"rewrite {STAR_GAMES.name}")
    args = parser.parse_args(arguments)
    if args.games < 1:
        parser.error("--games is at least 1")
    print(_HEADER, "|---" * (_HEADER.count("|") - 1) + "|", sep="\n")
    all_met = True
    for stage in all_games():
        if args.stages and stage.number not in args.stages:
            continue
        played = []
        for player in (*_PLAYERS, HELPED_CHILD):
            if player in args.players or player in targets_of(stage):
                matches = games_of(stage, player, range(args.seed, args.seed + args.games), args.cache)
                row, is_met = report(stage, player, matches)
                print(row, flush=True)
                played += [] if player == HELPED_CHILD else matches
                all_met &= is_met
        if args.keep:
            _keep(stage, played)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
