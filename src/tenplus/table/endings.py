"""Why a socket is closed."""

from enum import Enum

from tenplus.campaigns.errors import CampaignGone, LinkRevoked
from tenplus.errors import RequestError


class Ending(Enum):
    """A close code, and the reason that goes with it."""

    REVOKED = 4401, LinkRevoked.REASON
    DELETED = 4404, CampaignGone.REASON
    CROWDED = 4429, "This seat is open in too many tabs. Close one, then reload."
    BEHIND = 4408, "This connection fell too far behind. Connect again to catch up."
    TROUBLE = 1013, "The server cannot show the table just now. Connect again."

    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason

    def problem(self) -> RequestError:
        return RequestError(self.reason, self.code - 4000 if self.code > 4000 else 503)
