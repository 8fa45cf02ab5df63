"""An export becomes a new campaign. All of it is checked first, and then stored in one transaction."""

import json
import pickle
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import IO

from sqlalchemy import Connection

from tenplus.campaigns import limits, pictures, seating
from tenplus.campaigns.exports import archive
from tenplus.campaigns.exports.archive import Manifest, MessageRecord, NoteRecord
from tenplus.campaigns.exports.replaying import Replay
from tenplus.campaigns.exports.unpacking import Package, damaged, too_large
from tenplus.campaigns.keeping import Admission, require_space
from tenplus.campaigns.library import Keeper
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import PackError
from tenplus.store import Store, campaigns, log, seats, talk
from tenplus.store.campaigns import Campaign, Revision
from tenplus.store.log import Append
from tenplus.store.seats import Member
from tenplus.store.talk import Boundary, Message, Note, Picture
from tenplus.text import one_line

_BATCH = 500


@dataclass(frozen=True, slots=True)
class Restored:
    campaign: Campaign
    gm: Admission
    #: A new link for each other seat that was not revoked.
    others: list[tuple[Member, Admission]]


def restore(store: Store, keeper: Keeper, file: IO[bytes]) -> Restored:
    """Blocks for as long as the log takes to replay. Raises a RequestError if the file will not do."""
    store.read_now(require_space, keeper)
    package = Package(file)
    manifest, id = package.manifest, seating.new_id()
    members = _members(manifest)
    chat = [Message(**dict(r)) for r in package.records(archive.CHAT, MessageRecord, archive.MAX_TALK)]
    notes = [Note(**dict(r)) for r in package.records(archive.NOTES, NoteRecord, archive.MAX_TALK)]
    _require_distinct("messages", (message.id for message in chat))
    _require_distinct("notes", (note.id for note in notes))
    _require_distinct("pictures", (picture.id for picture in manifest.pictures))
    _require_distinct("packs", manifest.packs)
    if len(notes) > 2 * limits.NOTES:
        raise damaged(f"it has more than {2 * limits.NOTES:,} notes")
    _check_pictures(package)

    game_at = lru_cache(maxsize=16)(lambda revision: _game(package, revision))
    for revision in manifest.packs:
        game_at(revision)
        _revision(package, revision)

    # The checked log waits on disk, so that a long one neither fills memory nor holds the writer for long.
    with tempfile.TemporaryFile() as spool:
        replay = Replay(package, id, game_at)
        appends = replay.appends()
        while batch := list(islice(appends, _BATCH)):
            pickle.dump(batch, spool)
        replay.require_playable([Seat(m.id, m.name, m.role) for m in members if not m.revoked])
        game = one_line(replay.game().name)
        campaign = Campaign(
            id, keeper.scope, manifest.name, game, manifest.created, manifest.archived, manifest.paused
        )

        def keep(db: Connection) -> dict[str, Admission]:
            require_space(db, keeper)
            campaigns.add(db, campaign)
            for revision in manifest.packs:
                campaigns.add_revision(db, id, _revision(package, revision))
            for batch in _spooled(spool):
                log.append(db, batch)
            talk.say(db, id, *chat)
            for note in notes:
                talk.put_note(db, id, note)
            for picture in _pictures(package):
                talk.add_picture(db, id, picture)
            for entry in manifest.boundaries:
                talk.add_boundary(db, id, Boundary(seating.new_id(), entry.kind, entry.text))
            for member in members:
                seats.add(db, id, member)
            return {m.id: Admission(id, m.id, seating.mint(db, id, m.id)) for m in members if not m.revoked}

        links = store.write_now(keep)
    gm = links.pop(manifest.exported_for)
    return Restored(campaign, gm, [(member, links[member.id]) for member in members if member.id in links])


def _members(manifest: Manifest) -> list[Member]:
    members = [Member(**dict(seat)) for seat in manifest.seats]
    _require_distinct("seats", (member.id for member in members))
    seated = [member for member in members if not member.revoked]
    if not any(member.id == manifest.exported_for and member.role == "gm" for member in seated):
        raise damaged("the GM's seat is missing")
    # A revoked seat that is brought back is not counted against the table's limit.
    if len(seated) > 2 * limits.SEATS:
        raise damaged(f"it has more than {limits.SEATS} seats")
    return members


def _require_distinct(things: str, ids: Iterable[str]) -> None:
    for id, times in Counter(ids).most_common(1):
        if times > 1:
            raise damaged(f"two of its {things} have the id {id}")


def _game(package: Package, revision: str) -> Game:
    name = archive.pack_data(revision)
    try:
        game = game_from_data(package.json(name))
    except PackError as error:
        first = next(problem for problem in error.problems if problem.severity == "error")
        raise RequestError(
            f"That export's pack {name} does not pass its checks: {first.message}", 422
        ) from None
    except RecursionError:
        raise damaged(f"{name} is nested too deeply") from None
    if game.revision != revision:
        raise damaged(f"{name} has been changed since it was played")
    return game


def _revision(package: Package, revision: str) -> Revision:
    name = archive.pack_text(revision)
    text = package.text(name, 4 * limits.PACK) if package.has(name) else ""
    return Revision(revision, json.dumps(package.json(archive.pack_data(revision))), text)


def _pictures(package: Package) -> Iterator[Picture]:
    for record in package.manifest.pictures:
        data = package.read(record.file, limits.PICTURE)
        try:
            media_type = pictures.media_type(data)
        except RequestError:
            raise damaged(f"{record.file[:100]} is not a picture") from None
        yield Picture(record.id, record.seat, media_type, data)


def _check_pictures(package: Package) -> None:
    size = 0
    for picture in _pictures(package):
        size += len(picture.data)
        if size > limits.PICTURES:
            raise too_large("its pictures", limits.PICTURES)


def _spooled(spool: IO[bytes]) -> Iterator[list[Append]]:
    end = spool.seek(0, 2)
    spool.seek(0)
    while spool.tell() < end:
        yield pickle.load(spool)
