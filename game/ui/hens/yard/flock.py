"""All the animals in the yard: where each stands, and how it feels about the others."""

from collections.abc import Iterable

from pygame import Vector2

from game.hens.board import HENHOUSE, circles_in
from game.hens.moves import Move
from game.hens.pieces import Turn
from game.hens.rules import FOXES, HENS, SHUT_IN, State
from game.ui.hens.yard.animals import Activity, Animal, Fox, Hen
from game.ui.hens.yard.geometry import CAGE, Geometry
from game.ui.kit.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pieces import PieceGroup

_TOO_NEAR = 1.5  # In cells: a fox on any neighbouring circle.
_SHRINKING_BACK = 0.07
_CARRIED = 0.22  # How high a dragged animal hangs over its shadow.
_CAGE_FLOOR = Vector2(0, 0.2)


class Flock:
    def __init__(self, effects: Effects, geometry: Geometry) -> None:
        self.geometry = geometry
        self.at: dict[int, Animal] = {}  # Those that stand on a circle, or in the cage.
        self.traveller: Animal | None = None  # The one that a move has taken off its circle.
        self.held: tuple[int, Vector2] | None = (
            None  # The circle of the one that is dragged, and the pointer.
        )
        self.chosen: int | None = None
        self.jumped: set[int] = set()  # The hens under a chain that can still be taken back.
        self._effects = effects
        self._standing = PieceGroup()
        self._cheering = 0.0  # The seconds for which the hens still do.

    @property
    def busy(self) -> bool:
        return self._cheering > 0 or any(animal.busy for animal in self.at.values())

    def show(self, state: State, last_move: Move | None) -> None:
        """An animal that stays on its circle stays itself, and keeps the way that it faces."""
        self._state, self._last_move = state, last_move
        foxes = list(circles_in(state.foxes))
        kinds: dict[int, type[Animal]] = dict.fromkeys(circles_in(state.hens), Hen)
        kinds |= dict.fromkeys([*foxes, CAGE] if state.fox_is_away else foxes, Fox)
        for circle in [circle for circle, animal in self.at.items() if type(animal) is not kinds.get(circle)]:
            self.remove(circle)
        for circle in kinds.keys() - self.at.keys():
            self._put(kinds[circle](seed=circle), circle)
            self.at[circle].facing = -1 if self.geometry.offset(circle).x > 0 and circle != CAGE else 1
        self.traveller = None
        self.jumped.clear()
        self._prey = {fox: [hen for hen, _ in state.jumps_from(fox)] for fox in foxes if not state.outcome}
        self.update(0)

    def remove(self, circle: int) -> Animal:
        self.at[circle].kill()
        return self.at.pop(circle)

    def take_off(self, circle: int, mood: Activity) -> None:
        self.traveller = self.remove(circle)
        self.traveller.feel(mood)

    def land(self, circle: int) -> None:
        assert self.traveller
        self.traveller.land()
        self._put(self.traveller, circle)
        self.traveller = None

    def spot(self, circle: int) -> Vector2:
        """Where an animal on that circle, or in the cage, has its place."""
        centre = self.geometry.centre(circle)
        return centre + _CAGE_FLOOR * self.geometry.cell if circle == CAGE else centre

    def under_pointer(self, pointer: Vector2) -> Vector2:
        """The place of an animal that hangs from the pointer."""
        return pointer + Vector2(0, _CARRIED * self.geometry.cell)

    def beckon(self, circles: Iterable[int]) -> None:
        """Those that can move give a little hop, which says whose turn it is with no word."""
        for circle in self.at.keys() & circles:
            self.at[circle].hop(0.1, 0.15 + 0.03 * (self.geometry.offset(circle).x + 3))

    def cheer(self, kind: type[Animal], source: Vector2) -> None:
        """A wave of leaps spreads from the source."""
        self._cheering = 1.1 if kind is Hen and not self._effects.calm else 0
        for animal in self.at.values():
            if isinstance(animal, kind):
                animal.hop(0.3, 0.07 * animal.place.distance_to(source) / self.geometry.cell)

    def update(self, seconds: float) -> None:
        self._cheering -= seconds
        carried = self._carried
        everyone = [*self.at.values(), *filter(None, [self.traveller])]
        for animal in everyone:
            animal.cell, animal.lively = self.geometry.cell, not self._effects.calm
        for circle, animal in self.at.items():
            if self.held and animal is carried:
                self._carry(animal, circle, self.held[1])
            else:
                animal.place, animal.height = self.spot(circle), 0
        foxes = [fox.place for fox in everyone if isinstance(fox, Fox) and fox is not self.at.get(CAGE)]
        for circle, animal in self.at.items():
            if animal is not carried:
                if isinstance(animal, Fox):
                    self._mind_hens(animal, circle)
                else:
                    self._mind_foxes(animal, circle, foxes)
        for animal in everyone:
            animal.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._standing.paint(canvas)

    def draw_carried(self, canvas: Canvas) -> None:
        if carried := self._carried:
            carried.draw(canvas)

    @property
    def _carried(self) -> Animal | None:
        return self.at.get(self.held[0]) if self.held else None

    def _put(self, animal: Animal, circle: int) -> None:
        self.at[circle] = animal
        self._standing.add(animal)

    def _carry(self, animal: Animal, circle: int, pointer: Vector2) -> None:
        animal.kill()  # It is drawn above everything else, until it stands again.
        place = self.under_pointer(pointer)
        if abs(place.x - animal.place.x) > 2:
            animal.facing = 1 if place.x > animal.place.x else -1
        animal.place, animal.height = place, _CARRIED
        if isinstance(animal, Hen):
            animal.feel(Activity.FLYING)
        else:
            animal.feel(Activity.STARTLED if circle in circles_in(self._state.at_fault) else Activity.WALKING)

    def _mind_foxes(self, hen: Animal, circle: int, foxes: list[Vector2]) -> None:
        self._standing.add(hen)
        cell, outcome = self.geometry.cell, self._state.outcome
        nearest = min(foxes, key=hen.place.distance_squared_to, default=None)
        near = nearest if nearest and nearest.distance_to(hen.place) < _TOO_NEAR * cell else None
        if circle in self.jumped:
            hen.feel(Activity.DIZZY)
        elif self._cheering > 0 or (outcome and outcome.winner == HENS):
            hen.feel(Activity.CHEERING)
        elif any(circle in prey for prey in self._prey.values()):
            hen.feel(Activity.STARTLED)
        elif HENHOUSE >> circle & 1:
            hen.feel(Activity.NESTING)
        else:
            hen.feel(Activity.SHY if near else Activity.CALM)
        if near and hen.mood in (Activity.SHY, Activity.STARTLED):
            hen.face(near)
            hen.place = hen.place.move_towards(near, -_SHRINKING_BACK * cell)

    def _mind_hens(self, fox: Fox, circle: int) -> None:
        self._standing.add(fox)
        on_the_move = next((hen for hen in (self._carried, self.traveller) if isinstance(hen, Hen)), None)
        mood = self._mood_of_fox(circle)
        fox.feel(
            Activity.HUNGRY if self.held and on_the_move and mood in (Activity.CALM, Activity.SMUG) else mood
        )
        if circle == CAGE:
            return
        # It watches the hen that moves, or else its prey, the chosen hen, the last to move, or the yard.
        sights = [
            *self._prey.get(circle, ()),
            self.chosen,
            self._last_move.target if self._last_move else None,
        ]
        hens = (self.at.get(sight) for sight in sights if sight is not None)
        watched = on_the_move or next((hen for hen in hens if isinstance(hen, Hen)), None)
        fox.watch(watched.place if watched else self.geometry.point(Vector2()))

    def _mood_of_fox(self, circle: int) -> Activity:
        state, last = self._state, self._last_move
        if state.outcome and state.outcome.winner == FOXES and circle != CAGE:
            return Activity.CHEERING
        if circle == CAGE:
            return Activity.CHEERING if state.turn is Turn.RETURN else Activity.CRYING
        if state.outcome and state.outcome.winner == HENS:
            return Activity.SHUT_IN if state.outcome == SHUT_IN else Activity.CRYING
        if state.at_fault >> circle & 1:
            return Activity.GUILTY
        if not state.foxes >> circle & 1 or (last and last.stolen and last.target == circle):
            return Activity.SMUG  # In the middle of a chain, or after one.
        if self._prey.get(circle):
            return Activity.HUNGRY
        free = any(state.empty >> other & 1 for other in state.board.neighbours[circle])
        return Activity.CALM if free else Activity.SHUT_IN
