"""A quick tunnel from Cloudflare, which lends this server a public address for as long as it runs."""

import logging
import os
import re
import shutil
import threading
import time
from typing import Self

from tenplus.processes import Program, ProgramEnded
from tenplus.web.network import CannotServe

#: cloudflared gives up by itself well before this.
PATIENCE = 60  # seconds
#: It also prints links to its terms, and in an error the address that it asks for tunnels.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
_HOW_TO_GET_IT = """\
--tunnel needs Cloudflare's free program cloudflared, which is not on the PATH. It needs no account.
  macOS:    brew install cloudflared
  Windows:  winget install --id Cloudflare.cloudflared
  Linux:    take the package for your system from https://github.com/cloudflare/cloudflared/releases
Then open a new terminal, and run this command again."""
logger = logging.getLogger(__name__)


class Tunnel:
    """Leads `address` to the server at `target`, until it is closed. Making one waits for that address.

    `stopped` is set if cloudflared ends before that.
    """

    def __init__(self, target: str, stopped: threading.Event | None = None) -> None:
        self.stopped = stopped or threading.Event()
        cloudflared = shutil.which("cloudflared")
        if cloudflared is None:
            raise CannotServe(_HOW_TO_GET_IT)
        self._last_words = "It printed nothing."
        # An update would restart it at another address. The rules in a user's own config.yml would
        # take the place of --url.
        options = ["--url", target, "--no-autoupdate", "--config", os.devnull]
        self._program = Program([cloudflared, "tunnel", *options])
        try:
            self.address = self._wait_for_address()
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._watch, daemon=True).start()

    def _wait_for_address(self) -> str:
        deadline = time.monotonic() + PATIENCE
        try:
            while time.monotonic() < deadline:
                if found := _ADDRESS.search(self._next_line(deadline - time.monotonic())):
                    return found[0]
            failure = f"cloudflared gave no address in {PATIENCE} seconds."
        except (ProgramEnded, EOFError):
            failure = "cloudflared stopped before it gave an address."
        raise CannotServe(
            f"{failure} {self._last_words}\nCheck your connection and try again, or leave out --tunnel."
        )

    def _watch(self) -> None:
        """Keep reading, or cloudflared would stall once its pipe was full."""
        try:
            while True:
                self._next_line(None)
        except ProgramEnded:
            self.stopped.set()
            logger.error(
                "The tunnel has stopped, so %s no longer opens. Start tenplus again for a new address. %s",
                self.address,
                self._last_words,
            )
        except EOFError:
            pass  # it was stopped on purpose

    def _next_line(self, seconds: float | None) -> str:
        line = self._program.next_line(seconds)
        if line:
            self._last_words = f"It last said: {line}"
        return line

    def close(self) -> None:
        """A second call does nothing."""
        self._program.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
