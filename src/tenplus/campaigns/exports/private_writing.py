"""One seat's private notes and whispers, which nobody else's export holds, as a ZIP of plain files."""

import re
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO
from zipfile import ZIP_STORED, ZipFile

from sqlalchemy import Connection

from tenplus.campaigns import room
from tenplus.campaigns.errors import CampaignGone
from tenplus.campaigns.exports.archive import file_stem
from tenplus.campaigns.exports.exporting import PICTURE_ID, zip_entry
from tenplus.campaigns.room import Room
from tenplus.store import note_versions, talk
from tenplus.store.campaigns import Campaign
from tenplus.store.talk import Message

_PICTURE_LINK = re.compile(rf"\(picture:({PICTURE_ID.pattern})\)")


def export(db: Connection, campaign: str, seat: str, file: IO[bytes]) -> Campaign:
    found = room.read(db, campaign)
    if found is None:
        raise CampaignGone()
    with ZipFile(file, "w") as zipped:
        pictures = _Pictures(db, campaign, zipped)
        for name, title, text in _notes(db, found, seat):
            zipped.writestr(zip_entry(name), f"# {title or 'Untitled'}\n\n{pictures.linked(text)}\n")
        with zipped.open(zip_entry("whispers.txt"), "w", force_zip64=True) as out:
            for message in talk.whispers(db, campaign, seat):
                out.write(_whisper(found, message).encode())
    return found.campaign


def file_name(campaign: Campaign) -> str:
    return f"{file_stem(campaign.name)}-private-{time.strftime('%Y-%m-%d')}.zip"


def _notes(db: Connection, found: Room, seat: str) -> Iterator[tuple[str, str, str]]:
    """The file name, title and text of each private note, and then of each earlier private version."""
    campaign = found.campaign.id
    own = [note for note, head in found.notes.items() if head.owner == seat]
    # They are numbered, since two may have one title.
    for number, note in enumerate(talk.notes_named(db, campaign, own), 1):
        yield f"notes/{number}-{file_stem(note.title)}.md", note.title, note.text
    for number, version in enumerate(note_versions.everything(db, campaign, seat), 1):
        if found.notes.get(version.note) != (seat, version.revision):
            yield f"earlier-versions/{number}-{file_stem(version.title)}.md", version.title, version.text


def _whisper(found: Room, message: Message) -> str:
    hearer = found.seats[message.to].name if message.to in found.seats else "someone"
    at = datetime.fromtimestamp(message.at, UTC)
    return f"{at:%Y-%m-%d %H:%M} UTC, {message.name} to {hearer}:\n{message.text}\n\n"


class _Pictures:
    """Adds each picture that a note shows to the ZIP, once."""

    def __init__(self, db: Connection, campaign: str, zipped: ZipFile) -> None:
        self._db = db
        self._campaign = campaign
        self._zipped = zipped
        self._stored = set(talk.picture_sizes(db, campaign))
        self._names: dict[str, str] = {}

    def linked(self, text: str) -> str:
        """A note's text, with its pictures' addresses changed to their files'."""
        return _PICTURE_LINK.sub(self._link, text)

    def _link(self, written: re.Match[str]) -> str:
        id = written[1]
        if id in self._stored and id not in self._names:
            self._add(id)
        return f"(../{self._names[id]})" if id in self._names else written[0]

    def _add(self, id: str) -> None:
        if picture := talk.picture(self._db, self._campaign, id):
            self._names[id] = f"pictures/{id}.{picture.media_type.partition('/')[2]}"
            self._zipped.writestr(zip_entry(self._names[id], ZIP_STORED), picture.data)
