"""Feathers, leaves and sparks. They only decorate, so reduced motion simply makes none."""

import random
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.kit.paint.canvas import Canvas

_ANGLE_STEP = 9  # Coarse enough for all the poses of a celebration to stay in the cache.


@dataclass
class _Particle:
    sprite: str
    place: Vector2
    velocity: Vector2
    size: float
    angle: float
    spin: float
    life: float


class Particles:
    def __init__(self) -> None:
        self.enabled = True
        self._alive: list[_Particle] = []
        self._rng = random.Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._alive)

    def burst(self, sprite: str, centre: Vector2, count: int, speed: float = 260, size: float = 26) -> None:
        for _ in range(count):
            velocity = Vector2(speed * self._rng.uniform(0.4, 1), 0).rotate(self._rng.uniform(0, 360))
            self._add(sprite, Vector2(centre), velocity - (0, speed / 3), size, self._rng.uniform(0.5, 0.95))

    def celebrate(self, area: FRect) -> None:
        """A fountain from each lower corner."""
        for index in range(56):
            corner, lean = (area.bottomleft, 1) if index % 2 else (area.bottomright, -1)
            velocity = Vector2(0, -area.height * self._rng.uniform(1.3, 3)).rotate(
                lean * self._rng.uniform(5, 38)
            )
            sprite = self._rng.choice(("star", "leaf", "spark", "feather"))
            self._add(sprite, Vector2(corner), velocity, 30, self._rng.uniform(1.8, 3))

    def clear(self) -> None:
        self._alive.clear()

    def update(self, seconds: float) -> None:
        for particle in self._alive:
            particle.velocity += (Vector2(0, 130) - particle.velocity) * min(
                1, 2.8 * seconds
            )  # Air brakes it.
            particle.place += particle.velocity * seconds
            particle.angle += particle.spin * seconds
            particle.life -= seconds
        self._alive = [particle for particle in self._alive if particle.life > 0 and self.enabled]

    def draw(self, canvas: Canvas) -> None:
        for particle in self._alive:
            angle = round(particle.angle / _ANGLE_STEP) * _ANGLE_STEP
            canvas.sprite(particle.sprite, particle.place, particle.size, particle.life / 0.35, angle)

    def _add(self, sprite: str, place: Vector2, velocity: Vector2, size: float, life: float) -> None:
        if self.enabled:
            angle, spin = self._rng.uniform(0, 360), self._rng.uniform(-260, 260)
            self._alive.append(_Particle(sprite, place, velocity, size, angle, spin, life))
