"""Reviews are kept in the cache, so that reopening one is instant.

job = submit_review(runner, home, match)    # job.items are the judgements
"""

import hashlib
import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.core.jobs import Job, JobRunner
from game.core.log import logged
from game.core.match import AnyMatch
from game.core.teaching.review import JUDGE_VERSION, Judgement
from game.games import GAMES
from game.store import codec, files

_MOVES_BETWEEN_SAVES = 25  # So that a cancelled review was not in vain.
_GROWTH_BETWEEN_SAVES = 0.5  # Each save writes the whole review, so a long one is saved ever more rarely.


class GameSoFar(NamedTuple):
    """What a review needs of a match, which with its die and its library cannot go to another process."""

    game: str
    states: list[Any]
    moves: list[Any]


def submit_review(runner: JobRunner, home: Path, match: AnyMatch) -> Job:
    return runner.submit(reviewed, home, GameSoFar(match.game, match.states, match.moves))


def reviewed(home: Path, match: AnyMatch | GameSoFar) -> Iterator[Judgement]:
    """One judgement for each move: at once as far as they are kept, and then as they are made."""
    spec, path = GAMES[match.game], _path_of(home, match)
    review = _read(path, spec.parse_move)
    yield from review
    saved = len(review)
    for judgement in spec.review(match.states[len(review)], match.moves[len(review) :]):
        review.append(judgement)
        is_due = len(review) - saved >= max(_MOVES_BETWEEN_SAVES, saved * _GROWTH_BETWEEN_SAVES)
        if is_due or len(review) == len(match.moves):
            _write(home, path, review)
            saved = len(review)
        yield judgement


def _path_of(home: Path, match: AnyMatch | GameSoFar) -> Path:
    """Named after all that a review depends on, so copies of a game share one."""
    content = [JUDGE_VERSION, match.game, astuple(match.states[0]), match.moves]
    name = hashlib.sha256(json.dumps(content, default=str).encode()).hexdigest()[:24]
    return home / files.CACHE / "reviews" / name


def _write(home: Path, path: Path, review: list[Judgement]) -> None:
    content = json.dumps([codec.to_json(_with_moves(judgement, str)) for judgement in review])
    with logged(OSError):
        files.write_atomically(home, path, zlib.compress(content.encode()))


def _read(path: Path, parse_move: Callable[[str], Any]) -> list[Judgement]:
    """Empty if the file is missing or damaged, which zlib's checksum tells."""
    with logged(OSError, zlib.error, ValueError, TypeError):
        kept = json.loads(zlib.decompress(files.read_limited(path)))
        return [_with_moves(codec.from_json(Judgement, data), parse_move) for data in kept]
    return []


def _with_moves(judgement: Judgement, convert: Callable[[Any], Any]) -> Judgement:
    lines = judgement.better_line, judgement.played_line, judgement.punishment
    better, played, punishment = (tuple(map(convert, line)) for line in lines)
    return replace(judgement, better_line=better, played_line=played, punishment=punishment)
