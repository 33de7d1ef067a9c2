"""The board view of Fox and Hens: the table with its buttons, its words and its panels."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect, Vector2

from game.core.refereeing import events
from game.core.refereeing.intents import Request
from game.core.text.phrases import Phrase, Subject
from game.hens import descriptions
from game.hens.attempts import missed_jumps, plain_move
from game.hens.board import circle_named, circles_in, name_of
from game.hens.match import SIDES
from game.hens.moves import Move, parse_move
from game.hens.rules import FOXES, HENS, IDLE_STEPS_TO_DRAW, State
from game.hens.spec import HENS as HENS_SPEC
from game.ui.dialogs.game_menu import MenuItem
from game.ui.hens import signs
from game.ui.hens.guidance import gesture_for
from game.ui.hens.layout import arrange, arrange_in_column
from game.ui.hens.move_list import MoveList
from game.ui.hens.table import HensTable
from game.ui.hens.words import circles_named_in, instruction
from game.ui.hens.yard import marks
from game.ui.kit import clipboard
from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Area, Button, Control, Style
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, grid, rows
from game.ui.kit.motion import Beat, Timeline
from game.ui.kit.paint.canvas import LEFT, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView, Purpose, Slots
from game.ui.shell.scene import Context
from game.ui.widgets.cards import Status
from game.ui.widgets.players import Player, ending_of

_WARNING_STEPS = 10
_PAUSE_IN_A_PLAN = 1.1
_LOOK_AT_A_PLAN = 1.2  # Seconds, at its end.
_NEARLY = 0.75  # Of a goal.

_parsed = lru_cache(maxsize=1024)(parse_move)  # The list of moves is drawn in every frame.


class HensBoard(BoardView):
    spec = HENS_SPEC
    backdrop = "hens"
    status_align = LEFT

    def __init__(self, context: Context, purpose: Purpose, state: State) -> None:
        super().__init__(context, purpose)
        self.table = HensTable(context.effects, state, lambda move: self.send(str(move)), self._is_live)
        self.table.played = self._note_played
        self._last_played: tuple[State, Move] | None = None
        self.move_list = MoveList()
        self._listed = 0
        self.acts_a_plan = False  # Whether the board runs ahead of the game, to show a hint's line.
        self._missed: list[Move] = []  # By a person's foxes, in their latest move.

    @property
    def timeline(self) -> Timeline:
        return self.table.picture.timeline

    @property
    def busy(self) -> bool:
        return self.table.picture.busy

    @property
    def default_key(self) -> str:
        return "think-again" if self.pending.caution else "board"

    @property
    def is_entering(self) -> bool:
        return self.table.entry.in_chain

    @property
    def missed_jumps(self) -> list[Move]:
        """They are shown for as long as the hens answer the oversight."""
        return self._missed if self._side_to_act == HENS else []

    @property
    def is_tense(self) -> bool:
        shown = self.table.picture.state
        hens_goal, foxes_goal = shown.rules.goals
        return not shown.outcome and (
            shown.hens_home >= _NEARLY * hens_goal or shown.hens_stolen >= _NEARLY * foxes_goal
        )

    def lay_out(self, area: FRect, players: Sequence[Player]) -> None:
        settings, table, is_replay = self.context.settings, self.table, self.purpose is Purpose.REPLAY
        turned, with_panel = settings.foxes_at_bottom, settings.details or self.purpose is not Purpose.GAME
        self.players = players
        if self.is_in_a_column:
            turned, layout = False, arrange_in_column(area, table.state.rules)
        else:
            layout = arrange(area, table.state.rules, turned, with_panel, 112 if is_replay else 56)
        self.layout = layout
        table.lay_out(layout.board, turned)
        table.show_targets, table.show_coordinates = settings.move_markers, settings.details or is_replay
        table.picture.turf = self.turf
        table.picture.prepare(self.context.display.canvas())
        self.slots = Slots(
            layout.status,
            layout.tools,
            layout.button,
            notices=layout.notices,
            panel=layout.panel,
            spare=layout.spare,
            portraits=[corner.portrait for corner in layout.corners],
            remarks=[corner.remark for corner in layout.corners],
        )

    def show(self, states: Sequence[State], moves: Sequence[Move]) -> None:
        self.table.show(states[len(moves)], moves[-1] if moves else None)
        self.acts_a_plan = False
        self._last_played = (states[len(moves) - 1], moves[-1]) if moves else None

    def act_out(self, moves: Sequence[Move]) -> None:
        if self.purpose is Purpose.REPLAY:
            self.table.play(moves[0])
        self.play_line(moves[1:])

    def play_line(self, moves: Sequence[Move], pause: float = 0.5) -> None:
        for move in moves:
            self.timeline.add(Beat(pause))
            self.table.play(move)

    def hear(self, event: events.Event) -> None:
        table = self.table
        match event:
            case events.Reset():
                self._missed = []
            case events.Moved():
                if self.acts_a_plan:  # A phone has taken the seat over meanwhile.
                    self.show([self.spec.state_from_data(event.before)], [])
                before, move, after = self.spec.step_of(event.before, event.move)
                if before.side == FOXES:
                    self._missed = [] if self.players[event.seat].level_name else missed_jumps(before, move)
                if table.state == before:
                    table.play(move)
                elif table.state != after:  # A move that was made on this board is shown already.
                    table.show(after, move)
            case events.Hinted(hint=hint):
                table.refusal, table.arrows = None, [(parse_move(hint.choice), GOLD)]
            case events.Cautioned(caution=caution):
                self.play_line([parse_move(move) for move in caution.line[1:]])

    def point_at(self, names: Sequence[str]) -> None:
        self.table.pointed_at = tuple(map(circle_named, names))

    def mention(self, text: str) -> None:
        """Labels the circles that the text names."""
        self.table.named = () if self.table.show_coordinates else circles_named_in(text)

    def status(self) -> Status:
        snapshot, table, side = self.snapshot, self.table, self._side_to_act
        assert snapshot
        if self.acts_a_plan:
            return Status(tr("trying.line.title"), tr("hens.plan"))
        if side is None:  # The picture may be ahead of the snapshot, while the last move is being stored.
            return Status(*ending_of(snapshot.result, self.players)) if snapshot.result else Status("")
        if (caution := self.pending.caution) and caution.reason:
            title = tr("coach.watch" if len(caution.line) > 1 else "coach.title")
            return Status(title, tr.phrase(caution.reason), warning=True)
        player = self.players[SIDES.index(side)]
        title = player.says("turn")
        if player.level_name:
            return Status(title, tr("hens.missed") if self.missed_jumps else player.says("thinking"))
        if not snapshot.is_here(SIDES.index(side)):
            return Status(title, tr("phones.plays"))
        if urgent := self.interjection():
            return Status(title, urgent.text, urgent.warning)
        if snapshot.is_consulting:
            return Status(title, tr("one-moment"))
        if not self._is_live() or side != table.state.side:
            return Status(title)
        if (hint := self.pending.hint) and hint.reason:
            return Status(title, tr("hens.hint", reason=tr.phrase(hint.reason)))
        if hint:
            return Status(title, tr("hens.follow-arrow"))
        knows_how = self.knows_how(SIDES.index(side), table.state)
        text = instruction(table.state, table.entry, bool(self._missed), knows_how)
        return Status(
            title, text, is_routine=text != instruction(table.state, table.entry, bool(self._missed))
        )

    def interjection(self) -> Status | None:
        if self.table.refusal:
            return Status("", tr(self.table.refusal), warning=True)
        return Status("", instruction(self.table.state, self.table.entry)) if self.is_entering else None

    def describe_position(self) -> list[Phrase]:
        return descriptions.describe_position(self.table.picture.state)

    def describe_marks(self) -> list[Phrase]:
        table = self.table
        phrases = [descriptions.describe_circle(table.state, fox) for fox in circles_in(table.state.at_fault)]
        if marked := {*table.pointed_at, *(table.entry.returns if self._is_live() else ())}:
            phrases.append(Phrase("lessons.marked", {"marks": ", ".join(sorted(map(name_of, marked)))}))
        for move, _ in table.arrows[::-1]:
            phrases.append(Phrase("describe.arrow", {"move": tr.phrase(descriptions.describe_move(move))}))
        return phrases

    def describe_board(self) -> list[Phrase]:
        return [Phrase("describe.board")]

    def describe_cursor(self) -> list[str]:
        table, entry = self.table, self.table.entry
        if entry.in_chain:
            phrases = descriptions.describe_chain(table.state, entry.path, entry.targets(), table.cursor)
        else:
            phrases = descriptions.describe_cursor(table.state, table.cursor)
        if table.cursor in entry.targets() or table.cursor in entry.returns:
            phrases.append(Phrase("describe.target"))
        elif table.cursor == entry.piece and not entry.in_chain:
            phrases.insert(0, Phrase("describe.lifted"))
        return tr.phrases(phrases)

    def describe_played(self, before: State, move: Move, subject: Subject) -> list[Phrase]:
        return descriptions.describe_played(before, move, subject)

    def describe_choice(self, choice: str) -> Phrase:
        return descriptions.describe_move(parse_move(choice))

    def answer(self, question: Action) -> list[Phrase]:
        state = self.table.state
        match question:
            case Action.SAY_FOXES:
                return descriptions.describe_foxes(state)
            case Action.SAY_DANGER:
                return [descriptions.describe_danger(state)]
            case Action.SAY_SCORE:
                return descriptions.describe_score(state)
            case Action.SAY_LAST:
                return self.words_for(*self._last_played) if self._last_played else []
        return descriptions.describe_position(state)

    def gesture_for(self, choice: str | None) -> Gesture | None:
        table = self.table
        if not self._is_live() or self.timeline.busy or table.is_held or table.state.outcome:
            return None
        move = parse_move(choice) if choice else plain_move(table.state)
        made = table.entry.path if self.is_entering else move.path[:1]
        if move.path[: len(made)] != made:
            return tap_on(self.choices(), "take-back")
        if len(made) == len(move.path) > 1:
            return tap_on(self.choices(), "end-chain")
        return gesture_for(move, table.state, table.geometry, len(made) - 1)

    def cross_out(self, choice: Move) -> None:
        def draw(canvas: Canvas, progress: float) -> None:
            geometry = self.table.geometry
            canvas.sprite("not-there", geometry.centre(choice.target), geometry.cell * 0.55)

        self.timeline.add(Beat(0.7, draw))

    @property
    def has_refused(self) -> bool:
        return self.table.refusal is not None

    def controls(self) -> list[Control]:
        board = Area(
            "board", self.layout.board, self.table.act, self.describe_cursor, name=tr("control.board")
        )
        return [board, *self.choices()]

    def choices(self) -> list[Button]:
        table = self.table
        left, right = grid(self.slots.button, 2, gap=Space.SNUG)
        if caution := self.pending.caution:
            again, anyway = partial(self.send, Request.THINK_AGAIN), partial(self.send, caution.choice)
            return [
                Button("think-again", left, tr("coach.think-again"), again, Style.PRIMARY),
                Button("anyway", right, tr("coach.anyway"), anyway),
            ]
        if not self.is_entering:
            if not (self.pending.hint and self.pending.hint.line[1:]):
                return []
            label, can_act = tr("hens.show-plan"), not self.acts_a_plan
            return [
                Button("plan", self.slots.button, label, self._act_the_plan, icon="play", enabled=can_act)
            ]
        back = Button(
            "take-back", left, tr("hens.take-back"), table.take_back, icon="undo", shortcut=Action.TAKE_BACK
        )
        if not table.entry.move:
            back.rect = self.slots.button
            return [back]
        return [
            back,
            Button(
                "end-chain",
                right,
                tr("hens.end-chain"),
                table.end_chain,
                icon="check",
                shortcut=Action.END_CHAIN,
            ),
        ]

    def menu_items(self) -> list[MenuItem]:
        return [("turn", "turn", self._turn), ("copy", "copy", self._copy_position)]

    def touch(self, touch: Touch, point: Vector2) -> None:
        self.table.touch(touch, point)

    def act(self, action: Action) -> None:
        if action is Action.TURN_BOARD:
            self._turn()
        elif action is Action.COPY:
            self._copy_position()

    def scroll(self, lines: int) -> None:
        self.move_list.scroll(lines)

    def take_back(self) -> bool:
        if self.acts_a_plan:
            self._end_the_plan()
            return True
        return self.table.take_back()

    def update(self, seconds: float) -> None:
        refusal = self.table.refusal
        self.table.update(seconds)
        if refusal != self.table.refusal:
            self.timeline.add(Beat())  # Gets a frame drawn.
        if self.snapshot and not self.timeline.busy:
            self._listed = len(self.snapshot.moves)
        marked = self.snapshot.dangers if self.snapshot and not self.timeline.busy else ()
        self.table.in_danger = sum(1 << circle_named(name) for name in marked)

    def draw(self, canvas: Canvas) -> None:
        if self.snapshot:
            hint = None if self.acts_a_plan else self.pending.hint
            self.mention(self.status().text if hint or self.pending.caution else "")
            self.point_at(hint.marks if hint and not self.timeline.busy else ())
        picture = self.table.picture
        self.table.draw(canvas, self.context.focus.is_shown_on("board"))
        for jump in () if self.acts_a_plan else self.missed_jumps:
            marks.arrow(canvas, self.table.geometry, jump, CREAM)
        canvas.describe(self.layout.board, lambda: tr.phrases(self.describe_position()))
        for side, player, corner in zip(SIDES, self.players, self.layout.corners, strict=True):
            tally = picture.windows if side == HENS else picture.crates
            signs.draw_plate(canvas, corner.plate, side, player, tally, side == self._side_to_act)
        steps_left = IDLE_STEPS_TO_DRAW - picture.state.idle_steps
        if steps_left <= _WARNING_STEPS and self._side_to_act:
            signs.draw_countdown(canvas, self.table.geometry, steps_left)
        if (snapshot := self.snapshot) and (middle := self.layout.panel):
            room = rows(middle, 52, REST)[1] if self.choices() or snapshot.result else middle
            moves = [_parsed(move) for move in snapshot.moves[: self._listed]]
            self.move_list.draw(canvas, room, self.spec.state_from_data(snapshot.start), moves, len(moves))

    def draw_above(self, canvas: Canvas) -> None:
        self.table.draw_above(canvas)

    @property
    def _side_to_act(self) -> str | None:
        shown, snapshot = self.table.picture.state, self.snapshot
        if snapshot and (self.pending.held_back or self.acts_a_plan):
            return SIDES[snapshot.mover]
        ended_early = snapshot and snapshot.result and not self.table.state.outcome
        return None if shown.outcome or ended_early else shown.side

    def _note_played(self, before: State, move: Move) -> None:
        self._last_played = before, move
        self.announce(before, move)

    def _is_live(self) -> bool:
        return self.may_move() and not self.pending.held_back and not self.acts_a_plan

    def _act_the_plan(self) -> None:
        assert self.pending.hint
        self._show_the_game()
        self.acts_a_plan = True
        self.context.effects.speech.announce([self.status().text])
        self.play_line([parse_move(move) for move in self.pending.hint.line], _PAUSE_IN_A_PLAN)
        self.timeline.add(Beat(_LOOK_AT_A_PLAN, end=self._end_the_plan))

    def _end_the_plan(self) -> None:
        self._show_the_game()
        if hint := self.pending.hint:
            self.table.arrows = [(parse_move(hint.choice), GOLD)]

    def _show_the_game(self) -> None:
        assert self.snapshot
        self.show(*self.spec.history_of(self.snapshot.start, self.snapshot.moves))

    def _turn(self) -> None:
        self.context.change_setting("foxes_at_bottom", not self.context.settings.foxes_at_bottom)

    def _copy_position(self) -> None:
        clipboard.copy(str(self.table.state))
        self.context.notice.show(tr("notice.copied"), "copy")
