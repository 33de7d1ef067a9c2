"""Who meets whom, how each game is played, and the one rating scale that fits the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game import hens
from game.core.levels import STRENGTHS, expected_score
from game.hens.board import PRINTED_GOALS, QUICK_GOALS
from game.hens.rules import FOXES, HENS
from game.tools.ladder.games import play_out, player_named

Name = int | str  # a strength or a stand-in

GOALS = {"Classic": PRINTED_GOALS, "Quick": QUICK_GOALS}
RATING_OF_STRENGTH_1 = 400
PARKER = "parker"  # It plays only the foxes, and so gets no rating.

# Games on each side, by the higher strength in the pairing: the upper ones think for far longer.
_GAMES = dict(zip(STRENGTHS, (100, 50, 50, 50, 50, 50, 26, 13, 8, 8, 8, 4), strict=True))
_STAND_INS_MEET = {"child": (1, 2, 3), "beginner": (3, 4)}
_LAST_TO_MEET_TWO_BELOW = 8
_LAST_TO_PLAY_ITSELF = 9
_FIRST_TO_MEET_THE_PARKER = 6


class Pairing(NamedTuple):
    hens: Name
    foxes: Name
    length: str


# How often the hens won ("hens"), the foxes won ("foxes"), or neither (None).
Results = dict[Pairing, Counter[str | None]]


def schedule(scale: float = 1) -> list[tuple[Pairing, int]]:
    """Every game as its pairing and its number there, the quick thinkers first."""
    return [
        (pairing, number)
        for strength in STRENGTHS
        for pairing, share in _pairings_of(strength)
        for number in range(max(1, round(_GAMES[strength] * share * scale)))
    ]


def _pairings_of(strength: int) -> Iterator[tuple[Pairing, float]]:
    rivals: dict[Name, float] = {name: 1 for name, met in _STAND_INS_MEET.items() if strength in met}
    if strength > 1:
        rivals[strength - 1] = 1
    if 2 < strength <= _LAST_TO_MEET_TWO_BELOW:
        rivals[strength - 2] = 0.2
    for rival, share in rivals.items():
        for length in GOALS:
            yield Pairing(strength, rival, length), share
            yield Pairing(rival, strength, length), share
    if strength <= _LAST_TO_PLAY_ITSELF:
        yield Pairing(strength, strength, "Quick"), 1.5
    if strength >= _FIRST_TO_MEET_THE_PARKER:
        yield Pairing(strength, PARKER, "Classic"), 1 if strength == _FIRST_TO_MEET_THE_PARKER else 0.5


def winner_of(pairing: Pairing, number: int, seed: int) -> str | None:
    start = hens.start(hens.Rules().with_goals(GOALS[pairing.length]))
    rng = Random(f"{seed} {pairing.hens} {pairing.foxes} {pairing.length} {number}")
    outcome = play_out(start, player_named(pairing.hens), player_named(pairing.foxes), rng).outcome
    return outcome.winner if outcome else None


def fit_ratings(results: Results) -> dict[Name, int]:
    """The ratings under which each player's expected score is the one it got, to the nearest ten."""
    scores: dict[Name, dict[Name, list[float]]] = defaultdict(dict)
    for (one, other, _), winners in results.items():
        if one != other and other != PARKER:
            for player, rival, side in (one, other, HENS), (other, one, FOXES):
                # Each pair starts from one draw, or a clean sweep would be worth endless points.
                tally = scores[player].setdefault(rival, [0.5, 1])
                tally[0] += winners[side] + winners[None] / 2
                tally[1] += winners.total()
    ratings = dict.fromkeys(scores, 0.0)
    for _ in range(3000):
        for player, rivals in scores.items():
            surplus = sum(
                points - games * expected_score(ratings[player], ratings[rival])
                for rival, (points, games) in rivals.items()
            )
            ratings[player] += 400 * surplus / sum(games for _, games in rivals.values())
    return {player: RATING_OF_STRENGTH_1 + int(round(ratings[player] - ratings[1], -1)) for player in ratings}
