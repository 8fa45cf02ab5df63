"""Checks that every request passes, and headers that every response carries."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tenplus.campaigns import limits
from tenplus.campaigns.limits import MB
from tenplus.web.network import is_address
from tenplus.web.settings import Settings

F = TypeVar("F", bound=Callable[..., Any])

#: For a request's body and for a socket's message.
MAX_MESSAGE = 2 * MB

HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    # Not no-referrer, under which browsers post forms with "Origin: null".
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    "x-robots-tag": "noindex",
    "cache-control": "no-store",
}


def takes(size: int) -> Callable[[F], F]:
    """Let a route take a larger body. It should read that itself, once it knows who is sending."""

    def mark(endpoint: F) -> F:
        endpoint.__dict__["max_body"] = size
        return endpoint

    return mark


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public = settings.public_url
        machine = socket.gethostname().lower()
        self._names = {"localhost", urlsplit(settings.public_url or "//localhost").hostname}
        if settings.lan_url:
            self._names |= {machine, f"{machine.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._refusal(scope, headers)
        if scope["type"] == "websocket":
            return await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    sent.setdefault(name, value)
            await send(message)

        body = _LimitedBody(scope, headers, receive)
        return await (refusal or self._app)(scope, body.receive, send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> PlainTextResponse | None:
        host = headers.get("host", "").lower()
        # Another site can point its own name at this machine, but it cannot be a bare address.
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if name not in self._names and not is_address(name) and scope["path"] != "/healthz":
            return PlainTextResponse(
                "This server does not know itself by that name. If it is yours, and behind a tunnel or a "
                "proxy, start it with --public-url and the address that you are using.",
                400,
            )
        if scope.get("method") not in ("GET", "HEAD"):
            ours = (None, f"http://{host}", f"https://{host}", self._public)
            if headers.get("origin") not in ours:
                return PlainTextResponse(
                    "That request came from another site. If this server is behind a tunnel or a proxy, "
                    "start it with --public-url and the address that you are using.",
                    403,
                )
        return None


class _LimitedBody:
    """Receives a request's body, and refuses one that is too large or that has all but stopped."""

    def __init__(self, scope: Scope, headers: Headers, receive: Receive) -> None:
        self._scope = scope
        self._receive = receive
        declared = headers.get("content-length", "")
        self._declared = int(declared) if declared.isdecimal() else 0
        self._received = 0
        self._complete = False
        self._renew_patience()

    async def receive(self) -> Message:
        if self._complete:
            # All that can still come is word that the client has gone.
            return await self._receive()
        self._check_size(self._declared)
        message = await self._receive_in_time()
        self._received += len(message.get("body", b""))
        self._complete = not message.get("more_body")
        self._check_size(self._received)
        if self._received >= self._bytes_due:
            self._renew_patience()
        return message

    async def _receive_in_time(self) -> Message:
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._seconds_left):
                message = await self._receive()
        except TimeoutError:
            reason = "The upload stalled. Check your connection, and send it again."
            raise HTTPException(408, reason, {"connection": "close"}) from None
        # Only time spent waiting for the client counts against it.
        self._seconds_left -= time.monotonic() - began
        return message

    def _renew_patience(self) -> None:
        self._bytes_due = self._received + limits.TRANSFER_BYTES
        self._seconds_left: float = limits.TRANSFER_SECONDS

    def _check_size(self, size: int) -> None:
        # By the time that a body is read, the router has put the route in the scope.
        most = getattr(self._scope.get("endpoint"), "max_body", MAX_MESSAGE)
        if size > most:
            raise HTTPException(413, f"That is too large: the most is {most // MB} MB.")
