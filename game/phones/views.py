"""What one phone shows, as JSON in its own language. The page only lays it out."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.refereeing.intents import Request
from game.core.refereeing.snapshots import Snapshot, Topic
from game.core.seats import Seat
from game.core.spec import GameSpec
from game.core.text.phrases import Phrase
from game.core.text.seat_names import name_among, portrait_among
from game.core.text.texts import text_of
from game.phones.party import key_of
from game.phones.room import LiveGame

CHEERS = ("fox-cheer", "hen-happy", "fox-sulk", "star")  # Each is a sprite.
_OFFERED = (Request.UNDO, Request.HINT, Request.THINK_AGAIN, Request.RESIGN, Request.OFFER_DRAW)
_ANSWERS = (Request.AGREE, Request.DECLINE)


def in_words(value: Any, language: str) -> Any:
    """The same data, with each phrase as its text."""
    if isinstance(value, Phrase):
        return text_of(value.key, value.values, language)
    if isinstance(value, Mapping):
        return {key: in_words(each, language) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [in_words(each, language) for each in value]
    return value


def player_view(seats: Sequence[Seat], index: int, language: str) -> dict[str, Any]:
    seat = seats[index]
    name, portrait = name_among(seats, index, language), portrait_among(seats, index, language)
    return {"key": key_of(seat), "name": name, "portrait": portrait, "colour": seat.colour}


def board_view(spec: GameSpec, snapshot: Snapshot, language: str) -> dict[str, Any]:
    """The part of a game that is the same for all who speak the language."""
    start, state = spec.state_from_data(snapshot.start), spec.state_from_data(snapshot.state)
    last = spec.step_of(snapshot.previous, snapshot.moves[-1]) if snapshot.previous else None
    return dict(in_words(spec.page.board(start, state, last), language))


class PhoneView:
    def __init__(self, game: LiveGame, snapshot: Snapshot, board: Mapping[str, Any], language: str) -> None:
        """While the big screen hides a roll, `snapshot` is the one before it."""
        self._game, self._snapshot, self._board, self._language = game, snapshot, board, language
        seats = range(len(snapshot.seats))
        self._own = [seat for seat in seats if snapshot.is_here(seat)]
        self._players = [player_view(snapshot.seats, seat, language) for seat in seats]

    def as_data(self, is_rolling: bool) -> dict[str, Any]:
        snapshot, pending, referee = self._snapshot, self._snapshot.pending, self._game.referee
        may_act = not is_rolling and not self._game.is_paused
        seats = {request.value: snapshot.seat_for(request) for request in (*_OFFERED, *_ANSWERS) if may_act}
        is_yours = snapshot.is_here(snapshot.mover) and not snapshot.result
        view = {
            "id": referee.id,
            "name": snapshot.game,
            "position": snapshot.position,
            "seats": [{**player, "is_own": seat in self._own} for seat, player in enumerate(self._players)],
            "mover": snapshot.mover,
            "own_seat": self._own[0] if self._own else None,
            "is_seated": bool(self._own),
            "is_yours": is_yours,
            "title": self._title(),
            "text": self._text(is_rolling),
            "is_read_aloud": any(snapshot.seats[seat].read_aloud for seat in self._own),
            "is_warning": pending.caution is not None,
            "choices": snapshot.choices[snapshot.mover] if may_act else (),
            "requests": {request: seat for request, seat in seats.items() if seat is not None},
            "tools": self._tools(is_yours),
            "real_dice": snapshot.real_dice,
            "rolling": is_rolling,
            "last_move": snapshot.moves[-1] if snapshot.moves else None,
            "hint": pending.hint.choice if pending.hint else None,
            "marks": pending.hint.marks if pending.hint else (),
            "doubted": pending.caution.choice if pending.caution else None,
            "line": pending.caution.line if pending.caution else (),
            "dangers": snapshot.dangers,
            "question": self._question() if seats.get(Request.AGREE.value) is not None else None,
            "result": {"sprite": self._result_sprite()} if snapshot.result else None,
        }
        return {**in_words(view, self._language), "board": self._board}

    def _about(self, seat: int, key: str) -> Phrase:
        """A phone that holds several seats says which of them is meant."""
        if self._own == [seat]:
            return Phrase(f"{key}.you")
        return Phrase(key, {"name": self._players[seat]["name"]})

    def _title(self) -> Phrase:
        snapshot = self._snapshot
        if result := snapshot.result:
            return Phrase("result.draw") if result.winner is None else self._about(result.winner, "wins")
        return Phrase("coach.title") if snapshot.pending.caution else self._about(snapshot.mover, "turn")

    def _text(self, is_rolling: bool) -> Phrase | str:
        snapshot, pending, spec = self._snapshot, self._snapshot.pending, self._game.referee.spec
        if snapshot.result:
            return snapshot.result.ending
        if self._game.is_paused:
            return Phrase("phone.paused")
        if is_rolling:
            return ""
        if pending.question and pending.question.asker in self._own:
            return Phrase("phone.asked")
        if advice := pending.caution or pending.hint:
            state = spec.state_from_data(snapshot.state)
            return spec.page.advice(state, advice.choice, advice.reason, advice is pending.caution)
        if not snapshot.is_here(snapshot.mover):
            return self._what_happened()
        if pending.awaits_real_roll:
            return Phrase("phone.real-roll")
        return Phrase("one-moment") if snapshot.is_consulting else " ".join(self._board["task"])

    def _what_happened(self) -> str:
        """With a name, once the title speaks of somebody else."""
        snapshot, spec = self._snapshot, self._game.referee.spec
        words = " ".join(self._board["happened"])
        if not (words and snapshot.previous):
            return words
        seat = spec.seat_to_act(spec.state_from_data(snapshot.previous))
        return words if seat == snapshot.mover else f"{self._players[seat]['name']}: {words}"

    def _tools(self, is_yours: bool) -> list[str]:
        """They keep their places while they are of no use."""
        snapshot, tools = self._snapshot, []
        if self._own and self._game.referee.match.allows_undo and not snapshot.result:
            tools.append(Request.UNDO.value)
        if is_yours and snapshot.seats[snapshot.mover].hints:
            tools.append(Request.HINT.value)
        return tools

    def _question(self) -> Phrase:
        question = self._snapshot.pending.question
        assert question
        if question.topic is Topic.REPETITION:
            return Phrase("repeated.text")
        asked = next(seat for seat in question.waiting_for if seat in self._own)
        names = {"name": self._players[question.asker]["name"], "other": self._players[asked]["name"]}
        return Phrase(f"{question.topic.value}.text", names)

    def _result_sprite(self) -> str:
        result = self._snapshot.result
        if result is None or result.winner is None:
            return "fox-asleep"
        return "trophy" if result.winner in self._own else str(self._players[result.winner]["portrait"])
