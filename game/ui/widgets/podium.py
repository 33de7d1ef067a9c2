"""The players lined up after a game: the winner crowned behind a stump, the others round it."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.match import AnyMatch, Standing
from game.core.teaching.story import Mood
from game.modes.remarks import Remark, final_reaction
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.motion import ease_out, hump
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, INK, OUTLINE, TIMBER
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.cast import Cast
from game.ui.widgets.players import Player

_STUMP = 34  # How much higher the winner stands.
_SUNK = 0.02  # Of the winner's size, so that the stump hides the waist even in a hop.
_TALLEST = 256  # A larger winner's stump would show beneath the sign.
_BUBBLE = 58
_GLORY = 1.7  # The size of the rays, to that of the winner.
_CROWNING = (0.25, 0.75)  # When the crown starts to fall, and when it lands.
# How far above the middle of its square a crown sits, on the animals whose heads are low.
_LOW_CROWNS = {"person-0": 0.29, "person-4": 0.33, "person-6": 0.32, "person-7": 0.29}


class Podium:
    def __init__(
        self, context: Context, match: AnyMatch, winner: int | None, mascot: str, remark: Remark | None
    ) -> None:
        self.cast = Cast(context)
        self._context, self._match, self._winner = context, match, winner
        self._mascot, self._remark = mascot, remark
        self._age = 0.0
        # The best in the middle, and the others in turn to either side.
        ranked = sorted(match.standings(), key=lambda standing: standing.seat != winner)
        self._line_up = [*reversed(ranked[2::2]), ranked[0], *ranked[1::2]]

    @property
    def busy(self) -> bool:
        return self._age < _CROWNING[1] or self.cast.busy

    def lay_out(self, rect: FRect, players: Sequence[Player]) -> None:
        self._players = players
        shares = [1.4 if standing.seat == self._winner else 1 for standing in self._line_up]
        unit = min(200, rect.width / sum(shares))
        self._row = centred(rect, unit * sum(shares), rect.height)
        foot = 58 + 18 * (self._match.score.games > 1) + 16 * (unit < 150)
        self._signs, squares, rooms = {}, {}, {}
        cells = columns(self._row, *(unit * share for share in shares), gap=0)
        for (_, seat, _), cell in zip(self._line_up, cells, strict=True):
            above, self._signs[seat] = rows(inset(cell, Space.HAIR, 0), REST, foot, gap=0)
            headroom = min(_TALLEST, above.height - _BUBBLE - _STUMP - 8)
            size = min(cell.width * 1.15, headroom if seat == self._winner else headroom * 0.8)
            feet = (cell.centerx, above.bottom + 3 - (_STUMP - size * _SUNK) * (seat == self._winner))
            squares[seat] = square = FRect(0, 0, size, size).move_to(midbottom=feet)
            room = FRect(0, square.top - _BUBBLE - 16, 280 if seat == self._winner else 210, _BUBBLE)
            # A neighbour's words lean outwards, clear of the winner's crown.
            if self._winner in (None, seat):
                room.centerx = cell.centerx
            elif self._winner in self._signs:
                room.left = cell.left + 10
            else:
                room.right = cell.right - 10
            rooms[seat] = room.clamp(rect)
        seats = sorted(squares)
        self._has_room = rect.width - self._row.width > 220
        self.cast.lay_out(self._players, [squares[seat] for seat in seats], [rooms[seat] for seat in seats])
        self.update(0)
        canvas = self._context.display.canvas()
        if self._winner is not None:
            self.cast.actors[self._winner].hat = 0  # The crown takes its place.
            canvas.prepare_sprite("glory", self.cast.actors[self._winner].size * _GLORY)
        for actor in self.cast.actors:
            canvas.prepare_sprite(actor.picture(actor.mood), actor.size)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.cast.update(seconds)
        self.cast.direct(self._mood_of, self._remark if self._age >= _CROWNING[1] else None)

    def draw(self, canvas: Canvas) -> None:
        if self._winner is not None:
            actor = self.cast.actors[self._winner]
            canvas.sprite("glory", actor.place, actor.size * _GLORY)
        self._draw_mascots(canvas)
        self.cast.draw(canvas)
        if self._winner is not None:
            self._draw_stump(canvas, self._winner)
        for standing in self._line_up:
            self._draw_sign(canvas, standing)
        if self._winner is not None:
            self._draw_crown(canvas, self._winner)
        self.cast.draw_remark(canvas)

    def _mood_of(self, seat: int) -> Mood:
        return final_reaction(seat, self._winner).mood

    def _draw_stump(self, canvas: Canvas, seat: int) -> None:
        """In front of the winner, whose picture ends at the waist."""
        sign = self._signs[seat]
        width = min(sign.width, self.cast.actors[seat].size * 0.85)
        canvas.sprite("podium", (sign.centerx, sign.top - _STUMP + width * 0.29), width)

    def _draw_crown(self, canvas: Canvas, seat: int) -> None:
        actor, (start, end) = self.cast.actors[seat], _CROWNING
        fallen = 1 if self._context.effects.calm else min(1, max(0, (self._age - start) / (end - start)))
        above = (
            actor.size * (_LOW_CROWNS.get(actor.portrait, 0.37) + 0.3 * (1 - ease_out(fallen))) + actor.lift
        )
        canvas.sprite("crown", actor.place - Vector2(0, above), actor.size * 0.3, 3 * fallen, angle=6)

    def _draw_mascots(self, canvas: Canvas) -> None:
        if not (self._mascot and self._has_room):
            return
        for side, x in enumerate((self._row.left - 58, self._row.right + 58)):
            hop = 0 if self._context.effects.calm else hump((self._age * 1.6 + side / 2) % 1)
            canvas.shadow((x, self._row.bottom - 8), 70)
            canvas.sprite(self._mascot, (x, self._row.bottom - 52 - 18 * hop), 100, flip=bool(side))

    def _draw_sign(self, canvas: Canvas, standing: Standing) -> None:
        place, seat, figure = standing
        sign, score = self._signs[seat], self._match.score
        draw_sign(canvas, sign, GOLD if seat == self._winner else TIMBER)
        name, outcome, wins = rows(
            inset(sign, Space.SNUG, Space.TIGHT), 26, REST, 18 * (score.games > 1), gap=0
        )
        if place and len(self._line_up) > 2:
            medal = (sign.left + 17, sign.top - 7)
            canvas.disc(medal, 15, GOLD if place == 1 else CREAM, OUTLINE)
            canvas.label(f"{place}.", medal, TextSize.BODY, INK)
        canvas.name(self._players[seat].name, name, TextSize.LARGE, INK, CENTRE)
        canvas.text(tr.phrase(figure), outcome, TextSize.BODY, BARK, align=CENTRE)
        if score.games > 1:
            canvas.text(
                tr("result.wins", count=score.wins[seat]),
                wins,
                TextSize.SMALL,
                OUTLINE,
                bold=True,
                align=CENTRE,
            )
