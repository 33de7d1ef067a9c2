"""Stand-ins for phones, in a process of their own so that they take none of the window's time.

The arguments are the host, the page's version, the code, and the task: `play`, `watch`, `flood` or `return`.
"""

import asyncio
import json
import sys
import time
from contextlib import suppress
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

WATCHERS = 12
RETURNS = 20
_LONGEST_SECONDS = 120


class Phone:
    def __init__(self, host: str, version: str, code: str) -> None:
        self._host, self._hello = host, {"type": "hello", "version": version, "token": "", "code": code}

    async def come_in(self) -> ClientConnection:
        line = await connect(f"ws://{self._host}/socket", origin=Origin(f"http://{self._host}"), proxy=None)
        await line.send(json.dumps(self._hello))
        self._hello["token"] = json.loads(await line.recv())["token"]
        return line

    async def watch(self) -> None:
        line = await self.come_in()
        while True:
            await line.send('{"type": "ping"}')
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(_drain(line), 2)

    async def flood(self) -> None:
        """It comes back at once each time that it is dropped."""
        while True:
            line = await self.come_in()
            with suppress(ConnectionClosed):
                while True:
                    await line.send('{"type": "cheer", "cheer": "none"}')
                    await asyncio.sleep(0.001)

    async def play(self) -> None:
        """It has both sides, and prints the time of each tap."""
        line, rng = await self.come_in(), Random(0)
        for name in ("Ada", "Ben"):
            await line.send(json.dumps({"type": "sit-as-guest", "name": name}))
        answered: Any = None
        async for text in line:
            game = json.loads(text).get("game")
            if game and game["choices"] and answered != (answered := (game["id"], game["position"])):
                await asyncio.sleep(rng.uniform(0.1, 0.2))
                act = {"game": game["id"], "seat": game["mover"], "position": game["position"]}
                print(time.time(), flush=True)
                await line.send(json.dumps({"type": "act", "action": rng.choice(game["choices"]), **act}))

    async def come_back(self) -> None:
        """Prints the seconds from each new connection to its picture."""
        for _ in range(RETURNS):
            begun = time.perf_counter()
            line = await self.come_in()
            await line.recv()
            print(time.perf_counter() - begun, flush=True)
            line.transport.abort()


async def _drain(line: ClientConnection) -> None:
    async for _ in line:
        pass


async def _run(host: str, version: str, code: str, task: str) -> None:
    first, *others = (Phone(host, version, code) for _ in range(WATCHERS))
    own = {"play": first.play, "watch": first.watch, "flood": first.flood, "return": first.come_back}[task]
    watchers = [other.watch() for other in others if task in ("watch", "flood")]
    await asyncio.wait_for(asyncio.gather(own(), *watchers), _LONGEST_SECONDS)


if __name__ == "__main__":
    asyncio.run(_run(*sys.argv[1:5]))
