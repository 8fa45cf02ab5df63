"""Clients that stop half way."""

import asyncio
import socket
import threading
import time
from contextlib import contextmanager

import pytest
import uvicorn
from starlette.exceptions import HTTPException

from tenplus.campaigns import limits
from tenplus.web.connections import HangingUp, TimedHttp
from tenplus.web.guard import Guard
from tenplus.web.settings import Settings
from tests.support.server import PATIENCE, eventually

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
FLOOD = bytes(32 * limits.MB)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(HangingUp, "patience", 0)
    monkeypatch.setattr(limits, "TRANSFER_SECONDS", 0.05)


@contextmanager
def serving(app, request):
    """Gives a client's socket that has sent `request`, and the set of the server's connections."""
    config = uvicorn.Config(app, http=TimedHttp, ws=HangingUp, lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        # The request is sent first, so that a busy machine cannot make it late.
        client = socket.create_connection(listening.getsockname(), PATIENCE)
        client.sendall(request)
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            with client:
                yield client, server.server_state.connections
        finally:
            server.should_exit = True
            thread.join()


def test_a_socket_that_is_never_read_is_let_go():
    sent = threading.Event()

    async def flood(scope, receive, send):
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "bytes": FLOOD})
        sent.set()

    with serving(flood, UPGRADE) as (_, connections):
        eventually(sent.is_set, "the flood")
        eventually(lambda: not connections, "the server to hang up")


@pytest.mark.parametrize("chunks", [1, 3], ids=["whole", "streamed"])
def test_a_download_that_is_never_read_is_let_go(chunks):
    ended = threading.Event()

    async def flood(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        for left in reversed(range(chunks)):
            await send({"type": "http.response.body", "body": FLOOD, "more_body": left > 0})
        ended.set()

    with serving(flood, GET) as (_, connections):
        eventually(ended.is_set, "the response to end")
        eventually(lambda: not connections, "the server to hang up")


def test_a_request_that_never_ends_is_let_go():
    async def unused(scope, receive, send):
        raise AssertionError

    with serving(unused, GET[:-2]) as (client, _):
        assert client.recv(100) == b""


def test_a_connection_is_kept_between_requests_but_not_through_half_of_one():
    async def answer(scope, receive, send):
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    with serving(answer, GET) as (client, _):
        assert client.recv(1000).startswith(b"HTTP/1.1 204")
        time.sleep(limits.TRANSFER_SECONDS * 5)
        client.sendall(GET)
        assert client.recv(1000).startswith(b"HTTP/1.1 204")
        client.sendall(GET[:-2])
        assert client.recv(100) == b""


def test_a_slow_answer_is_waited_for():
    async def ponder(scope, receive, send):
        await asyncio.sleep(limits.TRANSFER_SECONDS * 5)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    with serving(ponder, GET) as (client, _):
        assert client.recv(100).startswith(b"HTTP/1.1 204")


def test_a_quiet_socket_stays_open():
    async def ponder(scope, receive, send):
        await send({"type": "websocket.accept"})
        await asyncio.sleep(limits.TRANSFER_SECONDS * 5)
        await send({"type": "websocket.send", "text": "still here"})

    with serving(ponder, UPGRADE) as (client, _):
        assert b"still here" in b"".join(iter(lambda: client.recv(1000), b""))


def upload(chunk: bytes, count: int, gap: float) -> int:
    """How much of a body gets past the guard, with `gap` of the time allowed passing before each chunk."""
    messages = [{"type": "http.request", "body": chunk, "more_body": left > 0} for left in range(count)]
    received = []

    async def receive():
        if gap:
            await asyncio.sleep(limits.TRANSFER_SECONDS * gap)
        return messages.pop()

    async def app(scope, receive, send):
        while messages:
            received.append((await receive())["body"])
            await asyncio.sleep(0 if gap else limits.TRANSFER_SECONDS)

    scope = {"type": "http", "method": "POST", "path": "/", "headers": [(b"host", b"localhost")]}
    asyncio.run(Guard(app, Settings("a-key"))(scope, receive, None))
    return sum(map(len, received))


@pytest.mark.parametrize("gap", [1000, 0.3], ids=["stopped", "trickling"])
def test_a_stalled_upload_is_refused(gap):
    with pytest.raises(HTTPException, match="408: The upload stalled"):
        upload(b"a", 100, gap)


def test_an_upload_that_keeps_coming_may_take_any_time():
    assert upload(bytes(limits.TRANSFER_BYTES), 8, 0.2) == 8 * limits.TRANSFER_BYTES


def test_an_upload_is_not_blamed_for_the_servers_own_delays():
    assert upload(b"a", 3, 0) == 3
