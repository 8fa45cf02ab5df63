"""How this server was started."""

import threading
from dataclasses import dataclass, field

from tenplus.campaigns import limits


@dataclass(frozen=True, slots=True)
class Settings:
    host_key: str = field(repr=False)
    create_key: str | None = field(default=None, repr=False)
    port: int = 0
    public_url: str | None = None  # scheme, host and port only
    lan_url: str | None = None
    rate: float = limits.RATE
    discord: bool = True
    tunnel: bool = False  # the public address is a quick tunnel's, and is new at each start
    #: Set if that tunnel ends while the server is running.
    tunnel_stopped: threading.Event = field(default_factory=threading.Event, repr=False, compare=False)

    @property
    def working_public_url(self) -> str | None:
        return None if self.tunnel_stopped.is_set() else self.public_url

    @property
    def share_url(self) -> str | None:
        """An address that other people can open, if there is one."""
        return self.working_public_url or self.lan_url
