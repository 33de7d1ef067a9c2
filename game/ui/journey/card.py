"""A stage before it is played: its idea, who needs what, and its three stars, each in words and pictures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.match import AnyMatch
from game.core.seats import Seat
from game.core.text.phrases import Phrase
from game.games import GAMES
from game.modes.journey.aims import still_to_do
from game.modes.journey.journey import Journey
from game.modes.journey.stages import Stage, stage_of
from game.ui.journey.aim_pictures import GOAL_SPRITES, draw_aims, star_lines
from game.ui.journey.duel_games import draw_duel_games
from game.ui.journey.parts import Offer, offer_buttons, title_of
from game.ui.kit.controls.kinds import Control
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, MIST, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.views import VIEWS
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player, players_of
from game.ui.widgets.sheet import Sheet


class StageCard(Sheet):
    is_overlay = is_personal = True

    def __init__(
        self,
        context: Context,
        stage: Stage,
        journey: Journey,
        person: Seat,
        play: Callable[[Stage, bool], None],
        learn: Callable[[], None],
        unfinished: AnyMatch | None = None,
    ) -> None:
        """`play` is told which game, and whether with a head start. `unfinished` is one that was left."""
        super().__init__(context)
        self.stage, self._journey, self._play, self._learn = stage, journey, play, learn
        self._to_play = journey.game_to_play(stage)
        self._unfinished, self._match = unfinished, unfinished or self._to_play.match(person)
        self._shown = stage_of(self._match) or self._to_play  # A stored game keeps the aims that it had.

    @property
    def title(self) -> str:
        return title_of(self.stage)

    @property
    def size(self) -> tuple[float, float]:
        if self.context.settings.large_print:  # The picture gives way.
            return 718, 640
        return (700, 1040) if is_tall(self.area) else (960, 700)

    @property
    def default_key(self) -> str:
        """Whoever has not had the stage's lessons is led to them, until they have a star here."""
        if self._unfinished:
            return "carry-on"
        seen = self._journey.progress.seen
        is_new = any(lesson.progress_key not in seen for lesson in self.stage.lessons)
        return "learn" if is_new and not self._journey.stars_of(self.stage) else "play"

    @property
    def speaker_room(self) -> FRect:
        return columns(self.heading, REST, self.heading.height)[1]

    def instruction(self) -> list[str]:
        aims = [line.words for line in star_lines(self._shown, self._match)]
        return [self.title, tr(f"stage.{self._shown.id}.idea"), *aims]

    def gesture(self) -> Gesture | None:
        return tap_on(self.controls(), self.default_key) if self._journey.is_new_to_it else None

    def lay_out(self) -> None:
        super().lay_out()
        main, self._foot = rows(self.body, REST, 64, gap=Space.LOOSE)
        self._picture, words = (
            rows(main, 350, REST) if is_tall(self.area) else columns(main, 380, REST, gap=Space.WIDE)
        )
        if self.context.settings.large_print:
            self._picture, words = FRect(), main
        self._idea, self._goals, self._stars, self._note = rows(words, REST, 92, 222, 42, gap=Space.CLOSE)

    def body_controls(self) -> list[Control]:
        offers: list[Offer] = []
        afresh = partial(self._play, self._to_play, False)
        if self._unfinished:
            offers += [("carry-on", "play", partial(self.go.play, self._match)), ("afresh", "retry", afresh)]
        else:
            offers += [("learn", "learn", self._learn)] if self.stage.lessons else []
            offers.append(("play", "play", afresh))
        if self._journey.offers_head_start(self._to_play):
            offers.append(("head-start", "gift", partial(self._play, self._to_play, True)))
        if self.stage.opener and self._journey.has_won(self.stage):
            offers.insert(0, ("first-game", "first", partial(self._play, self.stage.opener, False)))
        return [*offer_buttons(grid(self._foot, len(offers)), offers, self.default_key)]

    def draw_body(self, canvas: Canvas) -> None:
        stage, side = self._shown, min(self._picture.size)
        if side:
            VIEWS[stage.game].draw_position(canvas, centred(self._picture, side, side), self._match.state)
        canvas.text(tr(f"stage.{stage.id}.idea"), self._idea, TextSize.HEADING, CREAM)
        self._draw_goals(canvas)
        if stage.is_opener:
            draw_duel_games(canvas, self._stars, self._journey, stage)
            canvas.text(tr("journey.both-games"), self._note, TextSize.SMALL, MIST)
            return
        if stage.is_duel:
            draw_duel_games(
                canvas, columns(self.heading, REST, 196, self.heading.height)[1], self._journey, stage
            )
        draw_aims(canvas, self._stars, star_lines(stage, self._match), self._journey.stars_of(stage), set())
        needs_win = any(aim.needs_win for aim in stage.aims)
        canvas.text(
            tr("journey.in-a-win" if needs_win else "journey.win-or-lose"), self._note, TextSize.SMALL, MIST
        )

    def _draw_goals(self, canvas: Canvas) -> None:
        """Each player's face, with a picture and the number of what they have still to do."""
        match = self._match
        players, sides = players_of(match.seats), GAMES[match.game].sides
        order = sorted(
            match.standings(), key=lambda standing: (standing.seat != self._shown.seat, standing.seat)
        )
        canvas.plate(self._goals, WELL, 14)
        for (_, seat, figure), cell in zip(
            order, grid(inset(self._goals, Space.CLOSE, Space.SNUG), len(order), gap=Space.TIGHT), strict=True
        ):
            if len(order) == 2:
                face, beside = columns(cell, 68, REST, gap=Space.CLOSE)
                name, goal = rows(beside, 30, REST, gap=0)
                canvas.name(players[seat].name, name, TextSize.LARGE)
            else:
                face, goal = rows(centred(cell, 72, cell.height), 50, REST, gap=0)
            picture, number = columns(goal, min(goal.height, 40), REST, gap=Space.TIGHT)
            canvas.sprite(GOAL_SPRITES[sides[seat] if sides else ""], picture.center, picture.width)
            to_do = still_to_do(match, seat, match.state)
            canvas.text(str(to_do), number, TextSize.TITLE if len(order) == 2 else TextSize.LARGE, bold=True)
            draw_badge(canvas, players[seat], face)
            canvas.describe(cell, partial(_describe_goal, players[seat], figure))


def _describe_goal(player: Player, figure: Phrase) -> list[str]:
    return [f"{player.name} · {tr.phrase(figure)}"]
