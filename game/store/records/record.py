"""A match as a JSON record, and back. docs/interface.md describes the format.

A record is loaded by replaying its moves through the rules, so it cannot hold an impossible position.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from game.core.match import AnyMatch, FirstEnding, UnknownKeys
from game.core.record_keys import RecordKeys, is_count, require_json_type, word
from game.core.seats import KINDS, Seat, plain_seat
from game.core.series import Score
from game.errors import GameError, MalformedText, require_choice, spelt_as_json
from game.games import GAMES
from game.store import codec, json_text
from game.store.files import read_limited
from game.store.records.record_files import YEARS, time_of

FORMATS = (1, 2)
MOST_MOVES = 50_000
_ALWAYS_WRITTEN = ("format", "game", "rules", "players", "moves")


class RecordError(GameError):
    """`details` holds `file`, the `cause`, which is a `GameError` itself, and for a move its `number`."""


class BadMove(GameError):
    """Carries a move's number up to where the file's name is known."""


class Fingerprint(NamedTuple):
    id: str  # The record's own. For one that has none, it is made from the game as it stands.
    line: str  # The moves and the ending, however they were typed.

    @property
    def key(self) -> str:
        """The same for all copies of a record. Copies that were played on in different ways are two games."""
        return hashlib.sha256(f"{self.id} {self.line}".encode()).hexdigest()[:12]


def load(path: Path) -> AnyMatch:
    return from_bytes(read_content(path), path.name)


def completed(match: AnyMatch, path: Path) -> AnyMatch:
    """With the id and the time that its record may lack."""
    match.id, match.played_at = fingerprint(match).id, match.played_at or time_of(path)
    return match


def read_content(path: Path) -> bytes:
    try:
        return read_limited(path)
    except (FileNotFoundError, ValueError):  # No file has a NUL in its name.
        cause = GameError("file-missing", "there is no such file")
    except OSError as error:
        cause = GameError("file-unreadable", "it cannot be read ({reason})", reason=error.strerror)
    raise refusal(path.name or str(path), cause)


def from_bytes(content: bytes, file_name: str) -> AnyMatch:
    with _named_after(file_name):
        return _read_match(content, _replay)


def outline(content: bytes, file_name: str) -> tuple[AnyMatch, Fingerprint]:
    """Much quicker, because the moves are neither played nor checked. The match stands at its start."""
    moves: list[Any] = []
    with _named_after(file_name):
        match = _read_match(content, lambda stored, _: moves.extend(stored))
    return match, fingerprint(match, moves)


def to_bytes(match: AnyMatch) -> bytes:
    """Raises a `GameError` rather than make a record that could not be loaded again."""
    unknown, own = match.unknown_keys, match.own_keys()
    rules = own.pop("rules")
    optional = {
        "id": match.id,
        "played_at": match.played_at and match.played_at.isoformat(),
        "stage": match.stage,
        "stage_aims": match.stage_aims,
        **own,
        "inherited_moves": match.inherited_moves,
        "changed_hands": match.changed_hands,
        "used_undo": match.used_undo,
        "used_hints": match.used_hints,
        "first_ending": match.undone_ending and match.undone_ending._asdict(),
        "score": match.earlier_score.games and codec.to_json(match.earlier_score),
    }
    _require_length(match.moves)
    content = json_text.encode(
        {
            "format": match.record_format,
            "game": match.game,
            "rules": unknown.rules | rules,
            "players": [
                unknown.players.get(index, {}) | codec.seat_to_json(index, seat)
                for index, seat in enumerate(match.seats)
            ],
            **{key: value for key, value in unknown.record.items() if key not in _ALWAYS_WRITTEN},
            **{key: value for key, value in optional.items() if value},
            "moves": list(map(str, match.moves)),
        }
    )
    json_text.require_size(content)
    return content


def fingerprint(match: AnyMatch, moves: Iterable[object] | None = None) -> Fingerprint:
    typed = "".join(f"{move}," for move in (match.moves if moves is None else moves))
    line = re.sub("[^0-9a-wyz,]", "", word(typed)) + (match.ended or "")  # No dashes, and no crosses.
    if match.id:
        return Fingerprint(match.id, line)
    players = [(seat.name, seat.kind) for seat in match.seats]
    game = json.dumps([match.own_keys(), players, codec.to_json(match.earlier_score), line])
    return Fingerprint(hashlib.sha256(game.encode()).hexdigest()[:16], line)


@contextmanager
def _named_after(file_name: str) -> Iterator[None]:
    try:
        with spelt_as_json():
            yield
    except GameError as cause:
        raise refusal(file_name, cause) from None


def refusal(file_name: str, cause: GameError) -> RecordError:
    file = "".join(character if character.isprintable() else "?" for character in file_name)
    if isinstance(cause, BadMove):
        return RecordError("bad-record-move", "{file}: move {number}: {cause}", file=file, **cause.details)
    return RecordError("bad-record", "{file}: {cause}", file=file, cause=cause)


def _read_match(content: bytes, replay: Callable[[list[Any], AnyMatch], None]) -> AnyMatch:
    data = json_text.parse(content)
    if not isinstance(data, dict):
        raise MalformedText("not-a-record", "it is not a game record")
    keys = RecordKeys(data)
    version = keys.take("format", int)
    if version > FORMATS[-1]:
        raise MalformedText("newer-format", "format {format} needs a newer Fox Games", format=version)
    require_choice("format", version, FORMATS)
    game = word(keys.take("game", str))
    require_choice("game", game, tuple(GAMES))
    moves = keys.take("moves", list)
    _require_length(moves)
    rules = keys.section("rules")
    players = keys.take("players", list)
    require_choice("the number of players", len(players), GAMES[game].seat_counts)
    seated = (_read_seat(game, index, json.dumps(player)) for index, player in enumerate(players))
    seats, unknown_of_players = zip(*seated, strict=True)
    match = GAMES[game].read(seats, rules, keys, partial(replay, moves))
    match.id = keys.take_if("id", _is_id)
    match.stage = keys.take_if("stage", lambda value: isinstance(value, str) and bool(value))
    match.stage_aims = keys.take_if("stage_aims", _is_aims) or {}
    match.played_at = _as_time(keys.take_if("played_at", lambda value: _as_time(value) is not None))
    match.inherited_moves = keys.take_if("inherited_moves", lambda value: is_count(value, len(moves))) or 0
    match.changed_hands = keys.take_switch("changed_hands")
    match.used_undo = keys.take_switch("used_undo")
    match.used_hints = keys.take_switch("used_hints")
    if ending := keys.take_if("first_ending", lambda value: _is_ending(value, len(seats))):
        match.undone_ending = FirstEnding(**ending)
    if score := keys.take_if("score", lambda value: _is_score(value, len(seats))):
        match.earlier_score = Score(tuple(score["wins"]), score["draws"])
    match.unknown_keys = UnknownKeys(keys.rest, rules.rest, dict(enumerate(unknown_of_players)))
    return match


@lru_cache(maxsize=256)  # The same few seats stand in thousands of records.
def _read_seat(game: str, index: int, text: str) -> tuple[Seat, dict[str, Any]]:
    require_json_type("players[]", player := json.loads(text), dict)
    keys = RecordKeys(player)
    name, kind = keys.take("name", str), word(keys.take("kind", str))
    require_choice("kind", kind, KINDS)
    unknown = "" if GAMES[game].has_strengths else "strength"
    seat, _ = codec.overlaid(plain_seat(index, kind, name), keys, but=unknown)
    return seat, keys.rest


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


def _is_aims(value: Any) -> bool:
    return isinstance(value, dict) and all(map(is_count, value.values()))


def _as_time(value: Any) -> datetime | None:
    with suppress(TypeError, ValueError):
        time = datetime.fromisoformat(str.replace(value, "Z", "+00:00"))
        return time if time.year in YEARS else None
    return None


def _is_ending(value: Any, players: int) -> bool:
    match value:
        case {"winner": winner, "assisted": bool(), **others}:
            return not others and (winner is None or is_count(winner, players - 1))
    return False


def _is_score(value: Any, players: int) -> bool:
    match value:
        case {"wins": [*wins], "draws": draws, **others}:
            return not others and len(wins) == players and all(map(is_count, [*wins, draws]))
    return False
