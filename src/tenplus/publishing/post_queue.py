"""Keeping each line for Discord in the database until it is sent, so that a restart loses none."""

import asyncio
import logging
import secrets
import sys
import time
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from tenplus.campaigns.errors import CampaignGone
from tenplus.publishing.webhooks import Line, WebhookSender, pieces
from tenplus.store import StoreError, posts
from tenplus.store.posts import Post
from tenplus.table.live import Table
from tenplus.table.lobby import Lobby

TIDY_SECONDS = 20.0
#: How long after a process is killed its posts are left alone, where several share a database.
HOLD_SECONDS = 60.0
logger = logging.getLogger(__name__)


class PostQueue:
    """A line that is sent just as its process is killed may be posted twice."""

    def __init__(self, lobby: Lobby, sender: WebhookSender) -> None:
        self._lobby = lobby
        self._store = lobby.store
        self._sender = sender
        self._process = secrets.token_hex(8)
        self._clock = 0
        self._waiting: set[Post] = set()
        self._done: set[Post] = set()  # and not yet removed from the database
        self._writes: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Takes up what was left unsent, and at the end closes the sender and leaves the rest for others."""
        await self.tidy()
        tidying = asyncio.create_task(self._tidy_forever())
        try:
            yield
        finally:
            tidying.cancel()
            await self._sender.close()
            await asyncio.gather(tidying, *self._writes, return_exceptions=True)
            with suppress(StoreError):
                await self._remove_done()
                await self._hold(until=0)

    def send(self, table: Table, lines: Iterable[Line]) -> None:
        """Returns at once. The lines go to the table's webhook, unless that is changed first."""
        webhook = table.room.campaign.webhook
        new = [
            Post(table.id, self._next_id(), webhook, piece.text, " ".join(piece.mentions))
            for line in lines
            for piece in pieces(line)
        ]
        if not new:
            return
        self._write_soon(self._store.write(posts.add, new, self._process, time.time() + HOLD_SECONDS))
        for post in new:
            self._hand_over(table, post)

    async def tidy(self) -> None:
        """Keep hold of this process's posts, and take over those of any process that has ended."""
        try:
            await self._remove_done()
            await self._hold(until=time.time() + HOLD_SECONDS)
            await self._take_over()
        except StoreError as error:
            logger.warning("%s", error)
        except Exception:
            logger.exception("Waiting posts could not be taken up.")

    async def _tidy_forever(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            await self.tidy()

    async def _hold(self, until: float) -> None:
        if self._waiting:
            await self._store.write(posts.hold, self._process, until)

    async def _take_over(self) -> None:
        # A SQLite file has one server, so any other that holds a post has ended.
        now = time.time() if self._store.shared else sys.float_info.max
        by_campaign: dict[str, list[Post]] = {}
        for post in await self._store.read(posts.abandoned, self._process, now):
            by_campaign.setdefault(post.campaign, []).append(post)
        for campaign, found in by_campaign.items():
            with suppress(CampaignGone):
                table = await self._lobby.table(campaign)
                until = time.time() + HOLD_SECONDS
                for post in await self._store.write(posts.take, found, self._process, now, until):
                    self._hand_over(table, post)

    def _hand_over(self, table: Table, post: Post) -> None:
        def still_wanted() -> bool:
            return table.room.campaign.webhook == post.webhook and not table.deleted

        self._waiting.add(post)
        line = Line(post.text, tuple(post.mentions.split()))
        self._sender.send(post.webhook, [line], still_wanted, partial(self._finish, post))

    def _finish(self, post: Post) -> None:
        self._waiting.discard(post)
        self._done.add(post)
        # The lines of a message finish together, and one write removes them all.
        if len(self._done) == 1:
            self._write_soon(self._remove_done())

    async def _remove_done(self) -> None:
        while done := list(self._done):
            await self._store.write(posts.remove, done)
            self._done.difference_update(done)

    def _write_soon(self, write: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            # Posting goes on from memory, and the writer logs why it failed.
            with suppress(StoreError):
                await write

        task = asyncio.create_task(quietly())
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)

    def _next_id(self) -> str:
        self._clock = max(self._clock + 1, time.time_ns())
        return f"{self._clock:020}-{self._process}"
