"""Plays a stage with no window, with a script or a level in the person's seat."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.core.match import AnyMatch
from game.core.seats import seat_for
from game.den.match import DenMatch, fair_die
from game.games import GAMES
from game.hens.match import HensMatch
from game.modes.journey.stages import Stage
from game.paths import ASSETS
from game.tools.journey.targets import HELPED_CHILD
from game.tools.ladder.stand_ins import BEGINNER, CHILD

STAR_GAMES = ASSETS / "journey" / "star-games.json"  # The moves of games that earn each stage's stars.
_STAND_INS = {"child": CHILD, HELPED_CHILD: CHILD, "beginner": BEGINNER}
# Assumed seconds for a move with its animation, by a person and by the computer.
_SECONDS = {HensMatch.game: (7.0, 1.5), DenMatch.game: (2.5, 1.5)}


def _chooser(game: str, player: str) -> Callable[[Any, Random], Any]:
    if stand_in := _STAND_INS.get(player):
        return stand_in.den_choice if game == DenMatch.game else stand_in.hens_move
    return lambda state, rng: GAMES[game].choose(state, seat_for(0, player), rng)


def play(stage: Stage, player: str, seed: int) -> AnyMatch:
    match, rng = stage.match(head_start=player == HELPED_CHILD), Random(f"{stage.id} {seed}")
    if isinstance(match, DenMatch):
        match.die = fair_die(rng.getrandbits(32))
    choose, spec = _chooser(stage.game, player), GAMES[stage.game]
    while not match.is_over:
        seat = match.seats[match.seat_to_act]
        match.make(choose(match.state, rng) if seat.is_person else spec.choose(match.state, seat, rng))
    return match


def minutes_of(stage: Stage, match: AnyMatch) -> float:
    own, others = _SECONDS[stage.game]
    played = range(match.inherited_moves, len(match.moves))
    return sum(own if match.seat_at(index) == stage.seat else others for index in played) / 60


def moves_of(match: AnyMatch) -> str:
    """Those that `replayed` takes."""
    return " ".join(map(str, match.moves[match.inherited_moves :]))


def replayed(stage: Stage, moves: str, head_start: bool = False) -> AnyMatch:
    match = stage.match(head_start=head_start)
    for move in moves.split():
        match.replay(move)
    return match


def games_of(stage: Stage, player: str, seeds: range, cache: Path | None = None) -> list[AnyMatch]:
    """The cache knows a stage by its set-up. Empty it when an opponent has changed."""
    if cache is None:
        return [play(stage, player, seed) for seed in seeds]
    is_helped = player == HELPED_CHILD
    rules = {**stage.rules, **(stage.head_start if is_helped else {})}
    rivals = stage.side, stage.strength, stage.opponents
    set_up = json.dumps([rules, stage.start, stage.prelude, rivals, seeds.start])
    path = cache / f"{stage.id}-{player}-{hashlib.sha256(set_up.encode()).hexdigest()[:8]}.txt"
    cache.mkdir(parents=True, exist_ok=True)
    path.touch()
    kept = path.read_text(encoding="utf-8").splitlines()[: len(seeds)]
    matches = [replayed(stage, moves, is_helped) for moves in kept]
    for seed in seeds[len(matches) :]:
        matches.append(play(stage, player, seed))
        with path.open("a", encoding="utf-8") as file:
            print(moves_of(matches[-1]), file=file)
    return matches
