"""The end of a stage, as a sequence: who won, the stars one by one, and then the way on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.modes.journey.journey import StageRun
from game.modes.journey.rivalry import parting_word
from game.modes.journey.stages import STARS_A_STAGE
from game.modes.remarks import final_reaction, last_word
from game.store.people import Person
from game.ui.journey.aim_pictures import StarLine, draw_picture, draw_tokens, star_lines
from game.ui.journey.duel_games import draw_duel_games
from game.ui.journey.parts import Offer, describe_prize, draw_star, offer_buttons
from game.ui.journey.rewards import prizes_of
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Control
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_low, is_tall, rows
from game.ui.kit.motion import ease_out, hump
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, INK, OUTLINE, RED
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.play import PlayScene
from game.ui.shell.scene import Scene
from game.ui.widgets.cards import draw_sign, speaker_room
from game.ui.widgets.cast import Cast
from game.ui.widgets.players import ending_of, players_of

_WIN_SECONDS = 1.3  # Until the first star.
_STAR_SECONDS = 0.7  # From one star to the next.
_FALL = 0.4  # The share of that in which a star comes down.
_QUIET_SECONDS = 0.5  # Before the buttons, so that the clicks that hurried the stars press none of them.
_HURRIED = 5
_STAR = 86
_WINNER = 350
_GLORY = 1.7
_SUNK = 26  # Behind the sign, which thus hides the winner's waist even in a hop.


class WaysOn(NamedTuple):
    again: Callable[[bool], None]  # Is told whether to give a head start.
    onward: Callable[[], None]
    to_map: Callable[[], None]


class StageResult(Scene):
    is_lively = is_personal = True
    page_height = 0

    def __init__(
        self, table: PlayScene, run: StageRun, person: Person, just_ended: bool, ways: WaysOn
    ) -> None:
        super().__init__(table.context)
        self.match, self.stage, self.backdrop = table.match, run.stage, table.backdrop
        self._run, self._person, self._ways = run, person, ways
        self.stars = self.stage.stars_in(self.match) if run.counts else set()
        self.prizes = prizes_of(self.context, run, person) if just_ended else []
        self.cast = Cast(self.context)
        self._has_won = self.match.winner == self.stage.seat
        self._remark = parting_word(self.stage, self.match) or last_word(
            self.match.seats, self.match.winner, Random()
        )
        self._length = _WIN_SECONDS + _STAR_SECONDS * (len(self.stage.aims) + 1.5)
        self._age, self._pace = 0.0 if just_ended else self._length, 1
        self._quiet = _QUIET_SECONDS

    @property
    def busy(self) -> bool:
        return not self._is_ready or self.cast.busy

    @property
    def default_key(self) -> str | None:
        """Whoever only taps Space to roll must not start the next game unawares."""
        return self._offers()[0][0] if self.context.focus.by_keyboard else None

    @property
    def speaker_room(self) -> FRect | None:
        return speaker_room(self._board) if self._is_ready else None

    def gesture(self) -> Gesture | None:
        return tap_on(self.controls(), self._offers()[0][0]) if self._run.before.is_new_to_it else None

    @property
    def _is_ready(self) -> bool:
        return self._age >= self._length and self._quiet >= _QUIET_SECONDS

    def lay_out(self) -> None:
        seats, seat = list(self.match.seats), self.stage.seat
        if self._run.counts:  # A new hat or face is worn at once.
            seats[seat] = replace(seats[seat], portrait=self._person.portrait, hat=self._person.hat)
        self._players, self.lines = players_of(seats), star_lines(self.stage, self.match)
        window = inset(self.area, Space.MARGIN)
        self._corners = columns(window.move_to(height=56), 96, REST, 200)
        is_standing = is_tall(self.area) and not is_low(self.area)
        page = centred(rows(window, 56, REST)[1] if is_standing else window, 1100, 800)
        self._star = _STAR * (0.55 if is_low(self.area) else 1)
        heading, ground, board, foot = rows(page, 92, REST, self._star + 114, 68, gap=Space.CLOSE)
        self._heading = centred(heading, 540 if is_standing else min(540, page.width - 420), heading.height)
        self._board, self._foot = centred(board, 940, board.height), centred(foot, 700, foot.height)
        ground = centred(ground, self._board.width, ground.height)
        self._line_up(ground.move_to(height=ground.height + Space.CLOSE + _SUNK))

    def controls(self) -> list[Control]:
        if not self._is_ready:
            return []
        main, *others = self._offers()
        row = centred(self._foot, 400 + 200 * len(others), self._foot.height)
        cells = columns(row, REST, *[190] * len(others), gap=Space.LOOSE)
        looks = [
            Tool("review", "review", partial(self.go.replay, self.match, True), self.match.has_begun),
            Tool("table", "eye", self.go.back),
        ]
        return [
            *offer_buttons(cells, [main, *others], main[0]),
            *toolbar(self._corners[0], [Tool("map", "map", self.back)]),
            *toolbar(self._corners[-1], looks),
        ]

    def back(self) -> None:
        self._ways.to_map()

    def act(self, action: Action) -> None:
        if not self._is_ready:
            self._hurry()
        elif action is Action.CONFIRM:
            self._offers()[0][2]()

    def touch(self, touch: Touch, point: Vector2) -> None:
        if touch is Touch.PRESS and not self._is_ready:
            self._hurry()

    def update(self, seconds: float) -> None:
        before, effects = self._age, self.context.effects
        self._age += seconds * self._pace
        self._quiet += seconds
        if before == 0 < self._age:
            self._cheer()
        for star in self.stars:
            if before < _WIN_SECONDS + _STAR_SECONDS * (star + _FALL) <= self._age:
                effects.sounds.play(f"streak{2 * sum(other <= star for other in self.stars)}")
                effects.particles.burst("spark", Vector2(self._cells(star)[0].center), 12, speed=380)
        self.cast.update(seconds)
        self._direct()

    def draw(self, canvas: Canvas) -> None:
        if self.match.winner is not None:
            winner = self.cast.actors[self.match.winner]
            canvas.sprite("glory", winner.place, winner.size * _GLORY)
        self.cast.draw(canvas)
        self._draw_heading(canvas)
        draw_sign(canvas, self._board)
        if self.stage.is_opener:
            turn, run = self._turn_of(0), self._run
            swell = 0 if self.context.effects.calm else 0.5 * hump(min(1, turn))
            games = centred(inset(self._board, Space.WIDE), 640, self._board.height)
            draw_duel_games(canvas, games, run.journey if turn else run.before, self.stage, swell)
        else:
            for line in self.lines:
                self._draw_star(canvas, line)
        self.cast.draw_remark(canvas)

    def _offers(self) -> list[Offer]:
        """The first is the main one."""
        journey, stage, ways = self._run.journey, self.stage, self._ways
        offers: list[Offer] = []
        if journey.offers_head_start(stage):
            offers.append(("head-start", "gift", partial(ways.again, True)))
        if len(self.stars) <= len(stage.aims):
            offers.append(("again", "retry", partial(ways.again, False)))
        if journey.has_passed(stage):
            key = (
                "finale"
                if journey.trophies_to_hand_over
                else "second-game"
                if stage.is_opener
                else "next-stage"
            )
            offers.insert(0 if self._has_won else len(offers), (key, "next", ways.onward))
        return offers or [("again", "retry", partial(ways.again, False))]

    def _hurry(self) -> None:
        self._pace, self._quiet = _HURRIED, 0

    def _cheer(self) -> None:
        effects = self.context.effects
        effects.sounds.play("win" if self._has_won else "draw" if self.match.winner is None else "lose")
        if self._has_won:
            effects.particles.celebrate(self.area)

    def _direct(self) -> None:
        remark = self._remark if self._age >= _WIN_SECONDS / 2 else None
        self.cast.direct(lambda seat: final_reaction(seat, self.match.winner).mood, remark)

    def _line_up(self, ground: FRect) -> None:
        """The winner in the middle, and the others in turn to either side, with the person nearest."""
        ranked = sorted(
            range(len(self._players)), key=lambda seat: (seat != self.match.winner, seat != self.stage.seat)
        )
        tallest = min(_WINNER, ground.height, ground.width * 0.46)
        a_side = len(ranked) // 2
        step = min(230, (ground.width - tallest * 0.8) / 2 / a_side)
        squares = {ranked[0]: FRect(0, 0, tallest, tallest).move_to(midbottom=ground.midbottom)}
        for index, seat in enumerate(ranked[1:]):
            size, outwards = min(tallest * 0.6, step * 1.2), tallest * 0.4 + step * (index // 2 + 0.5)
            feet = ground.centerx + outwards * (-1) ** index, ground.bottom - _SUNK + Space.TIGHT
            squares[seat] = FRect(0, 0, size, size).move_to(midbottom=feet)
        beside = FRect(ground.centerx + tallest * 0.36, squares[ranked[0]].top + 10, 260, 70).clip(ground)
        rooms = []
        for seat in sorted(squares):
            room = beside if seat == ranked[0] else beside.move_to(bottom=squares[seat].top - 10)
            if room.top < ground.top:  # In large print there is no room above their heads.
                room = beside.move_to(left=squares[seat].right, top=ground.top).clamp(ground)
            is_left = squares[seat].centerx < ground.centerx - 1
            rooms.append(room.move_to(right=ground.centerx - tallest * 0.36) if is_left else room)
        self.cast.lay_out(self._players, [squares[seat] for seat in sorted(squares)], rooms)
        self._direct()
        self.context.display.canvas().prepare_sprite("glory", tallest * _GLORY)

    def _draw_heading(self, canvas: Canvas) -> None:
        title, why = ending_of(self.match, self._players)
        draw_sign(canvas, self._heading)
        top, bottom = rows(inset(self._heading, Space.MARGIN, Space.TIGHT), 52, REST, gap=0)
        canvas.text(title, top, TextSize.HERO, OUTLINE, bold=True, align=CENTRE)
        canvas.text(
            why if self._run.counts else tr("journey.changed"), bottom, TextSize.BODY, BARK, align=CENTRE
        )

    def _turn_of(self, star: int) -> float:
        """How far a star has come: 0 until its turn, and 1 when the next has begun."""
        return max(0, (self._age - _WIN_SECONDS) / _STAR_SECONDS - star)

    def _cells(self, star: int) -> list[FRect]:
        """For the star, for its aim, and for how that went."""
        column = grid(inset(self._board, Space.MARGIN, Space.GAP), STARS_A_STAGE, gap=Space.MARGIN)[star]
        return rows(column, self._star, REST, 24, gap=Space.TIGHT)

    def _draw_star(self, canvas: Canvas, line: StarLine) -> None:
        place, aim, outcome = self._cells(line.star)
        turn, is_earned = self._turn_of(line.star), line.star in self.stars
        draw_star(canvas, Vector2(place.center), self._star, False)
        if turn:
            picture, words = columns(centred(aim, 250, aim.height), aim.height, REST, gap=Space.CLOSE)
            draw_picture(canvas, picture, line)
            canvas.text(line.words, words, TextSize.BODY, INK, bold=True)
            if note := self._note_on(line):
                canvas.text(note, outcome, TextSize.SMALL, RED, align=CENTRE)
            elif line.aim:
                draw_tokens(canvas, centred(outcome, 230, outcome.height), line, CENTRE)
        if turn and is_earned:
            height = 0 if self.context.effects.calm else 1 - ease_out(min(1, turn / _FALL))
            canvas.sprite(
                "star",
                place.center - Vector2(0, 90 * height),
                self._star,
                2 - 2 * height,
                zoom=1 + 1.4 * height,
            )
        elif line.star in self._run.before.stars_of(self.stage):
            canvas.sprite("star", place.center, self._star, 0.55)
        if turn:
            describe_prize(canvas, place.union(aim), line.description, is_earned)

    def _note_on(self, line: StarLine) -> str:
        """Why a star has not come, where its tokens cannot show that."""
        if line.star in self.stars or not self._run.counts:
            return ""
        if line.star in self._run.journey.stars_of(self.stage):
            return tr("journey.have-it")
        if line.aim and line.aim.needs_win and not self._has_won:
            return tr("journey.takes-a-win")
        if line.aim and line.aim.is_met(self.match, self.stage.seat):
            return tr("journey.with-help")
        return tr("journey.happened", count=line.score.count) if line.aim and not line.aim.limit else ""
