"""Rebuilds docs/pictures, the README's animation among them: python -m game.tools.pictures"""

import argparse
from itertools import pairwise
from pathlib import Path

import pygame
from PIL import Image
from pygame import Vector2

from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.paths import ASSETS
from game.tools.driver import Driver, driven
from game.tools.phone_picture import table_with_phones
from game.tools.screenshots import picture_of
from game.tools.shots.base import played_den, seats
from game.ui.kit.motion import ease
from game.ui.kit.paint import svg
from game.ui.kit.paint.palette import INK
from game.ui.kit.paint.svg import Point

SIZE = (960, 600)
STILLS = {"den": "den-game", "hens": "hens-game", "kidnap": "hens-kidnap"}
_FRAME_MILLISECONDS = 60
_FEAST = ".../H../FH.H..F/H..HH.H/HHHH.HH/HHH/HHH f -"
_CHAIN = ("a5", "c5", "e3", "e5", "c5", "c7")
_POINTER = svg.path("M0 0V22L6 17L10 26L14 24L10 15H17Z", "#ffffff", stroke=INK, stroke_width=2)


class Film:
    """Plays with a visible pointer, and keeps every frame."""

    def __init__(self, driver: Driver) -> None:
        self.frames: list[Image.Image] = []
        self._driver = driver
        self._pointer = Vector2(driver.app.display.area.center)
        driver.step, driver.after_frame = _FRAME_MILLISECONDS / 1000, self._shoot

    def glide(self, goal: Point, frames: int = 6) -> None:
        start = self._pointer
        for frame in range(1, frames + 1):
            self._pointer = start.lerp(Vector2(*goal), ease(frame / frames))
            self._driver.move_to(self._pointer)

    def drag(self, start: Point, end: Point) -> None:
        self.glide(start, 4)
        self._driver.press(start)
        self.glide(end)
        self._driver.release(end)
        self._driver.settle()

    def click(self, key: str) -> None:
        self.glide(self._driver.control(key).rect.center)
        self._driver.click(key)
        self._driver.settle()

    def save(self, path: Path) -> None:
        """One palette for all frames, so that a frame stores only what has changed."""
        samples = self.frames[:: len(self.frames) // 12]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for row, frame in enumerate(samples):
            sheet.paste(frame, (0, SIZE[1] * row))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1000)
        first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=others, duration=_FRAME_MILLISECONDS, loop=0)

    def _shoot(self) -> None:
        canvas = self._driver.app.display.canvas().onto(self._driver.picture())
        canvas.stamp(canvas.drawing(_POINTER, 30), self._pointer)
        self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(canvas.surface, "RGB")))


def _steal_a_chain(driver: Driver, film: Film) -> None:
    driver.wait(0.5)
    for hop in pairwise(_CHAIN):
        film.drag(*map(driver.circle, hop))
    driver.wait(0.6)


def _before_a_pick_up() -> DenMatch:
    """A real game, at a turn in which the person rolls twice in safety and then picks up many foxes."""
    for seed in range(1000):
        whole = played_den(seats("human", "medium", "expert"), 999, seed)
        for index, state in enumerate(whole.states[:-3]):
            turn, after = whole.states[index : index + 3], whole.states[index + 3]
            if {step.player for step in turn} == {0} and after.stocks[0] > state.stocks[0] + 5:
                match = whole.branch(index)
                match.die = map(int, filter(str.isdigit, map(str, whole.moves[index:])))
                return match
    raise LookupError("no game had such a turn")


def _push_the_luck(driver: Driver, film: Film) -> None:
    driver.app.go.play(_before_a_pick_up())
    driver.settle()
    for _ in range(2):
        film.click("roll")
    driver.click("roll")
    driver.until(lambda: driver.board.table.shown.player != 0)
    driver.wait(0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS.parent / "docs" / "pictures")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for name, shot in STILLS.items():
        pygame.image.save(picture_of(shot, SIZE), out / f"{name}.png")
    pygame.image.save(table_with_phones(), out / "phones.png")
    pygame.image.save(picture_of("journey-map", (1280, 720)), out / "map.png")
    with driven(SIZE) as driver:
        driver.app.progress.own.seen.add("lesson.first.pick-up")
        driver.app.go.play(HensMatch(seats("easy", "human"), start=_FEAST), seed=1)
        driver.settle()
        film = Film(driver)
        _steal_a_chain(driver, film)
        _push_the_luck(driver, film)
        film.save(out / "play.gif")


if __name__ == "__main__":
    main()
