"""Decides what is spoken: the instructions for whoever is read to, and everything for whoever plays by ear.

It compares what the scene says of itself with what it said before, so scenes need not announce their changes.
"""

from game.ui.kit.actions import DIRECTIONS, PRESS, Action
from game.ui.kit.controls.descriptions import describe_control, describe_state
from game.ui.kit.controls.kinds import Area
from game.ui.kit.controls.manager import ControlManager
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene

_LOOK_SECONDS = 0.3  # Between two looks at a scene that changes by itself.
_WAYS_ROUND = (Action.NEXT, Action.PREVIOUS, *DIRECTIONS, *PRESS, Action.TURN_BOARD, Action.FULL_SCREEN)
_QUESTIONS = (Action.SAY_POSITION, Action.SAY_FOXES, Action.SAY_DANGER, Action.SAY_LAST, Action.SAY_SCORE)


class Narrator:
    def __init__(self, context: Context, controls: ControlManager) -> None:
        self._context, self._controls = context, controls
        self._speech = context.effects.speech
        self.is_asked_for = False  # By the command line, for this run only.
        self._declined_reader = False
        self._scene: Scene | None = None
        self._known: set[str] = set()  # The scene's lines that have been said.
        self._focus: tuple[str, str] | None = None  # The focused control's key and words.
        self._notice = ""
        self._latest: list[str] = []
        self._was_pressed = False  # Since the last sentence, which the player has thereby left behind.
        self._was_a_shortcut = self._has_changed = False
        self._since_look = 0.0
        self._wants_a_voice = self._told_of_lack = False

    def note_press(self) -> None:
        self._was_pressed, self._was_a_shortcut, self._since_look = True, False, _LOOK_SECONDS

    def act(self, action: Action, scene: Scene) -> bool:
        """Returns whether the action was one for the narrator."""
        self._was_a_shortcut = action not in _WAYS_ROUND
        if action is Action.BY_EAR:
            self.switch()
        elif action is Action.SAY_AGAIN:
            self.read(self._latest or scene.instruction())
        elif action is Action.SAY_SCREEN:
            self.read(scene.describe())
        elif action in _QUESTIONS:
            self.read(scene.answer(action) or [tr("speech.no-answer")])
        else:
            return False
        return True

    def read(self, lines: list[str]) -> None:
        """Because the player has asked for it."""
        if self._is_muted:
            self._context.notice.show(tr("notice.muted"), "mute")
            return
        self._wants_a_voice = True
        self._known.update(lines)
        self._say(lines, interrupt=True)

    def update(self, seconds: float, scene: Scene, has_changed: bool) -> None:
        speech, settings = self._speech, self._context.settings
        speech.update(seconds)
        follows_reader = speech.has_reader and not self._declined_reader
        by_ear = settings.by_ear or self.is_asked_for or follows_reader
        if by_ear and not speech.by_ear:
            self._scene, self._wants_a_voice, scene.has_been_heard = None, True, False
            self._context.notice.show(tr("speech.on"), "sound")
        speech.by_ear = by_ear
        self._tell_of_lack()
        if speech.is_speaking and self._is_muted:
            speech.stop()

        self._since_look += seconds
        self._has_changed |= has_changed
        if scene is not self._scene:
            self._open(scene)
        elif speech.news or (self._has_changed and self._since_look >= _LOOK_SECONDS):
            self._follow(scene)

    @property
    def _is_muted(self) -> bool:
        """Whoever plays by ear would be lost without the voice, so Mute leaves it to them."""
        return self._context.settings.muted and not self._speech.by_ear

    def switch(self) -> None:
        on = not self._speech.by_ear
        self.is_asked_for, self._declined_reader = False, not on
        self._context.change_setting("by_ear", on)
        if not on:
            self._context.notice.show(tr("speech.off"), "mute")
            self._speech.by_ear = False
            self._notice = self._context.notice.text
            self._say([self._notice], interrupt=True)

    def _tell_of_lack(self) -> None:
        if self._speech.lack and self._wants_a_voice and not self._told_of_lack:
            self._told_of_lack = True
            self._context.notice.show(tr(f"speech.no-{self._speech.lack}"), "mute")

    def _open(self, scene: Scene) -> None:
        is_new, scene.has_been_heard = not scene.has_been_heard, self._speech.by_ear or scene.is_read_aloud
        self._scene, self._known, self._focus = scene, set(), None
        if self._speech.by_ear:
            # Back on a page that was heard before, its heading is enough.
            self._known = set(scene.instruction())
            self._follow(scene, scene.introduction() if is_new else scene.instruction()[:2])
        elif scene.is_read_aloud and is_new:
            self._follow(scene)
        else:
            self._known = set(scene.instruction()) if scene.is_read_aloud else set()
            if self._was_pressed and self._speech.is_speaking:
                self._speech.stop()

    def _follow(self, scene: Scene, opening: list[str] | None = None) -> None:
        speech = self._speech
        self._since_look, self._has_changed = 0, False
        if not speech.by_ear and (self._is_muted or not scene.is_read_aloud):
            return
        news, speech.news = speech.news, []
        notice = self._new_notice()
        changes = [] if speech.by_ear and scene.is_in_motion else self._new_lines(scene, news)
        is_all = not (news or notice or changes or self._was_a_shortcut)
        focus = self._new_focus(scene, is_all) if speech.by_ear else []
        if opening is None and not news and self._was_pressed:
            lines = [*notice, *focus, *changes]  # The answer to a key comes first.
        else:
            lines = [*news, *notice, *(opening or ()), *changes, *focus]
        is_unanswered = self._was_pressed and self._was_a_shortcut and not (lines or scene.is_in_motion)
        if speech.by_ear and is_unanswered and not self._controls.editing:
            lines = [tr("speech.not-now")]
        # By ear nothing may be missed. For others a new instruction replaces a stale one.
        is_stale = not speech.by_ear and bool(changes) and not scene.is_in_motion
        self._say(lines, interrupt=self._was_pressed or is_stale)

    def _say(self, lines: list[str], interrupt: bool) -> None:
        if lines := list(filter(None, lines)):
            self._latest = lines if interrupt or not self._speech.is_speaking else [*self._latest, *lines]
            self._was_pressed = False
            self._speech.say(lines, interrupt)

    def _new_notice(self) -> list[str]:
        notice = self._context.notice
        before, self._notice = self._notice, notice.text or notice.standing
        return [self._notice] if self._notice and self._notice != before else []

    def _new_lines(self, scene: Scene, news: list[str]) -> list[str]:
        lines = scene.instruction()
        known, self._known = self._known, set(lines)
        said = self._latest if self._speech.by_ear and not self._was_pressed else ()
        fresh = (line for line in lines if line not in known and line != scene.routine)
        return [rest for line in fresh if (rest := _without(line, [*news, *said]))]

    def _new_focus(self, scene: Scene, is_all: bool) -> list[str]:
        """A control that comes into focus says all about itself, and later only what has changed.

        `is_all` means that there is nothing else to say.
        """
        if scene.is_in_motion and not self._was_pressed:
            return []
        if (control := self._controls.focused) is None:
            return []
        before = self._focus
        key, words = self._focus = control.key, describe_control(control, self._context.display.canvas())
        if before is None or before[0] != key:
            return [words]
        # A board also answers a key that has changed nothing, as at its edge.
        has_news = before[1] != words or (isinstance(control, Area) and is_all)
        return [describe_state(control) or words] if has_news and self._was_pressed else []


def _without(line: str, said: list[str]) -> str:
    """A status may begin with the very sentence in which its event was told."""
    for sentence in said:
        if line == sentence or line.startswith(f"{sentence} "):
            line = line.removeprefix(sentence).lstrip()
    return line
