"""An export becomes a new campaign. It is checked first, and appears only once it is all stored."""

import hashlib
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from tenplus.campaigns import limits, seating
from tenplus.campaigns.exports import checking
from tenplus.campaigns.exports.checking import Checked
from tenplus.campaigns.keeping import Admission, require_space
from tenplus.campaigns.library import Keeper
from tenplus.processes import Caps, Lane
from tenplus.store import Conflict, Store, StoreError, campaigns, seats
from tenplus.store.campaigns import UNFINISHED, Campaign
from tenplus.store.seats import Member

CHECKING = Lane(
    Caps("Checking that export", 1_800, 1024 * limits.MB, "Nothing was restored."),
    at_once=1,
    waiting=4,
    busy="The server is restoring other campaigns just now. Try again in a minute.",
)
#: An unfinished campaign this many seconds old was left by a server that died while storing it.
_ABANDONED_AFTER = 3_600


@dataclass(frozen=True, slots=True)
class Restored:
    campaign: Campaign
    gm: Admission
    #: A new link for each other seat that was not revoked.
    others: list[tuple[Member, Admission]]


def restore(store: Store, keeper: Keeper, file: IO[bytes], secret: str = "") -> Restored:
    """Blocks for as long as the log takes to replay. Raises a RequestError if the file will not do.

    The same file with the same `secret` is restored once: a second call returns the first one's links.
    """
    gm_token = seating.token_from(secret or seating.new_token(), _fingerprint(file))
    if earlier := store.read_now(_restored_before, gm_token):
        return earlier
    try:
        return _restore(store, keeper, file, gm_token)
    except Conflict:
        # Another process may have been sent the same form, and finished first.
        if earlier := store.read_now(_restored_before, gm_token):
            return earlier
        raise


def _fingerprint(file: IO[bytes]) -> str:
    digest = hashlib.sha256()
    file.seek(0)
    while chunk := file.read(limits.MB):
        digest.update(chunk)
    return digest.hexdigest()


def _restored_before(db: Connection, gm_token: str) -> Restored | None:
    """Links that have been cancelled since are left out."""
    link = seats.follow(db, gm_token)
    campaign = campaigns.get(db, link.campaign) if link else None
    if link is None or campaign is None:
        return None
    others = []
    for member in seats.listed(db, campaign.id):
        token = seating.token_from(gm_token, member.id)
        if seats.follow(db, token):
            others.append((member, Admission(campaign.id, member.id, token)))
    return Restored(campaign, Admission(campaign.id, link.seat, gm_token), others)


def _restore(store: Store, keeper: Keeper, file: IO[bytes], gm_token: str) -> Restored:
    store.read_now(require_space, keeper)
    with tempfile.TemporaryDirectory(prefix="tenplus-") as folder:
        export, spool = Path(folder, "export"), Path(folder, "spool")
        # A child process can open only a file that has a name.
        file.seek(0)
        with export.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        checked = CHECKING.run_now(checking.check, export, spool, seating.new_id(), keeper.scope)
        export.unlink()
        links = _store(store, keeper, checked, spool, gm_token)
    gm = links.pop(checked.gm)
    others = [(member, links[member.id]) for member in checked.members if member.id in links]
    return Restored(checked.campaign, gm, others)


def _store(
    store: Store, keeper: Keeper, checked: Checked, spool: Path, gm_token: str
) -> dict[str, Admission]:
    """In many short transactions, so that other tables play on between them. Returns each seat's link."""
    store.write_now(_begin, checked.campaign)
    try:
        for write in checking.spooled(spool):
            store.write_now(write)
        return store.write_now(_finish, keeper, checked, gm_token)
    except BaseException:
        with suppress(StoreError):  # then a later restore erases it
            store.write_now(campaigns.erase, checked.campaign.id)
        raise


def _begin(db: Connection, campaign: Campaign) -> None:
    now = time.time()
    for other in campaigns.listed(db, UNFINISHED):
        if now - other.created > _ABANDONED_AFTER:
            campaigns.erase(db, other.id)
    campaigns.add(db, replace(campaign, scope=UNFINISHED, created=now))


def _finish(db: Connection, keeper: Keeper, checked: Checked, gm_token: str) -> dict[str, Admission]:
    """Until this, the campaign is on nobody's list and has no seats."""
    require_space(db, keeper)
    id = checked.campaign.id
    campaigns.change(db, id, scope=keeper.scope, created=checked.campaign.created)
    links = {}
    for member in checked.members:
        seats.add(db, id, member)
        if not member.revoked:
            token = gm_token if member.id == checked.gm else seating.token_from(gm_token, member.id)
            links[member.id] = Admission(id, member.id, seating.mint(db, id, member.id, token))
    return links
