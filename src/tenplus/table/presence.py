"""Sitting down at a table and leaving it, and telling the others who is here."""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from tenplus.campaigns import limits
from tenplus.campaigns.errors import CampaignGone, LinkRevoked
from tenplus.engine.state import Seat
from tenplus.store import StoreError, notifications, seats
from tenplus.table import openings
from tenplus.table.endings import Ending
from tenplus.table.live import Table
from tenplus.table.updates import NOTHING, Update
from tenplus.table.watchers import Watcher

#: How long other processes go on counting a seat as online after they last heard so.
PRESENCE_SECONDS = 50
_ONLINE = Update(parts=frozenset({"online"}))


async def arrive(table: Table, watcher: Watcher, seat_id: str, epoch: int) -> None:
    """The opening is read within the table's turn, so the updates that follow neither skip nor repeat."""
    if not table.allows(seat_id):
        raise Ending.TROUBLE.problem()
    async with table.turn:
        seat = _admitted(table, seat_id, epoch)
        opening = await table.store.read(openings.read, table.now(), seat)
        was_here, was_online = seat_id in table.watchers.seats, seat_id in table.online
        table.watchers.add(watcher, seat, epoch)
        # Others may have left while it was read, and this seat has come.
        watcher.open(seat, replace(opening, moment=table.now()))
        if not was_online:
            table.tell.now(lambda other: NOTHING if other.id == seat_id else _ONLINE)
    if table.store.shared and not was_here:
        with suppress(StoreError):
            await table.store.write(_record, table.id, table.watchers.seats, None)


async def leave(table: Table, watcher: Watcher, seat_id: str) -> None:
    if table.watchers.remove(watcher, seat_id) and seat_id not in table.online:
        async with table.turn:  # so as not to overtake an update that is being prepared
            table.tell.now(lambda _: _ONLINE)
    if seat_id not in table.watchers.seats and not table.deleted:
        with suppress(StoreError):
            await table.store.write(_record, table.id, table.watchers.seats, seat_id)
            await table.catch_up(notifications.ROOM)


def renew(db: Connection, present: Mapping[str, Iterable[str]]) -> None:
    """Tell other processes which seats of these campaigns are online at this one."""
    now = time.time()
    seats.set_present(db, notifications.PROCESS, present, now, now + PRESENCE_SECONDS)


def _admitted(table: Table, seat_id: str, epoch: int) -> Seat:
    if table.deleted:
        raise CampaignGone()
    seat = table.room.seat(seat_id)
    if table.room.seats[seat_id].epoch != epoch:
        raise LinkRevoked()
    most = limits.SPECTATOR_SOCKETS if seat.role == "spectator" else limits.SOCKETS
    if len(table.watchers.at(seat_id)) >= most:
        raise Ending.CROWDED.problem()
    return seat


def _record(db: Connection, campaign: str, here: frozenset[str], left: str | None) -> None:
    if left is not None:
        seats.change(db, campaign, left, seen=time.time())
    if db.dialect.name == "postgresql":
        renew(db, {campaign: here})
        notifications.send(db, notifications.ROOM, [campaign])
