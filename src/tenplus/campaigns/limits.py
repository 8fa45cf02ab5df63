"""How much a table takes. docs/hosting.md lists these."""

import time

MB = 1024 * 1024

NAME = 80
CHAT = 4_000
NOTE = 100_000
BOUNDARY = 300
PACK = 2 * MB
PICTURE = 8 * MB

SEATS = 100
LINKS = 1_000  # per seat, and for the invite
CLAIMS = 10  # on one seat within CLAIM_HOURS, not counting those let in
CLAIM_HOURS = 24  # then a claim lapses
NOTES = 500  # shared, and again for each seat's own
NOTES_TEXT = 2_000_000  # likewise
NOTE_VERSIONS = 2_000  # saved by one seat; past this, its oldest are dropped
NOTE_VERSIONS_TEXT = 20_000_000  # likewise
HANDOUTS = 1_000
HANDOUTS_TEXT = 5_000_000
BOUNDARIES = 200
PICTURES = 500 * MB
GALLERY = 2_000  # pictures
SEARCH_RESULTS = 100
LIBRARY = 200
GAME_VERSIONS = 200  # of each game in a library; past this, its oldest are dropped
GAME_VERSIONS_BYTES = 10 * MB  # likewise, compressed
GAME_VERSION_MINUTES = 10  # edits to one part within this long are one version
SAVED = 1_000  # NPCs and fronts, for each keeper
SAVED_TEXT = 4_000_000  # in all of them, as JSON
CAMPAIGNS = 100  # for a create-only GM

# Formatting one note, or one piece of a journal. Past these, it is shown as it was typed.
MARKDOWN_PARTS = 120_000  # three for a paragraph or a table's cell, and five for an item of a list
MARKDOWN_LINKS_TEXT = 1_000_000
MARKDOWN_NESTING = 20  # one level for a quotation, and two for a list
MARKDOWN_SECONDS = 2  # of processor time
JOURNAL_FORMATTED = 2_000_000  # characters of one session

SOCKETS = 10
SPECTATOR_SOCKETS = 200
EXPORTS = 4  # of one campaign, being made or downloaded

# An upload or a download is cut off if it moves less than this many bytes in this many seconds.
TRANSFER_BYTES = 64 * 1024
TRANSFER_SECONDS = 60
# Between requests. A proxy must close first, or it may send into a closing connection and answer 502.
KEEP_ALIVE_SECONDS = 150  # Caddy keeps one for 120

RATE = 50.0  # commands and questions a second, per seat
BURST_SECONDS = 10


class Allowance:
    """A token bucket: `rate` a second, after a burst. A rate of 0 is no limit."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._left = self._most = max(rate * BURST_SECONDS, 1)
        self._at = time.monotonic()

    def take(self) -> bool:
        if not self._rate:
            return True
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
