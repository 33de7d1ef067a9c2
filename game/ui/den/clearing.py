"""All the sprites on the table, set up for a position, and the trips that take its foxes to the next one."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from pygame import Vector2
from pygame.math import clamp

from game.den.rules import DEN_FACE, FACES, NUMBERS, State
from game.ui.den.layout import DenLayout
from game.ui.den.pieces.base import MovingPiece
from game.ui.den.pieces.burrow import Burrow
from game.ui.den.pieces.camp import Blanket, NameSign
from game.ui.den.pieces.die import Die
from game.ui.den.pieces.die_art import draw_tray, prepare_cubes
from game.ui.den.pieces.fox import GRAND_POSES, GRAND_ZOOM, POSES, DenFox, FoxPose, Gait, Spot, Trip
from game.ui.den.pieces.pop_ups import BANG_SIZE, STOP_SIZE, Dust
from game.ui.den.pieces.signs import Sign, Target
from game.ui.den.pieces.trail import RaceTrack
from game.ui.den.pieces.wheel import Wheel
from game.ui.kit.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import PieceGroup
from game.ui.kit.scenery.themes import Turf
from game.ui.widgets.players import Player

_LEAP_SECONDS = 0.5
_GRAND_LEAP_SECONDS = 1.4
_RUN_SECONDS = 0.62
_STRAGGLE_SECONDS = 0.4  # From the first fox's start to the last one's, at most.


class Clearing:
    def __init__(
        self,
        effects: Effects,
        layout: DenLayout,
        players: Sequence[Player],
        state: State,
        dealt: int,
        face: int,
        turf: Turf,
    ) -> None:
        """`dealt` is the largest stock at the start, and `face` is what the die shows."""
        self._effects, self._layout, self._dealt = effects, layout, dealt
        self.wheel = wheel = Wheel.within(layout.wheel, state.spaces, turf)
        self.die = Die(effects, layout.die, face)
        self.burrow = Burrow(effects, wheel, state.in_den)
        self.signs = {face: Sign(wheel, face) for face in FACES}
        self._blankets = [
            Blanket(camp, player.colour) for camp, player in zip(layout.camps, players, strict=True)
        ]
        self.trail = RaceTrack(effects, layout.trail, players, dealt)
        self._names = [NameSign(camp, player) for camp, player in zip(layout.camps, players, strict=True)]
        self._rng = random.Random(0)
        self._targets: list[Target] = []
        self._fit_crowds(max(state.stocks))
        self.stocks = [
            [self._new_fox(spot, FoxPose.WAITING) for spot in crowd[:foxes]]
            for crowd, foxes in zip(self._crowds, state.stocks, strict=True)
        ]
        self.board = {
            number: [
                self._new_fox(wheel.spot(number, index), FoxPose.CALM)
                for index in range(state.board[number - 1])
            ]
            for number in NUMBERS
        }
        self.pieces = PieceGroup(
            *self._blankets,
            *self.signs.values(),
            *self._names,
            self.trail,
            *self.trail.runners,
            self.burrow,
            *self.foxes,
        )
        self.flying = PieceGroup(self.die)  # Drawn over the buttons and the characters.
        self._line_up()
        for fox in self.foxes:
            fox.settle()
        self.mark_full_numbers()
        self._count(at_once=True)
        self.give_turn(state.player, with_die=state.rolls_made == 0, at_once=True)
        if state.winner is not None:
            self.celebrate(hops=0)

    @property
    def foxes(self) -> list[DenFox]:
        return list(chain(*self.stocks, *self.board.values()))

    @property
    def moving(self) -> bool:
        return any(
            isinstance(piece, MovingPiece) and piece.moving for piece in chain(self.flying, self.pieces)
        )

    @property
    def has_travellers(self) -> bool:
        return any(isinstance(piece, DenFox) and piece.trip for piece in self.flying)

    def prepare(self, canvas: Canvas) -> None:
        """Starts on the pictures in the background, those of the first frame first."""
        self.wheel.prepare(canvas)
        for blanket in self._blankets:
            blanket.prepare(canvas)
        self.burrow.prepare(canvas)
        for pose in POSES:
            canvas.prepare_sprite(pose, self.wheel.fox_size)
        for pose in GRAND_POSES:
            canvas.prepare_sprite(pose, self.wheel.fox_size * GRAND_ZOOM)
        prepare_cubes(canvas, self.die.finish)
        canvas.prepare_sprite("den-bang", BANG_SIZE)
        canvas.prepare_sprite("den-stop", STOP_SIZE)

    def update(self, seconds: float) -> None:
        for piece in [*self.pieces, *self.flying]:
            piece.update(seconds)
        if not self._effects.calm:
            self._stir(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_tray(canvas, self._layout.die)
        self.wheel.draw_wood(canvas)
        for number in NUMBERS:
            if self.signs[number].full:
                self.wheel.draw_full(canvas, number)
        self.pieces.paint(canvas)

    def lift(self, fox: DenFox) -> None:
        self.pieces.remove(fox)
        self.flying.add(fox)

    def set_down(self, fox: DenFox) -> None:
        fox.held = False
        self.flying.remove(fox)
        self.pieces.add(fox)

    def give_turn(self, seat: int, with_die: bool = True, at_once: bool = False) -> None:
        for index, name in enumerate(self._names):
            name.active = index == seat
        if with_die:
            self.die.pass_to(self._layout.camps[seat].hand, at_once)

    def point_at(self, faces: Sequence[int]) -> None:
        self.pieces.remove(self._targets)
        self._targets = [Target(self.wheel, face, self._next_space(face)) for face in faces]
        self.pieces.add(self._targets)

    def send_fox(self, seat: int, face: int, arrive: Callable[[], object]) -> None:
        """From the front of a crowd onto a space, or into the den."""
        fox, dives = self.stocks[seat].pop(), face == DEN_FACE
        grand = not self.stocks[seat]
        fox.home, fox.mood = self.wheel.spot(face, self._next_space(face)), FoxPose.CALM
        if dives:
            self.burrow.make_way()
            self._effects.sounds.play("dive")
        else:
            self.board[face].append(fox)

        def land() -> None:
            if dives:
                self._dive_in(fox)
            else:
                self._sit_down(fox, face)
            arrive()

        height = min(120, fox.spot.feet.distance_to(fox.home.feet) * (0.4 if dives else 0.26))
        seconds = _GRAND_LEAP_SECONDS if grand else _LEAP_SECONDS
        if fox.held and not grand:  # It was carried most of the way.
            seconds *= min(1, 0.3 + height / 100)
        via = self.wheel.centre + Vector2(0, 200) * self.wheel.zoom if grand else None
        self._send(fox, Trip(Gait.DIVE if dives else Gait.LEAP, seconds, land, height=height, via=via))
        self._line_up()
        if not grand:
            self._count()

    def stampede(self, seat: int, numbers: Sequence[int], wait: float) -> None:
        """The foxes on these numbers start up, and after `wait` run to the seat, the nearest first."""
        herd = [fox for number in numbers for fox in self.board[number]]
        herd.sort(key=lambda fox: fox.spot.feet.distance_to(self._layout.camps[seat].blanket.center))
        self._fit_crowds(max(len(self.stocks[seat]) + len(herd), *map(len, self.stocks)))
        gap = min(0.08, _STRAGGLE_SECONDS / len(herd))
        for order, fox in enumerate(herd):
            self.stocks[seat].append(fox)
            self._send(fox, Trip(Gait.RUN, _RUN_SECONDS, partial(self._come_back, fox), wait + order * gap))
        for number in numbers:
            self.board[number] = []
        self._line_up()
        self.burrow.feel(FoxPose.STARTLED, wait + _RUN_SECONDS)

    def mark_full_numbers(self) -> None:
        for number in NUMBERS:
            self._mark_if_full(number)

    def pop_sign(self, face: int) -> None:
        if not self._effects.calm:
            self.signs[face].pop()

    def celebrate(self, hops: int = 3) -> None:
        self._count()
        for order, fox in enumerate(chain(*self.board.values())):
            fox.mood = FoxPose.CHEERING
            fox.feel(FoxPose.CHEERING, 1, hops and hops + order % 2)
        self.burrow.feel(FoxPose.CHEERING, math.inf)

    def _stir(self, seconds: float) -> None:
        """Life that needs no cause, and the dust of a stampede. Each has its rate in a second."""
        rng = self._rng
        if rng.random() < 4 * seconds:
            crowd = rng.choice([*self.stocks, list(chain(*self.board.values())), []])
            (rng.choice(crowd) if crowd else self.burrow).fidget(rng)
        if self.die.is_in_hand and rng.random() < 0.5 * seconds:
            self.die.wiggle()
        for fox in self.flying:
            if isinstance(fox, DenFox) and fox.is_running and rng.random() < 7 * seconds:
                self.pieces.add(Dust(fox.place))

    def _new_fox(self, spot: Spot, mood: FoxPose) -> DenFox:
        return DenFox(self._effects, spot, self.wheel.fox_size, mood)

    def _next_space(self, face: int) -> int:
        return 0 if face == DEN_FACE else min(len(self.board[face]), self.wheel.spaces[face - 1] - 1)

    def _send(self, fox: DenFox, trip: Trip) -> None:
        fox.travel(trip)
        self.lift(fox)

    def _sit_down(self, fox: DenFox, number: int) -> None:
        self.set_down(fox)
        self._effects.sounds.play(
            "place", clamp((fox.place.x - self.wheel.x) / (self._layout.wheel.width / 2), -1, 1)
        )
        fox.feel(FoxPose.CHEERING, 0.4)
        if self._mark_if_full(number):
            self.pop_sign(number)

    def _dive_in(self, fox: DenFox) -> None:
        fox.kill()
        self.burrow.swallow(from_right=fox.place.x > self.wheel.x)
        self._effects.sounds.play("den")
        self._effects.particles.burst("den-clod", self.wheel.centre, 8, 420, 16)

    def _come_back(self, fox: DenFox) -> None:
        self.set_down(fox)
        fox.feel(FoxPose.SAD, 1.8)
        self._count()

    def _mark_if_full(self, number: int) -> bool:
        foxes = self.board[number]
        full = len(foxes) == self.wheel.spaces[number - 1] and not any(fox.trip for fox in foxes)
        self.signs[number].full = full
        for fox in foxes:
            fox.mood = FoxPose.SMUG if full else FoxPose.CALM
        return full

    def _count(self, at_once: bool = False) -> None:
        """The figures follow the picture: a fox counts when it has arrived."""
        counts = [sum(fox.trip is None for fox in stock) for stock in self.stocks]
        for name, count in zip(self._names, counts, strict=True):
            name.foxes = count
        self.trail.rank(counts, at_once)

    def _fit_crowds(self, foxes: int) -> None:
        """All crowds are drawn to one scale, so that the smallest one is seen to be the smallest."""
        self._crowds = [camp.crowd(max(self._dealt, foxes), self._dealt) for camp in self._layout.camps]

    def _line_up(self) -> None:
        for stock, crowd, camp in zip(self.stocks, self._crowds, self._layout.camps, strict=True):
            for fox, spot in zip(stock, crowd, strict=False):
                fox.home = spot if len(stock) > 1 else camp.limelight(self.wheel.fox_size * 1.3)
                fox.mood = FoxPose.WAITING if len(stock) > 1 else FoxPose.CALM
