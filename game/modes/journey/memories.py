"""A person's best moment in each region, found in the records of their stages."""

from collections.abc import Iterator, Set
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.core.match import AnyMatch
from game.core.steps import finished
from game.core.teaching.story import Feat
from game.core.text.phrases import Phrase
from game.games import GAMES
from game.hens.match import HensMatch
from game.modes.journey.stages import Stage, stage_of
from game.store.records import index, record
from game.store.records.record import RecordError
from game.store.records.record_files import is_imported

_DEALT_FEAT = "den.margin"  # With a stage's uneven stocks, a wide margin is no feat.


class Memory(NamedTuple):
    stage: str  # Its id.
    game: str
    feat: Phrase
    state: Any  # The position to remember it by.


def recall(home: Path, people: Set[str]) -> dict[str, Memory]:
    """A job: by region, from the games that any of these ids has won. Their feats differ if they can."""
    feats = [
        (feat, stage, match)
        for stage, match in _stages_won(home, people)
        for feat in GAMES[match.game].story.feats(match, stage.seat)
        if feat.count > 0 and feat.key != _DEALT_FEAT
    ]
    feats.sort(key=lambda found: -found[0].rarity)
    memories: dict[str, Memory] = {}
    for may_repeat in (False, True):
        for feat, stage, match in feats:
            phrase = Phrase(f"feat.{feat.key}", {"count": feat.count})
            is_told = any(memory.feat.key == phrase.key for memory in memories.values())
            if stage.region.id not in memories and (may_repeat or not is_told):
                memories[stage.region.id] = Memory(stage.id, match.game, phrase, _scene_of(feat, match))
    return memories


def _stages_won(home: Path, people: Set[str]) -> Iterator[tuple[Stage, AnyMatch]]:
    for entry, *_ in finished(index.games(home)):
        if people.isdisjoint(entry.people) or is_imported(entry.name):
            continue
        with suppress(RecordError):  # My games says what is wrong with it.
            content = record.read_content(entry.path(home))
            if record.outline(content, entry.name)[0].stage:  # Only these are worth replaying.
                match = record.from_bytes(content, entry.name)
                if (stage := stage_of(match)) and match.winner == stage.seat:
                    yield stage, match


def _scene_of(feat: Feat, match: AnyMatch) -> object:
    if feat.key == "hens.chain" and isinstance(match, HensMatch):
        lengths = [len(move.stolen) for move in match.moves]
        return match.states[lengths.index(feat.count) + 1]
    if feat.key == "den.comeback":
        return max(match.states, key=lambda state: state.pick_up_size)
    return match.state
