"""Opening and closing the table. Nothing listens while it is closed."""

import errno
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.core.log import logged
from game.phones.addresses import Address, CannotOpen, own_addresses
from game.phones.host import Host
from game.phones.party import Party
from game.phones.server import Server
from game.store import codec, files, json_text
from game.store.folder import Store

USUAL_PORT = 8642
_PORTS_TO_TRY = 10
_LOOK_EVERY_SECONDS = 3.0  # At this computer's addresses.
_OUTAGE_SECONDS = 120.0  # With no network for longer, the next one may be a stranger's.
_FORMAT = 1


class OpenTable:
    def __init__(self, store: Store, language: Callable[[], str], wake: Callable[[], object]) -> None:
        """`language` is for a phone that speaks none of the game's. `wake` is called from another thread."""
        self._writer, self._path = store.writer, store.home / files.CACHE / "phones.json"
        self._language, self._wake = language, wake
        self._party = self._load()
        self.host: Host | None = None
        self.addresses: list[Address] = []  # The first is the one that is listened on.
        self._looker = ThreadPoolExecutor(1, "addresses")  # On Windows a look can take several frames.
        self._look: Future[list[Address]] | None = None
        self._looked_at = self._seen_at = 0.0

    def open(self, name: str = "") -> Host:
        """Raises `CannotOpen`. `name` is for tests: see `Server`."""
        if self.host is None:
            self.addresses = own_addresses()
            if not self.addresses:
                raise CannotOpen("no-network", "this computer is on no home network")
            self._listen(name)
        assert self.host
        return self.host

    def try_next_address(self) -> None:
        self.close(for_good=False)
        self.addresses = [*self.addresses[1:], self.addresses[0]]
        self._listen("")

    def close(self, for_good: bool) -> None:
        if self.host:
            self.host.close(for_good)
        self.host = self._look = None

    def has_left_its_network(self) -> bool:
        """Call it in every frame. A short outage costs nothing, but another address ends the evening."""
        now = time.monotonic()
        if self._look is None and now - self._looked_at >= _LOOK_EVERY_SECONDS:
            self._look, self._looked_at = self._looker.submit(own_addresses), now
        if self._look is None or not self._look.done():
            return False
        found, self._look, own = self._look.result(), None, self.addresses[0]
        has_moved = own not in found and any(each.adapter == own.adapter for each in found)
        was_out_too_long = now - self._seen_at > _OUTAGE_SECONDS  # Also by sleeping, where clocks run on.
        if own in found:
            self._seen_at = now
        return has_moved or was_out_too_long

    def _listen(self, name: str) -> None:
        _, ip, wished = self.addresses[0]
        usual = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY)
        ports = [wished] if wished is not None else [self._party.port or USUAL_PORT, *usual]
        for port in ports:
            try:
                server = Server(ip, port, self._language, self._wake, name)
            except OSError as error:
                if error.errno == errno.EADDRNOTAVAIL:
                    raise CannotOpen("no-network", "this computer is on no home network") from error
                continue
            self.host, self._seen_at = Host(server, self._party, self._save), time.monotonic()
            return
        raise CannotOpen("port-taken", "another program is using port {port}", port=ports[0])

    def _load(self) -> Party:
        if self._path.is_file():
            with logged(OSError, LookupError, TypeError, ValueError):
                party: Party = codec.from_json(Party, json_text.parse(files.read_limited(self._path)))
                return party if party.port in range(2**16) else Party()
        return Party()

    def _save(self, party: Party) -> None:
        self._writer.put(self._path, json_text.encode({"format": _FORMAT, **codec.to_json(party)}))
