"""A stage before it is played: its idea in a sentence and a picture, who needs what, and its three stars."""

from collections.abc import Callable
from functools import partial

from game.core.match import AnyMatch
from game.core.seats import Seat
from game.core.text.phrases import Phrase
from game.modes.journey.journey import Journey
from game.modes.journey.stages import Stage
from game.ui.journey.parts import Offer, draw_aims, offer_buttons, title_of
from game.ui.kit.controls.kinds import Control
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, MIST, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.views import VIEWS
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player, players_of
from game.ui.widgets.sheet import Sheet


class StageCard(Sheet):
    is_overlay = True

    def __init__(
        self,
        context: Context,
        stage: Stage,
        journey: Journey,
        person: Seat,
        play: Callable[[bool], None],
        learn: Callable[[], None],
        unfinished: AnyMatch | None = None,
    ) -> None:
        """`play` is told whether to give a head start. `unfinished` is a game of this stage that was left."""
        super().__init__(context)
        self.stage, self._journey, self._play, self._learn = stage, journey, play, learn
        self._unfinished, self._match = unfinished, unfinished or stage.match(person)

    @property
    def title(self) -> str:
        return title_of(self.stage)

    @property
    def size(self) -> tuple[float, float]:
        return (700, 960) if is_tall(self.area) else (920, 620)

    @property
    def default_key(self) -> str:
        """Whoever has not had the stage's lessons is led to them, until they have a star here."""
        if self._unfinished:
            return "carry-on"
        seen = self._journey.progress.seen
        is_new = any(lesson.progress_key not in seen for lesson in self.stage.lessons)
        return "learn" if is_new and not self._journey.stars_of(self.stage) else "play"

    def lay_out(self) -> None:
        super().lay_out()
        main, self._foot = rows(self.body, REST, 64, gap=Space.LOOSE)
        self._picture, words = (
            rows(main, 350, REST) if is_tall(self.area) else columns(main, 380, REST, gap=Space.WIDE)
        )
        self._idea, self._goals, self._stars, self._note = rows(words, REST, 104, 132, 44, gap=Space.CLOSE)

    def body_controls(self) -> list[Control]:
        offers: list[Offer] = []
        afresh = partial(self._play, False)
        if self._unfinished:
            offers += [("carry-on", "play", partial(self.go.play, self._match)), ("afresh", "retry", afresh)]
        else:
            offers += [("learn", "learn", self._learn)] if self.stage.lessons else []
            offers.append(("play", "play", afresh))
        if self._journey.offers_head_start(self.stage):
            offers.append(("head-start", "gift", partial(self._play, True)))
        return [*offer_buttons(self._foot, offers, self.default_key)]

    def draw_body(self, canvas: Canvas) -> None:
        stage, side = self.stage, min(self._picture.size)
        VIEWS[stage.game].draw_position(canvas, centred(self._picture, side, side), self._match.state)
        canvas.text(tr(f"stage.{stage.id}.idea"), self._idea, TextSize.HEADING, CREAM)
        self._draw_goals(canvas)
        draw_aims(canvas, self._stars, stage, self._journey.stars_of(stage))
        needs_win = any(aim.needs_win for aim in stage.aims)
        canvas.text(
            tr("journey.in-a-win" if needs_win else "journey.win-or-lose"), self._note, TextSize.SMALL, MIST
        )

    def _draw_goals(self, canvas: Canvas) -> None:
        """Each player's face, with what they have still to do."""
        match = self._match
        players = players_of(match.seats)
        order = sorted(
            match.standings(), key=lambda standing: (standing.seat != self.stage.seat, standing.seat)
        )
        canvas.plate(self._goals, WELL, 14)
        for (_, seat, figure), cell in zip(
            order, grid(inset(self._goals, Space.CLOSE, Space.SNUG), len(order), gap=Space.TIGHT), strict=True
        ):
            if len(order) == 2:
                face, words = columns(cell, 64, REST, gap=Space.CLOSE)
                name, goal = rows(inset(words, 0, Space.MARGIN), 26, REST, gap=0)
                canvas.name(players[seat].name, name, TextSize.LARGE)
                canvas.text(tr.phrase(figure), goal, TextSize.BODY, MIST, rise=0)
            else:
                face, goal = rows(cell, 54, REST, gap=0)
                canvas.text(tr.phrase(figure), goal, TextSize.SMALL, MIST, align=CENTRE)
            draw_badge(canvas, players[seat], face)
            canvas.describe(cell, partial(_describe_goal, players[seat], figure))


def _describe_goal(player: Player, figure: Phrase) -> list[str]:
    return [f"{player.name} · {tr.phrase(figure)}"]
