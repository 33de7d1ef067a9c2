"""The devices that have been let in, and whose they are. It is stored, so that a kill costs no new scan."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from game.core.seats import Seat
from game.phones.throttle import Throttle
from game.store.people import GUEST

MOST_DEVICES = 24
MOST_PLAYERS_A_DEVICE = 6
LAPSE_SECONDS = 12 * 3600
CODE_LENGTH = 6
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ23456789"  # No vowel, so it spells no word, and no look-alike.
WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND = 10, 0.5


class TurnedAway(Exception):
    """Its argument is the reason, which the page puts into words."""


def key_of(seat: Seat) -> str:
    """Who this is, from game to game. A guest goes by name, or else by the colour that stays with them."""
    if seat.person not in ("", GUEST):
        return seat.person
    return f"guest named {seat.name.casefold()}" if seat.name else f"guest in {seat.colour}"


@dataclass
class Phone:
    token_hash: str  # The token itself is only on the device.
    joined: float  # Seconds since 1970.
    players: list[Seat] = field(default_factory=list)

    @property
    def name(self) -> str:
        """For the referee. It tells nothing of the token."""
        return f"phone {self.token_hash[:12]}"


@dataclass
class Party:
    port: int = 0  # The last that was listened on, since the phones will look there.
    devices: list[Phone] = field(default_factory=list)

    def holder_of(self, key: str) -> Phone | None:
        return next((device for device in self.devices if key in map(key_of, device.players)), None)

    def release(self, key: str) -> None:
        for device in self.devices:
            device.players = [seat for seat in device.players if key_of(seat) != key]

    def update_player(self, key: str, seat: Seat) -> None:
        """Their name or face has changed, or a guest has become a person of the household."""
        for device in self.devices:
            device.players = [seat if key_of(old) == key else old for old in device.players]


class Door:
    """Lets in whoever has a token, or the code that the big screen shows."""

    def __init__(self, party: Party, clock: Callable[[], float] = time.time) -> None:
        self._party, self._clock = party, clock
        self._wrong_codes = Throttle(WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND, clock)
        self.is_locked = False
        self.change_code()

    def change_code(self) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._code_made = self._clock()

    def let_in(self, token: str, code: str) -> tuple[Phone, str]:
        """Gives the device and its token, or raises `TurnedAway`. A token is never kept waiting."""
        known = _hash_of(token)
        for device in self._party.devices:
            if secrets.compare_digest(device.token_hash, known) and not self.has_lapsed(device):
                return device, token
        self._check(code)
        if self.is_locked:
            raise TurnedAway("locked")
        if len(self._party.devices) >= MOST_DEVICES:
            raise TurnedAway("full")
        token = secrets.token_urlsafe(24)
        self._party.devices.append(Phone(_hash_of(token), self._clock()))
        return self._party.devices[-1], token

    def has_lapsed(self, device: Phone) -> bool:
        return abs(self._clock() - device.joined) >= LAPSE_SECONDS

    def renew_an_old_code(self) -> None:
        if abs(self._clock() - self._code_made) >= LAPSE_SECONDS:
            self.change_code()

    def _check(self, code: str) -> None:
        """While guesses are held up, not even the right code is looked at, or they could go on."""
        typed = "".join(filter(str.isalnum, code)).upper()
        if not typed:
            raise TurnedAway("code")
        if not self._wrong_codes.has_room:
            raise TurnedAway("wait")
        if not secrets.compare_digest(_hash_of(typed), _hash_of(self.code)):
            self._wrong_codes.take()
            raise TurnedAway("wrong-code")


def _hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
