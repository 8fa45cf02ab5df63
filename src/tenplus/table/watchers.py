"""Those who are watching a table, and telling them what happens."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from sqlalchemy import Connection

from tenplus.campaigns import limits
from tenplus.campaigns.errors import CampaignGone, LinkRevoked
from tenplus.engine.state import Seat
from tenplus.store import StoreError, notifications, seats
from tenplus.table import queries
from tenplus.table.endings import Ending
from tenplus.table.queries import Opening
from tenplus.table.updates import NOTHING, News, Once, once_each

if TYPE_CHECKING:
    from tenplus.table.live import Table

#: How long other processes go on counting a seat as online after they last heard so.
PRESENCE_SECONDS = 50
_ONLINE = News(parts=frozenset({"online"}))
logger = logging.getLogger(__name__)


class Watcher(Protocol):
    """One connection. None of these may wait, or one slow reader would hold up the table."""

    def open(self, seat: Seat, opening: Opening) -> None: ...

    def tell(self, seat: Seat, news: News, once: Once) -> None: ...

    def close(self, ending: Ending) -> None: ...


class Audience:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._watchers: dict[str, list[Watcher]] = {}
        self._seated: dict[str, tuple[Seat, int]] = {}  # each seat, and the epoch of its links

    @property
    def seats(self) -> frozenset[str]:
        return frozenset(self._watchers)

    async def add(self, watcher: Watcher, seat_id: str, epoch: int) -> None:
        """The opening is read within the table's turn, so the news that follows neither skips nor repeats."""
        table = self._table
        if not table.allows(seat_id):
            raise Ending.TROUBLE.problem()
        async with table.turn:
            if table.deleted:
                raise CampaignGone()
            seat = table.room.seat(seat_id)
            if table.room.seats[seat_id].epoch != epoch:
                raise LinkRevoked()
            most = limits.SPECTATOR_SOCKETS if seat.role == "spectator" else limits.SOCKETS
            if len(self._watchers.get(seat_id, ())) >= most:
                raise Ending.CROWDED.problem()
            opening = await queries.opening(table, seat)
            first, arrived = seat_id not in self._watchers, seat_id not in table.online
            self._watchers.setdefault(seat_id, []).append(watcher)
            self._seated[seat_id] = seat, epoch
            watcher.open(seat, opening)
            if arrived:
                self.tell(lambda other: NOTHING if other.id == seat_id else _ONLINE)
        if first and table.store.shared:
            with suppress(StoreError):
                await table.store.write(_note_presence, table.id, self.seats, None)

    async def remove(self, watcher: Watcher, seat_id: str) -> None:
        watchers = self._watchers.get(seat_id, [])
        if watcher in watchers:
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[seat_id], self._seated[seat_id]
                if seat_id not in self._table.online:
                    self.tell(lambda _: _ONLINE)
        if seat_id not in self._watchers and not self._table.deleted:
            with suppress(StoreError):
                await self._table.store.write(_note_presence, self._table.id, self.seats, seat_id)
                await self._table.catch_up(notifications.ROOM)

    def tell(self, news_for: Callable[[Seat], News]) -> None:
        once = once_each()
        for seat_id, watchers in self._watchers.items():
            seat = self._seated[seat_id][0]
            try:
                if (news := news_for(seat)) != NOTHING:
                    for watcher in watchers:
                        watcher.tell(seat, news, once)
            except Exception:
                logger.exception("A change could not be shown. It is stored, and the seat will load afresh.")
                for watcher in watchers:
                    watcher.close(Ending.TROUBLE)

    async def reopen(self, seat_ids: Iterable[str]) -> None:
        """Send everything again, after a change too broad for news."""
        for seat_id in seat_ids:
            if seat_id not in self._seated:
                continue
            seat = self._seated[seat_id][0]
            try:
                opening = await queries.opening(self._table, seat)
                for watcher in self._watchers.get(seat_id, ()):
                    watcher.open(seat, opening)
            except Exception:
                logger.exception("The table could not be shown. The seat will load afresh.")
                self._dismiss(seat_id, Ending.TROUBLE)

    def review(self) -> list[str]:
        """Close the sockets of cancelled links. Returns the seats whose role has changed."""
        recast = []
        for seat_id, (was, epoch) in list(self._seated.items()):
            member = self._table.room.seats[seat_id]
            if member.revoked or member.epoch != epoch:
                self._dismiss(seat_id, Ending.REVOKED)
                continue
            self._seated[seat_id] = self._table.room.seat(seat_id), epoch
            if member.role != was.role:
                recast.append(seat_id)
        return recast

    def dismiss_all(self, ending: Ending) -> None:
        for seat_id in self.seats:
            self._dismiss(seat_id, ending)

    def _dismiss(self, seat_id: str, ending: Ending) -> None:
        self._seated.pop(seat_id, None)
        for watcher in self._watchers.pop(seat_id, ()):
            watcher.close(ending)


def renew_presence(db: Connection, present: Mapping[str, Iterable[str]]) -> None:
    now = time.time()
    seats.set_present(db, notifications.PROCESS, present, now, now + PRESENCE_SECONDS)


def _note_presence(db: Connection, campaign: str, here: frozenset[str], left: str | None) -> None:
    if left is not None:
        seats.change(db, campaign, left, seen=time.time())
    if db.dialect.name == "postgresql":
        renew_presence(db, {campaign: here})
        notifications.send(db, notifications.ROOM, [campaign])
