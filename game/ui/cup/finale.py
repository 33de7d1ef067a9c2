"""The end of a cup: the podium, and an award for everybody."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.modes.cup.awards import awards_of
from game.modes.cup.points import Row, table_of
from game.modes.cup.run import CupRun
from game.ui.cup.names import cup_players
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.motion import ease_out
from game.ui.kit.paint.canvas import CENTRE, TOP, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, GOLD, INK, NIGHT, OUTLINE, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.cast import Cast

_STEPS = {1: (136, GOLD), 2: (108, "#d9dee3"), 3: (82, "#e0a370")}  # By place: height and medal.
_LOW_STEP = (66, CREAM)
_CARD = 82
_FIRST_AWARD, _NEXT_AWARD = 1.2, 0.45  # In seconds.


class Finale(Scene):
    """The cup stays open until this is left, so a window that closes here comes back to it."""

    is_lively = True

    def __init__(self, context: Context, cup_run: CupRun, start_anew: Callable[[], None]) -> None:
        super().__init__(context)
        self._cup_run, self._start_anew = cup_run, start_anew
        self._cup = cup_run.cup
        self.table, self.awards = table_of(self._cup), awards_of(self._cup)
        # The best in the middle, and the others in turn to either side.
        self._line_up = [*reversed(self.table[1::2]), *self.table[::2]]
        self._cast = Cast(context)
        self._age, self._shown = 0.0, 0

    @property
    def busy(self) -> bool:
        return self._shown < len(self.table) or self._cast.busy

    @property
    def default_key(self) -> str:
        return "menu"

    def back(self) -> None:
        self._cup_run.close()
        self.go.menu()

    def lay_out(self) -> None:
        self._players, count = cup_players(self._cup), len(self.table)
        across = 2 if is_tall(self.area) or count in (2, 4) else 3
        down = -(-count // across)
        whole = centred(inset(self.area, Space.MARGIN), 1100, 980)
        heading, podium, cards, foot = rows(whole, 90, REST, (_CARD + 8) * down, 56, gap=Space.LOOSE)
        self._heading, self._foot = centred(heading, 700, 90), centred(foot, 760, 56)
        self._cards = grid(centred(cards, 360 * across, cards.height), across, down, gap=Space.CLOSE)[:count]
        for card in self._cards[across * (down - 1) :]:  # A last line that is not full is centred.
            card.x += (card.width + 8) * (across * down - count) / 2
        shares = [1.3 if row.place == 1 else 1 for row in self._line_up]
        unit = min(190, podium.width / sum(shares))
        cells = columns(
            centred(podium, unit * sum(shares), podium.height), *(unit * each for each in shares), gap=0
        )
        self._steps, squares = [], []
        for row, cell in zip(self._line_up, cells, strict=True):
            above, step = rows(inset(cell, Space.HAIR, 0), REST, _STEPS.get(row.place, _LOW_STEP)[0], gap=0)
            size = min(cell.width * 1.1, (podium.height - _STEPS[1][0]) * (1 if row.place == 1 else 0.85))
            self._steps.append(step)
            squares.append(FRect(0, 0, size, size).move_to(midbottom=(above.centerx, above.bottom + 3)))
        self._cast.lay_out([self._players[row.number] for row in self._line_up], squares, ())
        self._cast.direct(self._mood_of, None)

    def controls(self) -> list[Control]:
        again, ahead, menu = columns(self._foot, REST, REST, 170)
        ready = self._shown > 0  # A double click must not sweep the podium away.
        return [
            Button("again", again, tr("cup.again"), self._again, Style.PRIMARY, icon="cup", enabled=ready),
            Button("ahead", ahead, tr("cup.ahead"), self.go.statistics, icon="stats", enabled=ready),
            Button("menu", menu, tr("tool.menu"), self.back, icon="home", enabled=ready),
        ]

    def update(self, seconds: float) -> None:
        effects = self.context.effects
        if not self._age:
            effects.sounds.play("win")
            effects.particles.celebrate(self.area)
        self._age += seconds
        self._cast.update(seconds)
        if self._shown < len(self.table) and self._age >= _FIRST_AWARD + _NEXT_AWARD * self._shown:
            effects.sounds.play("correct")
            effects.particles.burst("star", Vector2(self._cards[self._shown].center), 6)
            self._shown += 1

    def draw(self, canvas: Canvas) -> None:
        for row, actor in zip(self._line_up, self._cast.actors, strict=True):
            if row.place == 1:
                canvas.sprite("glory", actor.place, actor.size * 1.7)
        self._cast.draw(canvas)
        for row, step in zip(self._line_up, self._steps, strict=True):
            self._draw_step(canvas, row, step)
        self._draw_heading(canvas)
        for row, card in zip(self.table, self._cards[: self._shown], strict=False):
            self._draw_award(canvas, row.number, card)
        canvas.plate(self._foot.inflate(16, 14), NIGHT, 20, opacity=0.45)

    def _mood_of(self, index: int) -> Mood:
        return Mood.CHEER if self._line_up[index].place == 1 else Mood.CONGRATULATE

    def _draw_heading(self, canvas: Canvas) -> None:
        best, second = self.table[:2]
        title = tr("cup.shared") if second.place == 1 else self._players[best.number].says("cup.won")
        if second.place != 1 and second.points == best.points:
            why = tr("cup.by-wins")
        else:
            why = tr("cup.after", count=len(self._cup.rounds), points=best.points)
        draw_sign(canvas, self._heading, GOLD)
        top, bottom = rows(inset(self._heading, Space.MARGIN, Space.SNUG), REST, 26, gap=0)
        canvas.text(title, top, TextSize.HERO, OUTLINE, bold=True, align=CENTRE)
        canvas.text(why, bottom, TextSize.BODY, BARK, align=CENTRE)

    def _draw_step(self, canvas: Canvas, row: Row, step: FRect) -> None:
        draw_sign(canvas, step, GOLD if row.place == 1 else TIMBER)
        above, name, points = rows(inset(step, Space.SNUG, Space.SNUG), REST, 26, 22, gap=0)
        if row.place == 1:
            grown = 1 if self.context.effects.calm else ease_out(min(1, self._age / 0.7))
            canvas.sprite("trophy", (above.centerx, above.bottom - 44), 92, zoom=grown)
        else:
            medal = (step.left + 17, step.top - 5)
            canvas.disc(medal, 17, _STEPS.get(row.place, _LOW_STEP)[1], OUTLINE)
            canvas.label(f"{row.place}.", medal, TextSize.BODY, INK)
        canvas.name(self._players[row.number].name, name, TextSize.LARGE, INK, CENTRE)
        canvas.text(tr("cup.points", count=row.points), points, TextSize.BODY, BARK, align=CENTRE)

    def _draw_award(self, canvas: Canvas, number: int, card: FRect) -> None:
        award = self.awards[number]
        draw_sign(canvas, card)
        face, words = columns(inset(card, Space.GAP, Space.SNUG), 58, REST)
        draw_badge(canvas, self._players[number], face)
        canvas.sprite("star", (face.right - 6, face.centery + 20), 26)
        title, reason = rows(words, 26, REST, gap=0)
        canvas.text(tr.phrase(award.title), title, TextSize.LARGE, RED, bold=True)
        why = self._players[number].says("cup.award", reason=tr.phrase(award.reason))
        canvas.text(why, reason, TextSize.BODY, INK, rise=TOP)

    def _again(self) -> None:
        self._cup_run.close()
        self._start_anew()
