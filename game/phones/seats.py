"""Which device has which seat: the faces that a phone may take, and what the referees are told of it."""

from dataclasses import replace

from game.core.refereeing.intents import SCREEN
from game.core.seats import COLOURS, HUMAN, PORTRAITS, Seat
from game.errors import GameError
from game.phones.party import MOST_PLAYERS_A_DEVICE, Party, Phone, key_of
from game.phones.room import Room
from game.store.people import GUEST


class SeatRefused(GameError):
    """The phone is told why."""


class PhoneSeats:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.lent: set[str] = set()  # The players for whom the big screen plays, until their phone is back.

    def faces(self, room: Room) -> dict[str, Seat]:
        """By key: those at the table, and then the rest of the household."""
        faces: dict[str, Seat] = {}
        for seat in (*room.seated, *room.people):
            if seat.is_person:
                faces.setdefault(key_of(seat), seat)
        return faces

    def is_free(self, key: str, room: Room) -> bool:
        """Nobody loses their seat in the middle of a game to a stray tap on another sofa."""
        plays_at_the_screen = key in map(key_of, room.playing) and not room.is_inviting
        return self._party.holder_of(key) is None and not plays_at_the_screen

    def sit(self, device: Phone, key: str, room: Room) -> Seat:
        seat = self.faces(room).get(key)
        if seat is None or not self.is_free(key, room):
            raise SeatRefused("seat-taken", "that player is seated somewhere else")
        return self.give(device, seat, room)

    def sit_as_guest(self, device: Phone, name: str, room: Room) -> Seat:
        """A name that is on offer means that face, so that nobody is there twice."""
        guest, faces = Seat(name, HUMAN, person=GUEST), self.faces(room)
        if not guest.name:
            raise SeatRefused("no-name", "a name needs a letter")
        everybody = [*faces.values(), *(seat for each in self._party.devices for seat in each.players)]
        for other in everybody:
            if other.name.casefold() == guest.name.casefold():
                return self.sit(device, key_of(other), room)
        portrait = min(PORTRAITS, key=[seat.portrait for seat in everybody].count)
        colour = min(COLOURS, key=[seat.colour for seat in (*room.seated, *everybody)].count)
        return self.give(device, replace(guest, portrait=portrait, colour=colour), room)

    def give(self, device: Phone, seat: Seat, room: Room) -> Seat:
        if len(device.players) >= MOST_PLAYERS_A_DEVICE:
            raise SeatRefused("device-full", "this device has as many players as a table")
        self._party.release(key_of(seat))
        device.players.append(seat)
        room.sit_down(seat)
        return seat

    def stand_up(self, device: Phone, key: str, room: Room) -> None:
        for seat in device.players:
            if key_of(seat) == key:
                self._party.release(key)
                room.stand_up(seat)

    def device_for(self, seat: Seat) -> str:
        """For a person's seat."""
        device = self._party.holder_of(key_of(seat))
        return device.name if device and key_of(seat) not in self.lent else SCREEN

    def tell_the_referees(self, room: Room) -> None:
        for referee in (game.referee for game in room.games if not game.referee.match.is_over):
            for index, seat in enumerate(referee.match.seats):
                if seat.is_person and referee.device_of(index) != self.device_for(seat):
                    referee.reseat(index, seat, self.device_for(seat))
