"""How far the judge can be trusted, measured on games that it has not learnt from."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean

from game.core.teaching.grades import Grade
from game.core.teaching.review import Judgement
from game.hens.ai.deepening import Root
from game.hens.ai.opponents import EXPERT
from game.hens.ai.scores import prospects_of
from game.hens.board import QUICK_GOALS, Rules
from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State
from game.hens.teach.harms import VAGUE
from game.hens.teach.judge import judge_hens_move
from game.hens.teach.study import Study
from game.tools.judge.games import Game, play
from game.tools.ladder.games import player_named

_PAIRS = (("beginner", 3), ("child", 2), (4, "beginner"), ("beginner", 6), (3, "child"))
_CALIBRATION_STRIDE = 50
_EXPERT_NODES = 40_000  # In place of its clock, so that its games repeat.
_BANDS = 5

Tally = dict[str, list[float]]  # Each measure is the mean of its list.


def _rules(seed: int) -> Rules:
    return Rules().with_goals(QUICK_GOALS) if seed % 3 == 2 else Rules()


def beginners_game(seed: int) -> Game:
    hens_name, foxes_name = _PAIRS[seed % len(_PAIRS)]
    return play(_rules(seed), player_named(hens_name), player_named(foxes_name), Random(f"beginners {seed}"))


def experts_game(seed: int) -> Game:
    def expert(state: State, rng: Random) -> Move:
        noise = {move: rng.randint(0, EXPERT.noise) for move in state.moves()}
        search = EXPERT.search(state.rules, state.side)
        return Root(search, state, state.moves(), noise).deepen(_EXPERT_NODES).move

    return play(_rules(seed), expert, expert, Random(f"experts {seed}"))


def of_beginners(games: Iterable[Game]) -> Tally:
    tally: Tally = defaultdict(list)
    for game in games:
        for state, move in zip(game.states, game.moves, strict=False):
            for name, value in _measures_of(state, move, judge_hens_move(state, move)):
                tally[name].append(value)
    return tally


def of_experts(games: Iterable[Game]) -> Tally:
    grades = [
        judge_hens_move(*turn).grade for game in games for turn in zip(game.states, game.moves, strict=False)
    ]
    return {
        "Expert's moves marked at all": [grade > Grade.NONE for grade in grades],
        "Expert's moves marked as mistakes or blunders": [grade >= Grade.MISTAKE for grade in grades],
    }


def calibration(games: Iterable[Game]) -> Iterator[str]:
    """Every position is equally likely to be asked about, as in a review, so a long game gives more."""
    bands: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number, game in enumerate(games):
        for state in game.states[Random(number).randrange(_CALIBRATION_STRIDE) : -1 : _CALIBRATION_STRIDE]:
            score = Study(state).best.score
            given = prospects_of(score if state.side == HENS else -score)
            bands[min(int(given * _BANDS), _BANDS - 1)].append((number, given, game.result))
    for _, samples in sorted(bands.items()):
        _, given, scored = (fmean(column) for column in zip(*samples, strict=True))
        by_game: dict[int, float] = defaultdict(float)  # A game's positions share its result.
        for number, _, result in samples:
            by_game[number] += result - scored
        error = math.hypot(*by_game.values()) / len(samples)
        yield f"given {given:.0%}, scored {scored:.0%} (standard error {error:.0%}, {len(samples)} positions)"


def _measures_of(state: State, move: Move, judged: Judgement) -> Iterator[tuple[str, float]]:
    if state.rules == Rules():
        gone = state.after(move).hens_stolen // 3 * 3
        yield f"hens' chances in Classic, {gone:2} or more gone", judged.after[0]
    if state.after(move).hens_stolen >= 3:
        yield "evaluations from 45 to 55% with three or more hens gone", 0.45 <= judged.after[0] <= 0.55
    yield "moves marked", bool(judged.grade)
    yield "moves praised", bool(judged.praise)
    if judged.grade:
        yield "marks that say only that there is a better move", judged.reason == VAGUE
    if state.side != HENS or move.kind is not Kind.STEP:
        return
    least = min(_hens_lost(state, step) for step in state.moves() if step.kind is Kind.STEP)
    if (lost := _hens_lost(state, move)) > least and 0 < judged.before[0] < 1:
        yield "gifts marked", bool(judged.grade)
        yield "gifts marked or named as a sacrifice", bool(judged.grade or judged.sacrifice)
    if judged.grade and lost:
        is_as_bad = _hens_lost(state, judged.better_line[0]) >= lost
        yield (
            "advice that loses as many hens and does not say so",
            is_as_bad and not judged.better_is_sacrifice,
        )


def _hens_lost(state: State, move: Move) -> int:
    """Asked of the rules, and not of the judge's own count."""
    return max((len(reply.stolen) for reply in state.after(move).moves()), default=0)
