"""What the frame loop expects of a scene. Only the top scene of the stack is updated and gets input."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.store.people import Person
from game.store.settings import Settings
from game.ui.kit.actions import Action
from game.ui.kit.controls.descriptions import describe_control
from game.ui.kit.controls.focus import Focus
from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.display import Display
from game.ui.kit.effects import Effects
from game.ui.kit.gesture import Gesture
from game.ui.kit.layout import STANDING, Space, inset
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.transcript import Transcript
from game.ui.kit.pointer import Touch
from game.ui.kit.scenery.themes import DEFAULT_THEME
from game.ui.kit.text import tr
from game.ui.shell.navigator import Navigator
from game.ui.shell.notice import Notice


@dataclass(frozen=True)
class Context:
    """What every scene is handed. Records, progress and background jobs go only to those that need them."""

    display: Display
    effects: Effects
    notice: Notice
    focus: Focus
    settings: Settings
    change_setting: Callable[[str, object], None]
    person: Callable[[], Person]  # Whose lessons, puzzles and journey these are.
    read_aloud: Callable[[list[str]], None]
    switch_by_ear: Callable[[], None]
    get_navigator: Callable[[], Navigator]

    @property
    def go(self) -> Navigator:
        """The first use imports every scene, so the menu's first frame does without."""
        return self.get_navigator()


class Scene:
    theme = DEFAULT_THEME  # The name of a file in assets/themes.
    backdrop = "menu"  # Or a game's name. It picks the theme's landscape, and the tune.
    tune: str | None = None  # A file of assets/music, in place of the backdrop's.
    is_overlay = False  # An overlay lies on a dimmed picture of the scene below.
    is_lively = False  # Something lives in the picture, which is worth a few frames while it is watched.
    focus_key: str | None = None  # Where the keyboard was when another scene came on top.
    page_height: float = STANDING[1]  # What it needs in large print, where the window scrolls over it.
    is_personal = False  # It belongs to one person, as a lesson does, and reads aloud if they want that.
    has_been_heard = False
    scrolled = 0.0

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def go(self) -> Navigator:
        return self.context.go

    @property
    def area(self) -> FRect:
        return self.context.display.page(self.page_height)

    @property
    def busy(self) -> bool:
        """Whether the picture may change with no input. Otherwise no frame is drawn."""
        return False

    @property
    def stirs(self) -> bool:
        return self.is_lively and not self.context.effects.calm

    @property
    def is_tense(self) -> bool:
        """For the music."""
        return False

    @property
    def default_key(self) -> str | None:
        """The control that has the focus until the player moves it."""
        return None

    @property
    def notice_room(self) -> FRect:
        return inset(self.area, Space.MARGIN)

    @property
    def is_read_aloud(self) -> bool:
        return self.is_personal and self.context.person().read_aloud

    @property
    def is_in_motion(self) -> bool:
        """Whether a move is being acted out, so that its words are not final yet."""
        return False

    @property
    def speaker_room(self) -> FRect | None:
        """For the button that reads its instruction."""
        return None

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene has left the stack."""

    def lay_out(self) -> None:
        """Runs before the first frame, and when the window's size or a setting has changed."""

    def controls(self) -> list[Control]:
        """In Tab order."""
        return []

    def all_controls(self) -> list[Control]:
        controls, room = self.controls(), self.speaker_room
        if room and not self.context.effects.speech.by_ear:
            name = tr("speech.read")
            controls = [*controls, Button("speaker", room, "", self._read_once, icon="sound", tip=name)]
        return controls

    def gesture(self) -> Gesture | None:
        """What the paw shows to whoever hesitates here."""
        return None

    def touch(self, touch: Touch, point: Vector2) -> None:
        """The mouse, where no control took it."""

    def act(self, action: Action) -> None:
        """An action that no control took."""

    def scroll(self, lines: int) -> None:
        """The mouse wheel; down is positive."""

    def back(self) -> None:
        self.go.back()

    def update(self, seconds: float) -> None:
        """One frame's time has passed."""

    def draw(self, canvas: Canvas) -> None:
        """Everything under the controls."""

    def draw_above(self, canvas: Canvas) -> None:
        """Whatever flies over the controls."""

    def describe(self) -> list[str]:
        """All that it shows, controls included, as lines in reading order. It is taken from `draw`."""
        return self._transcribe(self.controls())

    def introduction(self) -> list[str]:
        """What is said as it opens."""
        return self._transcribe([])

    def instruction(self) -> list[str]:
        """The lines that are spoken as they change."""
        return self._transcribe([])

    @property
    def routine(self) -> str:
        """A line of the instruction that would only tire, unless it is asked for."""
        return ""

    def answer(self, question: Action) -> list[str]:
        """To a key that asks about the game."""
        return []

    def _transcribe(self, controls: list[Control]) -> list[str]:
        canvas = self.context.display.canvas()
        transcript = Transcript(canvas)
        self.draw(transcript)
        for control in controls:
            transcript.add(control.rect, describe_control(control, canvas))
        return transcript.lines()

    def _read_once(self) -> None:
        self.context.read_aloud(self.instruction())


def lowest_in_sight(stack: Sequence[Scene]) -> Scene:
    """The top scene, or the one on which the overlays lie."""
    return next(scene for scene in reversed(stack) if not scene.is_overlay)
