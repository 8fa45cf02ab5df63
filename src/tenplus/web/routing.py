"""What every route of the API shares: its prefix, strict JSON, and the refusals that it documents."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.exceptions import HTTPException

from tenplus.web.failures import Failure


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Read as the socket reads: Python's own parser lets through text that cannot be stored."""
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(400, f"That is not JSON: {error}.") from None


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return strictly


def strict_router() -> APIRouter:
    """For JSON that only the pages' own scripts send."""
    return APIRouter(route_class=_StrictRoute)


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api/v1",
        tags=[tag],
        route_class=_StrictRoute,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Failure, "description": "Refused. Nothing has changed."},
            503: {"model": Failure, "description": "The database is full or out of reach."},
        },
    )
