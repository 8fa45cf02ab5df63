"""What must be erasable or anonymous: chat, notes, pictures, and lines and veils."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from tenplus.store import bulk, campaigns, notifications, receipts, seats
from tenplus.store.errors import Conflict
from tenplus.store.schema import boundaries, chat, notes, pictures
from tenplus.store.searching import containing, folded


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    seat: str
    name: str
    to: str  # a seat's id for a whisper, or empty
    at: float
    text: str

    def is_for(self, seat: str) -> bool:
        return not self.to or seat in (self.seat, self.to)


class ChatLine(NamedTuple):
    """A message, and the place that its writer takes to be the next."""

    campaign: str
    position: int
    message: Message


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    title: str
    text: str
    owner: str  # a seat's id for a private note, or empty
    revision: int

    def is_for(self, seat: str) -> bool:
        return self.owner in ("", seat)


class NoteHead(NamedTuple):
    owner: str
    revision: int

    def is_for(self, seat: str) -> bool:
        return self.owner in ("", seat)


@dataclass(frozen=True, slots=True)
class Picture:
    id: str
    seat: str
    media_type: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Boundary:
    id: str
    kind: Literal["line", "veil"]
    text: str


_MESSAGES = select(chat.c.id, chat.c.seat, chat.c.name, chat.c.recipient, chat.c.at, chat.c.text)


def chat_mark(db: Connection, campaign: str) -> int:
    """A number that each message and each erasure raises, so that a process can tell what it has missed."""
    return max(
        db.scalar(select(func.max(column)).where(chat.c.campaign == campaign)) or 0
        for column in (chat.c.position, chat.c.erased)
    )


def say(db: Connection, campaign: str, *messages: Message) -> None:
    """Add messages that no command is waiting on, oldest first."""
    places = enumerate(messages, chat_mark(db, campaign) + 1)
    bulk.insert(db, chat, [_row(ChatLine(campaign, position, message)) for position, message in places])


def append(db: Connection, lines: list[ChatLine]) -> None:
    """Fails with a conflict if a line's id is taken, or if its writer has missed a message or an erasure."""
    # Two processes that take their locks in one order cannot deadlock.
    lines = sorted(lines, key=attrgetter("campaign"))
    if db.dialect.name == "postgresql":
        for line in lines:
            _require_next(db, line)
    receipts.add(db, *((line.campaign, line.message.id, line.message.seat) for line in lines))
    bulk.insert(db, chat, [_row(line) for line in lines])
    notifications.send(db, notifications.ROOM, {line.campaign for line in lines})


def _require_next(db: Connection, line: ChatLine) -> None:
    """Another process may have erased a message, or silenced the seat, which no unique key would notice."""
    campaigns.hold(db, line.campaign)
    may_speak = seats.is_active(db, line.campaign, line.message.seat)
    if not may_speak or chat_mark(db, line.campaign) >= line.position:
        raise Conflict("Something else was saved first.")


def _row(line: ChatLine) -> tuple[object, ...]:
    said = line.message
    words, erased = folded(f"{said.name} {said.text}"), 0
    return (
        line.campaign,
        line.position,
        said.id,
        said.seat,
        said.name,
        said.to,
        said.at,
        said.text,
        words,
        erased,
    )


def unsay(db: Connection, campaign: str, message: str) -> None:
    erased = chat_mark(db, campaign) + 1
    db.execute(update(chat).filter_by(campaign=campaign, id=message).values(text="", words="", erased=erased))


def message(db: Connection, campaign: str, message_id: str) -> Message | None:
    row = db.execute(_MESSAGES.filter_by(campaign=campaign, id=message_id)).first()
    return Message(*row) if row else None


def chat_since(db: Connection, campaign: str, mark: int) -> list[Message]:
    """Messages erased or written since `mark`. An erased one has no text."""
    query = _MESSAGES.filter_by(campaign=campaign)
    erased = db.execute(query.where(chat.c.erased > mark)).all()
    written = db.execute(query.where(chat.c.position > mark).order_by(chat.c.position)).all()
    return [Message(*row) for row in erased] + [Message(*row) for row in written if row.text]


