"""All the campaigns of one process: starting them, letting people in, and keeping live ones in memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL, Connection

from tenplus.campaigns import claiming, following, history, limits, room, seating
from tenplus.campaigns.commands import ID
from tenplus.campaigns.errors import CampaignGone, LinkRevoked
from tenplus.campaigns.keeping import Admission, require_kept, require_space
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.permissions import require_unarchived
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.errors import RequestError
from tenplus.store import Store, StoreError, campaigns, notifications, seats
from tenplus.store.campaigns import Campaign
from tenplus.store.seats import INVITE, Member
from tenplus.table import presence
from tenplus.table.live import Listener, Table
from tenplus.text import one_line

T = TypeVar("T")

IDLE_SECONDS = 60.0
SWEEP_SECONDS = 20.0
_NO_INVITE = "This invite no longer works. Ask the GM for a new one."
#: All who hold an invite share one seat's allowance of requests.
_INVITED = Seat(INVITE, "", "spectator")
logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Visit:
    """A seat at a table, whose link has been checked."""

    table: Table
    seat: Seat
    epoch: int = 0


class Lobby:
    def __init__(self, store: Store, rate: float = limits.RATE) -> None:
        self.store = store
        self.library = Library(store)
        self.listeners: list[Listener] = []
        self._rate = rate
        # Whoever still holds a table keeps it the only one for its campaign, however long it has been idle.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._used: dict[str, tuple[Table, float]] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._hinted: set[tuple[str, str | None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        loop = asyncio.get_running_loop()
        listener = None
        if isinstance(self.store.place, URL):
            listener = notifications.Listener(
                self.store.place,
                heard=lambda topic, campaign: loop.call_soon_threadsafe(self._look_at, campaign, topic),
                missed=lambda: loop.call_soon_threadsafe(self._look_at_all),
            )
        self._start(self._sweep_forever())
        try:
            yield self
        finally:
            if listener:
                await asyncio.to_thread(listener.stop)
            for chore in self._chores:
                chore.cancel()
            await asyncio.gather(*self._chores, return_exceptions=True)

    @property
    def live(self) -> list[str]:
        """The campaigns kept in memory."""
        return list(self._used)

    async def table(self, campaign: str) -> Table:
        table = self._tables.get(campaign)
        if table is None:
            if campaign not in self._loading:
                self._loading[campaign] = asyncio.create_task(self._load(campaign))
            table = await asyncio.shield(self._loading[campaign])
        self._used[campaign] = table, time.monotonic()
        await table.freshen()
        return table

    async def visit(self, token: str, campaign: str | None = None) -> Visit:
        link = await self.store.read(seats.follow, token)
        if link is None or link.epoch is None or campaign not in (None, link.campaign):
            raise LinkRevoked()
        table = await self.table(link.campaign)
        return Visit(table, table.room.seat(link.seat), link.epoch)

    async def campaigns(self, keeper: Keeper) -> list[Campaign]:
        return await self.store.read(campaigns.listed, None if keeper.is_host else keeper.scope)

    async def create(
        self, keeper: Keeper, name: str, game_id: str, gm_name: str = GM_SEAT.name, token: str = ""
    ) -> Admission:
        game, text = await self.library.game_and_text(keeper, game_id)
        name = _name(name or game.name)
        campaign = Campaign(seating.new_id(), keeper.scope, name, one_line(game.name), time.time())
        gm = Member(GM_SEAT.id, _name(gm_name or GM_SEAT.name), "gm", campaign.created)

        def start(db: Connection) -> str:
            require_space(db, keeper)
            campaigns.add(db, campaign)
            revision = history.revision_of(game, text)
            history.begin(db, campaign.id, revision)
            following.follow(db, campaign.id, game_id, game.revision, revision)
            seats.add(db, campaign.id, gm)
            return seating.mint(db, campaign.id, gm.id, token)

        return Admission(campaign.id, gm.id, await self.store.write(start))

    async def enter(self, keeper: Keeper, campaign: str) -> Admission:
        """A new link to the GM's seat, for the host or whoever started the campaign."""

        def let_in(db: Connection) -> Admission:
            require_kept(db, keeper, campaign)
            gm = room.first_gm(seats.listed(db, campaign))
            return Admission(campaign, gm, seating.mint(db, campaign, gm))

        return await self.store.write(let_in)

    async def invited(self, token: str) -> Table:
        """The table that an invite is for. Looking uses nothing up."""
        link = await self.store.read(seats.follow, token)
        if link is None or link.seat != INVITE:
            raise RequestError(_NO_INVITE, 404)
        return await self.table(link.campaign)

    async def join(self, invite: str, name: str, token: str = "") -> Admission:
        def sit(db: Connection, held: room.Room) -> Admission:
            campaign, seat = held.campaign.id, seating.new_id()
            require_unarchived(held)
            seating.add(db, held, seat, _name(name), "player")
            return Admission(campaign, seat, seating.mint(db, campaign, seat, token))

        return await self._by_invite(invite, sit)

    async def claim(self, invite: str, seat: str, token: str, earlier_token: str) -> str:
        """Ask the GM for a seat back. Returns the token that will open it if they agree."""
        return await self._by_invite(
            invite, lambda db, held: claiming.ask(db, held, seat, token, earlier_token)
        )

    async def withdraw_claim(self, invite: str, token: str) -> None:
        await self._by_invite(invite, lambda db, held: claiming.withdraw(db, held.campaign.id, token))

    async def _by_invite(self, invite: str, change: Callable[[Connection, room.Room], T]) -> T:
        """Change the room for someone who has only an invite, and tell the table."""
        table = await self.invited(invite)
        table.charge(_INVITED)

        def write(db: Connection) -> T:
            held = room.hold(db, table.id)
            if seats.follow(db, invite) is None:
                raise RequestError(_NO_INVITE, 404)
            return change(db, held)

        result = await self.store.write(write)
        with suppress(StoreError):
            await table.catch_up(notifications.ROOM)
        return result

    async def sweep(self) -> None:
        """Let idle tables go, and make good any write or hint that went astray."""
        now = time.monotonic()
        present = {}
        for campaign, (table, used) in list(self._used.items()):
            if table.present:
                self._used[campaign] = table, now
                present[campaign] = table.present
            elif table.deleted or now - used >= IDLE_SECONDS:
                del self._used[campaign]
        # A few at a time, since every table's commands wait behind each write.
        watching = iter(present.items())
        while self.store.shared and (some := dict(islice(watching, 10))):
            await self.store.write(presence.renew, some)
        for campaign in present:
            if (watched := self._tables.get(campaign)) and (self.store.shared or watched.unsure):
                await watched.catch_up()

    async def _load(self, campaign: str) -> Table:
        def read(db: Connection) -> tuple[room.Room, history.Position]:
            if not ID.fullmatch(campaign) or (found := room.read(db, campaign)) is None:
                raise CampaignGone()
            return found, history.load(db, campaign)

        try:
            table = Table(self.store, *await self.store.read(read), self.listeners, self._rate)
            self._tables[campaign] = table
            return table
        finally:
            del self._loading[campaign]

    async def _sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except StoreError as error:
                logger.warning("%s", error)
            except Exception:
                logger.exception("Tidying up failed.")

    def _look_at_all(self) -> None:
        for campaign in list(self._tables):
            self._look_at(campaign, None)

    def _look_at(self, campaign: str, topic: str | None) -> None:
        """Many hints make one look, as long as it has not begun."""
        table = self._tables.get(campaign)
        if table is None or (campaign, topic) in self._hinted:
            return
        self._hinted.add((campaign, topic))

        async def look() -> None:
            async with table.turn:
                self._hinted.discard((campaign, topic))
            with suppress(StoreError):  # the table is now unsure, and the next sweep tries again
                await table.catch_up(topic)

        self._start(look())

    def _start(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


def _name(text: str) -> str:
    name = one_line(text)
    if not name:
        raise RequestError("Please give a name.", 422)
    if len(name) > limits.NAME:
        raise RequestError(f"A name can be at most {limits.NAME} characters long.", 422)
    return name
