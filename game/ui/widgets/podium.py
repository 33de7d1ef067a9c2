"""The players after a game or a cup, each on a tree stump, and the winner large in the middle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.core.text.phrases import Phrase
from game.modes.remarks import Remark
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.motion import ease_out, hump
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, INK, NIGHT, OUTLINE, TIMBER
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.actor import LEGS, Actor
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.cast import Cast
from game.ui.widgets.players import Player

_WIDEST_PLACE = 220
_WINNERS_WIDTH = 1.55  # To that of another place.
_OTHERS_SIZE = 0.7  # To that of the winner, at most.
_OVERHANG = 1.12  # An animal leaves the sides of its square empty, so that may be wider than its place.
_CUT = 26  # The height of a stump's cut face, which is seen from the side.
_ROOTS = 12
_NAME_LINE, _LINE = 26, 20
_WINNERS_STEP = 30  # How much higher their stump is. In a crowd, places 2 and 3 are raised too.
_STEPS = {2: 16, 3: 8}
_MEDALS = {1: GOLD, 2: "#d9dee3", 3: "#e0a370"}
_MEDAL = 15
_BUBBLE = (230, 62)
_MASCOT = 100
# As shares of the winner's size.
_GLORY, _CROWN, _CROWNS_FALL, _TROPHY = 1.7, 0.3, 0.3, 0.42
# How far above the middle of its square a crown sits. Some animals' heads are low.
_CROWN_HEIGHT = 0.37
_LOW_CROWNS = {"person-0": 0.29, "person-4": 0.33, "person-6": 0.32, "person-7": 0.29}
_CROWN_FALLS_AT, _CROWN_LANDS_AT = 0.25, 0.75  # In seconds.
_HOPS_A_SECOND = 1.6
# No two take a loss alike. A character has a way of its own, and the others take what is left.
_LOSING_MOODS = (Mood.CONGRATULATE, Mood.GRIN, Mood.WAVE, Mood.CALM, Mood.SHOCKED, Mood.PONDER)
_OWN_LOSING_MOODS = {
    "level-easy": Mood.WAVE,
    "level-medium": Mood.GRIN,
    "level-hard": Mood.PONDER,
    "level-expert": Mood.CONGRATULATE,
}


@dataclass(frozen=True)
class Finisher:
    place: int  # From 1, or 0 where there is no ranking.
    has_won: bool
    lines: Sequence[Phrase]  # Under the name.


class Podium:
    """Its finishers, and the players that it is laid out for, are in the same order."""

    def __init__(
        self,
        context: Context,
        finishers: Sequence[Finisher],
        mascot: str = "",
        remark: Remark | None = None,
        trophy: str = "",
    ) -> None:
        self.cast = Cast(context, has_legs=True)
        self.hidden: set[int] = set()  # Their stumps are empty as yet.
        self._context, self._finishers = context, finishers
        self._mascot, self._remark, self._trophy = mascot, remark, trophy
        self._winners = [index for index, finisher in enumerate(finishers) if finisher.has_won]
        self._is_a_crowd = len(finishers) > 2
        self._age = 0.0  # Since the winners have been in sight.
        self._ranked = sorted(
            range(len(finishers)), key=lambda index: (index not in self._winners, finishers[index].place)
        )

    @property
    def busy(self) -> bool:
        return self._age < _CROWN_LANDS_AT or self.cast.busy

    def lay_out(self, rect: FRect, players: Sequence[Player]) -> None:
        self._players, self._moods = players, self._moods_of(players)
        cells = self._cells(rect)
        self._row = cells[0].unionall(cells)
        self._has_room_for_mascots = rect.width - self._row.width > 2 * (_MASCOT + Space.GAP)
        is_narrow = min(cell.width for cell in cells) < 150  # A figure then needs a second line.
        lines = max(len(finisher.lines) for finisher in self._finishers) + int(is_narrow)
        self._sign_height = _NAME_LINE + _LINE * lines + 2 * Space.TIGHT
        self._stumps = [
            rows(inset(cell, Space.HAIR, 0), REST, self._stump_height(finisher), gap=0)[1]
            for cell, finisher in zip(cells, self._finishers, strict=True)
        ]
        squares = self._squares(rect)
        self.cast.lay_out(players, squares, [self._bubble_room(*each, rect) for each in enumerate(squares)])
        self.update(0)
        canvas = self._context.display.canvas()
        for index, actor in enumerate(self.cast.actors):
            canvas.prepare_sprite(actor.picture(actor.mood), actor.size)
            canvas.prepare_sprite(actor.legs, actor.size)
            if index in self._winners:
                canvas.prepare_sprite("glory", actor.size * _GLORY)

    def update(self, seconds: float) -> None:
        if self.hidden.isdisjoint(self._winners):
            self._age += seconds
        self.cast.update(seconds)
        self.cast.direct(self._moods.__getitem__, self._remark if self._age >= _CROWN_LANDS_AT else None)

    def draw(self, canvas: Canvas) -> None:
        winners = [self.cast.actors[index] for index in self._winners if index not in self.hidden]
        for actor in winners:
            canvas.sprite("glory", actor.place, actor.size * _GLORY)
        if self._mascot and self._has_room_for_mascots:
            self._draw_mascots(canvas)
        for index in reversed(self._ranked):
            stump = self._stumps[index]
            canvas.board("stump", stump, partial(_stump_markup, *stump.size), (0, 0, *stump.size))
            self._draw_sign(canvas, index)
        self.cast.draw(canvas, [index for index in reversed(self._ranked) if index not in self.hidden])
        for actor in winners:
            self._draw_honours(canvas, actor)
        self.cast.draw_remark(canvas)

    def _cells(self, rect: FRect) -> list[FRect]:
        """The best stands in the middle, and the others in turn to either side."""
        line_up = [*reversed(self._ranked[2::2]), self._ranked[0], *self._ranked[1::2]]
        shares = [_WINNERS_WIDTH if index in self._winners else 1 for index in line_up]
        unit = min(_WIDEST_PLACE, rect.width / sum(shares))
        row = centred(rect, unit * sum(shares), rect.height)
        cells = columns(row, *(unit * share for share in shares), gap=0)
        return [cells[line_up.index(index)] for index in range(len(cells))]

    def _stump_height(self, finisher: Finisher) -> float:
        lowest = _CUT + self._sign_height + _ROOTS
        if finisher.has_won:
            return lowest + _WINNERS_STEP
        return lowest + _STEPS.get(finisher.place, 0) if self._is_a_crowd else lowest

    def _squares(self, rect: FRect) -> list[FRect]:
        headroom = min(stump.top for stump in self._stumps) - rect.top
        largest = headroom / (1 + LEGS)
        squares = []
        for index, stump in enumerate(self._stumps):
            size = min(stump.width * _OVERHANG, largest if index in self._winners else largest * _OTHERS_SIZE)
            squares.append(FRect(0, 0, size, size).move_to(midbottom=(stump.centerx, stump.top + _CUT * 0.7)))
        return squares

    def _bubble_room(self, index: int, square: FRect, rect: FRect) -> FRect:
        """Beside a winner's head. Another's lies above them, and leans away from the winner."""
        room, crown = FRect((0, 0), _BUBBLE), square.top - square.height * LEGS
        if index in self._winners:
            room.topleft = square.centerx + square.width / 3, crown + square.height / 8
        elif not self._winners:
            room.midbottom = square.centerx, crown - Space.LOOSE
        elif square.centerx > self._stumps[self._winners[0]].centerx:
            room.bottomleft = square.left + Space.WIDE, crown - Space.LOOSE
        else:
            room.bottomright = square.right - Space.WIDE, crown - Space.LOOSE
        return room.clamp(rect)

    def _moods_of(self, players: Sequence[Player]) -> dict[int, Mood]:
        if not self._winners:
            return dict.fromkeys(self._ranked, Mood.WAVE)
        moods = dict.fromkeys(self._winners, Mood.CHEER)
        losers = [index for index in self._ranked if index not in self._winners]
        for index in sorted(losers, key=lambda index: players[index].portrait not in _OWN_LOSING_MOODS):
            own = _OWN_LOSING_MOODS.get(players[index].portrait)
            moods[index] = next(mood for mood in (own, *_LOSING_MOODS) if mood and mood not in moods.values())
        return moods

    def _draw_honours(self, canvas: Canvas, actor: Actor) -> None:
        """The trophy lands in a raised paw, and the crown on a head that wears no hat."""
        progress = (self._age - _CROWN_FALLS_AT) / (_CROWN_LANDS_AT - _CROWN_FALLS_AT)
        fallen = 1 if self._context.effects.calm else min(1, max(0, progress))
        alpha = min(1, 3 * fallen)
        centre = actor.place - Vector2(0, actor.lift + actor.size * _CROWNS_FALL * (1 - ease_out(fallen)))
        if self._trophy:
            above_the_paw = Vector2(0.42, -0.2) * actor.size
            canvas.sprite(self._trophy, centre + above_the_paw, actor.size * _TROPHY, alpha, angle=-12)
        if not actor.hat:
            height = actor.size * _LOW_CROWNS.get(actor.portrait, _CROWN_HEIGHT)
            canvas.sprite("crown", centre - Vector2(0, height), actor.size * _CROWN, alpha, angle=6)

    def _draw_mascots(self, canvas: Canvas) -> None:
        """One hops at each end of the row, and they take turns."""
        ground = self._row.bottom - _ROOTS
        ends = self._row.left - _MASCOT / 2 - Space.GAP, self._row.right + _MASCOT / 2 + Space.GAP
        for side, x in enumerate(ends):
            hop = 0 if self._context.effects.calm else hump((self._age * _HOPS_A_SECOND + side / 2) % 1)
            canvas.shadow((x, ground), _MASCOT * 0.7)
            canvas.sprite(self._mascot, (x, ground - _MASCOT * (0.44 + 0.18 * hop)), _MASCOT, flip=side == 1)

    def _draw_sign(self, canvas: Canvas, index: int) -> None:
        finisher, stump = self._finishers[index], self._stumps[index]
        front = rows(inset(stump, Space.CLOSE, 0), _CUT, REST, _ROOTS, gap=0)[1]
        sign = centred(front, _WIDEST_PLACE, self._sign_height)
        draw_sign(canvas, sign, GOLD if finisher.has_won else TIMBER)
        shows_place = finisher.place and self._is_a_crowd
        if shows_place:
            medal = stump.left + _MEDAL + Space.HAIR, stump.top + _CUT / 2
            canvas.disc(medal, _MEDAL, _MEDALS.get(finisher.place, CREAM), OUTLINE)
            canvas.label(f"{finisher.place}.", medal, TextSize.BODY, INK)
        if index in self.hidden:
            canvas.text("?", sign, TextSize.TITLE, BARK, bold=True, align=CENTRE)
            canvas.describe(stump, list)
            return
        name, below = rows(inset(sign, Space.TIGHT), _NAME_LINE, REST, gap=0)
        who, lines = self._players[index].name, tr.phrases(finisher.lines)
        canvas.name(who, name, TextSize.LARGE, INK, CENTRE)
        canvas.text("\n".join(lines), below, TextSize.BODY, BARK, align=CENTRE)
        canvas.describe(
            stump, lambda: [" · ".join([f"{finisher.place}. {who}" if shows_place else who, *lines])]
        )


def _stump_markup(width: float, height: float) -> str:
    left, right, middle = 8, width - 8, width / 2
    cut, foot = _CUT / 2, height - _ROOTS
    bark = (
        f"M{left} {cut}V{foot - 16}Q{left} {foot - 4} 2 {foot}"
        f"Q{middle} {height + 6} {width - 2} {foot}Q{right} {foot - 4} {right} {foot - 16}V{cut}Z"
    )
    furrows = "".join(f"M{x} {_CUT + x % 7}V{foot - x % 5}" for x in range(20, int(width) - 14, 23))

    def oval(y: float, share: float, fill: str, **style: object) -> str:
        return svg.tag(
            "ellipse", cx=middle, cy=y, rx=(middle - left) * share, ry=(cut - 1.5) * share, fill=fill, **style
        )

    return (
        oval(foot, 1.04, NIGHT, fill_opacity=0.3)
        + svg.path(bark, "#8a5630", stroke=OUTLINE, stroke_width=3)
        + svg.path(furrows, stroke=BARK, stroke_width=2.5)
        + oval(cut, 1, "#f1d096", stroke=OUTLINE, stroke_width=3)
        + "".join(oval(cut, share, "none", stroke="#d3a566", stroke_width=1.5) for share in (0.75, 0.45))
    )
