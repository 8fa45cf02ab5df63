"""Requests that add to a library, and are sent again because their reply was lost.

A library has no receipts, so each process remembers its latest results by their Idempotency-Key header.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cachetools import TTLCache
from fastapi import Request

from tenplus.campaigns.library import Keeper
from tenplus.store.seats import digest

T = TypeVar("T")

_results: TTLCache[tuple[str, str, str], Any] = TTLCache(maxsize=1_000, ttl=3_600)


async def first_result(request: Request, keeper: Keeper, work: Callable[[], Awaitable[T]]) -> T:
    """What `work` gives, or gave before. A request that failed, or has no key, is carried out each time."""
    given = request.headers.get("idempotency-key")
    if not given:
        return await work()
    key = keeper.scope, request.url.path, digest(given)
    result: T | None = _results.get(key)
    if result is None:
        result = _results[key] = await work()
    return result
