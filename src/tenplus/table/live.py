"""A campaign in memory. Commands take turns, and nobody hears of one until it is durable."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from tenplus.campaigns import history, limits, permissions, retries, room, room_commands, talk_commands
from tenplus.campaigns.commands import ERASING, Chat, Done, Request, RoomCommand
from tenplus.campaigns.errors import CampaignGone
from tenplus.campaigns.history import Position
from tenplus.campaigns.room import Room
from tenplus.engine import views
from tenplus.engine.commands import Command, RollDice
from tenplus.engine.dice import SecureDice
from tenplus.engine.events import Event
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import CardView
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.store import Conflict, Store, StoreError, notifications, talk
from tenplus.table import deciding, openings
from tenplus.table.deciding import NewRules
from tenplus.table.endings import Ending
from tenplus.table.openings import Moment
from tenplus.table.pacing import Pace
from tenplus.table.telling import Telling
from tenplus.table.updates import chat_update, room_update
from tenplus.table.watchers import Watchers

#: Given the public cards that a command changed, in the process that stored it. Each is made when read.
Listener: TypeAlias = Callable[["Table", Iterable[CardView]], None]
#: A command that needs no more preparing.
Finished: TypeAlias = Command | RoomCommand | NewRules

PUBLIC = Seat("", "", "spectator")
ATTEMPTS = 20
logger = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        store: Store,
        room: Room,
        position: Position,
        listeners: Sequence[Listener] = (),
        rate: float = 0,
    ) -> None:
        self.id = room.campaign.id
        self.store = store
        self.room = room
        self.position = position
        self.watchers = Watchers()
        #: Seats that are reading a page beside the table, each with when it stops counting as online.
        self.beside: dict[str, float] = {}
        self.pace = Pace()
        self.dice = SecureDice()
        #: Held for each command, first come first served.
        self.turn = asyncio.Lock()
        #: Held while new rules are prepared, so that each change builds on the last. Play goes on meanwhile.
        self.revising = asyncio.Lock()
        self.deleted = False
        #: Set from when a write is sent until memory has it. If that is cut short, storage is asked.
        self.unsure = False
        self._listeners = listeners
        self._allowances: dict[str, limits.Allowance] = defaultdict(lambda: limits.Allowance(rate))

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def present(self) -> frozenset[str]:
        """The seats that are online at this process."""
        return self.watchers.seats.union(self.beside)

    @property
    def online(self) -> frozenset[str]:
        return self.room.elsewhere | self.present

    def now(self) -> Moment:
        return Moment(self.id, self.position, self.room, self.online)

    def allows(self, seat_id: str) -> bool:
        return self._allowances[seat_id].take()

    def charge(self, seat: Seat) -> None:
        """Count a request against the seat's rate, and refuse it past that."""
        if not self.allows(seat.id):
            raise RequestError("That is too much at once. Wait a moment.", 429)

    async def submit(self, seat: Seat, command: Finished) -> Done:
        self.charge(seat)
        return await self.carry_out(seat, command)

    async def carry_out(self, seat: Seat, command: Finished) -> Done:
        """The one way in for every command. Raises a RequestError, or a StoreError, if nothing was done.

        It is decided against memory. If another process has written first, memory catches up and it is
        decided again. A retry is given its first result.
        """
        async with self.turn:
            await self.pace.rest()
            # A refusal is final only if it was decided against all that is stored.
            is_fresh = not self.store.shared
            if self.unsure:
                await self._catch_up()
                is_fresh = True
            for _ in range(ATTEMPTS):
                try:
                    return await self._attempt(seat.id, command)
                except (RequestError, Conflict) as failure:
                    if done := await self._recover(seat.id, command, failure, is_fresh=is_fresh):
                        return done
                is_fresh = True
        raise RequestError("The table is very busy. Try again.", 503)

    async def freshen(self, topic: str | None = None) -> None:
        """Before a read: make sure that nothing acknowledged is missing from memory."""
        await self.pace.rest()
        if self.store.shared or (self.unsure and not self.turn.locked()):
            await self.catch_up(None if self.unsure else topic)
        if self.deleted:
            raise CampaignGone()

    async def catch_up(self, topic: str | None = None) -> None:
        """Read what others have stored: of play, of the room, or with no topic of both."""
        async with self.turn:
            await self._catch_up(topic)

    @property
    def tell(self) -> Telling:
        return Telling(self.now(), self.watchers.everyone(), self.pace)

    # Carrying a command out. Each way checks it, stores it, and only then changes memory and tells the seats.

    async def _attempt(self, seat_id: str, command: Finished) -> Done:
        if self.deleted:
            raise CampaignGone()
        if isinstance(command, Chat):
            return await self._chat(seat_id, command)
        if isinstance(command, Request):
            return await self._change_room(seat_id, command)
        return await self._play(seat_id, command)

    async def _play(self, seat_id: str, command: Command | NewRules) -> Done:
        seat = permissions.player(self.room, seat_id)
        if isinstance(command, RollDice):
            for hearer in command.to or ():
                permissions.require_hearer(self.room, hearer)
        decide = partial(deciding.decide, self.id, self.position, seat, command, self.dice)
        decision = deciding.if_quick(decide, self.pace) or await self.pace.aside(decide)
        self.unsure = True
        await deciding.store(self.store, decision)
        self.unsure = False
        await self._adopt(decision.position, decision.events, new_rules=decision.rules is not None)
        self._announce(decision.events)
        if decision.rules:
            await self._settle()  # the game's name is kept with the room
        return Done(decision.card or None)

    async def _chat(self, seat_id: str, command: Chat) -> Done:
        line = talk_commands.chat_line(self.room, seat_id, command)
        self.unsure = True
        await self.store.write_item(talk.append, line)
        self.unsure = False
        self.room = replace(self.room, chat_mark=line.position)
        self.tell.now(partial(chat_update, line.message))
        return Done()

    async def _change_room(self, seat_id: str, command: RoomCommand) -> Done:
        self.unsure = True
        try:
            done = await self.store.write(room_commands.carry_out, self.id, seat_id, command)
        except RequestError:
            self.unsure = False
            raise
        await self._settle()
        if isinstance(command, ERASING):
            await self.store.scrub()
        return done

    async def _recover(
        self, seat_id: str, command: Finished, failure: Exception, *, is_fresh: bool
    ) -> Done | None:
        """After a failed attempt: a retry's first result, or None to try again. Otherwise it is refused."""
        done = await retries.first_result(self.store, self.id, seat_id, command)
        if done:
            if self.unsure:
                await self._settle()
            return done
        if isinstance(failure, RequestError) and is_fresh:
            raise failure
        position, room = self.position, self.room
        await self._catch_up()
        nobody_else_wrote = self.position is position and self.room == room and not self.deleted
        if isinstance(failure, Conflict) and nobody_else_wrote:
            raise RequestError("That id is in use.")
        return None

    # Bringing memory up to date, and telling the seats.

    async def _settle(self) -> None:
        """After a write that is known to have been kept, so that failing to read it back is no refusal."""
        with suppress(StoreError):
            await self._catch_up()

    async def _catch_up(self, topic: str | None = None) -> None:
        if self.deleted:
            return
        was_unsure, self.unsure = self.unsure, True  # until these reads have worked
        if topic != notifications.PLAY:
            await self._catch_up_with_room()
        if topic != notifications.ROOM and not self.deleted:
            position, events = await self.store.read(history.since, self.id, self.position)
            await self._adopt(position, events, new_rules=position.game is not self.game)
        has_read_everything = topic is None or self.deleted
        self.unsure = was_unsure and not has_read_everything

    async def _catch_up_with_room(self) -> None:
        change = await self.store.read(room.read_change, self.room)
        if change is None:
            self.deleted = True
            self.watchers.dismiss_all(Ending.DELETED)
            return
        was_online = self.online
        self.room = change.after
        in_new_roles = self.watchers.review(self.room)
        if change.after != change.before:
            await self.tell.aside(partial(room_update, change, self.online != was_online))
        await self._reopen(in_new_roles)

    async def _adopt(self, position: Position, events: Sequence[Event], *, new_rules: bool) -> None:
        was, self.position = self.position, position
        if position is was or not self.watchers.seats:
            return
        if new_rules:
            await self._reopen(self.watchers.seats)
        else:
            await self.tell.of_play(was, events)

    async def _reopen(self, seat_ids: Iterable[str]) -> None:
        """Send these seats everything again."""
        for seat_id in seat_ids:
            try:
                seat = self.room.seat(seat_id)
                opening = await self.store.read(openings.read, self.now(), seat)
                for watcher in self.watchers.at(seat_id):
                    watcher.open(seat, replace(opening, moment=self.now()))
            except Exception:
                logger.exception("The table could not be shown. The seat will load afresh.")
                self.watchers.dismiss(seat_id, Ending.TROUBLE)

    def _announce(self, events: Sequence[Event]) -> None:
        for listener in self._listeners:
            try:
                listener(self, _public_cards(self.position, events))
            except Exception:
                logger.exception("A listener failed. The command stands.")


def _public_cards(position: Position, events: Sequence[Event]) -> Iterable[CardView]:
    cards = position.state.cards
    for id in dict.fromkeys(event.card for event in events):
        if id in cards and (view := views.card_view(position.game, position.state, PUBLIC, cards[id])):
            yield view
