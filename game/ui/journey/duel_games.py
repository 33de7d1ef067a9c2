"""The two games of a duel as two small pictures, which show how far it has got."""

from pygame import FRect, Vector2

from game.modes.journey.journey import Journey
from game.modes.journey.stages import Stage, duel_of
from game.ui.journey.parts import describe_prize
from game.ui.kit.layout import Space, TextSize, centred, grid, inset
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, INK, NIGHT, OUTLINE
from game.ui.kit.text import tr

_SHAPE = 1.82  # Of the games' pictures: width to height.


def draw_duel_games(canvas: Canvas, rect: FRect, journey: Journey, current: Stage, swell: float = 0) -> None:
    """Side by side in a wide room, and else one above the other. `swell` is for the current game's tick."""
    duel = duel_of(current.region)
    games = [game for game in (duel.opener, duel) if game]
    across = len(games) if rect.width > _SHAPE * rect.height else 1
    cells = grid(rect, across, len(games) // across, min(Space.WIDE, rect.height / 6))
    for number, (game, cell) in enumerate(zip(games, cells, strict=True), start=1):
        rim = max(3, cell.height / 22)
        width = round(min(cell.width - 2 * rim, (cell.height - 2 * rim) * _SHAPE))
        picture, is_current = centred(cell, width, width / _SHAPE), game.id == current.id
        canvas.plate(inset(picture, -rim), GOLD if is_current else CREAM, width / 12, OUTLINE, 2)
        canvas.sprite(f"card-{game.game}", picture.center, width)
        if not is_current:
            canvas.plate(picture, NIGHT, width / 16, opacity=0.35)
        radius = max(12, width / 11)
        corner = picture.topleft + Vector2(radius * 0.7)
        canvas.disc(corner, radius, GOLD if is_current else CREAM, OUTLINE)
        canvas.label(str(number), corner, TextSize.BODY if radius < 16 else TextSize.HEADING, INK)
        if is_won := journey.has_won(game):
            canvas.sprite("tick", picture.center, picture.height * 0.7, zoom=1 + swell * is_current)
        words = tr("journey.duel-game", number=number, game=tr(f"game.{game.game}"))
        describe_prize(canvas, cell, words, is_won)
