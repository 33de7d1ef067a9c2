"""What shared scenes expect of a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from pygame import FRect, Vector2

from game.core.refereeing.events import Ended, Event, Hinted, Moved
from game.core.refereeing.intents import SCREEN
from game.core.refereeing.snapshots import Pending, Snapshot
from game.core.spec import GameSpec
from game.core.text.descriptions import describe_event
from game.core.text.phrases import Phrase, Subject
from game.ui.dialogs.game_menu import MenuItem
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Control
from game.ui.kit.gesture import Gesture
from game.ui.kit.layout import LARGE_PRINT, PANEL_BELOW
from game.ui.kit.motion import Timeline
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.scenery.themes import Turf, landscapes
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import Status
from game.ui.widgets.players import Player


class Purpose(Enum):
    GAME = auto()
    EXERCISE = auto()  # A lesson or a puzzle.
    REPLAY = auto()


@dataclass(frozen=True)
class Slots:
    """The room that a board leaves to its scene."""

    status: FRect
    tools: FRect
    button: FRect  # For the way on, once the game or the exercise is over.
    notices: FRect
    panel: FRect | None = None  # For a list or figures of the scene's own.
    spare: FRect | None = None  # Free while there is no button or notice on it.
    portraits: Sequence[FRect] = ()  # Where each seat's character acts.
    remarks: Sequence[FRect] = ()  # Where each seat's speech bubble may lie.


class BoardView(ABC):
    """Shows a state, acts out an event, and turns a touch into a move. It knows no rules."""

    spec: GameSpec
    slots: Slots
    players: Sequence[Player]
    backdrop: str
    status_align: float

    def __init__(self, context: Context, purpose: Purpose) -> None:
        self.context, self.purpose = context, purpose
        self.send: Callable[[str], None] = lambda action: None  # A move in notation, or a request.
        self.may_move: Callable[[], bool] = lambda: False
        self.knows_how: Callable[[int, Any], bool] = lambda seat, state: False  # To move there.
        self.theme = context.settings.theme  # That of its scene.
        self.is_in_a_column = False  # Beside other boards.
        self.snapshot: Snapshot | None = None  # Exercises and replays have none.

    @property
    def turf(self) -> Turf:
        return landscapes(self.theme)[self.backdrop].turf

    @property
    def pending(self) -> Pending:
        return self.snapshot.pending if self.snapshot else Pending()

    @property
    @abstractmethod
    def timeline(self) -> Timeline:
        """What is queued on it happens once the picture has caught up."""

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether the picture moves on by itself."""

    @property
    @abstractmethod
    def default_key(self) -> str:
        """The control that has the focus while the game runs."""

    @abstractmethod
    def lay_out(self, area: FRect, players: Sequence[Player]) -> None: ...

    @abstractmethod
    def show(self, states: Sequence[Any], moves: Sequence[Any]) -> None:
        """Jumps to the position after the moves."""

    @abstractmethod
    def act_out(self, moves: Sequence[Any]) -> None:
        """A person's choice in an exercise, and the replies to it."""

    @abstractmethod
    def hear(self, event: Event) -> None:
        """A `Reset` comes after `show`. One also opens a game, and follows a refused move."""

    @abstractmethod
    def point_at(self, names: Sequence[str]) -> None:
        """For a lesson."""

    @abstractmethod
    def status(self) -> Status:
        """Whose turn it is in a game, and what they can do."""

    @abstractmethod
    def interjection(self) -> Status | None:
        """What must be said at once in an exercise, in place of its task."""

    @abstractmethod
    def describe_position(self) -> list[Phrase]:
        """The one that is shown, which may lag behind the game."""

    @abstractmethod
    def describe_played(self, before: Any, move: Any, subject: Subject) -> list[Phrase]: ...

    @abstractmethod
    def describe_choice(self, choice: str) -> Phrase: ...

    @abstractmethod
    def answer(self, question: Action) -> list[Phrase]:
        """To a key that asks about the game."""

    @abstractmethod
    def gesture_for(self, choice: str | None) -> Gesture | None:
        """How a hand makes that choice now. With none, a plain one."""

    @property
    def page_height(self) -> float:
        """In large print. A game and a lesson fit the window, and figures lie below."""
        has_figures = self.context.settings.details and self.purpose is Purpose.GAME
        return LARGE_PRINT[1] + PANEL_BELOW if has_figures or self.purpose is Purpose.REPLAY else 0

    @property
    def has_refused(self) -> bool:
        """Whether the latest touch made no move, and was told why."""
        return False

    def cross_out(self, choice: Any) -> None:  # noqa: B027
        """Marks a legal move that a lesson does not want."""

    def describe_marks(self) -> list[Phrase]:
        """What the eye takes in with the status, and the ear must be told."""
        return []

    def describe_board(self) -> list[Phrase]:
        """For whoever meets it for the first time."""
        return []

    def words_for(self, before: Any, move: Any) -> list[Phrase]:
        return self.describe_played(before, move, self.players[self.spec.seat_to_act(before)].subject)

    def announce(self, before: Any, move: Any) -> None:
        """A move that is being acted out. Those that the coach only pictures are not told."""
        speech = self.context.effects.speech
        is_elsewhere = self.is_in_a_column and self.snapshot and SCREEN not in self.snapshot.devices
        if speech.by_ear and not is_elsewhere and not self.pending.caution:
            speech.announce(tr.phrases(self.words_for(before, move)))

    def describe_event(self, event: Event) -> list[Phrase]:
        subjects = [player.subject for player in self.players]
        if isinstance(event, Moved):
            step = self.spec.step_of(event.before, event.move)
            return self.describe_played(step.before, step.move, subjects[event.seat])
        phrases = describe_event(event, subjects)
        if isinstance(event, Hinted):
            phrases.insert(0, self.describe_choice(event.hint.choice))
        elif isinstance(event, Ended) and self.snapshot and self.snapshot.result:
            phrases.append(self.snapshot.result.ending)
        return phrases

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def touch(self, touch: Touch, point: Vector2) -> None: ...

    @abstractmethod
    def act(self, action: Action) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_above(self, canvas: Canvas) -> None:
        """Whatever flies over the controls."""

    @property
    def is_tense(self) -> bool:
        """Whether much is at stake in the position that is shown."""
        return False

    @property
    def hides_a_roll(self) -> bool:
        """Whether a die has yet to land, whose face the referee has told already."""
        return False

    @property
    def is_entering(self) -> bool:
        """Whether a move is half made."""
        return False

    def take_back(self) -> bool:
        """Takes back a part of the move that is being entered. Returns whether there was one."""
        return False

    def show_tip(self, text: str) -> None:
        self.context.notice.show(text, "learn")

    def menu_items(self) -> list[MenuItem]:
        return []

    def scroll(self, lines: int) -> None:  # noqa: B027
        """The mouse wheel; down is positive."""
