"""The base of every hen, fox and die: a sprite that lives in layout units and draws itself."""

from pygame import Vector2
from pygame.sprite import LayeredUpdates, Sprite

from game.ui.kit.paint.canvas import Canvas


class Piece(Sprite):
    """A subclass keeps its own mood and motion. It knows no rules."""

    def __init__(self, place: Vector2, layer: int = 0) -> None:
        super().__init__()
        self.place = Vector2(place)
        self.layer = layer

    def update(self, seconds: float) -> None:
        """One frame's time has passed."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class PieceGroup(LayeredUpdates[Piece]):
    def paint(self, canvas: Canvas) -> None:
        """Layer by layer, and within a layer from the back of the picture to its front."""
        for piece in sorted(self, key=lambda piece: (piece.layer, piece.place.y)):
            piece.draw(canvas)
