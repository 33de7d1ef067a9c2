"""A move of Fox and Hens as the paw acts it out."""

from game.hens.moves import Kind, Move
from game.hens.rules import HENS, State
from game.ui.hens.yard.geometry import Geometry
from game.ui.kit.gesture import Gesture


def gesture_for(move: Move, state: State, geometry: Geometry, hops_done: int) -> Gesture:
    points = [geometry.centre(circle) for circle in move.path[hops_done:]]
    if move.kind is Kind.RETURN:
        points.insert(0, geometry.cage)
    carried = "hen" if state.side == HENS else "fox"
    return Gesture(tuple((x, y) for x, y in points), len(points) > 1, carried, geometry.cell * 0.9)
