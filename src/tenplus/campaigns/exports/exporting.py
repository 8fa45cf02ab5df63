"""A campaign as one file, holding what its GM may see and nothing that lets anyone in."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from importlib.metadata import version
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sqlalchemy import Connection

from tenplus.campaigns import room
from tenplus.campaigns.commands import ID
from tenplus.campaigns.errors import CampaignGone
from tenplus.campaigns.exports import archive
from tenplus.campaigns.exports.archive import BoundaryRecord, Manifest, PictureRecord, SeatRecord
from tenplus.store import campaigns, log, talk
from tenplus.store.campaigns import Campaign
from tenplus.store.log import Commit

_PICTURE_ID = re.compile("[0-9a-f]{40}")


def export(db: Connection, campaign: str, seat: str | None, file: IO[bytes]) -> Campaign:
    """Write the campaign as of one moment, for a GM's seat.

    The host has no seat, but can always take the first GM's, and so is given that one's export.
    """
    found = room.read(db, campaign) if ID.fullmatch(campaign) else None
    if found is None:
        raise CampaignGone()
    seat = seat or room.first_gm(found.seats.values())
    readable = found.notes_for(seat)
    revisions = campaigns.all_revisions(db, campaign)
    mentioned: set[str] = set()

    with ZipFile(file, "w") as zipped:

        def write_lines(name: str, lines: Iterable[str]) -> int:
            count = 0
            with zipped.open(_entry(name), "w", force_zip64=True) as out:
                for line in lines:
                    mentioned.update(_PICTURE_ID.findall(line))
                    out.write(f"{line}\n".encode())
                    count += 1
            return count

        commands = write_lines(archive.LOG, map(_commit_line, log.everything(db, campaign)))
        write_lines(archive.CHAT, (_json(asdict(m)) for m in reversed(talk.chat_before(db, campaign, seat))))
        write_lines(archive.NOTES, (_json(asdict(n)) for n in talk.notes_named(db, campaign, readable)))
        for revision in revisions:
            mentioned.update(_PICTURE_ID.findall(revision.data))
            zipped.writestr(_entry(archive.pack_data(revision.revision)), revision.data)
            if revision.text:
                zipped.writestr(_entry(archive.pack_text(revision.revision)), revision.text)
        manifest = Manifest(
            format=archive.FORMAT,
            version=archive.VERSION,
            release=version("tenplus"),
            exported=time.time(),
            exported_for=seat,
            name=found.campaign.name,
            created=found.campaign.created,
            archived=found.campaign.archived,
            paused=found.campaign.paused,
            commands=commands,
            seats=[
                SeatRecord(**{name: getattr(member, name) for name in SeatRecord.model_fields})
                for member in found.seats.values()
            ],
            boundaries=[BoundaryRecord(kind=entry.kind, text=entry.text) for entry in found.boundaries],
            packs=[revision.revision for revision in revisions],
            pictures=list(_write_pictures(db, zipped, campaign, seat, mentioned)),
        )
        zipped.writestr(_entry(archive.MANIFEST), manifest.model_dump_json(indent=1))
    return found.campaign


def file_name(campaign: Campaign) -> str:
    return f"{archive.file_stem(campaign.name)}-{time.strftime('%Y-%m-%d')}{archive.SUFFIX}"


def _write_pictures(
    db: Connection, zipped: ZipFile, campaign: str, seat: str, mentioned: set[str]
) -> Iterator[PictureRecord]:
    for id in sorted(talk.picture_sizes(db, campaign)):
        picture = talk.picture(db, campaign, id)
        # A picture is as private as the note that shows it, so someone else's must be shown in the export.
        if picture and (picture.seat == seat or id in mentioned):
            name = f"pictures/{id}.{picture.media_type.partition('/')[2]}"
            zipped.writestr(_entry(name, ZIP_STORED), picture.data)
            yield PictureRecord(id=id, seat=picture.seat, file=name)


def _commit_line(commit: Commit) -> str:
    fields = commit._asdict()
    events = fields.pop("events")
    # The events are JSON already, and go out exactly as they were stored.
    return f'{_json(fields)[:-1]},"events":{events}}}'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _entry(name: str, compression: int = ZIP_DEFLATED) -> ZipInfo:
    entry = ZipInfo(name, time.localtime()[:6])
    entry.compress_type = compression
    entry.external_attr = 0o644 << 16
    return entry
