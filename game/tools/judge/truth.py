"""Holds the advice against the rules: every sentence, and every mark on a move that may force the win."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from game.hens.ai.proofs import LONGEST_PROOF
from game.hens.board import Rules
from game.hens.moves import Move
from game.hens.rules import HENS, State
from game.hens.teach.hints import hint_of
from game.hens.teach.judge import judge_hens_move
from game.hens.teach.reasons import GENERIC
from game.hens.teach.study import Study
from game.tools.judge.claims import Said, holds, sayings_of
from game.tools.judge.games import Game
from game.tools.judge.measures import Tally
from game.tools.puzzles.prover import Goal, Prover, TooDeep

_POSITIONS_FOR_THE_ORACLE = 1_000_000
_DEEPEST = 8
_STRIDE = 7  # Odd, so that both sides are asked.
_LAST_MOVES = 14

_prover_for = lru_cache(maxsize=1)(Prover)


def forces(state: State, side: str, moves: int | None) -> bool | None:
    """The puzzles' exhaustive search, which shares nothing with the judge's."""
    prover = _prover_for(state.rules)
    prover.allow(_POSITIONS_FOR_THE_ORACLE)
    try:
        most = _DEEPEST if moves is None else moves
        is_won = any(prover.forced(state, Goal(side == HENS), length) for length in range(most + 1))
    except TooDeep:
        return None
    return is_won or (None if moves is None else False)


def of_sentences(games: Iterable[Game], nodes: int) -> Tally:
    """A hint and a judgement for every seventh position. A sentence that fails is printed."""
    tally: Tally = defaultdict(list)
    for number, game in enumerate(games):
        for state, move in list(zip(game.states, game.moves, strict=False))[number % _STRIDE :: _STRIDE]:
            started = time.process_time()
            hint = hint_of(study := Study(state, nodes), nodes)
            hinted = time.process_time()
            judged = judge_hens_move(state, move, nodes)
            tally["CPU seconds to judge a move"].append(time.process_time() - hinted)
            for group in "all", f"{state.side}, {_length_of(state.rules)}":
                tally[f"CPU seconds for a hint: {group}"].append(hinted - started)
                tally[f"generic hints: {group}"].append(not hint.reason or hint.reason.key in GENERIC)
            sayings = list(sayings_of(state, move, judged))
            if hint.reason:
                sayings.append(Said(state, hint.reason, hint.line, study.plan(study.careful).line))
            for said in sayings:
                answer = holds(said, forces)
                tally["sentences whose check fails"].append(answer is False)
                tally["sentences on a win too deep to check"].append(answer is None)
                if answer is False:
                    print("False:", said, state.rules)
    return tally


def of_wins(games: Iterable[Game]) -> Tally:
    """Of the moves near the end that force the win, the share that is marked. Each of those is printed."""
    tally: Tally = defaultdict(list)
    for game in games:
        for state, move in _winning_moves(game):
            is_marked = bool(judge_hens_move(state, move).grade)
            tally[f"forced wins that are marked: {state.side}, {_length_of(state.rules)}"].append(is_marked)
            if is_marked:
                print("Marked:", state, move, state.rules)
    return tally


def _winning_moves(game: Game) -> Iterator[tuple[State, Move]]:
    """One in each position, picked at random, so that slow wins and sacrifices are among them."""
    rng, outcome = Random(len(game.moves)), game.states[-1].outcome
    for state in game.states[-_LAST_MOVES:-1]:
        if outcome and outcome.winner == state.side:
            move = rng.choice(state.moves())
            if forces(state.after(move), state.side, LONGEST_PROOF - 1):
                yield state, move


def _length_of(rules: Rules) -> str:
    return {Rules().goals: "Classic", (5, 7): "Quick"}.get(rules.goals, "other goals")
