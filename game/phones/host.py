"""An open table. In the frame's thread it answers what phones say, and keeps each one's picture right."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from weakref import WeakSet

from game.core.refereeing import events
from game.core.refereeing.referee import Referee
from game.core.seats import Seat
from game.core.text.phrases import Phrase
from game.core.text.seat_names import name_among
from game.core.text.texts import phrase_of, text_of
from game.errors import GameError
from game.phones import messages
from game.phones.broadcast import Broadcast
from game.phones.party import Door, Party, Phone, TurnedAway, key_of
from game.phones.room import LiveGame, Room
from game.phones.seats import PhoneSeats
from game.phones.server import Line, Server
from game.phones.throttle import Throttle
from game.phones.views import CHEERS

_MESSAGES_A_FRAME = 32
_STALE = "error.stale"  # Mostly a double tap. The fresh picture says enough.


class News(NamedTuple):
    """For the big screen to show."""

    player: Seat | None  # None for somebody who only watches.
    cheer: str = ""  # Without one, the player has just sat down.


class Host:
    def __init__(self, server: Server, party: Party, save: Callable[[Party], object]) -> None:
        self.server, self.party, self._save = server, party, save
        self.door, self.seats = Door(party), PhoneSeats(party)
        self.ready: set[str] = set()  # The names of devices.
        self.news: deque[News] = deque(maxlen=12)
        self._lines: dict[Line, Phone] = {}
        self._notices: list[tuple[Line, Phrase]] = []
        self._cheers: dict[str, Throttle] = {}
        self._broadcast = Broadcast(self.seats)
        self._followed: WeakSet[Referee] = WeakSet()
        party.port = server.port
        save(party)

    @property
    def link(self) -> str:
        """A browser never sends what follows the #, so the code stays out of every log."""
        return f"http://{self.server.host}/#{self.door.code}"

    def is_here(self, device: Phone) -> bool:
        return device in self._lines.values()

    def update(self, look: Callable[[], Room]) -> bool:
        """Returns whether a phone has said anything, or has come or gone."""
        self.door.renew_an_old_code()
        for device in filter(self.door.has_lapsed, list(self.party.devices)):
            self._drop(device, "code")
        count = min(len(self.server.inbox), _MESSAGES_A_FRAME)
        for _ in range(count):
            self._hear(*self.server.inbox.popleft(), look())
        room = look()
        if not room.awaits_ready:
            self.ready.clear()
        for referee in {game.referee for game in room.games} - set(self._followed):
            self._followed.add(referee)
            referee.listeners.append(partial(self._pass_on, referee))
        self.seats.tell_the_referees(room)
        self._broadcast.update(room, self._lines, self.party, self.ready)
        self._send_notices()
        return count > 0

    def send_away(self, device: Phone) -> None:
        self.door.change_code()
        self._drop(device, "sent-away")

    def release(self, key: str) -> None:
        """Another device may then take that player."""
        self.party.release(key)
        self._save(self.party)

    def update_player(self, key: str, seat: Seat) -> None:
        self.party.update_player(key, seat)
        self._save(self.party)

    def close(self, for_good: bool) -> None:
        """Otherwise the game is only being quit, and the phones will find their seats again."""
        for device in list(self.party.devices) if for_good else ():
            self._drop(device, "closed")
        self.server.close()

    def _drop(self, device: Phone, reason: str) -> None:
        self._hang_up(device, reason)
        self.party.devices.remove(device)
        self._save(self.party)

    def _hang_up(self, device: Phone, reason: str) -> None:
        for line in [line for line, other in self._lines.items() if other is device]:
            del self._lines[line]
            line.send({"type": "goodbye", "reason": reason}, then_hang_up=True)

    def _hear(self, line: Line, message: messages.Message | None, room: Room) -> None:
        device = self._lines.get(line)
        try:
            if isinstance(message, messages.Hello):
                self._greet(line, message, room)
            elif device and message:
                self._answer(line, device, message, room)
            elif device:
                del self._lines[line]
        except TurnedAway as refusal:
            line.send({"type": "goodbye", "reason": str(refusal)}, then_hang_up=True)
        except GameError as error:
            self._notify(line, phrase_of(error))

    def _greet(self, line: Line, hello: messages.Hello, room: Room) -> None:
        if hello.version != self.server.page.version:
            raise TurnedAway("old-page")
        device, token = self.door.let_in(hello.token, hello.code)
        self._hang_up(device, "replaced")
        self._lines[line] = device
        line.admit()
        line.send({"type": "welcome", "token": token})
        self.seats.lent -= set(map(key_of, device.players))
        if room.next_guest and set(map(key_of, device.players)).isdisjoint(map(key_of, room.seated)):
            self.news.append(News(self.seats.give(device, room.next_guest, room)))
        self._save(self.party)

    def _answer(self, line: Line, device: Phone, message: messages.Message, room: Room) -> None:
        match message:
            case messages.Sit(key):
                self.news.append(News(self.seats.sit(device, key, room)))
                self._save(self.party)
            case messages.SitAsGuest(name):
                self.news.append(News(self.seats.sit_as_guest(device, name, room)))
                self._save(self.party)
            case messages.StandUp(key):
                self.seats.stand_up(device, key, room)
                self._save(self.party)
            case messages.Act():
                self._broadcast.resend(line)  # Whatever comes of it, the phone waits for a fresh picture.
                game = _game_with(room, message.game)
                if game and not game.is_paused and not game.hides_a_roll:
                    game.referee.submit(message.intent, device.name)
            case messages.AskWhy():
                if game := _game_with(room, message.game):
                    referee = game.referee
                    state = referee.spec.state_from_data(referee.snapshot(device.name).state)
                    self._notify(
                        line, referee.spec.page.why_not(state, message.places.split(), message.place)
                    )
            case messages.Ready(is_ready):
                self.ready = self.ready | {device.name} if is_ready else self.ready - {device.name}
            case messages.Cheer(cheer):
                throttle = self._cheers.setdefault(device.name, Throttle(burst=2, per_second=0.5))
                if cheer in CHEERS and room.takes_cheers and throttle.take():
                    self.news.append(News(next(iter(device.players), None), cheer))

    def _pass_on(self, referee: Referee, event: events.Event) -> None:
        """What no picture shows: why an intent was refused, and that the other side has declined."""
        for line, device in self._lines.items():
            match event:
                case events.Refused() if event.device == device.name and event.reason.key != _STALE:
                    self._notify(line, event.reason)
                case events.Declined() if referee.device_of(event.asker) == device.name:
                    if referee.device_of(event.seat) != device.name:
                        name = name_among(referee.match.seats, event.seat, line.language)
                        self._notify(line, Phrase(f"{event.topic.value}.declined", {"name": name}))

    def _notify(self, line: Line, reason: Phrase) -> None:
        self._notices.append((line, reason))

    def _send_notices(self) -> None:
        """After the views, because a page wipes its notice when it is shown a new position."""
        notices, self._notices = self._notices, []
        for line, reason in notices:
            if self._broadcast.is_current(line):
                line.send({"type": "notice", "text": text_of(reason.key, reason.values, line.language)})
            else:
                self._notices.append((line, reason))


def _game_with(room: Room, game_id: str) -> LiveGame | None:
    return next((game for game in room.games if game.referee.id == game_id), None)
