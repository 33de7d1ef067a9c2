"""Run by .ci/wheel with the installed package: it is one package, and finds all its assets."""

import random
from importlib.metadata import files

import game
from game import den, hens
from game.tools.screenshots import picture_of

assert "site-packages" in game.__file__
tops = {path.parts[0] for path in files("fox-games")}
assert tops == {"game", f"fox_games-{game.__version__}.dist-info", ".."}, tops  # The last is the command.

rng = random.Random(1)
assert hens.choose(hens.start(), "expert", rng, seconds=0.1) in hens.start().moves()
assert den.choose(den.midgame((12, 9), (1, 2, 3, 4, 0)), "expert", rng) == "stop"
STAGES = (
    "den-six hens-game lesson-den lesson-hens puzzle cup-table journey-map journey-talk journey-won phones"
)
for stage in STAGES.split():
    picture_of(stage, (800, 600), "de")
