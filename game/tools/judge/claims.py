"""What each sentence of the advice claims, asked of the rules alone and of none of the judge's helpers."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from game.core.teaching.review import Judgement
from game.core.text.phrases import Phrase
from game.hens.ai.analysis import Line
from game.hens.board import HENHOUSE, circle_named, circles_in, file_of, rank_of
from game.hens.moves import Kind, Move
from game.hens.pieces import Turn
from game.hens.rules import FOXES, HENS, State

# Whether that side wins by force within so many of its moves, or at all. None if that is too deep to tell.
Oracle = Callable[[State, str, int | None], bool | None]


@dataclass(frozen=True)
class Said:
    """A sentence about the first move of `line`. `other` is the line that it is compared with, if any."""

    state: State
    phrase: Phrase
    line: Line
    other: Line = ()
    shown: Line = ()  # What is acted out as the move's punishment.

    @property
    def move(self) -> Move:
        return self.line[0]

    @cached_property
    def states(self) -> list[State]:
        return list(accumulate(self.line, State.play, initial=self.state))

    @property
    def after(self) -> State:
        return self.states[1]

    @property
    def end(self) -> State:
        return self.states[-1]

    @property
    def advice(self) -> "Said":
        """The same sentence, with the two lines swapped."""
        return replace(self, line=self.other, other=self.line)

    @property
    def count(self) -> int:
        return int(self.phrase.values["count"])

    def circle(self, name: str = "circle") -> int:
        return circle_named(str(self.phrase.values[name]))

    @property
    def step(self) -> Move:
        """From the first circle that the sentence names to the second."""
        return Move(Kind.STEP, (self.circle(), self.circle("other")))

    @property
    def gift(self) -> int:
        return gift_of(self.state, self.move)

    @property
    def least_gift(self) -> int:
        return min(gift_of(self.state, move) for move in self.state.moves() if move.kind is not Kind.KIDNAP)


def sayings_of(state: State, move: Move, judged: Judgement) -> Iterator[Said]:
    if judged.reason:
        yield Said(state, judged.reason, judged.played_line, judged.better_line, judged.punishment)
    if judged.praise:
        yield Said(state, judged.praise, (move,))


def holds(said: Said, forces: Oracle) -> bool | None:
    """None where the claim is of a forced win that is too deep for the oracle."""
    key = said.phrase.key
    if said.shown and (said.shown[0] != said.move or not _is_legal(said.state, said.shown)):
        return False
    if key in CLAIMS and not CLAIMS[key](said):
        return False
    if key not in FORCED_WINS:
        return key in CLAIMS
    answers = [forces(*question) for question in FORCED_WINS[key](said)]
    return False if False in answers else None if None in answers else True


def gift_of(state: State, move: Move) -> int:
    """The most hens that the reply can steal, or 1 if it can kidnap a fox."""
    replies = state.play(move).moves()
    if state.side == FOXES:
        return int(any(reply.kind is Kind.KIDNAP for reply in replies))
    return max((len(reply.stolen) for reply in replies), default=0)


def _is_legal(state: State, line: Line) -> bool:
    return not line or (line[0] in state.moves() and _is_legal(state.after(line[0]), line[1:]))


def _turn_of(side: str, state: State) -> State:
    return replace(state, turn=Turn.HENS if side == HENS else Turn.FOXES, at_fault=0, idle_steps=0)


def _stealable(state: State) -> set[int]:
    return {hen for move in _turn_of(FOXES, state).moves() for hen in move.stolen}


def _threatened(state: State) -> set[int]:
    return {move.stolen[0] for move in _turn_of(FOXES, state).moves() if move.stolen}


def _is_safe(step: Move, state: State) -> bool:
    """For a hen's step, if it were the hens' turn."""
    state = _turn_of(HENS, state)
    return step in state.moves() and not gift_of(state, step)


def _is_forked(state: State) -> bool:
    steps = state.moves()
    return (
        bool(steps and _threatened(state))
        and not state.at_fault
        and all(gift_of(state, one) for one in steps)
    )


def _after_fox_steps(state: State) -> dict[Move, State]:
    state = _turn_of(FOXES, state)
    return {move: state.play(move) for move in state.moves() if move.kind is Kind.STEP}


def _fork_circles(state: State) -> set[int]:
    return {step.target for step, after in _after_fox_steps(state).items() if _is_forked(after)}


def _attackable(state: State, via: int | None = None) -> set[int]:
    afters = (after for step, after in _after_fox_steps(state).items() if via in (None, step.target))
    return {hen for after in afters for hen in _threatened(after)}


def _beside(state: State, circle: int, circles: int) -> int:
    return sum(circles >> near & 1 for near in state.board.neighbours[circle])


def _gains(said: Said, circles: Callable[[State], int]) -> bool:
    """Whether the piece has more of these circles beside it than before."""
    before = (
        0 if said.move.kind is Kind.RETURN else _beside(said.state, said.move.origin, circles(said.state))
    )
    return _beside(said.after, said.move.target, circles(said.after)) > before


def _way_home(circle: int) -> int:
    return max(abs(file_of(circle) - 3) - 1, 0) + max(4 - rank_of(circle), 0)


def _is_home(circle: int) -> bool:
    return bool(HENHOUSE >> circle & 1)


def _can_move(state: State, fox: int) -> bool:
    return bool(state.jumps_from(fox) or _beside(state, fox, state.empty))


def _winner(state: State) -> str | None:
    return state.outcome.winner if state.outcome else None


def _fate_of_hen(said: Said, here: int) -> tuple[set[int], bool]:
    """The circles that the hen comes to in the line, and whether she is stolen in it."""
    visited = set[int]()
    if not said.state.hens >> here & 1:
        return visited, False
    for move in said.line:
        if here in move.stolen:
            return visited, True
        if move.kind is Kind.STEP and move.origin == here:
            visited.add(here := move.target)
    return visited, False


def _is_safe_step(said: Said) -> bool:
    return said.state.side == HENS and said.move.kind is Kind.STEP and not said.gift


def _rescued(said: Said) -> set[int]:
    left = _stealable(said.after)
    return {
        hen
        for hen in _stealable(said.state)
        if (said.move.target if hen == said.move.origin else hen) not in left
    }


def _trapped(said: Said) -> set[int]:
    return {
        fox for fox in circles_in(said.after.foxes) if _can_move(said.state, fox) > _can_move(said.after, fox)
    }


def _new_threats(said: Said) -> set[int]:
    return set() if said.after.at_fault else _threatened(said.after) - _threatened(said.state)


def _may_follow(said: Said) -> set[int]:
    """The hens that could step safely to the circle that has been left."""
    hens = circles_in(said.after.hens & ~HENHOUSE) if _is_safe_step(said) else ()
    behind = (hen for hen in hens if said.move.origin - hen == 8)
    return {hen for hen in behind if _is_safe(Move(Kind.STEP, (hen, said.move.origin)), said.after)}


def _barred(said: Said) -> set[int]:
    return {hen for hen in circles_in(said.after.hens & ~HENHOUSE) if said.move.target - hen == 8}


def _opens_the_step(said: Said) -> bool:
    return _is_safe_step(said) and _is_safe(said.step, said.after) and not _is_safe(said.step, said.state)


def _lures(said: Said) -> bool:
    steals = [reply for reply in said.after.moves() if reply.stolen]
    return bool(steals) and all(_is_home(steal.origin) and not _is_home(steal.target) for steal in steals)


def _shows_fork(said: Said) -> bool:
    _, fork, _, steal = said.shown
    return _is_forked(said.after.play(fork)) and bool(steal.stolen)


Claim = Callable[[Said], object]

# What a move plainly does. `coach.instead.NAME` says that the advice does it, and the move played does not.
_DEEDS: dict[str, Claim] = {
    "rescue": lambda s: _rescued(s) and _stealable(s.after) <= _stealable(s.state),
    "trap": _trapped,
    "home": lambda s: _is_safe_step(s) and s.after.hens_home > s.state.hens_home,
    "advance": lambda s: _is_safe_step(s) and rank_of(s.move.target) > rank_of(s.move.origin),
    "near-home": lambda s: _is_safe_step(s) and _way_home(s.move.target) < _way_home(s.move.origin),
    "make-way": _may_follow,
    "close-ranks": lambda s: _is_safe_step(s) and _gains(s, lambda state: state.hens),
    "rim": lambda s: (
        _is_safe_step(s)
        and not _is_home(s.move.origin)
        and _way_home(s.move.target) > _way_home(s.move.origin)
    ),
    "threaten": _new_threats,
    "threaten-two": lambda s: _new_threats(s) and len(_threatened(s.after)) > 1,
    "fork": lambda s: _is_forked(s.after),
    "block": lambda s: (
        s.after.foxes & HENHOUSE and not s.state.foxes & HENHOUSE and s.state.rules.hens_goal == 9
    ),
    "bar": _barred,
    "close-in": lambda s: _gains(s, lambda state: state.hens),
    "guard-henhouse": lambda s: (
        _is_home(s.move.target) or _way_home(s.move.target) < _way_home(s.move.origin)
    ),
    "room": lambda s: s.move.kind is Kind.STEP and _gains(s, lambda state: state.empty),
}

# What a sacrifice gains over the other line.
_POINTS: dict[str, Claim] = {
    "wins": lambda s: True,  # `FORCED_WINS` has the rest of these two.
    "holds": lambda s: True,
    "lures": _lures,
    "saves": lambda s: s.end.hens_stolen < s.advice.end.hens_stolen,
    "home": lambda s: s.end.hens_home > max(s.state.hens_home, s.advice.end.hens_home),
    "unblocks": lambda s: s.end.idle_steps < s.advice.end.idle_steps > 20,
    "steals": lambda s: s.end.hens_stolen > s.advice.end.hens_stolen,
}


def _wins_by(reason: str) -> Claim:
    return lambda s: s.after.outcome and (_winner(s.after), s.after.outcome.reason) == (s.state.side, reason)


def _sacrifice(point: Claim) -> Claim:
    return lambda s: s.gift > s.advice.gift and point(s)


def _of_advice(claim: Claim) -> Claim:
    return lambda s: claim(s.advice)


def _instead(deed: Claim) -> Claim:
    return lambda s: deed(s.advice) and not deed(s)


def _likewise(name: str) -> Claim:
    return lambda s: (
        _DEEDS[name](s.advice)
        and _DEEDS[name](s)
        and (name != "advance" or s.move.origin != s.other[0].origin)
    )


_HINTS: dict[str, Claim] = {
    **{f"wins.{reason}": _wins_by(reason) for reason in ("henhouse", "shut-in", "stolen", "hens-stuck")},
    **{f"sacrifice.{name}": _sacrifice(point) for name, point in _POINTS.items()},
    "wins-in": lambda s: _winner(s.end) == s.state.side,
    "sacrifice.wins-in": _sacrifice(lambda s: _winner(s.end) == s.state.side),
    "kidnaps": lambda s: s.state.foxes ^ s.after.foxes == 1 << s.circle() and s.after.side == HENS,
    "steals": lambda s: s.after.hens_stolen - s.state.hens_stolen == s.count > 0,
    "steals-and-frees": lambda s: len(s.move.stolen) == s.count and s.after.turn is Turn.RETURN,
    "escapes": lambda s: s.circle() == s.move.origin and s.circle() in _rescued(s),
    "guards": lambda s: s.after.hens >> s.circle() & 1 and s.circle() in _rescued(s),
    "traps": lambda s: s.circle() in _trapped(s),
    "home": lambda s: _DEEDS["home"](s) and s.after.hens_home == s.count,
    "advances": _DEEDS["advance"],
    "nears-home": _DEEDS["near-home"],
    "makes-way": lambda s: s.circle() in _may_follow(s),
    "closes-ranks": _DEEDS["close-ranks"],
    "rim": _DEEDS["rim"],
    "waits": _is_safe_step,
    "only-move": lambda s: s.state.moves() == [s.move],
    "least-loss": lambda s: s.gift == s.least_gift > 0,
    "loss-coming": lambda s: _fate_of_hen(s, s.circle())[1],
    "forks": _DEEDS["fork"],
    "threatens": lambda s: s.circle() in _new_threats(s),
    "threatens-two": lambda s: (
        len({s.circle(), s.circle("other")} & _threatened(s.after)) == 2 and not s.gift
    ),
    "blocks": _DEEDS["block"],
    "bars": lambda s: s.circle() in _barred(s),
    "closes-in": _DEEDS["close-in"],
    "guards-henhouse": lambda s: _is_home(s.move.target),
    "nears-henhouse": lambda s: _way_home(s.move.target) < _way_home(s.move.origin),
    "gains-room": _DEEDS["room"],
    "plan.stops-fork": lambda s: (
        s.circle() in _fork_circles(s.state) and not _fork_circles(s.after) and not s.gift
    ),
    "plan.home": lambda s: (
        _is_home(s.circle("other")) and s.circle("other") in _fate_of_hen(s, s.circle())[0]
    ),
    "plan.makes-way": lambda s: _opens_the_step(s) and s.step.target == s.move.origin,
    "plan.covers": _opens_the_step,
    "plan.shields": lambda s: (
        s.after.hens >> s.circle() & 1
        and s.circle() in _attackable(s.state) - _attackable(s.after) - _stealable(s.after)
    ),
    "plan.doorstep": lambda s: (
        _is_home(s.circle()) and _is_safe(Move(Kind.STEP, (s.move.target, s.circle())), s.after)
    ),
    "plan.hems-in": lambda s: (
        s.step in _after_fox_steps(s.state) and s.step not in _turn_of(FOXES, s.after).moves() and not s.gift
    ),
    "plan.backs-up": lambda s: (
        s.after.hens >> s.circle() & 1 and s.circle() - s.move.target == 8 and not s.gift
    ),
    "plan.walks-on": lambda s: s.circle() in _fate_of_hen(s, s.move.origin)[0] - {s.move.target},
    "plan.waits": lambda s: (
        _is_safe_step(s)
        and not any(
            rank_of(step.target) > rank_of(step.origin) and _is_safe(step, s.state)
            for step in s.state.moves()
        )
    ),
    "plan.steal": lambda s: _fate_of_hen(s, s.circle())[1],
    "plan.fork": lambda s: s.circle() in _fork_circles(s.after) - _fork_circles(s.state),
    "plan.stops": lambda s: _is_safe(s.step, s.state) and not _is_safe(s.step, s.after),
    "plan.attack": lambda s: s.circle() in _attackable(s.after, s.circle("other")),
}

_FAULTS: dict[str, Claim] = {
    **{f"sacrifice.{name}": _of_advice(_sacrifice(point)) for name, point in _POINTS.items()},
    **{f"instead.{name}": _instead(deed) for name, deed in _DEEDS.items()},
    **{f"likewise.{name}": _likewise(name) for name in ("rescue", "advance", "home", "threaten")},
    "sacrifice.pays": lambda s: s.advice.gift > s.gift,
    "better-move": lambda s: s.advice.after != s.after,
    "missed-win": lambda s: _winner(s.advice.after) == s.state.side != _winner(s.after),
    "draws": lambda s: s.after.outcome and not _winner(s.after) and s.advice.after.outcome != s.after.outcome,
    "missed-kidnap": lambda s: s.state.at_fault and s.move.kind is Kind.STEP,
    "oversight": lambda s: s.shown[1].kind is Kind.KIDNAP and not s.advice.gift,
    "steal": lambda s: len(s.shown[1].stolen) == s.count == s.gift > s.advice.gift,
    "fork": _shows_fork,
    "either-way": lambda s: s.state.side == HENS and s.least_gift > 0,
    "steal-soon": lambda s: (
        sum(len(move.stolen) for move in s.shown) == s.count and s.end.hens_stolen > s.advice.end.hens_stolen
    ),
    "other-fox": lambda s: s.move.kind is s.other[0].kind is Kind.KIDNAP and s.move != s.other[0],
    "lets-fox-in": lambda s: s.end.foxes & HENHOUSE and not (s.state.foxes | s.advice.end.foxes) & HENHOUSE,
    "slow-way-home": lambda s: s.advice.end.hens_home > max(s.end.hens_home, s.state.hens_home),
    "missed-chain": lambda s: len(s.other[0].stolen) == s.count > len(s.move.stolen),
    "missed-steal-soon": lambda s: s.advice.end.hens_stolen > s.end.hens_stolen,
    "lets-hens-home": lambda s: s.end.hens_home > max(s.advice.end.hens_home, s.state.hens_home),
    "other-steal": lambda s: s.move.stolen and s.other[0].stolen,
}

_PRAISE: dict[str, Claim] = {
    **{name: _DEEDS[name] for name in ("rescue", "trap", "home", "fork", "block")},
    "win": lambda s: _winner(s.after) == s.state.side,
    "sacrifice": lambda s: s.gift > s.least_gift or (s.gift and s.state.at_fault),
    "kidnap": lambda s: s.move.kind is Kind.KIDNAP,
    "steal": lambda s: len(s.move.stolen) == s.count > 0,
}

CLAIMS: Mapping[str, Claim] = {
    f"{prefix}.{name}": claim
    for prefix, claims in (("hint", _HINTS), ("coach", _FAULTS), ("review.praise", _PRAISE))
    for name, claim in claims.items()
}

Question = tuple[State, str, int | None]


def _wins(said: Said) -> list[Question]:
    return [(said.after, said.state.side, said.count - 1 if "count" in said.phrase.values else None)]


def _loses(said: Said) -> list[Question]:
    return [(said.after, FOXES if said.state.side == HENS else HENS, None)]


FORCED_WINS: Mapping[str, Callable[[Said], list[Question]]] = {
    **dict.fromkeys(
        ("hint.wins-in", "hint.forces-win", "hint.sacrifice.wins", "hint.sacrifice.wins-in"), _wins
    ),
    **dict.fromkeys(("hint.lost.hens", "hint.lost.foxes", "coach.hens-win", "coach.foxes-win"), _loses),
    **dict.fromkeys(("coach.missed-forced-win", "coach.sacrifice.wins"), lambda s: _wins(s.advice)),
    "hint.sacrifice.holds": lambda s: _loses(s.advice),
    "coach.sacrifice.holds": _loses,
}
