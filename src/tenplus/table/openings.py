"""All that a seat is sent on sitting down, and the moment of the table that it is true of."""

from dataclasses import dataclass

from sqlalchemy import Connection

from tenplus.campaigns import paging
from tenplus.campaigns.history import Position
from tenplus.campaigns.paging import Logged, Page, Wanted
from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat, State
from tenplus.rules.game import Game
from tenplus.store.talk import Message, Note


@dataclass(frozen=True, slots=True)
class Moment:
    """A table at one moment, secrets and all. It never changes, so any thread can make views of it."""

    id: str
    position: Position
    room: Room
    online: frozenset[str]

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def state(self) -> State:
        return self.position.state


@dataclass(frozen=True, slots=True)
class Opening:
    moment: Moment
    log: Page[Logged]
    chat: Page[Message]
    notes: list[Note]


def read(db: Connection, moment: Moment, seat: Seat) -> Opening:
    return Opening(
        moment,
        log=paging.cards(db, moment.id, moment.position, seat, Wanted()),
        chat=paging.chat(db, moment.id, seat, Wanted()),
        notes=paging.notes(db, moment.id, seat, moment.room.notes_for(seat.id)),
    )
