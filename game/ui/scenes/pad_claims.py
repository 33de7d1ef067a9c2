"""Which gamepad plays for whom. A claim goes by the seat's colour, which stays with its player."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.refereeing import events
from game.ui.kit.actions import Action
from game.ui.kit.pads import Pad, PadPress
from game.ui.kit.text import tr
from game.ui.scenes.play import PlayScene
from game.ui.shell.input import Input
from game.ui.shell.notice import Notice
from game.ui.shell.scene import Scene

_FOR_EVERY_PAD = (Action.MENU, Action.KEYS)
# Strength and seconds.
_JOLT, _SETBACK, _VICTORY = (0.35, 0.12), (0.8, 0.3), (0.6, 0.7)


class _Absent(NamedTuple):
    """A pad that fell asleep or was pulled out."""

    model: tuple[str, str]
    colour: int | None  # None if it had no seat.
    was_passed_round: bool


class PadClaims:
    def __init__(self, player_input: Input, notice: Notice) -> None:
        self._pads, self._notice = player_input.pads, notice
        self._colours: dict[Pad, int] = {}
        self._passed_round: set[Pad] = set()
        self._absent: list[_Absent] = []
        self._last_used: Pad | None = None
        self._scene: PlayScene | None = None
        player_input.pad_may_act = self.may_act
        self._pads.on_arrival.append(self._welcome)
        self._pads.on_departure.append(self._keep_seat)

    def follow(self, scene: PlayScene) -> events.Listener:
        """A new game begins. Whoever is still at the table keeps their pad. Returns a listener for it."""
        self._scene = scene
        return partial(self._hear, scene)

    def may_act(self, press: PadPress, action: Action, scene: Scene) -> bool:
        """A press that takes a seat does nothing else, and one out of turn is told why."""
        pad, game, names = press.pad, self._scene, self._names()
        if press.by_button:
            self._last_used = pad
        if (
            not game
            or scene is not game
            or action in _FOR_EVERY_PAD
            or len(names) < 2
            or game.snapshot.result
        ):
            return True
        self._colours = {each: colour for each, colour in self._colours.items() if colour in names}
        if action is Action.PASS_PAD and pad not in self._passed_round:
            self._colours.pop(pad, None)
            self._passed_round.add(pad)
            self._notice.show(tr("pad.shared"), "pad")
            return False
        if action is Action.PASS_PAD:
            self._passed_round.remove(pad)
        if (offered := self._seat_offered_to(pad)) is not None:
            self._take_or_ask(press, offered)
            return False
        acting = self._acting_colour()
        if acting is None or self._colours.get(pad) == acting:
            return True
        is_free = acting not in self._colours.values()
        every_pad_is_seated = all(each in self._colours for each in self._pads.playable)
        if is_free and (pad not in self._colours or every_pad_is_seated):
            return True  # Whoever finds no pad left borrows one.
        if press.by_button:
            self._notice.show(tr("pad.wait" if is_free else "pad.taken", name=names[acting]), "pad")
        return False

    def _names(self) -> dict[int, str]:
        """The people at this screen in the latest game, by their colours."""
        if self._scene is None:
            return {}
        snapshot, players = self._scene.snapshot, self._scene.board.players
        here = filter(snapshot.is_here, range(len(players)))
        return {snapshot.seats[index].colour: players[index].short_name for index in here}

    def _acting_colour(self) -> int | None:
        snapshot = self._scene.snapshot if self._scene else None
        return (
            snapshot.seats[snapshot.mover].colour if snapshot and snapshot.is_here(snapshot.mover) else None
        )

    def _awaited_seats(self, pad: Pad) -> list[int]:
        """The seats whose absent pad this one could be."""
        colours = {absent.colour for absent in self._absent if absent.model == pad.model}
        return [colour for colour in self._names() if colour in colours]

    def _seat_offered_to(self, pad: Pad) -> int | None:
        """A lone pad is passed round, unless it is back from a sleep in which it had a seat."""
        if pad in self._colours or pad in self._passed_round:
            return None
        seats = self._awaited_seats(pad)
        if not seats and len(self._pads.playable) > 1:
            seats = [colour for colour in self._names() if colour not in self._colours.values()]
        acting = self._acting_colour()
        return acting if acting in seats else next(iter(seats), None)

    def _take_or_ask(self, press: PadPress, colour: int) -> None:
        """Where two people's pads could be mixed up, only an answer to the question takes the seat."""
        question = self._question(colour)
        is_in_doubt = len(self._awaited_seats(press.pad)) > 1 and question not in self._notice.text
        if is_in_doubt or not press.by_button:
            self._notice.show(question, "pad")
            return
        self._seat(press.pad, colour)
        words = tr("pad.claimed", name=self._names()[colour])
        following = (self._seat_offered_to(pad) for pad in self._pads.playable if self._awaited_seats(pad))
        if (asked := next((seat for seat in following if seat is not None), None)) is not None:
            words += "\n" + self._question(asked)
        self._notice.show(words, "pad")

    def _question(self, colour: int) -> str:
        return tr("pad.ask", name=self._names()[colour])

    def _seat(self, pad: Pad, colour: int) -> None:
        self._colours[pad] = colour
        self._absent = [absent for absent in self._absent if absent.colour != colour]
        pad.rumble(*_JOLT)

    def _keep_seat(self, pad: Pad) -> None:
        colour, names = self._colours.pop(pad, None), self._names()
        self._absent.append(_Absent(pad.model, colour, pad in self._passed_round))
        self._passed_round.discard(pad)
        if colour in names:
            waiting = {absent.colour for absent in self._absent}
            without_a_pad = [name for each, name in names.items() if each in waiting]
            self._notice.show(_gone(without_a_pad), "pad")

    def _welcome(self, pad: Pad) -> None:
        """Gives a pad back what it had, if it is the only absent one of its model."""
        alike, names = [absent for absent in self._absent if absent.model == pad.model], self._names()
        if len(set(alike)) == 1:
            self._absent.remove(before := alike[0])
            if before.was_passed_round:
                self._passed_round.add(pad)
            elif before.colour is not None and before.colour in names:
                self._seat(pad, before.colour)
                self._notice.show(tr("pad.back-again", name=names[before.colour]), "pad")
        elif self._awaited_seats(pad) and (offered := self._seat_offered_to(pad)) is not None:
            self._notice.show(self._question(offered), "pad")

    def _hear(self, scene: PlayScene, event: events.Event) -> None:
        """A pad shakes once the table has shown why, or it would give a roll away."""
        later = scene.board.timeline.then
        if isinstance(event, events.Moved):
            moment = scene.spec.story.moment(*scene.spec.step_of(event.before, event.move))
            if moment and (moment.is_big or moment.is_setback):
                own = _SETBACK if moment.is_setback else _JOLT
                later(partial(self._rumble, scene, event.seat, own, _JOLT if moment.is_big else None))
        elif isinstance(event, events.Ended):
            later(partial(self._rumble, scene, event.winner, _VICTORY, _JOLT))

    def _rumble(
        self, scene: PlayScene, seat: int | None, own: tuple[float, float], others: tuple[float, float] | None
    ) -> None:
        in_hand = self._last_used if scene.context.focus.device.is_pad else None
        player = None if seat is None else scene.seats[seat]
        for pad in self._pads.playable:
            if pad not in self._colours and pad is not in_hand:
                continue
            is_theirs = player and player.is_person and self._colours.get(pad, player.colour) == player.colour
            if shake := own if is_theirs else others:
                pad.rumble(*shake)


def _gone(names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr("pad.gone.player", name=names[0])
    return tr("pad.gone.players", names=", ".join(names[:-1]), last=names[-1])
