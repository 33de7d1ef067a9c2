"""Runs one game with no window. It alone decides on intents, and it tells its listeners what happened."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.jobs import Job, JobRunner
from game.core.match import AnyMatch
from game.core.refereeing import events
from game.core.refereeing.computer import Computer
from game.core.refereeing.intents import COMPUTER, ONLOOKER, SCREEN, Intent, Request
from game.core.refereeing.rights import Rights
from game.core.refereeing.snapshots import Advice, OpenQuestion, Pending, Result, Snapshot, Topic
from game.core.seats import Seat
from game.core.spec import GameSpec
from game.core.teaching.advice import Caution, Hint
from game.core.text.texts import phrase_of
from game.errors import GameError, IllegalMove, quoted

_LAST_LOOK_SECONDS = 0.8  # At the final position, before the result covers it.
_MOVES_BEFORE_ASKING_AGAIN = 16  # Whether to call a game that repeats itself a draw.
_STATES_FOR_A_HINT = 40  # Enough to see that a game goes round in circles.
_REQUESTS = {request.value: request for request in Request}


class Referee:
    def __init__(
        self,
        spec: GameSpec,
        match: AnyMatch,
        runner: JobRunner,
        seed: int | None = None,
        *,
        is_stored: Callable[[], bool] = lambda: True,
        result_is_final: bool = False,
    ) -> None:
        """`is_stored` says whether the match's last change is on the disk, or the disk has refused it."""
        self.spec, self.match = spec, match
        self.id = secrets.token_hex(4)  # Positions are numbered anew for each referee.
        self.listeners: list[events.Listener] = []
        self._runner, self._is_stored, self._result_is_final = runner, is_stored, result_is_final
        self._computer = Computer(spec, match, runner, seed)
        self._devices = [_usual_device(seat) for seat in match.seats]
        self._position = 0
        self._pending = Pending()
        self._consulting: tuple[Job, Callable[[Any], None]] | None = None  # With what hears its result.
        self._rested = 0.0  # Seconds since the picture caught up with the game.
        self._no_draw_before = 0  # The number of moves.
        self._untold: deque[events.Event] = deque()
        self._awaits_disk = self._is_telling = False
        self.snapshots: dict[str, Snapshot] = {}  # By device.
        self._take_snapshots()

    def snapshot(self, device: str = SCREEN) -> Snapshot:
        """It is as far as the events that have been told."""
        return self.snapshots.get(device) or replace(self.snapshots[ONLOOKER], device=device)

    def device_of(self, seat: int) -> str:
        return self._devices[seat]

    @property
    def awaits_disk(self) -> bool:
        return self._awaits_disk

    @property
    def has_settled(self) -> bool:
        """Whether the game is over, and its last position has been seen."""
        return self.match.is_over and not self._awaits_disk and self._rested >= _LAST_LOOK_SECONDS

    @property
    def busy(self) -> bool:
        """Whether something will happen with no intent from a person."""
        if self._awaits_disk or self._consulting or self._computer_to_act is not None:
            return True
        return self.match.is_over and not self.has_settled

    def submit(self, intent: Intent, device: str = SCREEN) -> None:
        """A refusal is an event like any other, and changes nothing."""
        try:
            self._decide(intent, device)
        except GameError as error:
            self._untold.append(events.Refused(device, intent.seat, phrase_of(error)))
        self._tell()

    def update(self, seconds: float, picture_busy: bool = False) -> None:
        """Only the computer waits for the picture, so that people can follow its moves."""
        if self._awaits_disk:
            self._tell()
            return
        if not picture_busy:
            self._rested += seconds
        if self._consulting and self._consulting[0].done:
            (job, hear), self._consulting = self._consulting, None
            hear(job.result)
            self._tell()
        elif (seat := self._computer_to_act) is not None:
            if self._pending.question:
                action: str | None = self._computer.answer_to_draw(seat)
            else:
                action = self._computer.move()
                if picture_busy or self._rested < self.spec.computer_pause:
                    return
            if action:
                self.submit(Intent(seat, self._position, action), COMPUTER)

    def reseat(self, index: int, seat: Seat, device: str | None = None) -> None:
        """For the host alone: a seat changes hands or devices, or its person their name or help."""
        changes_hands = seat.is_person != self.match.seats[index].is_person
        if changes_hands or not seat.is_person:
            device = device if device and seat.is_person else _usual_device(seat)
        self.match.set_seat(index, seat)
        moves_away = device not in (None, self._devices[index])
        self._devices[index] = device or self._devices[index]
        self._untold.append(events.Reseated(index, seat, self._devices[index]))
        if moves_away:
            self._reset(lambda: None)
        self._tell()

    def recall_devices(self) -> None:
        """Every person plays at the big screen again."""
        for index, seat in enumerate(self.match.seats):
            if self._devices[index] != _usual_device(seat):
                self.reseat(index, seat, SCREEN)

    def hurry(self) -> None:
        if not self.match.is_over:
            self._rested += self.spec.computer_pause

    def stop(self) -> None:
        """The game is left. Those who keep its score still hear how it stands."""
        self._move_on(Pending())
        self._awaits_disk = False
        self._tell()

    @property
    def _rights(self) -> Rights:
        return Rights(self.match, self._devices, self._pending, self._result_is_final)

    @property
    def _computer_to_act(self) -> int | None:
        if self.match.is_over:
            return None
        if question := self._pending.question:
            return next((seat for seat in question.waiting_for if self._devices[seat] == COMPUTER), None)
        mover = self.match.seat_to_act
        return mover if self._devices[mover] == COMPUTER and not self._pending.awaits_real_roll else None

    def _decide(self, intent: Intent, device: str) -> None:
        if intent.seat not in range(len(self._devices)):
            raise IllegalMove("no-such-seat", "there is no seat {seat}", seat=quoted(intent.seat))
        if intent.position != self._position or self._awaits_disk:
            raise IllegalMove("stale", "the game has moved on")
        if request := _REQUESTS.get(intent.action):
            self._rights.check_request(device, intent.seat, request)
            self._grant(intent.seat, request, device)
        else:
            choice = self.spec.parse_choice(intent.action)
            self._rights.check_move(device, intent.seat, str(choice))
            self._play(choice)

    def _play(self, choice: Any) -> None:
        """`choice` is the game's own move, or "roll"."""
        match, pending = self.match, self._pending
        overrules = pending.caution is not None and str(choice) == pending.held_back
        seat = match.seats[match.seat_to_act]
        if seat.is_person and seat.coach and match.is_decision(choice) and not overrules:
            self._move_on(Pending(held_back=str(choice)))
            self._consult(partial(self._hear_coach, choice), self.spec.coach, match.state, choice)
        else:
            self._commit(choice)

    def _commit(self, choice: Any) -> None:
        match = self.match
        seat, before = match.seat_to_act, self.spec.state_as_data(match.state)
        if not match.make(choice):
            self._move_on(Pending(awaits_real_roll=True))
            self._untold.append(events.RealRollAwaited(seat))
            return
        self._move_on(Pending())
        self._awaits_disk = True
        move = str(match.moves[-1])
        if move != str(choice):  # The die has made the move.
            self._announce(events.Rolling(seat))
        self._untold.append(events.Moved(seat, move, before))
        self._after_change(was_over=False)
        self._ask_if_repeating()

    def _grant(self, seat: int, request: Request, device: str) -> None:
        match, rights = self.match, self._rights
        match request:
            case Request.HINT:
                self._consult(self._hear_hint, self.spec.hint, match.states[-_STATES_FOR_A_HINT:])
            case Request.THINK_AGAIN:
                self._reset(lambda: None)
            case Request.UNDO:
                self._ask(OpenQuestion(Topic.UNDO, seat, rights.people_elsewhere(device)))
            case Request.REDO:
                self._reset(match.redo)
            case Request.RESIGN:
                self._reset(partial(match.resign, seat))
            case Request.OFFER_DRAW:
                others = tuple(other for other in range(len(match.seats)) if other != seat)
                self._ask(OpenQuestion(Topic.DRAW, seat, others))
            case Request.AGREE:
                self._agree(device)
            case Request.DECLINE:
                question = self._pending.question
                assert question
                self._untold.append(events.Declined(seat, question.topic, question.asker))
                self._move_on(replace(self._pending, question=None))

    def _agree(self, device: str) -> None:
        """All who share a device have seen the question, so one answer counts for them all."""
        question = self._pending.question
        assert question
        if question.topic is Topic.REPETITION:
            question = OpenQuestion(Topic.DRAW, question.asker, tuple(range(len(self._devices))))
        others = tuple(seat for seat in question.waiting_for if self._devices[seat] != device)
        self._ask(replace(question, waiting_for=others))

    def _ask(self, question: OpenQuestion) -> None:
        """With nobody left to ask, it is carried out."""
        if question.waiting_for:
            pending = self._pending
            if pending.held_back and not pending.caution:  # The coach's word would come too late.
                self._reset(lambda: None)
            self._move_on(replace(self._pending, question=question))
            self._untold.append(events.Asked(question))
        else:
            self._reset(self.match.undo if question.topic is Topic.UNDO else self.match.agree_draw)

    def _ask_if_repeating(self) -> None:
        """The rules would let such a game go round in circles for a long while."""
        match, mover = self.match, self.match.seat_to_act
        if match.seats[mover].is_person and len(match.moves) >= self._no_draw_before and match.is_repeating:
            self._no_draw_before = len(match.moves) + _MOVES_BEFORE_ASKING_AGAIN
            self._ask(OpenQuestion(Topic.REPETITION, mover, (mover,)))

    def _reset(self, change: Callable[[], None]) -> None:
        match = self.match
        before = len(match.moves), match.ended
        was_over = match.is_over
        change()
        self._move_on(Pending())
        self._awaits_disk |= (len(match.moves), match.ended) != before
        self._untold.append(events.Reset(len(match.moves), self.spec.state_as_data(match.state)))
        self._after_change(was_over)

    def _after_change(self, was_over: bool) -> None:
        self._rested = 0.0
        if self.match.is_over and not was_over:
            self._untold.append(events.Ended(self.match.winner))

    def _move_on(self, pending: Pending) -> None:
        """Every intent that is on its way is now stale, and every thought void."""
        self._position += 1
        self._pending = pending
        self._computer.forget()
        self._stop_consulting()

    def _consult(self, hear: Callable[[Any], None], function: Callable[..., object], *given: object) -> None:
        self._stop_consulting()
        self._consulting = self._runner.submit(function, *given), hear

    def _stop_consulting(self) -> None:
        if self._consulting:
            self._consulting[0].cancel()
        self._consulting = None

    def _hear_hint(self, hint: Hint) -> None:
        advice = Advice(str(hint.choice), hint.reason, tuple(map(str, hint.line)), hint.marks)
        self._pending = replace(self._pending, hint=advice)
        self.match.note_hint()
        self._untold.append(events.Hinted(self._devices[self.match.seat_to_act], advice))

    def _hear_coach(self, choice: Any, caution: Caution | None) -> None:
        if caution is None:
            self._commit(choice)
            return
        advice = Advice(str(choice), caution.phrase, tuple(map(str, caution.line)))
        self._move_on(Pending(held_back=str(choice), caution=advice))  # So only who has seen it overrules it.
        self.match.note_hint()
        self._untold.append(events.Cautioned(self._devices[self.match.seat_to_act], advice))

    def _tell(self) -> None:
        """In order, also where a listener sends an intent. Until the disk has the change, nothing is told."""
        if self._awaits_disk and not self._is_stored():
            self._lock_snapshots()
            return
        self._awaits_disk = False
        self._take_snapshots()
        if self._is_telling:
            return
        self._is_telling = True
        try:
            while self._untold and not self._awaits_disk:
                self._announce(self._untold.popleft())
        finally:
            self._is_telling = False

    def _announce(self, event: events.Event) -> None:
        for listener in self.listeners:
            listener(event)

    def _lock_snapshots(self) -> None:
        """They stay where they were, and offer nothing."""
        nothing = ((),) * len(self._devices)
        self.snapshots = {
            device: replace(snapshot, choices=nothing, requests=nothing, dangers=())
            for device, snapshot in self.snapshots.items()
        }

    def _take_snapshots(self) -> None:
        match, spec, rights, pending = self.match, self.spec, self._rights, self._pending
        seats, mover = range(len(match.seats)), match.seat_to_act
        shared = Snapshot(
            game=match.game,
            position=self._position,
            device=ONLOOKER,
            seats=match.seats,
            devices=tuple(self._devices),
            start=spec.state_as_data(match.states[0]),
            moves=tuple(map(str, match.moves)),
            state=spec.state_as_data(match.state),
            previous=spec.state_as_data(match.states[-2]) if match.moves else None,
            mover=mover,
            real_dice=bool(match.real_faces),
            choices=((),) * len(seats),
            requests=((),) * len(seats),
            pending=Pending(question=pending.question, awaits_real_roll=pending.awaits_real_roll),
            dangers=(),
            is_consulting=bool(self._consulting or (pending.question and self._computer_to_act is not None)),
            result=Result(match.winner, match.ending) if match.is_over else None,
        )
        self.snapshots = {ONLOOKER: shared}
        for device in {SCREEN, *self._devices} - {COMPUTER}:
            self.snapshots[device] = replace(
                shared,
                device=device,
                choices=tuple(rights.moves_for(device, seat) for seat in seats),
                requests=tuple(rights.requests_for(device, seat) for seat in seats),
            )
        if (device := self._devices[mover]) != COMPUTER:
            self.snapshots[device] = replace(self.snapshots[device], pending=pending, dangers=self._dangers())

    def _dangers(self) -> tuple[str, ...]:
        """To have them marked is help, as a hint is."""
        match = self.match
        wanted = match.seats[match.seat_to_act].overlay and not match.is_over and not self._pending.held_back
        dangers = self.spec.dangers(match.state) if wanted else ()
        if dangers:
            match.note_hint()
        return dangers


def _usual_device(seat: Seat) -> str:
    return SCREEN if seat.is_person else COMPUTER
