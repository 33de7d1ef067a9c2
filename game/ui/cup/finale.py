"""The end of a cup: the podium fills from the last place to the first, and then everybody gets an award."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.core.text.phrases import Phrase
from game.modes.cup.awards import awards_of
from game.modes.cup.points import table_of
from game.modes.cup.run import CupRun
from game.ui.cup.names import cup_players
from game.ui.kit.actions import PRESS, Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.motion import Beat, Timeline
from game.ui.kit.paint.canvas import CENTRE, TOP, Canvas
from game.ui.kit.paint.palette import BARK, GOLD, INK, OUTLINE, RED
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.podium import Finisher, Podium

_PLACE_SECONDS, _SUSPENSE_SECONDS, _CHEER_SECONDS, _AWARD_SECONDS = 1.1, 1.8, 0.9, 0.6
_TALLEST, _HEADING, _BUTTONS = 860, 90, 64
_CARD = (520, 160)  # At most.


class _Ceremony(Scene):
    """The cup stays open until this is left, so a window that closes here comes back to it."""

    is_lively = True
    backdrop = "den"  # The menu's has no ground to stand on.

    def __init__(self, context: Context, cup_run: CupRun, start_anew: Callable[[], None]) -> None:
        super().__init__(context)
        self.theme = context.settings.theme
        self.cup, self.table = cup_run.cup, table_of(cup_run.cup)
        self.timeline = Timeline()
        self._cup_run, self._start_anew = cup_run, start_anew

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    def lay_out(self) -> None:
        by_entrant = cup_players(self.cup)
        self.players = [by_entrant[row.number] for row in self.table]
        whole = centred(inset(self.area, Space.MARGIN), 1100, _TALLEST)
        heading, self.middle, foot = rows(whole, _HEADING, REST, _BUTTONS, gap=Space.LOOSE)
        self.heading, self.foot = centred(heading, 700, _HEADING), centred(foot, 760, _BUTTONS)

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS:
            self.timeline.hurry()

    def act(self, action: Action) -> None:
        if action in PRESS:
            self.timeline.hurry()

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds, 1)

    def draw_heading(self, canvas: Canvas, title: str, why: str) -> None:
        draw_sign(canvas, self.heading, GOLD)
        top, bottom = rows(inset(self.heading, Space.MARGIN, Space.SNUG), REST, 26 if why else 0, gap=0)
        canvas.text(title, top, TextSize.HERO, OUTLINE, bold=True, align=CENTRE)
        if why:
            canvas.text(why, bottom, TextSize.BODY, BARK, align=CENTRE)

    def close_and(self, action: Callable[[], None]) -> None:
        self._cup_run.close()
        action()


class Finale(_Ceremony):
    page_height = 0  # It fits any window, and nobody could scroll to a place in time.

    def __init__(self, context: Context, cup_run: CupRun, start_anew: Callable[[], None]) -> None:
        super().__init__(context, cup_run, start_anew)
        finishers = [
            Finisher(row.place, row.place == 1, [Phrase("cup.points", {"count": row.points})])
            for row in self.table
        ]
        self.podium = Podium(context, finishers, trophy="trophy")
        self.podium.hidden = set(range(len(finishers)))
        # The best two come together, since the second would give the first away.
        others = [index for index, row in enumerate(self.table) if row.place > 2]
        for count, index in enumerate(reversed(others), start=1):
            self.timeline.add(Beat(_PLACE_SECONDS, end=partial(self._call_up, index, count)))
        self.timeline.add(
            Beat(_PLACE_SECONDS / 2, end=partial(context.effects.sounds.play, "last-fox")),
            Beat(_SUSPENSE_SECONDS, end=self._crown),
            Beat(_CHEER_SECONDS),
        )

    @property
    def busy(self) -> bool:
        return super().busy or self.podium.busy

    @property
    def default_key(self) -> str:
        return "awards"

    def back(self) -> None:
        if self.timeline.busy:
            self.timeline.hurry()
        else:
            self.close_and(self.go.menu)

    def lay_out(self) -> None:
        super().lay_out()
        self.podium.lay_out(self.middle, self.players)

    def controls(self) -> list[Control]:
        if self.timeline.busy:
            return []
        place = centred(self.foot, 440, _BUTTONS)
        return [Button("awards", place, tr("cup.awards"), self._give_awards, Style.PRIMARY, icon="gift")]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.podium.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.podium.draw(canvas)
        if self.podium.hidden:
            self.draw_heading(canvas, tr("cup.suspense"), "")
        else:
            self.draw_heading(canvas, *self._verdict())

    def _verdict(self) -> tuple[str, str]:
        best, second = self.table[:2]
        title = tr("cup.shared") if second.place == 1 else self.players[0].says("cup.won")
        if second.place != 1 and second.points == best.points:
            return title, tr("cup.by-wins")
        return title, tr("cup.after", count=len(self.cup.rounds), points=best.points)

    def _call_up(self, index: int, count: int) -> None:
        self.podium.hidden.remove(index)
        self.context.effects.sounds.play(f"streak{count}")
        self.context.effects.particles.burst("star", self.podium.cast.actors[index].place, 8)

    def _crown(self) -> None:
        self.podium.hidden.clear()
        self.context.effects.sounds.play("win")
        self.context.effects.particles.celebrate(self.area)

    def _give_awards(self) -> None:
        self.go.dialog(Awards(self.context, self._cup_run, self._start_anew))


class Awards(_Ceremony):
    page_height = _TALLEST + 2 * Space.MARGIN

    def __init__(self, context: Context, cup_run: CupRun, start_anew: Callable[[], None]) -> None:
        super().__init__(context, cup_run, start_anew)
        self.awards, self._shown = awards_of(self.cup), 0
        self.timeline.add(*(Beat(_AWARD_SECONDS, begin=self._show_next) for _ in self.table))

    @property
    def default_key(self) -> str:
        return "menu"

    def back(self) -> None:
        self.close_and(self.go.menu)

    def lay_out(self) -> None:
        super().lay_out()
        count = len(self.table)
        across = 1 if is_tall(self.area) or count < 4 else 2
        down = math.ceil(count / across)
        room = centred(self.middle, _CARD[0] * across, _CARD[1] * down)
        self._cards = grid(room, across, down, gap=Space.LOOSE)[:count]
        if count % across:
            self._cards[-1].centerx = room.centerx

    def controls(self) -> list[Control]:
        if self.timeline.busy:
            return []
        ahead, again, menu = columns(self.foot, 230, REST, 170)
        start_anew = partial(self.close_and, self._start_anew)
        return [
            Button("ahead", ahead, tr("cup.ahead"), self.go.statistics, icon="stats"),
            Button("again", again, tr("cup.again"), start_anew, Style.PRIMARY, icon="cup"),
            Button("menu", menu, tr("tool.menu"), self.back, icon="home"),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("cup.awards.title"), "")
        for index in range(self._shown):
            self._draw_award(canvas, index, self._cards[index])

    def _show_next(self) -> None:
        self.context.effects.sounds.play("correct")
        self.context.effects.particles.burst("star", Vector2(self._cards[self._shown].center), 6)
        self._shown += 1

    def _draw_award(self, canvas: Canvas, index: int, card: FRect) -> None:
        award, player = self.awards[self.table[index].number], self.players[index]
        draw_sign(canvas, card)
        inner = inset(card, Space.MARGIN, Space.GAP)
        face, words = columns(inner, inner.height, REST, gap=Space.MARGIN)
        draw_badge(canvas, player, face)
        canvas.sprite("star", inset(face, Space.LOOSE).bottomright, face.width / 2.5)
        title, reason = rows(centred(words, words.width, 100), 42, REST, gap=0)
        canvas.text(tr.phrase(award.title), title, TextSize.TITLE, RED, bold=True)
        why = player.says("cup.award", reason=tr.phrase(award.reason))
        canvas.text(why, reason, TextSize.LARGE, INK, rise=TOP)
