"""Getting a seat back: someone with an invite claims it, and the GM lets them in or turns them away.

The asker's browser holds a token that opens nothing. Letting them in makes that token a link to the seat.
"""

import secrets
import time

from sqlalchemy import Connection

from tenplus.campaigns import commands as c
from tenplus.campaigns import limits, seating
from tenplus.campaigns.room import Room, recent_claims
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import claims, seats
from tenplus.store.claims import Claim
from tenplus.store.seats import Member


def claimable(room: Room) -> list[Member]:
    """Players only, so that one careless tap cannot give the whole campaign away."""
    return [member for member in room.seats.values() if member.role == "player" and not member.revoked]


def find(db: Connection, campaign: str, token: str) -> Claim | None:
    digest = seats.digest(token)
    return next((claim for claim in recent_claims(db, campaign) if claim.digest == digest), None)


def ask(db: Connection, room: Room, seat: str, token: str, earlier_token: str) -> str:
    """Returns the token to wait with. A browser has one claim: its earlier one is kept or withdrawn."""
    campaign = room.campaign.id
    if seat not in (member.id for member in claimable(room)):
        raise RequestError("Choose your name from the list.", 422)
    if _is_good_for(db, campaign, seat, earlier_token):
        return earlier_token
    if find(db, campaign, token) or seats.follow(db, token):
        return token  # the same form, sent twice
    claims.drop_before(db, campaign, time.time() - limits.CLAIM_HOURS * 3600)
    others = recent_claims(db, campaign)
    if sum(claim.seat == seat and claim.status != "let-in" for claim in others) >= limits.CLAIMS:
        raise RequestError("That seat has been asked for too often. Ask the GM for your own link.", 429)
    withdraw(db, campaign, earlier_token)
    claim = Claim(seating.new_id(), seat, _new_code(room), time.time(), "waiting", seats.digest(token))
    claims.add(db, campaign, claim)
    return token


def withdraw(db: Connection, campaign: str, token: str) -> None:
    claims.settle(db, campaign, "withdrawn", digest=seats.digest(token))


def let_in(db: Connection, room: Room, seat: Seat, command: c.LetIn) -> None:
    campaign = room.campaign.id
    claim = _named(db, campaign, command.claim)
    if claim is None or claim.status not in ("waiting", "let-in"):
        raise RequestError("They are no longer waiting. They can ask again from the invite.")
    if claim.status == "waiting":
        seating.require_space_for_link(db, campaign, claim.seat)
        seats.add_hashed_link(db, campaign, claim.seat, claim.digest)
        claims.settle(db, campaign, "let-in", id=claim.id)
        claims.settle(db, campaign, "turned-away", seat=claim.seat)


def turn_away(db: Connection, room: Room, seat: Seat, command: c.TurnAway) -> None:
    claim = _named(db, room.campaign.id, command.claim)
    if claim and claim.status == "let-in":
        raise RequestError("They have been let in already. To sign them out, give the seat back in Settings.")
    claims.settle(db, room.campaign.id, "turned-away", id=command.claim)


def _named(db: Connection, campaign: str, claim_id: str) -> Claim | None:
    return next((claim for claim in recent_claims(db, campaign) if claim.id == claim_id), None)


def _is_good_for(db: Connection, campaign: str, seat: str, token: str) -> bool:
    """Whether the token opens this seat already, or is waiting to."""
    if link := seats.follow(db, token):
        return (link.campaign, link.seat) == (campaign, seat)
    claim = find(db, campaign, token)
    return claim is not None and (claim.seat, claim.status) == (seat, "waiting")


def _new_code(room: Room) -> str:
    """Four digits that no other waiting claim has."""
    taken = {claim.code for claim in room.claims}
    while True:
        code = str(1000 + secrets.randbelow(9000))
        if code not in taken:
            return code
