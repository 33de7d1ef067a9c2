"""A strength as a child knows it: a character and its paws."""

from pygame import FRect

from game.core.levels import MOST_PAWS, level_of, paws_of
from game.core.seats import seat_for
from game.ui.kit.layout import REST, Space, centred, columns, grid
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import GOLD
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import players_of


def strength_in_words(strength: int) -> str:
    return tr("people.strength", name=tr(f"character.{level_of(strength)}"), count=paws_of(strength))


def draw_strength(canvas: Canvas, rect: FRect, strength: int) -> None:
    size = min(rect.height, 0.42 * rect.width)
    face, paws = columns(centred(rect, rect.width, size), size, REST, gap=Space.TIGHT)
    draw_badge(canvas, players_of([seat_for(1, strength)])[0], face)
    for cell in grid(paws, MOST_PAWS, gap=0)[: paws_of(strength)]:
        canvas.icon("paw", cell.center, cell.width, GOLD)
