"""The ways in which a server does not do what it was asked."""


class RefusedError(Exception):
    """It said no, and why."""


class FaultError(Exception):
    """It met an error that it did not expect."""


class ClosedError(Exception):
    """It closed a socket."""


def error_for(reason: str, status: int | None = None) -> Exception:
    """A reply on a socket has no status, so there a fault is known by its words."""
    if status == 500 or reason.startswith("Something went wrong in the server"):
        return FaultError(reason)
    return RefusedError(reason)
