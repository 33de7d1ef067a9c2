"""Badges, which mark a person's deeds in a finished game of any mode."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.levels import MOST_PAWS, paws_of
from game.core.match import AnyMatch
from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import SIDES, HensMatch
from game.hens.rules import FOXES, HENS, SHUT_IN
from game.modes.journey.stages import stage_of

Deed = Callable[[Any, int], bool]  # Of a finished match and a seat.


@dataclass(frozen=True)
class Badge:
    id: str
    picture: str  # A sprite.
    deed: Deed
    game: str | None = None  # With none, either game.


def _wins(condition: Deed = lambda *_: True) -> Deed:
    return lambda match, seat: match.winner == seat and not match.ended and condition(match, seat)


def _feat(key: str, least: int = 1) -> Deed:
    """One of the feats that the game's own story finds."""

    def deed(match: AnyMatch, seat: int) -> bool:
        return any(
            feat.key.startswith(key) and feat.count >= least
            for feat in GAMES[match.game].story.feats(match, seat)
        )

    return deed


def _beats(level: str) -> Deed:
    def fairly(match: AnyMatch, _: int) -> bool:
        rivals = [seat for seat in match.seats if seat.kind == level and paws_of(seat.level) == MOST_PAWS]
        return bool(rivals) and not (match.assisted or match.has_own_rules or match.has_own_start)

    return _wins(fairly)


BADGES = (
    Badge("flock", "hen-home", _wins(lambda _, seat: SIDES[seat] == HENS), HensMatch.game),
    Badge("hunter", "fox-smug", _wins(lambda _, seat: SIDES[seat] == FOXES), HensMatch.game),
    Badge("none-lost", "hen-happy", _feat("hens.none-lost")),
    Badge("kidnap", "fox-caged", _feat("hens.kidnaps")),
    Badge("escape", "cage", _feat("hens.escapes")),
    Badge("chain", "fox-leap", _feat("hens.chain", 3)),
    Badge("great-chain", "fox-dive", _feat("hens.chain", 5)),
    Badge("shut-in", "fox-shut-in", _wins(lambda match, _: match.outcome == SHUT_IN), HensMatch.game),
    Badge("none-home", "farm-crate", _feat("hens.none-home")),
    Badge("whisker", "feather", _feat("hens.photo-finish")),
    Badge("empty-paws", "paw", _wins(), DenMatch.game),
    Badge("run", "den-roll", _feat("den.run", 10)),
    Badge("sixes", "fox-peep-happy", _feat("den.sixes", 10)),
    Badge("comeback", "fox-run-1", _feat("den.comeback", 10)),
    Badge("clean", "den-stop", _feat("den.clean", 3)),
    Badge("full-table", "crown", _wins(lambda match, _: len(match.seats) == 6)),
    Badge("company", "fox-cheer", lambda match, _: sum(seat.is_person for seat in match.seats) > 1),
    *(Badge(level, f"level-{level}", _beats(level)) for level in ("easy", "medium", "hard", "expert")),
)


def badges_in(match: AnyMatch, seat: int) -> list[Badge]:
    """None for a game that somebody else began or finished, or that began from a position of one's own."""
    if match.changed_hands or (match.has_own_start and not stage_of(match)) or not match.moves:
        return []
    return [badge for badge in BADGES if badge.game in (None, match.game) and badge.deed(match, seat)]
