"""The table of points as a race: each face runs along its lane, and the lanes change places."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.cup.points import Row, points_of, table_of
from game.store.cup import Cup
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset
from game.ui.kit.motion import ease_out
from game.ui.kit.paint.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, GREEN, INK, OUTLINE, TIMBER
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.players import Player

_RUN, _SWAP = (0.35, 1.25), (1.25, 1.7)  # From when to when, in seconds.
_LANE = 84
_TRACK = "#e6cc98"
_SHORTEST_TRACK = 20  # In points.


class Race:
    def __init__(self, before: Cup, after: Cup, is_calm: bool) -> None:
        self.table = table_of(after)
        self._cup, self._is_calm = after, is_calm
        self._start_points = self._before_gains = points_of(before)
        self._lanes_before = [row.number for row in table_of(before)]
        self._age = _SWAP[1] if is_calm or before == after else 0.0

    @property
    def busy(self) -> bool:
        return self._age < _SWAP[1]

    def followed_by(self, cup: Cup) -> "Race":
        """It runs on from here, and the gains that are shown stay."""
        race = Race(self._cup, cup, self._is_calm)
        race._before_gains = self._before_gains
        return race

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, rect: FRect, players: Sequence[Player]) -> None:
        count = len(self.table)
        lanes = grid(centred(rect, rect.width, _LANE * count), 1, count, gap=Space.SNUG)
        for lane, row in reversed(list(zip(lanes, self.table, strict=True))):
            way = lanes[self._lanes_before.index(row.number)].y - lane.y
            self._draw_lane(
                canvas, lane.move(0, way * (1 - self._progress(*_SWAP))), row, players[row.number]
            )

    def _progress(self, start: float, end: float) -> float:
        return ease_out(min(1, max(0, (self._age - start) / (end - start))))

    def _draw_lane(self, canvas: Canvas, lane: FRect, row: Row, player: Player) -> None:
        gain = row.points - self._before_gains[row.number]
        points = row.points - (row.points - self._start_points[row.number]) * (1 - self._progress(*_RUN))
        shows_place = not self.busy and self.table[0].points > 0
        leads = shows_place and row.place == 1
        draw_sign(canvas, lane, GOLD if leads else TIMBER)
        medal, name, track, gained, total = columns(
            inset(lane, Space.LOOSE, Space.TIGHT), 36, 160, REST, 50, 62
        )
        canvas.disc(medal.center, 17, GOLD if leads else CREAM, OUTLINE)
        if shows_place:
            canvas.label(f"{row.place}.", medal.center, TextSize.BODY, INK)
        else:
            canvas.icon("paw", medal.center, 20, TIMBER)
        canvas.name(player.name, name, TextSize.HEADING, INK)
        face = min(track.height, 62)
        canvas.plate(centred(track, track.width - face / 2, 16), _TRACK, 8)
        run = (track.width - face) * points / max(_SHORTEST_TRACK, self.table[0].points)
        # In steps, which the face hides, so that the pictures stay few.
        trail = FRect(track.x + face / 4, track.centery - 8, 16 + run // 16 * 16, 16)
        canvas.plate(trail, player.colour, 8, OUTLINE)
        draw_badge(canvas, player, FRect(track.x + run, track.centery - face / 2, face, face))
        if gain:
            canvas.plate(centred(gained, 50, 30), GREEN, 15)
            canvas.text(f"+{gain}", gained, TextSize.LARGE, CREAM, bold=True, align=CENTRE)
        canvas.text(str(round(points)), total, TextSize.TITLE, OUTLINE, bold=True, align=RIGHT)
        canvas.describe(lane, lambda: [f"{row.place}. {player.name} · {tr('cup.points', count=row.points)}"])
