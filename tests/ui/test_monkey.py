"""Random clicks, drags, keys, text, gamepads and resizes at every scene."""

import pickle
import random
from contextlib import suppress

import pygame
from pygame import Vector2

from game.core.jobs import InlineRunner, Job
from game.core.worker import reports_of
from game.store.records import record
from game.tools.driver import driven
from game.tools.shots import SHOTS
from game.ui.den.board import DenBoard
from game.ui.hens.board import HensBoard
from game.ui.scenes.play import PlayScene
from tests.ui.virtual_pads import AXES, BUTTONS, pad_ports

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        *("TAB", "RETURN", "SPACE", "ESCAPE", "BACKSPACE", "DELETE", "LEFT", "RIGHT", "UP", "DOWN"),
        *("HOME", "END", "PAGEUP", "PAGEDOWN", "F1", "F2", "F11", "KP3"),
        *"abcdefhlmnprstuvwxyz16",
    ]
]
MODIFIERS = (0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_META | pygame.KMOD_SHIFT)
TEXTS = ("a", " ", "<b>&", "\x00", "\u200b", "\u0301", "🦊", "ß" * 40, "\n", "\ud800", "..")


class SlowRunner(InlineRunner):
    """Reports only when told to, so that the monkey can act in the middle of any thought."""

    def __init__(self):
        self._jobs = []

    def submit(self, function, *arguments):
        job = Job(pickle.dumps((function, arguments)), lambda job: None)
        self._jobs.append((job, reports_of(job.request), []))
        return job

    def report(self):
        self._jobs = [entry for entry in self._jobs if not entry[0].done and not entry[0].cancelled]
        for job, reports, heard in self._jobs[:2]:
            heard.append(pickle.loads(next(reports)))
            with suppress(StopIteration):
                job.follow(iter(heard).__next__)


class Monkey:
    def __init__(self, driver, seed, plug):
        self.driver, self.app, self.rng = driver, driver.app, random.Random(seed)
        self.plug, self.pads = plug, []

    def act(self):
        if self.rng.random() < 0.3:
            self.app.move_runner.report()
        deeds = {self.click: 30, self.drag: 8, self.move: 20, self.key: 25, self.stray: 10, self.wait: 8}
        deeds |= {self.use_pad: 20, self.resize: 1, self.change_print: 0.5}
        self.rng.choices([*deeds], [*deeds.values()])[0]()

    def point(self):
        rng, area, controls = self.rng, self.app.display.area, self.app.scene.controls()
        area = rng.choice(controls).rect if controls and rng.random() < 0.7 else area.inflate(100, 100)
        return Vector2(rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom))

    def click(self):
        self.driver.click(self.point())

    def drag(self):
        self.driver.drag(self.point(), self.point(), steps=1)

    def move(self):
        """Some or all of a legal move, which random drags would seldom hit on."""
        scene = self.app.scene
        if not isinstance(getattr(scene, "board", None), HensBoard) or not scene.board.table.state.moves():
            self.driver.key(pygame.K_SPACE)
            return
        moves = scene.board.table.state.moves()
        path = self.rng.choice([*moves, *(move for move in moves if move.stolen for _ in range(9))]).path
        for point in [self.driver.circle(circle) for circle in path[: self.rng.randint(2, 4)]]:
            self.driver.click(point)

    def key(self):
        self.driver.key(self.rng.choice(KEYS), self.rng.choice(MODIFIERS))

    def use_pad(self):
        """Plugs one in, pulls one out, presses a button, or leaves one held."""
        rng, luck = self.rng, self.rng.random()
        if not self.pads or luck < 0.15:
            self.pads.append(self.plug(rng.choice(("Xbox", "PS4", "Switch"))))
        elif luck < 0.2:
            self.pads.pop(rng.randrange(len(self.pads))).unplug()
        elif luck < 0.3:
            rng.choice(self.pads).set(rng.choice(AXES), rng.choice((0, 0.5, 1)))
        else:
            rng.choice(self.pads).press(rng.choice((*BUTTONS, *"aaaaa")))

    def stray(self):
        """Half a gesture, and several events in one frame."""
        for _ in range(self.rng.randint(1, 4)):
            place = {"pos": self.point() * self.app.display.scale, "button": self.rng.choice((1, 1, 2, 3))}
            kind, details = self.rng.choice(
                [
                    (pygame.MOUSEBUTTONDOWN, place),
                    (pygame.MOUSEBUTTONUP, place),
                    (pygame.MOUSEWHEEL, {"x": 0, "y": self.rng.randint(-9, 9)}),
                    (pygame.KEYDOWN, {"key": self.rng.choice(KEYS), "mod": 0, "unicode": ""}),
                    (pygame.TEXTINPUT, {"text": self.rng.choice(TEXTS)}),
                    (pygame.TEXTEDITING, {"text": self.rng.choice(("", *TEXTS))}),
                    (pygame.WINDOWFOCUSLOST, {}),
                ]
            )
            pygame.event.post(pygame.Event(kind, details))
        self.driver.frames()

    def wait(self):
        self.driver.step = self.rng.choice((0.016, 0.1, 0.6))
        self.driver.frames(4)

    def change_print(self):
        self.app.change_setting("large_print", not self.app.settings.large_print)

    def resize(self):
        self.app.display.window.size = self.rng.randint(800, 1000), self.rng.randint(600, 1200)


def check_agreement(app):
    scene = app.scene
    if not isinstance(scene, PlayScene):
        return
    if scene.awaits_disk:  # Until the last move is stored, the board must not know of it.
        assert app.store.writer.flush()
        scene.update(0)
    match, table = scene.match, scene.board.table
    if isinstance(scene.board, DenBoard):
        assert table.state == match.state
        assert table.timeline.busy or table.shown == match.state
    elif not (scene.snapshot.pending.held_back or scene.board.acts_a_plan):  # Then it runs ahead on purpose.
        assert table.state == match.state
        assert table.picture.busy or table.picture.state == match.state
    if match.has_begun:
        assert app.store.writer.flush()
        stored = record.load(app.home / "games" / app.library.name_of(match))
        assert (stored.moves, stored.ended, stored.seats) == (match.moves, match.ended, match.seats)


def pytest_generate_tests(metafunc):
    """The monkey roams, so every third scene is start enough for a quick run."""
    metafunc.parametrize("name", [*SHOTS][:: 1 if metafunc.config.getoption("--long") else 3])


def test_nothing_raises_and_board_match_and_record_agree(name, effort, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME"):  # Importing browses the player's folders.
        monkeypatch.setenv(variable, str(tmp_path))
    for seed in range(max(1, effort // 4)):
        thinker = SlowRunner()
        with driven((800, 600), make_runner=lambda thinker=thinker: thinker) as driver:
            driver.step, driver.after_frame = 0.25, thinker.report
            SHOTS[name](driver)
            driver.after_frame = lambda: None
            with pad_ports(driver) as plug:
                monkey = Monkey(driver, f"{name} {seed}", plug)
                for _ in range(40 * min(effort, 4)):
                    monkey.act()
                    check_agreement(driver.app)