def chat_before(
    db: Connection,
    campaign: str,
    seat: str,
    before: str | None = None,
    search: str = "",
    limit: int | None = None,
) -> list[Message]:
    """What one seat may read, newest first, from before the message with the id `before`."""
    query = _MESSAGES.filter_by(campaign=campaign).where(
        chat.c.text != "",
        or_(chat.c.recipient.in_(["", seat]), chat.c.seat == seat),
        *containing(chat.c.words, search),
    )
    if before is not None:
        position = db.scalar(select(chat.c.position).filter_by(campaign=campaign, id=before))
        query = query.where(chat.c.position < (position or 0))
    return [Message(*row) for row in db.execute(query.order_by(chat.c.position.desc()).limit(limit))]


def whispers(db: Connection, campaign: str, seat: str) -> Iterator[Message]:
    """Those from or to one seat, oldest first, without holding them all in memory."""
    query = _MESSAGES.filter_by(campaign=campaign).where(
        chat.c.text != "", chat.c.recipient != "", or_(chat.c.recipient == seat, chat.c.seat == seat)
    )
    for row in db.execute(query.order_by(chat.c.position).execution_options(yield_per=500)):
        yield Message(*row)


def note_heads(db: Connection, campaign: str) -> dict[str, NoteHead]:
    query = select(notes.c.id, notes.c.owner, notes.c.revision).filter_by(campaign=campaign)
    return {row.id: NoteHead(row.owner, row.revision) for row in db.execute(query)}


def notes_named(db: Connection, campaign: str, ids: Iterable[str]) -> list[Note]:
    query = select(notes).filter_by(campaign=campaign).where(notes.c.id.in_(list(ids)))
    found = [Note(*row[1:]) for row in db.execute(query)]
    return sorted(found, key=lambda note: (folded(note.title), note.id))


def notes_length(db: Connection, campaign: str, owner: str) -> int:
    query = select(func.sum(func.length(notes.c.text))).select_from(notes)
    return db.scalar(query.filter_by(campaign=campaign, owner=owner)) or 0


def put_note(db: Connection, campaign: str, note: Note) -> None:
    remove_note(db, campaign, note.id)
    db.execute(insert(notes).values(campaign=campaign, **asdict(note)))


def remove_note(db: Connection, campaign: str, note: str) -> None:
    db.execute(delete(notes).filter_by(campaign=campaign, id=note))


def add_picture(db: Connection, campaign: str, picture: Picture) -> None:
    db.execute(insert(pictures).values(campaign=campaign, size=len(picture.data), **asdict(picture)))


def picture(db: Connection, campaign: str, picture_id: str) -> Picture | None:
    query = select(pictures.c.id, pictures.c.seat, pictures.c.media_type, pictures.c.data)
    row = db.execute(query.filter_by(campaign=campaign, id=picture_id)).first()
    return Picture(*row) if row else None


def picture_sizes(db: Connection, campaign: str) -> dict[str, int]:
    query = select(pictures.c.id, pictures.c.size).filter_by(campaign=campaign)
    return {row.id: row.size for row in db.execute(query)}


def remove_picture(db: Connection, campaign: str, picture_id: str) -> None:
    db.execute(delete(pictures).filter_by(campaign=campaign, id=picture_id))


def listed_boundaries(db: Connection, campaign: str) -> list[Boundary]:
    """In alphabetical order, which says nothing of who wrote when."""
    rows = db.execute(select(boundaries).filter_by(campaign=campaign))
    return sorted((Boundary(*row[1:]) for row in rows), key=lambda entry: (entry.kind, folded(entry.text)))


def add_boundary(db: Connection, campaign: str, boundary: Boundary) -> None:
    db.execute(insert(boundaries).values(campaign=campaign, **asdict(boundary)))


def remove_boundary(db: Connection, campaign: str, boundary: str) -> None:
    db.execute(delete(boundaries).filter_by(campaign=campaign, id=boundary))
