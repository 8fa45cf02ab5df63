"""The tables. JSON is kept as text on both databases, because the order of a pack's keys matters."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _value(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _owned(name: str, *parts: Any, **options: Any) -> Table:
    """A table whose rows go when their campaign does."""
    campaign = Column("campaign", Text, ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True)
    return Table(name, metadata, campaign, *parts, **options)


campaigns = Table(
    "campaigns",
    metadata,
    _key("id"),
    _value("scope"),
    _value("name"),
    _value("game"),
    _value("created", Double),
    _value("archived", Boolean),
    _value("paused", Boolean),
    _value("webhook"),
    Index("campaigns_by_scope", "scope"),
)

revisions = _owned("revisions", _key("revision"), _value("data"), _value("text"))

origins = _owned("origins", _value("game"), _value("seen"), _value("base"))

# One row holds all of a command's events, so that no move can be half stored.
commits = _owned(
    "commits",
    _key("sequence", BigInteger),
    _value("command"),
    _value("seat"),
    _value("revision"),
    _value("card"),
    _value("at", Double),
    _value("events"),
    UniqueConstraint("campaign", "command", name="commits_by_command"),
)

# Each card as its events leave it, for paging and search.
cards = _owned(
    "cards",
    _key("id"),
    _value("position", BigInteger),
    _value("at", Double),
    _value("body"),
    _value("words"),
    Index("cards_in_order", "campaign", "position"),
)

snapshots = _owned("snapshots", _value("sequence", BigInteger), _value("version", Integer), _value("state"))

# The ids of commands that make no events.
receipts = _owned("receipts", _key("command"), _value("seat"))

seats = _owned(
    "seats",
    _key("id"),
    _value("name"),
    _value("role"),
    _value("joined", Double),
    _value("seen", Double),
    _value("revoked", Boolean),
    _value("epoch", Integer),
    _value("discord"),
)

links = _owned("links", _key("digest"), _value("seat"), Index("links_by_digest", "digest", unique=True))

claims = _owned(
    "claims",
    _key("id"),
    _value("seat"),
    _value("code"),
    _value("asked", Double),
    _value("status"),
    _value("digest"),
)

presence = _owned("presence", _key("process"), _key("seat"), _value("until", Double))

# Lines on their way to Discord.
posts = _owned(
    "posts",
    _key("id"),
    _value("webhook"),
    _value("text"),
    _value("mentions"),
    _value("process"),
    _value("until", Double),
)

chat = _owned(
    "chat",
    _key("position", BigInteger),
    _value("id"),
    _value("seat"),
    _value("name"),
    _value("recipient"),
    _value("at", Double),
    _value("text"),
    _value("words"),
    _value("erased", BigInteger),
    UniqueConstraint("campaign", "id", name="chat_by_id"),
    Index("chat_by_erasure", "campaign", "erased"),
)

notes = _owned(
    "notes", _key("id"), _value("title"), _value("text"), _value("owner"), _value("revision", Integer)
)

note_versions = _owned(
    "note_versions",
    _key("note"),
    _key("revision", Integer),
    _value("title"),
    _value("owner"),
    _value("seat"),
    _value("at", Double),
    _value("size", Integer),
    _value("text"),
)

pictures = _owned(
    "pictures",
    _key("id"),
    _value("seat"),
    _value("media_type"),
    _value("size", Integer),
    _value("data", LargeBinary),
)

gallery = _owned("gallery", _key("id"), _value("title"), _value("at", Double))

handouts = _owned(
    "handouts",
    _key("id"),
    _value("kind"),
    _value("source"),
    _value("title"),
    _value("recipient"),
    _value("at", Double),
    _value("read_by"),
    _value("text"),
)

# No author, command or time, and no row id to tell the order of writing.
boundaries = _owned("boundaries", _key("id"), _value("kind"), _value("text"), sqlite_with_rowid=False)

library = Table(
    "library",
    metadata,
    _key("scope"),
    _key("id"),
    _value("name"),
    _value("text"),
    _value("data"),
    _value("record"),
)

game_versions = Table(
    "game_versions",
    metadata,
    _key("scope"),
    _key("game"),
    _key("number", Integer),
    _value("at", Double),
    _value("name"),
    _value("said"),
    _value("run"),
    _value("content", LargeBinary),
    ForeignKeyConstraint(["scope", "game"], ["library.scope", "library.id"], ondelete="CASCADE"),
)

bestiary = Table(
    "bestiary",
    metadata,
    _key("scope"),
    _key("id"),
    _value("kind"),
    _value("name"),
    _value("game"),
    _value("game_name"),
    _value("source"),
    _value("data"),
)
