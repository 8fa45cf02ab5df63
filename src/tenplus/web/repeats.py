"""Requests that add to a library, and are sent again because their reply was lost.

A library has no receipts, so each process remembers its latest results by their Idempotency-Key header.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cachetools import TTLCache
from fastapi import Request

from tenplus.campaigns.library import Keeper
from tenplus.store.seats import digest

T = TypeVar("T")

_results: TTLCache[tuple[str, ...], asyncio.Future[Any]] = TTLCache(maxsize=1_000, ttl=3_600)


async def first_result(request: Request, keeper: Keeper, work: Callable[[], Awaitable[T]]) -> T:
    """What `work` gives, or gave before. A request that failed, or has no key, is carried out each time."""
    given = request.headers.get("idempotency-key")
    if not given:
        return await work()
    return await only_once((keeper.scope, request.url.path, digest(given)), work)


async def only_once(key: tuple[str, ...], work: Callable[[], Awaitable[T]]) -> T:
    """A second sending gets the first one's result, even if it comes while the first is still at work."""
    if key not in _results:
        _results[key] = asyncio.ensure_future(work())
    try:
        result: T = await asyncio.shield(_results[key])
    except Exception:
        _results.pop(key, None)
        raise
    return result
