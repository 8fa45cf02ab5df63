"""An export becomes a new campaign. All of it is checked first, and then stored in one transaction."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from tenplus.campaigns import limits, seating
from tenplus.campaigns.exports import checking
from tenplus.campaigns.exports.checking import Checked
from tenplus.campaigns.keeping import Admission, require_space
from tenplus.campaigns.library import Keeper
from tenplus.processes import Caps, Lane
from tenplus.store import Store, campaigns, seats
from tenplus.store.campaigns import Campaign
from tenplus.store.seats import Member

CHECKING = Lane(
    Caps("Checking that export", 1_800, 1024 * limits.MB, "Nothing was restored."),
    at_once=1,
    waiting=4,
    busy="The server is restoring other campaigns just now. Try again in a minute.",
)


@dataclass(frozen=True, slots=True)
class Restored:
    campaign: Campaign
    gm: Admission
    #: A new link for each other seat that was not revoked.
    others: list[tuple[Member, Admission]]


def restore(store: Store, keeper: Keeper, file: IO[bytes]) -> Restored:
    """Blocks for as long as the log takes to replay. Raises a RequestError if the file will not do."""
    store.read_now(require_space, keeper)
    with tempfile.TemporaryDirectory(prefix="tenplus-") as folder:
        export, spool = Path(folder, "export"), Path(folder, "spool")
        # A child process can open only a file that has a name.
        file.seek(0)
        with export.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        checked = CHECKING.run_now(checking.check, export, spool, seating.new_id(), keeper.scope)
        export.unlink()
        links = store.write_now(_keep, keeper, checked, spool)
    gm = links.pop(checked.gm)
    others = [(member, links[member.id]) for member in checked.members if member.id in links]
    return Restored(checked.campaign, gm, others)


def _keep(db: Connection, keeper: Keeper, checked: Checked, spool: Path) -> dict[str, Admission]:
    """Returns each seat's link."""
    require_space(db, keeper)
    id = checked.campaign.id
    campaigns.add(db, checked.campaign)
    for write in checking.spooled(spool):
        write(db)
    links = {}
    for member in checked.members:
        seats.add(db, id, member)
        if not member.revoked:
            links[member.id] = Admission(id, member.id, seating.mint(db, id, member.id))
    return links
