"""What a seat's role, and a campaign's state, allow."""

from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat
from tenplus.errors import RequestError


def require_writer(seat: Seat) -> None:
    if seat.role == "spectator":
        raise RequestError("Spectators can watch, but not take part.", 403)


def require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise RequestError("Only the GM can do that.", 403)


def require_unarchived(room: Room) -> None:
    if room.campaign.archived:
        raise RequestError("This campaign is archived. The GM can bring it back in the campaign's settings.")


def require_hearer(room: Room, seat_id: str) -> None:
    """For a whisper or a private roll."""
    member = room.member(seat_id)
    if member.role == "spectator":
        raise RequestError("Spectators cannot be whispered to.")
    if member.revoked:
        raise RequestError(f"{member.name} no longer has a seat here, so that was not sent.")


def player(room: Room, seat_id: str) -> Seat:
    """The seat as it is now, if it may play just now."""
    seat = room.seat(seat_id)
    require_writer(seat)
    require_unarchived(room)
    if room.paused and not seat.is_gm:
        raise RequestError("The table is paused. The GM will resume play when everyone is ready.")
    return seat
