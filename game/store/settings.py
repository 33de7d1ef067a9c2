"""The player's settings, and the last choices made in set-up."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from game.core.record_keys import RecordKeys
from game.core.seats import HUMAN, Seat, plain_seat
from game.games import GAMES
from game.paths import ASSETS
from game.store.codec import one_of, overlaid, seat_to_json, whole_number
from game.store.json_file import JsonFile

SPEEDS = ("slow", "normal", "fast")
MODES = ("computer", "friends")
_THEMES = [path.stem for path in (ASSETS / "themes").glob("*.json")]
_VARIANTS = [variant for spec in GAMES.values() for variant in spec.variants]
_HOUSE_RULES = next(spec.house_rules for spec in GAMES.values() if spec.house_rules)


def _language(value: Any) -> str:
    code = re.fullmatch(r"\s*(?:([A-Za-z]{2,3})([-_][A-Za-z0-9]{2,8})?)?", str.rstrip(value))
    if not code:
        raise ValueError(value)
    return (code[1] or "").lower() + (code[2] or "")


def _window_size(value: Any) -> tuple[int, int] | None:
    if value is None:
        return None
    width, height = map(whole_number(200, 16384), value)
    return width, height


def _window_position(value: Any) -> tuple[int, int] | None:
    if value is None:
        return None
    left, top = map(whole_number(-65536, 65536), value)
    return left, top


def _volume(value: Any) -> Any:
    is_share = type(value) is float and 0 < value < 1  # Other programs write 0.35 for 35%.
    return whole_number(0, 100)(round(value * 100) if is_share else value)


def _usual_seat(mode: str, index: int) -> Seat:
    return plain_seat(index, "easy" if mode == "computer" and index > 0 else HUMAN)


def _usual_seats() -> dict[tuple[str, str], Sequence[Seat]]:
    return {(game, mode): (_usual_seat(mode, 0), _usual_seat(mode, 1)) for game in GAMES for mode in MODES}


@dataclass
class Settings(JsonFile):
    stem = "settings"

    volume: Annotated[int, _volume] = 70
    music_volume: Annotated[int, _volume] = 60
    muted: bool = False
    remarks: bool = True
    cheers: bool = True  # From phones.
    details: bool = False  # The move list and the figures.
    speed: Annotated[str, one_of(*SPEEDS)] = "normal"
    reduced_motion: bool = False
    large_print: bool = False
    by_ear: bool = False
    language: Annotated[str, _language] = ""  # The system's.
    full_screen: bool = False
    move_markers: bool = True
    place_by_hand: bool = False
    quick_placing_offered: bool = False
    foxes_at_bottom: bool = False
    maximised: bool = False
    window_size: Annotated[tuple[int, int] | None, _window_size] = None
    window_position: Annotated[tuple[int, int] | None, _window_position] = None
    variant: Annotated[str, one_of(*_VARIANTS)] = _VARIANTS[0]
    real_dice: bool = False
    house_rules: Any = _HOUSE_RULES
    two_games: bool = False
    quick: bool = False
    matched_opponent: bool = True
    theme: Annotated[str, one_of(*_THEMES)] = "classic"
    die: Annotated[str, str.strip] = "classic"
    person: Annotated[str, str.strip] = ""  # Whose lessons and puzzles are shown.
    seats: dict[tuple[str, str], Sequence[Seat]] = field(default_factory=_usual_seats)  # By (game, mode).

    def _to_json(self) -> dict[str, Any]:
        values = super()._to_json()
        for game, mode in values.pop("seats"):
            values[f"{game}_{mode}_seats"] = [
                seat_to_json(*pair) for pair in enumerate(self.seats[game, mode])
            ]
        return values

    @classmethod
    def _from_json(cls, data: dict[str, Any]) -> tuple[Settings, list[str]]:
        """A wrong part of the house rules or of a seat costs only itself."""
        settings, wrong = overlaid(cls(), RecordKeys(data), but="seats")
        rules = data.get("house_rules", {})
        settings.house_rules, slips = overlaid(_HOUSE_RULES, RecordKeys(rules if type(rules) is dict else {}))
        if slips or type(rules) is not dict:
            wrong.append("house_rules")
        for game, mode in settings.seats:
            if (listed := data.get(key := f"{game}_{mode}_seats")) is None:
                continue
            players = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
            players = players[: max(GAMES[game].seat_counts)] + [{}] * (2 - len(players))
            read = [overlaid(_usual_seat(mode, at), RecordKeys(player)) for at, player in enumerate(players)]
            settings.seats[game, mode] = tuple(seat for seat, _ in read)
            if players != listed or any(slips for _, slips in read):
                wrong.append(key)
        return settings, wrong
