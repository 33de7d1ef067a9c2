"""Games and helpers that the shots share."""

import random
from collections.abc import Callable

from game import den, hens
from game.core.seats import HUMAN, Seat, plain_seat
from game.den.match import DenMatch
from game.den.rules import STOP
from game.hens.match import HensMatch
from game.tools.driver import Driver

Shot = Callable[[Driver], None]
SHOTS: dict[str, Shot] = {}

LONG_NAMES = (
    "Maximiliane von Hohenfel",
    "W" * 24,
    "a&b <i>Ada</i>",
    "Αλεξάνδρα Παπαδοπούλου",
    "Екатерина 🦊",
    "さくら 花子",
)
CHAIN = ".../.../FH....F/H..H.HH/HHHH.HH/HHH/HHH f -"
KIDNAP = ".../.../FH...F./H.HHHHH/HHHHHHH/HHH/HHH h a5"
RETURN = ".../.../.H.F.../H.HH.HH/HHHHHHH/HHH/HHH r -"


def shot(function: Shot) -> Shot:
    SHOTS[function.__name__.replace("_", "-")] = function
    return function


def seats(*kinds: str) -> list[Seat]:
    return [plain_seat(index, kind) for index, kind in enumerate(kinds)]


def crowd(count: int = 6) -> list[Seat]:
    return [plain_seat(index, HUMAN, name) for index, name in enumerate(LONG_NAMES[:count])]


def played_hens(players: list[Seat], moves: int, seed: int = 1) -> HensMatch:
    """Easy plays both sides, for that many moves or to the end."""
    match, rng = HensMatch(players), random.Random(seed)
    while len(match.moves) < moves and not match.is_over:
        match.play(hens.choose(match.state, "easy", rng))
    return match


def played_den(players: list[Seat], moves: int, seed: int = 1) -> DenMatch:
    match, rng = DenMatch(players, seed=seed), random.Random(seed)
    while len(match.moves) < moves and not match.is_over:
        if den.choose(match.state, "easy", rng) == STOP:
            match.play(STOP)
        else:
            match.roll()
    return match


def den_at_risk(players: list[Seat]) -> DenMatch:
    """The first seat may stop, and a number is full."""
    match = played_den(players, 30)
    while match.state.player or not (match.state.can_stop and match.state.full_numbers):
        match = played_den(players, len(match.moves) + 1)
    return match


def begin(driver: Driver, match: DenMatch | HensMatch, *clicks: str) -> None:
    driver.app.go.play(match, seed=1)
    click(driver, *clicks)


def click(driver: Driver, *keys: str) -> None:
    for key in keys:
        driver.settle()
        driver.click(key)
    driver.settle()


def fill_library(driver: Driver) -> None:
    matches: list[DenMatch | HensMatch] = [played_den(seats(HUMAN, "easy"), 999, seed) for seed in range(5)]
    matches += [played_hens(seats(HUMAN, "hard"), 999), played_den(crowd(), 40), played_hens(crowd(2), 30)]
    (driver.app.home / "games").mkdir(parents=True, exist_ok=True)
    for match in matches:
        driver.app.library.keep(match)
        driver.app.library.flush()
    (driver.app.home / "games" / "letter.json").write_text('{"format": 1, "game": "he', encoding="utf-8")
