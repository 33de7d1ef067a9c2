"""A match as a JSON record, and back. docs/interface.md describes the format.

A record is loaded by replaying its moves through the rules, so it cannot hold an impossible position.
"""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from game.core.match import AnyMatch, UnknownKeys
from game.core.record_keys import RecordKeys, is_count, plain_key, require_json_type, word
from game.core.seats import KINDS, Seat, plain_seat
from game.core.series import Score
from game.core.spec import GameSpec
from game.errors import GameError, MalformedText, require_choice, spelt_as_json
from game.games import GAMES
from game.store import json_text
from game.store.files import read_limited
from game.store.records.fields import overlaid, seat_as_json

FORMATS = (1, 2)
RULES_OF_FORMAT_2 = ("hens_goal", "foxes_goal", "stocks")
MOST_MOVES = 50_000
_ALWAYS_WRITTEN = ("format", "game", "rules", "players", "moves")


class RecordError(GameError):
    """`details` holds `file`, the `cause`, which is a `GameError` itself, and for a move its `number`."""


class BadMove(GameError):
    """Carries a move's number up to where the file's name is known."""


def load(path: Path) -> AnyMatch:
    return from_bytes(read_content(path), path.name)


def read_content(path: Path) -> bytes:
    try:
        return read_limited(path)
    except (FileNotFoundError, ValueError):  # No file has a NUL in its name.
        cause = GameError("file-missing", "there is no such file")
    except OSError as error:
        cause = GameError("file-unreadable", "it cannot be read ({reason})", reason=error.strerror)
    raise _refusal(path.name or str(path), cause)


def from_bytes(content: bytes, file_name: str) -> AnyMatch:
    try:
        with spelt_as_json():
            return _best_reading(content)
    except GameError as cause:
        raise _refusal(file_name, cause) from None


def to_bytes(match: AnyMatch) -> bytes:
    """Raises a `GameError` rather than make a record that could not be loaded again."""
    unknown, own = match.unknown_keys, match.own_keys()
    rules = own.pop("rules")
    optional = {
        "id": match.id,
        "stage": match.stage,
        **own,
        "inherited_moves": match.inherited_moves,
        "changed_hands": match.changed_hands,
        "used_undo": match.used_undo,
        "used_hints": match.used_hints,
        "score": match.earlier_score.games and asdict(match.earlier_score),
    }
    _require_length(match.moves)
    content = json_text.encode(
        {
            "format": match.record_format,
            "game": match.game,
            "rules": unknown.rules | rules,
            "players": [
                unknown.players.get(index, {}) | seat_as_json(index, seat)
                for index, seat in enumerate(match.seats)
            ],
            **{key: value for key, value in unknown.record.items() if key not in _ALWAYS_WRITTEN},
            **{key: value for key, value in optional.items() if value},
            "moves": list(map(str, match.moves)),
        }
    )
    json_text.require_size(content)
    return content


def fingerprint(match: AnyMatch) -> str:
    """The same for all copies of a record. Copies that were played on in different ways are two games."""
    players = [(seat.name, seat.kind) for seat in match.seats]
    game = [match.id, match.own_keys(), players, asdict(match.earlier_score), list(map(str, match.moves))]
    return hashlib.sha256(json.dumps(game).encode()).hexdigest()[:16]


def ignored_rules(match: AnyMatch) -> list[str]:
    """The keys that would have changed the game in a record of format 2."""
    later = set(map(plain_key, RULES_OF_FORMAT_2))
    unknown = match.unknown_keys.rules | match.unknown_keys.record
    return [key for key in unknown if plain_key(key) in later and match.record_format == 1]


def _refusal(file_name: str, cause: GameError) -> RecordError:
    file = "".join(character if character.isprintable() else "?" for character in file_name)
    if isinstance(cause, BadMove):
        return RecordError("bad-record-move", "{file}: move {number}: {cause}", file=file, **cause.details)
    return RecordError("bad-record", "{file}: {cause}", file=file, cause=cause)


def _best_reading(content: bytes) -> AnyMatch:
    """Release 1 kept goals, stocks and other spellings as unknown keys, beside moves played without them."""
    data = json_text.parse(content)
    if not isinstance(data, dict):
        raise MalformedText("not-a-record", "it is not a game record")
    is_format_1 = data.get("format") == 1
    was_saved_by_game = is_format_1 and json_text.encode(data).splitlines() == content.splitlines()
    try:
        return _read_match(data, ignored=RULES_OF_FORMAT_2 if was_saved_by_game else ())
    except GameError as error:
        if was_saved_by_game or (is_format_1 and error.code in ("bad-move", "ended-twice")):
            with suppress(GameError):
                return _read_match(data, ignored=RULES_OF_FORMAT_2, exact=True)
        raise


def _read_match(data: dict[str, Any], *, ignored: tuple[str, ...], exact: bool = False) -> AnyMatch:
    keys = RecordKeys(data, exact=exact)
    version = keys.take("format", int)
    if version > FORMATS[-1]:
        raise MalformedText("newer-format", "format {format} needs a newer Fox Games", format=version)
    require_choice("format", version, FORMATS)
    game = word(keys.take("game", str))
    require_choice("game", game, tuple(GAMES))
    moves = keys.take("moves", list)
    _require_length(moves)
    rules = keys.section("rules", ignored)
    players = keys.take("players", list)
    require_choice("the number of players", len(players), GAMES[game].seat_counts)
    read_seat = partial(_read_seat, GAMES[game])
    seats, unknown_of_players = zip(*map(read_seat, range(len(players)), players), strict=True)
    match = GAMES[game].read(seats, rules, keys, partial(_replay, moves))
    match.id = keys.take_if("id", _is_id)
    match.stage = keys.take_if("stage", lambda value: isinstance(value, str) and bool(value))
    match.inherited_moves = keys.take_if("inherited_moves", lambda value: is_count(value, len(moves))) or 0
    match.changed_hands = keys.take_switch("changed_hands")
    match.used_undo = keys.take_switch("used_undo")
    match.used_hints = keys.take_switch("used_hints")
    if score := keys.take_if("score", lambda value: _is_score(value, len(seats))):
        match.earlier_score = Score(tuple(score["wins"]), score["draws"])
    match.unknown_keys = UnknownKeys(keys.rest, rules.rest, dict(enumerate(unknown_of_players)))
    return match


def _read_seat(spec: GameSpec, index: int, player: Any) -> tuple[Seat, dict[str, Any]]:
    require_json_type("players[]", player, dict)
    keys = RecordKeys(player, ignored=() if spec.has_strengths else ("strength",))
    name, kind = keys.take("name", str), word(keys.take("kind", str))
    require_choice("kind", kind, KINDS)
    return overlaid(plain_seat(index, kind, name), keys), keys.rest


def _replay(moves: list[Any], match: AnyMatch) -> None:
    for number, move in enumerate(moves, start=1):
        try:
            text = str(move) if type(move) is int else move  # A die, as a bare number.
            require_json_type("moves[]", text, str)
            match.replay(text)
        except GameError as cause:
            raise BadMove("bad-move", "move {number}: {cause}", number=number, cause=cause) from None


def _require_length(moves: list[Any]) -> None:
    if len(moves) > MOST_MOVES:
        raise MalformedText("too-many-moves", "it has more than 50,000 moves")


def _is_id(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{16,64}", value))


def _is_score(value: Any, players: int) -> bool:
    match value:
        case {"wins": [*wins], "draws": draws, **others}:
            return not others and len(wins) == players and all(map(is_count, [*wins, draws]))
    return False
