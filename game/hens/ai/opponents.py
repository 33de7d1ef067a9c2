"""The computer at Fox and Hens: its move at each strength, and its answer to the offer of a draw."""

import math
import time
from random import Random

from game.core.arguments import require_type
from game.core.levels import strength_of
from game.errors import GameError, game_over, quoted, require_choice
from game.hens.ai.deepening import BestMove, Root
from game.hens.ai.glance import glance_move
from game.hens.ai.scores import PROVEN
from game.hens.ai.search import Search
from game.hens.ai.skills import SKILLS, Skill
from game.hens.ai.traps import is_dug_in, pressure_of
from game.hens.board import HENHOUSE, circle_named
from game.hens.moves import Kind, Move
from game.hens.rules import FOXES, HENS, State

EXPERT = SKILLS[strength_of("expert")]

_SHARE_OF_TIME_TO_SEARCH = 0.96  # The rest is for noticing the deadline and tidying up.

_EVICTING_STRENGTHS = range(6, 10)  # Those above always play by the network.
_HOME_BEFORE_EVICTING = 5
_FAR_CORNERS = 1 << circle_named("c7") | 1 << circle_named("e7")

_SECONDS_TO_PRESS = 0.2  # With less time than this, it all goes to the search.
_WAITING_AFTER = 6  # steps without progress. From then on all who press look as far as the best.
_DEEPEST_PRESS = 4
_KEENNESS = 8  # So that pressure counts for more than noise.
_PRICE_OF_PRESSING = 500  # The most that it may cost against the best defence.

_NODES_TO_JUDGE_A_DRAW = 1000
_CLEAR_LEAD = 900
_STALLED_AFTER = 30  # steps without progress
_MOVES_TO_SHOW_PROGRESS = 8


def choose(state: State, level: str | int, rng: Random, seconds: float | None = None) -> Move:
    """The computer's move at a level or a strength. `seconds` replaces its own limit on the thinking time."""
    started = time.perf_counter()
    require_type("state", state, State, "a state of Fox and Hens")
    require_type("rng", rng, Random, "a random.Random")
    skill = _skill_for(state, state.side, strength_of(level))
    limit = skill.seconds if seconds is None else seconds
    deadline = math.inf if limit is None else deadline_after(started, limit)
    return choose_with(skill, state, rng, deadline)


def choose_with(skill: Skill, state: State, rng: Random, deadline: float = math.inf) -> Move:
    moves = state.moves()
    if not moves:
        raise game_over()
    if len(moves) == 1:
        return moves[0]
    leanings = _leanings(skill, state, deadline)
    if not skill.nodes:
        return glance_move(state, skill.lapses, rng, leanings)
    rng.shuffle(moves)
    noise = {move: leanings[move] + rng.randint(0, skill.noise) for move in moves}
    best = Root(skill.search(state.rules, state.side), state, moves, noise).deepen(skill.nodes, deadline)
    has_it_easy = state.side == HENS and state.rules.is_quick
    glances = max(skill.glances, skill.quick_glances * has_it_easy)
    if glances and best.score < PROVEN and rng.random() < glances:
        return glance_move(state, skill.lapses, rng, leanings)
    return best.move


def _leanings(skill: Skill, state: State, deadline: float) -> dict[Move, int]:
    """A bonus for each move: for the character's style, and for pressing hens that have dug in."""
    moves = state.moves()
    flair = skill.flair[state.side == FOXES]
    leanings = {move: flair * skill.style.likes(state, move) for move in moves}
    is_quiet = state.side == FOXES and all(move.kind is Kind.STEP for move in moves)
    has_time = deadline - time.perf_counter() > _SECONDS_TO_PRESS
    if skill.presses and is_quiet and has_time and is_dug_in(state):
        depth = _DEEPEST_PRESS if state.idle_steps >= _WAITING_AFTER else skill.presses
        pressure = pressure_of(state, moves, depth)
        most = max(pressure.values())
        for move in moves:
            leanings[move] -= round(min(_KEENNESS * (most - pressure[move]), _PRICE_OF_PRESSING))
    return leanings


def _skill_for(state: State, side: str, strength: int) -> Skill:
    """A fox bars the hens' win once it parks at the back of their house, or stays in it as it fills."""
    skill = SKILLS[strength]
    if side != HENS or strength not in _EVICTING_STRENGTHS:
        return skill
    lacks_room = (HENHOUSE & ~state.foxes).bit_count() < state.rules.hens_goal
    is_pressing = state.foxes & _FAR_CORNERS or state.hens_home >= _HOME_BEFORE_EVICTING
    return skill.evicting() if lacks_room and is_pressing else skill


def accepts_draw(state: State, side: str, level: str | int, repeated: bool = False) -> bool:
    """Whether the computer that plays `side` agrees to a draw: if it is clearly behind, or the game is dead.

    `repeated` says that this position has come up for the third time.
    """
    require_type("state", state, State, "a state of Fox and Hens")
    require_choice("side", side, (HENS, FOXES))
    skill = _skill_for(state, side, strength_of(level))
    if state.outcome:
        raise game_over()
    search = skill.search(state.rules)
    score = _best_move(search, state).score
    lead = score if side == state.side else -score
    if lead <= -_CLEAR_LEAD and _rival_is_well_on(state, side):
        return True
    is_stalled = repeated or state.idle_steps >= _STALLED_AFTER
    return is_stalled and lead < PROVEN and not _shows_progress(search, state, side, lead)


def _rival_is_well_on(state: State, side: str) -> bool:
    """Some rules favour one side from the first move, and that alone is no reason to stop."""
    if side == HENS:
        return 2 * state.hens_stolen >= state.rules.foxes_goal
    return 2 * state.hens_home >= state.rules.hens_goal and state.hens_home > 3  # Three can walk straight in.


def _shows_progress(search: Search, state: State, side: str, lead: int) -> bool:
    """Whether the line that it expects gets on with the game, by its own move or by a price it can pay."""
    for _ in range(_MOVES_TO_SHOW_PROGRESS):
        move = _best_move(search, state).move
        after = state.after(move)
        if after.outcome:
            return after.outcome.winner == side
        if move.kind is Kind.KIDNAP or (move.kind is not Kind.RETURN and after.idle_steps == 0):
            return state.side == side or lead >= _CLEAR_LEAD
        state = after
    return False


def _best_move(search: Search, state: State) -> BestMove:
    search.limit(math.inf, math.inf)
    return Root(search, state, state.moves()).deepen(search.nodes + _NODES_TO_JUDGE_A_DRAW)


def deadline_after(started: float, seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
        raise GameError(
            "bad-seconds",
            "the thinking time is a number of seconds from 0 up, not {value}",
            value=quoted(seconds),
        )
    return started + seconds * _SHARE_OF_TIME_TO_SEARCH
