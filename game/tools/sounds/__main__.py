"""Writes the WAV files of assets/sounds."""

import argparse
import wave
import zlib
from pathlib import Path

import numpy as np

from game.paths import ASSETS
from game.tools.sounds.instruments import RATE, Band
from game.tools.sounds.score import CUES


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.sounds", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ASSETS / "sounds", help="the folder to write (default: assets/sounds)"
    )
    folder = parser.parse_args(arguments).out
    folder.mkdir(parents=True, exist_ok=True)
    for name, cue in CUES.items():
        for take in range(1, cue.takes + 1):
            path = folder / f"{name}-{take}.wav"
            # Seeded by its own name, a take stays the same when others are added or changed.
            band = Band(np.random.default_rng(zlib.crc32(path.name.encode())))
            samples = band.master(cue.play(band), cue.level)
            with wave.open(str(path), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
    print(f"Wrote {sum(cue.takes for cue in CUES.values())} files to {folder}")


if __name__ == "__main__":
    main()
