"""Sitting down at a table and leaving it, and telling the others who is here."""

import asyncio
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
#: How long a page beside the table keeps a seat online. Such pages ask again every few seconds.
BESIDE_SECONDS = 20
_lingering: set[asyncio.Task[None]] = set()  # the event loop keeps no task alive by itself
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
    if not was_here:
        await _tell_other_processes(table)


async def leave(table: Table, watcher: Watcher, seat_id: str) -> None:
    if table.watchers.remove(watcher, seat_id) and seat_id not in table.online:
        async with table.turn:  # so as not to overtake an update that is being prepared
            table.tell.now(lambda _: _ONLINE)
    if seat_id not in table.watchers.seats and not table.deleted:
        with suppress(StoreError):
            await table.store.write(_record, table.id, table.present, seat_id)
            await table.catch_up(notifications.ROOM)


def stay_beside(table: Table, seat_id: str) -> None:
    """A seat that is online stays so while it reads a page beside the table, and one that is away stays away.

    Otherwise going away just as a line or veil appears would show who wrote it.
    """
    if seat_id not in table.online:
        return
    if seat_id not in table.beside:
        task = asyncio.create_task(_linger(table, seat_id))
        _lingering.add(task)
        task.add_done_callback(_lingering.discard)
    table.beside[seat_id] = time.monotonic() + BESIDE_SECONDS


async def _linger(table: Table, seat_id: str) -> None:
    await _tell_other_processes(table)
    while (left := table.beside[seat_id] - time.monotonic()) > 0:
        await asyncio.sleep(left)
    del table.beside[seat_id]
    async with table.turn:
        if seat_id not in table.online:
            table.tell.now(lambda _: _ONLINE)
    await _tell_other_processes(table)


async def _tell_other_processes(table: Table) -> None:
    if table.store.shared and not table.deleted:
        with suppress(StoreError):
            await table.store.write(_record, table.id, table.present, None)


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
