"""What a quiet move prepares or prevents. It asks what could follow if the other side passed."""

from collections.abc import Iterator
from itertools import accumulate

from game.core.text.phrases import Phrase
from game.hens.ai.analysis import Line
from game.hens.board import HENHOUSE, ROW, circles_in, name_of, rank_of
from game.hens.moves import Kind, Move
from game.hens.rules import FOXES, HENS, State
from game.hens.teach.danger import attacks, forks, hens_in_danger, safe_steps, with_turn


def plans_for(state: State, line: Line) -> Iterator[Phrase]:
    """For the line's first move, the weightiest first. The rest of the line says which plan is meant."""
    move, after = line[0], state.after(line[0])
    if after.outcome or move.kind not in (Kind.STEP, Kind.RETURN):
        return
    if state.side == HENS and not hens_in_danger(after):
        yield from _for_hens(state, line, after)
    elif state.side == FOXES and not after.at_fault:
        yield from _for_foxes(state, move, after)


def stopped_fork(state: State, move: Move) -> Phrase | None:
    after = state.after(move)
    if move.kind is not Kind.STEP or state.side != HENS or hens_in_danger(state) or hens_in_danger(after):
        return None
    threats = forks(with_turn(state, FOXES))
    return _about("stops-fork", threats[0].target) if threats and not forks(after) else None


def first_victim(state: State, line: Line) -> int | None:
    """Where the hen stands now who is the first to be stolen in the line."""
    for index, move in enumerate(line):
        if move.stolen:
            return _traced_back(move.stolen[0], line[:index])
    return None


def _for_hens(state: State, line: Line, after: State) -> Iterator[Phrase]:
    move = line[0]
    for index, (before, step) in enumerate(
        zip(accumulate(line, State.after, initial=state), line, strict=False)
    ):
        if index and before.side == HENS and _enters_henhouse(step):
            yield _about("home", _traced_back(step.origin, line[:index]), step.target)
            break
    opened = _without(safe_steps(with_turn(after, HENS)), safe_steps(state))
    onward = [step for step in opened if _is_onward(step) and step.origin != move.target]
    for step in onward:
        if step in line[1:]:
            yield _opening(move, step)
    if not hens_in_danger(state):
        for hen in circles_in(
            _open_to_attack(with_turn(state, FOXES)) & after.hens & ~_open_to_attack(after)
        ):
            yield _about("shields", hen)
    for step in opened:
        if step.origin == move.target and _enters_henhouse(step):
            yield _about("doorstep", step.target)
    for step in onward:
        if step.target != move.origin:  # That any step makes room is not worth a word, unless it is used.
            yield _opening(move, step)
    for fox in circles_in(state.foxes):
        if move.target in state.board.neighbours[fox] and move.origin not in state.board.neighbours[fox]:
            yield _about("hems-in", fox, move.target)
    if after.hens >> move.target + ROW & 1:
        yield _about("backs-up", move.target + ROW)
    goal = _traced_on(move.target, line[1:])
    if rank_of(goal) > rank_of(move.target):
        yield _about("walks-on", goal)
    if not any(map(_is_onward, safe_steps(state))):
        yield Phrase("hint.plan.waits")


def _opening(move: Move, step: Move) -> Phrase:
    return _about("makes-way" if step.target == move.origin else "covers", step.origin, step.target)


def _for_foxes(state: State, move: Move, after: State) -> Iterator[Phrase]:
    before, again = with_turn(state, FOXES), with_turn(after, FOXES)
    is_quiet = not hens_in_danger(after)
    if is_quiet and not forks(before):
        for fork in forks(again):
            yield _about("fork", fork.target)
    barred = _without(safe_steps(with_turn(state, HENS)), safe_steps(after))
    for step in sorted(filter(_is_onward, barred), key=lambda step: -step.target):
        yield _about("stops", step.origin, step.target)
    if is_quiet:
        old = _open_to_attack(before)
        for step, hens in attacks(again).items():
            if step.origin == move.target and hens & ~old:
                yield _about("attack", next(circles_in(hens & ~old)), step.target)


def _about(plan: str, circle: int, other: int | None = None) -> Phrase:
    values = {"circle": name_of(circle)} | ({} if other is None else {"other": name_of(other)})
    return Phrase(f"hint.plan.{plan}", values)


def _open_to_attack(state: State) -> int:
    return sum({1 << hen for hens in attacks(state).values() for hen in circles_in(hens)})


def _enters_henhouse(move: Move) -> bool:
    return move.kind is Kind.STEP and HENHOUSE >> move.target & 1 > HENHOUSE >> move.origin & 1


def _is_onward(step: Move) -> bool:
    return _enters_henhouse(step) or rank_of(step.target) > rank_of(step.origin)


def _without(steps: list[Move], others: list[Move]) -> list[Move]:
    return [step for step in steps if step not in others]


def _traced_on(circle: int, line: Line) -> int:
    """How far the hen on this circle comes in these moves."""
    for move in line:
        if circle in move.stolen:
            break
        if move.origin == circle:
            circle = move.target
    return circle


def _traced_back(circle: int, line: Line) -> int:
    """Where the piece on this circle stood before these moves."""
    for move in reversed(line):
        if move.target == circle:
            circle = move.origin
    return circle
