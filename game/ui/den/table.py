"""The Fox Den table as it is seen, which lags behind the game, and how each move is acted out."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.den.rules import DEN_FACE, NUMBERS, STOP, Effect, State
from game.ui.den.clearing import Clearing
from game.ui.den.layout import DenLayout
from game.ui.den.pieces import pop_ups
from game.ui.den.pieces.die_art import USUAL_FINISH
from game.ui.den.pieces.fox import FoxPose
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Beat, Timeline
from game.ui.kit.scenery.themes import GRASS, Turf
from game.ui.kit.text import tr
from game.ui.widgets.players import Player

_THROW_SECONDS = 0.46
_LAST_THROW_SECONDS = 0.9  # A roll that can win keeps everyone waiting.
_GASP_SECONDS = 0.5  # Everything holds still at a pick-up, before the stampede.
_STAMPEDE_SECONDS = 0.45  # The die goes on to the next player while the foxes still run.
_LOOK_SECONDS = 0.25  # At a die that ends a turn.
_PASS_SECONDS = 0.14
_HURRIED = 4
_STREAK = 3  # Safe rolls in a row that are worth a cheer.


class Roll(NamedTuple):
    face: int
    before: State


@dataclass
class _Throw:
    before: State
    face: int | None = None


class DenTable:
    layout: DenLayout
    clearing: Clearing
    _turf: Turf

    def __init__(self, effects: Effects, state: State) -> None:
        self.players: Sequence[Player] = ()
        self.timeline = Timeline()
        self.die_finish = USUAL_FINISH
        self.played: Callable[[State, str], object] = lambda before, move: None
        self._effects = effects
        self._rng = random.Random(0)
        self._pointed_at: Sequence[int] = ()
        self.show([state], [])

    def lay_out(self, layout: DenLayout, players: Sequence[Player], turf: Turf = GRASS) -> None:
        if players != self.players or layout != self.layout or turf != self._turf:
            self.layout, self.players, self._turf = layout, players, turf
            self._build_clearing()

    def show(self, states: Sequence[State], moves: Sequence[str]) -> None:
        """Jumps to the position after the moves."""
        self.timeline.clear()
        self._aftermath: list[Beat] = []
        self._unfinished_throw: _Throw | None = None
        self.throws_to_land = 0
        self.history = list(zip(states, moves, strict=False))
        self.state = states[len(moves)]  # After all that is queued.
        self.shown = self.state  # What the words and the panels speak of.
        self._in_the_clearing = self.state  # Where the foxes are, or are on their way to.
        self.rolled: Roll | None = None  # The latest of this turn.
        self.placing: int | None = None  # The face whose fox waits for the player's hand.
        self._dealt = max(states[0].stocks)
        self._face = next((int(move) for move in reversed(moves) if move != STOP), DEN_FACE)
        self._hurried = False
        if self.players:
            self._build_clearing()

    def throw(self) -> None:
        """The die flies at once, and stays blank until `play` brings its face."""
        self._queue_aftermath()
        throw = self._unfinished_throw = _Throw(self.state)
        self.throws_to_land += 1
        self.timeline.add(
            Beat(
                begin=partial(self._throw, throw),
                until=lambda: not self.clearing.die.in_flight and throw.face is not None,
            )
        )

    def play(self, move: str, by_hand: bool = False) -> None:
        if move != STOP:
            if self._unfinished_throw is None:
                self.throw()
            assert self._unfinished_throw
            self._unfinished_throw.face, self._unfinished_throw = int(move), None
        self._queue_aftermath()
        before, after = self.state, self.state.play(move)
        self.state = after
        if move == STOP:
            self.timeline.then(self._stop)
        else:
            self._act_out(Roll(int(move), before), after, by_hand)
        self._aftermath.append(Beat(end=partial(self._catch_up, before, move)))
        if after.player != before.player:
            self._aftermath.append(Beat(_PASS_SECONDS, begin=self._pass_die))

    def wait_for_the_foxes(self) -> None:
        self._queue_aftermath()
        self.timeline.add(Beat(until=lambda: not self.clearing.has_travellers), Beat(0.4))

    def point_at(self, faces: Sequence[int]) -> None:
        self._pointed_at = faces
        if self.players:
            self.clearing.point_at(faces)

    def go_on(self) -> None:
        """Sends a waiting fox to its place, or else hurries what moves."""
        self._hurried = self.timeline.busy and not self.placing
        self.placing = None

    def update(self, seconds: float) -> None:
        self._queue_aftermath()
        seconds *= self._effects.pace * (_HURRIED if self._hurried else 1)
        self.timeline.update(0, 1)  # A throw that is due starts within this frame.
        self.clearing.update(seconds)
        self.timeline.update(seconds, 1)
        self._hurried = self._hurried and self.timeline.busy and not self.placing

    def _queue_aftermath(self) -> None:
        """It is queued late, so that the characters, who queue up behind a move, react as the die lands."""
        self.timeline.add(*self._aftermath)
        self._aftermath.clear()

    def _build_clearing(self) -> None:
        self.clearing = Clearing(
            self._effects,
            self.layout,
            self.players,
            self._in_the_clearing,
            self._dealt,
            self._face,
            self._turf,
        )
        self.clearing.die.finish = self.die_finish
        self.clearing.point_at((self.placing,) if self.placing else self._pointed_at)

    def _act_out(self, roll: Roll, after: State, by_hand: bool) -> None:
        self.timeline.then(partial(self._land, roll))
        effect = roll.before.effect_of(roll.face)
        if effect is Effect.PICK_UP:
            gasp = Beat(_GASP_SECONDS, begin=partial(self._gasp, roll, after), end=self._let_loose)
            self._aftermath += [gasp, Beat(_STAMPEDE_SECONDS)]
        elif effect is Effect.MISS:
            self.timeline.add(Beat(_LOOK_SECONDS, begin=self._miss))
        else:
            if by_hand:
                self.timeline.add(
                    Beat(begin=partial(self._ask_for_a_hand, roll), until=lambda: not self.placing)
                )
            self.timeline.then(partial(self._send_fox, roll, after))
            if after.winner is not None:
                self.wait_for_the_foxes()
            elif after.player != roll.before.player:
                self._aftermath.append(Beat(_LOOK_SECONDS))

    def _catch_up(self, before: State, move: str) -> None:
        self.history.append((before, move))
        self.shown = self._in_the_clearing = before.play(move)

    def _throw(self, throw: _Throw) -> None:
        wheel, rng, before = self.clearing.wheel, self._rng, throw.before
        over = (
            wheel.centre
            + Vector2(rng.choice((-1, 1)) * rng.uniform(120, 190), rng.uniform(0, 60)) * wheel.zoom
        )
        seconds = _LAST_THROW_SECONDS if before.stocks[before.player] == 1 else _THROW_SECONDS
        self.clearing.die.throw(over, seconds, lambda: throw.face)
        self._effects.sounds.play("roll")

    def _land(self, roll: Roll) -> None:
        self._face, self.rolled = roll.face, roll
        self.played(roll.before, str(roll.face))
        self.throws_to_land -= 1
        self.clearing.die.land(roll.face)
        self.clearing.pop_sign(roll.face)
        self._effects.sounds.play("land")

    def _ask_for_a_hand(self, roll: Roll) -> None:
        self.placing = roll.face
        self.clearing.point_at((roll.face,))
        self.clearing.stocks[roll.before.player][-1].mood = FoxPose.CHEERING

    def _send_fox(self, roll: Roll, after: State) -> None:
        self._in_the_clearing, seat = after, roll.before.player
        self.clearing.point_at(self._pointed_at)
        self.clearing.send_fox(seat, roll.face, partial(self._arrive, seat, after))
        if after.stocks[seat] > 1 and after.rolls_made >= _STREAK:
            words = tr("den.streak", rolls=after.rolls_made)
            self.clearing.flying.add(pop_ups.shout(self._effects, self.layout.die - (0, 72), words, 18, 0.7))
            self._effects.sounds.play(f"streak{min(6, after.rolls_made + 1 - _STREAK)}")

    def _arrive(self, seat: int, after: State) -> None:
        clearing, effects = self.clearing, self._effects
        if after.winner is not None:
            clearing.celebrate()
            effects.particles.burst("star", clearing.wheel.centre, 14, 900, 34)
            effects.sounds.play("yip")
        elif after.stocks[seat] == len(clearing.stocks[seat]) == 1:
            clearing.stocks[seat][0].feel(FoxPose.CHEERING, 1.5, hops=4)
            clearing.flying.add(
                pop_ups.shout(effects, clearing.wheel.centre - (0, 110), tr("den.last-fox"), 34, 1.3)
            )
            effects.sounds.play("last-fox")

    def _stop(self) -> None:
        self.played(self.shown, STOP)
        blanket = self.layout.camps[self.shown.player].blanket
        self.clearing.flying.add(pop_ups.stop_sign(self._effects, Vector2(blanket.centerx, blanket.top + 44)))
        self._effects.sounds.play("stop")

    def _miss(self) -> None:
        self.clearing.stocks[self.shown.player][0].feel(FoxPose.SULKY, 0.9)
        self._effects.sounds.play("miss")

    def _gasp(self, roll: Roll, after: State) -> None:
        self._in_the_clearing, clearing, before = after, self.clearing, roll.before
        clearing.stampede(
            before.player, (roll.face,) if before.variant == "super-six" else NUMBERS, _GASP_SECONDS
        )
        sign = Vector2(self.layout.camps[before.player].sign.center)
        clearing.flying.add(
            pop_ups.bang(self._effects, clearing.wheel.centre - (0, 14), before.pick_up_size, sign)
        )
        self._effects.sounds.play("pick-up")

    def _let_loose(self) -> None:
        self.clearing.mark_full_numbers()
        self._effects.sounds.play("stampede")

    def _pass_die(self) -> None:
        self.rolled = None
        self.clearing.give_turn(self.shown.player)
        self._effects.sounds.play("turn")
