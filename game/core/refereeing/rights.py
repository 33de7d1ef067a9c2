"""Who may ask for what, and when. The same checks refuse an intent and fill a snapshot's lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.match import AnyMatch
from game.core.refereeing.intents import COMPUTER, SCREEN, Request
from game.core.refereeing.snapshots import Pending
from game.errors import GameError, IllegalMove, game_over


@dataclass(frozen=True)
class Rights:
    """Each `check` raises a `GameError` that names the reason against."""

    match: AnyMatch
    devices: Sequence[str]
    pending: Pending
    result_is_final: bool

    def check_move(self, device: str, seat: int, choice: str) -> None:
        """`choice` is in standard notation. Whether the rules allow it is for the match to say."""
        if choice in self.match.real_faces:
            # Whoever's turn it is, a real die is read at the big screen. The computer must choose first.
            _require(device == SCREEN, "real-die-at-screen", "a real die is entered at the big screen")
            self._check_turn(seat)
            _require_now(self.match.seats[seat].is_person or self.pending.awaits_real_roll)
            return
        self._check_device(device, seat)
        self._check_turn(seat)
        _require_now(not self.pending.awaits_real_roll)

    def check_request(self, device: str, seat: int, request: Request) -> None:
        match, pending = self.match, self.pending
        if request is Request.UNDO and match.real_faces and device == SCREEN:
            self._check_undo(seat)  # It has entered the rolls of every seat.
            return
        self._check_device(device, seat)
        match request:
            case Request.HINT:
                self._check_turn(seat)
                _require(match.seats[seat].hints, "hints-off", "this player's hints are switched off")
                _require_now(match.has_choice and pending.held_back is None and not pending.awaits_real_roll)
            case Request.THINK_AGAIN:
                self._check_turn(seat)
                _require_now(pending.held_back is not None)
            case Request.UNDO:
                self._check_undo(seat)
            case Request.REDO:
                # It could put back a move, or a resignation, that somebody far away has thought better of.
                _require_now(match.can_redo and not self.people_elsewhere(device))
            case Request.RESIGN:
                self._check_may_end()
            case Request.OFFER_DRAW:
                self._check_turn(seat)
                self._check_may_end()
                _require_now(pending.question is None and pending.held_back is None)
            case Request.AGREE | Request.DECLINE:
                _require_now(pending.question is not None and seat in pending.question.waiting_for)

    def moves_for(self, device: str, seat: int) -> tuple[str, ...]:
        if self.match.is_over or seat != self.match.seat_to_act:
            return ()
        allowed = []
        for choice in (*self.match.choices, *self.match.real_faces):
            try:
                self.check_move(device, seat, choice)
            except GameError:
                continue
            allowed.append(choice)
        return tuple(allowed)

    def requests_for(self, device: str, seat: int) -> tuple[str, ...]:
        allowed = []
        for request in Request:
            try:
                self.check_request(device, seat, request)
            except GameError:
                continue
            allowed.append(request.value)
        return tuple(allowed)

    def people_elsewhere(self, device: str) -> tuple[int, ...]:
        """The seats of the people who do not see what is pressed on this device."""
        return tuple(seat for seat, other in enumerate(self.devices) if other not in (device, COMPUTER))

    def _check_device(self, device: str, seat: int) -> None:
        _require(self.devices[seat] == device, "not-your-seat", "that seat is played from somewhere else")

    def _check_turn(self, seat: int) -> None:
        if self.match.is_over:
            raise game_over()
        _require(seat == self.match.seat_to_act, "not-your-turn", "it is another player's turn")

    def _check_may_end(self) -> None:
        if self.match.is_over:
            raise game_over()
        _require(self.match.may_end_early, "played-to-the-end", "this game is played to its end")

    def _check_undo(self, seat: int) -> None:
        match, question = self.match, self.pending.question
        _require(not (match.is_over and self.result_is_final), "result-is-final", "this result is final")
        _require_now(match.can_undo and (question is None or question.waiting_for == (seat,)))
        _require(match.may_be_undone_by(seat), "not-your-move", "only its player can take a move back")


def _require(allowed: bool, code: str, reason: str) -> None:
    if not allowed:
        raise IllegalMove(code, reason)


def _require_now(allowed: bool) -> None:
    _require(allowed, "not-now", "that is not possible now")
