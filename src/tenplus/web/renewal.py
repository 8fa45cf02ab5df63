"""Browsers drop a cookie after 400 days at most, so opening a page starts that time afresh."""

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tenplus.web import access


class CookieRenewal:
    """Sends back each cookie that `access` accepted during the request."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _opens_a_page(Request(scope)):
            return await self._app(scope, receive, send)
        accepted: set[str] = set()
        scope[access.ACCEPTED_COOKIES] = accepted

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                _renew(Request(scope), accepted, MutableHeaders(scope=message))
            await send(message)

        return await self._app(scope, receive, send_with_cookies)


def _opens_a_page(request: Request) -> bool:
    """A script's request does not count: its late reply could undo a change of seat in another tab."""
    by_script = "application/json" in request.headers.get("accept", "")
    return request.method == "GET" and not by_script


def _renew(request: Request, accepted: set[str], headers: MutableHeaders) -> None:
    is_page = headers.get("content-type", "").startswith("text/html")
    if not is_page or "set-cookie" in headers:
        return
    renewed = Response()
    for name in accepted:
        access.remember(request, renewed, name, request.cookies[name])
    for cookie in renewed.headers.getlist("set-cookie"):
        headers.append("set-cookie", cookie)
