"""Why a request came to nothing."""


class RequestError(Exception):
    """`reason` is written for a player. `status` is the HTTP status that fits it."""

    def __init__(self, reason: str, status: int = 409, *, allowable: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.status = status
        self.allowable = allowable

    @property
    def retry(self) -> bool:
        """Whether the same request, with the same id, may work in a moment."""
        return self.status in (429, 503)
