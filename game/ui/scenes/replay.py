"""Going through a recorded game of either kind, and its review, which opens on the key moments."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from game.core.jobs import Job, JobRunner
from game.core.match import AnyMatch
from game.core.seats import Seat
from game.core.teaching.review import Accuracy, Judgement, KeyMoment, MomentKind, accuracy_of, key_moments
from game.core.teaching.so_far import ReviewSoFar
from game.store.records.reviews import submit_review
from game.ui.kit.actions import Action
from game.ui.kit.audio.speech import as_sentences
from game.ui.kit.controls.kinds import Button, Control, Slider, Style
from game.ui.kit.controls.toolbar import Tool
from game.ui.kit.layout import STANDING, Space, centred, grid
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.table import BoardT, TableScene
from game.ui.widgets.cards import Status
from game.ui.widgets.grades import draw_accuracy, grade_words
from game.ui.widgets.graph import draw_graph
from game.ui.widgets.moments import MomentsPage, draw_card
from game.ui.widgets.players import ending_in_a_line

_PAUSE_SECONDS = 0.5


class ReplayScene(TableScene[BoardT]):
    """Each game adds what its review says, and where."""

    lag: int  # 1 where a bad move is seen best once it is made, and 0 where before.
    shows_accuracy = False

    def __init__(self, board: BoardT, match: AnyMatch, runner: JobRunner, home: Path) -> None:
        super().__init__(board)
        self.match, self._runner, self._home = match, runner, home
        self.length = len(match.moves)
        self.played = 0
        self.running = False
        self.review: Job | None = None
        self.so_far = ReviewSoFar([], self.length)
        self.moments: list[KeyMoment] | None = None  # Known once the review is done.
        self.moment: KeyMoment | None = None  # The one that the board shows.
        self.shows_moments = False  # Their page is shown in place of the table.
        self.people = [index for index, seat in enumerate(match.seats) if seat.is_person] or list(
            range(len(match.seats))
        )
        self._accuracies: list[Accuracy] = []  # By seat, once the review is done.
        self._rested = 0.0

    def table_controls(self) -> list[Control]:
        raise NotImplementedError

    def draw_table(self, canvas: Canvas) -> None:
        super().draw(canvas)

    def draw_chances(self, canvas: Canvas, rect: FRect) -> None:
        """Calls `draw_graph_of` for the seat that the game's graph follows."""
        raise NotImplementedError

    def draw_moment(self, canvas: Canvas, rect: FRect, moment: KeyMoment) -> None:
        raise NotImplementedError

    def when(self, moment: KeyMoment) -> str:
        raise NotImplementedError

    def place_of(self, moment: KeyMoment) -> int:
        """The number of moves after which the board shows a moment best."""
        return moment.index + self.lag

    @property
    def seats(self) -> Sequence[Seat]:
        return self.match.seats

    @property
    def busy(self) -> bool:
        return super().busy or self.running or self.reviewing or self._moments_are_due

    @property
    def default_key(self) -> str:
        if self.shows_moments:
            return "moment-0" if self.moments else "whole-game"
        return "step-2"

    @property
    def speaker_room(self) -> FRect | None:
        return None if self.shows_moments else super().speaker_room

    def introduction(self) -> list[str]:
        return self.instruction() if self.shows_moments else super().introduction()

    def instruction(self) -> list[str]:
        """The page of moments is one line, so that a moment is told again once it is on the table."""
        if not self.shows_moments:
            return super().instruction()
        lines = self._transcribe([])
        return lines[:1] if self.reviewing else [as_sentences(lines)]

    @property
    def reviewing(self) -> bool:
        return self.review is not None and not self.review.done and not self.review.cancelled

    @property
    def judgements(self) -> Sequence[Judgement]:
        """One for each move, as far as the review has come."""
        return self.so_far.judgements

    @property
    def judgement(self) -> Judgement | None:
        """That of the move in view, if it is known."""
        known, index = self.judgements, self.played - self.lag
        return known[index] if 0 <= index < len(known) else None

    @property
    def slip(self) -> Judgement | None:
        """The same, if the move was bad and the moment in view is no other."""
        judgement, moment = self.judgement, self.moment
        is_other = moment is not None and moment.kind is not MomentKind.SLIP
        return judgement if judgement and judgement.grade and not is_other else None

    def good_word(self) -> Status | None:
        """For a move in view that is no slip."""
        if self.moment:
            return Status(self._title_of(self.moment), tr.phrase(self.moment.phrase))
        if (judgement := self.judgement) and (phrase := judgement.praise or judgement.reason):
            return Status(self.signed(tr("review.moment.well-played"), judgement.seat), tr.phrase(phrase))
        return None

    def signed(self, verdict: str, seat: int) -> str:
        """It goes without saying that a verdict is on the only person's move."""
        name = self.board.players[seat].short_name
        return verdict if self.people == [seat] else tr("replay.signed", verdict=verdict, name=name)

    def controls(self) -> list[Control]:
        if not self.shows_moments:
            return self.table_controls()
        page, moments = self._page, self.moments or []
        back, whole = page.buttons
        show = [
            Button(
                f"moment-{index}",
                card.button,
                tr("replay.show-moment"),
                partial(self._show, moment),
                icon="eye",
                name=f"{tr('replay.show-moment')} · {self._title_of(moment)} · {self.when(moment)}",
            )
            for index, (moment, card) in enumerate(zip(moments, page.cards(len(moments)), strict=True))
        ]
        return [
            *show,
            Button("close", back, tr("tool.close"), self.back, icon="back"),
            Button(
                "whole-game",
                whole,
                tr("replay.whole-game"),
                partial(self.go_to, 0),
                Style.PRIMARY,
                icon="review",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        if not self.shows_moments:
            self.draw_table(canvas)
            return
        page, players = self._page, self.board.players
        if self.moments is None:
            title = tr("replay.searching")
        else:
            title = tr("replay.moments" if self.moments else "replay.calm")
        page.draw_heading(canvas, title, ending_in_a_line("replay", self.match, players))
        if page.summaries:
            for seat, room in enumerate(page.summary_rooms):
                draw_accuracy(canvas, room, players[seat], self._accuracies[seat])
        if not self.moments:
            self.draw_chances(canvas, centred(page.middle, 760, 340))
            return
        cards = page.cards(len(self.moments))
        for number, (moment, card) in enumerate(zip(self.moments, cards, strict=True), 1):
            player = players[self.match.seat_at(moment.index)]
            words = self._title_of(moment), self.when(moment)
            draw_card(canvas, card, number, moment, player, words, self.draw_moment)

    def draw_above(self, canvas: Canvas) -> None:
        if not self.shows_moments:
            super().draw_above(canvas)

    def touch(self, touch: Touch, point: Vector2) -> None:
        if not self.shows_moments:
            super().touch(touch, point)
        elif touch is Touch.PRESS and self.moments:
            for moment, card in zip(self.moments, self._page.cards(len(self.moments)), strict=True):
                if card.whole.collidepoint(point):
                    self._show(moment)

    def back(self) -> None:
        """From the table of a review, the way back leads over its moments."""
        if self.shows_moments or not self.review:
            super().back()
        elif not self.board.take_back():
            self._turn_to_moments()

    def draw_graph_of(
        self, canvas: Canvas, rect: FRect, title: str, seat: int, erring: Sequence[int]
    ) -> None:
        """The chances of one seat, and the slips of those in `erring`."""
        if self.reviewing:
            progress = tr("replay.reviewing", percent=100 * len(self.judgements) // max(1, self.length))
            title = f"{title} · {progress}" if self.shows_moments else progress
        curve = self.so_far.curve(seat, erring, self.lag)
        moments = [self.place_of(moment) for moment in self.moments or ()]
        draw_graph(canvas, rect, title, curve, moments, None if self.shows_moments else self.played)

    def go_to(self, played: int, keep_running: bool = False) -> None:
        played = min(self.length, max(0, played))
        self.moment, self.shows_moments = None, False
        self.running = keep_running and played < self.length
        one_on, self.played, self._rested = played == self.played + 1, played, 0.0
        self.bring_board_up(one_on)

    def bring_board_up(self, one_on: bool) -> None:
        """To the move in view, which is acted out if it is the next."""
        self.board.show(self.match.states, self.match.moves[: self.played - one_on])
        if one_on:
            self.board.act_out(self.match.moves[self.played - 1 : self.played])

    def start_review(self) -> None:
        self.submit_review()
        self.shows_moments, self.running = True, False

    def submit_review(self) -> None:
        self.review = submit_review(self._runner, self._home, self.match)
        self.so_far = self.so_far.caught_up(self.review.items)

    def leave(self) -> None:
        if self.review and not self.review.done:
            self.review.cancel()

    def update(self, seconds: float) -> None:
        self.page_height = STANDING[1] if self.shows_moments else self.board.page_height
        moments_are_due = self._moments_are_due  # Asked first, as the review may end at any instant.
        if self.review:
            self.review.raise_if_failed()
            self.so_far = self.so_far.caught_up(self.review.items)
        if moments_are_due:
            self.moments = key_moments(self.judgements, self.people)
            if self.shows_accuracy:
                self._accuracies = [accuracy_of(self.judgements, seat) for seat in range(len(self.seats))]
        self._rested += 0 if self.board.busy else seconds * self.context.effects.pace
        if self.running and self._rested >= _PAUSE_SECONDS:
            self.go_to(self.played + 1, keep_running=True)
        super().update(seconds)

    def transport(self, scrubber: FRect, buttons: FRect) -> list[Control]:
        behind, ahead = self.played > 0, self.played < self.length
        steps = (
            ("first", partial(self.go_to, 0), behind, Action.FIRST),
            ("back", partial(self.go_to, self.played - 1), behind, Action.LEFT),
            ("pause" if self.running else "play", partial(self._toggle), self.length > 0, None),
            ("next", partial(self.go_to, self.played + 1), ahead, Action.RIGHT),
            ("last", partial(self.go_to, self.length), ahead, Action.LAST),
        )
        controls: list[Control] = [
            Slider(
                "scrubber",
                scrubber,
                self.played,
                self.length,
                self._scrub,
                bare=self.review is not None,
                name=tr("control.moves"),
            )
        ]
        for index, (cell, (icon, action, enabled, key)) in enumerate(
            zip(grid(buttons, 5, gap=Space.SNUG), steps, strict=True)
        ):
            button = Button(
                f"step-{index}", cell, "", action, Style.PLAIN if key else Style.PRIMARY, icon=icon
            )
            button.tip, button.enabled, button.shortcut = tr(f"replay.{icon}"), enabled, key
            controls.append(button)
        return controls

    def review_tools(self, seats: Sequence[int]) -> list[Tool]:
        """`seats` are those whose mistakes the second tool goes through."""
        slips = self.so_far.slips(seats)
        passed = bisect_right(slips, self.played - self.lag)
        following = slips[passed % len(slips)] + self.lag if slips else 0  # After the last comes the first.
        name, review = ("moments", self._turn_to_moments) if self.review else ("review", self.start_review)
        return [
            Tool(name, "review", review, self.match.is_over and self.length > 0),
            Tool("slip", "warning", partial(self.go_to, following), bool(slips), Action.NEXT_MISTAKE),
        ]

    @property
    def _page(self) -> MomentsPage:
        return MomentsPage(self.area, len(self._accuracies))

    @property
    def _moments_are_due(self) -> bool:
        return self.review is not None and self.review.done and self.moments is None

    def _title_of(self, moment: KeyMoment) -> str:
        return grade_words(moment.grade) if moment.grade else tr.phrase(moment.title)

    def _turn_to_moments(self) -> None:
        self.go_to(self.played)
        self.shows_moments = True

    def _show(self, moment: KeyMoment) -> None:
        """A move that the board is to stand after is acted out."""
        self.go_to(moment.index)
        self.go_to(self.place_of(moment))
        self.moment = moment

    def _scrub(self, played: int) -> None:
        if played != self.played:
            self.go_to(played)

    def _toggle(self) -> None:
        if self.running:
            self.running = False
        else:
            self.go_to(0 if self.played == self.length else self.played + 1, keep_running=True)
