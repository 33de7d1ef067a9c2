"""The one frame loop, the stack of scenes, and what all scenes share."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from threading import Thread
from typing import Protocol

import pygame

from game.core.jobs import JobRunner
from game.core.text.texts import load_catalogues
from game.errors import GameError
from game.store.folder import Store
from game.store.people import Person
from game.store.progress import Progress
from game.ui.kit.audio.music import Tune
from game.ui.kit.controls.manager import ControlManager
from game.ui.kit.display import Display
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Space, inset
from game.ui.kit.motion import approach
from game.ui.kit.pads import PAD_EVENTS
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.shell.attention import STIR_SECONDS, Attention
from game.ui.shell.compositor import Compositor
from game.ui.shell.input import Input
from game.ui.shell.memory import release_memory, tune_memory
from game.ui.shell.narrator import Narrator
from game.ui.shell.navigator import Navigator
from game.ui.shell.notice import Notice
from game.ui.shell.paw import Paw
from game.ui.shell.scene import Context, Scene, lowest_in_sight

FRAMES_A_SECOND = 60
_FRAMES_WHEN_DOZING = 12
_FRAMES_WHEN_HIDDEN = 4
_SPOILS_THE_SCREEN = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_LONGEST_STEP = 0.1  # Dragging the window stalls the loop on Windows, and animations must not skip.
_BUILDING_SECONDS = 0.008  # What a frame may spend on new controls.
_DUCKED = 0.45  # The music's volume while a voice speaks.
_PACES = {"slow": 0.65, "normal": 1.0, "fast": 1.9}


class Phones(Protocol):
    """An open table. `game/ui/phones` is loaded only when somebody asks for one."""

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""

    def draw(self, canvas: Canvas) -> None: ...
    def close(self) -> None: ...


class App:
    def __init__(
        self,
        home: Path,
        make_navigator: Callable[[App], Navigator],
        make_runner: Callable[[], JobRunner] = JobRunner,
    ) -> None:
        self.home = home
        self.store = Store(home)
        self.settings, self.library = self.store.settings, self.store.library
        self.watchers: list[Callable[[], object]] = []  # Each is called in every frame.
        self.display = Display(self.settings)
        self.effects = Effects()
        self.controls = ControlManager(self.display, lambda: self.effects.sounds.play("click"))
        self.notice = Notice()
        self.attention = Attention()
        self.compositor = Compositor(self.display, self.effects)
        self._make_navigator = make_navigator
        self.context = Context(
            self.display,
            self.effects,
            self.notice,
            self.controls.focus,
            self.settings,
            self.change_setting,
            lambda: self.person,
            lambda lines: self.narrator.read(lines),
            lambda: self.narrator.switch(),
            lambda: self.go,
        )
        self.stack: list[Scene] = []
        self.phones: Phones | None = None
        self.running = True
        self.hidden = False
        self._make_runner = make_runner
        self._runners: list[JobRunner] = []
        self._jobs_finished = 0
        self._stale, self._is_idle = True, False
        self._is_warm = self._has_left_a_scene = False
        self._duck = 1.0
        self.narrator, self.paw = Narrator(self.context, self.controls), Paw(self.display)
        self.input = Input(self.context, self.controls, self.attention, self.narrator)
        self.input.on_press.append(self.paw.put_away)
        self.apply_settings()

    @cached_property
    def go(self) -> Navigator:
        return self._make_navigator(self)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def person(self) -> Person:
        """Whose lessons, puzzles and journey are shown."""
        return self.store.people.find_or_first(self.settings.person)

    @property
    def progress(self) -> Progress:
        return self.store.people.progress_of(self.person)

    @cached_property
    def move_runner(self) -> JobRunner:
        """For moves and hints."""
        return self._new_runner()

    @cached_property
    def record_runner(self) -> JobRunner:
        """For lists, statistics and reviews, so that a long one never holds up a move."""
        return self._new_runner()

    def stop(self) -> None:
        self.running = False

    def come_to_front(self) -> None:
        if self.hidden:
            self.display.window.restore()
        self.display.window.focus()

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.settings.save()
        self.apply_settings()

    def apply_settings(self) -> None:
        settings, effects = self.settings, self.effects
        tr.use(settings.language)
        effects.sounds.volume = 0 if settings.muted else settings.volume / 100
        effects.speech.language = tr.language
        effects.pace = _PACES[settings.speed]
        effects.calm = self.paw.calm = settings.reduced_motion
        effects.particles.enabled = not settings.reduced_motion
        self.display.set_full_screen(settings.full_screen)
        if self.display.large_print != settings.large_print:
            self.display.large_print = settings.large_print
            self._adopt_size()
        self._lay_out()

    def warm_up(self) -> None:
        """Starts what is slow to start. The first picture comes before it."""
        self.effects.sounds.open_device()
        self.effects.speech.look_for_a_reader()
        Thread(target=load_catalogues, name="languages").start()  # The settings name every language.
        self.input.pads.open()
        _ = self.move_runner, self.record_runner
        tune_memory()
        self._is_warm = True

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.running:
            rate = self._frame_rate()
            seconds = clock.tick(rate) / 1000
            # An idle scene is updated only as often as it stirs, but any event ends the wait.
            while self._is_idle and seconds < STIR_SECONDS and not pygame.event.peek():
                seconds += clock.tick(rate) / 1000
            self.frame(min(_LONGEST_STEP, seconds))

    def _frame_rate(self) -> int:
        if self.attention.is_played_remotely:  # A tap on a phone must not wait for a slow frame.
            return FRAMES_A_SECOND
        if self.hidden:
            return _FRAMES_WHEN_HIDDEN
        return _FRAMES_WHEN_DOZING if self._is_idle and self.attention.dozing else FRAMES_A_SECOND

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            self._attempt(partial(self._handle, event))
        for watch in tuple(self.watchers):
            self._attempt(watch)
        self.input.update(seconds)
        if self.phones:
            self._stale |= self.phones.update(seconds)
        by_ear = self.effects.speech.by_ear
        tr.for_pad = self.controls.focus.device.is_pad or by_ear  # Neither has a mouse.
        self.controls.focus.by_keyboard |= by_ear
        if self.display.settled_on_new_size(seconds):
            self._adopt_size()
        if self.display.settled_on_new_place(seconds):
            self.display.remember_in(self.settings)
        # Counted before the update, so that the frame after a job's end has seen its result.
        finished, moving = sum(runner.finished for runner in self._runners), self.is_moving
        stirs = self.attention.update(seconds) and self.scene.stirs
        self.compositor.update(seconds, stirring=moving or not self.attention.dozing)
        if not self.compositor.busy:  # A celebration begins once its scene can be seen.
            self.effects.particles.update(seconds)
        self.scene.update(seconds)
        if self.scene.area.size != self.display.area.size:  # In large print it has turned to a longer page.
            self.display.show_page(self.scene.page_height)
            self._stale = True
        self._update_sound(seconds)
        self._watch_saving()
        self._stale |= self.paw.update(
            seconds, None if by_ear or self.attention.dozing else self.scene.gesture()
        )
        notice_changed = self.notice.update(seconds)
        changed = self._stale or moving or notice_changed or self.is_moving or finished != self._jobs_finished
        if finished != self._jobs_finished and not self.scene.busy:  # A list has come, for example.
            self.compositor.expect_new_pictures()
        if changed:
            allowed = _BUILDING_SECONDS if self.compositor.may_hurry else math.inf
            if not self.controls.arrange(self.scene.all_controls(), self.scene.default_key, allowed):
                self._stale, self._is_idle = True, False  # The next frame builds on, and draws.
                return
            self.controls.update(seconds)
        notice = self.notice.text
        self.narrator.update(seconds, self.scene, changed)
        self._stale |= notice != self.notice.text
        if self.hidden:
            self.compositor.hide()
        elif changed or stirs or self._stale:
            self.draw()
        self._jobs_finished, self._is_idle = finished, not changed
        if self._is_idle and self._is_warm:
            self._do_chores()

    def _do_chores(self) -> None:
        """Work that would make a moving picture stutter, one piece in a frame."""
        if self._has_left_a_scene:
            self._has_left_a_scene = False
            release_memory()
        else:
            self.compositor.make_room()

    def draw(self) -> None:
        self.compositor.draw(self.stack, self._draw_scene)
        self._stale = False

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        self._leave_for([])
        for runner in self._runners:
            runner.close()
        self.effects.speech.close()
        self.settings.save()
        self.store.writer.close()
        self.controls.clear()
        self.compositor.close()
        self.display.close()

    @property
    def is_moving(self) -> bool:
        return self.scene.busy or self.effects.particles.busy or self.compositor.busy

    def _draw_scene(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        self.controls.draw(canvas)
        self.scene.draw_above(canvas)
        self.effects.particles.draw(canvas)
        self.paw.draw(canvas)
        if self.phones:
            self.phones.draw(canvas)
        self.input.rail.draw(canvas)
        self.notice.draw(canvas, self._notice_room())

    def _notice_room(self) -> pygame.FRect:
        room, shown = self.scene.notice_room, self.display.view.clip(self.display.area)
        return room if shown.contains(room) else inset(shown, Space.MARGIN)

    def _update_sound(self, seconds: float) -> None:
        music, settings, scene = self.effects.music, self.settings, lowest_in_sight(self.stack)
        self._duck = approach(self._duck, _DUCKED if self.effects.speech.is_speaking else 1, 3 * seconds)
        music.volume = 0 if settings.muted else self._duck * settings.music_volume / 100
        music.play(Tune(scene.tune or scene.backdrop))
        music.tense, music.paused = self.scene.is_tense, self.hidden
        music.in_background = not self.attention.is_attended
        self.effects.sounds.update(seconds)
        music.update(seconds)

    def _new_runner(self) -> JobRunner:
        self._runners.append(self._make_runner())
        return self._runners[-1]

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except GameError as error:  # A bad file or a busy clipboard gets one line, and the scene stays.
            self.notice.show(tr.error(error), "warning")
            self._stale = True

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION and self.hidden:
            return
        if event.type in PAD_EVENTS:
            self._stale |= self.input.handle_pad(event, self.scene)
            return
        self._stale = True
        self.attention.handle(event)
        self.display.follow(event)
        self.effects.sounds.handle(event)
        if event.type in _SPOILS_THE_SCREEN:
            self.compositor.forget_screen()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.hidden = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self.hidden = False
        elif event.type == pygame.DROPFILE:
            self.go.open_file(Path(event.file))
        else:
            self.input.handle(event, self.scene)

    def _watch_saving(self) -> None:
        """The warning stays, on every scene, for as long as any file is not saved."""
        if self.store.notices and not self.notice.text:  # Of damaged files, one after the other.
            self.notice.show(tr.phrase(self.store.notices.pop(0)), "warning")
            self._stale = True
        unsaved = self.store.writer.unsaved()
        before, self.notice.standing = self.notice.standing, tr("notice.not-saved") if unsaved else ""
        if bool(unsaved) == bool(before):
            return
        self._stale = True
        if not unsaved:
            self.notice.show(tr("notice.saving-again"))
        elif limit := next((cause for cause in unsaved.values() if isinstance(cause, GameError)), None):
            self.notice.show(tr("notice.outgrown", cause=tr.error(limit)), "warning")
        else:
            self.notice.show(tr("notice.not-saving"), "warning")

    def restack(self, stack: list[Scene]) -> None:
        self.compositor.fade()
        if self.stack:
            self.scene.touch(Touch.CANCEL, pygame.Vector2())
            self.scene.focus_key, self.scene.scrolled = self.controls.focus.key, self.display.view.top
        self._leave_for(stack)
        self.notice.text = ""
        self.paw.put_away()
        self.effects.particles.clear()
        self.controls.clear()
        self.controls.focus.key = self.scene.focus_key
        self.scene.enter()
        self._lay_out()
        self.display.scroll_to(self.scene.scrolled)

    def _leave_for(self, stack: list[Scene]) -> None:
        old, self.stack = self.stack, stack
        for scene in old:
            if scene not in stack:
                scene.leave()
                self._has_left_a_scene = True

    def _adopt_size(self) -> None:
        self.display.canvas().cache.cancel()
        self.display.adopt_size()
        self.controls.clear()
        self._lay_out()
        self.display.remember_in(self.settings)

    def _lay_out(self) -> None:
        self.compositor.start_afresh()
        self._stale = True
        for scene in self.stack:
            scene.lay_out()
        if self.stack:
            self.display.show_page(self.scene.page_height)
