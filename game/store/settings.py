"""The player's settings, and the last choices made in set-up."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from game.core.record_keys import RecordKeys, word
from game.core.seats import HUMAN, Seat, plain_seat
from game.den.rules import VARIANTS
from game.errors import require_choice
from game.games import GAMES
from game.hens.board import Rules
from game.paths import ASSETS
from game.store.json_file import JsonFile, Reader, switch, whole_number
from game.store.records.fields import has_wrong_value, overlaid, seat_as_json

SPEEDS = ("slow", "normal", "fast")
MODES = ("computer", "friends")


def _one_of(*choices: object) -> Reader:
    def read(value: Any) -> Any:
        require_choice("the setting", word(value), choices)
        return word(value)

    return read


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


_READERS: dict[str, Reader] = {
    "volume": _volume,
    "music_volume": _volume,
    "muted": switch,
    "remarks": switch,
    "details": switch,
    "maximised": switch,
    "quick_placing_offered": switch,
    "quick": switch,
    "matched_opponent": switch,
    "person": str.strip,
    "theme": _one_of(*(path.stem for path in (ASSETS / "themes").glob("*.json"))),
    "die": str.strip,
    "speed": _one_of(*SPEEDS),
    "reduced_motion": switch,
    "language": _language,
    "full_screen": switch,
    "move_markers": switch,
    "place_by_hand": switch,
    "foxes_at_bottom": switch,
    "window_size": _window_size,
    "window_position": _window_position,
    "variant": _one_of(*VARIANTS),
    "real_dice": switch,
    "two_games": switch,
}


def _usual_seat(mode: str, index: int) -> Seat:
    return plain_seat(index, "easy" if mode == "computer" and index > 0 else HUMAN)


def _usual_seats() -> dict[tuple[str, str], Sequence[Seat]]:
    return {(game, mode): (_usual_seat(mode, 0), _usual_seat(mode, 1)) for game in GAMES for mode in MODES}


@dataclass
class Settings(JsonFile):
    """`Settings.load(home)`, assign to the fields, then `save()`."""

    stem = "settings"

    volume: int = 70
    music_volume: int = 60
    muted: bool = False
    remarks: bool = True
    details: bool = False  # The move list and the figures.
    speed: str = "normal"
    reduced_motion: bool = False
    language: str = ""  # The system's.
    full_screen: bool = False
    move_markers: bool = True
    place_by_hand: bool = False
    quick_placing_offered: bool = False
    foxes_at_bottom: bool = False
    maximised: bool = False
    window_size: tuple[int, int] | None = None
    window_position: tuple[int, int] | None = None
    variant: str = "classic"
    real_dice: bool = False
    house_rules: Rules = field(default_factory=Rules)
    two_games: bool = False
    quick: bool = False
    matched_opponent: bool = True
    theme: str = "classic"
    die: str = "classic"
    person: str = ""  # Whose lessons and puzzles are shown.
    seats: dict[tuple[str, str], Sequence[Seat]] = field(default_factory=_usual_seats)  # By (game, mode).

    def _as_json(self) -> dict[str, Any]:
        values = {key: getattr(self, key) for key in _READERS}
        values["house_rules"] = asdict(self.house_rules)
        for (game, mode), seats in self.seats.items():
            values[f"{game}_{mode}_seats"] = [seat_as_json(index, seat) for index, seat in enumerate(seats)]
        return values

    def _set_fields(self, data: Mapping[str, Any]) -> list[str]:
        self.matched_opponent = "hens_computer_seats" not in data  # An opponent chosen in release 1 stays.
        wrong = self._set_each(data, _READERS)
        rules = data.get("house_rules", {})
        keys = RecordKeys(rules if isinstance(rules, dict) else {})
        self.house_rules = overlaid(Rules(), keys)
        if not isinstance(rules, dict) or has_wrong_value(self.house_rules, keys):
            wrong.append("house_rules")
        for game, mode in self.seats:
            if (listed := data.get(key := f"{game}_{mode}_seats")) is None:
                continue
            players = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
            players = players[: max(GAMES[game].seat_counts)] + [{}] * (2 - len(players))
            pairs = [(_usual_seat(mode, index), RecordKeys(player)) for index, player in enumerate(players)]
            self.seats[game, mode] = tuple(overlaid(*pair) for pair in pairs)
            if players != listed or any(has_wrong_value(*pair) for pair in pairs):
                wrong.append(key)
        return wrong
