"""The two ways in which a link stops leading to a campaign."""

from tenplus.errors import RequestError


class LinkRevoked(RequestError):
    REASON = "This link no longer works. Ask the GM for a new one."

    def __init__(self) -> None:
        super().__init__(self.REASON, 401)


class CampaignGone(RequestError):
    REASON = "That campaign does not exist, or has been deleted."

    def __init__(self) -> None:
        super().__init__(self.REASON, 404)
