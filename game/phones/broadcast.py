"""Sends each phone its picture when that has changed, and a roll no sooner than the big screen shows it."""

from collections.abc import Mapping, Set
from typing import Any

from game.core.refereeing.intents import ONLOOKER
from game.core.refereeing.snapshots import Snapshot
from game.core.text.phrases import Phrase
from game.phones.party import Party, Phone, key_of
from game.phones.room import LiveGame, Room
from game.phones.seats import PhoneSeats
from game.phones.server import Line
from game.phones.views import CHEERS, PhoneView, board_view, in_words, player_view

_VIEWS_A_FRAME = 2  # So that a full party makes no frame late. The mover's comes first.


class Broadcast:
    def __init__(self, seats: PhoneSeats) -> None:
        self._seats = seats
        self._shown: dict[str, Mapping[str, Snapshot]] = {}  # By game, as far as the big screen has got.
        self._sent: dict[Line, dict[str, Any]] = {}
        self._due: dict[Line, None] = {}  # Those whose picture is stale, the longest waiting first.
        self._boards: dict[tuple[LiveGame, str], Mapping[str, Any]] = {}  # By game and language.
        self._basis: object = None  # All that the pictures were made from.

    def resend(self, line: Line) -> None:
        self._sent.pop(line, None)

    def is_current(self, line: Line) -> bool:
        return line not in self._due

    def update(self, room: Room, lines: Mapping[Line, Phone], party: Party, ready: Set[str]) -> None:
        self._shown = {game.referee.id: self._snapshots_of(game) for game in room.games}
        players = [tuple(device.players) for device in party.devices]
        basis = room, players, frozenset(ready), self._shown
        if basis != self._basis:
            self._basis, self._boards = basis, {}
            self._due |= dict.fromkeys(lines)
        self._sent = {line: view for line, view in self._sent.items() if line in lines}
        unserved = (line for line in lines if line not in self._sent)
        self._due = {line: None for line in (*unserved, *self._due) if line in lines}

        movers = {game.referee.device_of(game.referee.match.seat_to_act) for game in room.games}
        for line in sorted(self._due, key=lambda line: lines[line].name not in movers)[:_VIEWS_A_FRAME]:
            del self._due[line]
            view = self._view_for(room, lines[line], lines[line].name in ready, line.language)
            if view != self._sent.get(line):
                line.send(view)
            self._sent[line] = view

    def _view_for(self, room: Room, device: Phone, is_ready: bool, language: str) -> dict[str, Any]:
        view = self._around_the_game(room, device, is_ready, language)
        if game := _game_for(room, device):
            if (game, language) not in self._boards:
                snapshot = self._snapshot(game, ONLOOKER)
                self._boards[game, language] = board_view(game.referee.spec, snapshot, language)
            seen = PhoneView(game, self._snapshot(game, device.name), self._boards[game, language], language)
            view["game"] = seen.as_data(is_rolling=game.hides_a_roll)
        return view

    def _snapshots_of(self, game: LiveGame) -> Mapping[str, Snapshot]:
        referee = game.referee
        return self._shown.get(referee.id, referee.snapshots) if game.hides_a_roll else referee.snapshots

    def _snapshot(self, game: LiveGame, device: str) -> Snapshot:
        snapshots = self._shown[game.referee.id]
        return snapshots.get(device) or snapshots[ONLOOKER]

    def _around_the_game(self, room: Room, device: Phone, is_ready: bool, language: str) -> dict[str, Any]:
        faces = self._seats.faces(room)
        own = [faces.get(key_of(seat), seat) for seat in device.players]
        players = [player_view([seat], 0, language) for seat in own]
        is_seated = not set(map(key_of, own)).isdisjoint(map(key_of, room.seated))
        view = {
            "type": "view",
            "players": [{**each, "stand_up": Phrase("phone.stand-up", each)} for each in players],
            "faces": [
                {**player_view([seat], 0, language), "is_free": self._seats.is_free(key, room)}
                for key, seat in faces.items()
            ],
            "greeting": Phrase("phone.hello", players[0]) if len(own) == 1 else Phrase("phone.hello-all"),
            "note": Phrase("phone.seated" if is_seated else "phone.waiting"),
            "is_ready": is_ready if room.awaits_ready and is_seated else None,
            "cheers": CHEERS if room.takes_cheers else (),
            "game": None,
        }
        return dict(in_words(view, language))


def _game_for(room: Room, device: Phone) -> LiveGame | None:
    """Its own, or else one to watch: one that still runs, if any does."""

    def interest(game: LiveGame) -> tuple[bool, bool]:
        return device.name in game.referee.snapshots, not game.referee.match.is_over

    return max(room.games, key=interest, default=None)
