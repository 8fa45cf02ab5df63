"""The web application, put together."""

import importlib
import mimetypes
import pkgutil
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Scope

from tenplus.publishing.discord import CardPoster
from tenplus.publishing.post_queue import PostQueue
from tenplus.publishing.webhooks import WebhookSender
from tenplus.store import Store, campaigns
from tenplus.table.lobby import Lobby
from tenplus.web import api, failures, pages, sign_in
from tenplus.web.access import TheLobby
from tenplus.web.cloudflare import TimelyReplies
from tenplus.web.guard import Guard
from tenplus.web.renewal import CookieRenewal
from tenplus.web.settings import Settings
from tenplus.web.templating import STATIC

_health = APIRouter(tags=["hosting"])


@_health.head("/healthz", include_in_schema=False)
@_health.get("/healthz", operation_id="health", openapi_extra={"security": []})
async def health(lobby: TheLobby) -> dict[str, str]:
    """200 if the database answers, and 503 if not."""
    await lobby.store.read(campaigns.get, "")
    return {"status": "ok"}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        bearer = {"type": "http", "scheme": "bearer", "description": "A seat's token, or for hosting a key."}
        schema["components"]["securitySchemes"] = {"bearer": bearer}
        schema["security"] = [{"bearer": []}]
        return schema


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # One module imports another by its plain address, which must be checked each time.
        versioned = scope["query_string"].startswith(b"v=")
        response.headers["cache-control"] = "max-age=31536000, immutable" if versioned else "no-cache"
        return response


def routers() -> Iterator[APIRouter]:
    yield from (_health, sign_in.router)
    for package in (api, pages):
        for found in pkgutil.iter_modules(package.__path__):
            if router := getattr(importlib.import_module(f"{package.__name__}.{found.name}"), "router", None):
                yield router


def create_app(store: Store, settings: Settings) -> FastAPI:
    lobby = Lobby(store, settings.rate)
    sender = None
    posting: AbstractAsyncContextManager[None] = nullcontext()
    if settings.discord:
        sender = WebhookSender(transport=None, address=settings.share_url)
        queue = PostQueue(lobby, sender)
        lobby.listeners.append(CardPoster(queue, settings.share_url))
        posting = queue.running()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with lobby.running(), posting:
            yield

    # FastAPI's own documentation pages load from a CDN.
    app = _App(title="tenplus", version=version("tenplus"), lifespan=lifespan, docs_url=None, redoc_url=None)
    # Behind a proxy, that redirect would lead from https to http.
    app.router.redirect_slashes = False
    app.state.lobby = lobby
    app.state.settings = settings
    app.state.sender = sender
    for kind in (*failures.EXPECTED, Exception):
        app.add_exception_handler(kind, failures.respond)
    for router in routers():
        app.include_router(router, include_in_schema=router is _health or router.prefix.startswith("/api/"))
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount("/static", _Static(directory=STATIC))
    app.add_middleware(CookieRenewal)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(TimelyReplies)
    app.add_middleware(Guard, settings=settings)
    return app
