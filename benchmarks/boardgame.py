"""boardgame.io, the peer: its server, and a table that speaks Socket.IO as its own client does."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks import processes
from benchmarks.page import PLAYERS
from benchmarks.sockets import Table, new_id, open_socket

PEER = Path(__file__).with_name("peer")
SEATS = 1 + len(PLAYERS)


class Match(Table):
    def __init__(self, id: str, sockets: list[ClientConnection]) -> None:
        super().__init__(sockets, b'42/table,["update"')
        self._id = id

    async def move(self) -> float:
        id, player = new_id(), 1 + self.moves % len(PLAYERS)
        action = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [id], "playerID": str(player)}}
        seconds = await self.announce(player, _event("update", action, self.moves, self._id, str(player)), id)
        self.moves += 1
        return seconds


class Server:
    def __init__(self, process: psutil.Process, port: int) -> None:
        self.process = process
        self._port = port

    async def table(self) -> Match:
        """The first to sit down makes the match."""
        match = new_id()
        return Match(match, [await self._sit(match, player) for player in range(SEATS)])

    async def _sit(self, match: str, player: int) -> ClientConnection:
        socket = await open_socket(self._port, "/socket.io/?EIO=4&transport=websocket")
        await socket.recv()
        await socket.send("40/table,")
        await socket.recv()
        await socket.send(_event("sync", match, str(player), None, SEATS))
        while not (await socket.recv(decode=False)).startswith(b'42/table,["sync"'):
            pass
        return socket


@contextmanager
def serve(folder: Path, *, files: bool) -> Iterator[Server]:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise SystemExit("This benchmark runs boardgame.io, which needs Node and npm.")
    if not all((PEER / "node_modules" / name).is_dir() for name in ("boardgame.io", "node-persist")):
        options = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run([npm, "install", *options], cwd=PEER, stdout=sys.stderr, check=True)
    command = [node, str(PEER / "server.js")]
    if files:
        command.append(str(folder / "flat-files"))
    with processes.running(command, folder, {"NODE_ENV": "production"}) as (process, port):
        yield Server(process, port)


def _event(*parts: object) -> str:
    return f"42/table,{json.dumps(parts)}"
