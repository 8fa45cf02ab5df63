"""What one seat may read of a table: its log, chat and notes."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from sqlalchemy import Connection

from tenplus.campaigns.commands import ID
from tenplus.campaigns.history import Position, words
from tenplus.engine import views
from tenplus.engine.codec import CARD
from tenplus.engine.state import Seat
from tenplus.engine.view_types import TableView
from tenplus.errors import RequestError
from tenplus.store import campaigns, talk
from tenplus.store import log as stored
from tenplus.store.campaigns import Revision
from tenplus.store.searching import matches
from tenplus.store.talk import Message, Note
from tenplus.table.updates import Logged

if TYPE_CHECKING:
    from tenplus.table.live import Table

T = TypeVar("T")
PAGE = 30
MAX_PAGE = 200
MAX_SEARCH = 200


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    """Oldest first. `older` is the id of the first item, to pass as `before`, if there may be more."""

    items: tuple[T, ...]
    older: str | None


@dataclass(frozen=True, slots=True)
class Opening:
    """All that a seat needs on sitting down."""

    view: TableView
    log: Page[Logged]
    chat: Page[Message]
    notes: list[Note]


async def opening(table: "Table", seat: Seat) -> Opening:
    at, readable = table.position, table.room.notes_for(seat.id)

    def read(db: Connection) -> tuple[Page[Logged], Page[Message], list[Note]]:
        return (
            _log(db, table.id, at, seat, None, "", PAGE),
            _chat(db, table.id, seat, None, "", PAGE),
            _notes(db, table.id, seat, readable),
        )

    return Opening(views.table_view(at.game, at.state, seat), *await table.store.read(read))


async def log(
    table: "Table", seat: Seat, before: str | None = None, search: str = "", limit: int = PAGE
) -> Page[Logged]:
    _check(before, search, limit)
    return await table.store.read(_log, table.id, table.position, seat, before or None, search, limit)


async def chat(
    table: "Table", seat: Seat, before: str | None = None, search: str = "", limit: int = PAGE
) -> Page[Message]:
    _check(before, search, limit)
    return await table.store.read(_chat, table.id, seat, before or None, search, limit)


async def notes(table: "Table", seat: Seat) -> list[Note]:
    return await table.store.read(_notes, table.id, seat, table.room.notes_for(seat.id))


async def pack(table: "Table") -> Revision:
    """The revision in play. Its `text` is empty for a bundled game."""
    return await table.store.read(campaigns.revision, table.id, table.position.revision)


def _check(before: str | None, search: str, limit: int) -> None:
    if before and not ID.fullmatch(before):
        raise RequestError("That is not a place in this log.", 404)
    if len(search) > MAX_SEARCH:
        raise RequestError(f"A search can be at most {MAX_SEARCH} characters long.", 422)
    if not 1 <= limit <= MAX_PAGE:
        raise RequestError(f"A page holds from 1 to {MAX_PAGE} entries.", 422)


def _log(
    db: Connection, campaign: str, at: Position, seat: Seat, before: str | None, search: str, limit: int
) -> Page[Logged]:
    def seen(row: stored.StoredCard) -> Logged | None:
        card = at.state.cards.get(row.id) or CARD.validate_json(row.body)
        view = views.card_view(at.game, at.state, seat, card)
        return Logged(view, row.at) if view else None

    position = at.sequence + 1
    if before is not None:
        start = stored.card(db, campaign, before)
        if start is None or not seen(start):
            raise RequestError("That is not a place in this log.", 404)
        position = start.position
    # Pages are counted, and searches matched, after the filter: a short page would betray a secret.
    found: list[Logged] = []
    while len(found) <= limit and (rows := stored.cards_before(db, campaign, position, search, limit + 1)):
        position = rows[-1].position
        found += [
            item for row in rows if (item := seen(row)) and (not search or matches(words(item.card), search))
        ]
    return Page(tuple(reversed(found[:limit])), found[limit - 1].card.id if len(found) > limit else None)


def _chat(
    db: Connection, campaign: str, seat: Seat, before: str | None, search: str, limit: int
) -> Page[Message]:
    found = talk.chat_before(db, campaign, seat.id, before, search, limit + 1)
    return Page(tuple(reversed(found[:limit])), found[limit - 1].id if len(found) > limit else None)


def _notes(db: Connection, campaign: str, seat: Seat, ids: list[str]) -> list[Note]:
    found = talk.notes_named(db, campaign, ids) if ids else []
    # One may have been made private a moment ago.
    return [note for note in found if note.is_for(seat.id)]
