"""Fox Den's board view: the table with its buttons, its words and its panels."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.refereeing import events
from game.core.text.phrases import Phrase, Subject
from game.den import descriptions
from game.den.rules import DEN_FACE, ROLL, STOP, State
from game.den.spec import DEN
from game.ui.den import panels, words
from game.ui.den.hand import Hand
from game.ui.den.hand_over import PressGuard, draw_hand_over
from game.ui.den.layout import arrange
from game.ui.den.pieces.die_art import DIE_SIZE
from game.ui.den.pieces.signs import draw_arrow
from game.ui.den.table import DenTable
from game.ui.dialogs.question import Question
from game.ui.kit.actions import FACES, PRESS, Action
from game.ui.kit.controls.focus import usable
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, columns, grid
from game.ui.kit.motion import Timeline
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.scenes.board_view import BoardView, Purpose, Slots
from game.ui.shell.notice import reading_seconds
from game.ui.shell.scene import Context
from game.ui.widgets.cards import Status
from game.ui.widgets.players import Player

_NEARLY_OUT = 3  # Foxes in a stock.
_CROWDED = 8  # Foxes on the board.
_APART = 32  # Roll and Stop, so that a hasty finger does not hit the wrong one.


class DenBoard(BoardView):
    spec = DEN
    backdrop = "den"
    status_align = CENTRE

    def __init__(self, context: Context, purpose: Purpose, state: State) -> None:
        super().__init__(context, purpose)
        self.table = DenTable(context.effects, state)
        self.table.played = self.announce
        self.table.die_finish = context.settings.die
        self.shows_details = True  # Where there is room for them. A review takes their place.
        self._hand, self._guard = Hand(context.effects, self.table), PressGuard()
        self._hammered = False
        self._tip, self._tip_seconds_left = "", 0.0

    @property
    def timeline(self) -> Timeline:
        return self.table.timeline

    @property
    def busy(self) -> bool:
        acting = self.timeline.busy and not self.table.placing
        return acting or self.table.clearing.moving or (self._is_ready and not self._guard.is_open)

    @property
    def hides_a_roll(self) -> bool:
        return self.table.throws_to_land > 0

    @property
    def is_tense(self) -> bool:
        state = self.table.shown
        return state.winner is None and (min(state.stocks) <= _NEARLY_OUT or state.pick_up_size >= _CROWDED)

    @property
    def default_key(self) -> str:
        return "face-1" if self._real_dice and self.context.focus.by_keyboard else ROLL

    @property
    def at_rest(self) -> bool:
        """Whether a person may choose now. Foxes may still be on their way."""
        return self._is_ready and self._guard.is_open

    def lay_out(self, area: FRect, players: Sequence[Player]) -> None:
        in_game = self.purpose is Purpose.GAME
        details = self.context.settings.details if in_game else self.purpose is Purpose.REPLAY
        layout = arrange(area, len(players), details, wordy=not in_game)
        self.players = players
        self.table.lay_out(layout, players, self.turf)
        self.table.clearing.prepare(self.context.display.canvas())
        self.slots = Slots(
            layout.status,
            layout.tools,
            button=layout.actions,
            notices=layout.risk,
            portraits=[camp.portrait for camp in layout.camps],
            remarks=[camp.remark for camp in layout.camps],
        )

    def show(self, states: Sequence[State], moves: Sequence[str]) -> None:
        self.table.show(states, moves)

    def act_out(self, moves: Sequence[str]) -> None:
        in_lesson = self.purpose is Purpose.EXERCISE
        for move in moves:
            self.table.play(move, by_hand=in_lesson and self.table.state.player == 0)
            if in_lesson:
                self.table.wait_for_the_foxes()

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Rolling):
            self.table.throw()
        elif isinstance(event, events.Moved):
            assert self.snapshot
            by_hand = self.snapshot.is_here(event.seat) and not self._real_dice
            self.table.play(event.move, by_hand and self.context.settings.place_by_hand)
            if self.table.state.player != event.seat and self._is_shared:
                self._guard.note_change_of_hands()
        elif isinstance(event, events.Cautioned):
            self._guard.note_choice(is_roll=False)

    def point_at(self, names: Sequence[str]) -> None:
        self.table.point_at(tuple(map(int, names)))

    def status(self) -> Status:
        pending, title = self.pending, words.headline(self.table)
        advise = partial(words.advice, self.table.state, with_figures=self.context.settings.details)
        if pending.hint and pending.hint.reason:
            return Status(title, advise(pending.hint.choice, pending.hint.reason))
        if pending.caution and pending.caution.reason:
            better = ROLL if pending.caution.choice == STOP else STOP
            return Status(tr("coach.title"), advise(better, pending.caution.reason), warning=True)
        if self._hammered:
            return Status(title, tr("den.let-go"))
        if self._tip_seconds_left > 0:
            return Status(title, self._tip)
        if not (self._real_dice and self.at_rest):
            return words.table_status(self.table)
        if pending.awaits_real_roll:
            return Status(title, self.players[self.table.state.player].says("den.real.for"))
        return Status(title, f"{words.what_the_round_asks(self.table.state)} {tr('den.real')}")

    def show_tip(self, text: str) -> None:
        """On the status sign, since a notice would hide the risk from the next choice."""
        self._tip, self._tip_seconds_left = text, reading_seconds(text)

    def interjection(self) -> Status | None:
        event = words.what_happens(self.table)
        return Status("", event) if event and self.timeline.busy else None

    def describe_position(self) -> list[Phrase]:
        return descriptions.describe_position(self.table.shown, [player.subject for player in self.players])

    def describe_played(self, before: State, move: str, subject: Subject) -> list[Phrase]:
        return descriptions.describe_played(before, move, subject)

    def describe_choice(self, choice: str) -> Phrase:
        return Phrase(f"den.{choice}")

    def describe_marks(self) -> list[Phrase]:
        """The mover's foxes, and what a roll would risk."""
        state = self.table.shown
        if self.purpose is Purpose.REPLAY or state.winner is not None:
            return []
        stock = descriptions.describe_stocks(state, [player.subject for player in self.players])[state.player]
        return [stock, descriptions.describe_risk(state)] if state.full_numbers else [stock]

    def answer(self, question: Action) -> list[Phrase]:
        table = self.table
        match question:
            case Action.SAY_FOXES:
                return descriptions.describe_spaces(table.shown)
            case Action.SAY_SCORE:
                return descriptions.describe_stocks(table.shown, [player.subject for player in self.players])
            case Action.SAY_DANGER:
                return [descriptions.describe_risk(table.shown)]
            case Action.SAY_LAST:
                return self.words_for(*table.history[-1]) if table.history else []
        return self.describe_position()

    def gesture_for(self, choice: str | None) -> Gesture | None:
        """Where nothing in particular is wanted, the paw shows each button that works."""
        table = self.table
        if table.placing:
            taken = 0 if table.placing == DEN_FACE else table.shown.board[table.placing - 1]
            fox, spot = (
                table.clearing.stocks[table.shown.player][-1],
                table.clearing.wheel.spot(table.placing, taken),
            )
            return Gesture(
                ((fox.place.x, fox.place.y), (spot.feet.x, spot.feet.y)), True, "fox-sit", spot.size
            )
        if not self.at_rest:
            return None
        working = usable(self.controls())
        return tap_on(working, choice) if choice else tap_on(working, ROLL, STOP)

    def controls(self) -> list[Control]:
        snapshot, pending, (rolling, stopping) = self.snapshot, self.pending, self._action_cells()
        may_stop = STOP in snapshot.choices[snapshot.mover] if snapshot else self.table.state.can_stop
        roll = Button(ROLL, rolling, tr("den.roll"), partial(self._choose, ROLL), Style.PRIMARY)
        stop = Button(STOP, stopping, tr("den.stop"), partial(self._choose, STOP), shortcut=Action.STOP)
        roll.picture, stop.picture = "den-roll", "den-stop"
        roll.enabled, stop.enabled = self.at_rest, self.at_rest and may_stop
        doubted = pending.caution.choice if pending.caution else None
        if doubted:
            (stop if doubted == STOP else roll).label = tr(f"den.{doubted}-anyway")
        if doubted == ROLL or (pending.hint and pending.hint.choice == STOP):
            roll.style, stop.style = Style.PLAIN, Style.PRIMARY
        if self._real_dice:
            return [*map(self._face_button, FACES.values(), grid(rolling, 3, 2, gap=Space.TIGHT)), stop]
        return [roll, stop]

    def touch(self, touch: Touch, point: Vector2) -> None:
        may_roll, table = self.at_rest and not self._real_dice, self.table
        if touch is not Touch.PRESS:
            if self._hand.follow(touch, point, may_roll):
                self._choose(ROLL)
        elif not self._hand.take(point, may_roll):
            on_die = table.clearing.die.is_at(point) or point.distance_to(table.layout.die) < DIE_SIZE
            self._press(meant_to_roll=on_die or table.layout.actions.collidepoint(point))

    def act(self, action: Action) -> None:
        if action in PRESS:
            self._press(meant_to_roll=True)
        elif action in FACES and self._real_dice:
            self._type_face(FACES[action])

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self._tip_seconds_left -= seconds
        self._guard.update(seconds, self._is_ready)
        self._hammered = self._hammered and not self._guard.is_open
        settings = self.context.settings
        drags = settings.place_by_hand and self.purpose is Purpose.GAME and not self._real_dice
        if drags and self.at_rest and not settings.quick_placing_offered:
            self._offer_quick_placing()

    def draw(self, canvas: Canvas) -> None:
        table, layout = self.table, self.table.layout
        table.clearing.draw(canvas)
        canvas.describe(layout.wheel, lambda: tr.phrases(descriptions.describe_spaces(table.shown)))
        panels.draw_risk(canvas, layout.risk, table.shown)
        if layout.details and self.shows_details:
            panels.draw_details(canvas, layout.details, self.players, table.shown, table.history)

    def draw_above(self, canvas: Canvas) -> None:
        self.table.clearing.flying.paint(canvas)
        if hint := self.pending.hint:  # For those who cannot read the hint.
            rolling, stopping = self._action_cells()
            draw_arrow(canvas, (stopping if hint.choice == STOP else rolling).move(0, 8).midtop)
        if self._hammered:
            player = self.players[self.table.shown.player]
            draw_hand_over(canvas, self.table.layout.actions, player, self._guard.paused_share)

    @property
    def _is_shared(self) -> bool:
        """Whether the same buttons serve several seats. A person alone can only ever roll their own die."""
        seats_here = self.snapshot.devices.count(self.snapshot.device) if self.snapshot else 1
        return self._real_dice or seats_here > 1

    @property
    def _is_ready(self) -> bool:
        """Whether the game and the picture wait for a person."""
        consulting = self.snapshot is not None and self.snapshot.is_consulting
        return self.may_move() and not self.timeline.busy and not consulting

    @property
    def _real_dice(self) -> bool:
        return self.snapshot is not None and self.snapshot.real_dice

    def _action_cells(self) -> list[FRect]:
        actions = self.table.layout.actions
        return columns(actions, actions.width * (0.62 if self._real_dice else 0.52), REST, gap=_APART)

    def _choose(self, choice: str) -> None:
        self._guard.note_choice(is_roll=choice == ROLL)
        self.send(choice)

    def _press(self, meant_to_roll: bool) -> None:
        """A press that chose nothing."""
        if meant_to_roll:
            self._guard.note_press()
            self._hammered = self._is_ready and not self._guard.just_chose and not self._guard.is_open
        if self.table.placing or not self._guard.just_chose:
            self.table.go_on()

    def _face_button(self, face: int, cell: FRect) -> Button:
        choose = partial(self._choose, str(face))
        return Button(
            f"face-{face}",
            cell,
            str(face),
            choose,
            Style.PRIMARY,
            enabled=self.at_rest,
            name=tr("control.face", face=face),
        )

    def _type_face(self, face: int) -> None:
        """A real die does not wait for the picture, and a roll that cannot be taken must not pass unheard."""
        self.table.go_on()
        if self.may_move():
            self._choose(str(face))
        else:
            self.context.effects.sounds.play("refuse")
            self.context.notice.show(tr("den.real.wait"), "warning")

    def _offer_quick_placing(self) -> None:
        context = self.context
        context.change_setting("quick_placing_offered", True)
        accept = partial(context.change_setting, "place_by_hand", False)
        answers = (tr("den.quick.no"), None), (tr("den.quick.yes"), accept)
        context.go.dialog(
            Question(context, tr("den.quick.title"), tr("den.quick.text"), "fox-leap", *answers)
        )
