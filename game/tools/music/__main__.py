"""Writes the Ogg files of assets/music."""

import argparse
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.paths import ASSETS
from game.tools.music import den, duel, hens, menu, summit
from game.tools.music.recording import record
from game.tools.sounds.instruments import RATE, Wave

SCORES = {
    "menu": menu.SCORE,
    "den": den.SCORE,
    "hens": hens.SCORE,
    "duel": duel.SCORE,
    "summit": summit.SCORE,
}


def _write(path: Path, wave: Wave) -> None:
    with soundfile.SoundFile(path, "w", RATE, channels=1, compression_level=0.3) as file:
        # In pieces, because the encoder overflows its stack on a long one.
        for piece in np.array_split(wave, len(wave) // RATE):
            file.write(piece)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.music", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ASSETS / "music", help="the folder to write (default: assets/music)"
    )
    folder = parser.parse_args(arguments).out
    folder.mkdir(parents=True, exist_ok=True)
    for name, score in SCORES.items():
        tune, layer = record(score)
        _write(folder / f"{name}.ogg", tune)
        if score.tense:
            _write(folder / f"{name}-tense.ogg", layer)
    print(f"Wrote {len(SCORES)} tunes to {folder}")


if __name__ == "__main__":
    main()
