"""Opens the audio device and plays assets/sounds. Without a device the game is silent, and says nothing."""

import math
import random
import threading
from functools import cache
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.ui.kit.stderr import stderr_silenced

LAYER_CHANNEL = 0  # Kept free for the music.
EFFECT_CHANNELS = range(1, 17)
# Held while music is decoded. SDL locks the mixer for that long, so a call to it would stall the frame.
DECODING = threading.Lock()
_RETRY_SECONDS = 2
_WIDEST_PAN = 0.8


@cache
def sound_files() -> dict[str, list[Path]]:
    """The takes of each sound, by its name."""
    files: dict[str, list[Path]] = {}
    for path in sorted((ASSETS / "sounds").glob("*.wav")):
        files.setdefault(path.stem.rpartition("-")[0], []).append(path)
    return files


def balance(side: float) -> tuple[float, float]:
    """The left and the right volume. The far one never falls silent, since a player may have one speaker."""
    return 1 - _WIDEST_PAN * max(0, side), 1 - _WIDEST_PAN * max(0, -side)


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._rng = random.Random()
        self._loader: threading.Thread | None = None
        self._until_retry = math.inf

    def open_device(self) -> None:
        try:
            with stderr_silenced():
                # The files' own rate, which keeps them small in memory and fit for any later device.
                pygame.mixer.init(frequency=22050, channels=2, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            # SDL announces new speakers only while the mixer is open, so we have to keep asking.
            self._until_retry = _RETRY_SECONDS
            return
        self._until_retry = math.inf
        pygame.mixer.set_num_channels(EFFECT_CHANNELS.stop)
        pygame.mixer.set_reserved(EFFECT_CHANNELS.start)
        self._loader = threading.Thread(target=self._load_all, name="sounds")
        self._loader.start()

    def handle(self, event: pygame.Event) -> None:
        """Lets go of speakers that were pulled out. `update` then finds the ones that take over."""
        if event.type != pygame.AUDIODEVICEREMOVED or event.iscapture:
            return
        was_in_use = event.which != 0  # SDL also reports devices that nobody has opened, as number 0.
        if was_in_use and self._loader:
            self._loader.join()
            with DECODING:
                pygame.mixer.quit()
            self._until_retry = _RETRY_SECONDS

    def update(self, seconds: float) -> None:
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self.open_device()

    def play(self, name: str, side: float = 0) -> None:
        """Plays one of the sound's takes, but not the same one twice in a row. `side` is -1 for left to 1."""
        if name not in sound_files():
            raise ValueError(f"there is no sound called {name!r}")
        if not self.volume or DECODING.locked() or not pygame.mixer.get_init():
            return
        takes = self._takes_of(name)
        takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
        takes[-1].set_volume(self.volume**2 * self._rng.uniform(0.88, 1))  # Squared, as the ear hears it.
        if channel := takes[-1].play():
            channel.set_volume(*balance(side))

    def _takes_of(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._takes:
            self._takes.setdefault(name, [pygame.mixer.Sound(path) for path in sound_files()[name]])
        return self._takes[name]

    def _load_all(self) -> None:
        """Ahead of need, so that no frame waits for the disk."""
        for name in sound_files():
            self._takes_of(name)
