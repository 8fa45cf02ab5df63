"""Portraits and pictures for notes. A picture's id cannot be guessed, so it is as private as its note."""

from sqlalchemy import Connection

from tenplus.campaigns import limits
from tenplus.campaigns.commands import ID
from tenplus.campaigns.permissions import require_unarchived, require_writer
from tenplus.campaigns.pictures import admit
from tenplus.campaigns.seating import new_token
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import campaigns, talk
from tenplus.store.talk import Picture
from tenplus.table.live import Table


async def add(table: Table, seat: Seat, data: bytes) -> str:
    require_writer(seat)
    require_unarchived(table.room)
    table.charge(seat)
    picture = Picture(new_token(), seat.id, await admit(data), data)

    def keep(db: Connection) -> None:
        campaigns.hold(db, table.id)
        if sum(talk.picture_sizes(db, table.id).values()) + len(data) > limits.PICTURES:
            raise RequestError(
                f"A campaign holds {limits.PICTURES // limits.MB} MB of pictures. Delete some first.", 413
            )
        talk.add_picture(db, table.id, picture)

    await table.store.write(keep)
    return picture.id


async def get(table: Table, picture: str) -> Picture:
    found = await table.store.read(talk.picture, table.id, picture) if ID.fullmatch(picture) else None
    if found is None:
        raise RequestError("That picture is not there any more.", 404)
    return found
