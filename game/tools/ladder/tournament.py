"""Who meets whom, how each game is played, and the one rating scale that fits the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate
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
_LEAST_STEP = 20  # from one strength to the next, with any side
PARKER, WALL = "parker", "wall"  # Each plays only one side, and so gets no rating.

# Games on each side, by the higher strength in the pairing: the upper ones think for far longer.
_GAMES = {
    "Classic": dict(zip(STRENGTHS, (30, 40, 40, 40, 40, 40, 24, 16, 14, 12, 14, 10), strict=True)),
    "Quick": dict(zip(STRENGTHS, (60, 60, 60, 60, 60, 60, 40, 30, 24, 24, 30, 20), strict=True)),
}
_STAND_INS_MEET = {"child": (1, 2, 3), "beginner": (3, 4)}
_LAST_TO_MEET_TWO_BELOW = 8
_FIRST_TO_MEET_THE_PARKER, _GAMES_WITH_THE_PARKER = 6, 4
FIRST_TO_MEET_THE_WALL, _GAMES_WITH_THE_WALL = 9, 12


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
        for pairing, games in _pairings_of(strength)
        for number in range(max(1, round(games * scale)))
    ]


def _pairings_of(strength: int) -> Iterator[tuple[Pairing, float]]:
    rivals: dict[Name, float] = {name: 1 for name, met in _STAND_INS_MEET.items() if strength in met}
    if strength > 1:
        rivals[strength - 1] = 1
    if 2 < strength <= _LAST_TO_MEET_TWO_BELOW:
        rivals[strength - 2] = 0.2
    for length in GOALS:
        for rival, share in rivals.items():
            yield Pairing(strength, rival, length), share * _GAMES[length][strength]
            yield Pairing(rival, strength, length), share * _GAMES[length][strength]
        if strength >= FIRST_TO_MEET_THE_WALL:
            yield Pairing(WALL, strength, length), _GAMES_WITH_THE_WALL
    if strength >= _FIRST_TO_MEET_THE_PARKER:
        yield Pairing(strength, PARKER, "Classic"), _GAMES_WITH_THE_PARKER


def winner_of(pairing: Pairing, number: int, seed: int) -> str | None:
    start = hens.start(hens.Rules().with_goals(GOALS[pairing.length]))
    rng = Random(f"{seed} {pairing.hens} {pairing.foxes} {pairing.length} {number}")
    outcome = play_out(start, player_named(pairing.hens), player_named(pairing.foxes), rng).outcome
    return outcome.winner if outcome else None


def fit_ratings(results: Results) -> dict[Name, int]:
    """The ratings under which each player's expected score is the one it got, to the nearest ten."""
    scores: dict[Name, dict[Name, list[float]]] = defaultdict(dict)
    for (one, other, _), winners in results.items():
        if one != WALL and other != PARKER:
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


def fit_by_side(results: Results, ratings: Mapping[Name, int], side: str, length: str) -> dict[int, int]:
    """For each strength with that side: the overall rating that it takes to score one half against it."""
    leads = [_lead_of(strength, results, ratings, side, length) for strength in STRENGTHS]
    # A side helps neighbouring strengths alike, so each borrows from their games.
    padded = [leads[0], *leads, leads[-1]]
    fitted = (
        ratings[strength] + (below + 2 * own + above) / 4
        for strength, below, own, above in zip(STRENGTHS, padded, leads, padded[2:], strict=False)
    )
    rising = accumulate(fitted, lambda lower, rating: max(rating, lower + _LEAST_STEP))
    return {strength: int(round(rating, -1)) for strength, rating in zip(STRENGTHS, rising, strict=True)}


def _lead_of(strength: int, results: Results, ratings: Mapping[Name, int], side: str, length: str) -> int:
    """How much better than its overall rating it has played there."""
    meetings = [(ratings[strength], 1.0, 2)]  # Two draws, or a clean sweep would be worth endless points.
    for pairing, winners in results.items():
        player, rival = pairing[:2] if side == HENS else pairing[1::-1]
        if (player, pairing.length) == (strength, length) and rival in ratings:
            meetings.append((ratings[rival], winners[side] + winners[None] / 2, winners.total()))

    def surplus(lead: int) -> float:
        rating = ratings[strength] + lead
        return sum(points - games * expected_score(rating, rival) for rival, points, games in meetings)

    return min(range(-800, 801, 10), key=lambda lead: abs(surplus(lead)))
