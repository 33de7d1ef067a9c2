"""Setting up a position by hand, to play it or to study it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from game.core.jobs import JobRunner
from game.core.seats import HUMAN, plain_seat
from game.errors import GameError
from game.hens.board import PRINTED_GOALS, QUICK_GOALS, Rules, board_for, circle_named
from game.hens.descriptions import describe_circle, describe_position
from game.hens.match import SIDES
from game.hens.pieces import Turn
from game.hens.positions import start
from game.hens.rules import State
from game.modes import drafts
from game.modes.drafts import Species
from game.store.settings import Settings
from game.ui.hens.board import HensBoard
from game.ui.hens.layout import arrange
from game.ui.hens.study.draft_history import DraftHistory
from game.ui.hens.study.trying import TryingScene
from game.ui.hens.words import changed_house_rules
from game.ui.hens.yard import marks
from game.ui.hens.yard.geometry import Geometry
from game.ui.hens.yard.picture import Picture
from game.ui.kit import clipboard
from game.ui.kit.actions import DIRECTIONS, PRESS, Action
from game.ui.kit.controls.kinds import Area, Button, Control, Style
from game.ui.kit.controls.toolbar import Tool, toolbar
from game.ui.kit.layout import (
    LARGE_PRINT,
    PANEL_BELOW,
    REST,
    Space,
    TextSize,
    centred,
    columns,
    grid,
    inset,
    is_low,
    is_tall,
    rows,
)
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK
from game.ui.kit.pointer import Drag, Touch
from game.ui.kit.scenery.themes import landscapes
from game.ui.kit.text import tr
from game.ui.scenes.board_view import Purpose
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.cards import Status, draw_sign, draw_status

_LENGTHS = {"classic-length": PRINTED_GOALS, "quick": QUICK_GOALS}


@dataclass
class _Hand:
    animal: Species | None  # None where an empty circle is pressed.
    circle: int | None  # None for an animal from its tray.
    drag: Drag


def rules_of(settings: Settings) -> Rules:
    rules: Rules = settings.house_rules
    return rules.with_goals(QUICK_GOALS if settings.quick else PRINTED_GOALS)


class PositionEditor(Scene):
    page_height = LARGE_PRINT[1] + PANEL_BELOW

    backdrop = "hens"

    def __init__(
        self,
        context: Context,
        history: DraftHistory,
        runner: JobRunner,
        play: Callable[[str | None], None],
        edit_rules: Callable[[], None],
    ) -> None:
        """`play` gets the position's text, or None for the usual start. `edit_rules` changes the settings."""
        super().__init__(context)
        self._history, self._runner, self._play = history, runner, play
        self._edit_rules = edit_rules
        self.cursor = circle_named("d4")
        self._hand: _Hand | None = None

    @property
    def draft(self) -> State:
        return self._history.draft

    @property
    def busy(self) -> bool:
        return self.picture.busy

    @property
    def default_key(self) -> str:
        return "board"

    @property
    def notice_room(self) -> FRect:
        return self.layout.board.move_to(height=70)

    @property
    def problem(self) -> str:
        """Why no game can start from here, if none can."""
        if fault := drafts.fault_of(self.draft):
            return tr.error(fault)
        if outcome := self.draft.outcome:
            home, stolen = self.draft.rules.goals
            return tr("editor.over", why=tr(f"ending.{outcome.reason}", home=home, stolen=stolen))
        return ""

    def status(self) -> Status:
        if problem := self.problem:
            return Status(tr("editor.not-yet"), problem, warning=True)
        return Status(
            tr("editor.title"), tr("editor.lone-fox" if self.draft.fox_is_away else "editor.advice")
        )

    def enter(self) -> None:
        self._history.follow(rules_of(self.context.settings))

    def lay_out(self) -> None:
        rules, turned = self.draft.rules, self.context.settings.foxes_at_bottom
        self.layout = arrange(self.area, rules, turned, True, 56)
        self.geometry = Geometry(tuple(self.layout.board), rules, turned)
        self.picture = Picture(self.context.effects, self.geometry, self.draft)
        self.picture.turf = landscapes(self.theme)[self.backdrop].turf
        self.picture.prepare(self.context.display.canvas())
        if not board_for(rules).circles >> self.cursor & 1:  # The board has become the smaller one.
            self.cursor = circle_named("d4")

    def controls(self) -> list[Control]:
        _, turns, _, lengths, rules, play, study = self._panel()
        undo, study = columns(study, 76, REST, gap=Space.SNUG)
        is_ready = not self.problem
        choices = [
            Button(
                f"turn-{side}",
                cell,
                tr(f"side.{side}"),
                partial(self._set, drafts.with_turn(self.draft, turn)),
                Style.CHOICE,
                on=self.draft.side == side,
            )
            for side, turn, cell in zip(
                SIDES, (Turn.HENS, Turn.FOXES), grid(turns, 2, gap=Space.SNUG), strict=True
            )
        ]
        choices += [
            Button(
                name,
                cell,
                tr(f"length.{name}"),
                partial(self._set_goals, goals),
                Style.CHOICE,
                on=self.draft.rules.goals == goals,
            )
            for (name, goals), cell in zip(_LENGTHS.items(), grid(lengths, 2, gap=Space.SNUG), strict=True)
        ]
        tools = [
            Tool("clear", "trash", partial(self._set, drafts.emptied(self.draft))),
            Tool("reset", "retry", partial(self._set, start(self.draft.rules))),
            Tool("paste", "paste", self.paste, shortcut=Action.PASTE),
            Tool("close", "back", self.back),
        ]
        return [
            Area(
                "board",
                self.layout.board,
                self._act_on_board,
                self._describe_cursor,
                name=tr("control.board"),
            ),
            *choices,
            self._rules_button(rules),
            Button(
                "play", play, tr("editor.play"), self._hand_over, Style.PRIMARY, icon="play", enabled=is_ready
            ),
            Button("study", study, tr("editor.study"), self._study, icon="review", enabled=is_ready),
            *toolbar(undo, [Tool("undo", "undo", self._undo, self._history.can_undo, Action.UNDO)]),
            *toolbar(self.layout.tools, tools),
        ]

    def touch(self, touch: Touch, point: Vector2) -> None:
        hand = self._hand
        if touch is Touch.PRESS:
            self._hand = self._grab(point)
        elif hand and touch is Touch.MOVE:
            hand.drag.follow(point)
        elif hand:
            self._hand = None
            hand.drag.follow(point)
            if touch is Touch.RELEASE:
                self._let_go(hand, self.geometry.circle_at(point))

    def act(self, action: Action) -> None:
        if action is Action.COPY:
            clipboard.copy(str(self.draft))
            self.context.notice.show(tr("notice.copied"), "copy")
        elif action is Action.REDO:
            self._history.redo()
            self._show_draft()
        elif action is Action.TURN_BOARD:
            self.context.change_setting("foxes_at_bottom", not self.context.settings.foxes_at_bottom)

    def paste(self) -> None:
        text = clipboard.paste()
        if not text.strip():
            self.context.notice.show(tr("set-up.clipboard-empty"), "warning")
            return
        try:
            pasted = drafts.pasted(text, self.draft.rules)
        except GameError as error:
            self.context.notice.show(tr("set-up.bad-position", cause=tr.error(error)), "warning")
            return
        self._set(pasted)

    def update(self, seconds: float) -> None:
        hand = self._hand
        self.picture.flock.held = (
            (hand.circle, hand.drag.point) if hand and hand.circle is not None and hand.drag.moved else None
        )
        self.picture.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.picture.draw_yard(canvas)
        self.picture.draw_animals(canvas)
        for circle in self.picture.at_fault:
            marks.at_fault(canvas, self.geometry, circle)
        if self.context.focus.is_shown_on("board"):
            marks.cursor(canvas, self.geometry, self.cursor)
        canvas.describe(self.layout.board, lambda: tr.phrases(describe_position(self.draft)))
        for animal, tray in self.trays.items():
            count = drafts.spare(self.draft, animal)
            picture, words = rows(inset(tray, Space.CLOSE, Space.SNUG), REST, 24, gap=0)
            draw_sign(canvas, tray)
            canvas.sprite(animal.value, picture.center, min(picture.size), alpha=1 if count else 0.3)
            canvas.text(tr("editor.spare", spare=count), words, TextSize.BODY, BARK, bold=True, align=CENTRE)
            canvas.describe(tray, partial(_describe_tray, animal, count))
        draw_status(canvas, self.layout.status, self.status())
        question, _, goals, lengths, *_ = self._panel()
        draw_sign(canvas, question.union(lengths).inflate(20, 20))
        canvas.text(tr("editor.turn"), question, TextSize.LARGE, BARK, bold=True)
        home, stolen = self.draft.rules.goals
        canvas.text(tr("editor.goals", home=home, stolen=stolen), goals, TextSize.LARGE, BARK, bold=True)

    def draw_above(self, canvas: Canvas) -> None:
        self.picture.draw_moving(canvas)
        if (hand := self._hand) and hand.animal and hand.circle is None:
            canvas.sprite(hand.animal.value, hand.drag.point, self.geometry.cell)

    @property
    def trays(self) -> dict[Species, FRect]:
        """The animals that are not on the board wait where the players sit in a game."""
        rooms = [corner.portrait.union(corner.plate) for corner in self.layout.corners]
        if is_low(self.area):
            rooms = grid(self.layout.notices, 2)
        return {animal: centred(room, 140, 140) for animal, room in zip(Species, rooms, strict=True)}

    def _panel(self) -> list[FRect]:
        assert self.layout.panel
        sign, spare, play, study = rows(self.layout.panel, 188, REST, 60, 56, gap=Space.CLOSE)
        rules = spare.move_to(height=56)
        if is_low(self.area):
            play, rules, study = columns(study, REST, 56, 0.38 * study.width, gap=Space.SNUG)
        elif is_tall(self.area):  # The panel is short there.
            play = self.layout.tools.move_to(height=play.height, top=play.top)
            study, rules = columns(study, REST, 56, gap=Space.SNUG)
        return [*rows(inset(sign, Space.GAP), 28, REST, 28, REST, gap=Space.TIGHT), rules, play, study]

    def _grab(self, point: Vector2) -> _Hand | None:
        if (circle := self.geometry.circle_at(point)) is not None:
            return _Hand(drafts.animal_on(self.draft, circle), circle, Drag(point, point))
        # Spare animals are seen in the cart and the cage too, so they can be taken from there.
        lodgings = {Species.HEN: self.geometry.crates, Species.FOX: [self.geometry.cage]}
        for animal, tray in self.trays.items():
            is_near = any(point.distance_to(place) < 0.6 * self.geometry.cell for place in lodgings[animal])
            if (is_near or tray.collidepoint(point)) and drafts.spare(self.draft, animal):
                return _Hand(animal, None, Drag(point, point))
        return None

    def _let_go(self, hand: _Hand, circle: int | None) -> None:
        if circle is not None and circle == hand.circle and not (hand.animal and hand.drag.moved):
            self._cycle(circle)
        elif hand.animal and hand.drag.moved:
            draft = self.draft if hand.circle is None else drafts.put(self.draft, hand.circle, None)
            self._set(draft if circle is None else drafts.put(draft, circle, hand.animal))
            self.context.effects.sounds.play(f"{hand.animal.value}-step")

    def _describe_cursor(self) -> list[str]:
        return [tr.phrase(describe_circle(self.draft, self.cursor))]

    def _act_on_board(self, action: Action) -> bool:
        if action in DIRECTIONS:
            self.cursor = self.geometry.neighbour(self.cursor, DIRECTIONS[action])
        elif action in PRESS:
            self._cycle(self.cursor)
        elif action in (Action.TAKE_BACK, Action.DELETE):
            self._set(drafts.put(self.draft, self.cursor, None))
        else:
            return False
        return True

    def _cycle(self, circle: int) -> None:
        draft = drafts.cycled(self.draft, circle)
        if draft.empty >> circle & 1 and self.draft.empty >> circle & 1:
            self.context.notice.show(tr("editor.none-spare"), "warning")
            self.context.effects.sounds.play("refuse")
        else:
            self._set(draft)
            self.context.effects.sounds.play("lift")

    def _set(self, draft: State) -> None:
        self._history.change(draft)
        self._show_draft()

    def _undo(self) -> None:
        self._history.undo()
        self._show_draft()

    def _show_draft(self) -> None:
        self._hand = None
        if self.draft.rules == self.geometry.rules:
            self.picture.show(self.draft, None)
        else:
            self.lay_out()

    def _set_goals(self, goals: tuple[int, int]) -> None:
        self._set(replace(self.draft, rules=self.draft.rules.with_goals(goals)))

    def _rules_button(self, cell: FRect) -> Button:
        name, changes = tr("set-up.house-rules"), changed_house_rules(self.draft.rules)
        if is_low(self.area) or is_tall(self.area):
            return Button("house-rules", cell, "", self._open_rules, icon="home", tip=name)
        detail = tr("set-up.changed") if len(changes) > 1 else "".join(changes)
        return Button("house-rules", cell, name, self._open_rules, icon="home", detail=detail)

    def _keep_rules(self) -> None:
        rules = self.draft.rules
        self.context.change_setting("house_rules", rules.with_goals(PRINTED_GOALS))
        self.context.change_setting("quick", rules.goals == QUICK_GOALS)
        self._history.follow(rules)

    def _open_rules(self) -> None:
        self._keep_rules()
        self._edit_rules()

    def _hand_over(self) -> None:
        self._keep_rules()
        self._play(None if self.draft == start(self.draft.rules) else str(self.draft))

    def _study(self) -> None:
        board = HensBoard(self.context, Purpose.REPLAY, self.draft)
        seats = [plain_seat(index, HUMAN, tr(f"side.{side}")) for index, side in enumerate(SIDES)]
        self.go.dialog(TryingScene(board, seats, self.draft, self._runner, "trying.to-editor"))


def _describe_tray(animal: Species, count: int) -> list[str]:
    return [tr(f"describe.spare.{animal.value}", count=count)]
