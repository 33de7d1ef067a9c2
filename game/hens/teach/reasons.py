"""What a move of Fox and Hens plainly does. Each reason is a fact of the rules, and none is a guess."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.text.phrases import Phrase
from game.hens.board import HENHOUSE, ROW, circles_in, file_of, name_of, rank_of
from game.hens.moves import Kind, Move
from game.hens.pieces import Turn
from game.hens.rules import HENS, State
from game.hens.teach.danger import hens_in_danger, is_forked, threatened_hens

# These name no hen and no circle, and would fit many a move.
GENERIC = {
    f"hint.{name}"
    for name in (
        *("advances", "nears-home", "closes-ranks", "rim", "waits"),
        *("closes-in", "guards-henhouse", "nears-henhouse", "gains-room"),
    )
}


def reason_for(state: State, move: Move) -> Phrase | None:
    """The weightiest simple thing that the move achieves, if there is one."""
    return next(reasons_for(state, move), None)


def reasons_for(state: State, move: Move) -> Iterator[Phrase]:
    """All of them, the weightiest first."""
    after = state.play(move)
    if after.outcome:
        if after.outcome.winner == state.side:
            yield Phrase(f"hint.wins.{after.outcome.reason}")
    elif move.kind is Kind.KIDNAP:
        yield Phrase("hint.kidnaps", {"circle": name_of(move.origin)})
    elif move.kind is Kind.STEAL:
        key = "hint.steals-and-frees" if after.turn is Turn.RETURN else "hint.steals"
        yield Phrase(key, {"count": len(move.stolen)})
    elif state.side == HENS:
        yield from _for_hen_step(state, move, after)
    elif not after.at_fault:
        yield from _for_quiet_fox(state, move, after)


def _for_hen_step(state: State, move: Move, after: State) -> Iterator[Phrase]:
    was_in_danger, in_danger = hens_in_danger(state), hens_in_danger(after)
    if in_danger & ~was_in_danger:
        return
    if was_in_danger >> move.origin & 1:
        yield Phrase("hint.escapes", {"circle": name_of(move.origin)})
    elif saved := was_in_danger & ~in_danger:
        nearest = saved & threatened_hens(state) or saved
        yield Phrase("hint.guards", {"circle": _names(nearest)[0]})
    if trapped := _stuck_foxes(after) & ~_stuck_foxes(state):
        yield Phrase("hint.traps", {"circle": _names(trapped)[0]})
    if not in_danger:
        yield from _for_safe_step(state, move, after)


def _for_safe_step(state: State, move: Move, after: State) -> Iterator[Phrase]:
    origin, target = move.path
    if after.hens_home > state.hens_home:
        yield Phrase("hint.home", {"count": after.hens_home, "goal": state.rules.hens_goal})
    if rank_of(target) > rank_of(origin):
        yield Phrase("hint.advances")
    if _way_to_henhouse(target) < _way_to_henhouse(origin):
        yield Phrase("hint.nears-home")
    if origin >= ROW and _can_follow(after, origin - ROW):
        yield Phrase("hint.makes-way", {"circle": name_of(origin - ROW)})
    if _beside(after, target, after.hens) > _beside(state, origin, state.hens):
        yield Phrase("hint.closes-ranks")
    if not HENHOUSE >> origin & 1 and _way_to_henhouse(target) > _way_to_henhouse(origin):
        yield Phrase("hint.rim")


def _for_quiet_fox(state: State, move: Move, after: State) -> Iterator[Phrase]:
    threatened = threatened_hens(after)
    if is_forked(after):
        yield Phrase("hint.forks")
    if new := threatened & ~threatened_hens(state):
        first, *others = _names(new) + _names(threatened ^ new)
        if others:
            yield Phrase("hint.threatens-two", {"circle": first, "other": others[0]})
        yield Phrase("hint.threatens", {"circle": first})
    origin, target = move.origin, move.target
    # Blocking is worth a word only once the hens are about to need the circle.
    needs_every_circle = state.rules.hens_goal == HENHOUSE.bit_count()
    if HENHOUSE >> target & 1 and not state.foxes & HENHOUSE and state.hens_home >= 5 and needs_every_circle:
        yield Phrase("hint.blocks")
    if target >= ROW and (state.hens & ~HENHOUSE) >> target - ROW & 1:
        yield Phrase("hint.bars", {"circle": name_of(target - ROW)})
    hens_beside = 0 if move.kind is Kind.RETURN else _beside(state, origin, state.hens)
    if _beside(after, target, after.hens) > hens_beside:
        yield Phrase("hint.closes-in")
    if HENHOUSE >> target & 1:
        yield Phrase("hint.guards-henhouse")
    elif _way_to_henhouse(target) < _way_to_henhouse(origin):
        yield Phrase("hint.nears-henhouse")
    if move.kind is Kind.STEP and _beside(after, target, after.empty) > _beside(state, origin, state.empty):
        yield Phrase("hint.gains-room")


def _can_follow(state: State, circle: int) -> bool:
    """Whether a hen on this circle, who is not yet home, could step straight ahead and leave all safe."""
    stepped = replace(state, hens=state.hens ^ 1 << circle ^ 1 << circle + ROW)
    return bool((state.hens & ~HENHOUSE) >> circle & 1) and not hens_in_danger(stepped)


def _beside(state: State, circle: int, circles: int) -> int:
    return sum(circles >> near & 1 for near in state.board.neighbours[circle])


def _way_to_henhouse(circle: int) -> int:
    """In files plus ranks."""
    return min(
        abs(file_of(circle) - file_of(home)) + abs(rank_of(circle) - rank_of(home))
        for home in circles_in(HENHOUSE)
    )


def _stuck_foxes(state: State) -> int:
    return sum(
        1 << fox
        for fox in circles_in(state.foxes)
        if not state.jumps_from(fox)
        and not any(state.empty >> near & 1 for near in state.board.neighbours[fox])
    )


def _names(circles: int) -> list[str]:
    return [name_of(circle) for circle in circles_in(circles)]
