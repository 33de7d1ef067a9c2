"""The Learn page: the lessons of both games, their rules, the puzzles, and a board to study on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.games import GAMES
from game.modes.den_puzzles import DenPuzzle, all_den_puzzles
from game.modes.lessons import Course, Lesson, lessons_of
from game.modes.puzzles import Puzzle, all_puzzles
from game.store.people import People, Person
from game.store.progress import Progress
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GOLD, MIST
from game.ui.kit.text import tr
from game.ui.scenes.game_view import GameView
from game.ui.shell.scene import Context
from game.ui.widgets.faces import face_button, seat_among
from game.ui.widgets.sheet import Sheet

_HEAD, _FOOT, _GAP = 52, 56, 6
_PUZZLES = 86


def solved_of(progress: Progress, puzzles: Sequence[Puzzle | DenPuzzle]) -> str:
    solved = sum(puzzle.id in progress.solved for puzzle in puzzles)
    return tr("lessons.puzzles.detail", solved=solved, puzzles=len(puzzles))


class LessonList(Sheet):
    def __init__(self, context: Context, people: People, views: Mapping[str, GameView]) -> None:
        super().__init__(context)
        self._people, self._views = people, views

    @property
    def _person(self) -> Person:
        return self._people.find_or_first(self.context.settings.person)

    @property
    def _progress(self) -> Progress:
        return self._people.progress_of(self._person)

    @property
    def title(self) -> str:
        return tr("menu.learn")

    @property
    def default_key(self) -> str:
        keys = [lesson.progress_key for game in GAMES for lesson in lessons_of(game)]
        return next((key for key in keys if key not in self._progress.seen), "back")

    def body_controls(self) -> list[Control]:
        place = columns(self.heading, REST, 250)[1]
        seat = seat_among(self._person, self._people.present)
        controls: list[Control] = [face_button("person", place, seat, self.go.choose_person)]
        courses, practice = self._layout()
        editor, puzzles = rows(practice, _FOOT, REST, gap=_GAP)
        for lessons, room in courses:
            first, (_, *lines, foot) = lessons[0], self._lines(room, lessons)
            for number, (lesson, line) in enumerate(zip(lessons, lines, strict=True), 1):
                controls.append(self._lesson_button(number, lesson, line))
            if first.course is Course.RULES:
                rules = partial(self.go.rules, first.game)
                controls.append(Button(f"rules-{first.game}", foot, tr("lessons.rules"), rules, icon="rules"))
        return [
            *controls,
            self._puzzle_button(
                "den-puzzles", self._den_puzzle_place(), self.go.den_puzzle, all_den_puzzles()
            ),
            Button("position", editor, tr("editor.title"), self.go.edit_position, icon="edit"),
            self._puzzle_button("puzzles", puzzles, self.go.puzzle, all_puzzles()),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        courses, _ = self._layout()
        for lessons, room in courses:
            game, on_rules = lessons[0].game, lessons[0].course is Course.RULES
            picture, name = columns(self._lines(room, lessons)[0], 48, REST)
            canvas.sprite(self._views[game].mascots[0] if on_rules else "trophy", picture.center, 48)
            canvas.text(
                tr(f"game.{game}" if on_rules else "lessons.course.winning"),
                name,
                TextSize.HEADING,
                GOLD,
                bold=True,
            )

    def _puzzle_button(
        self, key: str, place: FRect, begin: Callable[[], None], puzzles: Sequence[Puzzle | DenPuzzle]
    ) -> Button:
        detail = solved_of(self._progress, puzzles)
        return Button(key, place, tr(f"lessons.{key}"), begin, Style.PRIMARY, icon="puzzle", detail=detail)

    def _den_puzzle_place(self) -> FRect:
        """Under Fox Den's lessons."""
        lessons, room = self._layout()[0][0]
        return self._lines(room, lessons)[-1].move(0, _FOOT + _GAP).move_to(height=_PUZZLES)

    def _lesson_button(self, number: int, lesson: Lesson, line: FRect) -> Button:
        def decorate(canvas: Canvas, rect: FRect) -> None:
            mark, name = columns(rect.inflate(-16, -4), 32, REST, gap=Space.CLOSE)
            if lesson.progress_key in self._progress.seen:
                canvas.sprite("star", mark.center, 30)
            else:
                canvas.label(str(number), mark.center, TextSize.BODY, MIST)
            canvas.text(tr.phrase(lesson.title), name, TextSize.BODY, bold=True)

        name = f"{number}. {tr.phrase(lesson.title)}"
        if lesson.progress_key in self._progress.seen:
            name += f" · {tr('describe.done')}"
        begin = partial(self.go.lesson, lesson)
        return Button(lesson.progress_key, line, "", begin, Style.ROW, decorate=decorate, name=name)

    def _lines(self, room: FRect, lessons: Sequence[Lesson]) -> list[FRect]:
        """The heading, a line for each lesson, and the button below them."""
        return rows(room, _HEAD, *[45 if is_tall(self.area) else 50] * len(lessons), _FOOT, gap=_GAP)

    def _layout(self) -> tuple[list[tuple[Sequence[Lesson], FRect]], FRect]:
        """Each course with its room, and what is left for the puzzles and the editor."""
        courses = [lessons for game in GAMES for course in Course if (lessons := lessons_of(game, course))]
        if is_tall(self.area):
            left, right = grid(self.body, 2, gap=Space.WIDE)
            below = self._lines(right, courses[1])[-1].bottom + 18
            rooms = [left, right, right.move_to(top=below)]
            return list(zip(courses, rooms, strict=True)), rows(left, REST, 148)[1]
        rooms = grid(self.body, len(courses), gap=Space.WIDE)
        return list(zip(courses, rooms, strict=True)), rows(rooms[-1], REST, 148)[1]
