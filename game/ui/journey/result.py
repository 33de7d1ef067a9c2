"""The end of a stage: who won, its stars one by one, what they have unlocked, and the way on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.modes.journey.journey import StageRun
from game.modes.journey.rewards import Reward, RewardKind, newly_earned
from game.modes.journey.stages import REGIONS, STARS_A_STAGE
from game.store.people import Person
from game.ui.journey.parts import describe_prize, draw_reward, draw_star, offer_buttons, star_texts
from game.ui.journey.rewards import is_in_use, use
from game.ui.kit.controls.kinds import Button
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, rows
from game.ui.kit.motion import hump
from game.ui.kit.paint.canvas import CENTRE, TOP, Canvas
from game.ui.kit.paint.palette import BARK, INK, LIME, OUTLINE, RED
from game.ui.kit.text import tr
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultPage
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.players import ending_of, players_of

_WIDTH = 700
_STAR_SECONDS = 0.35  # From one star to the next.
_ALL_SHOWN = (STARS_A_STAGE + 2) * _STAR_SECONDS


class StageResult(ResultPage):
    def __init__(
        self,
        table: PlayScene,
        run: StageRun,
        person: Person,
        celebrate: bool,
        again: Callable[[bool], None],
        to_map: Callable[[bool], None],
    ) -> None:
        """`again` is told whether to give a head start, and `to_map` whether to open the next stage."""
        super().__init__(table, [""], celebrate)
        self._run, self._person, self._again, self._to_map = run, person, again, to_map
        self.stage = run.stage
        self.stars = self.stage.stars_in(self.match) if run.counts else set()
        self.rewards = newly_earned(run.before, run.journey)
        self._opened = [at for at in REGIONS if run.journey.may_enter(at) and not run.before.may_enter(at)]
        self._has_won = self.match.winner == self.stage.seat
        self._star_age = 0.0 if celebrate else _ALL_SHOWN

    @property
    def busy(self) -> bool:
        return super().busy or self._star_age < _ALL_SHOWN

    def lay_out(self) -> None:
        seats, seat = list(self.match.seats), self.stage.seat
        if self._run.counts:  # A new hat or face is worn at once.
            seats[seat] = replace(seats[seat], portrait=self._person.portrait, hat=self._person.hat)
        self._players = players_of(seats)
        news = 68 if self.rewards or self._opened else 0
        bands = rows(
            centred(inset(self.area, Space.MARGIN), 1000, 860), 74, REST, 128, news, 56, 52, gap=Space.CLOSE
        )
        self._heading, _, self._board, self._news, self._main, self._foot = (
            centred(band, _WIDTH, band.height) for band in bands
        )
        self.podium.lay_out(bands[1], self._players)

    def main_buttons(self, rect: FRect) -> list[Button]:
        journey = self._run.journey
        offers = [("again", "retry", partial(self._again, False))] if len(self.stars) < STARS_A_STAGE else []
        if journey.offers_head_start(self.stage):
            offers.append(("head-start", "gift", partial(self._again, True)))
        if self.stars or journey.stars_of(self.stage):
            offers.insert(
                0 if self._has_won else len(offers), ("next-stage", "next", partial(self._to_map, True))
            )
        buttons = offer_buttons(rect, offers, offers[0][0])
        if self.rewards:
            is_new = not is_in_use(self.context, self._person, self.rewards[-1])
            label = (
                "journey.wear" if all(new.look is RewardKind.HAT for new in self.rewards) else "journey.use"
            )
            words, room = (
                tr(label if is_new else "journey.in-use"),
                inset(self._news_cells()[-1], 0, Space.HAIR),
            )
            buttons.append(Button("use", room, words, self._use_rewards, enabled=is_new))
        return buttons

    def tools(self) -> list[Tool]:
        return [Tool("board", "eye", self.go.back), Tool("map", "map", self.back)]

    def back(self) -> None:
        self._to_map(False)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        effects, before = self.context.effects, self._star_age
        self._star_age += seconds
        for count, star in enumerate(sorted(self.stars), start=1):
            if before < count * _STAR_SECONDS <= self._star_age:
                effects.sounds.play(f"streak{2 * count}")
                effects.particles.burst("spark", Vector2(self._cells(star)[0].center), 10)

    def _draw_heading(self, canvas: Canvas) -> None:
        """Lower than the usual one, to leave room for the stars."""
        title, why = ending_of(self.match, self._players)
        draw_sign(canvas, self._heading)
        top, bottom = rows(inset(self._heading, Space.MARGIN, Space.TIGHT), 40, REST, gap=0)
        canvas.text(title, top, TextSize.TITLE, OUTLINE, bold=True, align=CENTRE)
        canvas.text(
            why if self._run.counts else tr("journey.changed"), bottom, TextSize.BODY, BARK, align=CENTRE
        )

    def _draw_highlight(self, canvas: Canvas) -> None:
        self._draw_stars(canvas)
        if self._news.height:
            self._draw_news(canvas)

    def _use_rewards(self) -> None:
        for reward in self.rewards:
            use(self.context, self._person, reward)
        self.lay_out()

    def _news_cells(self) -> list[FRect]:
        """For each reward's picture, for the words, and for the button."""
        pictures = [56] * len(self.rewards)
        return columns(
            inset(self._news, Space.LOOSE, Space.SNUG),
            *pictures,
            REST,
            150 if pictures else 0,
            gap=Space.SNUG,
        )

    def _cells(self, star: int) -> list[FRect]:
        """For the star, for its aim, and for how that went."""
        return rows(
            grid(inset(self._board, Space.GAP, Space.SNUG), STARS_A_STAGE, gap=Space.MARGIN)[star],
            52,
            44,
            REST,
            gap=0,
        )

    def _draw_stars(self, canvas: Canvas) -> None:
        draw_sign(canvas, self._board)
        for star, text in enumerate(star_texts(self.stage)):
            picture, aim, outcome = self._cells(star)
            shown = self._star_age / _STAR_SECONDS - sum(other <= star for other in self.stars)
            is_lit = star in self.stars and shown >= 0
            swell = 0.4 * hump(shown) if is_lit and shown < 1 and not self.context.effects.calm else 0
            draw_star(canvas, Vector2(picture.center), 54, is_lit, 1 + swell)
            canvas.text(text, aim, TextSize.BODY, INK, bold=True, align=CENTRE)
            describe_prize(canvas, picture.union(aim), text, star in self.stars)
            if star not in self.stars:
                canvas.text(self._why_not(star), outcome, TextSize.SMALL, RED, align=CENTRE, rise=TOP)

    def _why_not(self, star: int) -> str:
        if star in self._run.journey.stars_of(self.stage):
            return tr("journey.have-it")
        aim, match, seat = self.stage.aims[star - 1], self.match, self.stage.seat
        if not star or not self._run.counts or (aim.needs_win and not self._has_won):
            return ""
        if aim.is_met(match, seat):
            return tr("journey.with-help")
        return tr(f"journey.this-time.{aim.unit}", count=aim.count(match, seat))

    def _draw_news(self, canvas: Canvas) -> None:
        canvas.plate(self._news, LIME, 16, OUTLINE, 2.5)
        *pictures, words, _ = self._news_cells()
        for reward, picture in zip(self.rewards, pictures, strict=True):
            draw_reward(canvas, picture, reward, self.match.seats[self.stage.seat])
        news = [tr("journey.opened", region=tr(f"theme.{region.id}")) for region in self._opened]
        if self.rewards:
            names = map(_name_in_the_news, self.rewards)
            news.insert(0, tr("journey.new", rewards=", ".join(names)))
        canvas.text(" ".join(news), words, TextSize.HEADING, INK, bold=True, align=CENTRE)


def _name_in_the_news(reward: Reward) -> str:
    """Away from its shelf, the name of a die or a landscape has to say what it is."""
    return tr(
        f"reward.{reward.text_key}" if reward.look in (RewardKind.DIE, RewardKind.THEME) else reward.text_key
    )
