"""The twelve strengths, as a table. docs/opponents.md says how to measure a change to it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.hens.ai.evaluation.heuristic import heuristic_for, short_sighted_heuristic_for
from game.hens.ai.evaluation.network import network_for
from game.hens.ai.glance import Lapses
from game.hens.ai.scores import Evaluation
from game.hens.ai.search import Search
from game.hens.ai.styles import PROWLER, RUSHER, TRAPPER, WALL_BUILDER, Style
from game.hens.board import Rules
from game.hens.rules import FOXES, HENS

KIND = Lapses(
    overlooks_steal=0.4, forgets_kidnap=0.5, ignores_danger=0.8, hen_noise=60, mercy=0.9, lone_fox_mercy=1
)
CARELESS = Lapses(overlooks_steal=0.5, forgets_kidnap=0.3, ignores_danger=0.47, mercy=0.5, lone_fox_mercy=0.9)
EASY = Lapses(overlooks_steal=0.5, forgets_kidnap=0.15, ignores_danger=0.35)
HASTY = Lapses(overlooks_steal=0, forgets_kidnap=0, ignores_danger=0.35)


@dataclass(frozen=True)
class Skill:
    """Below Expert a count of positions ends the search, so a slow machine plays as well as a fast one."""

    evaluation_for: Callable[[Rules], Evaluation]
    style: Style
    flair: tuple[int, int]  # what a step in its style adds to the score, with the hens and with the foxes
    nodes: float  # With none, it makes every move at a glance.
    noise: int = 0  # the most that chance adds to a move's score
    glances: float = 0  # the share of its moves that it makes at a glance, with no search
    lapses: Lapses = HASTY  # of those moves
    # In place of `glances`, for its hens in a quick game. Expert's would win those with any number of paws.
    quick_glances: float = 0
    contempt: int = 300  # how far behind it must be to like a draw
    seconds: float | None = None
    margins: tuple[int, ...] = ()  # see `Search`
    presses: int = 0  # how many moves ahead its foxes look for a way through hens that have dug in

    def search(self, rules: Rules, side: str | None = None) -> Search:
        """A search on behalf of `side`, or an impartial one."""
        draw = {HENS: -self.contempt, FOXES: self.contempt, None: 0}[side]
        return Search(rules, self.evaluation_for(rules), draw, self.margins)

    def evicting(self) -> "Skill":
        """To get a fox out of the henhouse takes offers of hens, which only the network understands."""
        nodes = min(self.nodes, 300)
        return replace(self, evaluation_for=network_for, flair=(0, 0), nodes=nodes, margins=_MARGINS)


_MARGINS = (300, 450, 600, 800, 1000)

_PIP = Skill(short_sighted_heuristic_for, RUSHER, flair=(20, 120), nodes=0)
_HAZEL = Skill(short_sighted_heuristic_for, WALL_BUILDER, flair=(60, 70), nodes=70, noise=40, contempt=900)
_BRAMBLE = Skill(heuristic_for, TRAPPER, flair=(50, 40), nodes=1100, noise=30, contempt=600)
_VESPER = Skill(network_for, PROWLER, flair=(90, 120), nodes=math.inf, margins=_MARGINS, presses=4)

SKILLS = {
    1: replace(_PIP, lapses=KIND),
    2: replace(_PIP, lapses=CARELESS),
    3: replace(_PIP, lapses=EASY),
    4: replace(_HAZEL, glances=0.58, lapses=EASY),
    5: replace(_HAZEL, glances=0.24, lapses=EASY),
    6: _HAZEL,
    7: replace(
        _BRAMBLE, evaluation_for=short_sighted_heuristic_for, nodes=200, noise=40, glances=0.04, contempt=900
    ),
    8: replace(_BRAMBLE, glances=0.03),
    9: replace(_BRAMBLE, nodes=4000, noise=20, glances=0.02, presses=3),
    10: replace(_VESPER, nodes=700, noise=200, glances=0.09, quick_glances=0.24, presses=3),
    11: replace(_VESPER, nodes=2000, noise=100, glances=0.04, quick_glances=0.15),
    12: replace(_VESPER, flair=(30, 40), noise=12, seconds=1.0),
}
