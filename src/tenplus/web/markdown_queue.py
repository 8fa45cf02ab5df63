"""Formatting Markdown on a server: off the event loop, one text at a time, with campaigns taking turns."""

import asyncio
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from markupsafe import Markup

from tenplus.campaigns import limits
from tenplus.errors import RequestError
from tenplus.web import markdown

_CACHE_BYTES = 32 * limits.MB
_ENTRY_OVERHEAD = 500  # bytes
_MOST_WAITED = 10  # seconds
# A blank line ends a block, unless it lies between two items of one list.
_END_OF_BLOCK = re.compile(r"\n\n(?!- )")


class _Request(NamedTuple):
    text: str
    campaign: str
    top: int


class _Formatted(NamedTuple):
    html: Markup
    size: int  # in memory, with the text that it is filed under


# One thread, since each busy thread slows the event loop, and each text being formatted takes memory.
_thread = ThreadPoolExecutor(1, "tenplus-markdown")
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_cache: LRUCache[_Request, _Formatted] = LRUCache(_CACHE_BYTES, getsizeof=lambda entry: entry.size)


async def render(text: str, campaign: str, top: int = 3) -> Markup:
    """Like `markdown.render`. Raises a 503 if the campaign's earlier texts keep this one waiting too long."""
    request = _Request(text, campaign, top)
    if request in _cache:
        return _cache[request].html
    # A campaign has at most one text in the thread's queue, so it cannot crowd out the others.
    turn = _turns.setdefault(campaign, asyncio.Lock())
    try:
        async with asyncio.timeout(_MOST_WAITED):
            await turn.acquire()
    except TimeoutError:
        raise RequestError("This campaign has too much text waiting to be shown. Try again.", 503) from None
    try:
        return await _format_once(request)
    finally:
        turn.release()


async def render_journal(text: str, campaign: str, top: int) -> Markup:
    """A journal has no greatest length, so it is formatted in pieces of about a note's length."""
    shown = []
    done = 0
    for piece in _pieces(text):
        if done + len(piece) > limits.JOURNAL_FORMATTED:
            reason = f"only {limits.JOURNAL_FORMATTED:,} characters of a session are formatted"
            shown.append(await asyncio.to_thread(markdown.as_typed, text[done:], reason))
            break
        shown.append(await render(piece, campaign, top))
        done += len(piece)
    return Markup().join(shown)


async def _format_once(request: _Request) -> Markup:
    # Everyone at a table opens a note together, and the first of them has it formatted for the rest.
    if request in _cache:
        return _cache[request].html
    html = await asyncio.wrap_future(_thread.submit(markdown.render, *request))
    size = sys.getsizeof(request.text) + sys.getsizeof(html) + _ENTRY_OVERHEAD
    if size <= _cache.maxsize:
        _cache[request] = _Formatted(html, size)
    return html


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while gap := _END_OF_BLOCK.search(text, start + limits.NOTE):
        yield text[start : gap.end()]
        start = gap.end()
    yield text[start:]
