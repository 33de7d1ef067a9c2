"""The yard as it is seen, which may lag behind the game, and how each move is acted out."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.hens.board import HENHOUSE, circles_in
from game.hens.moves import Kind, Move
from game.hens.pieces import Turn
from game.hens.rules import ALL_STOLEN, FOXES, HENHOUSE_FULL, State
from game.ui.hens.yard import moments, props
from game.ui.hens.yard.animals import Activity, Fox, Hen, sprites_of
from game.ui.hens.yard.board_art import draw_board, draw_cart, draw_stump, prepare_board
from game.ui.hens.yard.flock import Flock
from game.ui.hens.yard.geometry import CAGE, Geometry
from game.ui.hens.yard.kidnap import Kidnap
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Beat, Timeline, ease, hump
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import PieceGroup
from game.ui.kit.scenery.themes import GRASS

_STEP_SECONDS, _LEAP_SECONDS, _DROP_SECONDS = 0.3, 0.4, 0.08
_CROUCH_SECONDS = 0.12  # Between two jumps of a chain.
_SLOW_MOTION = 2.8  # For the move that reaches a goal.
_HIGHEST_NOTE = 8


class Picture:
    turf = GRASS  # Or that of the landscape in which it is shown.

    def __init__(self, effects: Effects, geometry: Geometry, state: State) -> None:
        self.timeline = Timeline()
        self.flock = Flock(effects, geometry)
        self.windows = props.GoalRow(props.WINDOWS, state.rules.hens_goal)
        self.crates = props.GoalRow(props.CRATES, state.rules.foxes_goal)
        self._effects = effects
        self._below, self._above = PieceGroup(), PieceGroup()  # Moments, which go on while the fox jumps on.
        self.show(state, None)

    @property
    def geometry(self) -> Geometry:
        return self.flock.geometry

    @property
    def busy(self) -> bool:
        return any(part.busy for part in (self.timeline, self.flock, self.windows, self.crates)) or bool(
            self._above or self._below
        )

    @property
    def stolen(self) -> int:
        """The stolen hens that have reached the cart."""
        return self.crates.count

    @property
    def at_fault(self) -> list[int]:
        """The foxes at fault that still stand on their circles."""
        return [fox for fox in circles_in(self.state.at_fault) if fox in self.flock.at]

    def lay_out(self, geometry: Geometry) -> None:
        self.flock.geometry = geometry
        self.flock.update(0)

    def prepare(self, canvas: Canvas) -> None:
        """Has the pictures painted in the background that a move will need."""
        prepare_board(canvas, self.geometry, self.turf)
        widths = {name: kind.width for kind in (Hen, Fox) for name in sprites_of(kind)}
        widths |= {name: tally.width for tally in (self.windows, self.crates) for name in tally.sprites}
        for name, width in (widths | moments.WIDTHS).items():
            canvas.prepare_sprite(name, width * self.geometry.cell)

    def show(self, state: State, last_move: Move | None) -> None:
        self.timeline.clear()
        self._above.empty()
        self._below.empty()
        self._arrive(state, last_move)

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds, self._effects.pace)
        for group in (self._below, self._above):
            group.update(seconds * self._effects.pace)
        for part in (self.flock, self.windows, self.crates):
            part.update(seconds)

    def hurry(self) -> None:
        self.timeline.hurry()
        for moment in (*self._below, *self._above):
            if isinstance(moment, moments.Flourish):
                moment.hurry()

    def act_out(self, move: Move, after: State, hops_done: int = 0, dropped: Vector2 | None = None) -> None:
        """`dropped` is where the player let go of the piece."""
        decides = after.outcome in (HENHOUSE_FULL, ALL_STOLEN)
        if move.kind is Kind.STEAL:
            for hen in move.stolen[:hops_done]:
                self.timeline.then(partial(self._steal, hen))
            for hop in range(hops_done + 1, len(move.path)):
                last = hop == len(move.path) - 1
                start = dropped if last and hop == hops_done + 1 else None
                self._leap(move.path, hop, start, self._steal, decides and last)
        elif move.kind is Kind.STEP:
            self._step(move, bool(after.hens >> move.target & 1), dropped, decides)
        elif move.kind is Kind.KIDNAP:
            self.timeline.then(self._fetch_cage)
            self.timeline.add(*Kidnap(self._effects, self.flock, self._above, move.origin, dropped).beats())
        else:
            self._sound("return", move.target)
            self._travel(CAGE, move.target, Activity.FLYING, dropped, 0.6, 1.2)
            self._sound("yip", move.target)
        self.timeline.then(partial(self._arrive, after, move))
        if after.outcome and after.outcome.winner:
            self._celebrate(after, move.target)

    def hop(self, path: tuple[int, ...], hops_done: int, dropped: Vector2 | None) -> None:
        """In a chain that can still be taken back, the jumped hens only get dizzy."""
        for hop in range(hops_done + 1, len(path)):
            self._leap(path, hop, dropped if len(path) == hops_done + 2 else None, self._daze, False)

    def resume_chain(self, path: tuple[int, ...]) -> None:
        """Puts the fox at the end of these hops at once."""
        self.flock.take_off(path[0], Activity.SMUG)
        self.flock.land(path[-1])
        self.flock.jumped = {(path[hop - 1] + path[hop]) // 2 for hop in range(1, len(path))}

    def glide_back(self, circle: int, dropped: Vector2) -> None:
        self._travel(circle, circle, Activity.WALKING, dropped, 0.22, 0.15)

    def draw_yard(self, canvas: Canvas) -> None:
        geometry = self.geometry
        draw_board(canvas, geometry, self.turf)
        self.windows.draw(canvas, geometry.windows, geometry.cell)
        draw_cart(canvas, geometry)
        self.crates.draw(canvas, geometry.crates, geometry.cell)
        if self.state.rules.kidnap:
            draw_stump(canvas, geometry)
        self._below.paint(canvas)

    def draw_animals(self, canvas: Canvas) -> None:
        has_cage, is_open = self.state.rules.kidnap and not self._cage_is_out, self.state.turn is Turn.RETURN
        if has_cage and is_open:
            props.draw_cage(canvas, self.geometry.cage, self.geometry.cell, is_open=True)
        self.flock.draw(canvas)
        if has_cage and not is_open:
            props.draw_cage(canvas, self.geometry.cage, self.geometry.cell)

    def draw_moving(self, canvas: Canvas) -> None:
        self._above.paint(canvas)
        self.timeline.draw(canvas)
        self.flock.draw_carried(canvas)

    def _arrive(self, state: State, last_move: Move | None) -> None:
        self.state, self.last_move = state, last_move
        self._cage_is_out = False
        self.flock.show(state, last_move)
        self.windows.count = max(0, state.hens_home - self._flying(moments.Glimmer))
        self.crates.count = state.hens_stolen - self._flying(moments.StolenHen)

    def _fetch_cage(self) -> None:
        self._cage_is_out = True

    def _flying(self, kind: type[moments.Flight]) -> int:
        return sum(isinstance(moment, kind) for moment in self._above)

    def _sound(self, name: str, circle: int) -> None:
        self.timeline.then(partial(self._effects.sounds.play, name, self.geometry.side(circle)))

    def _step(self, move: Move, by_hen: bool, dropped: Vector2 | None, decides: bool) -> None:
        if decides:
            self.timeline.then(partial(self._spotlight, move.target))
            self._travel(
                move.origin,
                move.target,
                Activity.CHEERING,
                dropped,
                _STEP_SECONDS * _SLOW_MOTION,
                0.7,
                slowly=True,
            )
        else:
            self._travel(move.origin, move.target, Activity.WALKING, dropped, _STEP_SECONDS, 0.14)
        if by_hen and HENHOUSE >> move.target & 1 and not HENHOUSE >> move.origin & 1:
            self.timeline.then(partial(self._come_home, move.target))
        else:
            self._sound("hen-step" if by_hen else "fox-step", move.target)

    def _leap(
        self,
        path: tuple[int, ...],
        hop: int,
        dropped: Vector2 | None,
        hit: Callable[[int], None],
        decides: bool,
    ) -> None:
        """The `hop`th jump of a chain. The hen is hit when the fox is right above her."""
        start, landing = path[hop - 1], path[hop]
        hen = (start + landing) // 2
        if decides:
            self.timeline.then(partial(self._spotlight, hen))
        if hop > 1 and dropped is None:
            self.timeline.add(Beat(_CROUCH_SECONDS))
        self._sound("jump", path[hop])
        seconds = _LEAP_SECONDS * (_SLOW_MOTION if decides else 1)
        self._travel(start, landing, Activity.FLYING, dropped, seconds, 0.75, partial(hit, hen))
        self.timeline.then(partial(self._count, hop, landing))

    def _travel(
        self,
        start: int,
        end: int,
        mood: Activity,
        dropped: Vector2 | None,
        seconds: float,
        height: float,
        halfway: Callable[[], None] | None = None,
        slowly: bool = False,
    ) -> None:
        flock = self.flock
        if dropped is not None and start != end and not slowly:  # The hand has done most of the way.
            seconds, height = (0.25 if end == CAGE else _DROP_SECONDS), 0

        def draw(first: float, last: float, canvas: Canvas, part: float) -> None:
            animal, progress = flock.traveller, first + (last - first) * part
            assert animal
            origin = flock.spot(start) if dropped is None else flock.under_pointer(dropped)
            animal.place = origin
            animal.face(flock.spot(end))
            animal.place = origin.lerp(flock.spot(end), (progress + ease(progress)) / 2)
            animal.height = height * hump(progress)
            leaps = isinstance(animal, Fox) and mood is Activity.FLYING and height > 0
            animal.stretch = 1 + (-0.12 if leaps else 0.1) * hump(progress)
            animal.tilt = 26 - 64 * progress if leaps else 0
            animal.draw(canvas)

        take_off, land = partial(flock.take_off, start, mood), partial(flock.land, end)
        if halfway:
            self.timeline.add(Beat(seconds / 2, partial(draw, 0, 0.5), take_off, halfway))
            self.timeline.add(Beat(seconds / 2, partial(draw, 0.5, 1), end=land))
        else:
            self.timeline.add(Beat(seconds, partial(draw, 0, 1), take_off, land))

    def _celebrate(self, state: State, circle: int) -> None:
        assert state.outcome
        by_foxes = state.outcome.winner == FOXES

        def cheer() -> None:
            self.flock.cheer(Fox if by_foxes else Hen, self.geometry.centre(circle))
            self._effects.sounds.play("yip" if by_foxes else "cluck")
            self._effects.particles.burst("star", self.geometry.centre(circle), 12, 480, 30)
            if not self._effects.calm and state.outcome in (HENHOUSE_FULL, ALL_STOLEN):
                (self.crates if by_foxes else self.windows).ripple()

        self.timeline.add(Beat(0.4, end=cheer), Beat(0.9))

    def _spotlight(self, circle: int) -> None:
        self._effects.sounds.play("last-hen")
        if not self._effects.calm:
            self._below.add(moments.Rays(self.geometry.centre(circle), self.geometry.cell))

    def _count(self, hop: int, landing: int) -> None:
        place, cell = self.geometry.centre(landing), self.geometry.cell
        self._effects.sounds.play(f"chain{min(hop, _HIGHEST_NOTE)}", self.geometry.side(landing))
        if not self._effects.calm:
            self._above.add(moments.Puffs(place, cell))
        if hop > 1:
            self._above.add(moments.ChainCount(place - (0, cell * 0.95), cell, self._effects.calm, hop))

    def _daze(self, hen: int) -> None:
        self.flock.jumped.add(hen)
        self.flock.at[hen].land()
        self._effects.sounds.play("squawk", self.geometry.side(hen))
        self._effects.particles.burst("feather", self.geometry.centre(hen), 3)

    def _steal(self, hen: int) -> None:
        self.flock.remove(hen)
        self._effects.sounds.play("steal", self.geometry.side(hen))
        self._effects.particles.burst("feather", self.geometry.centre(hen), 11, 400, 32)
        self._send(moments.StolenHen, hen, self.crates, self.geometry.crates, "squawk")

    def _come_home(self, circle: int) -> None:
        self._effects.sounds.play("home", self.geometry.side(circle))
        self._send(moments.Glimmer, circle, self.windows, self.geometry.windows, "window")

    def _send(
        self,
        kind: type[moments.Flight],
        circle: int,
        tally: props.GoalRow,
        points: list[Vector2],
        sound: str,
    ) -> None:
        """Something flies from the circle to the tally's next free place, and fills it."""
        slot, geometry = tally.count + self._flying(kind), self.geometry

        def arrive() -> None:
            tally.count += 1
            self.windows.count = min(self.windows.count, self.state.hens_home)  # She may have left again.
            self._effects.sounds.play(sound)
            if not self._effects.calm:
                tally.pop(slot)

        self._above.add(
            kind(geometry.centre(circle), points[slot], geometry.cell, self._effects.calm, arrive)
        )
