"""Forms that do their work once, however often a double tap, a reload or a lost reply sends them.

Such a form carries a hidden random value: `{{ once() }}` in a template. The token of the link that the form
makes is worked out from that value and from what was typed. A second sending therefore tries to store the
same link, fails as a whole, and is given the first one's. Nothing more is stored, and it holds across
processes and restarts for as long as the link works.
"""

import re
from collections.abc import Awaitable, Callable

from markupsafe import Markup

from tenplus.campaigns import seating
from tenplus.campaigns.keeping import Admission
from tenplus.errors import RequestError
from tenplus.store import Conflict, Store, seats

FIELD = "once"
_WELL_FORMED = re.compile(r"[0-9a-f]{40}")


def hidden_field() -> Markup:
    return Markup('<input type="hidden" name="{}" value="{}">').format(FIELD, seating.new_token())


def token_for(sent: object, *meaning: str) -> str:
    """The same token for the same form, filled in alike. A form with no hidden value gets a new one."""
    if isinstance(sent, str) and _WELL_FORMED.fullmatch(sent):
        return seating.token_from(sent, *meaning)
    return seating.new_token()


async def admitted(store: Store, token: str, admit: Callable[[str], Awaitable[Admission]]) -> Admission:
    """What `admit` makes with this token, or what it made the first time."""
    try:
        return await admit(token)
    except (RequestError, Conflict):
        link = await store.read(seats.follow, token)
        if link is None:
            raise
        return Admission(link.campaign, link.seat, token)
