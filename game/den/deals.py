"""How many foxes each seat gets: by the length of the game, and by its player's head start.

Classic is the printed deal, which favours those who start. Beside it each table has one fair length,
staggered by seat. `python -m game.tools.den.deals` finds those, and writes the file that this module reads.
"""

import json
from collections.abc import Sequence
from functools import cache

from game.den.ai.tables import FOLDER
from game.den.rules import PLAYER_COUNTS, VARIANTS, printed_deal
from game.errors import UnknownChoice, require_choice

CLASSIC, QUICK, PARTY = LENGTHS = ("classic", "quick", "party")
SMALLEST_PARTY = 4
DEALS_FILE = FOLDER / "den-deals.json"
_SHARE_A_STEP = 1 / 6  # Of a stock. For two players that makes 25, 20 and 15 against 30.


def deal(players: int, length: str = CLASSIC, variant: str = "classic") -> tuple[int, ...]:
    """Each seat's foxes. "quick" is for 2 or 3 players, and "party" for 4 to 6."""
    require_choice("the number of players", players, PLAYER_COUNTS)
    require_choice("length", length, LENGTHS)
    require_choice("variant", variant, VARIANTS)
    if length == CLASSIC:
        return printed_deal(players)
    if length != fair_length(players):
        raise UnknownChoice(
            "wrong-length",
            "the length for {players} players is classic or {fair}, not {length}",
            players=players,
            fair=fair_length(players),
            length=length,
        )
    return tuple(_fair_deals()[variant][str(players)])


def fair_length(players: int) -> str:
    return PARTY if players >= SMALLEST_PARTY else QUICK


def stocks_for(head_starts: Sequence[int], length: str, variant: str = "classic") -> tuple[int, ...]:
    """The deal, less each seat's head start. One that everybody has is none."""
    dealt = deal(len(head_starts), length, variant)
    steps = [head_start - min(head_starts) for head_start in head_starts]
    return tuple(
        stock - round(stock * step * _SHARE_A_STEP) for stock, step in zip(dealt, steps, strict=True)
    )


def length_of(stocks: Sequence[int], head_starts: Sequence[int], variant: str) -> str | None:
    """The length that deals these stocks, or None if somebody chose them."""
    lengths = CLASSIC, fair_length(len(stocks))
    return next((each for each in lengths if stocks_for(head_starts, each, variant) == tuple(stocks)), None)


def halved_deal(players: int) -> tuple[int, ...]:
    """Stored Quick games have this deal."""
    return tuple((stock + 1) // 2 for stock in printed_deal(players))


@cache
def _fair_deals() -> dict[str, dict[str, list[int]]]:
    return dict(json.loads(DEALS_FILE.read_bytes()))
