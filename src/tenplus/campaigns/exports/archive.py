"""The export format: a ZIP of JSON, YAML and pictures. docs/export-format.md describes it."""

import re
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from tenplus.campaigns import limits
from tenplus.campaigns.commands import MAX_REVISION, Id, Name
from tenplus.store.handouts import HandoutKind
from tenplus.store.seats import Role
from tenplus.text import one_line, plain

FORMAT = "tenplus-campaign"
VERSION = 1
SUFFIX = ".tenplus"

MANIFEST = "campaign.json"
LOG = "log.jsonl"
CHAT = "chat.jsonl"
NOTES = "notes.jsonl"
#: Older exports lack these three.
NOTE_VERSIONS = "note-versions.jsonl"
HANDOUTS = "handouts.jsonl"
GALLERY = "gallery.jsonl"

#: For the file, and again for all that it unpacks to.
MAX_BYTES = 1024 * limits.MB
#: For the manifest, a pack, or one line of the log.
MAX_PIECE = 16 * limits.MB
#: For the chat, and again for the notes.
MAX_TALK = 100 * limits.MB

Time: TypeAlias = Annotated[float, Field(ge=0, le=2**35)]
RevisionId: TypeAlias = Annotated[str, StringConstraints(pattern="^[0-9a-f]{16}$")]
MaybeId: TypeAlias = Annotated[str, StringConstraints(pattern="^[A-Za-z0-9_-]{0,64}$")]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)


class SeatRecord(Record):
    id: Id
    name: Name
    role: Role
    joined: Time
    seen: Time
    revoked: bool
    discord: Annotated[str, StringConstraints(pattern="^[0-9]{0,25}$")]


class BoundaryRecord(Record):
    kind: Literal["line", "veil"]
    text: Annotated[str, Field(max_length=limits.BOUNDARY), AfterValidator(one_line)]


class PictureRecord(Record):
    id: Id
    seat: Id
    file: str


class Manifest(Record):
    format: str
    version: int
    release: str  # of tenplus, for whoever reads the file by hand
    exported: Time
    exported_for: Id  # the seat whose whispers and private notes it holds
    name: Annotated[str, Field(min_length=1, max_length=limits.NAME), AfterValidator(one_line)]
    created: Time
    archived: bool
    paused: bool
    commands: Annotated[int, Field(ge=1)]
    seats: Annotated[list[SeatRecord], Field(max_length=10_000)]
    boundaries: Annotated[list[BoundaryRecord], Field(max_length=limits.BOUNDARIES)]
    packs: Annotated[list[RevisionId], Field(max_length=10_000)]
    pictures: Annotated[list[PictureRecord], Field(max_length=50_000)]


class CommitRecord(Record):
    sequence: int
    command: Annotated[str, StringConstraints(pattern=r"^([A-Za-z0-9_-]{1,64}|\(begin\))$")]
    seat: MaybeId
    revision: RevisionId
    card: MaybeId
    at: Time
    events: list[Any]


class MessageRecord(Record):
    id: Id
    seat: Id
    name: Name
    to: MaybeId
    at: Time
    text: Annotated[str, Field(max_length=limits.CHAT), AfterValidator(plain)]


class NoteRecord(Record):
    id: Id
    title: Annotated[str, Field(max_length=limits.NAME), AfterValidator(one_line)]
    text: Annotated[str, Field(max_length=limits.NOTE), AfterValidator(plain)]
    owner: MaybeId
    revision: Annotated[int, Field(ge=0, le=MAX_REVISION)]


class VersionRecord(NoteRecord):
    """`id` is its note's."""

    seat: MaybeId
    at: Time


class HandoutRecord(Record):
    id: Id
    kind: HandoutKind
    source: Annotated[str, Field(max_length=400), AfterValidator(one_line)]
    title: Annotated[str, Field(max_length=limits.NAME), AfterValidator(one_line)]
    to: MaybeId
    at: Time
    read_by: Annotated[list[Id], Field(max_length=10_000)]
    text: Annotated[str, Field(max_length=limits.NOTE), AfterValidator(plain)]


class GalleryRecord(Record):
    """`id` is its picture's."""

    id: Id
    title: Name
    at: Time


def pack_data(revision: str) -> str:
    return f"packs/{revision}.json"


def pack_text(revision: str) -> str:
    return f"packs/{revision}.yaml"


def file_stem(name: str) -> str:
    """A name that every file system takes, in whatever alphabet it came."""
    stem = "-".join(re.sub(r"[\x00-\x1f\x7f\\/:*?\"<>|.%;']", " ", name.lower()).split())[:60].strip("-")
    return f"{stem}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem or "untitled"
