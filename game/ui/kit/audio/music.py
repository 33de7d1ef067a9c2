"""Plays the tunes in assets/music, on the device that `Sounds` opens.

A tune is streamed from its file. pygame has only one stream, so the tense layers are held in memory.
"""

import threading
from enum import Enum

import pygame

from game.paths import ASSETS
from game.ui.kit.audio.sound import DECODING, EFFECT_CHANNELS, LAYER_CHANNEL

_FADE_SECONDS = 0.5
_TENSION_SECONDS = 2


class Tune(Enum):
    MENU = "menu"
    DEN = "den"
    HENS = "hens"
    DUEL = "duel"
    SUMMIT = "summit"


class Music:
    """Is told what should be heard, at any time. `update` gets there smoothly."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.tense = False
        self.paused = False
        self.in_background = False  # The tune then fades out, and waits where it is.
        self._wanted: Tune | None = None
        self._playing: Tune | None = None
        self._layers: dict[Tune, pygame.mixer.Sound] | None = None
        self._held = False
        self._fade = self._tension = self._gain = 0.0

    def play(self, tune: Tune | None) -> None:
        """The old tune fades out and this one in. The one that is playing goes on undisturbed."""
        self._wanted = tune

    def update(self, seconds: float) -> None:
        if not pygame.mixer.get_init():
            self._playing, self._held, self._fade = None, False, 0
        elif self.paused or not self.volume or (self.in_background and not self._fade):
            self._hold(True)
        elif self._layers is None:
            self._layers = {}
            DECODING.acquire()
            threading.Thread(target=self._load_layers, name="music").start()
        elif not DECODING.locked():
            self._hold(False)
            if self._playing is not self._wanted and not self._fade:
                self._start(self._wanted)
            if self._playing:
                self._adjust_volumes(self._playing, seconds)

    def _load_layers(self) -> None:
        """All at once and before the first note, because nothing can be heard meanwhile."""
        try:
            paths = {tune: ASSETS / "music" / f"{tune.value}-tense.ogg" for tune in (Tune.DEN, Tune.HENS)}
            self._layers = {tune: pygame.mixer.Sound(path) for tune, path in paths.items()}
        finally:
            DECODING.release()

    def _start(self, tune: Tune | None) -> None:
        channel = pygame.mixer.Channel(LAYER_CHANNEL)
        channel.stop()
        pygame.mixer.music.stop()
        self._playing, self._tension, self._gain = tune, 0, 0
        if tune:
            pygame.mixer.music.load(ASSETS / "music" / f"{tune.value}.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            # The layer always runs with the tune, heard or not, which keeps the two in step.
            if layer := self._layer_of(tune):
                layer.set_volume(0)
                channel.play(layer, loops=-1)

    def _adjust_volumes(self, tune: Tune, seconds: float) -> None:
        is_due = tune is self._wanted and not self.in_background
        self._fade = _slide(self._fade, is_due, seconds / _FADE_SECONDS)
        self._tension = _slide(self._tension, self.tense, seconds / _TENSION_SECONDS)
        gain = self.volume**2 * self._fade  # Squared, as the ear hears it.
        if gain != self._gain:
            self._gain = gain
            pygame.mixer.music.set_volume(gain)
        if layer := self._layer_of(tune):
            layer.set_volume(gain * self._tension)

    def _layer_of(self, tune: Tune) -> pygame.mixer.Sound | None:
        return (self._layers or {}).get(tune)

    def _hold(self, held: bool) -> None:
        if held == self._held or not self._playing:
            return
        self._held, self._fade, self._gain = held, 0, 0
        # pygame deadlocks if an effect ends while the stream is being paused or resumed.
        for number in EFFECT_CHANNELS:
            if (effect := pygame.mixer.Channel(number)).get_busy():
                effect.stop()
        pygame.mixer.music.set_volume(0)  # This also waits for an effect that was just ending.
        channel = pygame.mixer.Channel(LAYER_CHANNEL)
        if held:
            pygame.mixer.music.pause()
            channel.pause()
        else:
            pygame.mixer.music.unpause()
            channel.unpause()


def _slide(level: float, up: bool, step: float) -> float:
    return min(1, level + step) if up else max(0, level - step)
