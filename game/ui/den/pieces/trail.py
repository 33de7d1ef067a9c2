"""The race: each player's face walks along a trail, and reaches the flag when their last fox is gone."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.den.pieces.base import Layer, MovingPiece
from game.ui.kit.effects import Effects
from game.ui.kit.motion import approach
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import OUTLINE
from game.ui.kit.pieces import Piece
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player

_BADGE = 40
_SHOULDER = 25  # Runners who are level stand this far apart, so that every face shows.
_FLAG = 52
_START_LINE = 0.2  # Of the way. Whoever has more foxes than were dealt walks back behind it.


class Runner(MovingPiece):
    def __init__(self, effects: Effects, player: Player, y: float) -> None:
        super().__init__(Vector2(0, y), Layer.SIGNS)
        self.goal = 0.0
        self.leads = False
        self._effects, self._player = effects, player

    @property
    def moving(self) -> bool:
        return self.place.x != self.goal

    def update(self, seconds: float) -> None:
        speed = 40 + 7 * abs(self.goal - self.place.x)
        self.place.x = self.goal if self._effects.calm else approach(self.place.x, self.goal, speed * seconds)

    def draw(self, canvas: Canvas) -> None:
        hop = min(7, abs(self.goal - self.place.x) * 0.7)
        badge = FRect(0, 0, _BADGE, _BADGE).move_to(center=self.place - (0, hop))
        draw_badge(canvas, self._player, badge)
        if self.leads:
            canvas.sprite("crown", (badge.centerx, badge.top - 5), 29)


class RaceTrack(Piece):
    def __init__(self, effects: Effects, rect: FRect, players: Sequence[Player], length: int) -> None:
        """`length` is the largest stock at the start."""
        super().__init__(Vector2(rect.center), Layer.GROUND)
        self._rect, self._length = rect, length
        self._finish = rect.right - _FLAG
        self._far_end = rect.left + _BADGE / 2 + _SHOULDER * (len(players) - 1)
        self._y = rect.height - _BADGE / 2
        self.runners = [Runner(effects, player, rect.y + self._y) for player in players]

    def rank(self, stocks: Sequence[int], at_once: bool = False) -> None:
        ahead = self._finish + _SHOULDER
        for seat in sorted(range(len(stocks)), key=lambda seat: stocks[seat]):
            runner = self.runners[seat]
            ahead = runner.goal = min(ahead - _SHOULDER, self._x_for(stocks[seat]))
            runner.leads = stocks[seat] == min(stocks) < max(stocks)
            runner.place.y = self._rect.y + self._y + runner.leads  # A step nearer, so that nobody hides it.
            if at_once:
                runner.place.x = runner.goal

    def _x_for(self, stock: int) -> float:
        """Behind the start line the steps get ever shorter, so that each fox still moves a runner."""
        if stock <= self._length:
            share = 1 - (1 - _START_LINE) * stock / self._length
        else:
            share = _START_LINE * (self._length / stock) ** 2
        return self._far_end + (self._finish - self._far_end) * share

    def draw(self, canvas: Canvas) -> None:
        rect = self._rect
        canvas.board(("trail", len(self.runners)), rect, self._markup, (0, 0, *rect.size))
        canvas.sprite("den-flag", (rect.right - _FLAG / 2 + 8, rect.y + self._y - _FLAG / 2 + 12), _FLAG)

    def _markup(self) -> str:
        way = svg.through(((16, self._y), (self._rect.width - 40, self._y)))
        body = svg.path(way, stroke=OUTLINE, stroke_width=27) + svg.path(
            way, stroke="#fbe9c2", stroke_width=22
        )
        for x in range(34, int(self._rect.width - 60), 30):
            arrow = svg.through(((x, self._y - 5), (x + 5, self._y), (x, self._y + 5)))
            body += svg.path(arrow, stroke="#cf9c60", stroke_width=3)
        start = self._x_for(self._length) - self._rect.left
        line = svg.through(((start, self._y - 10), (start, self._y + 10)))
        return body + svg.path(line, stroke=OUTLINE, stroke_width=4)
