"""What a widget needs to be felt: sound, speech, particles, and the player's wishes about motion."""

from dataclasses import dataclass, field

from game.ui.kit.audio.music import Music
from game.ui.kit.audio.sound import Sounds
from game.ui.kit.audio.speech import Speech
from game.ui.kit.particles import Particles


@dataclass
class Effects:
    sounds: Sounds = field(default_factory=Sounds)
    music: Music = field(default_factory=Music)
    speech: Speech = field(default_factory=Speech)
    particles: Particles = field(default_factory=Particles)
    pace: float = 1
    calm: bool = False  # No shakes, particles or flashes.
