"""The board that a player touches. Drag, click and keys all end in `_go_to`."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.hens.attempts import why_immobile, why_not_to
from game.hens.board import circle_named, circles_in
from game.hens.moves import Kind, Move
from game.hens.refusals import Refusal
from game.hens.rules import HENS, State
from game.ui.hens.entry import MoveEntry
from game.ui.hens.yard import marks
from game.ui.hens.yard.geometry import CAGE, Geometry
from game.ui.hens.yard.picture import Picture
from game.ui.kit.actions import DIRECTIONS, PRESS, Action
from game.ui.kit.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import LIME
from game.ui.kit.pointer import DOUBLE_CLICK_SECONDS, Drag, Touch
from game.ui.kit.text import tr

_REFUSAL_SECONDS = 5  # Then the instruction comes back.


class HensTable:
    def __init__(
        self, effects: Effects, state: State, entered: Callable[[Move], None], is_live: Callable[[], bool]
    ) -> None:
        self.picture = Picture(effects, Geometry((0, 0, 1, 1), state.rules, False), state)
        self.is_live = is_live  # Whether a person may move.
        self.show_targets = True
        self.beckons = True  # Whether the pieces that can move show it with a hop.
        self.arrows: list[tuple[Move, str]] = []  # Each with its colour.
        self.pointed_at: tuple[int, ...] = ()
        self.named: tuple[int, ...] = ()  # The circles that the text on the screen speaks of.
        self.show_coordinates = False
        self.in_danger = 0
        self.refusal: str | None = None  # The key of the reason why the last try did not work.
        self.refused_at: int | None = None  # The circle that was tried.
        self.played: Callable[[State, Move], object] = lambda before, move: None
        self.cursor = circle_named("d4")
        self._effects = effects
        self._entered = entered
        self._hovered: int | None = None
        self._held: tuple[int, Drag] | None = None
        self._pressed: int | None = None  # For as long as another press there would make a double click.
        self._since_press = self._refusal_left = 0.0
        self._beckoned = False  # Whether the pieces that can move have shown it in this turn.
        self.show(state)

    @property
    def geometry(self) -> Geometry:
        return self.picture.geometry

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def lay_out(self, area: FRect, turned: bool) -> None:
        self.picture.lay_out(Geometry(tuple(area), self.state.rules, turned))

    def show(self, state: State, last_move: Move | None = None) -> None:
        """Jumps to a position."""
        self.picture.show(state, last_move)
        self._head_for(state, last_move)

    def play(self, move: Move, hops_done: int = 0, dropped: Vector2 | None = None) -> None:
        after = self.state.after(move)
        self.played(self.state, move)
        self.picture.act_out(move, after, hops_done, dropped)
        self._head_for(after, move)

    def update(self, seconds: float) -> None:
        flock, held = self.picture.flock, self._held
        flock.held = (held[0], held[1].point) if held and held[1].moved else None
        flock.chosen = self.entry.piece
        self.picture.update(seconds)
        if self.beckons and not self._beckoned and self.is_live() and not self.picture.timeline.busy:
            self._beckoned = True
            flock.beckon({move.origin for move in self.state.moves()})
        self._since_press += seconds
        self._refusal_left -= seconds
        if self._refusal_left <= 0:
            self.refusal = None
        if self._since_press > DOUBLE_CLICK_SECONDS:
            self._pressed = None

    def take_back(self) -> bool:
        """Undoes the last hop of an unfinished chain, or lets go of the chosen piece."""
        path = self.entry.path
        if not path:
            return False
        self.show(self.state, self._last_move)
        if len(path) > 1:
            self.entry.path = path[:-1]
            self.picture.resume_chain(self.entry.path)
            self.cursor = path[-2]
        return True

    def end_chain(self) -> None:
        if self.entry.in_chain and (move := self.entry.move):
            self._commit(move, len(move.path) - 1)

    def touch(self, touch: Touch, point: Vector2) -> None:
        circle = self._hovered = self.geometry.circle_at(point)
        if touch is Touch.PRESS:
            self.picture.hurry()
            at_cage = self.entry.returns and point.distance_to(self.geometry.cage) < self.geometry.cell * 0.7
            if self.is_live():
                self._press(CAGE if at_cage else circle, point)
        elif touch is Touch.CANCEL:
            self._held = None
        elif self._held:
            piece, drag = self._held
            drag.follow(point)
            if touch is Touch.RELEASE:
                self._held = None
                if drag.moved:
                    self._drop(piece, circle, point)
                else:
                    self._tap(piece)

    def act(self, action: Action) -> bool:
        if action in DIRECTIONS:
            self.cursor = self.geometry.neighbour(self.cursor, DIRECTIONS[action])
        elif action in PRESS:
            for touch in (Touch.PRESS, Touch.RELEASE):
                self.touch(touch, self.geometry.centre(self.cursor))
        elif action is Action.TAKE_BACK:
            self.take_back()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, with_cursor: bool) -> None:
        geometry, picture, entry = self.geometry, self.picture, self.entry
        picture.draw_yard(canvas)
        if self.show_coordinates:
            marks.coordinates(canvas, geometry)
        if picture.last_move and not entry.in_chain:
            marks.last_move(canvas, geometry, picture.last_move)
        if entry.piece is not None:
            marks.chosen(canvas, geometry, entry.piece)
        for circle in (*self.pointed_at, *picture.at_fault):
            marks.pointed_at(canvas, geometry, circle)
        picture.draw_animals(canvas)
        if self.is_live():
            targets = entry.targets() if self.show_targets or entry.in_chain else set()
            marks.targets(
                canvas, geometry, {*targets, *entry.returns}, self._hovered, self.state.side == HENS
            )
        for circle in picture.at_fault:
            marks.at_fault(canvas, geometry, circle)
        if not picture.timeline.busy and not entry.in_chain:
            for circle in circles_in(self.in_danger):
                marks.in_danger(canvas, geometry, circle)
        for move, colour in self.arrows:
            marks.arrow(canvas, geometry, move, colour)
        if self.refusal:
            self._draw_refusal(canvas)
        for circle in self.named:
            marks.name_tag(canvas, geometry, circle)
        if with_cursor:
            marks.cursor(canvas, geometry, self.cursor)

    def draw_above(self, canvas: Canvas) -> None:
        self.picture.draw_moving(canvas)

    def _draw_refusal(self, canvas: Canvas) -> None:
        """A cross where it did not work, and the chosen piece's ways, or else the pieces that can move."""
        entry, geometry = self.entry, self.geometry
        if entry.piece is not None and (targets := entry.targets()):
            for target in targets:
                marks.arrow(canvas, geometry, Move(Kind.STEP, (entry.piece, target)), LIME)
        else:
            for origin in {move.origin for move in self.state.moves()}:
                marks.pointed_at(canvas, geometry, origin)
        if self.refused_at is not None:
            canvas.sprite("not-there", geometry.centre(self.refused_at), geometry.cell * 0.55)

    def _head_for(self, state: State, last_move: Move | None) -> None:
        self.state, self._last_move = state, last_move
        self.entry = MoveEntry(state.moves())
        self.refusal = None
        self.arrows = []
        self._held = None
        self._was_chosen = self._beckoned = False

    def _press(self, circle: int | None, point: Vector2) -> None:
        entry, state = self.entry, self.state
        self.refusal = None
        again = circle == self._pressed
        self._pressed, self._since_press = circle, 0.0
        self._was_chosen = circle == entry.piece and not again
        if circle is None:
            if not entry.in_chain:
                entry.path = ()
            return
        own = state.hens if state.side == HENS else state.foxes
        if circle in (CAGE, entry.piece) or circle in entry.kidnaps:
            self._hold(circle, point)
        elif own >> circle & 1 and not entry.in_chain and not entry.returns:
            entry.path = (circle,)
            self._hold(circle, point)
        elif again:
            return
        elif entry.path or entry.returns:
            self._go_to(circle, None)
        elif not state.empty >> circle & 1:
            self._refuse(why_immobile(state, circle), circle)

    def _hold(self, piece: int, point: Vector2) -> None:
        self._held = piece, Drag(point, point)
        self._effects.sounds.play("lift", 0 if piece == CAGE else self.geometry.side(piece))

    def _tap(self, piece: int) -> None:
        entry = self.entry
        if piece in entry.kidnaps:
            self._commit(entry.kidnaps[piece])
        elif piece == CAGE or entry.in_chain:
            return
        elif self._was_chosen:
            entry.path = ()
            self._effects.speech.announce([tr("describe.put-down")])
        elif not entry.targets():
            self._refuse(why_immobile(self.state, piece), piece)

    def _drop(self, piece: int, circle: int | None, point: Vector2) -> None:
        if piece in self.entry.kidnaps and circle in (None, piece):
            self._commit(self.entry.kidnaps[piece], dropped=point)
            return
        if piece in self.entry.kidnaps:
            self._refuse("kidnap-off-board", circle)
        elif circle is None:
            self._refuse("off-board", None)
        elif circle != piece and self._go_to(circle, point):
            return
        self.picture.glide_back(piece, point)

    def _go_to(self, circle: int, dropped: Vector2 | None) -> bool:
        entry = self.entry
        if circle in entry.returns:
            self._commit(entry.returns[circle], dropped=dropped)
            return True
        ways = entry.ways_to(circle)
        if len(ways) != 1:
            self._refuse("several-ways" if ways else why_not_to(self.state, entry.path, circle), circle)
            return False
        hops_done = len(entry.path) - 1
        entry.path = ways.pop()
        if entry.move and not entry.targets():
            self._commit(entry.move, hops_done, dropped)
        else:
            self.arrows = [
                (move, colour) for move, colour in self.arrows if move.path[: len(entry.path)] == entry.path
            ]
            self.picture.hop(entry.path, hops_done, dropped)
        return True

    def _commit(self, move: Move, hops_done: int = 0, dropped: Vector2 | None = None) -> None:
        self.play(move, hops_done, dropped)
        self._entered(move)

    def _refuse(self, reason: Refusal | str, circle: int | None) -> None:
        """By the rules, or else by the name of a slip of the hand."""
        code = reason.code if isinstance(reason, Refusal) else reason
        self.refusal, self._refusal_left = f"refusal.{code}", _REFUSAL_SECONDS
        self.refused_at = circle
        self._effects.sounds.play("refuse")
