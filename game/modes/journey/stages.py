"""The regions, and the stages of assets/journey/stages.jsonl, each of which sets up an ordinary match."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game.core.match import AnyMatch
from game.core.record_keys import RecordKeys
from game.core.seats import COLOURS, HUMAN, Seat, plain_seat
from game.games import GAMES
from game.modes.journey.aims import Aim
from game.modes.lessons import Lesson, LessonRun, lessons_of
from game.paths import ASSETS

STARS_A_STAGE = 3
UNAIDED_STAR = STARS_A_STAGE - 1


@dataclass(frozen=True)
class Region:
    id: str  # Also the name of its theme.
    host: str  # The level of the character who lives there.
    stars_to_enter: int


REGIONS = (
    Region("meadow", "easy", 0),
    Region("woods", "medium", 12),
    Region("river", "hard", 26),
    Region("mountain", "expert", 42),
)


@dataclass(frozen=True, eq=False)
class Stage:
    """But for `number`, the fields are those of the file, which docs/journey.md describes."""

    number: int  # From 1.
    id: str
    region: Region
    game: str
    head_start: Mapping[str, Any]  # What it changes in `rules`.
    aims: tuple[Aim, ...] = ()
    rules: Mapping[str, Any] = field(default_factory=dict)
    side: str = ""
    strength: int = 0
    start: str | None = None
    opponents: Sequence[str] = ()
    prelude: str = ""
    lessons: tuple[Lesson, ...] = ()
    opener: Stage | None = None

    @property
    def seat(self) -> int:
        """The person's."""
        return GAMES[self.game].sides.index(self.side) if self.side else 0

    @property
    def is_duel(self) -> bool:
        """Whether it is either game of a duel."""
        return self.number == duel_of(self.region).number

    @property
    def is_opener(self) -> bool:
        """A duel's first game only has to be won. The second has the stars."""
        return not self.aims

    def match(self, person: Seat | None = None, head_start: bool = False) -> AnyMatch:
        """A new game of this stage. Its record names the stage and its aims, so that it can be carried on."""
        person = person or plain_seat(0, HUMAN)
        colours = (colour for colour in COLOURS if colour != person.colour)
        levels: Sequence[str | int] = self.opponents or [self.strength]
        seats = [plain_seat(next(colours), HUMAN).played_by(level) for level in levels]
        seats.insert(self.seat, replace(person, head_start=0))
        rules = RecordKeys({**self.rules, **(self.head_start if head_start else {})})
        match = GAMES[self.game].read(seats, rules, RecordKeys({"start": self.start}), lambda _: None)
        for move in self.prelude.split():
            match.replay(move)
        match.inherited_moves = len(match.moves)
        match.stage, match.stage_aims = self.id, {aim.name: aim.limit for aim in self.aims}
        return match

    def lesson_run(self, index: int) -> LessonRun:
        """Played to this stage's goals, unless the lesson begins beyond them."""
        run = LessonRun(self.lessons[index])
        if self.side:
            goals = {name: self.rules[name] for name in ("hens_goal", "foxes_goal")}
            state = replace(run.state, rules=replace(run.state.rules, **goals))
            run.state = run.state if state.outcome else state
        return run

    def stars_in(self, match: AnyMatch) -> set[int]:
        """Star 0 is for winning, and the others for the aims. The last is only for a game with no help."""
        if not match.is_over:
            return set()
        earned = [match.winner == self.seat, *(aim.is_met(match, self.seat) for aim in self.aims)]
        stars = {star for star, is_earned in enumerate(earned) if is_earned}
        return stars - {UNAIDED_STAR} if match.assisted else stars


def read_stage(number: int, data: Mapping[str, Any]) -> Stage:
    regions = {region.id: region for region in REGIONS}
    lessons = {lesson.id: lesson for lesson in lessons_of(data["game"])}
    parsed = {
        "region": regions[data["region"]],
        "aims": tuple(Aim(name, limit) for name, limit in data.get("aims", {}).items()),
        "lessons": tuple(lessons[name] for name in data.get("lessons", ())),
    }
    fields: dict[str, Any] = {**data, **parsed}
    if "opener" in data:
        fields["opener"] = read_stage(number, {**data["opener"], "region": data["region"]})
    return Stage(number, **fields)


@cache
def all_stages() -> tuple[Stage, ...]:
    """In the order of play."""
    lines = (ASSETS / "journey" / "stages.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(read_stage(number, json.loads(line)) for number, line in enumerate(lines, start=1))


@cache
def stages_in(region: Region) -> tuple[Stage, ...]:
    return tuple(stage for stage in all_stages() if stage.region == region)


def duel_of(region: Region) -> Stage:
    return stages_in(region)[-1]


def all_games() -> list[Stage]:
    """The stages, with each duel's opener before it."""
    return [game for stage in all_stages() for game in (stage.opener, stage) if game]


def stage_named(stage_id: str | None) -> Stage | None:
    return next((stage for stage in all_games() if stage.id == stage_id), None)


def stage_of(match: AnyMatch) -> Stage | None:
    """With the side and the aims that the game began with, however the stage has changed since.

    None if a seat has changed hands.
    """
    stage, sides = stage_named(match.stage), GAMES[match.game].sides
    people = [place for place, seat in enumerate(match.seats) if seat.is_person]
    if not stage or len(people) != 1 or match.changed_hands:
        return None
    aims = tuple(Aim(name, limit) for name, limit in match.stage_aims.items()) or stage.aims
    if len(aims) != len(stage.aims) or not all(aim.fits(match) for aim in aims):
        return None
    side = sides[people[0]] if sides else ""
    if (aims, side, match.game) != (stage.aims, stage.side, stage.game):
        stage = replace(stage, aims=aims, side=side, game=match.game)
    return stage if people == [stage.seat] else None
