"""Who is asking. A browser shows its cookie, and a program the same token as a Bearer."""

import hmac
import re
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection

from tenplus.campaigns import library
from tenplus.campaigns.keeping import Admission
from tenplus.campaigns.seating import new_token
from tenplus.errors import RequestError
from tenplus.store.seats import digest
from tenplus.table.lobby import Lobby, Visit
from tenplus.web.settings import Settings

SEAT_COOKIE = "tenplus-seat-"
KEY_COOKIE = "tenplus-key"
#: Where a request's scope lists the cookies that proved good, for `renewal`.
ACCEPTED_COOKIES = "tenplus.accepted_cookies"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_PERSONAL = re.compile(r"[A-Za-z0-9_-]{16,64}")


async def the_lobby(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.app.state.lobby
    return lobby


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


async def visit(connection: HTTPConnection, campaign: str) -> Visit:
    token = _bearer(connection) or connection.cookies.get(SEAT_COOKIE + campaign)
    if not token:
        raise RequestError("You have no seat at this table yet. Open your own link, or the GM's invite.", 401)
    found = await (await the_lobby(connection)).visit(token, campaign)
    _accept(connection, SEAT_COOKIE + campaign, token)
    return found


async def seats_held(connection: HTTPConnection) -> list[Visit]:
    """The seats that this browser has, and that still work."""
    lobby, held = await the_lobby(connection), []
    for name, token in connection.cookies.items():
        if name.startswith(SEAT_COOKIE):
            try:
                held.append(await lobby.visit(token, name.removeprefix(SEAT_COOKIE)))
            except RequestError:
                continue
            _accept(connection, name, token)
    return held


def keeper_of(settings: Settings, key: str) -> library.Keeper | None:
    """The host's key, or the create-only key with a dot and a secret of one GM's own after it."""
    if _same(key, settings.host_key):
        return library.HOST
    shared, _, personal = key.rpartition(".")
    if settings.create_key and _same(shared, settings.create_key) and _PERSONAL.fullmatch(personal):
        return library.Keeper(digest(personal))
    return None


def personalised(settings: Settings, key: str, held: str = "") -> str:
    """The bare create-only key is everyone's, so it gains a secret: the one in `held`, or a new one."""
    if not (settings.create_key and _same(key, settings.create_key)):
        return key
    if _same(held, settings.host_key):
        return held
    _, dot, personal = held.rpartition(".")
    if dot and _PERSONAL.fullmatch(personal):
        return f"{key}.{personal}"
    return f"{key}.{new_token()}"


async def maybe_keeper(connection: HTTPConnection) -> library.Keeper | None:
    key = _bearer(connection) or connection.cookies.get(KEY_COOKIE, "")
    settings = settings_of(connection)
    if settings.create_key and _same(key, settings.create_key):
        raise RequestError(
            "After the create-only key, put a dot and 16 to 64 random letters of your own.", 401
        )
    found = keeper_of(settings, key)
    if found:
        _accept(connection, KEY_COOKIE, key)
    return found


async def keeper(connection: HTTPConnection) -> library.Keeper:
    if found := await maybe_keeper(connection):
        return found
    raise RequestError("That needs the host's key. Open the link that `tenplus serve` printed.", 401)


def admit(request: Request, response: Response, admission: Admission) -> None:
    remember(request, response, SEAT_COOKIE + admission.campaign, admission.token)


def sit_down(request: Request, admission: Admission) -> Response:
    """Give the browser the seat, and send it to the table."""
    response = RedirectResponse(f"/c/{admission.campaign}", 303)
    admit(request, response, admission)
    return response


def remember(request: Request, response: Response, cookie: str, value: str) -> None:
    public = settings_of(request).public_url or ""
    secure = request.url.scheme == "https" or public == f"https://{request.headers.get('host')}"
    # Lax, or a link followed from a chat app would arrive without it.
    response.set_cookie(cookie, value, _COOKIE_SECONDS, httponly=True, secure=secure, samesite="lax")


def _accept(connection: HTTPConnection, cookie: str, token: str) -> None:
    """Note that a token proved good, if it came in this cookie."""
    if ACCEPTED_COOKIES in connection.scope and connection.cookies.get(cookie) == token:
        connection.scope[ACCEPTED_COOKIES].add(cookie)


def _bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _same(given: str, key: str) -> bool:
    return hmac.compare_digest(digest(given), digest(key))


TheLobby = Annotated[Lobby, Depends(the_lobby)]
At = Annotated[Visit, Depends(visit)]
Keeper = Annotated[library.Keeper, Depends(keeper)]
MaybeKeeper = Annotated[library.Keeper | None, Depends(maybe_keeper)]
