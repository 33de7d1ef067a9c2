"""Serves the page and its socket, on a thread of its own. It only carries messages, within its limits."""

import asyncio
import json
import logging
import socket
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from game.phones.messages import MOST_BYTES, Hello, Message, Nonsense, Ping, read_message
from game.phones.page import Page, language_for
from game.phones.throttle import Throttle

MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 60, 20
MOST_STRANGERS = 64  # Connections that nobody has let in. A browser opens six to load the page.
SILENT_SECONDS = 7.0  # Three heartbeats.
_OPENING_SECONDS = 2.0  # A silent visitor holds up the closing of the table for so long.
_PENALTY_SECONDS = 1.0  # Before an offender is dropped, unread, or it would be back at once.
_MOST_UNSENT_BYTES = 2**20  # To a phone that has stopped listening.

# The library's own log would hold what phones send, tokens and all.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


@dataclass(eq=False)
class Line:
    """One phone's connection. Its methods are for the frame's thread, and never wait."""

    connection: ServerConnection
    language: str
    strangers: dict[ServerConnection, None]

    def admit(self) -> None:
        self.connection.loop.call_soon_threadsafe(self.strangers.pop, self.connection, None)

    def send(self, message: dict[str, Any], then_hang_up: bool = False) -> None:
        connection = self.connection
        asyncio.run_coroutine_threadsafe(self._send(json.dumps(message), then_hang_up), connection.loop)

    async def _send(self, text: str, then_hang_up: bool) -> None:
        connection = self.connection
        if connection.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            connection.transport.abort()
            return
        try:
            await connection.send(text)
            if then_hang_up:
                await connection.close()
        except ConnectionClosed:
            pass  # Its listener reports that.


class Server:
    """What arrives is put into `inbox`, with None when a line is gone, and `wake` is called."""

    def __init__(
        self, ip: str, port: int, language: Callable[[], str], wake: Callable[[], object], name: str = ""
    ) -> None:
        """Raises `OSError` if it cannot listen there. `name` is how tests reach the address."""
        self.page = Page()
        self._socket = socket.create_server((ip, port))
        self.port: int = self._socket.getsockname()[1]
        self.host = (name or ip) + ("" if self.port == 80 else f":{self.port}")
        self.inbox: deque[tuple[Line, Message | None]] = deque()
        self._language, self._wake = language, wake
        self._strangers: dict[ServerConnection, None] = {}  # The oldest first.
        self._closing = asyncio.Event()
        self._started, self._deaf = threading.Event(), threading.Event()
        threading.Thread(target=asyncio.run, args=[self._serve()], name="phones", daemon=True).start()
        self._started.wait()

    def close(self) -> None:
        """Returns once it listens no more. The goodbyes go on in the background."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._deaf.wait(_OPENING_SECONDS)

    async def _serve(self) -> None:
        self._loop, strangers = asyncio.get_running_loop(), self._strangers
        self._started.set()

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                strangers[self] = None
                if len(strangers) > MOST_STRANGERS:  # The oldest goes, so that a phone with a seat gets in.
                    oldest = next(iter(strangers))
                    del strangers[oldest]
                    oldest.transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                strangers.pop(self, None)
                super().connection_lost(error)

        server = await serve(
            self._listen,
            sock=self._socket,
            create_connection=Counted,
            process_request=self._answer,
            compression=None,
            max_size=MOST_BYTES,
            open_timeout=_OPENING_SECONDS,
            close_timeout=_PENALTY_SECONDS,
            ping_interval=None,
            server_header=None,
            logger=_SILENT,
        )
        await self._closing.wait()
        server.close()
        await asyncio.sleep(0)  # In which the task that `close` has made shuts the listening socket.
        self._deaf.set()
        await server.wait_closed()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None opens the socket. No other site may, even if it lends its name to our address."""
        headers, origin = request.headers, f"http://{self.host}"
        if headers.get_all("Host") != [self.host] or headers.get_all("Origin") not in ([], [origin]):
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if request.path == "/socket":
            return None if "Origin" in headers else connection.respond(HTTPStatus.FORBIDDEN, "")
        packed = "gzip" in ",".join(headers.get_all("Accept-Encoding"))
        if not (found := self.page.find(request.path, self._language_of(request), packed)):
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        return Response(HTTPStatus.OK, "OK", self._headers(*found, packed), found[0])

    def _headers(self, content: bytes, kind: str, packed: bool) -> Headers:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            f"connect-src 'self' ws://{self.host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        is_code = not kind.startswith(("image", "font", "audio"))
        headers = Headers(
            {
                "Content-Type": kind,
                "Content-Length": str(len(content)),
                "Content-Security-Policy": policy,
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cache-Control": "no-store" if is_code else "max-age=43200",
                "Connection": "close",
            }
        )
        if packed:
            headers["Content-Encoding"] = "gzip"
        return headers

    def _language_of(self, request: Request) -> str:
        return language_for(",".join(request.headers.get_all("Accept-Language")), self._language())

    async def _listen(self, connection: ServerConnection) -> None:
        assert connection.request
        line = Line(connection, self._language_of(connection.request), self._strangers)
        try:
            await self._read(line)
        except Nonsense:
            self._put(line, None)
            connection.transport.pause_reading()
            await asyncio.sleep(_PENALTY_SECONDS)
            connection.protocol.fail(CloseCode.POLICY_VIOLATION)
            connection.send_data()
            connection.transport.abort()
        except (ConnectionClosed, asyncio.TimeoutError):
            self._put(line, None)

    async def _read(self, line: Line) -> None:
        throttle, has_greeted = Throttle(MESSAGES_AT_ONCE, MESSAGES_A_SECOND), False
        while True:
            message = read_message(await asyncio.wait_for(line.connection.recv(), SILENT_SECONDS))
            if not throttle.take() or isinstance(message, Hello) == has_greeted:
                raise Nonsense("too many, or out of order")
            has_greeted = True
            if isinstance(message, Ping):
                await line.connection.send('{"type": "pong"}')
            else:
                self._put(line, message)

    def _put(self, line: Line, message: Message | None) -> None:
        self.inbox.append((line, message))
        self._wake()
