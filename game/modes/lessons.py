"""Lessons: short scripts in assets/lessons, played through the real rules."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any

from game.core.text.phrases import Phrase, Retry
from game.den.rules import ROLL, STOP
from game.errors import IllegalMove, game_over, require_choice
from game.games import GAMES
from game.paths import ASSETS

_CIRCLE = re.compile("[a-g][1-7]")


class Course(Enum):
    """A row of lessons that leads on from one to the next, and then to a game."""

    RULES = "rules"
    WINNING = "winning"


@dataclass(frozen=True)
class Step:
    """One move of the learner. The fields are those of the file, which docs/teaching.md describes."""

    say: str
    point: list[str] = field(default_factory=list)
    right: list[str] = field(default_factory=list)
    retry: str = ""
    wrong: Mapping[str, str] = field(default_factory=dict)
    face: int | None = None
    reply: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Lesson:
    game: str
    id: str
    title: Phrase
    start: Any  # Fox and Hens: a position's text. Fox Den: the arguments of `midgame`, or None for the start.
    steps: tuple[Step, ...]
    closing: Phrase
    course: Course
    prelude: str  # Moves from the start that are made unseen, for what a position's text cannot hold.
    rivals: tuple[str, ...]  # The level in each other seat.

    @property
    def progress_key(self) -> str:
        return f"lesson.{self.game}.{self.id}"


@cache
def lessons_of(game: str, course: Course | None = None) -> tuple[Lesson, ...]:
    """The lessons of "den" or "hens", in the order in which to take them."""
    if course:
        return tuple(lesson for lesson in lessons_of(game) if lesson.course is course)
    require_choice("game", game, tuple(GAMES))
    return tuple(
        Lesson(
            game,
            data["id"],
            Phrase(data["title"]),
            data.get("start"),
            tuple(Step(**step) for step in data["steps"]),
            Phrase(data["closing"]),
            Course(data.get("course", "rules")),
            data.get("prelude", ""),
            tuple(data.get("rivals", ["easy"])),
        )
        for data in json.loads((ASSETS / "lessons" / f"{game}.json").read_text(encoding="utf-8"))
    )


class LessonRun:
    """One go through a lesson. The learner never changes sides or seats."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.steps_done = 0
        self.state = GAMES[lesson.game].lesson_start(lesson.start)
        for move in lesson.prelude.split():
            self.state = self.state.play(move)
        self.learner = GAMES[lesson.game].seat_to_act(self.state)

    @property
    def solved(self) -> bool:
        return self.steps_done == len(self.lesson.steps)

    @property
    def phrase(self) -> Phrase:
        """What to say now: the current step's task, or the closing words."""
        return self.lesson.closing if self.solved else Phrase(self.lesson.steps[self.steps_done].say)

    @property
    def pointed_at(self) -> list[str]:
        """The names of circles, or the faces of the die. The only right move has all its circles marked."""
        if self.solved:
            return []
        step = self.lesson.steps[self.steps_done]
        ends = _CIRCLE.findall(step.right[0]) if len(step.right) == 1 else []
        return list(dict.fromkeys([*step.point, *ends]))

    @property
    def wanted(self) -> str | None:
        """A right choice for the current step, unless any will do. Some depend on earlier moves."""
        right = [] if self.solved else self.lesson.steps[self.steps_done].right
        return next(filter(self._is_legal, right), None)

    def _is_legal(self, choice: str) -> bool:
        try:
            return choice == ROLL or self.state.play(choice) is not None
        except IllegalMove:
            return False

    def attempt(self, choice: Any) -> Retry | tuple[Any, ...]:
        """Plays a right choice and the scripted reply, and returns their moves. An illegal one raises."""
        if self.solved:
            raise game_over()
        step = self.lesson.steps[self.steps_done]
        if str(choice).isdigit():  # Nobody chooses how the die falls.
            require_choice("choice", choice, (ROLL, STOP))
        if choice != ROLL:
            self.state.play(choice)
        if step.right and str(choice) not in step.right:
            return Retry(Phrase(step.wrong.get(str(choice), step.retry)))
        first = step.face if choice == ROLL else choice
        moves = tuple(map(GAMES[self.lesson.game].parse_move, (str(first), *step.reply)))
        for move in moves:
            self.state = self.state.play(move)
        self.steps_done += 1
        return moves
