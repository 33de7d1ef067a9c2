"""Who won and why, what was special about the game, and what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.core.jobs import Job
from game.core.match import AnyMatch
from game.core.refereeing.intents import Request
from game.core.text.phrases import Phrase
from game.modes.remarks import last_word
from game.modes.series import Series, Suggestion, new_matches, suggest
from game.modes.statistics import Household
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_low, is_tall, rows
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, CREAM, INK, OUTLINE, RED
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.play import PlayScene
from game.ui.shell.scene import Scene
from game.ui.widgets.cards import draw_badge, draw_sign, speaker_room
from game.ui.widgets.players import ending_in_a_line, ending_of, players_of
from game.ui.widgets.podium import Finisher, Podium
from game.ui.widgets.strength import strength_in_words

_WIDTH = 700  # Of the signs and the buttons.
_MAIN, _TOOL = (460, 68), (120, 56)
_RIBBON = svg.path(
    f"M3 2H{_WIDTH - 3}L{_WIDTH - 22} 25L{_WIDTH - 3} 48H3L22 25Z", RED, stroke=OUTLINE, stroke_width=2.5
)
_NOTICE_HEIGHT = 130
_GUARD_SECONDS = 0.6  # Of quiet, so that the clicks that hurried the last move press no button here.


class ResultPage(Scene):
    """A subclass says what comes next, with `main_buttons`. The first of them is the usual way on."""

    is_lively = True
    page_height = 0

    def __init__(self, table: PlayScene, mascots: Sequence[str], celebrate: bool) -> None:
        super().__init__(table.context)
        self.match, self._table = table.match, table
        self._celebrate = celebrate
        self._age = 0.0 if celebrate else _GUARD_SECONDS
        verdict = self.match.verdict
        self._winner = verdict.winner if verdict else self.match.winner  # A match outranks its last game.
        self.backdrop = self.match.game
        seats, winner = self.match.seats, self._winner
        people = [standing.seat for standing in self.match.standings() if seats[standing.seat].is_person]
        # When the computer has won, the kind word is for the person who did best.
        self._is_loss = winner is not None and bool(people) and winner not in people
        self._hero = people[0] if people and winner not in people else winner or 0
        self.highlight = table.spec.story.highlight(self.match, self._hero)
        mascot = "" if winner is None else mascots[min(winner, len(mascots) - 1)]
        remark = last_word(seats, winner, Random())
        self.podium = Podium(table.context, _finishers(self.match, winner), mascot, remark)

    @property
    def busy(self) -> bool:
        return self._is_guarded or self.podium.busy

    @property
    def is_read_aloud(self) -> bool:
        return self._table.is_read_aloud

    @property
    def speaker_room(self) -> FRect | None:
        return speaker_room(self._heading)

    @property
    def notice_room(self) -> FRect:
        """Over the ribbon, where it hides no button."""
        return self._ribbon.move_to(height=_NOTICE_HEIGHT, bottom=self._ribbon.bottom)

    @property
    def _is_guarded(self) -> bool:
        return self._age < _GUARD_SECONDS

    @property
    def default_key(self) -> str | None:
        """Whoever only taps Space to roll must not start a rematch unawares."""
        return self.main_buttons(self._main)[0].key if self.context.focus.by_keyboard else None

    def main_buttons(self, rect: FRect) -> list[Button]:
        raise NotImplementedError

    def tools(self) -> list[Tool]:
        tools = [Tool("board", "eye", self.back), Tool("menu", "home", self.go.menu)]
        if self._table.may(Request.UNDO):
            tools.insert(0, Tool("take-back", "undo", self._undo, shortcut=Action.UNDO))
        return tools

    def lay_out(self) -> None:
        self._players = players_of(self.match.seats, self._table.spec.has_strengths)
        whole = centred(inset(self.area, Space.MARGIN), 1200, 900)
        heading = 126 if self.match.part else 98
        is_stacked = is_tall(self.area) and not is_low(self.area)
        top, podium, ribbon, foot = rows(whole, heading, REST, 50, 136 if is_stacked else _MAIN[1])
        self._heading, self._ribbon = (centred(band, _WIDTH, band.height) for band in (top, ribbon))
        if is_low(self.area):
            self._main, self._foot = columns(foot, 0.46 * foot.width, REST)
        elif is_stacked:
            self._main, self._foot = rows(centred(foot, _MAIN[0], foot.height), _MAIN[1], REST)
        else:
            self._main, self._foot = centred(foot, *_MAIN), centred(foot, foot.width, _TOOL[1])
        self.podium.lay_out(podium, self._players)

    def controls(self) -> list[Control]:
        match, ready = self.match, not self._is_guarded
        review = partial(self.go.replay, match, True)
        buttons = self.main_buttons(self._main)
        tools = [Tool("review", "review", review, bool(match.moves)), *self.tools()]
        foot = self._tool_buttons([tool for tool in tools if tool.name != buttons[-1].key])
        return [replace(button, enabled=button.enabled and ready) for button in (*buttons, *foot)]

    def act(self, action: Action) -> None:
        if self._is_guarded:
            self._age = 0
        elif action is Action.CONFIRM:
            self.main_buttons(self._main)[0].action()

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS and self._is_guarded:
            self._age = 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.podium.update(seconds)
        if self._celebrate:
            self._celebrate = False
            self._cheer()

    def draw(self, canvas: Canvas) -> None:
        self.podium.draw(canvas)
        self._draw_heading(canvas)
        self._draw_highlight(canvas)

    def _tool_buttons(self, tools: Sequence[Tool]) -> list[Button]:
        """Under the main button, or in the corners where they share its line."""
        if not self._foot.colliderect(self._main):
            return toolbar(self._foot, tools)
        left, right = tools[: len(tools) // 2], tools[len(tools) // 2 :]
        return [
            *toolbar(self._foot.move_to(width=_TOOL[0] * len(left)), left),
            *toolbar(self._foot.move_to(width=_TOOL[0] * len(right), right=self._foot.right), right),
        ]

    def _draw_heading(self, canvas: Canvas) -> None:
        match, winner = self.match, self._winner
        title, why = ending_of(match, self._players)
        if match.verdict:
            why = ending_in_a_line("match.this-game", match, self._players)
            title = tr("match.drawn") if winner is None else self._players[winner].says("match.won")
        draw_sign(canvas, self._heading)
        top, middle, bottom = rows(inset(self._heading, Space.MARGIN, Space.CLOSE), 54, 28, REST, gap=0)
        canvas.text(title, top, TextSize.HERO, OUTLINE, bold=True, align=CENTRE)
        if match.part:
            canvas.text(self._match_result(), middle, TextSize.BODY, INK, bold=True, align=CENTRE)
        canvas.text(why, bottom if match.part else middle, TextSize.BODY, BARK, align=CENTRE)

    def _draw_highlight(self, canvas: Canvas) -> None:
        """Beside the face of the player whom it praises."""
        if not (self.highlight or self._is_loss):
            return
        words = tr.phrase(self.highlight) if self.highlight else tr("result.next-time")
        if self.highlight and self._hero != self._winner:
            words = self._players[self._hero].says("result.praise", feat=words)
        canvas.board("ribbon", self._ribbon, lambda: _RIBBON, (0, 0, _WIDTH, 50))
        face, middle, star = columns(inset(self._ribbon, 30, Space.SNUG), 38, REST, 38)
        draw_badge(canvas, self._players[self._hero], face)
        canvas.text(words, middle, TextSize.HEADING, CREAM, bold=True, align=CENTRE)
        canvas.sprite("star", star.center, 38)

    def _match_result(self) -> str:
        if not (verdict := self.match.verdict):
            return tr("match.half-time")
        if verdict.winner is None:
            return tr("match.level")
        ours, theirs = verdict.winner, 1 - verdict.winner
        figures = verdict.wins if verdict.reason == "wins" else verdict.penalties
        return self._players[ours].says(f"match.{verdict.reason}", ours=figures[ours], theirs=figures[theirs])

    def _cheer(self) -> None:
        effects = self.context.effects
        if self._winner is None:
            effects.sounds.play("draw")
        elif not self._is_loss:
            effects.sounds.play("win")
            effects.particles.celebrate(self.area)
        else:
            effects.sounds.play("lose")

    def _undo(self) -> None:
        self.go.back()
        self._table.send(Request.UNDO)


def _finishers(match: AnyMatch, winner: int | None) -> list[Finisher]:
    """By seat."""
    finishers = []
    for place, seat, figure in sorted(match.standings(), key=lambda standing: standing.seat):
        wins = [Phrase("result.wins", {"count": match.score.wins[seat]})] if match.score.games > 1 else []
        finishers.append(Finisher(place or 0, seat == winner, [figure, *wins]))
    return finishers


class GameResult(ResultPage):
    """After a game on its own: a rematch, and perhaps a better idea."""

    def __init__(
        self,
        table: PlayScene,
        series: Series,
        mascots: Sequence[str],
        count_games: Callable[[], Job],
        celebrate: bool,
    ) -> None:
        super().__init__(table, mascots, celebrate)
        self._series, self._statistics = series, count_games()
        self._suggestion: Suggestion | None = None

    def leave(self) -> None:
        self._statistics.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._statistics.done:
            self._suggestion = suggest(self.match, self._statistics.result)
            self._tell_new_matches(self._statistics.result)
            self._statistics.cancel()

    def main_buttons(self, rect: FRect) -> list[Button]:
        match = self.match
        label = tr("result.second-game" if match.at_half_time else "result.rematch")
        rematch = Button("rematch", rect, label, self._play_next, Style.PRIMARY, icon="retry")
        if self._suggestion:
            name, suggested = self._suggestion
            key, words, action = "suggestion", f"result.{name}", partial(self.go.play, suggested)
        elif self._is_loss and match.moves and not match.at_half_time:
            key, words, action = "review", "result.look-back", partial(self.go.replay, match, True)
        else:
            return [rematch]
        rematch.rect, beside = grid(rect, 2)
        return [rematch, Button(key, beside, tr(words), action, detail=tr(f"{words}.why"))]

    def _tell_new_matches(self, household: Household) -> None:
        news = [
            self._players[seat].says("result.plays-like", rival=strength_in_words(strength))
            for seat, strength in new_matches(self.match, household).items()
        ]
        if news:
            self.context.notice.show(" ".join(news), "paw")

    def _play_next(self) -> None:
        self.go.play(self._series.next_game())
