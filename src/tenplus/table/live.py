"""A campaign in memory. Commands take turns, and nobody hears of one until it is durable."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from sqlalchemy import Connection

from tenplus.campaigns import custom_moves, history, limits, permissions, room, room_commands
from tenplus.campaigns.commands import (
    ID,
    ChangePack,
    DeleteCampaign,
    DeleteChat,
    DeleteNote,
    DeletePicture,
    Done,
    MoveCommand,
    RemoveMove,
    Request,
    RoomCommand,
)
from tenplus.campaigns.errors import CampaignGone
from tenplus.campaigns.history import Position
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.room import Room
from tenplus.engine import views
from tenplus.engine.commands import Command, Refusal, TakePack
from tenplus.engine.decide import decide
from tenplus.engine.dice import SecureDice
from tenplus.engine.events import Event
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import CardView
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.store import Conflict, Store, StoreError, campaigns, log, notifications
from tenplus.store.campaigns import Revision
from tenplus.store.log import Append, Commit
from tenplus.table.endings import Ending
from tenplus.table.sheet_memory import SheetMemory
from tenplus.table.updates import PlayChange, room_news
from tenplus.table.watchers import Audience
from tenplus.text import one_line

#: Given the public cards that a command changed, in the process that stored it. Each is made when read.
Listener: TypeAlias = Callable[["Table", Iterable[CardView]], None]

PUBLIC = Seat("", "", "spectator")
_ATTEMPTS = 20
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
        self.library = Library(store)
        self.room = room
        self.position = position
        self.audience = Audience(self)
        self.dice = SecureDice()
        #: Held for each command, first come first served.
        self.turn = asyncio.Lock()
        self.deleted = False
        #: Set from when a write is sent until memory has it. If that is cut short, storage is asked.
        self.unsure = False
        self._listeners = listeners
        self._sheets_seen = SheetMemory()
        self._allowances: dict[str, limits.Allowance] = defaultdict(lambda: limits.Allowance(rate))

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def online(self) -> frozenset[str]:
        return self.room.elsewhere | self.audience.seats

    @property
    def keeper(self) -> Keeper:
        return Keeper(self.room.campaign.scope)

    def allows(self, seat_id: str) -> bool:
        return self._allowances[seat_id].take()

    def charge(self, seat: Seat) -> None:
        if not self.allows(seat.id):
            raise RequestError("That is too much at once. Wait a moment.", 429)

    async def submit(self, seat: Seat, command: Command | RoomCommand | ChangePack | MoveCommand) -> Done:
        """The one way in for every command. Raises a RequestError, or a StoreError, if nothing was done."""
        self.charge(seat)
        if isinstance(command, ChangePack):
            permissions.require_gm(seat)
            game, text = await self.library.chosen(self.keeper, command.text, command.game)
            async with self.turn:
                return await self._play(
                    seat.id, TakePack(id=command.id), (game, history.revision_of(game, text)), command.was
                )
        if isinstance(command, TakePack) or not ID.fullmatch(command.id):
            raise RequestError("A command's id is up to 64 letters, digits, dashes and underscores.", 422)
        async with self.turn:
            if isinstance(command, Request) and not isinstance(command, MoveCommand):
                return await self._keep_house(seat.id, command)
            return await self._play(seat.id, command)

    async def freshen(self) -> None:
        """Before a read: make sure that nothing acknowledged is missing from memory."""
        if self.store.shared or (self.unsure and not self.turn.locked()):
            await self.catch_up()
        if self.deleted:
            raise CampaignGone()

    async def catch_up(self, topic: str | None = None) -> None:
        async with self.turn:
            await self._catch_up(topic)

    async def _play(
        self,
        seat_id: str,
        command: Command | MoveCommand,
        pack: tuple[Game, Revision] | None = None,
        expected: str | None = None,
    ) -> Done:
        fresh = self.unsure
        if self.unsure:
            await self._catch_up()
        for _ in range(_ATTEMPTS):
            was = self.position
            game = pack[0].with_earlier(_in_use(was)) if pack else was.game
            try:
                if expected not in (None, was.revision):
                    raise RequestError("The rules have changed since you looked. See what changes again.")
                if isinstance(command, MoveCommand):
                    pack, game, events = await self._revise(self._player(seat_id), command)
                else:
                    events = self._decide(game, self._player(seat_id), command)
            except RequestError:
                # A retry is known by the log, which is not asked until a command fails: most never do.
                if done := await self._first_result(seat_id, command.id):
                    return done
                if fresh or not self.store.shared:
                    raise
            else:
                card = next(
                    (e.card for e in events if e.card == command.id), events[0].card if events else ""
                )
                revision = pack[1].revision if pack else was.revision
                commit = Commit(
                    was.sequence + 1, command.id, seat_id, revision, card, time.time(), history.encode(events)
                )
                position, append = history.advance(self.id, was, commit, events, game)
                if await self._append(append, pack):
                    await self._adopt(position, events)
                    self._announce(events)
                    if pack:
                        await self._settle()
                    return Done(card or None)
                if done := await self._first_result(seat_id, command.id):
                    await self._settle()
                    return done
            await self._catch_up()
            fresh = True
        raise RequestError("The table is very busy. Try again.", 503)

    def _player(self, seat_id: str) -> Seat:
        """The seat, if it may play just now."""
        if self.deleted:
            raise CampaignGone()
        seat = self.room.seat(seat_id)
        permissions.require_writer(seat)
        permissions.require_unarchived(self.room)
        if self.room.paused and not seat.is_gm:
            raise RequestError("The table is paused. The GM will resume play when everyone is ready.")
        return seat

    async def _revise(
        self, seat: Seat, command: MoveCommand
    ) -> tuple[tuple[Game, Revision], Game, Sequence[Event]]:
        was = self.position
        text = (await self.store.read(campaigns.revision, self.id, was.revision)).text
        revised = await asyncio.to_thread(custom_moves.revise, was.game, text, was.state, seat, command)
        game = revised.game.with_earlier([was.game, *_in_use(was)])
        knowing = was.game if isinstance(command, RemoveMove) else game  # so that the log can name the move
        # `revise` has checked that the seat may make this one change, which the engine leaves to GMs.
        events = self._decide(knowing, replace(seat, role="gm"), revised.command)
        return (revised.game, history.revision_of(revised.game, revised.text)), game, events

    def _decide(self, game: Game, seat: Seat, command: Command) -> Sequence[Event]:
        outcome = decide(game, self.state, command, self.dice, seat)
        if isinstance(outcome, Refusal):
            raise RequestError(outcome.reason, allowable=outcome.allowable)
        return outcome

    async def _append(self, append: Append, pack: tuple[Game, Revision] | None) -> bool:
        self.unsure = True
        try:
            if pack:
                await self.store.write(_append_with_pack, append, *pack)
            else:
                await self.store.write_item(log.append, append)
        except Conflict:
            return False
        self.unsure = False
        return True

    async def _first_result(self, seat_id: str, command: str) -> Done | None:
        first = await self.store.read(log.find, self.id, command)
        if first and first.seat != seat_id:
            raise RequestError("Someone else's command had that id. Make a new one.")
        return Done(first.card or None) if first else None

    async def _keep_house(self, seat_id: str, command: RoomCommand) -> Done:
        was_unsure, self.unsure = self.unsure, True
        try:
            done = await self.store.write(room_commands.carry_out, self.id, seat_id, command)
        except RequestError:
            self.unsure = was_unsure
            raise
        except Conflict:
            await self._settle()
            raise (CampaignGone() if self.deleted else RequestError("That id is in use.")) from None
        await self._settle()
        if isinstance(command, DeleteCampaign | DeleteChat | DeleteNote | DeletePicture):
            await self.store.scrub()
        return done

    async def _settle(self) -> None:
        """After a write that is known to have been kept, so that failing to read it back is no refusal."""
        with suppress(StoreError):
            await self._catch_up()

    async def _catch_up(self, topic: str | None = None) -> None:
        if self.deleted:
            return
        was_unsure, self.unsure = self.unsure, True
        if topic != notifications.PLAY:
            change = await self.store.read(room.read_change, self.room)
            if change is None:
                self.deleted, self.unsure = True, False
                self.audience.dismiss_all(Ending.DELETED)
                return
            online = self.online
            self.room = change.after
            recast = self.audience.review()
            moved = self.online != online
            self.audience.tell(lambda seat: room_news(change, seat, moved))
            await self.audience.reopen(recast)
        if topic != notifications.ROOM:
            await self._adopt(*await self.store.read(history.since, self.id, self.position))
        self.unsure = was_unsure and topic is not None

    async def _adopt(self, position: Position, events: Sequence[Event]) -> None:
        was, self.position = self.position, position
        if position is was or not self.audience.seats:
            return
        if position.game is not was.game:
            await self.audience.reopen(self.audience.seats)
        else:
            self.audience.tell(PlayChange(was, position, events, self._sheets_seen).news)

    def _announce(self, events: Sequence[Event]) -> None:
        game, state = self.game, self.state
        for listener in self._listeners:
            cards = (
                state.cards[card] for card in dict.fromkeys(e.card for e in events) if card in state.cards
            )
            try:
                listener(
                    self, (view for card in cards if (view := views.card_view(game, state, PUBLIC, card)))
                )
            except Exception:
                logger.exception("A listener failed. The command stands.")


def _in_use(position: Position) -> list[Game]:
    revisions = {card.revision for card in position.state.cards.values()}
    return [game for revision in revisions if (game := position.game.at(revision))]


def _append_with_pack(db: Connection, append: Append, game: Game, revision: Revision) -> None:
    log.append(db, [append])
    campaigns.add_revision(db, append.campaign, revision)
    campaigns.change(db, append.campaign, game=one_line(game.name))
